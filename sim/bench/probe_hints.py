"""Stands as `code.py` on firmware or under MicroPython: answers hints, timing every slice.

Each line of its file is a question, as `Question.line` writes it. MicroPython is given the drive
and that file as arguments.
"""

import gc
import json
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.tiling.puzzle import Puzzle

memory: "Any" = gc
IS_BOARD = sys.implementation.name == "circuitpython"
now = time.monotonic_ns if IS_BOARD else time.time_ns
DRIVE, QUESTIONS = ("", "questions") if IS_BOARD else sys.argv[1:]
FRAME_MS = 1000 / 60


def live() -> int:
    gc.collect()
    return int(memory.mem_alloc())


def made(fields: "dict[str, Any]") -> "Puzzle":
    from core.tiling.kinds import kinds_of
    from core.tiling.puzzle import Puzzle

    pieces = " ".join([f"{name}*{supply}" for name, supply in fields["kinds"]])
    rows, width, flips = fields["rows"], fields["width"], fields["flips"]
    if fields["depth"]:
        from core.tiling.solid import solid_of

        return with_rules(solid_of(rows, width, pieces, fields["depth"]), fields)
    return with_rules(Puzzle(rows, width, kinds_of(pieces, flips), flips), fields)


def with_rules(puzzle: "Puzzle", fields: "dict[str, Any]") -> "Puzzle":
    for name in ("gaps", "dots", "banned", "solution", "book"):
        setattr(puzzle, name, fields[name])
    return puzzle


def load(name: str) -> None:
    if name not in sys.modules:
        before = live()
        start = now()
        __import__(name)
        took = now() - start
        print(json.dumps(["load", name, took / 1e6, live() - before]))


def ask(puzzle: "Puzzle", placed: "list[int]") -> None:
    hints = sys.modules["core.tiling.hint"]
    for name in ("core.tiling.book",) if puzzle.book else hints.hint_modules(puzzle):
        load(name)
    before = live()
    book = None
    if puzzle.book:
        file = open(DRIVE + "/lib/ui/data/box/" + puzzle.book, "rb")  # noqa: SIM115 - as in play
        book = sys.modules["core.tiling.book"].Book(puzzle, file)
        start = now()
        count = book.reachable(placed)
        print(json.dumps(["reachable", count, (now() - start) / 1e6]))
    slices = most_live = 0
    longest = total = waited = 0.0
    is_done = False
    hint = None
    while not is_done:
        start = now()
        hint = hint or hints.Hint(puzzle, placed, (), book)
        is_done = hint.step()
        ms = (now() - start) / 1e6
        longest = max(longest, ms)
        total += ms
        waited += ms if is_done else max(ms, FRAME_MS / 2)  # two slices share a frame
        slices += 1
        if slices & slices - 1 == 0 or slices % 32 == 0:
            most_live = max(most_live, live() - before)
    assert hint
    answer = [slices, hint.verdict, hint.move, hint.take_back, hint.is_least]
    print(json.dumps(["hint", answer, longest, total, waited, most_live]))


def main() -> None:
    if IS_BOARD:
        __import__("board").DISPLAY.auto_refresh = False  # or the console is drawn inside a slice
    else:
        sys.path.insert(0, DRIVE)
    load("core.tiling.hint")
    with open(QUESTIONS) as questions:
        for line in questions:
            fields = json.loads(line)
            ask(made(fields), fields["placed"])
    print("=END=")


main()
