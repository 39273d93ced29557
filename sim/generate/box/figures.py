"""Reads the drawings in sim/generate/art/figures.txt."""

import re

from ... import ROOT
from .entries import PENTOMINOES, Entry, pentominoes

FIGURES = ROOT / "sim" / "generate" / "art" / "figures.txt"
GROUPS = ("easy", "animals", "things", "letters", "digits", "patterns")


def read_figures(text: str) -> dict[str, list[Entry]]:
    """Each group's figures. A block is `> GROUP ID Title`, then a picture solved in letters."""
    groups: dict[str, list[Entry]] = {group: [] for group in GROUPS}
    lines = [line.strip() for line in text.splitlines() if not line.startswith(";")]
    for block in re.split(r"\n{2,}", "\n".join(lines).strip()):
        header, *rows = block.split("\n")
        match = re.fullmatch(r"> +(\S+) +([a-z0-9-]+) +(.+)", header)
        if not match or match[1] not in groups:
            raise ValueError(f"expected '> GROUP id Title', not {header!r}")
        marks = set("".join(rows)) - {"."}
        if not marks or not marks <= set(PENTOMINOES) or len({len(row) for row in rows}) > 1:
            raise ValueError(f"{match[2]}: rows must be equally long, of {PENTOMINOES} and dots")
        blurb = f"{len(marks)} pieces, {{solutions}}"
        groups[match[1]].append(Entry(match[2], match[3], blurb, rows, pentominoes("".join(marks))))
    return groups
