import random
from itertools import pairwise

import pytest

from core.falling import bot as bot_module
from core.falling.bot import WEIGHTS, Bot
from core.falling.game import Game
from core.falling.rules import Rules
from core.falling.well import GARBAGE, HIDDEN
from tests.core.falling.playing import rules_for, start

ODD_SHAPES = "########,#.#|#.#|###,###|#.#|###,####|#...|###.,#.#,#"
RULES = {
    "modern": Rules(),
    "classic": rules_for({"game": "classic", "level": "0"}),
    "plain": rules_for({"game": "plain"}),
    "pentix": rules_for({"game": "pentix", "set": "1", "level": "1"}),
    "own shapes": rules_for({"game": "pentix", "shapes": ODD_SHAPES, "level": "1"}),
    "narrow": Rules(width=4, height=8),
    "widest": Rules(width=18, height=8),
}


def finish(bot, *arguments):
    """The number of slices that the choice takes."""
    bot.begin(*arguments)
    slices = 1
    while not bot.think():
        slices += 1
    return slices


def choice(bot):
    return bot.form and (bot.kind, bot.turn, bot.form, bot.x, bot.y)


def messy_game(rules, draw, height=None):
    """A ragged stack with holes, in which many rows lack only a cell or two."""
    game = Game(rules, 1)
    game.kind = draw.randrange(len(rules.pieces))
    well = game.well
    top = well.floor - (draw.randrange(rules.height + 3) if height is None else height)
    ragged = draw.choice((1, 2, 4, 9))
    tops = [top + draw.randrange(ragged) for _ in range(well.width)]
    for y in range(top, well.floor):
        gaps = {draw.randrange(well.width) for _ in range(draw.choice((1, 1, 2, 4)))}
        open_columns = {x for x in range(well.width) if y < tops[x]}
        for x in set(range(well.width)) - (open_columns or gaps):
            well.fill(x, y, GARBAGE)
    return game


def naive_features(well, form, x, y):
    """As docs/bot.md defines them, from a grid of the whole well."""
    columns = range(well.width)
    grid = [[bool(row >> c & 1) for c in columns] for row in well.rows[: well.floor]]
    cells = [(x + (cell & 15), y + (cell >> 4)) for cell in form.cells]
    for c, r in cells:
        grid[r][c] = True
    landing = 2 * (well.floor - y) - form.height
    eroded = sum(map(all, grid)) * sum(all(grid[r]) for _, r in cells)
    transitions = sum(a != b for row in grid for a, b in pairwise([True, *row, True]))
    buried = sum(not all(row[c] for row in grid[r:]) for c, r in cells)

    grid = [row for row in grid if not all(row)]
    rows = range(len(grid))
    tops = [next((r for r in rows if grid[r][c]), len(grid)) for c in columns]
    holes = [(c, r) for c in columns for r in rows[tops[c] :] if not grid[r][c]]
    roofs = sum(grid[r - 1][c] for c, r in holes)
    walled = [-99, *tops, -99]
    depths = [walled[c + 1] - max(walled[c], walled[c + 2]) for c in columns]
    wells = sum(min(n, 3) for depth in depths for n in range(1, depth + 1))
    steps = {b - a for a, b in pairwise(tops) if abs(b - a) <= 2}
    hole_counts = len(holes), roofs, len({r for _, r in holes})
    return landing, eroded, transitions // 2, buried, *hole_counts, wells, len(steps)


def naive_choice(game, weights):
    well = game.well
    drops = [
        (game.kind, turn, form, x, well.landing(form, x, well.top - form.height))
        for turn, form in enumerate(game.rules.pieces[game.kind].forms)
        for x in range(well.width - form.width + 1)
    ]

    def cost(drop):
        return sum(w * f for w, f in zip(weights, naive_features(well, *drop[2:]), strict=True))

    return min((drop for drop in drops if drop[4] >= HIDDEN), key=cost, default=None)


@pytest.mark.parametrize("name", RULES)
def test_it_chooses_what_a_naive_evaluation_does(name):
    draw = random.Random(name)
    clears = 0
    for trial in range(60):
        game = messy_game(RULES[name], draw)
        # Random weights let every feature decide; rewarding eroded cells brings clears to the top.
        weights = [draw.randrange(-999, 999) for _ in WEIGHTS]
        weights[1], weights[7] = -abs(weights[1]), abs(weights[7])
        weights = weights if trial % 4 else WEIGHTS
        rows = list(game.well.rows)
        bot = Bot(game, weights=weights)
        finish(bot)
        assert choice(bot) == naive_choice(game, weights), game.picture()
        assert game.well.rows == rows
        clears += bool(bot.form and naive_features(game.well, bot.form, bot.x, bot.y)[1])
    assert clears >= 3


def test_the_size_of_a_slice_does_not_change_the_choice(monkeypatch):
    draw = random.Random(1)
    for _ in range(60):
        game = messy_game(RULES["modern"], draw)
        bot = Bot(game, attack=True, blur=5000)
        choices = set()
        for size in (400, 1700, 10**6):
            monkeypatch.setattr(bot_module, "_SLICE", size)
            finish(bot, 3, 77)
            choices.add(choice(bot))
        assert len(choices) == 1


def test_a_search_that_is_abandoned_leaves_no_trace():
    draw = random.Random(2)
    for _ in range(30):
        game = messy_game(RULES["modern"], draw, 10)
        bot = Bot(game)
        assert not bot.think()
        game.well.push_garbage(draw.randrange(10))
        game.kind = draw.randrange(7)
        finish(bot)
        assert choice(bot) == naive_choice(game, WEIGHTS)


def test_a_tetromino_takes_at_most_eight_slices():
    draw = random.Random(3)
    games = [messy_game(RULES["modern"], draw) for _ in range(500)]
    assert 4 < max(finish(Bot(game)) for game in games) <= 8


def test_thinking_on_changes_nothing():
    bot = Bot(start("T"))
    finish(bot)
    chosen = choice(bot)
    assert bot.think()
    assert choice(bot) == chosen


def test_no_form_when_nothing_rests_inside_the_well():
    bot = Bot(start("O", ".#.#.#.#.# " * 18))
    finish(bot)
    assert bot.y == HIDDEN
    bot = Bot(start("O", ".#.#.#.#.# " * 19))
    finish(bot)
    assert bot.form is None


def test_it_takes_the_spare_piece_only_when_that_is_better():
    game = start("SI", "#########. " * 4)
    bar, zed = (game.rules.letters.index(letter) for letter in "IZ")
    bot = Bot(game)
    finish(bot, bar)
    assert (bot.kind, bot.x, bot.form.height) == (bar, 9, 4)
    game.kind = bar
    finish(bot, zed)
    assert bot.kind == bar


@pytest.mark.parametrize(("attack", "rubble", "clears"), [(0, 0, 1), (1, 0, 0), (1, 3, 1)])
def test_an_attacker_keeps_its_chute_open_unless_there_is_rubble_to_dig(attack, rubble, clears):
    game = start("O", "########.. ########.. #########. " + ".######### " * rubble)
    bot = Bot(game, attack)
    finish(bot)
    assert (bot.x + bot.form.width == 10) == clears


def test_it_digs_open_a_deep_shaft():
    game = start("", "#######.## " + "########.# " * 2 + "#######..# " * 5)
    bot = Bot(game)
    well = game.well
    for _ in range(100):
        finish(bot)
        well.place(bot.form, bot.x, bot.y, GARBAGE)
        well.remove_rows(bot.y, well.full_rows(bot.y, bot.form.height))
        game.kind = game.queue.take()
    assert well.floor - well.top < 6
