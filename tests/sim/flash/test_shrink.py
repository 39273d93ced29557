import ast

import pytest

from sim.flash.constants import find_constants, inline_constants
from sim.flash.payload import FORMAT_MODULES, module_name, shrunk, sources
from sim.flash.shrink import shrink, trimmed, written

AWKWARD = '''"""Notes é."""
from __future__ import annotations
_STEP = 2  # inlined
a = 10
def shadowing(values: list[int], *, scale: int = _STEP) -> int:
    """Its comprehension's variable is also a global."""
    total: int = sum([a for a in values]) + a
    def inner(total): return total * scale
    for item in values:
        if item > 5: continue
        elif item < 0:
            "only a string"
        else:
            if item: total += 1; total += (
                1)
    else: total = -_STEP ** 2 + total
    try: 1 // 0
    except ZeroDivisionError as error: total += len(error.args)
    finally:
        total += len("""x
  # y""")
    return inner(total)
class Base:
    def __init__(self): self._count, self._shared = 1, 2
    @property
    def count(self): return self._count
class Child(Base):
    def __init__(self): super().__init__(); self._other = 5
result = shadowing([1, -1, 9], scale=3), Child().count, Child()._shared
'''


def statement_lines(source):
    wanted = (ast.FunctionDef, ast.ClassDef, ast.Return, ast.Raise, ast.AugAssign, ast.For)
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = []
    nodes = ast.walk(tree)
    return sorted((node.lineno, type(node).__name__) for node in nodes if isinstance(node, wanted))


def result_of(source):
    names = {}
    exec(source, names)
    return names["result"]


def test_awkward_code_keeps_its_meaning_names_and_lines():
    short = shrink(AWKWARD)
    assert result_of(short) == result_of(AWKWARD)
    assert statement_lines(short) == statement_lines(AWKWARD)
    assert not any(word in short for word in ("Notes", "_STEP", "__future__", "int"))
    assert all(word in short for word in ("shadowing", "values", "_other"))


def test_what_is_only_for_type_checkers_goes():
    source = """
TYPE_CHECKING = False
if TYPE_CHECKING:
    import typing
if TYPE_CHECKING:
    Base = typing.Protocol
else:
    Base = object
class Game(Base):
    size: int
    if TYPE_CHECKING:
        def play(self): ...
result = hasattr(Game, "play"), TYPE_CHECKING"""
    short = shrink(source)
    assert result_of(short) == (False, False)
    assert not any(word in short for word in ("TYPE_CHECKING", "typing", "size", "def"))


def test_own_constants_are_inlined_and_only_private_ones_lose_their_definition():
    source = "WIDE = 10\n_BITS: int = WIDE - 7\n_MASK = (1 << _BITS) - 1\nf(WIDE, _MASK)"
    assert shrink(source) == "WIDE = 10\n\n\nf(10, 7)"


@pytest.mark.parametrize(
    "source",
    [
        "_LOW = -2\nresult = _LOW ** 2",
        "_ON = True\nresult = str(_ON)",
        "_N = 1\n_N += 1\nresult = _N",
        "_N = 1\ndef f():\n global _N\n _N = 2\nf()\nresult = _N",
        "N = 1\ndef f(N): return N\nresult = f(2)",
        "N = 1\nclass C:\n N = 2\n M = N\nresult = C.M, C.N, N",
        "_N = 1\nresult = [_N for _N in (2, 3)]",
        "SEEK_END = 9\nfrom os import SEEK_END\nresult = SEEK_END",
    ],
)
def test_inlining_keeps_the_meaning(source):
    assert result_of(shrink(source)) == result_of(source)


def test_a_number_that_a_board_must_allocate_is_made_only_once():
    assert shrink("_BIG = 1 << 30\nf(_BIG)") == "_BIG = 1 << 30\nf(_BIG)"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from core.keys import A, name\nname(A)", "from core.keys import name\nname(4)"),
        ("from core.keys import A as FIRE\nf(FIRE)", "\nf(4)"),
        ("from core import keys, rng\nf(keys.A)", "from core import rng\nf(4)"),
        ("from core import keys\nkeys.name(keys.A)", "from core import keys\nkeys.name(4)"),
        ("def f():\n from core.keys import A\n return A", "def f():\n\n return 4"),
        ("from core.keys import A as A", None),
        ("from core import keys\ndef f(keys):\n return keys.A", None),
        ("from ui.kit import colors\nf(colors.A)", None),
    ],
)
def test_only_the_named_modules_are_inlined_into_others(source, expected):
    tree = trimmed(source)
    inline_constants(tree, {"core.keys": {"A": 4}})
    assert written(tree, source) == (expected or source)


CODE = {name: path.read_text("utf-8") for name, path in sources().items() if name.endswith(".py")}


def test_every_shipped_statement_stays_on_its_line():
    for name, source in CODE.items():
        assert statement_lines(shrunk(name)) == statement_lines(source), name


def test_every_format_module_exists_and_has_constants():
    modules = {module_name(name): source for name, source in CODE.items()}
    lacking = [m for m in FORMAT_MODULES if not find_constants(ast.parse(modules.get(m, "")))]
    assert lacking == []


def top_level_names(source):
    names = set()
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.ImportFrom):
            names |= {alias.asname or alias.name for alias in node.names}
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            targets = (n for n in ast.walk(node) if isinstance(n, ast.Name))
            names |= {n.id for n in targets if isinstance(n.ctx, ast.Store)}
    return names


def names_taken(source):
    """Each as `module.name`, whether by an import or by a dot after an imported module."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom))
    paths = [(a.asname or a.name, f"{n.module}.{a.name}") for n in imports for a in n.names]
    dotted = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.value, ast.Name))
    spelled = dict(paths)
    return {path for _, path in paths} | {f"{spelled.get(n.value.id)}.{n.attr}" for n in dotted}


def test_any_repository_file_finds_all_that_it_needs_in_the_shrunk_modules():
    dropped = {
        f"{module_name(name)}.{lost}"
        for name, source in CODE.items()
        for lost in top_level_names(source) - top_level_names(shrunk(name))
    }
    assert dropped
    needs = {name: names_taken(source) & dropped for name, source in CODE.items()}
    assert {name: lost for name, lost in needs.items() if lost} == {}
