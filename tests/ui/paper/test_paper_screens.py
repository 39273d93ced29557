"""Paper blocks on the buttons."""

import pytest

from core.paper.well import kind_of, turn_of, x_of
from sim.board.lookup import find_board
from sim.board.micropython.launcher import play_drive
from sim.commands.match import choose
from sim.files.script_file import parse_steps
from tests.board_watch import note_calls_of, note_large_integers
from tests.test_board_code import MOST_CALLS
from tests.test_micropython import summing
from tests.ui.paper.scripts import CARELESS, LESSONS, PERFECT, starter, taps
from tests.ui.text_watch import watch_text

SOLO = f"wait 9, {starter(CARELESS)}, wait 300, tap A, wait 50, tap A, wait 800, tap B, wait 9"
DUEL = "wait 9, " + "tap LEFT, tap A, wait 300, tap RIGHT, tap B, tap A, wait 300, " + "tap SELECT"
TOURS = {
    "solo": ({}, SOLO),
    "lessons": ({"lessons": 1}, LESSONS),
    "two wells": ({"seats": 2, "players": "03", "length": 255, "size": 2, "flips": 1}, DUEL),
    "one well": ({"seats": 2, "players": "03", "length": 14, "shared": 1}, DUEL),
}


def paper(boot, *board, **words):
    return boot(*board, game="paper", **{"seed": 1} | words).play("wait 9")


def until(console, is_there):
    for _ in range(300):
        if is_there():
            return console
        console.wait(5)
    raise AssertionError(f"stuck in {console.screen}")


def my_turn(console):
    return until(console, lambda: not console.app.screen.task)


def result(console):
    until(console, lambda: console.app.screen.note.endswith("{A} go on"))
    return console.play("tap A, wait 50").app.screen


def test_the_first_run_teaches_and_then_plays(boot, screen_size):
    console = boot(screen_size, seed=1)
    seen = watch_text(console)
    console.choose("Table games", "Paper blocks", "Play")
    assert console.screen == "Lessons"
    assert console.play(LESSONS).screen == "PaperPlay"
    assert {"Lesson 1 of 3", "Lesson 2 of 3", "Lesson 3 of 3", "+10", "Piece 1 of 7"} <= seen
    again = boot(nvm=console.play("wait 60").machine.nvm).choose("Table games", "Paper blocks")
    assert again.choose("Play").screen == "PaperPlay"
    assert (
        again.play("tap START, wait 14").choose("Quit", "Paper blocks", "Lessons").screen
        == "Lessons"
    )
    assert again.play("tap START, wait 9").screen == "Games"


def test_lessons_refuse_wrong_answers(boot, screen_size):
    first = paper(boot, screen_size, lessons=1).play("wait 20, tap A")
    assert (first.app.screen.note, first.game.moves) == ("Cover all four dots", [])
    second = paper(boot, screen_size, lessons=2)
    seen = watch_text(second)
    assert second.play("wait 20, tap A, tap A, wait 60").game.scores() == [0]
    assert any("Not full" in text for text in seen)
    second.play("tap A, wait 20, tap LEFT, tap LEFT, tap A, tap LEFT, tap A, wait 60")
    assert second.game.scores() == [10]
    third = paper(boot, screen_size, lessons=3).play("wait 20, tap B, tap B, tap B, tap A, wait 20")
    assert third.play("tap A").app.screen.note.startswith("Not the same")
    assert third.play("tap UP").app.screen.note.startswith("A turn does match")
    third.play("tap B, tap A, wait 20")
    assert all(third.play("tap B, tap A").app.screen.note for _ in range(4))  # a mirror image


def test_the_best_play_of_the_starter_queue_is_perfect(boot):
    screen = result(paper(boot).play(starter(PERFECT)))
    assert (screen.heading, screen.figures[:2]) == (
        "Perfect!",
        [("Score", "40"), ("Best possible", "40")],
    )


def test_a_lesser_play_can_watch_the_best_and_try_again(boot, screen_size):
    console = paper(boot, screen_size)
    watch_text(console)
    assert result(console.play(starter(CARELESS))).figures[:2] == [
        ("Score", "20"),
        ("Best possible", "40"),
    ]
    watched = console.choose("Watch the best").app.screen.game
    assert until(console, lambda: watched.ending).screen == "Watch"
    assert watched.scores() == [40]
    console.play("tap B, wait 50").choose("Try again")
    assert (console.screen, console.game.moves) == ("PaperPlay", [])
    assert result(console.play(starter(CARELESS))).items[0][0] == "Watch the best"


