import pytest

from core.tiling.puzzle_file import read_puzzle
from tests.box import puzzle_named
from tests.console import cycled
from tests.tilings import cells_of
from tests.ui.fingers import PAUSE, ask_hint, build, go_on, opened, opened_file


def hands_of(console):
    return console.app.session.hands


def repainted(console):
    """The screen as it is drawn from nothing."""
    return console.play(PAUSE + ", wait 60").choose("Resume").play("wait 50").pixels


@pytest.mark.parametrize("name", ["solid-step-1", "soma", "2x3x10"])
def test_it_is_built_on_the_buttons_and_gets_its_record(boot, screen_size, name):
    console = go_on(build(opened(boot, name, screen_size)))
    assert console.screen == "Result"
    assert ("No hints", "a star!") in console.app.screen.figures


def test_only_what_fits_in_the_gap_is_offered(boot):
    console = build(opened(boot, "soma"), 4).play("tap A")
    hands = hands_of(console)
    slots = set()
    for _ in range(8):
        slots.add(hands.slot)
        assert all(
            console.game.can_lay(m) and hands.cell in hands.puzzle.cells(m) for m in hands.ways
        )
        assert hands.ways or hands.slot == 7
        console.play("tap RIGHT")
    assert 7 in slots and 1 < len(slots) <= 4


@pytest.mark.parametrize("turns", range(4))
def test_the_mark_reaches_every_cube_however_the_picture_is_turned(boot, turns):
    console = opened(boot, "solid-dog").play("tap SELECT," * turns + "wait 1")
    hands = hands_of(console)
    reached, waiting = {hands.cell}, [hands.cell]
    for cell in waiting:
        for button in ("UP", "DOWN", "LEFT", "RIGHT"):
            hands.cell = cell
            if hands_of(console.play("tap " + button)).cell not in reached:
                reached.add(hands.cell)
                waiting.append(hands.cell)
    assert reached == cells_of(hands.puzzle.rows)


def test_pressing_on_at_a_dead_end_takes_no_hint(boot):
    console = opened(boot, "solid-step-1").play("tap A, " * 6 + "wait 30")
    assert (hands_of(console).note[:12], console.app.session.job.hints) == ("Nothing fits", 0)


def test_a_lifted_piece_is_laid_another_way_in_one_step_of_undo(boot):
    console = build(opened(boot, "soma"), 1)
    hands, [first] = hands_of(console), console.game.placed
    hands.cell = hands.puzzle.cells(first)[0]
    console.play("tap A, tap DOWN, tap A")
    [second] = console.game.placed
    assert second != first
    assert console.play("tap B").game.placed == [first]
    assert console.play(PAUSE).choose("Redo").game.placed == [second]
    assert console.play("tap B, tap B").game.placed == []


def test_what_is_redrawn_bit_by_bit_is_what_a_fresh_screen_shows(boot, screen_size):
    console = build(opened(boot, "solid-chair", screen_size), 2)
    console.play("tap SELECT, tap UP, tap A, tap RIGHT, tap DOWN, tap B, tap B, tap A, wait 20")
    box = hands_of(console).tray.board
    shown = console.region(*box)
    repainted(console)
    assert console.region(*box) == shown


def test_four_turns_bring_the_picture_back(boot):
    console = build(opened(boot, "solid-stairs"), 2)
    box = hands_of(console).tray.board
    pictures = [console.play("tap SELECT, wait 20").region(*box) for _ in range(5)]
    assert (len(set(pictures)), pictures[0]) == (4, pictures[4])


def test_it_goes_on_after_the_power_was_off(boot):
    console = build(opened(boot, "2x3x10"), 11).play(PAUSE)
    placed = console.game.placed
    assert max(placed) >> 24  # such a move takes four bytes
    assert cycled(boot, console).choose("Continue puzzle").game.placed == placed


def test_hints_finish_it_from_the_bottom_up(boot):
    console = opened(boot, "solid-well")
    while not console.game.is_solved():
        assert ask_hint(console) in ("This piece leads to a solution", "Solved!")
    cells = console.game.puzzle.cells
    lowest = [min(y for _, y in cells(move)) for move in console.game.placed]
    assert lowest == sorted(lowest)


def test_a_solution_is_shown_step_by_step_and_the_players_pieces_come_back(boot):
    console = build(opened(boot, "soma"), 2).play("wait 20")
    box, placed = hands_of(console).tray.board, list(console.game.placed)
    own = console.region(*box)
    console.play(PAUSE).choose("Show a solution")
    steps = [console.play("tap RIGHT, wait 20").region(*box) for _ in range(8)]
    assert (len(set(steps)), steps[0]) == (7, steps[7])
    assert (console.play("tap B, wait 20").region(*box), console.game.placed) == (own, placed)


@pytest.mark.parametrize("board", ["pybadge", "picosystem"])
def test_a_players_own_solid_keeps_its_laid_piece(boot, board):
    text = "pieces: soma\naaa\na##\n###" + "\n---\n###\n###\n###" * 2
    console = opened_file(boot, text, board)
    assert console.game.puzzle.laid == read_puzzle(text, 30, 20, 10).laid
    hands_of(console).cell = (0, 0)
    assert hands_of(console.play("tap A")).note == "That piece stays where it is"
    while not console.game.is_solved():
        ask_hint(console)
    assert len(console.game.placed) == 6


def test_a_solid_that_is_too_large_says_so(boot):
    console = opened_file(boot, "pieces: 3I*\nbox: 6x6x6")
    assert "at most 125 cubes" in console.app.screen.text


def test_a_damaged_move_is_left_out():
    puzzle = puzzle_named("soma")
    assert all(map(puzzle.is_move, puzzle.solution))
    assert not any(map(puzzle.is_move, (-1, 7 << 13, 1 << 23, 3 << 24)))
