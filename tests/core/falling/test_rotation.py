"""Shapes, kicks and spins against the independent `tetris` package. Its x is the row."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest
from tetris.board import Board
from tetris.impl.rotation import SRS
from tetris.impl.scorer import GuidelineScorer
from tetris.types import MoveKind, Piece, PieceType

from core.buttons import A, B
from core.falling import events
from core.falling.game import Game
from core.falling.rotation import FULL_SPIN, MINI_SPIN, NO_SPIN
from core.falling.rules import Rules
from core.falling.well import HIDDEN

RULES = Rules()


class MendedSRS(SRS):
    # The package has the I's last kick from upside down to right mirrored.
    i_kicks = SRS.i_kicks | {(2, 1): (*SRS.i_kicks[2, 1][:3], (-1, -2))}


def box_cells(piece, turn):
    left, top = piece.corners[2 * turn : 2 * turn + 2]
    return {(top + (cell >> 4), left + (cell & 15)) for cell in piece.forms[turn].cells}


def box_place(game):
    """The row and column of the falling piece's box."""
    left, top = RULES.pieces[game.kind].corners[2 * game.turn : 2 * game.turn + 2]
    return game.y - top, game.x - left


@pytest.mark.parametrize("piece", RULES.pieces, ids=lambda piece: piece.letter)
def test_forms_and_kicks_match(piece):
    margin = piece.letter == "O"  # its box there is wider than the piece
    for turn, minos in zip(range(4), SRS.shapes[PieceType[piece.letter]], strict=True):
        assert box_cells(piece, turn) == {(row, column - margin) for row, column in minos}
    table = MendedSRS.i_kicks if piece.letter == "I" else SRS.kicks
    for turn, kicks in enumerate(piece.kicks):
        assert tuple((dy, dx) for dx, dy in kicks[1:]) == table[turn, (turn + 1) % 4]
        assert tuple((-dy, -dx) for dx, dy in kicks[1:]) == table[(turn + 1) % 4, turn]


def crowded_positions(letters, count):
    """Pieces wedged among random blocks, in our engine and in theirs."""
    chance = random.Random(1)
    for _ in range(count):
        game = Game(RULES, 1, chance.choice(letters))
        game.turn = chance.randrange(4)
        game.form = form = RULES.pieces[game.kind].forms[game.turn]
        game.x = chance.randrange(11 - form.width)
        game.y = chance.randrange(HIDDEN + 14, HIDDEN + 21 - form.height)
        row, column = box_place(game)
        own = {(row + r, column + c) for r, c in box_cells(RULES.pieces[game.kind], game.turn)}
        board = Board.zeros((game.well.floor, 10))
        for y in range(HIDDEN + 11, game.well.floor):
            for x in range(10):
                if (y, x) not in own and chance.random() < 0.33:
                    game.well.fill(x, y, 1)
                    board[y, x] = 1
        game.landing = game.well.landing(form, game.x, game.y)
        kind = PieceType[RULES.letters[game.kind]]
        theirs = Piece(kind, row, column, game.turn, SRS.shapes[kind][game.turn])
        yield game, board, theirs, chance.choice((1, -1))


def test_turns_in_crowded_wells_end_in_the_same_place():
    outcomes = Counter()
    for game, board, theirs, direction in crowded_positions("ITSZJL", 1500):
        before = theirs.x, theirs.y
        MendedSRS(board).rotate(theirs, direction)
        turned = game.step(A if direction > 0 else B) & events.TURNED
        ours = *box_place(game), game.turn
        assert ours == (theirs.x, theirs.y, theirs.r)
        outcomes["blocked" if not turned else "plain" if ours[:2] == before else "kicked"] += 1
    assert min(outcomes[kind] for kind in ("blocked", "plain", "kicked")) > 100


def test_spins_are_judged_alike():
    verdicts = Counter()
    for game, board, theirs, _ in crowded_positions("T", 1500):
        judge = GuidelineScorer()
        table = SimpleNamespace(piece=theirs, board=board)
        judge.judge(SimpleNamespace(game=table, kind=MoveKind.ROTATE, r=1, x=0, y=0))
        expected = FULL_SPIN if judge.tspin else MINI_SPIN if judge.tspin_mini else NO_SPIN
        where = (game.well, RULES.pieces[game.kind], game.turn, game.x, game.y)
        assert RULES.rotation.spin(*where, 0) == expected
        assert RULES.rotation.spin(*where, 4) == (expected and FULL_SPIN)
        verdicts[expected] += 1
    assert min(verdicts[spin] for spin in (NO_SPIN, MINI_SPIN, FULL_SPIN)) > 50
