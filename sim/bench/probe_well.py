"""Stands as `code.py` on emulated firmware: times the well's two hot calls."""

import json
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PASSES = 500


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

    now = time.monotonic_ns
    game = Game(Rules(), 1, "I", ["#########."] * 4)
    upright = game.rules.pieces[0].forms[1]
    times = []
    for loop in (nothing, collisions, full_rows):
        if loop is full_rows:
            game.well.place(upright, 9, 28, 1)
        start = now()
        loop(game.well, upright.masks)
        times.append((now() - start) / PASSES / 1000)
    print(json.dumps(["well", times[1] - times[0], times[2] - times[0]]))
    print("=END=")


main()
