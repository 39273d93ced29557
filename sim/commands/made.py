"""The `export` and `import` commands: the editor's puzzles as puzzle files, and back."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from core.tiling.kinds import kinds_of
from core.tiling.made import (
    HEIGHT,
    MOST_MADE,
    PIECES,
    PLENTY,
    WIDTH,
    Made,
    free_number,
    made_in,
    with_made,
)
from core.tiling.puzzle import HANDHELD_LIMITS, area
from ui.kit.settings import MADE

from ..board.savefile import open_store, store_of_backup
from ..errors import BadInput, printable
from ..files.puzzle_input import read_puzzle_file
from ..files.textfile import read_bytes
from ..files.whole import write_whole

Report = tuple[dict[str, Any], list[str]]

_MOST_TYPED = 4  # of a piece, on the editor's buttons


def as_file(made: Made) -> str:
    head = f"title: {made.name()}\npieces: {made.pieces()}\nflips: {'yes' if made.flips else 'no'}"
    return "\n".join([head, *made.drawing(), ""]).replace("-", "#")


def _name_for(folder: Path, made: Made) -> Path:
    """A file that holds something else is never overwritten."""
    path = folder / f"my-puzzle-{made.number}.txt"
    copy = 1
    while path.exists() and (not path.is_file() or read_bytes(path) != as_file(made).encode()):
        copy += 1
        path = folder / f"my-puzzle-{made.number}-{copy}.txt"
    return path


def export(args: Namespace) -> Report:
    if args.backup and args.save_dir:
        raise BadInput("give either --backup or --save-dir")
    if args.backup:
        data = store_of_backup(args.backup).get(MADE)
    else:
        with open_store(args.save_dir) as store:
            data = store.get(MADE)
    paths = []
    try:
        for made in made_in(data):
            args.folder.mkdir(parents=True, exist_ok=True)
            paths.append(_name_for(args.folder, made))
            write_whole(paths[-1], as_file(made).encode())
    except OSError as error:
        raise BadInput(f"cannot write in {args.folder}: {error.strerror}") from error
    none = "That save has no puzzle from the editor." + " A board backs up at power-on." * bool(
        args.backup
    )
    return {"files": list(map(str, paths))}, [printable(f"wrote {path}") for path in paths] or [
        none
    ]


def _from_file(path: Path, number: int) -> Made:
    puzzle = read_puzzle_file(path, HANDHELD_LIMITS)
    aside = "; put it in the puzzles folder to play it"
    if puzzle.is_solid or puzzle.laid or puzzle.gaps or any(kind.least for kind in puzzle.kinds):
        raise BadInput(f"{path}: the editor has no solids, laid pieces, must or loose{aside}")
    if puzzle.width > WIDTH or puzzle.height > HEIGHT:
        raise BadInput(f"{path}: the editor's board is {WIDTH} wide and {HEIGHT} high{aside}")
    made = Made(number)
    made.flips = puzzle.flips
    top = (HEIGHT - puzzle.height) // 2
    made.rows[top : top + puzzle.height] = [
        row << (WIDTH - puzzle.width) // 2 for row in puzzle.rows
    ]
    made.counts = bytearray(len(made.counts))
    shapes = [set(kind.forms) for kind in kinds_of(PIECES, puzzle.flips)]
    for kind in puzzle.kinds:
        if set(kind.forms) not in shapes:
            raise BadInput(f"{path}: the editor has no piece {kind.name}{aside}")
        is_plenty = kind.supply > _MOST_TYPED and kind.supply >= area(puzzle.rows) // kind.size
        if kind.supply >= PLENTY and not is_plenty:
            raise BadInput(f"{path}: the editor counts up to {PLENTY - 1} of a piece{aside}")
        made.counts[shapes.index(set(kind.forms))] = PLENTY if is_plenty else kind.supply
    return made


def import_files(args: Namespace) -> Report:
    """All of them, or none."""
    with open_store(args.save_dir) as store:
        data = store.get(MADE)
        added = []
        for path in args.files:
            if not free_number(data):
                raise BadInput(f"the editor keeps {MOST_MADE} puzzles; throw one away for {path}")
            added.append(_from_file(path, free_number(data)))
            data = with_made(data, added[-1])
        store.put(MADE, data)
        if not store.save():
            raise BadInput("the save is full, newer or cannot be written; nothing was imported")
    titles = [made.name() for made in added]
    lines = [
        printable(f"{path} is now {title}") for path, title in zip(args.files, titles, strict=True)
    ]
    return {"titles": titles}, lines
