"""Each kind of file that people type, in the forms that they type or save it in."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ui.kit.catalogue import find_entry
from ui.kit.settings import defaults

from ..board.homemade import read_homemade
from ..errors import BadInput
from ..files.games import rules_of
from ..files.position import read_shapes
from ..files.puzzle_input import read_puzzle_file
from ..files.script_file import Script
from ..files.well_file import read_well

ALIKE, MISREAD = "alike", "misread"

_Lines = list[str]


class Kind(NamedTuple):
    read: Callable[[Path], object]
    words: _Lines
    grid: _Lines


def _puzzle(path: Path) -> object:
    puzzle = read_puzzle_file(path, (30, 20, 10))
    return puzzle.rows, puzzle.flips, [(kind.name, kind.supply) for kind in puzzle.kinds]


def _well(path: Path) -> object:
    rows = read_well(path, rules_of(find_entry("marathon").recipe(defaults(), {})))
    return [[cell != "." for cell in row] for row in rows]  # a letter only colours a block


_WIRING = "screen: ST7789|size: 240x240|clock: GP18|data: GP19|dc: GP16|up: GP2|down: GP3|left: GP4"
KINDS = {
    "puzzle": Kind(_puzzle, ["pieces: P U V", "flips: no"], [".####.", "######", "##.###"]),
    "pieces": Kind(read_shapes, ["pieces: 4T 5F"], [".##.", "##..", "####"]),
    "well": Kind(_well, [], ["..##...##.", "#.#####.##", "####.#####"]),
    "script": Kind(lambda path: list(Script(path)), ["tap left", "wait 30", "down A"], []),
    "handheld": Kind(
        lambda path: replace(read_homemade(path), description=b""),
        f"{_WIRING}|right: GP5|a: GP6|b: GP7|start: GP8|speaker: GP26 GP27 GP28".split("|"),
        [],
    ),
}


def _each(pattern: str) -> Callable[[str], str]:
    return lambda text: "".join(pattern.format(line) + "\n" for line in text.splitlines())


_TYPED: dict[str, Callable[[str], str]] = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 1),
    "doubled returns": lambda text: text.replace("\n", "\r\r\n"),
    "a word processor's line ends": lambda text: text.replace("\n", "\u2028"),
    "no last line end": str.rstrip,
    "an end-of-file mark": lambda text: text + "\x1a",
    "blank lines around": lambda text: f"\n  \n{text}\n\n",
    "spaces at line ends": _each("{}  "),
    "tabs at line ends": _each("{}\t"),
    "indented by spaces": _each("    {}"),
    "indented by a tab": _each("\t{}"),
    "no-break spaces": lambda text: _each(" {}")(text).replace(" ", "\xa0"),
    "capitals": str.upper,
    "small letters": str.lower,
    "a ; comment above": lambda text: f"; Café, by Zoë: 2nd try\n{text}",
    "a # comment above": lambda text: f"# my first try\n{text}",
    "a # comment below": lambda text: f"{text}\n# the end\n",
    "a ; comment on each line": _each("{} ; flip it"),
    "a # comment on each line": _each("{}  # flip it"),
    "a title: line": lambda text: f"title: Домик\n{text}",
    "a code fence": lambda text: f"```\n{text}```\n",
    "= for :": lambda text: text.replace(":", " ="),
    "quoted values": lambda text: "".join(
        '{}: "{}"\n'.format(*line.split(": ")) if ": " in line else line + "\n"
        for line in text.splitlines()
    ),
    "a multiplication sign": lambda text: text.replace("0x2", "0\xd72"),
}
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1251", "cp1252")
_MARKS = (
    *("x.", "X ", "O.", "o-", "*.", "@_", "# ", "10", "█░", "█ ", "■□", "●○", "+·"),
    *("⬛⬜", "🟥⬜", "🟩⬛", "🟦.", "🟥 ", "XO", "🟥🟦"),
)
_SHEETS = [(pair[0], pair[1], between) for pair in ("x ", "10", "#.") for between in ",;\t"]
_TITLES = ("House", "My 2nd puzzle", "Puzzle #3", "10x6", "Box, large", "Дом", "K")


def _drawn(grid: _Lines, cell: str, gap: str, between: str = "") -> _Lines:
    return [between.join(cell if mark == "#" else gap for mark in row) for row in grid]


def _grid_forms(kind: Kind) -> Iterator[tuple[str, _Lines]]:
    words, grid = kind.words, kind.grid
    for cell, gap in map(tuple, _MARKS):
        yield f"drawn with '{cell}' and '{gap}'", words + _drawn(grid, cell, gap)
    yield "drawn with styled emoji", words + _drawn(grid, "◼\ufe0f", "◻\ufe0f")
    for cell, gap, between in (
        ("#", ".", " "),
        ("x", " ", " "),
        ("1", "0", "  "),
        ("#", ".", ", "),
    ):
        yield (
            f"'{cell}' and '{gap}' parted by '{between}'",
            words + _drawn(grid, cell, gap, between),
        )
    yield "quoted cells", words + _drawn(grid, '"x"', '""', ",")
    for cell, gap, between in _SHEETS:
        spare = between * (len(grid[0]) - 1)
        rows = _drawn(grid, cell, gap.strip(), between)
        name = f"a table of '{cell}' and '{gap}' parted by {between!r}"
        yield name, [line + spare for line in words] + rows
        cells = [line.replace(": ", between) + spare[1:] for line in words]
        yield f"{name}, titled", [f"sep={between}", f"House{spare}", *cells, spare, *rows, spare]
    for title in _TITLES:
        yield f"the title '{title}'", [title, *words, *grid]
        yield f"the title '{title}' and a blank line", [title, "", *words, *grid]


def forms(kind: Kind) -> Iterator[tuple[str, bytes]]:
    text = "\n".join([*kind.words, *kind.grid, ""])
    for name, change in _TYPED.items():
        yield name, change(text).encode()
    for encoding in _ENCODINGS:
        title = "Дом" if encoding == "cp1251" else "Café"
        yield encoding, f"title: {title}\n{text}".encode(encoding)
    if not kind.grid:
        for between in ",;\t":
            cells = text.replace(": ", " ").replace(" ", between)
            yield f"a table parted by {between!r}", cells.encode()
        yield "a title line", f"My own\n{text}".encode()
    for name, lines in _grid_forms(kind) if kind.grid else ():
        yield name, "\n".join([*lines, ""]).encode()


def outcomes(kind: Kind, path: Path) -> dict[str, str]:
    """For each form `ALIKE`, `MISREAD`, or the message that refuses it. It overwrites `path`."""
    path.write_text("\n".join([*kind.words, *kind.grid]), "utf-8")
    meaning = kind.read(path)
    found = {}
    for name, content in forms(kind):
        path.write_bytes(content)
        try:
            found[name] = ALIKE if kind.read(path) == meaning else MISREAD
        except BadInput as error:
            found[name] = str(error).removeprefix(str(path))
    return found
