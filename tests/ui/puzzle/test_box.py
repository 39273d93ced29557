"""The screens around a puzzle."""

from random import Random

import pytest

from core.tiling.puzzle_file import read_puzzle
from sim.bench.tours import BOX_TOUR
from sim.files.box import cards_below
from sim.files.script_file import parse_steps
from tests.ui.fingers import PAUSE, browse_to, lay, opened, read_help, solve, with_files
from tests.ui.text_watch import watch_text

SCREENS = {"Browser", "Setup", "Holes", "Dial", "Play", "Pause", "Result", "Message", "Home"}
SCREENS |= {"Alive"}
FILES = {
    "good.txt": "\ufeffTitle: Small house\r\npieces: 5P 5U 4T*2 2I*\r\n..##..\r\n######\r\n######",
    "typo.txt": "pieces: 5Q\n#####",
    "area.txt": "pieces: 4T\n#####",
    "wide.txt": "pieces: 2I*\n" + "#" * 32,
    "photo.jpg": b"\xff\xd8\xff\xe0" * 9,
    "huge.txt": "\n" * 70_000,
    "._good.txt": "what macOS leaves",
}
SQUARE = "####\n" * 4
LONG_TITLED = f"title: {'long ' * 50}\npieces: 2I*\n{SQUARE}"


def test_the_tour_reaches_every_screen_with_its_text_in_place(boot, screen_size):
    console = boot(screen_size, seed=1)
    texts = watch_text(console)
    seen = {console.play([step]).screen for step in parse_steps(BOX_TOUR)}
    assert (seen, console.screen) == (SCREENS, "Home")
    assert {"The holes are of one colour", "A draw", "Solved!"} <= texts


def test_every_page_of_help_fits_and_ends_with_the_buttons(boot, screen_size):
    console = opened(boot, "10x6", screen_size).play(PAUSE)
    seen = watch_text(console)
    for name in {card.help for _, card in cards_below().values()} | {"own-puzzles"}:
        seen.clear()
        read_help(console, name)
        assert ("Fill it" if name.endswith("solids") else "Piece in hand") in seen, name


@pytest.mark.parametrize("name", ["dominoes", "trominoes-16", "four-holes", "dots"])
def test_a_code_gives_the_same_deal_on_any_board(boot, name):
    dealt = opened(boot, name, "picosystem")
    code = dealt.app.screen.job.deal
    console = opened(boot, name).play(PAUSE).choose("Quit").play("tap A").choose("Enter a code")
    console.play("".join("tap UP," * int(digit) + "tap A," for digit in code) + "wait 14")
    first, second = dealt.game.puzzle, console.game.puzzle
    assert (first.rows, first.dots) == (second.rows, second.dots)


def test_chosen_holes_are_played_or_refused_with_the_colouring(boot):
    console = browse_to(boot().choose("Puzzle box"), "dominoes").choose("Choose the holes")
    seen = watch_text(console)
    console.play("tap A, tap LEFT, tap UP, tap A, wait 20")
    assert "A domino covers one of each:\n30 light cells, 32 dark." in seen
    console.play("tap B, tap UP, tap A, wait 20")
    assert console.app.screen.job.deal == "a1-h7"
    assert ("Holes", "a1-h7") in solve(console).app.screen.figures


def test_a_ladder_leads_on_to_its_next_step(boot):
    console = solve(opened(boot, "ladder-b-3")).choose("Next puzzle")
    assert (console.app.screen.job.name, console.game.puzzle.width) == ("ladder-b-4", 4)


def test_in_a_race_all_get_one_deal_and_the_shortest_time_wins(boot):
    console = browse_to(boot().choose("Puzzle box"), "trominoes", "trominoes-4")
    console.set("Race", "3 players").choose("New deal")
    boards = []
    for dawdling in (200, 1, 100):
        console.play(f"wait 50, tap A, wait 20, wait {dawdling}")
        boards.append(console.game.puzzle.rows)
        assert "Hint" not in console.play(PAUSE).items
        solve(console.play("tap START"))
    result = console.app.screen
    assert result.heading == "Player 2 wins!"
    assert [name for name, _ in result.figures] == ["Player 2", "Player 3", "Player 1"]
    assert boards == boards[:1] * 3


