"""Who imports whom. Imports inside functions, and those for type checkers alone, count too."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from sim import ROOT

PROGRAMS = [f"ui.{path.parent.name}" for path in ROOT.glob("lib/ui/*/main.py")]


def _imported(source, package, known):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{module}.{alias.name}" if f"{module}.{alias.name}" in known else module
        elif isinstance(node, ast.Constant) and node.value in known and "." in node.value:
            yield node.value  # one that is loaded by its name


def import_graph(files):
    """What each module imports, from their sources by their paths."""
    paths = {p.removesuffix(".py").removesuffix("/__init__").replace("/", "."): p for p in files}
    return {
        name: set(_imported(files[path], path.rpartition("/")[0].replace("/", "."), paths)) - {name}
        for name, path in paths.items()
    }


def circle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


@pytest.fixture(scope="module")
def graph():
    paths = [path for top in ("core", "hal", "lib", "sim") for path in (ROOT / top).rglob("*.py")]
    return import_graph(
        {p.relative_to(ROOT).as_posix().removeprefix("lib/"): p.read_text("utf-8") for p in paths}
    )


def importers(graph, package):
    return {
        name
        for name, imported in graph.items()
        if any(f"{other}.".startswith(f"{package}.") for other in imported)
    }


def test_there_is_no_circle(graph):
    assert {"core.rng", "hal.ticket", "ui.kit.app", "sim.cli"} <= set(graph)
    assert circle(graph) == []


@pytest.mark.parametrize(
    "way_back",
    [
        "import top.a",
        "from top import a",
        "from top.a import thing",
        "from . import a",
        "from .a import thing",
        "if TYPE_CHECKING:\n    from top.a import Thing",
        "def later():\n    from top.a import thing",
        "load_module('top.a')",
    ],
)
def test_that_check_can_fail(way_back):
    files = {"top/__init__.py": "", "top/a.py": "from .b import x", "top/b.py": "import top.c"}
    assert circle(import_graph(files | {"top/c.py": "from . import VERSION"})) == []
    assert set(circle(import_graph(files | {"top/c.py": way_back}))) == {"top.a", "top.b", "top.c"}


@pytest.mark.parametrize("program", PROGRAMS)
def test_on_the_board_only_a_program_itself_imports_its_modules(graph, program):
    """Neither another program nor the kit does."""
    users = {name for name in importers(graph, program) if not name.startswith("sim.")}
    assert {name.rpartition(".")[0] for name in users} == {program}


def test_those_are_the_programs_that_code_py_runs():
    named = {
        f"ui.{node.value}"
        for node in ast.walk(ast.parse((ROOT / "code.py").read_text("utf-8")))
        if isinstance(node, ast.Constant)
    }
    assert len(PROGRAMS) > 1 and set(PROGRAMS) <= named


def test_the_board_never_imports_the_simulator(graph):
    assert {name.partition(".")[0] for name in importers(graph, "sim")} == {"sim"}
