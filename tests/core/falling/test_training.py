"""The finesse trainer and the drills, played through the engine's buttons."""

import pytest

from core.falling import presses
from core.falling.drill_table import DRILLS
from core.falling.tables import FEWEST_PRESSES
from core.falling.ways import SHORTEST_WAYS
from sim.generate.drills import drills
from tests.core.falling.playing import begin, cells, play
from ui.kit.catalogue import find_entry

SCRIPTS = {
    presses.TAP_LEFT: "tap LEFT",
    presses.TAP_RIGHT: "tap RIGHT",
    presses.SLIDE_LEFT: "down LEFT, wait 30, up LEFT, wait 1",
    presses.SLIDE_RIGHT: "down RIGHT, wait 30, up RIGHT, wait 1",
    presses.TURN_RIGHT: "tap A",
    presses.TURN_LEFT: "tap B",
    presses.SOFT_DROP: "down DOWN, wait 70, up DOWN, wait 1",
}
IN_THE_AIR = [press for press in SCRIPTS if press != presses.SOFT_DROP]
DROP = "wait 9, tap UP"


def unpacked(way):
    return [way >> shift & 7 for shift in range(0, way.bit_length(), presses.PRESS_BITS)]


def follow(game, way):
    for press in way:
        play(game, SCRIPTS[press])
    return game


def footprint(game):
    top = min(y for _, y in cells(game))
    return frozenset((x, y - top) for x, y in cells(game))


@pytest.mark.parametrize("kind", range(7))
def test_the_shortest_presses_equal_a_breadth_first_search(kind):
    def after(way):
        return follow(begin("finesse", queue="IOTSZJL"[kind]), way)

    fewest, seen, frontier = {}, set(), [()]
    for way in frontier:
        game = after(way)
        if (game.turn, game.x) not in seen:
            seen.add((game.turn, game.x))
            fewest.setdefault(footprint(game), len(way))
            frontier += [(*way, press) for press in IN_THE_AIR]
    forms = game.rules.pieces[kind].forms
    assert game.kind == kind
    assert len(seen) == sum(11 - form.width for form in forms)
    for turn, x in seen:
        place = (kind * 4 + turn) * 10 + x
        way = unpacked(int.from_bytes(SHORTEST_WAYS[2 * place : 2 * place + 2]))
        wanted = frozenset((x + (cell & 15), cell >> 4) for cell in forms[turn].cells)
        assert footprint(after(way)) == wanted
        assert len(way) == FEWEST_PRESSES[place] == fewest[wanted]


def test_a_miss_shows_the_way_and_sets_the_same_target_again():
    game = begin("finesse", targets=20)
    trainer = game.referee
    for number in range(20):
        target = (game.kind, trainer.turn, trainer.x)
        follow(game, [presses.TAP_LEFT, presses.TAP_RIGHT] * 3)
        play(game, DROP)
        assert (target, trainer.misses) == ((game.kind, trainer.turn, trainer.x), number + 1)
        play(follow(game, unpacked(trainer.way)), DROP)
        assert (trainer.left, trainer.way, game.well.is_empty()) == (19 - number, 0, True)
    assert (game.won, game.stats.faults) == (True, 20)


def test_the_right_place_with_a_press_too_many_is_a_miss():
    game = begin("finesse")
    way = unpacked(play(follow(game, [presses.TURN_LEFT] * 8), DROP).referee.way)
    play(follow(game, [presses.TURN_LEFT, presses.TURN_RIGHT, *way]), DROP)
    assert (game.referee.misses, game.referee.left) == (2, 20)


def lay_as_shown(game):
    """As a player would: the turns, then each column in turn until the rest leads to the mark."""
    drill = game.referee
    form = drill.target()
    way = unpacked(drill.way)
    early = way[: way.index(presses.SOFT_DROP)] if way else []
    turn = game.rules.pieces[game.kind].forms.index(form)
    follow(game, early if way else [presses.TURN_RIGHT] * turn)
    start = dict(vars(game))
    for taps in range(10):
        follow(game, [presses.SLIDE_LEFT] + [presses.TAP_RIGHT] * taps + way[len(early) :])
        if (game.form, game.x, game.landing) == (form, drill.x, drill.y):
            return play(game, DROP + ", wait 25")
        vars(game).update(start)
    raise AssertionError("the presses that are shown do not lead to the mark")


@pytest.mark.parametrize("number", range(len(DRILLS)))
def test_each_drill_is_won_by_following_what_it_shows(number):
    game = begin("drills", drill=number)
    game.referee.misses = 9
    for _ in game.rules.queue:
        assert not game.over
        lay_as_shown(game)
    assert game.won


def test_a_missed_drill_starts_again_and_then_shows_its_way():
    game = begin("drills", drill=1)
    start = game.picture()
    assert game.referee.target() is None
    assert play(game, DROP).picture() != start
    assert (play(game, "wait 50").picture(), game.over, game.referee.misses) == (start, False, 1)
    assert lay_as_shown(game).won


def test_the_catalogue_names_the_drills_of_the_table():
    choice = dict(find_entry("drills").options())["drill"]
    assert [choice.text(n) for n in choice.values] == [drill.title for drill in drills()]
