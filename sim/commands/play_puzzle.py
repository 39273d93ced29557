"""The puzzles' side of the `play` command."""

from pathlib import Path
from typing import Any

from ..board.importer import board_module
from ..errors import BadInput, printable
from ..files.box import TOP_FOLDER, cards_below, find_card, find_puzzle
from ..files.puzzle_input import read_puzzle_file
from ..files.puzzle_picture import letter_rows
from ..files.textfile import read_text

OWN_FOLDER = "puzzles"  # on a drive, beside the simulator's save, and as GAME for the whole box


class NoSolution(Exception):
    """The puzzle asked for cannot be finished; the argument says why."""


def _path_of(folder: str) -> str:
    return folder if folder == TOP_FOLDER else f"{_path_of(cards_below()[folder][0])}/{folder}"


def _named(path: str, name: str, deal: str = "") -> dict[str, object]:
    return {"game": OWN_FOLDER, "path": path, "name": name.encode().hex(), "deal": deal}


def _refuse_if_hopeless(puzzle: Any) -> None:
    if not puzzle.solution and (reason := board_module("core.tiling.reasons").obstacle(puzzle)):
        raise NoSolution(reason)


def box_launch(name: str) -> dict[str, object] | None:
    """The launch words for the box, one of its folders, or `ID[:DEAL]`; None for other names."""
    id, _, deal = name.lower().partition(":")
    found = find_card(id)
    if name.lower() == OWN_FOLDER or (found and found[1].is_folder and not deal):
        return {"game": OWN_FOLDER, "path": _path_of(id if found else TOP_FOLDER)}
    puzzle = find_puzzle(name)
    if not (found and puzzle):
        return None
    if deal:
        _refuse_if_hopeless(puzzle)
    return _named(_path_of(found[0]), id, deal)


def file_launch(path: Path) -> tuple[dict[str, object], dict[str, bytes]]:
    """The launch words, and the file as it goes on the simulated drive."""
    limits = board_module("core.tiling.puzzle")
    _refuse_if_hopeless(read_puzzle_file(path, limits.HANDHELD_WIDTH, limits.HANDHELD_HEIGHT))
    name = _drive_name(path)
    return _named(f"{TOP_FOLDER}/{OWN_FOLDER}", name), {name: read_text(path).encode()}


def own_files(save_folder: Path) -> dict[str, bytes]:
    """One that cannot be read as text goes in as it is, for the game to explain."""
    files = {}
    folder = save_folder / OWN_FOLDER
    limit = board_module("core.tiling.puzzle_file").MOST_FILE_BYTES
    for path in folder.iterdir() if folder.is_dir() else ():
        if path.is_file():
            try:
                files[_drive_name(path)] = read_text(path, limit).encode()
            except BadInput:
                files[_drive_name(path)] = bytes(min(path.stat().st_size, limit + 1))
    return files


def _drive_name(path: Path) -> str:
    return printable(path.name).encode(errors="replace").decode()


class PuzzleWatch:
    """Gives the figures of the puzzle on screen, and works them out only when it changes."""

    def __init__(self) -> None:
        self._figures: dict[str, Any] = {}
        self._seen: object = None

    def look(self, play: Any) -> dict[str, Any]:
        position, job = play.position, play.job
        if self._seen != (position, position.placed):
            self._seen = (position, position.placed[:])
            self._figures = {
                "puzzle": job.name + f":{job.deal}" * bool(job.deal),
                "solved": position.is_solved(),
                "pieces": len(position.placed),
                "rows": letter_rows(position.puzzle, position.placed),
            }
        return self._figures | {"hints": job.hints, "frames": job.frames}
