"""Button scripts that play paper blocks."""

from core.paper.game import Game

LYING = (0, 0, 0, 3, 0, 1, 0)  # the turn in which each kind appears
NEXT = "tap A, wait 20"
LESSONS = ", ".join(
    [
        "wait 20, tap LEFT, tap A, wait 40, tap RIGHT, tap RIGHT, tap A, wait 70",
        f"{NEXT}, tap LEFT, tap LEFT, tap A, tap LEFT, tap A, wait 80",
        f"{NEXT}, tap B, tap B, tap B, wait 9",
        f"{NEXT}, tap B, {NEXT}, tap UP, wait 20, tap UP, wait 20, tap B, tap B, tap B, {NEXT}",
        NEXT,
    ]
)
# The turn and the column of each piece of the starter queue.
PERFECT = ((0, 0), (0, 4), (0, 0), (3, 3), (0, 3), (3, 2), (0, 0))
CARELESS = ((0, 0), (0, 4), (0, 0), (3, 0), (0, 0), (0, 3), (0, 4))


def taps(kind, turn, x, wait=60):
    """Drops the piece from where it appears, by way of the left wall."""
    turns = (turn - LYING[kind]) % 4
    return "tap B, " * turns + "tap LEFT, " * 3 + "tap RIGHT, " * x + f"tap A, wait {wait}"


def starter(places, wait=60):
    kinds = Game({}).queue.ahead(0, 7)
    return ", ".join(taps(k, *place, wait) for k, place in zip(kinds, places, strict=False))
