"""Decides which modules are linked into one bundle. A bundle has the name of its root module."""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import cache

# Each group takes what its modules import and no earlier one has taken. What programs share comes
# first, so that none of them loads another's code. The last groups only spare a small drive the
# half kilobyte that each file costs.
_GROUPS = """
    hal.system+hal.unloading hal.handheld+hal.music
    ui.kit.app+ui.kit.menu+ui.kit.session+core.rng
    ui.kit.choice ui.kit.catalogue ui.kit.readout
    ui.kit.captions+ui.grid.shades+core.tiling.bits
    ui.kit.result+ui.kit.records core.named_shapes core.tiling.kinds+core.tiling.sums
    ui.box.job+ui.box.progress+ui.box.shelf ui.kit.cheers ui.box.tilings+ui.box.path
    ui.box.alive
    ui.grid.tray+core.tiling.puzzle ui.grid.placing+ui.grid.board_view
    ui.turns.play+ui.turns.recipes+core.table.turns
    ui.shell.main ui.kit.numbers ui.falling.flow+core.tape+core.falling.rules+ui.falling.layout
    core.tiling.hint ui.puzzle.main ui.table.main ui.paper.main
    core.falling.bot core.falling.side core.falling.versus
    core.falling.draws+core.falling.stepwise ui.kit.message+ui.kit.latin
    core.tiling.deal_holes+core.tiling.deal_dominoes+core.tiling.deal_trominoes
    core.tiling.hint_corners+core.tiling.hint_regions+core.tiling.hint_pieces
    core.shapes+core.more_sets core.paper.beam+core.paper.judge
    core.table.views+core.table.duel_board hal.stick+hal.chord
    ui.puzzle.race+ui.puzzle.crowded hal.save_recovery+hal.save_backup
"""
# What a player's own game may import (docs/own-games.md).
STABLE_MODULES = (
    "core.buttons",
    "core.falling.game",
    "core.falling.rules",
    "core.rng",
    "core.table.grid",
)
_MODULE_NAME = re.compile(r"\b(?:core|hal|ui)\.\w+\.\w+")

Trees = Mapping[str, ast.Module]


def imported_by(node: ast.ImportFrom, trees: Trees) -> Iterator[str]:
    """Those of our modules that this statement loads."""
    for alias in node.names:
        for name in (f"{node.module}.{alias.name}", str(node.module)):
            if name in trees:
                yield name
                break


def _imports(nodes: Iterator[ast.AST] | list[ast.stmt], trees: Trees) -> list[str]:
    found = (node for node in nodes if isinstance(node, ast.ImportFrom))
    return list(dict.fromkeys(name for node in found for name in imported_by(node, trees)))


def loaded_by_name(trees: Trees, catalogue: str) -> set[str]:
    """Modules that the catalogue, a string in the code or a player's game may ask for."""
    strings = [
        node.value
        for tree in trees.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    names = {name for text in (catalogue, *strings) for name in _MODULE_NAME.findall(text)}
    beginnings = tuple(name for name in names if name.endswith("_"))
    return {m for m in trees if m in names or m in STABLE_MODULES or m.startswith(beginnings)}


def find_bundles(trees: Trees, named: set[str]) -> dict[str, list[str]]:
    """Each bundle's modules, in an order in which they can run.

    Outside the closures of `_GROUPS`, a module joins the one bundle that imports it at its top.
    """
    eager = {name: _imports(tree.body, trees) for name, tree in trees.items()}
    importers: dict[str, set[str]] = {name: set() for name in trees}
    for name, tree in trees.items():
        for other in _imports(ast.walk(tree), trees):
            importers[other].add(name if other in eager[name] else "")  # or a function does

    @cache
    def closure(name: str) -> list[str]:
        return list(dict.fromkeys([*(m for other in eager[name] for m in closure(other)), name]))

    home: dict[str, str] = {}
    for group in _GROUPS.split():
        root = group.partition("+")[0]
        home |= {m: root for name in group.split("+") for m in closure(name) if m not in home}

    def home_of(name: str) -> str:
        if name not in home:
            homes = {other and home_of(other) for other in importers[name]}
            home[name] = (
                homes.pop() if len(homes) == 1 and "" not in homes and name not in named else name
            )
        return home[name]

    roots = [name for name in trees if home_of(name) == name]
    order = dict.fromkeys(member for name in trees for member in closure(name))
    return {root: [name for name in order if home[name] == root] for root in roots}
