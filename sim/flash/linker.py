"""Joins the modules of each bundle into one.

A module costs a board about 400 bytes and, for the collection that follows its import, 8 ms. Here
they share one namespace, every whole-number constant is inlined, and private names are shortened.
Each module keeps its lines, shifted by those before it.
"""

import ast
import builtins
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from . import names as short
from .bundles import STABLE_MODULES, find_bundles, loaded_by_name
from .constants import drop_constants, find_constants, inline_constants
from .shrink import trimmed, written

Symbol = tuple[str, str]  # the module that defines it, and its name there; "" for a module itself
_SHORT_NUMBERS = 124
_SCOPES = (
    ast.FunctionDef,
    ast.Lambda,
    ast.ClassDef,
    ast.ListComp,
    ast.SetComp,
    ast.DictComp,
    ast.GeneratorExp,
)


class Linked(NamedTuple):
    bundles: dict[str, str]  # each one's source, by its module's name
    starts: list[tuple[str, int, str]]  # a bundle, the lines before a module in it, and that module


def _in_scope(scope: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, _SCOPES):
            yield from _in_scope(child)


def _bound_in(scope: ast.AST) -> set[str]:
    names = set()
    for node in _in_scope(scope):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                names.add(name)
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.ExceptHandler(name=str(name))
            ):
                names.add(name)
            case ast.alias():
                names.add(node.asname or node.name)
    return names


def _symbols(name: str, trees: Mapping[str, ast.Module]) -> dict[str, Symbol]:
    """What each global name of that module stands for."""
    symbols = {bound: (name, bound) for bound in _bound_in(trees[name])}
    for node in trees[name].body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                module = getattr(node, "module", None)
                whole = f"{module}.{alias.name}" if module else alias.name
                is_module = not module or whole in trees
                symbols[alias.asname or alias.name] = (
                    (whole, "") if is_module else (str(module), alias.name)
                )
    return symbols


def _drop_class_names(owner: ast.ClassDef) -> None:
    """The compiler stores two names in each class, which nothing reads. This needs a free line."""
    [statement] = ast.parse("del __module__, __qualname__").body
    statement.lineno = owner.lineno + 1
    first = owner.body[0] if owner.body else statement
    if (
        min(node.lineno for node in (first, *getattr(first, "decorator_list", ())))
        > statement.lineno
    ):
        owner.body.insert(0, statement)


class _Rewrite(ast.NodeTransformer):
    """One module, in the names of its bundle. `needs` gathers what it takes from other bundles."""

    def __init__(self, linker: "_Linker", module: str, path: str) -> None:
        self._linker, self._module, self._path = linker, module, path
        self._symbols = linker.symbols[module]
        self._scopes: list[tuple[ast.AST, set[str]]] = []
        self.needs: dict[Symbol, None] = {}

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, _SCOPES):
            return super().generic_visit(node)
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not self._scopes:
            node.name = self._spelling(self._symbols[node.name])
        self._scopes.append((node, _bound_in(node)))
        super().generic_visit(node)
        self._scopes.pop()
        if isinstance(node, ast.ClassDef):
            _drop_class_names(node)
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == "__file__":
            return ast.Constant(self._path)
        if node.id in self._symbols and not self._is_local(node.id):
            return ast.Name(self._spelling(self._symbols[node.id]), node.ctx)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and not self._is_local(node.value.id):
            module, name = self._symbols.get(node.value.id, ("", ""))
            if not name and module in self._linker.symbols:
                return ast.Name(self._spelling((module, node.attr)), node.ctx)
        return self.generic_visit(node)

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST | list[ast.stmt] | None:
        if not self._scopes:
            return None  # `needs` takes their place
        module = getattr(node, "module", "")
        if module.partition(".")[0] not in ("core", "hal", "ui"):
            return node
        return [
            ast.copy_location(
                self._linker.importing((module, alias.name), alias.asname or alias.name), node
            )
            for alias in node.names
        ]

    visit_ImportFrom = visit_Import

    def _is_local(self, name: str) -> bool:
        """A class's own names do not reach into its functions."""
        innermost = self._scopes[-1][0] if self._scopes else None
        return any(
            name in bound and (scope is innermost or not isinstance(scope, ast.ClassDef))
            for scope, bound in self._scopes
        )

    def _spelling(self, symbol: Symbol) -> str:
        symbol = self._linker.origin(symbol)
        spelling = self._linker.spelling(self._module, symbol)
        if self._is_local(spelling):
            raise NameError(f"{self._path}: a local name hides {'.'.join(symbol)}; rename one")
        self.needs[symbol] = None
        return spelling


