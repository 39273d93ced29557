"""Shortens the names that only our own code uses.

A board keeps each different name in its heap, at about 16 bytes. Past 620 names it also needs 4 KB
in one piece. So arguments, a bundle's globals and attributes that only `self` reaches borrow names
that the firmware has already, and use them again in the next function, bundle or class. The others
keep theirs, and so does whatever a string may ask for.
"""

import ast
import builtins
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, count

Family = Callable[[ast.ClassDef], list[ast.ClassDef]]  # its ancestors from the eldest, and itself

_FREE_ARGUMENTS = "isalpha isdigit islower isspace isupper lstrip rstrip rfind rindex rsplit"
# A player's subclass is unlikely to use one of these, so they serve for attributes too.
_FREE_ODD_NAMES = """
    modf fmod fabs asin acos atan rssi usys frexp ldexp atan2 isinf isnan smbus utime ipoll ioctl
    tm_sec tm_min tm_mon ph_key uuid16 tm_hour tm_mday tm_wday tm_yday tm_year uuid128 tm_isdst
    isfinite copysign cur_task factor_1 factor_2 rs485_dir dest_clip0 dest_clip1
"""
_FREE_NAMES = """
    startswith endswith
    splitlines partition rpartition popitem setdefault fromkeys to_bytes from_bytes fromhex
    issubset issuperset isdisjoint difference intersection symmetric_difference discard
    difference_update intersection_update symmetric_difference_update readinto readline readlines
"""
READ_BY_THE_DESKTOP = {
    *("is_unsaved", "job", "playback", "selected", "takes_pause", "task", "teach"),
    *("box", "columns", "desk", "go", "in_tray", "is_drawn", "is_rigid", "page", "place", "rows"),
    *("select", "size", "slot", "spot", "spots", "step", "value_text", "x", "y"),
}


def _spare(free: str, taken: Collection[str]) -> Iterator[str]:
    names = chain(free.split(), (f"_{number}" for number in count()))
    return (name for name in names if name not in taken)


def global_name(taken: Collection[str]) -> str:
    return next(_spare(_FREE_ODD_NAMES + _FREE_NAMES, taken))


def _nodes(trees: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (node for tree in trees for node in ast.walk(tree))


def asked_by_strings(trees: Iterable[ast.Module]) -> set[str]:
    """Every word of every string: any might go to `getattr`."""
    texts = (node.value for node in _nodes(trees) if isinstance(node, ast.Constant))
    return {word for text in texts if isinstance(text, str) for word in re.findall(r"\w+", text)}


def keywords(trees: Iterable[ast.Module]) -> set[str]:
    return {node.arg for node in _nodes(trees) if isinstance(node, ast.keyword) and node.arg}


def shorten_arguments(tree: ast.Module, kept: Collection[str]) -> None:
    """`kept` holds the module's globals too, which may share a name with a lambda's argument."""
    kept = {*kept, *dir(builtins), "self"}
    bodies = [tree.body, *(node.body for node in tree.body if isinstance(node, ast.ClassDef))]
    for function in (node for node in chain(*bodies) if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        inner = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.alias)}
        spare = chain(_FREE_ARGUMENTS.split(), (f"arg{number}" for number in count()))
        short: dict[str, str] = defaultdict(spare.__next__)
        for node in nodes:
            if isinstance(node, ast.arg) and node.arg not in kept and node.arg not in inner:
                node.arg = short[node.arg]
        for node in nodes:
            if isinstance(node, ast.Name):
                node.id = short.get(node.id, node.id)


def _places(tree: ast.Module) -> Iterator[tuple[ast.AST, str]]:
    """Each node that holds a name, and the field that holds it."""
    fields = {ast.Name: "id", ast.Attribute: "attr", ast.FunctionDef: "name", ast.alias: "name"}
    return ((node, fields[type(node)]) for node in ast.walk(tree) if type(node) in fields)


def shared_names(trees: Iterable[ast.Module]) -> set[str]:
    """All but those that start with an underscore and stand in one module alone."""
    uses = Counter(name for tree in trees for name in {getattr(*at) for at in _places(tree)})
    return {name for name, modules in uses.items() if modules > 1 or name[0] != "_"}


def shorten_globals(tree: ast.Module, kept: Collection[str]) -> None:
    """Its functions and tables, unless a `global` statement names them."""
    nodes = _nodes(node for node in tree.body if isinstance(node, ast.Assign))
    names = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    names += [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
    kept = {*kept, *(n for at in ast.walk(tree) if isinstance(at, ast.Global) for n in at.names)}
    private = dict.fromkeys(name for name in names if name not in kept)
    places = [at for at in _places(tree) if not isinstance(at[0], ast.Attribute)]
    spare = _spare(_FREE_ODD_NAMES + _FREE_NAMES, {getattr(*at) for at in places})
    short = dict(zip(private, spare, strict=False))
    for node, field in places:
        if (name := getattr(node, field)) in short:
            setattr(node, field, short[name])


def _is_own_attribute(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def _members(owner: ast.ClassDef) -> Iterator[tuple[ast.AST, str]]:
    """Each node that names an attribute of the class, and its field that holds the name."""
    for statement in owner.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement, "name"
        elif isinstance(statement, ast.Assign):
            names = (node for node in _nodes(statement.targets) if isinstance(node, ast.Name))
            yield from ((node, "id") for node in names)
    yield from ((node, "attr") for node in ast.walk(owner) if _is_own_attribute(node))


def reached_from_outside(trees: Iterable[ast.Module]) -> set[str]:
    """Attributes that something reads or sets other than through `self`."""
    found = (node for node in _nodes(trees) if not _is_own_attribute(node))
    return {node.attr for node in found if isinstance(node, ast.Attribute)}


def attributes(owner: ast.ClassDef) -> list[str]:
    names = (getattr(node, field) for node, field in _members(owner))
    return [name for name in names if not name.startswith("__")]


def shorten_attributes(classes: list[ast.ClassDef], family: Family, kept: Collection[str]) -> None:
    """A class goes on from its parent, so that both mean the same by a name that they share."""
    names = {owner: [n for n in attributes(owner) if n not in kept] for owner in classes}
    for owner in classes:
        order = dict.fromkeys(name for elder in family(owner) for name in names[elder])
        short = dict(zip(order, _spare(_FREE_ODD_NAMES, kept), strict=False))
        for node, field in list(_members(owner)):
            if (name := getattr(node, field)) in short:
                setattr(node, field, short[name])
