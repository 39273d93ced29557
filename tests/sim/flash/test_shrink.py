import ast
import re
import struct

import pytest

from sim.bench.busy_game import SEED, busy_game
from sim.bench.tours import TOUR
from sim.board.importer import BoardImporter
from sim.flash.archives import LOADER
from sim.flash.payload import build_payload, sources
from sim.flash.shrink import shrink_together
from tests.console import state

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
    nodes = ast.walk(ast.parse(source))
    return sorted((node.lineno, type(node).__name__) for node in nodes if isinstance(node, wanted))


def test_awkward_code_keeps_its_meaning_and_lines():
    shrunk = shrink_together({"ui.awkward": AWKWARD}, ["awkward.result"])["ui.awkward"]
    before, after = {}, {}
    exec(AWKWARD, before)
    exec(shrunk, after)
    assert after["result"] == before["result"]
    assert statement_lines(shrunk) == statement_lines(AWKWARD)
    assert not any(word in shrunk for word in ("Notes", "_STEP", "values", "_other", "int"))


def test_constants_are_inlined_across_modules():
    user = "from ui import colors\nfrom ui.colors import RED, mix\nmix(RED, colors.RED, other.RED)"
    shrunk = shrink_together({"ui.colors": "RED = 5", "user": user}, ["colors.mix"])
    assert shrunk["user"] == "\nfrom ui.colors import mix\nmix(5,5,other.RED)"


def test_a_module_of_which_only_constants_are_used_is_not_imported():
    user = "from ui import colors, other, sounds\nprint(colors.RED, sounds.LOW, sounds.play)"
    modules = {"ui.colors": "RED = 5", "ui.sounds": "LOW = 1", "ui.other": "", "user": user}
    assert shrink_together(modules)["user"].startswith("from ui import other,sounds\n")


# Each leaves 7 in `result`, unless two of its names are wrongly given one spelling.
TRAPS = {
    "a base's attribute and a subclass's": """
from ui.base import Base
class Child(Base):
    def grow(self): self.second = 6; return self.first + self.second
result = Child().grow()""",
    "a base under another name": """
from ui.base import Base as Parent
class Child(Parent):
    def grow(self): self.second = self.third = 6; return self.first + self.second
result = Child().grow()""",
    "two bases that meet only in a subclass": """
from ui.base import Base
class Mixin:
    def grow(self): self.second = self.third = 6
class Child(Base, Mixin): pass
child = Child(); child.grow(); result = child.first + child.second""",
    "an attribute set from outside": """
from ui.base import Base
class Other:
    second = 0
base = Base(); base.second = 6; result = base.first + base.second""",
    "a method lent to a stranger": """
from ui.base import Base
class Other:
    def grow(self): self.second = self.third = 6
base = Base(); Other.grow(base); result = base.first + base.second""",
    "a self that is no instance": """
from ui.base import Base
class Other:
    def grow(self, other): self = other; self.second = self.third = 6
base = Base(); Other().grow(base); result = base.first + base.second""",
    "names in strings": """
class Other:
    second, third = 6, 1
result = sum(getattr(Other, name) for name in "second third".split())""",
    "a short name that is asked for": """
from ui.base import Base
result = 7 + any(hasattr(Base(), name) for name in "A B C D".split())""",
    "a method that built-in types have too": """
class Other:
    def index(self, item): return 6
result = Other().index(9) + [8, 9].index(9)""",
    "a function that a firmware module has too": """
import struct
def calcsize(): return 5
result = calcsize() + struct.calcsize("h")""",
    "a method and a global in one class body": """
amount = 7
class Other:
    def first(self): pass
    def second(self, size=amount): return size
result = Other().second()""",
    "a parameter named as its property": """
class Other:
    @property
    def size(self): return self.kept
    @size.setter
    def size(self, size): self.kept = size
    def grow(self): self.size = 7; return self.size
result = Other().grow()""",
    "global, nonlocal, keyword and exception": """
def first(*, size):
    global late
    late = count = size
    def second():
        nonlocal count
        count += 1
    try: second(); raise ValueError(count)
    except ValueError as error: return error.args[0]
result = first(size=3) + late""",
    "an import inside a function": """
def first(size):
    from ui.base import make
    return make().first + size
result = first(6)""",
    "spaces in strings": """
result = len("a , ' b"[:5] + f"{'c' } " if 1 else b' ')""",
}
BASE = """
class Base:
    def __init__(self): self.one, self.two, self.four = 1, 2, 4
    @property
    def first(self): return self.four - self.two - self.one
def make(): return Base()"""


@pytest.mark.parametrize("trap", TRAPS)
def test_renaming_keeps_the_meaning(tmp_path, trap):
    modules = {"ui.__init__": "", "ui.base": BASE, "ui.trap": TRAPS[trap]}
    (tmp_path / "ui").mkdir()
    for module, source in shrink_together(modules, ["trap.result"]).items():
        (tmp_path / (module.replace(".", "/") + ".py")).write_text(source)
    assert BoardImporter(tmp_path, {"struct": struct}).load("ui.trap").result == 7


def test_unrelated_classes_share_their_short_names():
    source = "".join(f"class C{n}:\n def f{n}(self): self.v{n} = 1\n" for n in range(100))
    shrunk = shrink_together({"ui.many": source})["ui.many"]
    assert len(set(re.findall(r"(?:def |\.)(\w+)", shrunk))) == 2


def test_every_shipped_statement_stays_on_its_line():
    payload = build_payload()
    for name, path in sources().items():
        if name.endswith(".py") and name != LOADER:
            assert statement_lines(payload[name]) == statement_lines(path.read_bytes()), name


def test_a_library_keeps_its_licence_and_its_names():
    label = build_payload()["lib/adafruit_display_text/label.py"].decode()
    assert "# SPDX-License-Identifier: MIT" in label
    assert "def _update_text(self,new_text):" in label


def test_the_flashed_drive_looks_and_plays_like_the_source(boot, flashed):
    source, drive = boot(seed=SEED), boot(seed=SEED, drive=flashed)
    tour = TOUR.replace("wait 400", "wait 1")  # no demo: its seed is always fresh
    for script in (*tour.split(","), "tap A, wait 14, tap A, wait 60", busy_game(30)[0]):
        assert source.play(script).pixels == drive.play(script).pixels
    assert state(source.game) == state(drive.game)
