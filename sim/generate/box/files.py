"""Writes the box's tree as the files that core/tiling/cards.py reads."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from core.tiling.cards import Card
from core.tiling.deal import make_puzzle
from core.tiling.deal_dates import DAYS, TABLE
from core.tiling.picture import picture_of

from ...files.box import BOX
from .deal_tables import deal_table
from .entries import Entry, Folder
from .families import box
from .findings import FINDINGS, Findings, first_solution, solves
from .path import path_files

_SAMPLE_DEAL = "0000"
_BRIGHT = "ABCEGI"


def _cover(folder: Folder, picture: str) -> str:
    """One shade, or a solid's a layer, so that it gives no solution away."""
    first = sum(folder.id.encode())
    layers = enumerate(picture.split("/"))
    return "/".join(
        re.sub("[A-Z-]", _BRIGHT[(first + n) % len(_BRIGHT)], rows) for n, rows in layers
    )


def _runs(slots: list[int]) -> str:
    groups = groupby(enumerate(sorted(slots)), key=lambda pair: pair[1] - pair[0])
    runs = [[slot for _, slot in group] for _, group in groups]
    return " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _hex(moves: Sequence[int]) -> str:
    return " ".join(f"{move:x}" for move in moves)


def _line(*fields: object) -> str:
    texts = [str(field or "") for field in fields]
    if any(";" in text for text in texts):
        raise ValueError(f"{texts[0]}: a card cannot hold a semicolon")
    return ";".join(texts).rstrip(";") + "\n"


def _date_table(card: Card, old: bytes) -> bytes:
    """A solution for every date. Only those that the old table lacks are searched for."""
    table = b""
    for month, days in enumerate(DAYS, 1):
        for day in range(1, days + 1):
            puzzle = make_puzzle(
                card, f"{month:02}{day:02}", lambda _, at, size: old[at : at + size]
            )
            moves = puzzle.solution if solves(puzzle, puzzle.solution) else first_solution(puzzle)
            if not moves:
                raise ValueError(f"{card.id} has no solution on {puzzle.title}")
            table += b"".join(move.to_bytes(2) for move in moves)
    return table


class _Writer:
    def __init__(self, findings: Findings) -> None:
        self.files: dict[Path, bytes] = {}
        self._findings = findings

    def _slots(self, entries: list[Entry]) -> str:
        return _runs([self._findings.slot(entry.id) for entry in entries if entry.mode != "free"])

    def folder(self, folder: Folder, help: str) -> str:
        """Adds its file and those below it. Returns its own line."""
        help = folder.help or help
        lines = [
            self.folder(entry, help) if isinstance(entry, Folder) else self._puzzle(entry, help)
            for entry in folder.entries
        ]
        self.files[BOX / f"{folder.id}.txt"] = "".join(lines).encode("ascii")
        cover = folder.art or _cover(folder, Card(lines[folder.cover]).picture)
        slots = self._slots(list(folder.puzzles()))
        return _line(folder.id, folder.title, slots, folder.blurb, help, "", "", "", cover)

    def _puzzle(self, entry: Entry, help: str) -> str:
        is_free = entry.mode == "free"
        distinct, moves = (None, []) if is_free else self._findings.of(entry)
        blurb = entry.blurb.format(solutions=f"{distinct or 0:,} solution" + "s" * (distinct != 1))

        def line(shown: str) -> str:
            return _line(
                *(entry.id, entry.title, self._slots([entry]), blurb, entry.help or help),
                *(entry.mode, entry.dealer, entry.holes, shown, entry.pieces, int(entry.flips)),
                *(entry.gaps, entry.book, _hex(entry.banned), _hex(moves)),
            )

        plain = line(picture_of(entry.puzzle(), entry.drawn_moves() if is_free else moves))
        if not entry.dealer:
            return plain
        if entry.dealer.endswith(".deals"):
            path = BOX / entry.dealer
            self.files[path] = deal_table(entry, path.read_bytes() if path.exists() else b"")
        if entry.dealer == "dates":
            path = BOX / TABLE
            self.files[path] = _date_table(Card(plain), path.read_bytes() if path.exists() else b"")
        sample = make_puzzle(
            Card(plain),
            _SAMPLE_DEAL,
            lambda name, offset, length: self.files[BOX / name][offset : offset + length],
        )
        return line(entry.art or picture_of(sample, ()))


def _ids(entry: Entry | Folder) -> list[str]:
    below = entry.entries if isinstance(entry, Folder) else []
    return [entry.id, *(id for each in below for id in _ids(each))]


def _check_ids(top: Folder) -> None:
    """Two cards of one id would share a slot, or a file."""
    for id, uses in Counter(_ids(top)).items():
        if uses > 1:
            raise ValueError(f"{uses} cards have the id {id}")


def box_files() -> dict[Path, bytes]:
    """The content of each generated file."""
    findings = Findings(FINDINGS.read_text("ascii"))
    writer = _Writer(findings)
    top = box(findings)
    _check_ids(top)
    writer.folder(top, "")
    return writer.files | path_files(writer.files) | {FINDINGS: findings.text().encode("ascii")}
