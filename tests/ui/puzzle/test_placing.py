"""Handling pieces, and what the screen shows of it."""

import pytest

from core.tiling.moves import kind_of
from tests.ui.fingers import (
    PAUSE,
    hold_over,
    lay,
    opened,
    opened_file,
    solve,
    steer,
    take,
    to_board,
)

WHITE, RED = b"\xff\xff", b"\xfa\x4b"


def board_pixels(console):
    return console.region(*console.app.screen.hands.tray.board)


def has(pixels, color):
    return any(pixels[at : at + 2] == color for at in range(0, len(pixels), 2))


@pytest.mark.parametrize(
    "name",
    [
        *("duckling", "dominoes", "trominoes-8", "tl-square-6", "dots", "tetrominoes-7x3"),
        *("ladder-a-4", "duck", "four-holes", "20x3", "triple-x-any", "grand-f", "30x3"),
    ],
)
def test_each_family_can_be_solved_on_the_buttons(boot, screen_size, name):
    screen = solve(opened(boot, name, screen_size, seed=3)).app.screen
    assert screen.job.name == "little-boat" if name == "duckling" else screen.heading == "Solved!"


def test_the_edge_is_white_where_it_fits_and_red_where_not(boot, screen_size):
    console = opened(boot, "10x6", screen_size)
    first, second = console.game.puzzle.solution[:2]
    pixels = board_pixels(hold_over(lay(console, first), second))
    assert (has(pixels, WHITE), has(pixels, RED)) == (True, False)
    assert has(board_pixels(steer(console, 0, 0)), RED)
    assert console.play("tap A").game.placed == [first]
    assert console.app.screen.hands.note.startswith("No room")


def test_what_play_leaves_on_screen_is_what_a_repaint_shows(boot, screen_size):
    console = opened(boot, "tetrominoes-8x5", screen_size)
    lay(console, *console.game.puzzle.solution[:4]).play("tap B, tap B, tap SELECT, tap A")
    console.play("tap B, tap LEFT, tap LEFT, tap UP, tap B, tap RIGHT, wait 5")
    before = console.pixels
    console.app.show(console.app.screen)
    assert console.play("wait 1").pixels == before


def test_moving_repeats_and_stops_at_the_edge(boot):
    console = take(opened(boot, "30x3"), 1).play("down RIGHT, wait 200, up RIGHT")
    assert console.app.screen.hands.hand.x == 25


def test_a_piece_is_lifted_from_any_of_its_cells_and_moving_it_is_one_step(boot):
    console = opened(boot, "10x6")
    move = console.game.puzzle.solution[0]
    steer(to_board(lay(console, move)), *console.game.puzzle.cells(move)[-1]).play("tap A")
    assert (console.game.placed, console.app.screen.hands.hand.move()) == ([], move)
    assert console.play("tap RIGHT, tap A").game.placed == [move + 1]
    assert console.play("tap B").game.placed == [move]
    assert console.play("tap SELECT").game.placed == [move + 1]


def test_a_used_slot_of_the_tray_lifts_its_piece(boot):
    console = opened(boot, "10x6")
    move = console.game.puzzle.solution[1]
    assert take(lay(console, move), kind_of(move)).app.screen.hands.hand.move() == move


def test_holding_b_puts_the_piece_back(boot):
    console = take(opened(boot, "10x6"), 2).play("down B, wait 40, up B")
    assert (console.app.screen.hands.in_tray, console.app.screen.hands.hand.kind) == (True, -1)


def test_one_sided_pieces_refuse_to_flip(boot):
    hands = take(opened(boot, "10x9"), 0).play("tap SELECT").app.screen.hands
    assert (hands.hand.turn < 4, hands.note) == (True, "These pieces do not flip")


def test_a_restart_can_be_undone_with_its_clock(boot):
    console = opened(boot, "10x6")
    moves = console.game.puzzle.solution[:3]
    frames = lay(console, *moves).app.screen.job.frames
    assert console.play(PAUSE).choose("Restart").game.placed == []
    assert console.app.screen.job.frames < 30
    assert console.play("tap B, wait 14").game.placed == moves
    assert console.app.screen.job.frames > frames


def test_neighbours_of_one_colour_have_a_line_between_them(boot, screen_size):
    apart, joined = (
        opened_file(boot, "pieces: 4I* 2I* 1O*\n######\n######", screen_size) for _ in range(2)
    )
    move = apart.game.puzzle.move
    kinds = [kind.name for kind in apart.game.puzzle.kinds]
    lay(apart, move(kinds.index("2I"), 0, 0, 0), move(kinds.index("2I"), 0, 2, 0))
    lay(joined, move(kinds.index("2I"), 0, 1, 0))
    x, y, width, height = apart.app.screen.hands.tray.board
    cell = apart.app.screen.hands.tray.cell
    border = (x + width // 2 - cell - 1, y + height // 2 - cell // 2, 2, 1)
    assert apart.region(*border) != joined.region(*border)


def test_the_longest_board_has_cells_of_five_pixels(boot):
    assert opened(boot, "30x3").app.screen.hands.tray.cell >= 5


def test_a_tray_of_many_kinds_turns_its_pages(boot, screen_size):
    pieces = "pentominoes tetrominoes 3I 3L 2I 1O ######## ####|#..#|#..# ###|#..|#..|#..|#.."
    text = f"pieces: one-sided-{pieces} 2I*\n" + ("#" * 30 + "\n") * 20
    console = opened_file(boot, text, screen_size)
    play = console.app.screen
    last = len(play.puzzle.kinds) - 1
    assert last >= play.hands.tray.columns * 2
    assert kind_of(take(console, last).play("tap A").game.placed[0]) == last