def test_the_rectangle_is_seen_whole_and_then_falls_apart(boot):
    console = opened(boot, "rebuild-2")
    box = console.app.screen.hands.tray.board
    whole = console.region(*box)
    assert console.play("wait 400").region(*box) != whole
    lay(console, *console.game.puzzle.solution)
    assert console.play("wait 2").region(*box) == whole


def test_the_free_table_has_no_goal_and_no_clock(boot):
    console = opened(boot, "free")
    seen = watch_text(console)
    assert len(console.play("tap A, tap A," * 5 + "wait 100").game.placed) == 5
    assert "Hint" not in console.play(PAUSE).items
    assert not [text for text in seen if ":" in text]


def test_own_files_are_listed_and_a_bad_one_spoils_nothing(boot, screen_size):
    console = browse_to(
        boot(screen_size, prepare=with_files(FILES)).choose("Puzzle box"), "puzzles"
    )
    watch_text(console)
    assert len(console.app.screen.entries) == len(FILES) - 1
    causes = {"typo": "5Q", "area": "No solution", "wide": "30", "photo": "UTF-8", "huge": "64"}
    for name in FILES:
        if cause := causes.get(name.partition(".")[0]):
            text = browse_to(console, name).choose("Play").app.screen.text
            assert (text.startswith(name), cause in text.replace("\n", " ")) == (True, True), text
            console.play("wait 50, tap A, wait 14")
    assert browse_to(console, "good.txt").choose("Play").game.puzzle.title == "Small house"


def facts(puzzle):
    kinds = [(kind.name, kind.supply, kind.forms) for kind in puzzle.kinds]
    return puzzle.title.split(), puzzle.rows, puzzle.width, puzzle.flips, kinds


@pytest.mark.parametrize(
    ("board", "text", "is_sent"),
    [
        ("picosystem", FILES["good.txt"][1:], True),
        ("picosystem", "title: a=b\tc\nflips: no\npieces: ###|#.#|### 2I*12\n" + SQUARE, True),
        ("pybadge", LONG_TITLED, True),
        ("picosystem", LONG_TITLED, False),
    ],
)
def test_the_shell_sends_an_own_puzzle_whole_if_the_ticket_has_room(boot, board, text, is_sent):
    console = boot(board, prepare=with_files({"own.txt": text})).choose("Puzzle box")
    browse_to(browse_to(console, "puzzles"), "own.txt").choose("Play")
    for _ in ("begun", "continued"):
        assert facts(console.game.puzzle) == facts(read_puzzle(text, 30, 30, 10))
        assert ("core.tiling.puzzle_file" not in console.machine.importer.modules) == is_sent
        console.play("tap A, tap A, wait 5," + PAUSE).choose("Quit")
        console.play("tap B, wait 14, tap B, wait 14").choose("Continue puzzle")


def test_without_files_it_says_how_to_add_some(boot):
    assert browse_to(boot().choose("Puzzle box"), "puzzles").screen == "Help"


@pytest.mark.parametrize("name", ["puzzles", "stairs", "rebuild-1", "trominoes-4", "ladder-a-3"])
def test_mashing_the_buttons_raises_nothing(boot, screen_size, name):
    chance = Random(name + screen_size)
    buttons = ["A"] * 6 + ["UP", "DOWN", "LEFT", "RIGHT", "B"] * 2 + ["SELECT", "START"]
    console = opened(boot, name, screen_size, seed=1)
    for button in chance.choices(buttons, k=400):
        console.play(f"tap {button}, wait {chance.choice((1, 1, 30))}")
    assert console.machine.errors == []
