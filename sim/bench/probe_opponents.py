"""Stands as `code.py` on firmware or under MicroPython: chooses moves, timing every step.

Each line of its file is a turn of one and the same game, as `Turn.line` writes it. MicroPython is
given the drive and that file as arguments.
"""

import gc
import json
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

memory: "Any" = gc
IS_BOARD = sys.implementation.name == "circuitpython"
now = time.monotonic_ns if IS_BOARD else time.time_ns
DRIVE, TURNS = ("", "turns") if IS_BOARD else sys.argv[1:]
FRAME_MS = 1000 / 60


def live() -> int:
    gc.collect()
    return int(memory.mem_alloc())


def read(name: str, offset: int, length: int) -> bytes:
    with open(DRIVE + "/lib/ui/data/table/" + name, "rb") as book:
        book.seek(offset)
        return book.read(length)


def load(name: str) -> "Any":
    __import__(name)
    return sys.modules[name]


def cost_of_timing() -> int:
    """In bytes: the clock's numbers are long ones."""
    used = live()
    start = now()
    _ = (now() - start) / 1e6
    return int(memory.mem_alloc() - used)


def take_turn(module: "Any", game: "Any", level: int) -> None:
    seed = game.option("seed", 0)
    timing = cost_of_timing()
    before = live()
    steps = most_live = allocated = 0
    longest = waited = 0.0
    is_done = False
    opponent: Any = None
    while not is_done:
        used = memory.mem_alloc()
        start = now()
        opponent = opponent or module.Opponent(game, level, seed, read)
        is_done = opponent.step()
        ms = (now() - start) / 1e6
        allocated += max(0, memory.mem_alloc() - used - timing)
        longest = max(longest, ms)
        waited += max(ms, FRAME_MS)
        steps += 1
        if steps & steps - 1 == 0 or steps % 16 == 0:
            most_live = max(most_live, live() - before)
    print(json.dumps(["turn", steps, opponent.move, longest, waited, most_live, allocated]))


def main() -> None:
    if IS_BOARD:
        __import__("board").DISPLAY.auto_refresh = False  # or the console is drawn inside a step
    else:
        sys.path.insert(0, DRIVE)
    module = None
    with open(TURNS) as turns:
        for line in turns:
            rules, opponent, recipe, moves, level = json.loads(line)
            game = load(rules).Game(recipe)
            game.replay(moves)
            if not module:
                before = live()
                start = now()
                module = load(opponent)
                print(json.dumps(["load", (now() - start) / 1e6, live() - before]))
            take_turn(module, game, level)
    print("=END=")


main()
