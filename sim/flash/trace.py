"""Rewrites a board's traceback to name lines of source: `python -m sim.flash.trace < FILE`.

Run it in a checkout of the version that was flashed.
"""

import re
import sys

from ui.shell.trace import source_line

from .payload import line_table


def in_source(traceback: str) -> str:
    table = line_table().splitlines()

    def place(found: re.Match[str]) -> str:
        return 'File "{}", line {}'.format(*source_line(table, found[1], int(found[2])))

    return re.sub(r'File "((?:core|hal|ui)\.[\w.]+)", line (\d+)', place, traceback)


if __name__ == "__main__":
    print(in_source(sys.stdin.read()), end="")
