"""Makes a source quicker for a board to compile. Every statement stays on its line."""

import ast
import io
import tokenize
from collections.abc import Iterator

Position = tuple[int, int]  # line from 1, column in characters
Cut = tuple[Position, Position, str]  # start, end, and what to put there

_KEPT_COMMENT = "# SPDX"  # a library's copyright and licence


def _is_for_type_checkers(node: ast.AST) -> bool:
    match node:
        case ast.ImportFrom(module="__future__"):
            return True
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
            return True
        case ast.Assign(targets=[ast.Name(id="TYPE_CHECKING")]):
            return True
    return False


def _is_docstring(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant(value=str())):
            return True
    return False


def _statement_cuts(source: str) -> Iterator[Cut]:
    lines = source.split("\n")

    def position(line: int, offset: int) -> Position:
        return line, len(lines[line - 1].encode()[:offset].decode())  # ast counts bytes

    for parent in ast.walk(ast.parse(source)):
        body = getattr(parent, "body", None)
        if not isinstance(body, list):
            continue
        unwanted = [node for node in body if _is_docstring(node) or _is_for_type_checkers(node)]
        for node in unwanted:
            start = position(node.lineno, node.col_offset)
            end = position(node.end_lineno or 0, node.end_col_offset or 0)
            shares_line = lines[end[0] - 1][end[1] :].lstrip().startswith(";")
            is_all = len(unwanted) == len(body) and not isinstance(parent, ast.Module)
            yield start, end, "pass" if shares_line or is_all else ""


def _layout_cuts(source: str) -> Iterator[Cut]:
    """Comments go, and each level of indentation becomes one space."""
    depth = last_line = 0
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        depth += (token.type == tokenize.INDENT) - (token.type == tokenize.DEDENT)
        if token.type == tokenize.COMMENT:
            if not token.string.startswith(_KEPT_COMMENT):
                code = token.line[: token.start[1]].rstrip()
                yield (token.start[0], len(code)), token.end, ""
        elif token.type == tokenize.NL and not token.line.strip():
            yield (token.start[0], 0), token.start, ""
        elif token.string.strip():
            line = token.start[0]
            if line > last_line and not token.line[: token.start[1]].strip():
                yield (line, 0), token.start, " " * depth
            last_line = token.end[0]


def _apply(source: str, cuts: Iterator[Cut]) -> str:
    starts = [0]
    for line in source.split("\n"):
        starts.append(starts[-1] + len(line) + 1)
    pieces = []
    done = 0
    for (first, left), (last, right), replacement in sorted(cuts):
        start = starts[first - 1] + left
        if start >= done:  # else it lies inside an earlier cut
            pieces += [source[done:start], replacement, "\n" * (last - first)]
            done = starts[last - 1] + right
    return "".join(pieces) + source[done:]


def shrink(source: str) -> str:
    source = _apply(source, _statement_cuts(source))
    return _apply(source, _layout_cuts(source))
