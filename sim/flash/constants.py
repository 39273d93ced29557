"""Replaces whole-number constants by their values, which saves a board memory and look-ups."""

import ast
import re

Constants = dict[str, int]

_NAME = re.compile(r"_?[A-Z][A-Z_]*")


def find_constants(tree: ast.Module) -> Constants:
    found = {}
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=int(number))):
                if _NAME.fullmatch(name):
                    found[name] = number
    return found


class InlineConstants(ast.NodeTransformer):
    """Inlines a module's `own` constants, and those that it imports from `modules`."""

    def __init__(self, own: Constants, modules: dict[str, Constants]) -> None:
        self._own = own
        self._modules = modules
        self._values = dict(own)  # by the way that this module spells them

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) in self._own else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        offered = self._modules.get(node.module or "", {})
        for alias in node.names:
            spelling = alias.asname or alias.name
            if alias.name in offered:
                self._values[spelling] = offered[alias.name]
            for name, value in self._modules.get(f"{node.module}.{alias.name}", {}).items():
                self._values[f"{spelling}.{name}"] = value
        node.names = [alias for alias in node.names if alias.name not in offered]
        return node if node.names else None

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(value=ast.Name(id=module)):
                spelling = f"{module}.{node.attr}"
            case _:
                spelling = getattr(node, "id", "")
        if spelling in self._values:
            return ast.Constant(self._values[spelling])
        return self.generic_visit(node)

    visit_Attribute = visit_Name


class DropIdleImports(ast.NodeTransformer):
    """Drops the import of a module of which only constants were used, once those are inlined."""

    def __init__(self, tree: ast.Module, modules: dict[str, Constants]) -> None:
        self._used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        self._modules = modules

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [
            alias
            for alias in node.names
            if (alias.asname or alias.name) in self._used
            or not self._modules.get(f"{node.module}.{alias.name}")
        ]
        return node if node.names else None
