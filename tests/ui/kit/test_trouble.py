"""An exception in any program leads to the shell, which says what happened."""

from unittest.mock import Mock

import pytest

from tests.console import cycled
from tests.ui.families import FAMILIES, begun, progress
from tests.ui.fingers import PAUSE, ask_hint, press_to_play

GO_ON = "wait 50, tap A, wait 14"


def exhausted():
    return Mock(side_effect=MemoryError)


def module(console, name):
    return console.machine.importer.load(name)


def is_told_of_memory(console):
    assert isinstance(console.machine.errors.pop(), MemoryError)
    return console.program == "shell" and "ran out of memory" in console.app.screen.text


def continued(boot, console):
    return press_to_play(cycled(boot, console)).game


def test_an_exception_is_shown_printed_and_survived(boot, capsys):
    console = boot(game="marathon")
    console.game.step = lambda buttons: 1 // 0
    assert console.play("wait 9, tap A").screen == "Message"
    assert "ZeroDivisionError" in console.app.screen.text
    assert "Traceback" in capsys.readouterr().err
    assert isinstance(console.machine.errors.pop(), ZeroDivisionError)
    assert console.play(GO_ON).screen == "Home"
    assert console.play("tap A, wait 14, tap A, wait 14, tap UP").game.pieces == 1


def test_an_import_that_runs_out_of_memory_in_the_shell_is_told_and_works_next_time(boot):
    console = boot()
    importer = console.machine.importer
    compile_file, failures = importer.compile, [MemoryError()]

    def compile_or_fail(path):
        if path.name == "options.py" and failures:
            raise failures.pop()
        return compile_file(path)

    importer.compile = compile_or_fail
    assert is_told_of_memory(console.choose("Options"))
    assert console.play(GO_ON).choose("Options").screen == "Options"


def test_a_puzzles_hint_that_runs_out_of_memory_is_told_and_the_puzzle_is_kept(boot):
    console = begun(boot, "puzzle")
    ask_hint(console)
    placed = console.play("wait 60").game.placed[:]  # the hint's piece is not saved yet
    module(console, "core.tiling.hint").Hint.step = exhausted()
    assert is_told_of_memory(console.play("tap A, wait 30"))
    assert continued(boot, console).placed == placed


@pytest.mark.parametrize("family", ["table", "paper"])
def test_so_is_a_hint_at_the_table(boot, family):
    console = begun(boot, family)
    moves = progress(console.game)
    module(console, "core.table.thinker").Thinker.step = exhausted()
    assert is_told_of_memory(console.play(PAUSE).choose("Hint").play("wait 30"))
    assert continued(boot, console).moves == moves


def test_a_computer_that_runs_out_of_memory_is_told_and_moves_after_continue(boot):
    console = begun(boot, "table")
    game = console.game
    module(console, "core.table.thinker").Thinker.step = exhausted()
    assert is_told_of_memory(console.play("tap A, wait 60"))
    assert len(game.moves) == 3
    console.play(GO_ON).choose("Continue table game").play("wait 200")
    assert (console.game.moves[:3], len(console.game.moves)) == (game.moves, 4)


def test_a_falling_rival_that_runs_out_of_memory_is_told_and_the_game_is_kept(boot):
    console = boot(game="versus", seed=1).play("tap UP, wait 9")
    game = console.game
    type(game.referee).think = exhausted()
    assert is_told_of_memory(console.play("wait 30"))
    assert progress(continued(boot, console)) == progress(game)


@pytest.mark.parametrize("step", ["packed", "put", "save"])
@pytest.mark.parametrize("family", FAMILIES)
def test_a_save_that_runs_out_of_memory_is_told_and_made_with_the_freed_room(boot, family, step):
    console = begun(boot, family)
    before = progress(console.game)
    owner = console.app.session if step == "packed" else console.app.saves.store

    def fail_once(*_):
        delattr(owner, step)
        raise MemoryError

    setattr(owner, step, fail_once)
    assert is_told_of_memory(console.play(PAUSE))
    assert progress(continued(boot, console)) == before


@pytest.mark.parametrize("step", ["packed", "save"])
def test_a_save_that_never_has_room_is_told_and_the_last_one_stays(boot, step):
    console = begun(boot, "falling").play(PAUSE)
    before = progress(console.game)
    owner = console.app.session if step == "packed" else console.app.saves.store
    setattr(owner, step, exhausted())
    assert is_told_of_memory(console.play("tap START, tap UP," + PAUSE))
    console.machine.errors.clear()  # it may have been printed for each try
    assert progress(continued(boot, console)) == before


@pytest.mark.parametrize("family", FAMILIES)
def test_a_game_that_always_fails_on_continue_can_be_kept_or_thrown_away(boot, family):
    console = cycled(boot, begun(boot, family).play(PAUSE))
    importer = console.machine.importer
    compile_file = importer.compile

    def compile_or_fail(path):
        if path.parts[-2:] == (family, "main.py"):
            raise MemoryError
        return compile_file(path)

    importer.compile = compile_or_fail
    item = console.items[0]
    for answer in ("Keep it", "Throw it away"):
        assert is_told_of_memory(console.choose(item))
        console.play(GO_ON).choose(answer).play("wait 30")
    assert (console.items[0], cycled(boot, console).items[0]) == ("Marathon", "Marathon")
