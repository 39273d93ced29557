"""The `print` command."""

import math
import secrets
from argparse import Namespace
from itertools import groupby
from pathlib import Path
from typing import Any

from core.paper.queue import STARTER

from ..commands.match import GAMES
from ..commands.paper import parse_queue
from ..commands.progress import progress_line
from ..errors import BadInput, GaveUp
from .board_pages import board_pages, plan
from .files import CREATOR, check_place, write_files
from .frame import add_frame, add_scale
from .kit import Kit
from .lettering import MISSING, lacks_letters
from .page import PAPERS, Page, Paper, Text
from .paper_kit import paper_kit
from .pdf import pdf_file
from .piece_pages import largest_cell, piece_pages
from .puzzle_kit import NoSolution, puzzle_bodies, puzzle_kit
from .stl import stl_file
from .svg import svg_file
from .table_kit import table_kit

_Answer = tuple[dict[str, Any], list[str], int]  # for --json, for people, the exit status

_USUAL_CELL, _SMALLEST_CELL, _LARGEST_CELL = 25, 5, 50
_STL_CELL, _CLEARANCE, _MOST_CLEARANCE = 12, 0.3, 2
_MOST_PARTS = 6  # of a board, unless the cell's size was asked for
_CONTENTS = {
    "pieces": "pieces and their backs; print double-sided, flipped on the long edge",
    "wells": "rules, queue and wells for a pencil",
    "rules": "rules, and boards for pencils",
}


def _check_flags(args: Namespace, game: str | None) -> None:
    suffix = args.output.suffix.lower()
    if suffix not in (".pdf", ".svg", ".stl"):
        raise BadInput(f"-o takes a name that ends in .pdf or .svg, or .stl, not '{args.output}'")
    if suffix == ".stl" and (game or len(args.puzzles) > 1):
        raise BadInput("an STL file holds one puzzle, and no game")
    if args.clearance is not None and suffix != ".stl":
        raise BadInput("--clearance is only for an STL file")
    if not 0 <= (args.clearance or 0) <= _MOST_CLEARANCE:
        raise BadInput(
            f"--clearance must be from 0 to {_MOST_CLEARANCE} millimetres, not {args.clearance:g}"
        )
    if args.cell is not None and not _SMALLEST_CELL <= args.cell <= _LARGEST_CELL:
        raise BadInput(
            f"--cell must be from {_SMALLEST_CELL} to {_LARGEST_CELL} millimetres, "
            f"not {args.cell:g}"
        )
    if not 0 < args.timeout < math.inf:
        raise BadInput(f"--timeout must be a number of seconds above 0, not {args.timeout:g}")
    if game and len(args.puzzles) > 1:
        raise BadInput(f"{game} is a game; print it by itself")
    if args.queue is not None and game != "paper":
        raise BadInput("--queue is only for paper")
    if args.seed is not None and game != "number-contest":
        raise BadInput("--seed is only for number-contest; a puzzle's deal is ID:DEAL")


def _cell(kit: Kit, paper: Paper, asked: float | None) -> float:
    if not kit.pieces:  # a solid's leaflet has nothing at true size
        return asked or _USUAL_CELL
    largest = largest_cell(kit.pieces, paper)
    if asked is None:
        cell = min(_USUAL_CELL, largest)
        while any(len(plan(board, paper, cell).parts) > _MOST_PARTS for board in kit.boards):
            cell -= 1
        return cell
    if asked > largest:
        raise BadInput(f"with --cell {asked:g} a piece is too large for a page; {largest} fits")
    return asked


def _pages(kit: Kit, paper: Paper, cell: float, scale: str) -> list[Page]:
    """The pieces come first, so that each front is on an odd page."""
    pages = piece_pages(kit.title, kit.pieces, paper, cell) if kit.pieces else []
    pages += [page for board in kit.boards for page in board_pages(board, paper, cell)]
    for page in pages:
        add_scale(page, scale)
    pages += kit.leaflet
    for number, page in enumerate(pages, 1):
        add_frame(page, number, len(pages))
    return pages


def _summary(pages: list[Page], files: list[Path], scale: str) -> list[str]:
    where = f"{files[0]}" + (f" to {files[-1]}" if len(files) > 1 else "")
    lines = [f"{where}: {len(pages)} {pages[0].paper.name} pages. {scale}".rstrip()]
    last = 0
    for kind, run in groupby(page.kind.replace("backs", "pieces") for page in pages):
        first, last = last + 1, last + len(list(run))
        numbers = f"{first}-{last}" if last > first else f"{first}"
        lines.append(f"  {numbers:7} {_CONTENTS.get(kind, kind)}")
    return lines + ["Print at 100%, and all but the pieces single-sided."] * bool(scale)


def _print_stl(args: Namespace) -> _Answer:
    cell = args.cell or _STL_CELL
    clearance = _CLEARANCE if args.clearance is None else args.clearance
    bodies = puzzle_bodies(args.puzzles[0], args.timeout, cell, clearance)
    [file] = write_files(args.output, [stl_file(bodies, CREATOR)])
    pieces = len(bodies) - 1
    data = {"cell_mm": cell, "clearance_mm": clearance, "pieces": pieces, "gave_up": False}
    line = f"{file}: a tray and {pieces} pieces. Cells are {cell:g} mm, less {clearance:g} of play."
    return {"files": [str(file)], **data}, [line], 0


def print_sheets(args: Namespace) -> _Answer:
    game = next((name.lower() for name in args.puzzles if name.lower() in GAMES), None)
    _check_flags(args, game)
    check_place(args.output)  # before a long search
    try:
        return (
            _print_stl(args) if args.output.suffix.lower() == ".stl" else _print_pages(args, game)
        )
    except (NoSolution, GaveUp) as error:
        failure = {"files": [], "gave_up": isinstance(error, GaveUp), "reason": str(error)}
        return failure, [f"{error} Nothing was written."], 1


def _print_pages(args: Namespace, game: str | None) -> _Answer:
    paper = PAPERS[args.page]
    seed = secrets.randbits(30) if args.seed is None else args.seed
    if game == "paper":
        kit = paper_kit(parse_queue(STARTER if args.queue is None else args.queue), paper)
    elif game:
        kit = table_kit(game, seed, paper)
    else:
        kit = puzzle_kit(args.puzzles, paper, args.timeout)
    cell = _cell(kit, paper, args.cell)
    is_reduced = args.cell is None and cell < _USUAL_CELL
    scale = f"Cells are {cell:g} mm{f', reduced from {_USUAL_CELL}' * is_reduced}." * bool(
        kit.pieces
    )
    is_pdf = args.output.suffix.lower() == ".pdf"
    with progress_line() as show:
        show("laying out the pieces")
        pages = _pages(kit, paper, cell, scale)
        show(f"drawing {len(pages)} pages")
        if is_pdf:
            files = write_files(args.output, [pdf_file(kit.title, pages, CREATOR)])
        else:
            files = write_files(args.output, [svg_file(page, CREATOR) for page in pages])
    lines = _summary(pages, files, scale)
    texts = (mark.words for page in pages for mark in page.marks if isinstance(mark, Text))
    if is_pdf and any(map(lacks_letters, texts)):
        lines.append(f"Some letters of a title show as '{MISSING}' in a PDF; an SVG keeps them.")
    data = {
        "files": list(map(str, files)),
        "pages": [page.kind for page in pages],
        "cell_mm": cell,
        "gave_up": False,
    }
    return data | ({"seed": seed} if game == "number-contest" else {}), lines, 0
