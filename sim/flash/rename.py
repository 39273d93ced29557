"""Gives names a few short spellings, used over and over.

A board keeps every distinct name for good, and searches them all for each word that it compiles.
A name gets the same new spelling everywhere, and two names share one only if no module, function
or object can hold both.
"""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from string import ascii_lowercase, ascii_uppercase, digits

from .kept_names import kept_names
from .scopes import functions, global_names, lineages, respell, spellings, variables, walk

# Capitals first: the board's search among the keywords gives up on them soonest.
_SHORT = (
    *ascii_uppercase,
    *ascii_lowercase,
    *map("".join, product(ascii_uppercase, digits + ascii_lowercase)),
)


def _free(taken: set[str]) -> Iterator[str]:
    return (name for name in _SHORT if name not in taken)


def _local_names(
    function: ast.FunctionDef, fixed: set[str], keywords: set[str] | None
) -> list[str]:
    nodes = variables(function)
    if any(isinstance(node, ast.ClassDef) for node in nodes):
        return []  # its variables would be attributes too
    kept = fixed | set(spellings(node for node in nodes if isinstance(node, ast.alias)))
    parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
    kept |= {name for name in parameters if keywords is None or name in keywords}
    bound = (node for node in nodes if not isinstance(getattr(node, "ctx", None), ast.Load))
    return [name for name in dict.fromkeys(spellings(bound)) if name not in kept]


def shorten_locals(tree: ast.Module, keywords: set[str] | None) -> None:
    """Parameters are renamed too, unless `keywords` is None: others may call them by name."""
    _set_locals_apart(tree, keywords)
    _name_locals(tree)


def _set_locals_apart(tree: ast.Module, keywords: set[str] | None) -> None:
    """Numbers them for now, so that no other renaming takes them for their namesakes."""
    fixed = global_names(tree) | set(dir(builtins))  # an inner scope may bind one, an outer read it
    for function in functions(tree):
        names = _local_names(function, fixed, keywords)
        respell(variables(function), {name: str(number) for number, name in enumerate(names)})


def _name_locals(tree: ast.Module) -> None:
    for function in functions(tree):
        nodes = variables(function)
        names = set(spellings(nodes))
        numbers = sorted(filter(str.isdigit, names), key=int)
        respell(nodes, dict(zip(numbers, _free(names), strict=False)))


def _all_variables(tree: ast.Module) -> set[str]:
    inner = (node for function in functions(tree) for node in variables(function))
    return global_names(tree) | set(spellings(inner))


def shorten_names(modules: dict[str, ast.Module], outsiders: list[ast.Module]) -> None:
    """`modules` are ours, by their dotted names. What the `outsiders` need of them stays."""
    trees = list(modules.values())
    classes = lineages(trees)
    kept = kept_names(modules, classes, outsiders)
    nodes = (node for tree in trees + outsiders for node in walk(tree))
    keywords = set(spellings(node for node in nodes if isinstance(node, ast.keyword)))
    for tree in trees:
        _set_locals_apart(tree, keywords)
    taken_beside = defaultdict(
        list
    )  # by name: the spellings given so far in each of its namespaces
    for namespace in (*map(_all_variables, trees), *(cls.members for cls in classes)):
        taken: set[str] = set()
        for name in namespace:
            taken_beside[name].append(taken)
    uses = Counter(name for tree in trees for name in spellings(walk(tree)))
    unkept = list(_free(kept))
    short = {}
    for name, _ in uses.most_common():
        if name.isidentifier() and name not in kept:
            taken = set().union(*taken_beside[name])
            short[name] = next(spelling for spelling in unkept if spelling not in taken)
            for taken in taken_beside[name]:
                taken.add(short[name])
    for tree in trees:
        respell(walk(tree), short)
        _name_locals(tree)
