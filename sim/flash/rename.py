"""Reuses a few short names for all that no other module can see.

A board keeps every distinct name for good, and searches them all for each word that it compiles.
"""

import ast
import builtins
import re
import string
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .constants import Constants, find_constants


class SharedNames(NamedTuple):
    """What one module may rely on in another."""

    keywords: set[str]  # parameters that some call passes by name
    bases: set[str]  # classes that some class derives from
    attributes: set[str]
    constants: dict[str, Constants]  # by module


def shared_names(sources: dict[str, str]) -> SharedNames:
    """`sources` holds our modules, by their dotted names."""
    trees = {module: ast.parse(source) for module, source in sources.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    bases = [base for node in nodes if isinstance(node, ast.ClassDef) for base in node.bases]
    return SharedNames(
        keywords={node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg},
        bases={ast.unparse(base).rpartition(".")[2] for base in bases},
        attributes={node.attr for node in nodes if isinstance(node, ast.Attribute)},
        constants={module: find_constants(tree) for module, tree in trees.items()},
    )


def _functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    """The outermost ones."""
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, ast.FunctionDef) else _functions(child)


def _fixed_names(tree: ast.Module) -> set[str]:
    """Names that are global, built in, or bound in a way that renaming does not follow."""
    inside = {id(node) for function in _functions(tree) for node in ast.walk(function)}
    fixed = {"self", *dir(builtins)}
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) if id(node) not in inside:
                fixed.add(name)
            case ast.alias(name=name, asname=other):
                fixed.add(other or name.partition(".")[0])
            case ast.FunctionDef(name=name) if any(node is f for f in tree.body):
                fixed.add(name)
            case ast.ClassDef(name=name) | ast.ExceptHandler(name=str(name)):
                fixed.add(name)
            case ast.Global(names=names) | ast.Nonlocal(names=names):
                fixed.update(names)
    return fixed


def _shorten(names: Iterable[str], taken: set[str]) -> dict[str, str]:
    free = [letter for letter in string.ascii_letters if letter not in taken]
    return dict(zip(dict.fromkeys(names), free, strict=False))


def shorten_locals(tree: ast.Module, keywords: set[str] | None) -> None:
    """Parameters are renamed too, unless `keywords` is None: others may call them by name."""
    fixed = _fixed_names(tree)
    for function in _functions(tree):
        nodes = list(ast.walk(function))
        uses = [node for node in nodes if isinstance(node, ast.Name)]
        parameters = [node for node in nodes if isinstance(node, ast.arg)]
        kept = fixed | {p.arg for p in parameters if keywords is None or p.arg in keywords}
        kept |= {node.name for node in nodes[1:] if isinstance(node, ast.FunctionDef)}
        bound = [p.arg for p in parameters] + [n.id for n in uses if isinstance(n.ctx, ast.Store)]
        free = {node.id for node in uses} - set(bound)
        short = _shorten((name for name in bound if name not in kept), kept | free)
        for use in uses:
            use.id = short.get(use.id, use.id)
        for parameter in parameters:
            parameter.arg = short.get(parameter.arg, parameter.arg)


def _names(tree: ast.AST) -> Iterator[tuple[ast.AST, str, str]]:
    """Each node that holds a name, the field that does, and the name."""
    for node in ast.walk(tree):
        for field in ("id", "attr", "name", "arg"):
            name = getattr(node, field, None)
            if isinstance(name, str):
                yield node, field, name


def shorten_private_names(tree: ast.Module, shared: SharedNames) -> None:
    """A base class keeps its own, so that a subclass's short names cannot meet them."""
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    bases = [cls for cls in classes if cls.name in shared.bases]
    kept = {name for cls in bases for _, _, name in _names(cls)}
    uses = list(_names(tree))
    names = [name for _, _, name in uses]
    private = (name for name in names if re.match(r"_[^_]", name) and name not in kept)
    short = _shorten(private, {*names, *shared.attributes})
    for node, field, name in uses:
        setattr(node, field, short.get(name, name))
