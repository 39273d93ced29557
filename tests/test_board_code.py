"""The limits of a board, which a desktop would let pass."""

import pytest

from sim import ROOT
from sim.bench.busy_game import SEED, busy_game
from sim.bench.tables import GAMES as TABLE_GAMES
from sim.bench.tours import BOX_TOUR, TOUR, game_tour, puzzle_tour, table_tour
from sim.flash.payload import sources
from tests.board_limits import catches_memory_error, floats_and_io, imports, lacking
from tests.board_watch import note_calls_of, note_large_integers
from tests.ui.fingers import ask_hint, browse_to, opened, with_files

OURS = {
    name: path.read_text("utf-8")
    for name, path in sources().items()
    if name.endswith(".py") and "adafruit" not in name
}
MOST_CALLS = 14


def under(folder):
    found = {name: source for name, source in OURS.items() if name.startswith(folder)}
    assert found
    return found


def test_board_code_uses_nothing_that_boards_lack():
    assert {name: lacking(source) for name, source in under("").items() if lacking(source)} == {}


@pytest.mark.parametrize(
    "source",
    [
        *("import typing", "from enum import Enum", "import terminalio", "import sim.cli"),
        *("t[::-1]", "[*a, *b]", "(*a, x)", "{**d}", "def f(a, /): pass", "next(it, None)"),
        *("match x:\n case 1: pass", "format(x)", "s.zfill(3)", "s.title()", "n.bit_count()"),
        *("random.shuffle(x)", "b = bytearray(3)\nb.pop()", "x.sort(key=f)", "displayio.FourWire"),
        "@micropython.native\ndef f(): pass",
    ],
)
def test_that_check_can_fail(source):
    assert lacking(source)


def test_each_layer_imports_only_what_it_may():
    allowed = {
        "core/": {"core", "collections"},
        "lib/ui/": {"core", "hal", "ui", "struct", "binascii"},
    }
    for folder, packages in allowed.items():
        for name, source in under(folder).items():
            assert imports(source) <= packages, name
    for name, source in under("hal/").items():
        assert "ui" not in imports(source), name
        assert "falling" not in source, name


def test_core_has_no_floats_or_io():
    assert [name for name, source in under("core/").items() if floats_and_io(source)] == []
    assert all(floats_and_io(source) for source in ("x = 0.5", "a / b", "print(1)"))


def test_no_shortage_of_memory_is_hidden():
    assert [name for name, source in under("").items() if catches_memory_error(source)] == []
    for caught in ("MemoryError", "(OSError, MemoryError) as error", ""):
        assert catches_memory_error(f"try: f()\nexcept {caught}: pass")


def test_modules_are_small_enough_to_compile_on_a_board():
    assert [name for name, source in under("").items() if source.count("\n") > 300] == []


def own_file(boot, prepare, **options):
    drop_file = with_files({"house.txt": "pieces: 5P 5U 4T*2 2I*\n..##..\n######\n######"})
    console = boot(prepare=lambda machine: (prepare(machine), drop_file(machine)), **options)
    browse_to(console.choose("Puzzle box"), "puzzles", "house.txt").choose("Play")
    assert ask_hint(console) == "This piece leads to a solution"


def long_games(boot, **options):
    for game, presses in (("versus", "DOWN DOWN DOWN A UP UP UP"), ("zen", ""), ("classic", "")):
        console = boot(**options).play(game_tour(game, presses))
        assert (console.screen, console.machine.reloads > 1) == ("Home", True)
    for script in (BOX_TOUR, *map(puzzle_tour, ("10x6", "30x3", "four-holes", "dots", "dominoes"))):
        assert boot(**options).play(script).screen == "Home"
    for name, start in (
        ("2x3x10", "tap A, tap A, tap SELECT"),
        ("calendar", "tap A, wait 9, tap A"),
    ):
        console = opened(boot, name, **options).play(start + ", wait 20, tap A, tap A, wait 9")
        assert ask_hint(console)
    for game in TABLE_GAMES:
        assert boot(**options).play(table_tour(game)).screen == "Home"
    own_file(boot, **options)
    console = boot(**options)
    console.play(TOUR).choose("Marathon", "Play").play("wait 60").play(busy_game(60)[0])
    assert console.game.score.lines >= 10


def test_no_call_goes_too_deep_for_the_stack_of_version_9(boot):
    deepest = []
    long_games(boot, prepare=lambda machine: note_calls_of(machine, deepest), seed=SEED)
    assert 10 < len(deepest) <= MOST_CALLS, " ".join(deepest)


def test_only_the_shell_loads_the_text_library(boot):
    programs, users = set(), set()

    def watch(machine):
        advance = machine.advance

        def advance_watched(ms):
            modules = machine.importer.modules
            running = {name.split(".")[1] for name in modules if name.endswith((".main", ".flow"))}
            programs.update(running)
            users.update(running if "adafruit_display_text" in modules else ())
            advance(ms)

        machine.advance = advance_watched

    long_games(boot, prepare=watch, seed=SEED)
    assert (programs, users) == ({"shell", "falling", "puzzle", "table", "paper"}, {"shell"})


def test_the_watches_span_reloads(boot):
    """The game runs only after one, and overdoes both."""
    source = "def dive(n):\n    return n and dive(n - 1)\n\ndive(20)\n"
    source += (ROOT / "docs/games/rising.py").read_text("utf-8")
    deepest, offenders = [], set()

    def watch(machine):
        with_files({"deep.py": source}, "games")(machine)
        note_calls_of(machine, deepest)
        note_large_integers(machine.importer, offenders)

    console = boot(prepare=watch).choose("Falling blocks", "Deep")
    assert ("dive" in deepest, offenders) == (False, set())
    console.choose("Play")
    assert (deepest.count("dive"), offenders) == (21, {"Generator.__init__"})


def test_only_seeding_needs_integers_over_30_bits(boot):
    offenders = set()

    def watch(machine):
        note_large_integers(machine.importer, offenders)

    long_games(boot, board="picosystem", prepare=watch, seed=SEED)
    assert offenders == {"Generator.__init__"}
