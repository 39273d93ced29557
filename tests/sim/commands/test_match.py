"""The `match` command, and the benchmarks that build on it."""

import json

import pytest

from sim.cli import main
from sim.commands.match import GAMES, match_recipe, play_out


def run_json(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("game", [*GAMES, "golomb --hold draft", "paper --shared"])
def test_every_game_is_counted_and_a_seed_repeats_the_match(capsys, game):
    command = f"match {game} easy random --games 4 --seed 7"
    result = run_json(capsys, command)
    assert sum(result["wins"]) + result["draws"] == 4
    assert run_json(capsys, command) == result


def test_wins_follow_the_order_of_the_levels(capsys):
    assert run_json(capsys, "match domineering medium random --games 8 --seed 1")["wins"] == [8, 0]
    assert run_json(capsys, "match domineering random medium --games 8 --seed 1")["wins"] == [0, 8]


def test_the_first_named_starts_the_first_game(capsys):
    """On 2x2 the starter always wins."""
    assert main(["match", "Domineering", "RANDOM", "hard", "--size", "2", "--games", "3"]) == 0
    assert capsys.readouterr().out.splitlines()[1] == "random 2, hard 1, draws 0"


def test_starts_alternate_and_sides_swap_every_second_game():
    games = [match_recipe({"game": "tromino-duel"}, number, 0) for number in range(6)]
    assert [seat for _, seat in games] == [0, 0, 1, 1, 0, 0]
    assert [int(recipe["first"]) == seat for recipe, seat in games] == [True, False] * 3


def test_random_lays_pieces_in_the_contest_until_none_fits():
    game = play_out({"game": "number-contest", "seed": "3"}, ["random", "random"])
    moves = game.moves
    game.replay(moves[:-1])
    assert list(game.legal_moves()) == moves[-1:]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("match marathon easy hard", "no two-player game 'marathon'"),
        ("match golomb easy expert", "no level 'expert'"),
        ("match golomb easy", "LEVEL"),
        ("match domineering easy hard --size 11", "from 2 to 10, not 11"),
        ("match tromino-duel easy hard --size 4", "from 5 to 10, not 4"),
        ("match pi-sum easy hard --size 6", "pi-sum has one size"),
        ("match pi-sum easy hard --hold draft", "--hold is for golomb"),
        ("match golomb easy hard --shared", "--shared is for paper"),
        ("match golomb easy hard --games 0", "at least 1"),
        ("bench matches --game chess", "no two-player game 'chess'"),
        ("bench window --game golomb", "--game is for"),
        ("bench opponents", "needs --emulator"),
    ],
)
def test_bad_input_gets_one_line(capsys, command, cause):
    assert main(command.split()) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert cause in output.err
