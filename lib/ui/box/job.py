"""Which puzzle is played, and how far it has come. docs/saves.md gives its saved form."""

from __future__ import annotations

from hal.system import file_code, fresh_seed, list_folder
from ui.kit.settings import PUZZLES, half_done

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.tiling.book import Book
    from hal.storage import Store

FILES = "puzzles"  # the folder of the player's own files, on the drive and in the box

_MOST_MOVE_BYTES = 600  # dominoes on the largest board


class Job:
    """`path` holds the ids of the folders around the puzzle, from the root, split by `/`.

    A file's `deal` is `=` and a checksum of its board and pieces, once those have been read.
    In a race, `times` holds the frames of those `players` who have had their turn; 0 gave up.
    """

    frames = hints = players = 0
    slot = -1  # these come from its card
    mode = following = stock = ""
    tomorrow = ""  # in the calendar, the next deal
    help = "own-puzzles"
    is_dealt = is_on_path = False
    is_asked = False  # whether the player has been told that no section is free for it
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

    def or_begun(self, store: Store) -> Job:
        """The half-done one instead, if it is this puzzle and no other deal was asked for."""
        for _, saved in half_done(store):
            begun = unpacked(saved)
            is_named = self.is_saved_as(saved)
            if self.is_file:  # an older save has no deal
                is_it = begun.deal == self.deal or (is_named and not begun.deal)
                begun.name, begun.deal = self.name, self.deal
            else:
                is_it = is_named and self.deal in ("", begun.deal)
            if is_it:
                begun.is_on_path = self.is_on_path
                return begun
        return self

    def section(self, store: Store) -> int:
        """Its own in the store, or a free one; 0 if other puzzles have them all."""
        for key, saved in half_done(store):
            is_named = self.is_saved_as(saved)
            is_dealt_alike = unpacked(saved).deal == self.deal
            if (is_named or is_dealt_alike) if self.is_file else (is_named and is_dealt_alike):
                return key
        return ([key for key in PUZZLES if not store.get(key)] or [0])[0]

    def close_book(self) -> None:
        if self.book:
            self.book.file.close()
            self.book = None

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
