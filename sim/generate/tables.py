"""Writes the tables that ship to the board: `python -m sim.generate.tables`."""

import unicodedata
from fractions import Fraction

from ui.kit.latin import RANGES

from .. import ROOT
from .drills import drills_module
from .finesse import finesse_lines, ways_module
from .tunes import tune_files

FRAME = 10_000  # fine enough to hold level 20's row time to a fraction of a percent
_NOT_DECOMPOSED = str.maketrans(
    dict(zip("ØøĐđÐðŁłĦħı×‐‑‒–—‘’“”„«»", 'OoDdDdLlHhix-----\'\'"""""', strict=True))
    | {"Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Þ": "Th", "þ": "th", "ß": "ss"}
)
FONTS = ("narrow", "small", "large")
CHARACTERS = [chr(code) for code in range(32, 127)]


def falling_module() -> bytes:
    seconds = [(Fraction(8, 10) - Fraction(7, 1000) * n) ** n for n in range(20)]
    lines = [
        '"""Fall speeds and fewest presses, from `python -m sim.generate.tables`."""',
        "",
        f"FRAME = {FRAME}  # the table's units in one frame",
        "",
        "# A row takes (0.8 - 0.007 (L - 1)) ** (L - 1) seconds at level L.",
        "ROW_TIMES = (",
        *(f"    {round(time * 60 * FRAME)}," for time in seconds),
        ")",
        "",
        *finesse_lines(),
    ]
    return ("\n".join(lines) + "\n").encode()


def read_glyphs(name: str) -> dict[str, list[str]]:
    """Each character's rows, from its drawing in `art/`."""
    glyphs = {}
    drawing = (ROOT / "sim" / "generate" / "art" / f"{name}.txt").read_text(encoding="ascii")
    for block in drawing.split("\n> ")[1:]:
        characters, *rows = block.strip().splitlines()
        columns = zip(*(row.split() for row in rows), strict=True)
        for character, glyph in zip(characters, columns, strict=True):
            if len({len(row) for row in glyph}) != 1:
                raise ValueError(f"{name}: the rows of {character!r} differ in width")
            glyphs[character] = list(glyph)
    return glyphs


def _packed(marks: str) -> bytes:
    length = -(-len(marks) // 8)
    return int(marks.ljust(length * 8, ".").replace(".", "0").replace("#", "1"), 2).to_bytes(length)


def font_file(name: str) -> bytes:
    """Widest glyph, height, capital height and 95 widths; then the glyphs twice, high bit left.

    First glyph by glyph, a byte a row, for direct text; then side by side, as the labels' sheet.
    """
    glyphs = read_glyphs(name)
    widest = max(len(rows[0]) for rows in glyphs.values())
    height = max(len(rows) for rows in glyphs.values())
    glyphs[" "] = ["." * (widest // 2)]
    data = bytearray([widest, height, len(glyphs["H"])])
    data += bytes(len(glyphs[character][0]) for character in CHARACTERS)
    padded = [(glyphs[character] + [""] * height)[:height] for character in CHARACTERS]
    for rows in padded:
        data += b"".join(_packed(row.ljust(8, ".")) for row in rows)
    for y in range(height):
        data += _packed("".join(rows[y].ljust(widest, ".") for rows in padded))
    return bytes(data)


def latin_table() -> bytes:
    """For `ui.kit.latin`: each character less its accents, in two bytes."""

    def spelled(character: str) -> str:
        letters = unicodedata.normalize("NFKD", character).translate(_NOT_DECOMPOSED)
        return letters.encode("ascii", "ignore").decode() or "?" * character.isalpha()

    codes = (code for first, end in RANGES for code in range(first, end))
    return "".join(spelled(chr(code))[:2].ljust(2) for code in codes).encode()


def tables() -> dict[str, bytes]:
    """The content of each generated file, by its path in the project."""
    fonts = {f"lib/ui/data/{name}.font": font_file(name) for name in FONTS}
    others = {
        "core/falling/tables.py": falling_module(),
        "core/falling/ways.py": ways_module(),
        "core/falling/drill_table.py": drills_module(),
        "lib/ui/data/latin.table": latin_table(),
    }
    return others | fonts | tune_files()


if __name__ == "__main__":
    for path, content in tables().items():
        (ROOT / path).write_bytes(content)
        print("wrote", path)
