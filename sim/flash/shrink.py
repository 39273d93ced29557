"""Takes out of a source what would only fill a board's heap.

Every statement stays on its line, so a board's traceback points into the original. Every name that
another module may use stays too, so any one file of the repository works among shrunk ones.
"""

import ast

from .constants import inline_constants

_BLOCKS = ("body", "handlers", "orelse", "finalbody")


class _Trim(ast.NodeTransformer):
    """Drops what is only for readers and type checkers."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        match node:
            case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
                return None
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                node.body = []
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(False) if node.id == "TYPE_CHECKING" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match node:
            case ast.Assign(targets=[ast.Name(id="TYPE_CHECKING")]):
                return None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)


class _Writer:
    def __init__(self, line_count: int) -> None:
        self.lines = [""] * line_count
        self._last = 0  # the last line written, from 1

    def block(self, statements: list[ast.stmt], depth: int) -> None:
        if depth and not statements:
            self._put(self._last, "pass", depth)
        for statement in statements:
            self._statement(statement, depth)

    def _statement(self, node: ast.stmt | ast.ExceptHandler, depth: int, prefix: str = "") -> None:
        if not hasattr(node, "body"):
            self._put(node.lineno, ast.unparse(node), depth)
            return
        fields = vars(node)
        body, handlers, orelse, finalbody = (fields.get(name, []) for name in _BLOCKS)
        decorators = fields.get("decorator_list", [])
        fields.update({name: [] for name in (*_BLOCKS, "decorator_list") if name in fields})
        for decorator in decorators:
            self._put(decorator.lineno, "@" + ast.unparse(decorator), depth)
        self._put(node.lineno, prefix + ast.unparse(node).strip(), depth)
        self.block(body, depth + 1)
        for handler in handlers:
            self._statement(handler, depth)
        match node, orelse:
            case ast.If(), [ast.If() as branch] if branch.col_offset == node.col_offset:
                self._statement(branch, depth, "el")
            case _:
                self._clause("else:", orelse, depth)
        self._clause("finally:", finalbody, depth)

    def _clause(self, keyword: str, statements: list[ast.stmt], depth: int) -> None:
        if statements:
            self._put(max(self._last + 1, statements[0].lineno - 1), keyword, depth)
            self.block(statements, depth + 1)

    def _put(self, line: int, text: str, depth: int) -> None:
        if line > self._last:
            self.lines[line - 1] = " " * depth + text
            self._last = line
        else:
            written = self.lines[self._last - 1]
            self.lines[self._last - 1] += text if written.endswith(":") else ";" + text


def trimmed(source: str) -> ast.Module:
    tree: ast.Module = _Trim().visit(ast.parse(source))
    return tree


def written(tree: ast.Module, source: str) -> str:
    """With each statement on the line that it has in the source. It uses the tree up."""
    writer = _Writer(source.count("\n") + 1)
    writer.block(tree.body, 0)
    return "\n".join(writer.lines).rstrip()


def shrink(source: str) -> str:
    """Its own constants are inlined too."""
    tree = trimmed(source)
    inline_constants(tree, {})
    return written(tree, source)