def test_a_search_cut_short_says_best_found(boot):
    console = paper(boot).play(starter(CARELESS, 40))
    until(console, lambda: "so far" in console.app.screen.note).play("tap A, wait 20")
    assert console.app.screen.figures[1][0] == "Best found"


def test_undo_restores_the_very_picture(boot, screen_size):
    console = paper(boot, screen_size).play(starter(PERFECT[:4]))
    before = console.pixels
    assert console.play(taps(4, 0, 0)).pixels != before
    assert console.play("tap SELECT, wait 9").pixels == before


def test_a_piece_that_would_stick_out_is_refused(boot):
    console = paper(boot, queue="III").play(", ".join([taps(0, 1, 0, 30)] * 3))
    assert (len(console.game.moves), console.app.screen.note) == (2, "It would stick out there")


@pytest.mark.parametrize(("flips", "turn"), [(0, 3), (1, 7)])
def test_up_flips_only_where_allowed(boot, flips, turn):
    assert turn_of(paper(boot, queue="LO", flips=flips).play("tap UP, tap A").game.moves[0]) == turn


def test_a_hint_lines_the_piece_up(boot):
    console = paper(boot)
    hint = choose(console.game, "hard", 1)
    my_turn(console.play("tap START, wait 14").choose("Hint")).play("tap A")
    assert console.game.moves == [hint]


@pytest.mark.parametrize("wells", ["Two wells", "One well"])
def test_a_game_against_the_computer_ends_in_a_record(boot, screen_size, wells):
    console = boot(screen_size, seed=1)
    watch_text(console)
    console.choose("Table games", "Paper blocks").set("Game", wells).choose("Play").play(
        "tap START"
    )
    game = console.play("wait 9").game
    assert (game.queue.length, game.is_shared) == (14, wells == "One well")
    while until(console, lambda: game.ending or not console.app.screen.task) and not game.ending:
        move = next(game.legal_moves())
        console.play(taps(kind_of(move), turn_of(move), x_of(move), 1))
    assert result(console).figures[-1] == ("vs Medium", "0 - 1 - 0")


def test_an_endless_game_outlasts_the_power_switch_and_restarts_empty(boot):
    console = paper(boot, length=255)
    for _ in range(26):
        move = choose(console.game, "medium", 1)
        my_turn(console.play(taps(kind_of(move), turn_of(move), x_of(move), 1)))
    before = console.play("wait 20").region(0, 10, 160, 118)
    assert "past" in console.game.recipe
    again = boot(nvm=console.play("tap START, wait 60").machine.nvm)
    again.choose("Table games", "Continue")
    assert again.region(0, 10, 160, 118) == before
    again.play("tap START, wait 14").choose("Restart")
    assert (again.game.sheets[0].placed, again.game.scores()) == (0, [0])


def test_its_help_and_options_fit(boot, screen_size):
    console = boot(screen_size)
    seen = watch_text(console)
    console.choose("Table games", "Paper blocks").set("Queue", "Endless").choose("More options")
    console.set("Well", "8x12").set("Pieces", "Seven").set("Flips", "Yes").play("tap B")
    console.choose("How to play")
    while console.screen == "Help":
        console.play("tap A")
    game = console.choose("Play").play("tap START, wait 9").game
    assert {"Good play", "One well"} <= seen
    assert (game.well.width, game.well.flips, game.queue.is_endless) == (8, True, True)


@pytest.mark.parametrize("tour", TOURS)
def test_it_keeps_to_a_boards_stack_and_integers(boot, tour):
    deepest, offenders = [], set()

    def watch(machine):
        note_large_integers(machine.importer, offenders)
        note_calls_of(machine, deepest)

    words, script = TOURS[tour]
    paper(boot, prepare=watch, **words).play(script.replace("wait 300", "wait 150"))
    assert offenders <= {"Generator.__init__"}
    assert 10 < len(deepest) <= MOST_CALLS, " ".join(deepest)


@pytest.mark.usefixtures("micropython")
@pytest.mark.parametrize("tour", TOURS)
def test_it_plays_and_draws_the_same_under_micropython(boot, flashed, tour):
    words, script = TOURS[tour]
    launch = {"game": "paper", "seed": 1, "scripted": 1} | words
    steps, checksum = parse_steps(script), [0]
    boot("picosystem", prepare=summing(checksum), **launch).play(steps)
    assert play_drive(flashed, find_board("picosystem"), launch, steps)["pixels"] == [checksum]
