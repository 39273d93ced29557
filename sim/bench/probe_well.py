"""Times the well's two hot calls, and a yardstick loop. Runs on a board or under MicroPython."""

import json
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ON_BOARD = sys.implementation.name == "circuitpython"
PASSES = 500 if ON_BOARD else 200000


def yardstick(_well: "Any", _masks: "Any") -> None:
    """One pass takes 56 microseconds on the emulated PicoSystem."""
    rows = [0x801] * 24
    masks = (2, 7, 0, 0)
    hits = 0
    for i in range(PASSES):
        y = i & 15
        for k in range(4):
            if rows[y + k] & (masks[k] << (i & 7)):
                hits += 1


def nothing(_well: "Any", _masks: "Any") -> None:
    for _ in range(PASSES):
        pass


def collisions(well: "Any", masks: "Any") -> None:
    for _ in range(PASSES):
        well.collides(masks, 9, 28)


def full_rows(well: "Any", _masks: "Any") -> None:
    for _ in range(PASSES):
        well.full_rows(28, 4)


def main() -> None:
    from core.falling.game import Game
    from core.falling.rules import Rules

    clock: Any = time
    now = clock.monotonic_ns if ON_BOARD else clock.time_ns
    game = Game(Rules(), 1, "I", ["#########."] * 4)
    upright = game.rules.pieces[0].forms[1]
    times = []
    for loop in (yardstick, nothing, collisions, full_rows):
        if loop is full_rows:
            game.well.place(upright, 9, 28, 1)
        start = now()
        loop(game.well, upright.masks)
        times.append((now() - start) / PASSES / 1000)
    print(json.dumps(["well", times[0], times[2] - times[1], times[3] - times[1]]))
    print("=END=")


if not ON_BOARD:
    sys.path.append(sys.argv[1])
main()
