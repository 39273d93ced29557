"""Laid pieces, `must`, `loose` and the calendar, on the buttons."""

from tests.console import cycled
from tests.ui.fingers import PAUSE, ask_hint, browse_to, go_on, lay, opened, opened_file, take


def by_hints(console):
    while not console.game.is_solved():
        assert ask_hint(console) in ("This piece leads to a solution", "Solved!")
    return console


def test_a_laid_piece_stays_and_the_rest_are_played(boot):
    console = opened_file(boot, "pieces: P U V\naa###\na####\naa###")
    assert take(console, 1).app.screen.hands.note == "That piece stays where it is"
    assert len(by_hints(console).game.placed) == 2
    assert go_on(console).screen == "Result"


def test_a_full_board_without_a_piece_that_has_to_be_used_is_not_solved(boot):
    console = opened_file(boot, "pieces: 4I*2 4O*2\nmust: 4O\n####\n####")
    move = console.game.puzzle.move
    lay(console, move(0, 0, 0, 0), move(0, 0, 0, 1)).play("wait 9")
    assert (console.game.is_solved(), console.app.screen.hands.note) == (
        False,
        "Use the pieces with a red dot",
    )
    assert ask_hint(console).startswith("Dead end")
    assert by_hints(console.play("tap A")).game.left == [2, 0]


def test_a_loose_puzzle_is_solved_once_every_piece_is_in(boot):
    console = by_hints(opened_file(boot, "pieces: X U L\nloose: yes\nbox: 5x4"))
    assert (len(console.game.placed), console.game.uncovered) == (3, 5)


def test_hexominoes_get_hints(boot):
    assert len(by_hints(opened_file(boot, "pieces: hexominoes\nbox: 6x4")).game.placed) == 4


def test_the_player_picks_a_date_and_goes_on_to_the_next_day(boot):
    console = browse_to(boot().choose("Puzzle box"), "calendar").choose("Choose the date")
    console.play("wait 9, tap RIGHT, tap A, wait 9, tap UP, tap A, wait 20")
    assert console.game.puzzle.title == "29 Feb"
    go_on(by_hints(console))
    assert ("Date", "29 Feb") in console.app.screen.figures
    assert console.choose("Next day").game.puzzle.title == "1 Mar"


def test_a_half_done_date_goes_on(boot):
    console = opened(boot, "calendar:dec26")
    ask_hint(console)
    placed = console.play("wait 50," + PAUSE).game.placed
    resumed = cycled(boot, console).choose("Continue puzzle").game
    assert (resumed.puzzle.title, resumed.placed) == ("26 Dec", placed)
