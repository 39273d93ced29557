import re

import pytest

from sim.bench.tours import LOSE, TOUR, game_tour
from sim.frontends.script import parse_steps
from tests.console import state
from tests.core.falling.playing import CATALOGUE
from tests.ui.text_watch import watch_text

SCREENS = {"Title", "Home", "Help", "Options", "Setup", "Play", "Pause", "Result"}
SCREENS |= {"Games", "Page", "Remap", "TopFive", "Replay", "Demo"}


def test_it_boots_into_the_home_menu(boot, board):
    console = boot(board)
    assert (console.screen, console.items) == (
        "Home",
        ["Marathon", "Falling blocks", "Puzzle box", "Table games", "Options"],
    )


def test_a_games_menu_is_made_of_labels(boot, board):
    assert {"Play", "Level", "How to play"} <= set(boot(board).choose("Marathon").labels)


def test_the_tour_reaches_every_screen_and_comes_home(boot, board):
    console = boot(board, seed=1)
    seen = {console.play([step]).screen for step in parse_steps(TOUR)}
    assert (seen, console.screen) == (SCREENS, "Home")


def test_the_tours_text_is_in_the_font_and_inside_its_panel(boot, screen_size):
    console = boot(screen_size, seed=1)
    seen = watch_text(console)
    console.play(TOUR)
    assert {"Continue Marathon", "Streaks", "Game over", "Wasted presses"} <= seen


def test_so_is_every_value_and_hint_of_the_options(boot, screen_size):
    console = boot(screen_size)
    seen = watch_text(console.choose("Options"))
    for page in ("Handling", "Game view", "Sound", "Handheld"):
        for _ in console.choose(page).items:
            console.play("tap RIGHT," * 4 + "tap DOWN")
        console.play("tap B")
    assert {"< Instant >", "< Patterned >", "Frame time and free memory"} <= seen


@pytest.mark.parametrize("entry", CATALOGUE.GAMES, ids=lambda entry: entry.id)
def test_each_game_has_help_a_top_five_and_a_result_that_fit(boot, screen_size, entry):
    console = boot(screen_size, seed=1)
    seen = watch_text(console)
    console.choose("Falling blocks", entry.title, "Top five").play("tap B").choose("How to play")
    while console.screen == "Help":
        console.play("tap A")
    console.choose("Play").play("tap UP").game.end(False)
    console.play("wait 140" + ", tap B" * (console.play("wait 100").screen == "TopFive"))
    assert console.screen == "Result"
    assert {entry.blurb, "The coach", "Buttons", "Play again"} <= seen
    assert ("Pieces a second" in seen) == (entry.id != "zen")
    assert ("Wasted presses" in seen) == (entry.id not in ("classic", "plain", "pentix"))


def test_a_press_in_a_menu_shows_in_its_own_frame(boot):
    console = boot()
    before = console.pixels
    assert console.play("down DOWN, wait 1").pixels != before
    assert console.play("up DOWN, tap UP").pixels == before


def test_a_changed_value_leaves_no_trace(boot, screen_size):
    console = boot(screen_size).choose("Marathon").point_at("Lines")
    assert console.pixels == console.play("tap RIGHT, tap RIGHT").pixels
    console.play("tap B").choose("Options", "Handling").point_at("Shift rate")
    assert console.pixels == console.play("tap LEFT, tap LEFT, tap RIGHT, tap RIGHT").pixels


def test_the_chosen_level_and_goal_reach_the_game(boot):
    console = boot().play("tap A, tap DOWN, down RIGHT, wait 25, up RIGHT, tap DOWN, tap A")
    assert console.items[1:3] == ["Level < 4 >", "Lines < Endless >"]
    console.play("tap UP, tap UP, tap A, wait 15")
    assert (console.game.score.level, console.game.rules.goal_lines) == (4, 0)


def test_help_names_the_boards_own_buttons(boot):
    name = boot("picosystem").app.handheld.name_buttons
    assert name("{Start} and {Select}") == "X and Y"
    assert boot().app.handheld.name_buttons("{Start}") == "Start"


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
    console.play("tap UP, tap SELECT, tap LEFT, tap START, tap DOWN, down A, wait 1")
    assert (state(console.game), console.pixels) == (state(fresh.game), fresh.pixels)


def test_without_a_seed_each_game_differs(boot):
    console = boot(game="marathon")
    restart = "tap START, tap DOWN, tap A"
    assert len({bytes(console.play(restart).game.queue.upcoming) for _ in range(5)}) > 1


def test_a_won_game_says_so_and_a_better_score_is_a_new_best(boot):
    console = boot(game="marathon", seed=1).play(LOSE)
    assert [name for name, _ in console.app.screen.figures[:2]] == ["Score", "Best"]
    console.play("tap A, wait 30").game.score.points = 5000
    console.game.end(True)
    result = console.play("wait 130").app.screen
    verdict, figures = result.verdict, result.figures
    assert (verdict, figures[1]) == ("You win!", ("New best!", "5000"))


