"""Files in the drive's games folder, as the player meets them."""

import pytest

from tests.console import cycled, state
from tests.ui.families import EXAMPLES, progress, with_games
from tests.ui.fingers import PAUSE, finish, press_to_play, top_five
from tests.ui.sitting import make_any, play_out, settle
from tests.ui.text_watch import watch_text

RISING, CORNERS = EXAMPLES["rising.py"], EXAMPLES["corners.py"]
DROPS = "tap UP, wait 5, down LEFT, wait 25, up LEFT, tap UP, wait 5, "
DROPS += "down RIGHT, wait 25, up RIGHT, tap UP, wait 5,"


def stocked(boot, files=EXAMPLES):
    return boot(prepare=with_games(files), seed=1, prompts=0)


def rising(boot, text=RISING):
    return stocked(boot, {"rising.py": text}).choose("Falling blocks", "Rising", "Play")


def corners(boot, text=CORNERS):
    console = stocked(boot, {"corners.py": text}).choose("Table games", "Corners")
    console.set("Rival", "Easy").choose("Seats").set("Starts", "Seat 1").play("tap B, wait 30")
    return console.choose("Play")


def suspended(boot, name):
    console = (
        rising(boot).play(DROPS + "wait 1")
        if name == "rising.py"
        else make_any(settle(corners(boot)), 2)
    )
    return console.play(PAUSE)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def apology(console):
    """What it says, on one line. It was printed too; the player then goes on."""
    assert (console.program, console.screen) == ("shell", "Message")
    seen = watch_text(console)
    console.app.show(console.app.screen)
    console.machine.errors.pop()
    console.wait()
    shown = " ".join(max(seen, key=len).split())
    console.play("wait 50, tap A, wait 14")
    return shown


def test_they_follow_ours_in_their_lists_with_their_blurbs(boot):
    others = {"my_big-game.PY": RISING, "notes.txt": "", "._rising.py": ""}
    console = stocked(boot, EXAMPLES | others)
    seen = watch_text(console)
    assert console.choose("Falling blocks").items[-4:] == [
        "Custom",
        "My big game",
        "Rising",
        "Totals",
    ]
    console.point_at("Rising").play("tap B").choose("Table games").point_at("Corners")
    assert console.items[-2:] == ["Golomb", "Corners"]
    assert {"Clear it as the floor rises", "Touch only at the corners"} <= seen


def test_twelve_are_listed_and_the_last_can_be_reached(boot):
    console = stocked(boot, {f"game{n:02}.py": CORNERS for n in range(14)}).choose("Table games")
    assert console.items[6:] == [f"Game{n:02}" for n in range(12)]
    assert console.choose("Game11", "Play").game.puzzle.width == 7


def test_long_and_foreign_names_and_blurbs_are_clipped_and_the_game_plays(boot, screen_size):
    text = '"""' + "A footer " * 30 + "caf\xe9" + RISING[3:]
    console = boot(screen_size, prepare=with_games({"\xe9 long name" * 9 + ".py": text}))
    console.choose("Falling blocks").play("tap UP, tap UP, tap A, wait 14").choose("Top five")
    console.play("tap B").choose("How to play").play("tap B").choose("Play")
    assert console.play("tap UP").game.pieces == 1


@pytest.mark.parametrize(
    ("start", "words", "buttons"),
    [(rising, "a row of garbage rises", "Buttons"), (corners, "must touch one of", "hint")],
)
def test_the_docstring_is_the_help_and_the_buttons_follow(boot, start, words, buttons):
    console = start(boot).play(PAUSE)
    seen, pages = watch_text(console), []
    console.choose("How to play")
    while console.screen == "Help":
        pages.append(" ".join(" ".join(sorted(seen)).split()))
        seen.clear()
        console.play("tap A, wait 2")
    assert set(words.split()) <= set(" ".join(pages[:2]).split())  # wherever the lines break
    assert buttons in " ".join(pages[1:])


def test_a_falling_game_resumes_exactly_with_its_referee(boot):
    console = rising(boot).play(DROPS * 2 + PAUSE)
    later = cycled(boot, console, prompts=0)
    for each in (console, later):
        press_to_play(each).play(DROPS + "wait 1")
    assert (state(later.game), later.game.referee.risen) == (state(console.game), 1)


def test_a_falling_game_has_a_replay_and_a_top_five(boot):
    console = rising(boot)
    while not console.game.over:
        console.play("tap UP, wait 2")
    played = state(console.game)
    points = console.game.score.points
    replay = console.play("wait 160").choose("Replay").app.screen
    while not replay.game.over:
        console.wait(5)
    assert state(replay.game) == played
    assert top_five(cycled(boot, console), "Rising") == [(str(points), "AAA")]


def test_records_are_kept_for_the_eight_played_last(boot):
    console = stocked(boot, {f"g{n}.py": RISING for n in range(9)}).choose("Falling blocks")
    for n in (0, 1, 2, 3, 4, 5, 6, 7, 0, 8):
        finish(console.choose(f"G{n}", "Play"), 100 + n).choose("Quit")
    later = cycled(boot, console)
    values = [[value for value, _ in top_five(later, f"G{n}")] for n in range(9)]
    assert values == [["100", "100"], []] + [[str(100 + n)] for n in range(2, 9)]
    assert top_five(later, "Marathon") == []


def test_a_table_game_has_a_computer_and_a_tally(boot):
    console = play_out(settle(corners(boot)))
    name, record = console.app.screen.figures[-1]
    assert set(console.game.movers) == {0, 1}
    assert (name, sorted(record.split(" - "))) == ("vs Easy", ["0", "0", "1"])
    later = cycled(boot, console).choose("Table games", "Corners", "Records")
    assert (name, record) in later.app.screen.figures


