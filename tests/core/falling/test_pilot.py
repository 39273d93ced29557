import ast
import random
from collections import Counter
from itertools import pairwise

import pytest

from core.buttons import SELECT, UP
from core.falling import bot as bot_module
from core.falling import events
from core.falling.bot import Bot
from core.falling.game import Game
from core.falling.pilot import Pilot
from core.falling.rules import Rules
from sim import ROOT
from sim.bench.rivals import LADDER, duel
from sim.board.micropython.launcher import run_micropython
from tests.board_watch import CheckEachResult
from tests.core.falling.playing import start

EASY, MEDIUM, HARD = STRENGTHS = range(3)
RUBBLE = "##.####.## #.######## ######.#.# ###.###### " * 2


def fly(game, pilot, frames, slices=lambda: 0):
    """The buttons of each frame."""
    pressed = []
    for _ in range(frames):
        for _ in range(slices()):
            pilot.think()
        pressed.append(pilot.buttons())
        game.step(pressed[-1])
    return pressed


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_buttons_do_not_depend_on_when_it_thinks(strength):
    draw = random.Random(strength)
    runs = []
    for slices in (lambda: 0, lambda: 1, lambda: draw.choice((0, 0, 0, 0, 0, 0, 1, 2))):
        game = start(stack=RUBBLE)
        runs.append(fly(game, Pilot(game, strength, 5), 2000, slices))
    assert runs[0] == runs[1] == runs[2]
    assert game.pieces > 10


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("is_busy", [False, True])
def test_one_slice_a_frame_finishes_before_the_first_press(strength, is_busy):
    game = start(stack=RUBBLE)
    pilot = Pilot(game, strength, 1)
    for _ in range(1500):
        was_done = pilot.think(is_busy)
        buttons = pilot.buttons()
        assert was_done or not buttons
        game.step(buttons)
    assert game.pieces > 10


def test_hard_lands_each_piece_where_its_bot_chose_and_builds_fours():
    game = Game(Rules(row_times=Rules.row_times[:1]), 1)
    pilot, bot = Pilot(game, HARD, 1), Bot(game, attack=True)
    lines = Counter()
    holds = 0
    for _ in range(300):
        while game.kind < 0:
            game.step(pilot.buttons())
        bot.begin(game.held_kind if game.held_kind >= 0 else game.queue.upcoming[0])
        while not bot.think():
            pass
        while not game.step(pilot.buttons()) & events.LOCKED:
            holds += game.buttons == SELECT
        lock = game.last_lock
        assert (lock.form, lock.x, lock.y) == (bot.form, bot.x, bot.y)
        lines[lock.lines] += lock.lines
    assert lines[4] > 0.6 * lines.total() > 60
    assert holds > 30


def test_the_seed_decides_the_mistakes():
    games = [start(), start()]
    first, second = (fly(game, Pilot(game, EASY, n), 1500) for n, game in enumerate(games))
    assert first != second


def test_it_drops_a_piece_whose_way_is_blocked():
    game = start("OO", ".......#.. " * 8 + "########.. " * 17)
    pilot = Pilot(game, HARD, 1)
    assert UP in fly(game, pilot, 50)
    assert game.pieces == 1
    assert game.last_lock.x < 7 < pilot.x


def test_hard_plays_without_a_preview():
    game = start(previews=0)
    assert SELECT not in fly(game, Pilot(game, HARD, 1), 600)
    assert game.pieces > 10


@pytest.mark.parametrize("pair", list(pairwise(LADDER)))
def test_each_rival_beats_the_one_below(pair):
    duels = [duel((LADDER[pair[1]], LADDER[pair[0]]), seed) for seed in range(1, 8)]
    assert sum(lower.over for _, lower in duels) >= 4
    sent = [sum(games[n].referee.sent for games in duels) for n in range(2)]
    assert sent[0] > sent[1]
    spins = sum(better.stats.spins for better, _ in duels)
    assert (spins > 10) == (pair[1] == "expert") == (spins > 0)


def test_the_bot_keeps_its_integers_within_30_bits():
    largest = [0]

    def check_size(value):
        largest[0] = max(largest[0], abs(value) if isinstance(value, int) else 0)
        return value

    tree = CheckEachResult().visit(ast.parse((ROOT / "core/falling/bot.py").read_text()))
    checked = {"check_size": check_size}
    exec(compile(ast.fix_missing_locations(tree), bot_module.__file__, "exec"), checked)
    for width in (10, 18):
        for stack in ("", "#" * (width - 1) + ". " + "#. " * 14, ".# " * 27):
            bot = checked["Bot"](start("I", stack, width=width), True, 131000)
            while not bot.think():
                pass
    assert 1 << 28 < largest[0] < 1 << 30


LOCKED_HEAP = """
import json, micropython, sys
sys.path.append(sys.argv[1])
from core.falling.bot import Bot
from core.falling.game import Game
from core.falling import pentix
from core.falling.pilot import Pilot
from core.falling.rules import Rules

def main():
    for strength in range(3):
        game = Game(Rules(), 1, "", sys.argv[2].split())
        pilot = Pilot(game, strength, 5)
        micropython.heap_lock()
        for frame in range(2000):
            if frame % 3 == 0:
                pilot.think()
            game.step(pilot.buttons())
        micropython.heap_unlock()
        print(json.dumps(["well", game.pieces, game.picture()]))
    rules = pentix.rules({"shapes": "########,#.#|#.#|###", "level": "1"})
    game = Game(rules, 1, "", ["###########."] * 3)
    bot = Bot(game)
    micropython.heap_lock()
    for kind in range(2):
        game.kind = 1 - kind
        bot.begin()
        while not bot.think():
            pass
    micropython.heap_unlock()
    print(json.dumps(["bar", bot.x]))

main()
"""


@pytest.mark.usefixtures("micropython")
def test_micropython_plays_the_same_and_allocates_nothing(flashed, tmp_path):
    program = tmp_path / "locked_heap.py"
    program.write_text(LOCKED_HEAP)
    report = run_micropython(program, [str(flashed), RUBBLE], 1024)
    for strength in STRENGTHS:
        game = start(stack=RUBBLE)
        fly(game, Pilot(game, strength, 5), 2000)
        assert report["well"][strength] == [game.pieces, game.picture()]
    assert report["bar"] == [[11]]
