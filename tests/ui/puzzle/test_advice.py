"""Hints, solutions and the books, as the player meets them."""

import pytest

from core.tiling.moves import kind_of, x_of
from tests.tilings import assert_solves
from tests.ui.fingers import PAUSE, ask_hint, go_on, lay, opened, opened_file, solve
from tests.ui.text_watch import watch_text
from ui.box.progress import Progress

HARD = "pieces: 5Y*\n" + ("#" * 15 + "\n") * 15  # it has solutions


@pytest.mark.parametrize("name", ["10x6", "dominoes", "duck", "dots"])
def test_taking_hints_finishes_the_puzzle_but_sets_no_record(boot, name):
    console = opened(boot, name, seed=5)
    ask_hint(console)
    while not console.game.is_solved():
        console.play("tap A, wait 10")
    assert_solves(console.game.puzzle, console.game.placed)
    assert go_on(console).app.screen.figures[1][0] == "Hints"


@pytest.mark.parametrize("name", ["10x6", "10x9"])
def test_a_dead_end_says_how_many_to_take_back_and_does_it_only_on_a(boot, name):
    console = opened(boot, name)
    puzzle = console.game.puzzle
    good = next(move for move in puzzle.solution if x_of(move) > 4 and kind_of(move) != 9)
    cuts_off_a_corner = puzzle.move(9, 0, 0, 0)
    lay(console, good, cuts_off_a_corner)
    assert ask_hint(console) == "Dead end. {A} takes back 1"
    assert console.play("tap B").game.placed == [good, cuts_off_a_corner]
    assert console.play("tap A, wait 200, tap A").game.placed == [good]


def test_b_stops_a_long_search_at_no_cost(boot):
    console = opened_file(boot, HARD)
    play = console.play(PAUSE).choose("Hint").app.screen
    assert play.hands.note.startswith("Thinking")
    console.play("tap B")
    assert (play.task, play.hands.note, play.job.hints, console.game.placed) == (None, "", 0, [])


def test_giving_up_is_not_called_impossible(boot):
    console = opened_file(boot, HARD)
    assert (ask_hint(console), console.app.screen.job.hints) == ("Too hard for me: no hint", 0)


def test_drumming_on_the_bulb_to_the_very_end_solves_it(boot):
    console = opened(boot, "stairs").play("tap LEFT" + ", tap A, wait 3" * 8)
    assert Progress(console.play("wait 60").app.saves.store).stars() == 1


def test_a_restart_does_not_forget_that_a_solution_was_seen(boot):
    console = opened(boot, "ladder-a-3").play(PAUSE).choose("Show a solution").play("tap B")
    assert solve(console.play(PAUSE).choose("Restart")).app.screen.figures[1][0] == "Hints"


def test_a_file_that_only_a_search_can_refute_is_called_impossible(boot):
    console = opened_file(boot, "pieces: 5L 5P 5U\n#####\n#####\n#####")
    assert ask_hint(console) == "This puzzle has no solution"


def test_a_solution_is_shown_and_the_players_pieces_come_back(boot, screen_size):
    console = opened(boot, "10x9", screen_size)
    box = lay(console, console.game.puzzle.solution[3]).app.screen.hands.tray.board
    mine = console.region(*box)
    console.play(PAUSE).point_at("Show a solution").play("tap A, wait 12")
    assert console.app.screen.hands.note.startswith("One solution")
    assert console.region(*box) != mine
    assert console.play("tap B").region(*box) == mine


def test_the_counter_follows_the_book_and_the_result_names_the_solution(boot):
    console = opened(boot, "10x6")
    seen = watch_text(console)
    assert "2,339 solutions left" in (console.play(PAUSE + ", tap START") and seen)
    figures = dict(solve(console).app.screen.figures)
    assert "1 solution left" in seen
    assert figures["Solution"].endswith(" of 2,339")
    assert figures["You have found"] == "1"
    again = dict(solve(console.choose("Play again")).app.screen.figures)
    assert (again["Solution"], again["Seen before. Found"]) == (figures["Solution"], "1")
