"""From the shell into a game, and back."""

import pytest

from tests.console import cycled
from tests.ui.families import EXAMPLES, FAMILIES, begun, with_games
from tests.ui.fingers import PAUSE, finish, opened, press_to_play, solve, with_files
from tests.ui.sitting import begin, play_out, settle

PATHS = [
    ("Marathon",),
    ("Falling blocks", "Marathon"),
    ("Falling blocks", "Pentix"),
    ("Falling blocks", "Rising"),
    ("Table games", "Pi sum"),
    ("Table games", "Corners"),
    ("Table games", "Paper blocks"),
    ("Puzzle box", "Rectangles", "20x3"),
    ("Puzzle box", "My puzzles", "two.txt"),
]


def stocked(boot, *board):
    """With games and puzzles of the player's own."""

    def prepare(machine):
        with_games(EXAMPLES)(machine)
        with_files(dict.fromkeys(("one.txt", "two.txt"), "pieces: 2I*\n####"))(machine)

    return boot(*board, prepare=prepare, seed=1, prompts=0)


def place(console):
    menu = console.app.screen
    return console.program, menu.heading, menu.items[menu.selected][0]


@pytest.mark.parametrize("path", PATHS, ids="/".join)
def test_quitting_returns_to_the_place_that_the_game_was_chosen_from(boot, path):
    console = stocked(boot, "picosystem").choose(*path[:-1]).point_at(path[-1])
    before = place(console)
    assert console.choose(path[-1], "Play").program != "shell"
    program, heading, name = place(console.play(PAUSE).choose("Quit"))
    assert (program, heading, name.removeprefix("Continue ")) == before
    for name in reversed(path[:-1]):
        assert place(console.play("tap B, wait 14"))[2] == name


@pytest.mark.parametrize("family", FAMILIES)
def test_a_game_continued_from_home_is_left_for_home(boot, family):
    console = cycled(boot, begun(boot, family).play(PAUSE))
    before = place(console)
    assert press_to_play(console).program == family
    assert place(console.play("wait 9," + PAUSE).choose("Quit")) == before


def test_a_game_continued_from_its_list_is_left_for_its_line_there(boot):
    console = cycled(boot, begun(boot, "table").play(PAUSE)).choose("Table games", "Continue")
    assert place(console.play(PAUSE).choose("Quit")) == ("shell", "Table games", "Domineering")


def test_a_result_leads_back_to_the_same_places(boot):
    console = finish(stocked(boot).choose("Falling blocks", "Ultra", "Play"), 700)
    assert place(console.choose("Quit")) == ("shell", "Falling blocks", "Ultra")
    console.play("tap B").choose("Table games", "Domineering").set("Board", 2).choose("Play")
    play_out(settle(console)).choose("Finish")
    assert place(console) == ("shell", "Table games", "Domineering")


def test_after_the_next_puzzle_the_cursor_is_on_that_one(boot):
    console = solve(opened(boot, "ladder-b-3")).choose("Next puzzle").play(PAUSE).choose("Quit")
    browser = console.app.screen
    assert browser.entries[browser.selected][0] == "ladder-b-4"


@pytest.mark.parametrize("path", PATHS, ids="/".join)
def test_choosing_a_game_writes_nothing(boot, path):
    console = stocked(boot).choose(*path)
    console.play("tap DOWN, tap RIGHT").choose("Play").play("wait 100")  # with an option changed
    assert (console.program != "shell", console.machine.nvm.writes) == (True, 0)


def test_options_reach_the_game_unsaved_and_are_saved_with_its_pause(boot, board):
    console = boot(board).choose("Marathon").set("Level", 7).choose("Play").play("tap UP, wait 30")
    assert (console.game.score.level, console.machine.nvm.writes) == (7, 0)
    later = cycled(boot, console.play(PAUSE)).choose("Falling blocks", "Marathon")
    assert "Level < 7 >" in later.items


def test_a_table_games_options_reach_it_and_outlast_its_result(boot):
    console = boot(seed=1).choose("Table games", "Domineering").set("Board", 3).set("Rival", "Easy")
    game = begin(console).game
    assert (game.puzzle.width, game.recipe["players"], console.machine.nvm.writes) == (3, "01", 0)
    later = cycled(boot, play_out(settle(console))).choose("Table games", "Domineering")
    assert {"Board < 3 >", "Rival < Easy >"} <= set(later.items)


def test_options_come_back_from_a_game_that_saved_nothing(boot):
    console = boot().choose("Falling blocks", "Pentix").set("Pieces", "My own").choose("Play")
    assert console.screen == "Message"  # there is no file of pieces
    console.play("wait 50, tap A, wait 14").choose("Pentix")
    assert "Pieces < My own >" in console.items


@pytest.mark.parametrize("button", ["A", "START"])
@pytest.mark.parametrize("path", PATHS[:1] + PATHS[4:8], ids="/".join)
def test_the_press_that_chose_play_does_not_act_in_the_game(boot, path, button):
    held, released = (stocked(boot).choose(*path).play(f"down {button}, wait 1") for _ in range(2))
    released.play(f"up {button}")
    for console in (held, released):
        console.wait(150)
    assert (held.program != "shell", held.pixels == released.pixels) == (True, True)
    assert (
        held.play(f"up {button}, wait 1, tap {button}, wait 9").pixels
        != released.play("wait 12").pixels
    )


def test_the_press_that_chose_quit_does_not_act_in_the_shell(boot):
    console = begun(boot, "table").play(PAUSE).point_at("Quit")
    assert console.play("down A, wait 60").screen == "Games"
