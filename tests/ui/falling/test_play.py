"""A falling game's start, pause and result."""

import pytest

from sim.bench.tours import LOSE
from tests.console import state
from tests.core.falling.playing import pictures_of
from tests.ui.text_watch import watch_text
from ui.kit.catalogue import find_entry
from ui.kit.listing import listing

GAMES = [find_entry(game) for game, *_ in listing("falling")]


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.id)
def test_each_game_has_help_a_top_five_and_a_result_that_fit(boot, entry):
    console = boot("thumby_color", seed=1)
    seen = watch_text(console)
    console.choose("Falling blocks", entry.title)
    if entry.id != "custom":
        console.choose("All drills" if entry.id == "drills" else "Top five").play("tap B")
    console.choose("How to play")
    while console.screen == "Help":
        console.play("tap A")
    console.choose("Play").play("tap UP").game.end(False)
    console.play("wait 140" + ", tap B" * (console.play("wait 250").screen == "Dial"))
    assert console.screen == "Result"
    is_trainer = entry.id in ("finesse", "drills")
    assert {entry.get("about"), "Buttons", "Play again"} <= seen
    assert ("The coach" in seen, "Misses" in seen) == (
        not is_trainer and entry.id != "custom",
        is_trainer,
    )
    assert ("Pieces a second" in seen) == (entry.id not in ("zen", "drills"))
    is_judged = not is_trainer and entry.id not in ("classic", "plain", "pentix", "combo")
    assert ("Wasted presses" in seen) == is_judged


@pytest.mark.parametrize("resume", ["A", "B", "START"])
def test_buttons_pressed_while_paused_change_nothing(boot, resume):
    console, twin = (boot(game="marathon", seed=1).play("tap LEFT, wait 70") for _ in range(2))
    console.play("tap START, tap UP, tap DOWN, tap LEFT, down RIGHT, down SELECT, wait 200")
    console.play(f"down {resume}, wait 51")
    twin.wait(50)
    assert (state(console.game), console.pixels) == (state(twin.game), twin.pixels)


def test_ready_holds_the_game_until_it_ends_or_an_action_is_pressed(boot):
    console, twin = boot(queue="O", seed=1), boot(game="marathon", queue="O", seed=1)
    assert console.play("tap A, wait 14, tap A, tap LEFT, wait 36").game.frames == 0
    frames = console.play("wait 20").game.frames
    assert console.pixels == twin.play(f"wait {frames}").pixels
    assert console.play("tap START").choose("Restart").play("tap UP").game.pieces == 1


def test_the_countdown_after_a_pause_ignores_presses_but_lets_a_direction_wait(boot):
    console = boot(queue="O").choose("Marathon", "Play").play("wait 60, tap START, wait 30")
    frames = console.game.frames
    shown = [console.play("tap START").pixels]
    shown += [console.play(f"{press}, wait 28").pixels for press in ("tap UP", "down LEFT")]
    assert (console.game.frames, len(set(shown))) == (frames, 3)
    assert (console.play("wait 30").game.x, console.game.pieces) == (3, 0)


def test_the_last_presses_of_a_lost_game_do_not_dismiss_its_result(boot):
    console = boot(game="marathon", queue="OO", well="|".join(["....#....."] * 19))
    assert console.play("tap UP" + ", tap A" * 30).screen == "Result"


def test_start_resumes_wherever_the_cursor_is(boot):
    console = boot(game="marathon").play("tap UP, tap START, tap UP, tap START")
    assert (console.screen, console.game.pieces) == ("Play", 1)


def test_restart_equals_a_fresh_game(boot):
    fresh, console = (boot(game="marathon", seed=3) for _ in range(2))
    console.play("tap UP, tap SELECT, tap LEFT, tap START, tap DOWN, wait 30, down A, wait 1")
    assert (state(console.game), console.pixels) == (state(fresh.game), fresh.pixels)


def test_without_a_seed_each_game_differs(boot):
    console = boot(game="marathon")
    restart = "tap START, tap DOWN, wait 30, tap A"
    assert len({bytes(console.play(restart).game.queue.upcoming) for _ in range(5)}) > 1


def test_a_won_game_says_so_and_a_better_score_is_a_new_best(boot):
    console = boot(game="marathon", seed=1).play(LOSE)
    assert [name for name, _ in console.app.screen.figures[:2]] == ["Score", "Best"]
    console.play("tap A, wait 30").game.score.points = 5000
    console.game.end(True)
    result = console.play("wait 130").app.screen
    verdict, figures = result.heading, result.figures
    assert (verdict, figures[1]) == ("You win!", ("New best!", "5000"))


def test_the_players_pieces_come_from_the_drive_and_a_bad_file_says_why(boot):
    console = boot()
    console.choose("Falling blocks", "Pentix").set("Pieces", "My own")
    files = {
        None: "Put a file",
        b"##\n\n#?": "Line 3:",
        b"\xff\xfe#\0": "UTF-8",
        b"#" * 3000: "2,048 bytes",
        b";\n" * 5000: "8 KB",
    }
    for content, cause in files.items():
        if content:
            console.machine.nvm.files["pieces.txt"] = bytearray(content)
        assert cause in console.choose("Play").app.screen.text
        console.play("wait 50, tap A, wait 14").choose("Pentix")
    console.machine.nvm.files["pieces.txt"] = bytearray(b"\xef\xbb\xbf##\r\n\r\n5U")
    assert pictures_of(console.choose("Play").game.rules) == {"A": "##", "B": "#.#|###"}
