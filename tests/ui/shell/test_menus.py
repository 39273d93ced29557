"""Home, and what all menus share."""

from sim.bench.tours import TOUR
from sim.files.script_file import parse_steps
from tests.ui.text_watch import watch_text

SCREENS = {"Title", "Home", "Help", "Options", "Setup", "Play", "Pause", "Result"}
SCREENS |= {"Games", "Page", "Remap", "Dial", "Replay", "Demo", "Screen"}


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
    assert {"Continue Marathon", "Points", "Game over", "Wasted presses"} <= seen


def test_so_is_every_value_and_hint_of_the_options(boot, screen_size):
    console = boot(screen_size)
    seen = watch_text(console.choose("Options"))
    for page in ("Handling", "Game view", "Sound", "Handheld"):
        for _ in console.choose(page).items:
            console.play("tap RIGHT," * 7 + "tap DOWN")
        console.play("tap B")
    assert {"< Instant >", "< Patterned >", "Frame time and free memory"} <= seen


def test_a_press_in_a_menu_shows_in_its_own_frame(boot):
    console = boot().play("wait 20")  # for the pictures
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
    name = boot("picosystem").app.canvas.name_buttons
    assert name("{Start} and {Select}") == "X and Y"
    assert boot().app.canvas.name_buttons("{Start}") == "Start"


def test_the_title_starts_the_demo_which_plays_until_a_button_and_leaves_no_trace(boot):
    console = boot()
    console.machine.importer.firmware["random"].getrandbits = lambda _: 1
    assert console.play("wait 2100").screen == "Demo"
    assert console.play("wait 900").app.screen.game.score.lines >= 4
    assert console.play("tap START, wait 9").items[0] == "Marathon"
    assert not console.machine.nvm.writes


def test_the_meter_is_hidden_until_asked_for_and_reports_frames_and_memory(boot):
    console = boot().play("wait 20")
    home = console.pixels
    console.machine.importer.firmware["gc"].mem_free = lambda: 83 * 1024
    console.choose("Options", "Handheld").set("Frame meter", "On").play("wait 14, tap B, tap B")
    console.machine.before_clock_read = lambda: console.machine.advance(3)
    console.wait(140)
    meter = console.app._meter
    assert (meter._times._shown, meter._memory._shown) == (b" 3.0/ 3", b"  83 KB")
    console.choose("Options", "Handheld").set("Frame meter", "Off")
    assert console.play("tap B, tap B, tap DOWN, wait 70").pixels == home