def test_a_table_game_has_undo_and_hints(boot):
    console = make_any(settle(corners(boot)))
    game = console.game
    moves, sides = game.moves[:], [set(cells) for cells in game.sides]
    settle(make_any(console).play(PAUSE).choose("Undo"))
    assert (game.moves, game.sides) == (moves, sides)
    settle(console.play(PAUSE).choose("Hint")).play("tap A")
    assert len(game.moves) == len(moves) + 1


def test_a_table_game_resumes(boot):
    console = suspended(boot, "corners.py")
    game = cycled(boot, console).choose("Continue table game").game
    assert (len(game.moves), game.moves, game.sides) == (4, console.game.moves, console.game.sides)


def test_files_from_notepad_work(boot):
    files = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in EXAMPLES.items()}
    console = stocked(boot, files)
    seen = watch_text(console)
    assert console.choose("Falling blocks", "Rising", "Play").game.referee.countdown == 8
    console.play(PAUSE).choose("Quit").play("tap B").choose("Table games", "Corners", "Play")
    assert console.game.puzzle.width == 7
    assert {"Clear it as the floor rises", "Touch only at the corners"} <= seen


BROKEN = {
    "syntax": (
        RISING.replace("BONUS = 50", "BONUS = = 50"),
        f"line {line_of(RISING, 'BONUS =')} SyntaxError",
    ),
    "name": (RISING.replace("=Rising", "=Risen"), f"line {line_of(RISING, '=Rising')} NameError"),
    "import": ("import numpy\n" + RISING, "line 1 ImportError"),
    "exit": ("raise SystemExit\n", "line 1 SystemExit"),
    "empty": ("", "needs a class Game, or a def rules"),
    "latin-1": (RISING.encode() + b"# caf\xe9\n", "as UTF-8"),
    "utf-16": (RISING.encode("utf-16"), "as UTF-8"),
    "large": (RISING + "#" * 16384, "larger than 16 KB"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_file_is_named_and_harms_nothing(boot, fault):
    text, cause = BROKEN[fault]
    first = boot(game="dig", prepare=with_games({"rising.py": text})).play("tap UP," + PAUSE)
    console = cycled(boot, first).choose("Falling blocks", "Rising")
    cells = bytes(console.machine.nvm.cells)
    shown = apology(console.choose("Play"))
    assert ("rising.py" in shown, cause in shown) == (True, True), shown
    assert bytes(console.machine.nvm.cells) == cells
    assert console.items[console.app.screen.selected] == "Rising"
    assert console.play("tap B").choose("Continue Dig").game.picture() == first.game.picture()


def test_an_error_in_a_falling_game_names_its_line(boot):
    console = rising(boot, RISING.replace("lines if lines >= 2 else -1", "1 // lines"))
    shown = apology(console.play("tap UP, wait 20"))
    assert shown.startswith(f"rising.py, line {line_of(RISING, 'lines if')} ZeroDivisionError")
    assert console.choose("Marathon", "Play").play("tap UP").game.pieces == 1


def test_an_error_in_a_table_game_names_its_line(boot):
    console = settle(corners(boot, CORNERS.replace("sides.add((x + step", "side.add((x + step")))
    shown = apology(console.play(PAUSE).choose("Hint").play("wait 30"))
    assert shown.startswith(f"corners.py, line {line_of(CORNERS, 'sides.add')} NameError")
    assert console.items[console.app.screen.selected] == "Corners"


def test_a_table_game_that_is_no_grid_is_named(boot):
    shown = apology(corners(boot, "class Game(object):\n    def __init__(self, recipe): pass\n"))
    assert "corners.py needs a class Game(Grid)" in shown


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_harmless_edit_keeps_the_suspended_game(boot, name):
    console = suspended(boot, name)
    with_games({name: "# Mine\n" + EXAMPLES[name].replace("BONUS = 50", "BONUS = 60")})(
        console.machine
    )
    later = cycled(boot, console).play("tap A, wait 14")
    assert progress(later.game) == progress(console.game)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        pytest.param("rising.py", None, id="falling, deleted"),
        pytest.param("corners.py", None, id="table, deleted"),
        pytest.param("rising.py", RISING + "(", id="broken"),
        pytest.param("rising.py", CORNERS, id="now a table game"),
        pytest.param("corners.py", RISING, id="now a falling game"),
        pytest.param("corners.py", CORNERS.replace("SIDE = 7", "SIDE = 3"), id="smaller board"),
    ],
)
def test_a_suspended_game_that_no_longer_fits_its_file_can_be_thrown_away(boot, name, text):
    console = suspended(boot, name)
    del console.machine.nvm.files["games/" + name]
    with_games({name: text} if text else {})(console.machine)
    later = cycled(boot, console)
    assert later.items[0].startswith("Continue")
    apology(later.play("tap A, wait 14"))
    later.choose("Throw it away").play("wait 30")
    assert cycled(boot, later).items[0] == later.items[0] == "Marathon"


@pytest.mark.parametrize("name", ["bonus", "zest"])
def test_a_referee_that_has_gained_an_attribute_never_gets_anothers_value(boot, name):
    console = suspended(boot, "rising.py")
    text = RISING.replace("self.risen = 0", f"self.risen = 0\n        self.{name} = 77")
    with_games({"rising.py": text})(console.machine)
    referee = cycled(boot, console).choose("Continue Rising").game.referee
    assert (getattr(referee, name), referee.countdown, referee.risen) == (77, 5, 0)
