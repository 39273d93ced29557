import pytest

from sim.script import parse_steps
from tests.console import TOUR, state

SCREENS = {"Title", "Home", "Help", "Options", "Setup", "Play", "Pause", "Result"}
LOSE = "tap UP, wait 5," * 16 + "wait 140"


def test_it_boots_into_the_home_menu(boot, board):
    console = boot(board)
    assert (console.screen, console.labels) == ("Home", ["Marathon", "How to play", "Options"])


def test_the_tour_reaches_every_screen_and_comes_home(boot, board):
    console = boot(board, seed=1)
    seen = {console.play([step]).screen for step in parse_steps(TOUR)}
    assert (seen, console.screen) == (SCREENS, "Home")


def test_all_text_is_in_the_font_and_inside_its_panel(boot, screen_size):
    console = boot(screen_size, seed=1)
    canvas = console.app.canvas
    font, panels, checked = canvas.font, [], set()
    real_panel, real_write = canvas.panel, canvas.write

    def check(text, x, y):
        if not text:
            return
        lines = text.split("\n")
        assert all(" " <= character <= "~" for line in lines for character in line)
        right = x + max(map(font.measure, lines))
        bottom = y + (len(lines) - 1) * canvas.line + font.height
        for left, top, width, height in [(0, 0, canvas.width, canvas.height), *panels]:
            if left <= x < left + width and top <= y < top + height:
                assert (right <= left + width, bottom <= top + height) == (True, True), text
        checked.add(text)

    canvas.panel = lambda *box: (panels.append(box), real_panel(*box))
    canvas.write = lambda text, x, y, *inks: (check(text, x, y), real_write(text, x, y, *inks))
    canvas.clear = lambda real=canvas.clear, **options: (panels.clear(), real(**options))
    for step in parse_steps(TOUR):
        labels = list(console.play([step]).app.canvas.display.labels)
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            check(label.text, label.x, label.y - font.capital)
            if following and following.y == label.y:
                assert label.x + font.measure(label.text) < following.x
    assert {"< Endless >", "Streaks", "Game over"} <= checked


def test_a_press_in_a_menu_shows_in_its_own_frame(boot):
    console = boot()
    before = console.pixels
    assert console.play("down DOWN, wait 1").pixels != before
    assert console.play("up DOWN, tap UP").pixels == before


def test_a_changed_value_leaves_no_trace(boot, screen_size):
    console = boot(screen_size).play("tap A, tap DOWN, tap DOWN")
    before = console.pixels
    assert console.play("tap RIGHT, tap RIGHT").pixels == before


def test_the_chosen_level_and_goal_reach_the_game(boot):
    console = boot().play("tap A, tap DOWN, down RIGHT, wait 25, up RIGHT, tap DOWN, tap A")
    assert console.labels[2::2] == ["< 4 >", "< Endless >"]
    console.play("tap UP, tap UP, tap A, wait 5")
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


def test_ready_holds_the_game_until_it_ends_or_a_button_is_pressed(boot):
    console, twin = boot(queue="O", seed=1), boot(game="marathon", queue="O", seed=1)
    assert console.play("tap A, tap A, wait 40").game.frames == 0
    frames = console.play("wait 20").game.frames
    assert console.pixels == twin.play(f"wait {frames}").pixels
    console.play("tap START, tap START, wait 20")
    assert console.game.frames == frames
    assert console.play("down LEFT, wait 1").game.x == 3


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
    console = boot(game="marathon", seed=1, queue="I", well="###....###")
    console.play("tap LEFT," + LOSE)
    assert console.labels[:2] == ["Score", "Best"]
    console.play("tap A, wait 30").game.score.lines = 149
    console.play("tap UP, wait 130")
    assert (console.game.won, console.labels[1]) == (True, "New best!")


def test_leaving_a_game_drops_its_modules(boot):
    console = boot(game="marathon")
    modules = console.machine.importer.modules
    engine = modules["core.falling.game"]
    console.play("tap START, tap UP, tap A")
    assert [name for name in modules if "falling" in name] == []
    assert not hasattr(modules["ui"], "falling")
    assert engine.Game is None


def test_the_meter_is_hidden_until_asked_for_and_reports_frames_and_memory(boot):
    console = boot()
    home = console.pixels
    console.machine.importer.firmware["gc"].mem_free = lambda: 83 * 1024
    console.play("tap UP, tap A, tap DOWN, tap A, wait 6, tap B")
    console.machine.before_clock_read = lambda: console.machine.advance(3)
    console.wait(140)
    meter = console.app._meter
    assert (meter._times._shown, meter._memory._shown) == (b" 3.0/ 3", b"  83 KB")
    assert console.play("tap A, tap DOWN, tap A, tap B, tap DOWN").pixels == home


@pytest.mark.parametrize("dismiss", ["wait 50, tap A", "wait 360"])
def test_an_exception_is_shown_printed_and_survived(boot, capsys, dismiss):
    console = boot(game="marathon")
    console.game.step = lambda buttons: 1 // 0
    assert console.play("wait 1, tap A").screen == "Crash"
    assert "Traceback" in capsys.readouterr().err
    assert isinstance(console.machine.errors.pop(), ZeroDivisionError)
    assert console.play(dismiss).screen == "Home"
    assert console.play("tap A, tap A, wait 6, tap UP").game.pieces == 1
