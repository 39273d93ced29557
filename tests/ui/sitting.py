"""Plays table games on the buttons alone."""

from core.tiling.moves import NOT_LAID, kind_of, x_of, y_of
from tests.ui.fingers import press_until


def seated(boot, game, players="00", board="pybadge", **words):
    """Seat 1 starts, unless `first` says otherwise."""
    words = {"seed": 1, "seats": len(players)} | words
    return settle(boot(board, game=game, players=players, **words).play("wait 15"))


def begin(console):
    """From a game's menu, and past the demonstration of a first round."""
    return console.choose("Play").play("tap A, wait 14")


def settle(console):
    """Until a person is to move or to press A, or the game is over."""
    play = console.app.screen
    for _ in range(2000):
        if not play.task or play.note.endswith(("{A} go on", "your clock")):
            return console.play("wait 12")
        console.wait(5)
    raise AssertionError("nobody's turn came")


def make(console, move):
    hands = console.app.screen.hands
    hand, kind = hands.hand, kind_of(move)
    if hand.kind != kind:
        columns = hands.tray.columns
        press_until(console, "DOWN", lambda: hands.slot // columns == kind // columns)
        press_until(console, "RIGHT" if hands.slot < kind else "LEFT", lambda: hands.slot == kind)
        console.play("tap A")
    if not move & NOT_LAID:
        for press in ("B", "B", "B", "SELECT", "B", "B", "B"):
            if hand.form != hands.puzzle.form(move):
                console.play("tap " + press)
        x, y = x_of(move), y_of(move)
        press_until(console, "RIGHT" if hand.x < x else "LEFT", lambda: hand.x == x)
        press_until(console, "DOWN" if hand.y < y else "UP", lambda: hand.y == y).play("tap A")
    assert move in console.game.moves
    return settle(console)


def make_any(console, count=1):
    for _ in range(count):
        make(console, next(console.game.legal_moves()))
    return console


def play_out(console, at_the_end=lambda: None):
    """Every person makes the first legal move. Ends on the result."""
    while not console.game.ending:
        if console.app.screen.note.endswith("your clock"):
            console.play("tap A, wait 5")
        if next(console.game.legal_moves()) == NOT_LAID and console.game.recipe["game"] != "golomb":
            settle(console.play("tap SELECT, tap SELECT"))
        else:
            make_any(console)
    at_the_end()
    return console.play("tap A, wait 45")