class _Linker:
    """The globals of the `named` modules, classes and the `words` keep their names."""

    def __init__(
        self,
        trees: dict[str, ast.Module],
        bundles: dict[str, list[str]],
        named: set[str],
        words: set[str],
    ) -> None:
        self.symbols = {name: _symbols(name, trees) for name in trees}
        self.classes = {
            (name, node.name): node
            for name, tree in trees.items()
            for node in tree.body
            if isinstance(node, ast.ClassDef)
        }
        self._named, self._words = named, words
        self.home = {name: root for root, members in bundles.items() for name in members}
        self._spellings: dict[str, dict[Symbol, str]] = {root: {} for root in bundles}
        # Those that are asked for by name come first, so that they keep theirs.
        for name in sorted(
            trees, key=lambda name: (name not in bundles, name not in STABLE_MODULES)
        ):
            for symbol in sorted(self.symbols[name].values()):
                if symbol[0] == name:
                    self.spelling(name, symbol)

    def origin(self, symbol: Symbol) -> Symbol:
        """Where it is defined, if that module only imports it."""
        module, name = symbol
        if module not in self.symbols:
            return symbol
        if name not in self.symbols[module]:
            raise NameError(
                f"{module} is used as a whole, or has no '{name}'; import names from it"
            )
        defined = self.symbols[module][name]
        return symbol if defined == symbol else self.origin(defined)

    def spelling(self, module: str, symbol: Symbol) -> str:
        """In that module's bundle. Of two with one name, the later gets an underscore."""
        spellings = self._spellings[self.home[module]]
        if symbol not in spellings:
            name = symbol[1] or symbol[0]
            if not self._keeps_its_name(symbol):
                name = short.global_name(spellings.values())
            while name in spellings.values():
                name += "_"
            spellings[symbol] = name
        return spellings[symbol]

    def _keeps_its_name(self, symbol: Symbol) -> bool:
        module, name = symbol
        is_offered = module in self._named and not name.startswith("_")
        is_firmware = module not in self.symbols
        return is_firmware or is_offered or symbol in self.classes or name in self._words

    def family(self, owner: ast.ClassDef) -> list[ast.ClassDef]:
        """Its ancestors from the eldest, and itself."""
        [module] = [module for (module, _), node in self.classes.items() if node is owner]
        if len(owner.bases) > 1:
            raise NameError(f"{module}: {owner.name} has two parents, which cannot be linked")
        symbol = self.symbols[module].get(ast.unparse(owner.bases[0])) if owner.bases else None
        parent = symbol and self.classes.get(self.origin(symbol))
        return [*(self.family(parent) if parent else ()), owner]

    def importing(self, symbol: Symbol, alias: str) -> ast.stmt:
        module, name = symbol = self.origin(symbol)
        if not name:
            return ast.Import([ast.alias(module, alias if alias != module else None)])
        if module in self.home:
            module, name = self.home[module], self.spelling(module, symbol)
        return ast.ImportFrom(module, [ast.alias(name, alias if alias != name else None)], 0)


def _commonest_first(source: str, global_names: set[str]) -> str:
    """A statement that does nothing, but mentions the names that the source uses most.

    The compiler numbers names as it meets them, and only the first 128 take a single byte.
    """
    uses: Counter[str] = Counter()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) | ast.arg(arg=name):
                uses[name] += 1
            case ast.Name(id=name) if name in global_names or hasattr(builtins, name):
                uses[name] += 1
    if len(uses) < _SHORT_NUMBERS:
        return ""
    return "__name__ or " + ".".join(name for name, _ in uses.most_common(_SHORT_NUMBERS))


def _shorten(trees: dict[str, ast.Module], linker: _Linker, words: set[str]) -> None:
    keywords = short.keywords(trees.values())
    for name, tree in trees.items():
        if name not in STABLE_MODULES:
            short.shorten_arguments(tree, keywords | linker.symbols[name].keys())
    offered = (owner for (module, _), owner in linker.classes.items() if module[:3] != "ui.")
    # A player's game or a library may use these, and a saved game may hold them.
    public = {name for owner in offered for name in short.attributes(owner) if name[0] != "_"}
    kept = words | public | short.READ_BY_THE_DESKTOP
    kept |= short.reached_from_outside(trees.values())
    short.shorten_attributes(list(linker.classes.values()), linker.family, kept)


def shorten_private(trees: dict[str, ast.Module]) -> None:
    """For modules that stay apart: only names that no other module uses, so any can be replaced."""
    words = short.asked_by_strings(trees.values())
    linker = _Linker(trees, {name: [name] for name in trees}, set(trees), words)
    kept = words | short.shared_names(trees.values()) | short.reached_from_outside(trees.values())
    short.shorten_attributes(list(linker.classes.values()), linker.family, kept)
    for tree in trees.values():
        short.shorten_globals(tree, kept)


def link(sources: Mapping[str, tuple[str, str]], catalogue: str, start_files: str) -> Linked:
    """From each module's path and source, by its name, and the texts that ask for some by name."""
    trees = {name: trimmed(source) for name, (_, source) in sources.items()}
    while any(constants := {name: find_constants(tree) for name, tree in trees.items()}.values()):
        offered = dict(zip(trees, constants, strict=True))
        for name, tree in trees.items():
            inline_constants(tree, offered)
            drop_constants(tree, offered[name])
    trees["core.buttons"] = trimmed(sources["core.buttons"][1])  # a player's game may import them
    named = loaded_by_name(trees, catalogue)
    bundles = find_bundles(trees, named)
    words = short.asked_by_strings(trees.values()) | set(re.findall(r"\w+", start_files))
    linker = _Linker(trees, bundles, named, words)
    _shorten(trees, linker, words)
    linked = Linked({}, [])
    for root, members in bundles.items():
        lines: list[str] = []
        needs: dict[Symbol, None] = {}
        for name in members:
            path, source = sources[name]
            rewrite = _Rewrite(linker, name, path)
            tree = rewrite.visit(trees[name])
            needs |= rewrite.needs
            linked.starts.append((root, len(lines), name))
            lines += written(tree, source).split("\n")
        imports = [
            ast.unparse(linker.importing(symbol, linker.spelling(root, symbol)))
            for symbol in needs
            if linker.home.get(symbol[0]) != root
        ]
        if aliases := [name for name in members if name in named and name != root]:
            imports.append("import sys")
            imports += [f"sys.modules[{name!r}] = sys.modules[__name__]" for name in aliases]
        imports.append(
            _commonest_first("\n".join(lines), {linker.spelling(root, s) for s in needs})
        )
        lines[0] = "; ".join(
            filter(None, [imports.pop(), *imports, lines[0]])
        )  # where a docstring stood
        if any(lines):
            linked.bundles[root] = "\n".join(lines)
    return linked
