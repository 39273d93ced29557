"""Replaces whole-number constants by their values, which saves a board memory and look-ups."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Mapping

Constants = dict[str, int]

_NAME = re.compile(r"_?[A-Z][A-Z0-9_]*")
_SMALL_INTS = range(-(1 << 30), 1 << 30)  # any other would be a new object at each mention
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
}


def _bindings(tree: ast.Module) -> tuple[Counter[str], dict[str, set[str]]]:
    """How often each name is assigned, in any scope; and what each imported name stands for."""
    assigned: Counter[str] = Counter()
    imported: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
                assigned[name] += 1
            case ast.ImportFrom(module=module, names=aliases):
                for alias in aliases:
                    spelling = alias.asname or alias.name
                    imported.setdefault(spelling, set()).add(f"{module}.{alias.name}")
    return assigned, imported


def _value(node: ast.expr | None, known: Constants) -> int | None:
    match node:
        case ast.Constant(value=int(number)) if not isinstance(number, bool):
            return number
        case ast.Name(id=name):
            return known.get(name)
        case ast.UnaryOp(op=ast.USub()):
            operand = _value(node.operand, known)
            return None if operand is None else -operand
        case ast.BinOp() if type(node.op) in _OPERATORS:
            left, right = _value(node.left, known), _value(node.right, known)
            if left is not None and right is not None:
                return _OPERATORS[type(node.op)](left, right)
    return None


def find_constants(tree: ast.Module) -> Constants:
    """Those that follow from this file alone."""
    assigned, imported = _bindings(tree)
    found: Constants = {}
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                number = _value(statement.value, found)
                if number is None or number not in _SMALL_INTS:
                    continue
                if assigned[name] == 1 and name not in imported and _NAME.fullmatch(name):
                    found[name] = number
    return found


def _imported(tree: ast.Module, modules: Mapping[str, Constants]) -> Constants:
    """The constants of `modules`, by the way that this module spells them."""
    assigned, imported = _bindings(tree)
    found = {}
    for spelling, (path, *other_meanings) in imported.items():
        if other_meanings or spelling in assigned:
            continue
        module, _, name = path.rpartition(".")
        if name in modules.get(module, {}):
            found[spelling] = modules[module][name]
        found |= {f"{spelling}.{name}": number for name, number in modules.get(path, {}).items()}
    return found


class _Inline(ast.NodeTransformer):
    def __init__(self, values: Constants) -> None:
        self._values = values

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match node.targets:
            case [ast.Name(id=name)] if name in self._values and name.startswith("_"):
                return None  # a public one stays, for the modules that import it
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(value=ast.Name(id=module), ctx=ast.Load()):
                number = self._values.get(f"{module}.{node.attr}")
            case ast.Name(ctx=ast.Load()):
                number = self._values.get(node.id)
            case _:
                number = None
        if number is None:
            return self.generic_visit(node)
        return ast.parse(str(number), mode="eval").body  # a minus sign needs a node of its own

    visit_Attribute = visit_Name


class _DropImports(ast.NodeTransformer):
    def __init__(self, idle: set[str]) -> None:
        self._idle = idle

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [
            alias
            for alias in node.names
            # `import X as X` offers X to other modules.
            if alias.asname == alias.name or (alias.asname or alias.name) not in self._idle
        ]
        return node if node.names else None


def _names_in(tree: ast.Module) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def inline_constants(tree: ast.Module, modules: Mapping[str, Constants]) -> None:
    """Inline its own and those of `modules`, and drop the imports that this makes idle."""
    imported = _imported(tree, modules)
    _Inline(find_constants(tree) | imported).visit(tree)
    if imported:
        idle = {spelling.partition(".")[0] for spelling in imported} - _names_in(tree)
        _DropImports(idle).visit(tree)


def drop_constants(tree: ast.Module, constants: Constants) -> None:
    """Remove their definitions, once every module has inlined them."""
    tree.body = [
        statement
        for statement in tree.body
        if not (
            isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) in constants
        )
    ]
