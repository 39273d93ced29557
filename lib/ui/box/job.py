"""Which puzzle is played, and how far it has come. docs/saves.md gives its saved form."""

from __future__ import annotations

from hal.system import file_code, fresh_seed, list_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.tiling.book import Book

FILES = "puzzles"  # the folder of the player's own files, on the drive and in the box

_MOST_MOVE_BYTES = 600  # dominoes on the largest board


class Job:
    """`path` holds the ids of the folders around the puzzle, from the root, split by `/`.

    A file's `deal` is `=` and a checksum of its board and pieces, once those have been read.
    In a race, `times` holds the frames of those `players` who have had their turn; 0 gave up.
    """

    frames = hints = players = 0
    slot = -1  # these come from its card
    mode = following = ""
    tomorrow = ""  # in the calendar, the next deal
    help = "own-puzzles"
    is_dealt = False
    known: Sequence[int] = ()  # the last solution found
    book: Book | None = None

    def __init__(self, path: str, name: str, deal: str = "") -> None:
        self.path = path
        self.name = name
        self.deal = deal
        self.moves: list[int] = []
        self.times: list[int] = []
        self.is_file = path.endswith("/" + FILES)

    def place(self) -> dict[str, str]:
        """Its words on a ticket, which also lead to it in the shell."""
        return {
            "list": "box",
            "path": self.path,
            "at": file_code(self.name) if self.is_file else self.name,
        }

    def is_saved_as(self, saved: bytes) -> bool:
        """Whether that is this puzzle, in any deal."""
        return saved.startswith((self.path + "\n" + self.name + "\n").encode())

    def or_begun(self, saved: bytes) -> Job:
        """The half-done one instead, if it is this puzzle and no other deal was asked for."""
        begun = unpacked(saved) if saved else self
        is_named = self.is_saved_as(saved)
        if not self.is_file:
            return begun if is_named and self.deal in ("", begun.deal) else self
        if begun.deal == self.deal or (is_named and not begun.deal):  # an older save has none
            begun.name, begun.deal = self.name, self.deal
            return begun
        return self

    def packed(self, moves: list[int]) -> bytes:
        size = 2 + (max(moves) >> 16 > 0) + (max(moves) >> 24 > 0)
        words = (self.path, self.name, self.deal, self.frames, self.hints, size)
        data = bytearray(("%s\n%s\n%s\n%d\n%d\n%d\n" % words).encode())
        for move in moves[: _MOST_MOVE_BYTES // size]:
            data += move.to_bytes(size, "big")
        return bytes(data)


def name_on(ticket: dict[str, str]) -> str:
    """Of the puzzle that `Job.place` put there."""
    name = ticket.get("at", "")
    files = list_folder(FILES) if ticket.get("path", "").endswith("/" + FILES) else ()
    return ([file for file in files if file_code(file) == name] or [name])[0]


def fresh_deal(seed: str, last: str = "") -> str:
    """With a seed, deals count up from it."""
    number = (int(last) + 1 if last.isdigit() else int(seed)) if seed else fresh_seed()
    return "%04d" % (number % 10000)


def unpacked(data: bytes) -> Job:
    path, name, deal, frames, hints, width, moves = data.split(b"\n", 6)
    size = int(width.decode())
    job = Job(path.decode(), name.decode(), deal.decode())
    job.frames = int(frames.decode())
    job.hints = int(hints.decode())
    job.moves = [int.from_bytes(moves[at : at + size], "big") for at in range(0, len(moves), size)]
    return job
