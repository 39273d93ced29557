import random

import pytest

from sim.bench.busy_game import SEED, busy_game, launch_for
from sim.board.models import BUTTONS

ONE_DROP = {"PPS": "0.66", "KPP": "1.00", "FLT": "0", "GAP": "-.-"}
SETTLE = "wait 125"  # until callouts and animations are over


def repainted(console):
    """The screen as a pause and a resume paint it, from nothing but the game's state."""
    return console.play("down START, wait 1, up START, wait 30, down B, wait 1, up B").pixels


def callouts(console):
    return [bytes(word).decode() for word in console.app.screen.view.callouts._words if word]


def counters(console):
    return {c.name: c._shown.decode().strip() for c in console.app.screen.view.layout.gauges}


def callout_pixels(console):
    layout = console.app.screen.view.layout
    x, y = layout.callouts
    return console.region(x, y, layout.side, console.app.canvas.font.capital * 6)


@pytest.mark.parametrize("button", ["LEFT", "RIGHT", "DOWN", "UP", "A", "B", "SELECT"])
def test_a_press_shows_in_its_own_frame(boot, button):
    console = boot(game="marathon", queue="TI")
    before = console.pixels
    assert console.play(f"down {button}, wait 1").pixels != before


def test_an_idle_frame_sends_nothing(boot):
    console = boot(game="marathon")
    console.machine.panel.changed = None
    assert console.play("wait 50").machine.panel.changed is None


@pytest.mark.parametrize("pieces", [12, 30, 70])
def test_busy_play_leaves_no_stale_pixel(boot, screen_size, pieces):
    steps, game = busy_game(pieces)
    console = boot(screen_size, game="marathon", seed=SEED).play(steps)
    assert console.game.picture() == game.picture()
    assert console.play(SETTLE).pixels == repainted(console)


@pytest.mark.parametrize("seed", range(8))
def test_mashing_leaves_no_stale_pixel_in_the_well(boot, seed):
    chance = random.Random(seed)
    console = boot(game="marathon", seed=seed, queue="OIO", well="|".join(["####..####"] * 12))
    console.play("tap UP")
    buttons = [button for button in BUTTONS if button != "START"]
    while console.game.pieces < 4:
        console.machine.set_button(chance.choice(buttons), chance.random() < 0.4)
        console.wait()
    console.play(",".join(f"up {button}" for button in buttons) + ", wait 22")
    x, y = console.app.screen.view.layout.well
    drawn = console.region(x, y, 60, 126)
    repainted(console)
    assert drawn == console.region(x, y, 60, 126)


def test_a_clear_is_animated(boot):
    console = boot(game="marathon", queue="I", well="|".join(["#########."] * 18))
    console.play("tap A, down RIGHT, wait 20, up RIGHT, down UP, wait 1")
    x, y = console.app.screen.view.layout.well
    frames = [console.play("wait 1").region(x, y, 60, 126) for _ in range(19)]
    assert len(set(frames)) > 12
    assert console.game.score.lines == 4


def test_spins_combos_and_streaks_are_called_out_and_then_wiped(boot):
    stack = "####......|###...####|####.#####|####.#####|####.#####|####.#####|####.#####"
    console = boot(game="marathon", queue="TI", well=stack)
    sky = callout_pixels(console)
    console.play("tap A, down DOWN, wait 55, up DOWN, tap A, tap UP, wait 20")
    assert callouts(console) == ["T-SPIN", "DOUBLE"]
    console.play("tap B, tap UP, wait 30")
    assert callouts(console) == ["B2B", "QUAD!", "COMBO 1"]
    assert callout_pixels(console) != sky
    assert callout_pixels(console.play(SETTLE)) == sky


def test_a_huge_score_shows_as_nines(boot):
    console = boot(game="marathon")
    console.game.score.points = 123_456_789
    console.play("tap DOWN, wait 5")
    assert counters(console)["SCORE"] == "9999999"


@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ("sprint", {"TIME": "0:01.5", "LINES": "0/40", **ONE_DROP}),
        ("ultra", {"TIME": "1:58.5", "LINES": "0", "SCORE": "38"}),
        ("dig", {"TIME": "0:01.5", "ROWS": "10", **ONE_DROP}),
        ("zen", {"UNDO": "1", "LINES": "0", "SCORE": "38"}),
        ("versus", {"TIME": "0:01.5", "APM": "0", "SENT": "0", "PPS": "0.66"}),
    ],
)
def test_each_game_shows_its_own_counters(boot, game, shown):
    assert counters(boot(game=game, queue="O", seed=1).play("tap UP, wait 89")) == shown


def in_the_well(console):
    layout, rules = console.app.screen.view.layout, console.game.rules
    return console.region(*layout.well, rules.width * layout.cell, (rules.height + 1) * layout.cell)


@pytest.mark.parametrize("is_fast", [False, True])
@pytest.mark.parametrize(
    "name",
    ["dig", "zen", "classic", "plain", "pentix of 29", "custom", "survival", "combo", "invisible"],
)
def test_other_games_leave_no_stale_pixel_in_the_well(boot, name, is_fast):
    board = ("thumby_color", "pybadge", "picosystem")[(len(name) + is_fast) % 3]
    steps, game = busy_game(24, name, is_fast)
    console = boot(board, **launch_for(name, is_fast)).play(steps)
    assert console.game.picture() == game.picture()
    drawn = in_the_well(console.play("wait 40" if name == "invisible" else "wait 8"))
    repainted(console)
    assert drawn == in_the_well(console)


@pytest.mark.parametrize("seed", range(6))
def test_clears_that_follow_each_other_with_no_delay_leave_no_stale_pixel(boot, seed):
    chance = random.Random(seed)
    well = "|".join(["####..####"] * 16)
    fast = launch_for("sprint", True) | {"queue": "O" * 9, "well": well}
    console = boot(**fast)
    for _ in range(7):
        console.play(f"down UP, wait 1, up UP, wait {chance.choice((1, 1, 2, 4))}")
    drawn = in_the_well(console.play("tap LEFT, wait 9"))
    repainted(console)
    assert (console.game.score.lines, drawn) == (14, in_the_well(console))


@pytest.mark.parametrize("board", ["thumby_color", "pybadge", "picosystem", "picopad"])
def test_garbage_its_meter_and_the_rivals_well_are_drawn_as_they_stand(boot, board):
    console = boot(board, game="versus", rival=0, seed=1).play("wait 700")
    console.game.referee.waiting = 11
    before = console.pixels
    console.play("wait 1, tap UP, wait 30")
    while console.game.referee.pilot.frames != 40:  # the rival is at rest
        console.wait()
    assert (console.game.referee.waiting, console.game.well.top < 24) == (3, True)
    wells = (layout := console.app.screen.view.layout).well[0], layout.rival[0]
    assert (layout.rival_cell == layout.cell) == (board == "picopad") == (wells[1] > wells[0])
    assert before != console.pixels == repainted(console)


def test_the_coach_marks_the_bots_place_within_nine_frames(boot):
    console = boot(game="marathon", coach=1, queue="I", well="#########.|" * 3 + "#########.")
    grid = console.play("wait 9").app.screen.view.well._grid
    marked = [index for index, tile in enumerate(grid.shown) if tile == len(grid._tiles) - 1]
    assert marked == [179, 189, 199, 209]


def test_a_trainers_target_shows_whole_even_across_the_ghost(boot):
    console = boot(game="finesse", seed=SEED).play("wait 9")
    grid = console.app.screen.view.well._grid
    assert (console.game.kind, console.game.referee.x) == (0, 4)
    assert grid.shown.count(len(grid._tiles) - 1) == 4
