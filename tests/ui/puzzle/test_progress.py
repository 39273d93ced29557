"""What the box keeps across a power cycle."""

import pytest

from sim import ROOT
from sim.board.nvm import Nvm
from tests.console import cycled
from tests.ui.fingers import (
    PAUSE,
    ask_hint,
    browse_to,
    lay,
    opened,
    opened_file,
    press_to_play,
    solve,
)
from ui.box.file_times import FileTimes

FIXTURE = ROOT / "tests/fixtures/puzzler-1.sav"


def row(console, name):
    """How many are solved, of how many, and the best time."""
    return next(row[1:4] for row in console.app.screen.entries if row[0] == name)


@pytest.mark.parametrize("name", ["10x9", "dots", "trominoes-16", "dominoes:a1-b1", "duckling"])
def test_continue_brings_back_the_pieces_the_deal_and_the_clock(boot, screen_size, name):
    console = opened(boot, name, screen_size)
    puzzle = console.game.puzzle
    job = lay(console, *puzzle.solution[:3]).app.screen.job
    later = cycled(boot, console.play(PAUSE))
    assert later.items[0] == "Continue puzzle"
    press_to_play(later)
    assert (later.game.placed, later.game.puzzle.rows) == (console.game.placed, puzzle.rows)
    assert (later.app.screen.job.deal, later.app.screen.job.frames) == (job.deal, job.frames)


def test_so_it_does_for_a_file(boot):
    console = opened_file(boot, "pieces: 2I*\n####\n####").play("tap A, tap A," + PAUSE)
    assert cycled(boot, console).choose("Continue puzzle").game.placed == console.game.placed


def test_a_file_that_is_gone_is_named_and_the_box_opens(boot):
    console = opened_file(boot, "pieces: 2I*\n####\n####").play("tap A, tap A," + PAUSE)
    del console.machine.nvm.files["puzzles/my own.txt"]
    later = cycled(boot, console).choose("Continue puzzle")
    assert later.app.screen.text.startswith("my own.txt")
    assert later.play("wait 50, tap A, wait 14").app.screen.path == "box"


def test_a_childs_game_goes_on_where_it_was_but_never_replaces_another_puzzle(boot):
    console = opened(boot, "stairs")
    lay(console, console.game.puzzle.solution[0]).play(PAUSE).choose("Quit")
    assert browse_to(console, "stairs").game.placed
    console = opened(boot, "duck")
    lay(console, console.game.puzzle.solution[0]).play(PAUSE)
    console = opened(boot, "stairs", nvm=console.machine.nvm)
    lay(console, console.game.puzzle.solution[0]).play(PAUSE)
    assert opened(boot, "duck", nvm=console.machine.nvm).game.placed


def test_ten_idle_seconds_save_but_at_most_once_a_minute(boot):
    console = opened(boot, "10x6")
    nvm = console.machine.nvm
    first, second = console.game.puzzle.solution[:2]
    assert lay(console, first).play("wait 590") and nvm.writes == 0
    assert console.play("wait 20") and nvm.writes == 1
    assert lay(console, second).play("wait 3000") and nvm.writes == 1
    assert console.play("wait 5000") and nvm.writes == 2
    assert cycled(boot, console).choose("Continue puzzle").game.placed == [first, second]


def test_a_solved_puzzle_keeps_its_best_time_and_is_no_longer_continued(boot):
    console = solve(opened(boot, "ladder-a-3").play("wait 600"))
    assert solve(console.choose("Play again")).app.screen.figures[1][0] == "New best! Was"
    best = console.app.screen.figures[0][1]
    solve(console.choose("Play again").play("wait 900"))
    later = cycled(boot, console)
    assert "Continue puzzle" not in later.items
    assert row(later.choose("Puzzle box"), "ladders")[0] == 1
    solved, _, seconds = row(browse_to(later, "ladders", "ladder-a"), "ladder-a-3")
    assert (solved, f"0:{seconds:02}") == (1, best)


def test_hints_count_as_solved_but_never_replace_a_time(boot):
    console = opened(boot, "ladder-a-3")
    ask_hint(console)
    assert row(solve(console.play("wait 60")).choose("Puzzle box"), "ladder-a-3") == (1, 1, 0xFFFF)
    solve(console.play("tap A").choose("Play")).choose("Play again")
    ask_hint(console)
    assert row(solve(console.play("wait 60")).choose("Puzzle box"), "ladder-a-3")[2] < 60


def test_looking_at_another_puzzle_keeps_the_half_done_one(boot):
    console = opened(boot, "duck")
    lay(console, console.game.puzzle.solution[0]).play(PAUSE).choose("Quit")
    browse_to(console, "cat").choose("Play").play(PAUSE).choose("Quit")
    assert browse_to(console, "duck").choose("Continue").game.placed


def test_a_falling_game_and_a_puzzle_are_both_continued_the_later_first(boot):
    console = boot(seed=1).choose("Marathon", "Play").play("wait 60," + PAUSE).choose("Quit")
    browse_to(console.choose("Puzzle box"), "dominoes").choose("New deal")
    later = cycled(boot, console.play("tap A, tap A," + PAUSE))
    assert later.choose("Continue...").items == ["Continue puzzle", "Continue Marathon"]
    later.choose("Continue Marathon").play("wait 120," + PAUSE)
    assert cycled(boot, later).choose("Continue...").items == [
        "Continue Marathon",
        "Continue puzzle",
    ]


def test_a_save_of_version_1_opens_whole(boot):
    """It holds a time for 20x3 and a file, a tick, a found solution, and two dominoes laid."""
    console = boot(nvm=Nvm("SAMD51", FIXTURE.read_bytes()))
    job = console.choose("Continue puzzle").app.screen.job
    assert (job.name, job.deal, job.hints) == ("dominoes", "0427", 1)
    assert console.game.placed == [6, 162]
    console.play(PAUSE).choose("Quit", "Puzzle box")
    assert FileTimes(console.app.saves.store).listed("my own.txt") == 6
    assert row(browse_to(console, "ladders", "ladder-a"), "ladder-a-3") == (1, 1, 0xFFFF)
    assert row(browse_to(console.play("tap B, tap B"), "rectangles"), "20x3") == (1, 1, 9)
    figures = solve(browse_to(console, "20x3").choose("Play")).app.screen.figures
    assert figures[-1] == ("Seen before. Found", "1")
