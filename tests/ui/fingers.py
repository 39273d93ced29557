"""Plays puzzles, and works the menus around any game, on the buttons alone."""

from core.tiling.moves import kind_of, x_of, y_of
from sim.commands.play_puzzle import box_launch
from ui.box.job import Job

PAUSE = "tap START, wait 30"


def opened(boot, name, board="pybadge", **options):
    return boot(board, **box_launch(name), scripted=1, **options).play("wait 15")


def with_files(files, folder="puzzles"):
    """For `prepare`: these are in that folder of the drive."""

    def prepare(machine):
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            machine.nvm.files[f"{folder}/{name}"] = bytearray(data)

    return prepare


def opened_file(boot, text, board="pybadge", **options):
    launch = {"program": "puzzle", **Job("box/puzzles", "my own.txt").place()}
    prepare = with_files({"my own.txt": text})
    return boot(board, prepare=prepare, **launch, **options).play("wait 15")


def press_until(console, button, is_there, most=40):
    for _ in range(most):
        if is_there():
            return console
        console.play("tap " + button)
    raise AssertionError(f"{button} never got there")


def browse_to(console, *names):
    """Move to each of these entries of the box in turn, and press A."""
    for name in names:
        screen = console.app.screen
        press_until(console, "DOWN", lambda: screen.entries[screen.selected][0] == name)  # noqa: B023
        console.play("tap A, wait 14")
    return console


def take(console, kind):
    hands = console.app.screen.hands
    if hands.hand.kind != kind:
        assert hands.in_tray
        columns = hands.tray.columns
        press_until(console, "DOWN", lambda: hands.slot // columns == kind // columns)
        press_until(console, "RIGHT" if hands.slot < kind else "LEFT", lambda: hands.slot == kind)
        console.play("tap A")
    return console


def steer(console, x, y):
    hand = console.app.screen.hands.hand
    press_until(console, "RIGHT" if hand.x < x else "LEFT", lambda: hand.x == x)
    return press_until(console, "DOWN" if hand.y < y else "UP", lambda: hand.y == y)


def hold_over(console, move):
    hands = console.app.screen.hands
    take(console, kind_of(move))
    for press in ("B", "B", "B", "SELECT", "B", "B", "B"):
        if hands.hand.form != hands.puzzle.form(move):
            console.play("tap " + press)
    return steer(console, x_of(move), y_of(move))


def lay(console, *moves):
    for move in moves:
        assert move in hold_over(console, move).play("tap A").game.placed
    return console


def to_board(console):
    hands = console.app.screen.hands
    return press_until(console, "UP" if hands.tray.is_below else "LEFT", lambda: not hands.in_tray)


def solve(console):
    """Lay the rest of the stored solution, and go on to what follows."""
    placed = console.game.placed
    return go_on(lay(console, *[m for m in console.game.puzzle.solution if m not in placed]))


def go_on(console):
    """Past its dance: to the result, or for a child to the next puzzle."""
    assert console.game.is_solved()
    while console.screen == "Play":
        console.wait(20)
    return console.play("tap A, wait 45" if console.screen == "Alive" else "wait 45")


def ask_hint(console):
    """Until it has answered."""
    console.play(PAUSE).choose("Hint")
    while console.app.screen.hands.note.startswith("Thinking"):
        console.wait(10)
    return console.app.screen.hands.note


def press_to_play(console):
    """Choose this item, and stop at the first frame of the game that it leads to."""
    console.play("down A, wait 1, up A")
    while console.program == "shell":  # its sound is fading
        console.wait()
    return console


def finish(console, points):
    """A falling game is won with this score."""
    console.game.score.points = points
    console.game.end(True)
    return console.play("wait 140")


def top_five(console, title):
    """The values as shown, with their initials. From home, and back."""
    figures = console.choose("Falling blocks", title, "Top five").app.screen.figures[1:]
    console.play("tap B, tap B, tap B")
    return [(value, name.split()[1]) for name, value in figures if value != "-"]


def read_help(console, name):
    """From a pause, every page of that help in place of the game's own."""
    console.app.session.help = name
    console.choose("How to play")
    while console.play("wait 1").screen == "Help":
        console.play("tap A")


def fill_gap(console, move):
    """In a solid: lays this move, which covers the gap that the mark is on."""
    hands = console.app.screen.hands
    console.play("tap A")
    press_until(console, "RIGHT", lambda: move in hands.ways)
    press_until(console, "DOWN", lambda: hands.ways[hands.way] == move, 130)
    return console.play("tap A")


def build(console, count=99):
    """So many pieces of a solid's stored solution, each at the gap that the game points to."""
    hands, puzzle = console.app.screen.hands, console.game.puzzle
    for _ in range(min(count, len(puzzle.solution) - len(console.game.placed))):
        fill_gap(console, next(m for m in puzzle.solution if hands.cell in puzzle.cells(m)))
    return console
