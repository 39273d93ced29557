"""Scripts that start at the home menu of a fresh board, and come back to it."""

from ui.kit.listing import listing

from ..files.box import TOP_FOLDER, cards_below, cards_in

_REST = "wait 14"  # lets a blip die away, as between a person's presses
LOSE = "tap UP, wait 5," * 18 + "wait 170"


def _taps(buttons: str) -> str:
    return "".join(f"tap {button}, {_REST}," for button in buttons.split())


def _place(game: str, kind: str) -> int:
    return [listed[0] for listed in listing(kind)].index(game)


# Every screen but the error messages.
TOUR = (
    _taps("B A UP A A RIGHT LEFT B DOWN A A LEFT B DOWN A RIGHT LEFT B DOWN A DOWN RIGHT")
    + _taps("LEFT B DOWN A B B UP UP UP A DOWN UP A DOWN DOWN LEFT RIGHT DOWN DOWN DOWN DOWN A")
    + "wait 30,"
    + _taps("B DOWN A A RIGHT LEFT B")
    + _taps("DOWN A SELECT START DOWN DOWN A B DOWN A B B START UP A B UP A START DOWN A")
    + f"wait 50, {LOSE},"
    + _taps("UP A A A DOWN A")
    + "wait 60, tap B, wait 50, tap B, wait 20, tap B, wait 400, tap A, wait 20"
)


def game_tour(game: str, options: str = "") -> str:
    """Choose it, play, pause, see the options, quit, continue, lose, and watch the replay.

    `options` are presses on its set-up menu that end on Play.
    """
    index = _place(game, "falling")
    lose = {
        "zen": _taps("START UP UP A") + "wait 40",
        "classic": "down DOWN, wait 44, up DOWN, wait 20," * 14 + "wait 170",
    }
    return (
        _taps("DOWN A" + " DOWN" * index + f" A {options} A")
        + "wait 50,"
        + _taps("LEFT UP SELECT A RIGHT UP START UP UP" + " UP" * (game == "zen") + " A A B B B")
        + _taps("LEFT START UP A B UP A RIGHT")
        + lose.get(game, LOSE)
        + ", wait 20,"
        + _taps("START" if game in ("marathon", "ultra", "zen", "classic", "pentix") else "")
        + _taps("DOWN A")
        + "wait 60, tap B, wait 50, tap B, wait 20"
    )


def _open_puzzle(*rows: int) -> str:
    """From the top of the box, through these rows of each folder, to its set-up menu."""
    return _taps("".join(" DOWN" * row + " A" for row in rows))


_TO_BOX = _taps("DOWN DOWN A")
_HANDLING = _taps("A B SELECT LEFT UP RIGHT DOWN B A A LEFT B A UP UP UP UP UP UP A A A B SELECT")
_HINT = _taps("START UP UP UP A")
_LEAVE_PUZZLE = _taps("START UP A")


def puzzle_stages(name: str) -> dict[str, str]:
    """Find it in the box, handle pieces, take a hint, see a solution and the help, and go home."""
    rows: list[int] = []
    while name != TOP_FOLDER:
        folder = cards_below()[name][0]
        rows.insert(0, [card.id for card in cards_in(folder)].index(name) + (folder == TOP_FOLDER))
        name = folder
    return {
        "browsing": _TO_BOX + _open_puzzle(*rows) + _taps("A"),
        "placing": _HANDLING,
        "asking": _HINT,
        "thinking": "wait 540,",
        "resting": "wait 160,",  # long enough for the save after ten idle seconds
        "looking": _taps("A START UP UP A B START DOWN DOWN A RIGHT B START"),
        "leaving": _LEAVE_PUZZLE + _taps("B " * len(rows)) + "wait 1,",
    }


def puzzle_tour(name: str) -> str:
    return "".join(puzzle_stages(name).values()).rstrip(",")


# Every screen of the box: chosen holes, a code, a result, a race, and a game for children.
BOX_TOUR = (
    _TO_BOX
    + _open_puzzle(2)
    + _taps("DOWN DOWN A A RIGHT DOWN A B B B DOWN A A DOWN A UP RIGHT DOWN START")
    + _HINT
    + _taps("A " * 4)
    + "wait 260,"
    + _taps("A")
    + "wait 40,"
    + _taps("B A UP UP RIGHT DOWN DOWN A")
    + ("wait 45," + _taps("A START UP UP A")) * 2
    + "wait 40,"
    + _taps("B B UP UP A DOWN A A")
    + "wait 300,"
    + _LEAVE_PUZZLE
    + _taps("B B B")
    + "wait 1"
)


def table_stages(game: str) -> dict[str, str]:
    """Against Hard: handle a piece, play two hints, undo, see the help, and go home."""
    # Paper blocks has two wells. The last press skips its lessons, or another game's demonstration.
    play = "RIGHT DOWN RIGHT UP UP A START" if game == "paper" else "RIGHT UP A A"
    index = _place(game, "table")
    hint = _taps("START UP UP A") + "wait 170,"
    return {
        "choosing": _taps("DOWN DOWN DOWN A" + " DOWN" * index + f" A DOWN {play}"),
        "waiting": "wait 220,",
        "placing": _taps("A LEFT UP RIGHT DOWN"),
        "asking": hint,
        "thinking": _taps("A") + "wait 220,",
        "asking again": hint,
        "thinking again": _taps("A") + "wait 220,",
        "leaving": _taps("START UP UP UP A START DOWN DOWN A RIGHT B UP UP UP A B") + "wait 1,",
    }


def table_tour(game: str) -> str:
    return "".join(table_stages(game).values()).rstrip(",")
