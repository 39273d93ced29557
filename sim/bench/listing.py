"""How long `solve --list` takes as a whole process, in processor time."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import ROOT
from .figures import Figure

_MOST_SECONDS = 5
_MOST_LISTED = 50_000
_SHIPPED = {"10x6": 9356} | dict.fromkeys(("15x6", "18x5", "10x9", "trominoes-16"), _MOST_LISTED)
_DRAWN = {  # the pieces, the rows, and how many to list
    "8x8 less its corners": ("pentominoes", [".######.", *["#" * 8] * 6, ".######."], 17360),
    "8x8 dominoes": ("2I*", ["#" * 8] * 8, _MOST_LISTED),
    "32x32 dominoes": ("2I*", ["#" * 32] * 32, _MOST_LISTED),
    "20x20 tetrominoes": ("4I*20 4O*20 4T*20 4L*20 4S*20", ["#" * 20] * 20, _MOST_LISTED),
}


def _clock() -> float:
    """Windows keeps no processor time for children."""
    times = os.times()
    return time.monotonic() if os.name == "nt" else times.children_user + times.children_system


def _timed(title: str, puzzle: str, number: int, *flags: str) -> Figure:
    command = [sys.executable, "-m", "sim", "solve", puzzle, "--list", str(number), *flags]
    start = _clock()
    out = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout
    seconds = _clock() - start
    if flags:
        pictures = ["\n".join(rows) for rows in json.loads(out)["solutions"]]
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
