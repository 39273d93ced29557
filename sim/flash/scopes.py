"""Where names stand in a module, and which of them meet in one namespace."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_NAME_FIELDS: dict[type, tuple[str, ...]] = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.alias: ("name", "asname"),
    **dict.fromkeys((ast.arg, ast.keyword), ("arg",)),
    **dict.fromkeys((ast.FunctionDef, ast.ClassDef, ast.ExceptHandler), ("name",)),
}
_DECLARATIONS = (ast.Global, ast.Nonlocal)
_NOTABLE = {*_NAME_FIELDS, *_DECLARATIONS, ast.Call, ast.Constant, ast.Import, ast.ImportFrom}

_ByName = dict[str, list[ast.ClassDef]]


def walk(root: ast.AST) -> list[ast.AST]:
    """The nodes that bear on names. They are remembered, so the tree must keep its shape."""
    nodes: list[ast.AST] | None = vars(root).get("notable")
    if nodes is None:
        nodes = vars(root)["notable"] = [root] if type(root) in _NOTABLE else []
        for child in ast.iter_child_nodes(root):
            if child._fields:  # contexts and operators are shared between trees
                nodes += walk(child)
    return nodes


def spellings(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, _DECLARATIONS):
            yield from node.names
        for field in _NAME_FIELDS.get(type(node), ()):
            if name := getattr(node, field):
                yield name


def respell(nodes: Iterable[ast.AST], new: dict[str, str]) -> None:
    for node in nodes:
        if isinstance(node, _DECLARATIONS):
            node.names = [new.get(name, name) for name in node.names]
        for field in _NAME_FIELDS.get(type(node), ()):
            if getattr(node, field) in new:
                setattr(node, field, new[getattr(node, field)])


def functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    """The outermost ones, methods among them."""
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, ast.FunctionDef) else functions(child)


def _heading(function: ast.FunctionDef) -> list[ast.AST]:
    """What is evaluated where the function is defined."""
    defaults = [*function.args.defaults, *filter(None, function.args.kw_defaults)]
    return [node for part in (*function.decorator_list, *defaults) for node in walk(part)]


def _is_variable(node: ast.AST) -> bool:
    return not isinstance(node, (ast.Attribute, ast.keyword, ast.Constant))


def variables(function: ast.FunctionDef) -> list[ast.AST]:
    """The nodes through which it uses a variable: its own, an inner function's or a global."""
    outside = {function, *_heading(function)}
    return [node for node in walk(function) if node not in outside and _is_variable(node)]


def outer_variables(scope: ast.Module | ast.ClassDef) -> list[ast.AST]:
    """The same for a module or a class, without what happens inside its functions."""
    inside = {scope, *(node for function in functions(scope) for node in variables(function))}
    return [node for node in walk(scope) if node not in inside and _is_variable(node)]


def global_names(tree: ast.Module) -> set[str]:
    """Those that it binds, and those that its classes' bodies use."""
    classes = (node for node in walk(tree) if isinstance(node, ast.ClassDef))
    methods = {method for cls in classes for method in cls.body}.intersection(functions(tree))
    declared = (node for node in walk(tree) if isinstance(node, ast.Global))
    return set(spellings([*(n for n in outer_variables(tree) if n not in methods), *declared]))


def _is_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "self" and isinstance(node.ctx, ast.Load)


def _in_plain_methods(cls: ast.ClassDef) -> Iterator[ast.AST]:
    """The nodes of the methods in which `self` is surely an instance of this class."""
    for method in cls.body:
        if isinstance(method, ast.FunctionDef) and method.args.args:
            uses = (node for node in variables(method) if "self" in spellings([node]))
            bindings = [node for node in uses if not _is_self(node)]
            if bindings == method.args.args[:1] and "staticmethod" not in spellings(
                _heading(method)
            ):
                yield from walk(method)


def own_attributes(cls: ast.ClassDef) -> list[ast.Attribute]:
    nodes = _in_plain_methods(cls)
    return [node for node in nodes if isinstance(node, ast.Attribute) and _is_self(node.value)]


class Lineage(NamedTuple):
    members: set[str]  # all that an instance may have, its bases' included
    is_closed: bool  # only this class and its bases put any there through `self`


def _ancestry(cls: ast.ClassDef, named: _ByName) -> list[ast.ClassDef]:
    """Itself too. A base is known by its name alone, so it stands for all its namesakes."""
    found = [cls]
    for ancestor in found:  # grows on the way
        bases = (base for name in ancestor.bases for base in named.get(ast.unparse(name), []))
        found += [base for base in bases if base not in found]
    return found


def _lenders(nodes: list[ast.AST], named: _ByName) -> set[ast.ClassDef]:
    """Classes whose methods may run on a stranger. `Base.method(self)` is only a quick super()."""
    inherited = set()
    for cls in (cls for namesakes in named.values() for cls in namesakes):
        for node in _in_plain_methods(cls):
            match node:
                case ast.Call(ast.Attribute(ast.Name(id=base)) as method, [first, *_]):
                    if _is_self(first) and base in map(ast.unparse, cls.bases):
                        inherited.add(method)
    lenders = set()
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(id=name), attribute) if node not in inherited:
                family = [base for cls in named.get(name, []) for base in _ancestry(cls, named)]
                if any(attribute in spellings(functions(cls)) for cls in family):
                    lenders.update(family)
    return lenders


def lineages(trees: Iterable[ast.Module]) -> list[Lineage]:
    """One for each class."""
    nodes = [node for tree in trees for node in walk(tree)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    named: _ByName = {}
    for cls in classes:
        named.setdefault(cls.name, []).append(cls)
    members = {
        cls: set(spellings([*outer_variables(cls), *own_attributes(cls)])) for cls in classes
    }
    rebound = {node.asname for node in nodes if isinstance(node, ast.alias)}
    rebound |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    known = {*named, *dir(builtins)} - rebound
    unsure = _lenders(nodes, named)
    unsure |= {cls for cls in classes if not known.issuperset(map(ast.unparse, cls.bases))}
    return [
        Lineage({name for cls in family for name in members[cls]}, unsure.isdisjoint(family))
        for family in (_ancestry(cls, named) for cls in classes)
    ]
