"""A first round's demonstration, the gentle level, and what the end of a round shows."""

from functools import cache

import pytest

from core.table.turning_point import TurningPoint
from sim.commands.match import GAMES, new_game, play_match, play_out
from tests.console import cycled
from tests.ui import sitting
from tests.ui.text_watch import watch_text

SHOWN = [entry for entry in GAMES.values() if entry.id != "paper"]


@pytest.mark.parametrize("entry", SHOWN, ids=lambda entry: entry.id)
def test_a_first_round_states_its_goal_shows_it_briefly_and_leaves_no_trace(boot, entry):
    console = boot("thumby_color", seed=1).choose("Table games", entry.title)
    seen = watch_text(console)
    console.choose("Play").play("wait 720")
    assert (entry.get("goal") in seen, console.game.winners()) == (True, [0])
    game = console.play("tap A, wait 14").game
    assert (game.recipe["players"], "demo" in game.recipe) == ("02", False)
    console.play("wait 300, tap START, wait 30").choose("Quit")
    later = cycled(boot, console).choose("Table games", entry.title, "Records")
    assert {value for _, value in later.app.screen.figures[1:]} == {"0 - 0 - 0"}
    assert "demo" not in later.play("tap B, wait 9").choose("Play").game.recipe


def test_the_contests_demonstration_ends_on_the_winners_full_lines(boot):
    console = boot(seed=1).choose("Table games", "Number contest", "Play").play("wait 720")
    assert console.app.screen.headline() == "Blue won!"
    assert console.game.full_lines(0)


@pytest.mark.parametrize("button", ["A", "B", "START", "LEFT"])
def test_any_press_skips_it_and_show_me_brings_it_back(boot, button):
    console = boot(seed=1).choose("Table games", "Golomb", "Play").play(f"wait 60, tap {button}")
    assert "demo" not in console.play("wait 12").game.recipe
    console.play("tap START, wait 30").choose("Quit", "Golomb", "Show me")
    assert "demo" in console.game.recipe


@pytest.mark.parametrize("game", GAMES)
def test_gentle_is_about_as_good_as_chance(game):
    assert 80 <= play_match({"game": game}, ("gentle", "random"), 200, 1).wins[0] <= 130


def test_rounds_against_gentle_have_a_record_beside_the_others(boot):
    console = sitting.play_out(sitting.seated(boot, "tromino-duel", "04", size=5))
    other = sitting.seated(lambda *a, **k: boot(*a, nvm=console.machine.nvm, **k), "pi-sum", "01")
    later = cycled(boot, sitting.play_out(other)).choose("Table games", "Tromino duel", "Records")
    rounds = {
        name: sum(map(int, value.split(" - "))) for name, value in later.app.screen.figures[1:]
    }
    assert rounds == {"vs Gentle": 1, "vs Easy": 0, "vs Medium": 0, "vs Hard": 0}


def test_a_win_and_a_loss_look_and_read_differently(boot):
    won, lost = (sitting.seated(boot, "domineering", "01", size=2, first=n) for n in (0, 1))
    screens = [sitting.play_out(console).play("wait 60") for console in (won, lost)]
    assert [console.app.screen.heading for console in screens] == ["You win!", "Good try!"]
    assert len({console.region(0, 20, 20, 100) for console in screens}) == 2


def test_the_end_shows_the_losers_piece_where_it_nearly_fits(boot):
    console = sitting.seated(boot, "domineering", size=3)
    while not console.game.ending:
        sitting.make_any(console)
    box = console.app.screen.hands.tray.board
    red = (0xFA4B).to_bytes(2)
    assert red in console.play("wait 20").region(*box)


@pytest.mark.parametrize(
    "words",
    [
        {"game": "domineering", "size": "5"},
        {"game": "tromino-duel", "size": "6"},
        {"game": "golomb"},
    ],
)
def test_the_move_that_lost_threw_away_a_win_that_the_better_one_keeps(words):
    found = 0
    for seed in range(12):
        recipe = words | {"seed": str(seed), "first": str(seed % 2)}
        game = play_out(recipe, ("random", "random"))

        @cache
        def mover_wins(moves, recipe=recipe):
            trial = new_game(recipe)
            trial.replay(moves)
            return any(not mover_wins((*moves, move)) for move in list(trial.legal_moves()))

        point = TurningPoint(game)
        list(point.find())
        if point.number >= 0:
            found += 1
            before = tuple(game.moves[: point.number])
            assert game.movers[point.number] == game.seat
            assert mover_wins((*before, game.moves[point.number]))
            assert not mover_wins((*before, point.better))
    assert found >= (3 if words["game"] == "golomb" else 6)


def test_it_is_offered_only_after_a_loss_that_had_one(boot):
    lost = sitting.play_out(sitting.seated(boot, "domineering", "03", size=4)).play("wait 200")
    seen = watch_text(lost)
    moves = list(lost.game.moves)
    lost.choose("What would win?").play("wait 100, tap A, wait 9")
    assert {"You played this", "This would have won"} <= seen
    assert (lost.screen, lost.game.moves) == ("Result", moves)
    doomed = sitting.play_out(sitting.seated(boot, "domineering", "03", size=2, first=1))
    assert doomed.play("wait 200").items == ["Next round", "Finish"]


def test_paper_blocks_shows_a_rival_only_when_there_is_one(boot):
    console = boot().choose("Table games", "Paper blocks")
    for wells, has_rival in (("Solo", False), ("Two wells", True), ("Solo", False)):
        assert ("Rival < Medium >" in console.set("Game", wells).items) == has_rival
