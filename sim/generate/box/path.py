"""The path through the box: its puzzles by measured difficulty (docs/box.md)."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import or_
from pathlib import Path
from random import Random
from statistics import geometric_mean

from core.tiling.cards import Card
from core.tiling.deal import make_puzzle
from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle
from core.tiling.solid_ways import ways_over

from ...files.box import BOX, TOP_FOLDER

DIFFICULTIES = Path(__file__).with_name("difficulties.txt")
_TRIALS = 15
_PATIENCE = 20_000
# Thirteen more ladders would crowd out all else, and the calendar first asks for a date.
_LEFT_OUT = ("free", "calendar", *(f"ladder-{letter}" for letter in "bcdefghijklmn"))
_MODES = ("copy", "rebuild", "")  # the first two show their solutions
_FIGURES = ("copy", "figures", "solid-buildings", "solid-things", "solid-animals")


def _placements(puzzle: Puzzle) -> list[int]:
    found: set[int] = set()
    for y, x in product(range(puzzle.height), range(puzzle.width)):
        for number, kind in enumerate(puzzle.kinds):
            if puzzle.is_solid and puzzle.rows[y] >> x & 1:
                found.update(ways_over(puzzle, number, x, y, puzzle.rows))
            elif not puzzle.is_solid:
                found.update(puzzle.move(number, turn, x, y) for turn in kind.turns)
    return sorted(move for move in found if puzzle.fits(move, puzzle.rows))


def difficulty(puzzle: Puzzle) -> int:
    """The pieces that a patient player lays, who always fills the cell with the fewest choices."""
    moves = _placements(puzzle)
    covering: dict[tuple[int, int], int] = {}
    of_kind = [0] * len(puzzle.kinds)
    for n, move in enumerate(moves):
        of_kind[kind_of(move)] |= 1 << n
        for cell in puzzle.cells(move):
            covering[cell] = covering.get(cell, 0) | 1 << n
    cells = [set(puzzle.cells(move)) for move in moves]
    clashes = [reduce(or_, map(covering.__getitem__, each)) for each in cells]

    def tries(free: frozenset[tuple[int, int]], live: int, gaps: int) -> Iterator[bool]:
        """Yields at each piece laid, whether that finished it."""
        cell = min(free, key=lambda cell: ((covering[cell] & live).bit_count(), cell))
        rest = covering[cell] & live
        choices = []
        while rest:
            choices.append(rest.bit_length() - 1)
            rest ^= 1 << choices[-1]
        chance.shuffle(choices)
        for n in choices:
            kind = kind_of(moves[n])
            yield len(free) - len(cells[n]) == gaps
            left[kind] -= 1
            spent = clashes[n] | (0 if left[kind] else of_kind[kind])
            if free - cells[n]:
                yield from tries(free - cells[n], live & ~spent, gaps)
            left[kind] += 1
        if gaps and len(free) > 1:
            yield from tries(free - {cell}, live & ~covering[cell], gaps - 1)

    counts = []
    bare = sum(row.bit_count() for row in puzzle.rows) - len(covering)
    for trial in range(_TRIALS):
        chance = Random(trial)
        left = [kind.supply for kind in puzzle.kinds]
        laid = enumerate(tries(frozenset(covering), (1 << len(moves)) - 1, puzzle.gaps - bare), 1)
        counts.append(next(n for n, is_done in laid if is_done or n == _PATIENCE))
    return round(geometric_mean(counts))


def _stops(files: dict[Path, bytes], path: str) -> Iterator[tuple[Card, str, int, int]]:
    offset = 0
    for line in files[BOX / f"{path.rpartition('/')[2]}.txt"].decode().splitlines(True):
        card = Card(line)
        if card.id not in _LEFT_OUT and card.is_folder:
            yield from _stops(files, f"{path}/{card.id}")
        elif card.id not in _LEFT_OUT:
            yield card, path, offset, len(line)
        offset += len(line)


def path_files(files: dict[Path, bytes]) -> dict[Path, bytes]:
    """From the box's other files. Only a puzzle that `DIFFICULTIES` lacks is measured."""

    def read(name: str, offset: int, length: int) -> bytes:
        return files[BOX / name][offset : offset + length]

    known = dict(line.split() for line in DIFFICULTIES.read_text().splitlines())
    measured = {}
    stops = list(_stops(files, TOP_FOLDER))
    for card, *_ in stops:
        measured[card.id] = int(
            known.get(card.id) or difficulty(make_puzzle(card, "0000" * card.is_dealt, read))
        )
    stops.sort(
        key=lambda stop: (
            _MODES.index(stop[0].mode),
            len(stop[0].field(9).split()) if stop[0].mode == "copy" else measured[stop[0].id],
        )
    )
    folders = list(dict.fromkeys(path for _, path, _, _ in stops))
    table = b""
    for card, path, offset, length in stops:
        is_figure = any(name in _FIGURES for name in path.split("/"))
        folder = folders.index(path) | is_figure << 7
        table += (
            card.slots[0].to_bytes(2) + bytes([folder]) + offset.to_bytes(2) + length.to_bytes(2)
        )
    return {
        BOX / "path.stops": table,
        BOX / "path-folders.txt": "".join(f"{path}\n" for path in folders).encode(),
        DIFFICULTIES: "".join(f"{card.id} {measured[card.id]}\n" for card, *_ in stops).encode(),
    }