def test_the_title_starts_the_demo_which_plays_until_a_button_and_leaves_no_trace(boot):
    console = boot()
    console.machine.importer.load("hal.system").fresh_seed = lambda: 1
    assert console.play("wait 2100").screen == "Demo"
    assert console.play("wait 900").app.screen.game.score.lines >= 4
    assert (console.play("tap START").items[0], console.app.tape) == ("Marathon", None)
    assert not console.machine.nvm.writes


def test_the_players_pieces_come_from_the_drive_and_a_bad_file_says_why(boot):
    console = boot()
    console.choose("Falling blocks", "Pentix").set("Pieces", "My own")
    files = {
        None: "Put a file",
        b"##\n\n#?": "Line 3:",
        b"\xff\xfe#\0": "UTF-8",
        b"#" * 3000: "2 KB",
    }
    for content, cause in files.items():
        if content:
            console.machine.nvm.files["pieces.txt"] = bytearray(content)
        assert cause in console.choose("Play").app.screen.text
        console.play("wait 50, tap A")
    console.machine.nvm.files["pieces.txt"] = bytearray(b"\xef\xbb\xbf##\r\n\r\n5U")
    assert console.choose("Play").game.rules.piece_set == [("A", "##"), ("B", "#.#|###")]


def test_short_of_memory_the_menus_and_the_game_take_turns(boot):
    console = boot(seed=1)
    console.machine.importer.firmware["gc"].mem_free = lambda: 20 * 1024
    modules = console.machine.importer.modules
    console.choose("Marathon", "Play")
    assert [name for name in modules if re.search("lobby|menus|label|adafruit", name)] == []
    engine = modules["core.falling.game"]
    console.play("tap START, wait 14").choose("Quit")
    assert [name for name in modules if "falling" in name] == []
    assert (hasattr(modules["ui"], "falling"), engine.Game) == (False, None)


@pytest.mark.parametrize(
    "script", [TOUR, game_tour("versus", "DOWN DOWN A UP UP")], ids=["tour", "versus"]
)
def test_and_every_screen_still_works(boot, script):
    console = boot(seed=1)
    console.machine.importer.firmware["gc"].mem_free = lambda: 20 * 1024
    seen = {console.play([step]).screen for step in parse_steps(script)}
    assert ("Replay" in seen, console.screen) == (True, "Home")


def test_the_meter_is_hidden_until_asked_for_and_reports_frames_and_memory(boot):
    console = boot()
    home = console.pixels
    console.machine.importer.firmware["gc"].mem_free = lambda: 83 * 1024
    console.choose("Options", "Handheld").set("Frame meter", "On").play("wait 14, tap B, tap B")
    console.machine.before_clock_read = lambda: console.machine.advance(3)
    console.wait(140)
    meter = console.app._meter
    assert (meter._times._shown, meter._memory._shown) == (b" 3.0/ 3", b"  83 KB")
    console.choose("Options", "Handheld").set("Frame meter", "Off")
    assert console.play("tap B, tap B, tap DOWN, wait 70").pixels == home


@pytest.mark.parametrize("dismiss", ["wait 50, tap A", "wait 360"])
def test_an_exception_is_shown_printed_and_survived(boot, capsys, dismiss):
    console = boot(game="marathon")
    console.game.step = lambda buttons: 1 // 0
    assert console.play("wait 1, tap A").screen == "Message"
    assert "Traceback" in capsys.readouterr().err
    assert isinstance(console.machine.errors.pop(), ZeroDivisionError)
    assert console.play(dismiss).screen == "Home"
    assert console.play("tap A, wait 14, tap A, wait 14, tap UP").game.pieces == 1


def test_an_import_that_runs_out_of_memory_is_tried_once_more(boot):
    console = boot()
    importer = console.machine.importer
    compile_file, failures = importer.compile, [MemoryError()]

    def compile_or_fail(path):
        if path.name == "page.py" and failures:
            raise failures.pop()
        return compile_file(path)

    importer.compile = compile_or_fail
    assert (console.choose("Options").screen, failures) == ("Options", [])


def test_the_replays_buffer_is_lent_to_puzzles_unless_it_holds_a_game(boot):
    console = boot(seed=1).choose("Puzzle box")
    assert len(console.app.reel) == 0
    console.play("tap B, wait 14").choose("Marathon", "Play").play("wait 50, tap UP, tap START")
    console.play("wait 30").choose("Quit", "Puzzle box")
    assert (len(console.app.reel), console.app.tape.frames > 0) == (4096, True)
