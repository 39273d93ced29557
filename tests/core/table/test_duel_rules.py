"""The rules of Domineering and the tromino duel."""

import pytest

from sim.commands.match import new_game


def start(name, size, first=0):
    return new_game({"game": name, "size": str(size), "first": str(first)})


def pictures(game):
    return {tuple(game.puzzle.cells(move)) for move in game.legal_moves()}


@pytest.mark.parametrize("name", ["domineering", "tromino-duel"])
def test_the_board_is_8x8_unless_chosen(name):
    assert new_game({"game": name}).free == [255] * 8


def test_one_side_lays_dominoes_across_and_the_other_upright():
    assert pictures(start("domineering", 2, 0)) == {((0, 0), (1, 0)), ((0, 1), (1, 1))}
    assert pictures(start("domineering", 2, 1)) == {((0, 0), (0, 1)), ((1, 0), (1, 1))}


@pytest.mark.parametrize("size", range(5, 11))
def test_trominoes_are_laid_in_any_turn(size):
    assert len(pictures(start("tromino-duel", size, 0))) == 2 * size * (size - 2)
    assert len(pictures(start("tromino-duel", size, 1))) == 4 * (size - 1) ** 2


@pytest.mark.parametrize("name", ["domineering", "tromino-duel"])
def test_the_other_sides_piece_and_a_covered_cell_are_refused(name):
    game = start(name, 5)
    own = next(game.legal_moves())
    theirs = next(start(name, 5, 1).legal_moves())
    with pytest.raises(ValueError, match="illegal"):
        game.play(theirs)
    game.play(own)
    with pytest.raises(ValueError, match="illegal"):
        game.play(theirs)
    assert (game.moves, game.seat) == ([own], 1)


@pytest.mark.parametrize("first", [0, 1])
def test_whoever_cannot_move_loses_though_the_other_could(first):
    game = start("domineering", 2, first)
    game.play(next(game.legal_moves()))
    assert game.ending
    assert game.winners() == [first]
