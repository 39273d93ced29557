from hypothesis import given
from hypothesis import strategies as st

from core.tiling.hand import Hand
from core.tiling.moves import pack
from core.tiling.position import Position
from tests.tilings import cells_of, puzzle_of

PUZZLE = puzzle_of("####.|#####|#####", "3L*2 2I* 5P")
MOVES = st.builds(PUZZLE.move, *(st.integers(0, most) for most in (2, 7, 4, 2)))


def state(position):
    return list(position.free), list(position.left), sorted(position.placed), position.uncovered


@given(st.lists(MOVES, max_size=40))
def test_pieces_never_overlap_and_every_step_can_be_undone_and_redone(moves):
    position = Position(PUZZLE)
    history = [state(position)]
    for move in moves:
        if move in position.placed or position.can_lay(move):
            position.change([move])
            history.append(state(position))
        covered = [cell for each in position.placed for cell in PUZZLE.cells(each)]
        assert sorted([*covered, *cells_of(position.free)]) == sorted(cells_of(PUZZLE.rows))
        assert all(position.at(*cell) in position.placed for cell in covered)
        assert min(position.left) >= 0
    for forwards, expected in ((False, history[-2::-1]), (True, history[1:])):
        seen = []
        while position.rewind(forwards):
            seen.append(state(position))
        assert seen == (expected if len(history) > 1 else [])


def test_a_new_step_forgets_what_could_be_redone():
    position = Position(PUZZLE, [PUZZLE.move(1, 0, 0, 0)])
    position.rewind(False)
    position.change([PUZZLE.move(1, 0, 0, 1)])
    assert position.rewind(True) == []


def test_saved_moves_that_do_not_fit_are_left_out():
    fits = PUZZLE.move(2, 0, 0, 0)
    assert Position(PUZZLE, [fits, fits, PUZZLE.move(1, 0, 3, 0), pack(9)]).placed == [fits]


@given(st.integers(0, 11), st.integers(0, 7), st.integers(0, 9), st.integers(0, 5))
def test_four_turns_bring_a_piece_back_and_each_is_clockwise(kind, turn, x, y):
    hand = Hand(puzzle_of((10, 6)))
    hand.take(kind, turn)
    hand.go(x, y)
    start = hand.move()
    for _ in range(4):
        bottom = hand.form[-1] >> 4
        turned = sorted((cell & 15) << 4 | bottom - (cell >> 4) for cell in hand.form)
        hand.rotate()
        assert list(hand.form) == turned
    assert hand.move() == start


def test_a_piece_too_long_for_the_board_is_no_move():
    hand = Hand(puzzle_of((20, 3)))
    hand.take(1, 1)
    assert hand.move() == -1
