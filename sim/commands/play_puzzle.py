"""The puzzles' side of the `play` command."""

from pathlib import Path

from core.tiling.deal_dates import date_of
from core.tiling.puzzle import HANDHELD_LIMITS, Puzzle
from core.tiling.puzzle_file import MOST_FILE_BYTES, excess
from core.tiling.reasons import obstacle
from ui.box.job import FILES, Job
from ui.kit.catalogue import OWN

from ..errors import BadInput, printable
from ..files.box import TOP_FOLDER, cards_below, find_card, find_puzzle
from ..files.puzzle_input import box_file, read_box, read_puzzle_file
from ..files.textfile import read_text


class NoSolution(Exception):
    """The puzzle asked for cannot be finished; the argument says why."""


def _path_of(folder: str) -> str:
    return folder if folder == TOP_FOLDER else f"{_path_of(cards_below()[folder][0])}/{folder}"


def _named(path: str, name: str, deal: str = "") -> dict[str, object]:
    return {"program": "puzzle", **Job(path, name).place(), "deal": deal}


def _refuse_if_hopeless(puzzle: Puzzle) -> None:
    if not puzzle.solution and (reason := obstacle(puzzle)):
        raise NoSolution(reason)


def box_launch(name: str) -> dict[str, object] | None:
    """The launch words for the box, one of its folders, or `ID[:DEAL]`; None for other names."""
    id, _, deal = name.lower().partition(":")
    found = find_card(id)
    if name.lower() == FILES or (found and found[1].is_folder and not deal):
        return {"program": "shell", "list": "box", "path": _path_of(id if found else TOP_FOLDER)}
    puzzle = find_puzzle(name)
    if not (found and puzzle):
        return None
    if deal:
        _refuse_if_hopeless(puzzle)
    if deal and found[1].dealer == "dates":
        deal = "{:02}{:02}".format(*date_of(deal))
    return _named(_path_of(found[0]), id, deal)


def file_launch(path: Path) -> tuple[dict[str, object], dict[str, bytes]]:
    """The launch words, and the file as it goes on the simulated drive. It may be just a size."""
    if text := box_file(str(path)):
        puzzle = read_box(str(path), text, HANDHELD_LIMITS)
    else:
        puzzle, text = read_puzzle_file(path, HANDHELD_LIMITS), read_text(path)
    if reason := excess(puzzle):
        raise BadInput(f"{path}: {reason[0].lower()}{reason[1:]}")
    _refuse_if_hopeless(puzzle)
    name = drive_name(path)
    return _named(f"{TOP_FOLDER}/{FILES}", name), {f"{FILES}/{name}": text.encode()}


def own_files(save_folder: Path) -> dict[str, bytes]:
    """The puzzles and games beside the simulator's save, by their paths on the drive.

    One that cannot be read as text goes in as it is, for the game to explain.
    """
    files = {}
    for folder in (save_folder / FILES, save_folder / OWN):
        for path in filter(Path.is_file, folder.iterdir()) if folder.is_dir() else ():
            try:
                content = read_text(path, MOST_FILE_BYTES).encode()
            except BadInput:
                content = bytes(min(path.stat().st_size, MOST_FILE_BYTES + 1))
            files[f"{folder.name}/{drive_name(path)}"] = content
    return files


def drive_name(path: Path) -> str:
    return printable(path.name).encode(errors="replace").decode()
