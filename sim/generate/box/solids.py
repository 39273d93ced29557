"""The box's solids: the drawings in sim/generate/art/solids.txt, and the classic boxes."""

import re

from core.more_sets import SOMA

from ... import ROOT
from .entries import Entry, Folder, pentominoes
from .findings import Findings

SOLIDS = ROOT / "sim" / "generate" / "art" / "solids.txt"
_GROUPS = {
    "ladder": ("Ladder", "From two pieces to ten"),
    "buildings": ("Buildings", "Stairs, towers and walls"),
    "things": ("Things", "To sit on, and to travel in"),
    "animals": ("Animals", "A zoo of cubes"),
}
_WORDS = {"soma": SOMA, **dict(zip(("tripod", "left", "right"), SOMA.split()[4:], strict=True))}


def read_solids(text: str) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {group: [] for group in _GROUPS}
    lines = [line.strip() for line in text.splitlines() if not line.startswith(";")]
    for block in re.split(r"\n{2,}", "\n".join(lines).strip()):
        match = re.fullmatch(r"> +(\S+) +([a-z0-9-]+) +(.+)\n(.+)\n([#. \n]+)", block)
        if not match or match[1] not in groups:
            raise ValueError(f"expected '> GROUP id Title', pieces and layers, not {block!r}")
        rows = [line.split() for line in match[5].split("\n")]
        if len({tuple(map(len, row)) for row in rows}) > 1 or len(set(map(len, rows[0]))) > 1:
            raise ValueError(f"{match[2]}: the layers must be equally large")
        pieces = " ".join(_WORDS.get(w) or "5" * w.isalpha() + w for w in match[4].split())
        board = [row for layer in zip(*rows, strict=True) for row in layer]
        blurb = f"{len(pieces.split())} pieces, {{solutions}}"
        groups[match[1]].append(Entry(match[2], match[3], blurb, board, pieces, depth=len(rows)))
    return groups


def _box(id: str, title: str, sides: tuple[int, int, int], pieces: str) -> Entry:
    width, depth, layers = sides
    blurb = f"{len(pieces.split())} pieces, {{solutions}}"
    return Entry(id, title, blurb, ["#" * width] * depth * layers, pieces, depth=depth)


def solids(findings: Findings) -> Folder:
    def difficulty(figure: Entry) -> tuple[int, int]:
        return len(figure.pieces.split()), -(findings.of(figure).distinct or 0)

    folders = {}
    for group, entries in read_solids(SOLIDS.read_text("ascii")).items():
        title, blurb = _GROUPS[group]
        ordered = entries if group == "ladder" else sorted(entries, key=difficulty)
        folders[group] = Folder(f"solid-{group}", title, blurb, ordered, cover=len(ordered) // 2)
    boxes = [
        _box(name, name, (width, depth, layers), pentominoes())
        for width, depth, layers in ((3, 4, 5), (2, 5, 6), (2, 3, 10))
        for name in [f"{width}x{depth}x{layers}"]
    ]
    entries_in_order: list[Entry | Folder] = [
        folders.pop("ladder"),
        _box("soma", "Soma cube", (3, 3, 3), SOMA),
        *folders.values(),
        Folder("solid-boxes", "Boxes", "All twelve pentominoes", boxes),
    ]
    return Folder("solids", "Solids", "Build with cubes", entries_in_order, "solids", 1)
