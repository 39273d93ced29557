"""Plays puzzles on the buttons alone."""

from sim.commands.play_puzzle import box_launch

PAUSE = "tap START, wait 30"


def opened(boot, name, board="pybadge", **options):
    return boot(board, **box_launch(name), **options).play("wait 15")


def with_files(files):
    """For `prepare`: these are in the drive's puzzles folder."""

    def prepare(machine):
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            machine.nvm.files["puzzles/" + name] = bytearray(data)

    return prepare


def opened_file(boot, text, board="pybadge", **options):
    launch = {"game": "puzzles", "path": "box/puzzles", "name": b"my own.txt".hex(), "deal": ""}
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
        press_until(console, "DOWN", lambda: screen.rows[screen.selected][0] == name)  # noqa: B023
        console.play("tap A, wait 14")
    return console


def take(console, kind):
    play = console.app.screen
    if play.hand.kind != kind:
        assert play.in_tray
        columns = play.tray.columns
        press_until(console, "DOWN", lambda: play.slot // columns == kind // columns)
        press_until(console, "RIGHT" if play.slot < kind else "LEFT", lambda: play.slot == kind)
        console.play("tap A")
    return console


def steer(console, x, y):
    hand = console.app.screen.hand
    press_until(console, "RIGHT" if hand.x < x else "LEFT", lambda: hand.x == x)
    return press_until(console, "DOWN" if hand.y < y else "UP", lambda: hand.y == y)


def hold_over(console, move):
    play = console.app.screen
    take(console, move >> 13)
    for press in ("B", "B", "B", "SELECT", "B", "B", "B"):
        if play.hand.form != play.puzzle.form(move):
            console.play("tap " + press)
    return steer(console, move & 31, move >> 5 & 31)


def lay(console, *moves):
    for move in moves:
        assert move in hold_over(console, move).play("tap A").game.placed
    return console


def to_board(console):
    play = console.app.screen
    return press_until(console, "UP" if play.tray.is_below else "LEFT", lambda: not play.in_tray)


def solve(console):
    """Lay the rest of the stored solution, and go on to what follows."""
    placed = console.game.placed
    return go_on(lay(console, *[m for m in console.game.puzzle.solution if m not in placed]))


def go_on(console):
    while console.app.screen.note != "Solved!   {A} go on":
        assert console.game.is_solved()
        console.wait(20)
    return console.play("tap A, wait 45")


def ask_hint(console):
    """Until it has answered."""
    console.play(PAUSE).choose("Hint")
    while console.app.screen.note.startswith("Thinking"):
        console.wait(10)
    return console.app.screen.note
