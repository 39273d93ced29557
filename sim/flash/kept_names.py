"""The names that must keep their spelling, because something that is not renamed relies on it."""

import array
import ast
import builtins
import collections
import io
import re
import types
from collections.abc import Iterable, Iterator

from .scopes import Lineage, global_names, own_attributes, spellings, walk

_BUILT_IN_TYPES = (
    *(int, float, str, bytes, bytearray, memoryview, tuple, list, dict, set, range, slice),
    *(type, property, OSError, StopIteration, types.GeneratorType),
    *(array.array, collections.deque, io.TextIOWrapper, io.BufferedRandom),
)


def _relied_on_by(outsider: ast.Module) -> Iterator[str]:
    """All but its variables."""
    nodes = walk(outsider)
    yield from spellings(node for node in nodes if not isinstance(node, ast.Name | ast.arg))
    for node in walk(outsider):
        match node:
            case ast.ClassDef():
                yield from spellings(n for statement in node.body for n in walk(statement))
            case ast.Constant(value=str(text)) if text.isidentifier():
                yield text


def _needed_by(module: str, tree: ast.Module, modules: set[str]) -> Iterator[str]:
    nodes = list(walk(tree))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    own = {attribute for cls in classes for attribute in own_attributes(cls)}
    touches_firmware = not module.startswith(("core.", "ui."))
    foreign = set()
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                yield from (part for alias in aliases for part in alias.name.split("."))
                foreign |= set(spellings(alias for alias in aliases if alias.name not in modules))
            case ast.ImportFrom(module=source, names=aliases) if source not in modules:
                yield from (alias.name for alias in aliases)
                foreign |= set(spellings(aliases))
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)):  # it may reach getattr, whole or split
                yield from re.findall(r"\w+", text)
            case ast.keyword(arg=str(name)) | ast.ClassDef(name=name):
                yield name
            case ast.Attribute(value=owner, attr=name) if node not in own:
                is_set = not isinstance(node.ctx, ast.Load)  # on an object of who knows what class
                if is_set or touches_firmware or getattr(owner, "id", None) in foreign:
                    yield name


def kept_names(
    trees: dict[str, ast.Module], lineages: list[Lineage], outsiders: Iterable[ast.Module]
) -> set[str]:
    """`trees` are our modules, by their dotted names; `outsiders` use them or are used by them."""
    nodes = [node for tree in trees.values() for node in walk(tree)]
    ours = set().union(*map(global_names, trees.values()), *(cls.members for cls in lineages))
    kept = set(spellings(node for node in nodes if isinstance(node, ast.Attribute))) - ours
    bound = (node for node in nodes if not isinstance(getattr(node, "ctx", None), ast.Load))
    kept |= set(spellings(nodes)) - set(spellings(bound))  # a builtin of boards alone
    kept |= {name for name in spellings(nodes) if name.startswith("__")}
    kept |= {name for owner in (builtins, *_BUILT_IN_TYPES) for name in dir(owner)}
    modules = {module.removesuffix(".__init__") for module in trees}
    for module, tree in trees.items():
        kept.update(module.split("."), _needed_by(module, tree, modules))
    for outsider in outsiders:
        kept.update(_relied_on_by(outsider))
    for lineage in lineages:
        if not lineage.is_closed:
            kept |= lineage.members
    return kept
