"""Reuses a few short names for all that no other module can see.

A board keeps every distinct name for good, and searches them all for each word that it compiles.
Functions and classes keep their names, because tracebacks show them.
"""

import ast
import builtins
import string
from collections.abc import Iterable, Iterator


def keyword_names(sources: Iterable[str]) -> frozenset[str]:
    """The parameters that some call passes by name, and that must therefore keep it."""
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    return frozenset(node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg)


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


def _shorten(names: Iterable[str], taken: set[str], prefix: str = "") -> dict[str, str]:
    free = [prefix + letter for letter in string.ascii_letters if prefix + letter not in taken]
    return dict(zip(dict.fromkeys(names), free, strict=False))


def shorten_locals(tree: ast.Module, keywords: frozenset[str] | None) -> None:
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


def shorten_private_attributes(tree: ast.Module) -> None:
    """Only in classes without a base, so that a subclass's names cannot meet its parent's."""
    everywhere = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    for cls in tree.body:
        if not isinstance(cls, ast.ClassDef) or cls.bases:
            continue
        uses = [node for node in ast.walk(cls) if isinstance(node, ast.Attribute)]
        kept = {node.attr for node in everywhere if ast.unparse(node.value) != "self"}
        kept |= {node.name for node in cls.body if isinstance(node, ast.FunctionDef)}
        kept |= {node.id for node in ast.walk(cls) if isinstance(node, ast.Name)}
        own = [n.attr for n in uses if isinstance(n.ctx, ast.Store) and n.attr.startswith("_")]
        short = _shorten((name for name in own if name not in kept), {n.attr for n in uses}, "_")
        for use in uses:
            use.attr = short.get(use.attr, use.attr)
