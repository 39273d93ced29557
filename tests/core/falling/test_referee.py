"""A referee of one's own: its rows of garbage, its snapshot, and the example."""

import pytest

from core.buttons import UP
from core.falling import events
from core.falling.game import Referee, new_game
from core.falling.motion import NO_PIECE
from core.falling.pilot import Pilot
from core.falling.randomisers import Bag
from core.falling.scoring import ModernScoring
from core.falling.snapshot import restore, snapshot
from core.rng import Generator
from tests.core.falling.playing import begin, start
from tests.core.own_games import example

RISING = example("rising")


def drop(game):
    """Locks the next piece, and returns that frame's events."""
    game.step(0)
    while game.kind == NO_PIECE or game.frames <= game.drop_frame:
        game.step(0)
    return game.step(UP)


def resumed(game, **rules):
    twin = start(**rules)
    restore(twin, snapshot(game))
    return twin


def adding(rows):
    class Adder(Referee):
        def locked(self):
            for hole in range(rows):
                self.add_row(hole)

    return Adder


def test_added_rows_lift_the_stack_and_leave_time_to_draw_it():
    game = start("O", referee=adding(2))
    assert drop(game) & events.RESTACKED
    assert game.picture()[-4:] == ["....OO....", "....OO....", ".#########", "#.########"]
    assert not any(game.step(0) & events.ENTERED for _ in range(events.REDRAW_FRAMES))
    assert game.step(0) & events.ENTERED


@pytest.mark.parametrize("can_lose", [True, False])
def test_too_many_rows_lose_the_game(can_lose):
    game = start(referee=adding(99), can_lose=can_lose)
    assert drop(game) & events.ENDED
    assert (game.over, game.won) == (True, False)


def test_a_row_is_refused_while_a_piece_falls():
    game = start(referee=Referee)
    with pytest.raises(ValueError, match="from locked"):
        game.referee.add_row(0)
    assert game.well.is_empty()


def test_only_versus_has_something_to_think_about():
    assert not start(referee=Referee).referee.think(False)
    referee = begin("versus").referee
    slices = [referee.think(False) for _ in range(30)]
    assert (slices[0], slices[-1]) == (True, False)


@pytest.mark.parametrize("name", ["Own", "Dig", "Game", "Well"])
@pytest.mark.parametrize("module", ["mine", "dig", "game"])
def test_attributes_are_kept_whatever_the_class_is_called(name, module):
    own = type(name, (Referee,), {"__module__": module})
    game = start(referee=own)
    values = {"left": -2, "big": -(1 << 40), "on": True, "off": False, "nothing": None}
    values |= {"colors": [3, -1, True, [0]], "upcoming": [], "last_lock": bytearray(b"\0\xff")}
    vars(game.referee).update(values, chance=Generator(7))
    twin = resumed(game, referee=own)
    assert repr({name: getattr(twin.referee, name) for name in values}) == repr(values)
    assert vars(twin.referee.chance) == vars(Generator(7))
    assert twin.referee.game is twin


def test_lists_grow_and_shrink_and_saving_changes_nothing():
    first = [1, 2, 3]

    class Lister(Referee):
        def __init__(self, game, seed):
            super().__init__(game, seed)
            self.items = first
            self.rows = game.well.rows

    for items in ([], [5], list(range(-300, 300))):
        game = start(referee=Lister)
        drop(game)
        game.referee.items = items
        twin = resumed(game, referee=Lister)
        assert twin.referee.items == items
        assert game.referee.items is items
        assert twin.referee.rows is twin.well.rows
    assert first == [1, 2, 3]


@pytest.mark.parametrize("value", [{}, {1}, 0.5, "text", (1,), [{}], object()])
def test_what_cannot_be_kept_is_named(value):
    game = start(referee=Referee)
    game.referee.odd = value
    with pytest.raises(TypeError, match=r"cannot save the \w+ in Referee\.odd"):
        snapshot(game)


def test_subclasses_of_our_parts_keep_their_own_and_their_parents_state():
    class Fining(ModernScoring):
        fines = 0

        def lock(self, lines, spin, emptied):
            super().lock(lines, spin, emptied)
            self.fines += 1

    rules = {"scoring": Fining, "randomiser": type("Bag", (Bag,), {})}
    game = start(**rules)
    for _ in range(4):
        drop(game)
    twin = resumed(game, **rules)
    assert (twin.score.fines, twin.score.points) == (4, game.score.points)
    assert [twin.queue.take() for _ in range(20)] == [game.queue.take() for _ in range(20)]


@pytest.mark.parametrize("points", [-1, -2, -127, -128, -(1 << 35), 127, 1 << 35])
def test_a_score_of_either_sign_is_kept(points):
    game = start()
    game.score.points = points
    assert resumed(game).score.points == points


def test_a_cut_snapshot_is_refused():
    data = snapshot(rising())
    for length in range(len(data)):
        with pytest.raises((ValueError, IndexError)):
            restore(rising(), data[:length])


def rising():
    return new_game(RISING.rules({}), {"seed": "3"})


def test_rising_adds_a_row_after_eight_pieces_and_pays_for_it():
    game = rising()
    plain = start(seed=3, start_level=2)
    for _ in range(8):
        assert game.picture() == plain.picture()
        drop(game)
        drop(plain)
    assert game.picture()[:-1] == plain.picture()[1:]
    assert game.picture()[-1].count("#") == 9
    assert game.score.points == plain.score.points + RISING.BONUS


def test_rising_is_held_back_by_two_lines():
    game = new_game(RISING.rules({}), {"seed": "1", "queue": "O", "well": "####..####|####..####"})
    drop(game)
    assert game.referee.countdown == RISING.SLOWEST + 2


def test_rising_goes_on_the_same_after_a_pause_at_any_moment():
    game, twin = rising(), rising()
    pilot = Pilot(game, 2, 1)
    while game.referee.risen < 6:
        data, twin = snapshot(twin), rising()
        restore(twin, data)
        buttons = pilot.buttons()
        assert twin.step(buttons) == game.step(buttons)
        assert not game.over
    assert twin.picture() == game.picture()
    assert twin.referee.countdown == game.referee.countdown == RISING.SLOWEST - 1
