import pytest

from core import handling
from core.falling.pieces import TETROMINOES
from tests.core.falling.playing import begin, letter, play


def handled(queue, place, value, **words):
    game = begin("zen", queue=queue, **words)
    game.handling[place] = value
    return game


def test_the_shift_delay_and_rate():
    game = handled("O", handling.SHIFT_DELAY, 4)
    game.handling[handling.SHIFT_PERIOD] = 3
    assert [play(game, "down LEFT, wait 1").x for _ in range(9)] == [3, 3, 3, 3, 2, 2, 2, 1, 1]


def test_an_instant_shift_stops_at_a_block_and_carries_over_to_the_next_piece():
    game = handled("OO", handling.SHIFT_PERIOD, 0, well="|".join(["#........."] * 20))
    assert [play(game, f"down LEFT, wait {n}").x for n in (10, 1)] == [3, 1]
    game.handling[handling.DIAGONAL_FILTER] = 0
    assert (play(game, "tap UP").x, game.pieces) == (1, 1)


@pytest.mark.parametrize(("factor", "rows"), [(5, 2), (20, 5), (40, 9), (0, 19)])
def test_soft_drop_speeds(factor, rows):
    game = play(handled("O", handling.SOFT_DROP, factor), "down DOWN, wait 13")
    assert (game.score.points, game.pieces) == (rows, 0)


@pytest.mark.parametrize(
    ("choice", "during_a_clear", "all_along"),
    [(handling.NEVER, False, False), (handling.FRESH, True, False), (handling.HELD, True, True)],
)
def test_turn_and_hold_on_entry(choice, during_a_clear, all_along):
    clear = {"well": "#.........|###....###"}
    game = play(handled("IT", handling.ENTRY_TURN, choice, **clear), "tap UP, down A, wait 20")
    assert (game.turn == 1) == during_a_clear
    game = play(handled("OT", handling.ENTRY_TURN, choice), "down A, wait 1, tap UP")
    assert (game.turn == 1) == all_along
    game = handled("ITS", handling.ENTRY_HOLD, choice, **clear)
    assert (letter(play(game, "tap UP, down SELECT, wait 20")) == "S") == during_a_clear
    game = play(handled("OTSZ", handling.ENTRY_HOLD, choice), "down SELECT, wait 1, tap UP")
    assert (letter(game) == "O") == all_along


@pytest.mark.parametrize(("lockout", "pieces"), [(0, 3), (4, 2), (20, 1)])
def test_the_drop_lockout(lockout, pieces):
    game = handled("OOO", handling.DROP_LOCKOUT, lockout)
    assert play(game, "tap UP, tap UP, tap UP").pieces == pieces


@pytest.mark.parametrize(
    ("presses", "wasted"),
    [
        ("tap LEFT, tap LEFT, tap LEFT", 2),
        ("down LEFT, wait 20, up LEFT, wait 1", 0),
        ("tap A, tap A, tap A", 2),
        ("tap LEFT, tap RIGHT", 2),
        ("tap LEFT, tap RIGHT, tap SELECT", 2),
    ],
)
def test_wasted_presses(presses, wasted):
    assert play(begin("sprint", queue="T"), presses + ", tap UP").wasted == wasted


def test_a_tuck_wastes_nothing():
    game = begin("sprint", queue="I", well="###.......|..........")
    play(game, "down DOWN, wait 62, up DOWN, tap LEFT, tap LEFT, tap LEFT, tap UP")
    assert (game.picture()[-1], game.wasted) == ("IIII......", 0)


@pytest.mark.parametrize("piece", [name for name, _ in TETROMINOES])
def test_the_table_of_fewest_presses_is_what_the_engine_allows(piece):
    presses = ["tap A", "tap B", "tap LEFT", "tap RIGHT"]
    presses += [f"down {way}, wait 30, up {way}, wait 1" for way in ("LEFT", "RIGHT")]
    frontier, seen, fewest = [["wait 1"]], set(), {}
    for script in frontier:
        game = play(begin("zen", queue=piece), ",".join(script))
        if (game.turn, game.x) not in seen:
            seen.add((game.turn, game.x))
            frontier += [[*script, press] for press in presses]
            best = fewest.setdefault((bytes(game.form.cells), game.x), len(script) - 1)
            assert game.rules.finesse[(game.kind * 4 + game.turn) * 10 + game.x] == best
            assert play(game, "tap UP").wasted == len(script) - 1 - best
    assert len(fewest) == {"O": 9, "I": 17, "S": 17, "Z": 17}.get(piece, 34)
