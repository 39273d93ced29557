"""Rewrites a board's traceback to name lines of source: `python -m sim.flash.trace < FILE`.

Run it in a checkout of the version that was flashed.
"""

import ast
import re
import sys

from ui.shell.trace import source_line

from .payload import line_table, sources


def _function_at(path: str, line: int) -> str | None:
    nodes = ast.walk(ast.parse(sources()[path].read_bytes())) if path in sources() else ()
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]  # outermost first
    around = [node.name for node in functions if node.lineno <= line <= (node.end_lineno or 0)]
    return around[-1] if around else None


def in_source(traceback: str) -> str:
    table = line_table().splitlines()

    def place(found: re.Match[str]) -> str:
        path, line = source_line(table, found[1], int(found[2]))
        shortened = found[3] and _function_at(path, line)
        return f'File "{path}", line {line}' + (f", in {shortened}" if shortened else found[3])

    return re.sub(r'File "((?:core|hal|ui)\.[\w.]+)", line (\d+)(, in \w+|)', place, traceback)


if __name__ == "__main__":
    print(in_source(sys.stdin.read()), end="")
