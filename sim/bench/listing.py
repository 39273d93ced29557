"""How long `solve --list` takes as a whole process."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from .figures import Figure
from .process import run_module

_MOST_SECONDS = 5
_MOST_LISTED = 50_000
_SHIPPED = {"10x6": 9356, "3x4x5": 31520} | dict.fromkeys(
    ("15x6", "18x5", "10x9", "trominoes-16"), _MOST_LISTED
)
_DRAWN = {  # the pieces, the rows, and how many to list
    "8x8 less its corners": ("pentominoes", [".######.", *["#" * 8] * 6, ".######."], 17360),
    "8x8 with a square": ("pentominoes 4O", ["#" * 8] * 8, _MOST_LISTED),
    "8x8 dominoes": ("2I*", ["#" * 8] * 8, _MOST_LISTED),
    "32x32 dominoes": ("2I*", ["#" * 32] * 32, _MOST_LISTED),
    "20x20 tetrominoes": ("4I*20 4O*20 4T*20 4L*20 4S*20", ["#" * 20] * 20, _MOST_LISTED),
}


def _timed(title: str, puzzle: str, number: int, *flags: str) -> Figure:
    out, seconds, _ = run_module("sim", "solve", puzzle, "--list", str(number), *flags)
    if flags:
        pictures = [str(rows) for rows in json.loads(out)["solutions"]]
    else:
        pictures = out.split("\n\n")[:-1]
    if not len(pictures) == len(set(pictures)) == number:
        raise RuntimeError(f"{title}: the list is not of {number} different tilings")
    return Figure(" ".join([f"List {number:,} of {title}", *flags]), seconds, "s", _MOST_SECONDS)


def listing() -> list[Figure]:
    cases = [(name, name, number) for name, number in _SHIPPED.items()]
    with TemporaryDirectory() as folder:
        for title, (pieces, rows, number) in _DRAWN.items():
            path = Path(folder, f"{title}.txt")
            path.write_text("\n".join([f"pieces: {pieces}", *rows]), "utf-8")
            cases.append((title, str(path), number))
        return [_timed(*case, *flags) for case in cases for flags in ([], ["--json"])]
