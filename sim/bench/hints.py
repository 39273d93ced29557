"""How soon hints come, and what they cost on an emulated PicoSystem."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count, cycle, islice
from math import inf
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from core.tiling.book import Book
from core.tiling.hint import UNSURE, Hint
from core.tiling.puzzle import Puzzle, area
from core.tiling.puzzle_file import read_puzzle

from ..board.micropython.launcher import Report, read_report
from ..files.box import BOX, find_puzzle, puzzle_list
from .emulator import SMALL_STACK, Emulator
from .figures import Figure
from .hint_positions import FEWEST, Positions

BOOKS = "books"
_POSITIONS = 200  # of each family
_PROMPT_SLICES = 150  # 2 s, as the firmware confirms
_FEWEST_PIECES = 6
_OWN_FILES = (
    *("30x20 2I*", "30x20 3L*", "30x20 4L*", "30x20 5P*", "30x20 tetrominoes*30"),
    *("30x20 pentominoes*10", "20x15 pentominoes*5", "20x12 4T* 4L*", "12x10 pentominoes*2"),
    "10x6 pentominoes",
)
_ASKS_OF_A_FILE = 20


class Question(NamedTuple):
    puzzle: Puzzle
    placed: list[int]

    def hint(self, patience: int = 1) -> Hint:
        puzzle = self.puzzle
        book = None
        if puzzle.book:
            file = BytesIO((BOX / puzzle.book).read_bytes())
            book = Book(puzzle, file)
        return Hint(puzzle, self.placed, (), book, patience)

    def answer(self) -> list[int]:
        """The slices taken, then what the hint says. It is the same on any machine."""
        hint = self.hint()
        slices = next(n for n in count(1) if hint.step())
        return [slices, hint.verdict, hint.move, hint.take_back, hint.is_least]

    def line(self) -> str:
        """For probe_hints.py."""
        names = ("rows", "width", "flips", "gaps", "dots", "banned", "solution", "book")
        fields = {name: getattr(self.puzzle, name) for name in names}
        fields["depth"] = self.puzzle.depth * self.puzzle.is_solid
        fields["kinds"] = [(kind.name, kind.supply) for kind in self.puzzle.kinds]
        return json.dumps(fields | {"placed": self.placed})


def own_file(description: str) -> Puzzle:
    """From a size and pieces, as in `20x12 4T* 4L*`."""
    size, _, pieces = description.partition(" ")
    width, height = map(int, size.split("x"))
    text = f"pieces: {pieces}\n" + ("#" * width + "\n") * height
    return read_puzzle(text, width, height, 1)


def families() -> dict[str, list[dict[str, Any]]]:
    """The box's puzzles that leave room for a hard position. Those with a book go together."""
    found = defaultdict(list)
    for entry in puzzle_list():
        puzzle = find_puzzle(entry["id"])
        if puzzle and len(puzzle.solution or puzzle.kinds) >= _FEWEST_PIECES:
            family = "solid boxes" if puzzle.is_solid and puzzle.kinds[11:] else entry["family"]
            found[BOOKS if puzzle.book else family].append(entry)
    del found["children"]
    return found


def questions(entries: Sequence[dict[str, Any]], rng: Random) -> Iterator[Question]:
    """From three to half of the pieces: by turns from a solution and random, tidy and not."""
    for entry in cycle(rng.sample(entries, len(entries))):
        code = rng.randrange(10000)
        code = code % 12 * 100 + code % 29 + 101 if entry["id"] == "calendar" else code
        puzzle = find_puzzle(entry["id"] + f":{code:04}" * entry["dealt"])
        assert puzzle
        positions = Positions(puzzle, rng)
        pieces = area(puzzle.rows) // puzzle.kinds[-1].size
        is_tidy = rng.random() < 0.5
        pair = [
            make(rng.randint(FEWEST, max(FEWEST, pieces // 2)), is_tidy)
            for make in (positions.from_solution, positions.at_random)
        ]
        if min(map(len, pair)) >= FEWEST:
            yield from (Question(puzzle, placed) for placed in pair)


def _own_questions() -> Iterator[Question]:
    for description in _OWN_FILES:
        puzzle = own_file(description)
        positions = Positions(puzzle, Random(description))
        for n in range(_ASKS_OF_A_FILE):
            yield Question(puzzle, positions.at_random(FEWEST + n % 4, n % 2 == 0))


def _share(answers: Sequence[list[int]], slices: float = inf) -> float:
    return 100 * sum(a[0] <= slices and a[1] != UNSURE for a in answers) / len(answers)


def _on_firmware(emulator: Emulator, asked: Sequence[Question]) -> Report:
    lines = "\n".join(question.line() for question in asked).encode()
    ms = 20_000 + 30_000 * len(asked)
    report = read_report(
        emulator.run_probe("probe_hints.py", ms, SMALL_STACK | {"questions": lines})
    )
    if [row[0] for row in report["hint"]] != [question.answer() for question in asked]:
        raise RuntimeError("the firmware's hints differ from the desktop's")
    return report


def _costs(what: str, report: Report, most_heap: float | None) -> list[Figure]:
    modules = [row for row in report["load"] if "dominoes" not in row[0]]  # an alternative
    heap = sum(row[2] for row in modules) + max(row[4] for row in report["hint"])
    return [
        Figure(f"{what}: longest slice", max(row[1] for row in report["hint"]), "ms", 14),
        Figure(f"{what}: loading the code", sum(row[1] for row in modules), "ms"),
        Figure(f"{what}: live heap, code included", heap / 1024, "KB", most_heap),
    ]


def hints(drive: Path, emulator_command: str) -> list[Figure]:
    """Slices are counted on the desktop. The firmware shows that each fits in a frame."""
    emulator = Emulator(emulator_command, drive)
    asked = {
        family: list(islice(questions(entries, Random(family)), _POSITIONS))
        for family, entries in families().items()
    }
    booked = _on_firmware(emulator, asked.pop(BOOKS))
    figures = []
    sample: list[Question] = []
    everything = []
    for family, group in asked.items():
        answers = [question.answer() for question in group]
        everything += answers
        share = _share(answers, _PROMPT_SLICES)
        figures.append(Figure(f"{family}: answered within 2 s", share, "%", at_least=95))
        if (share := _share(answers)) < 100:
            figures.append(Figure(f"{family}: answered at all", share, "%"))
        # For the firmware: the first two, the slowest within 2 s, and the slowest of all.
        times = [(answer[0], n) for n, answer in enumerate(answers)]
        just_in_time = max(time for time in times if time[0] <= _PROMPT_SLICES)
        sample += [group[n] for n in sorted({0, 1, just_in_time[1], max(times)[1]})]
    searched = _on_firmware(emulator, sample)
    own = list(_own_questions())
    answers = [question.answer() for question in own]
    least = [answer[4] for answer in everything if answer[3]]
    prompt = [row[3] for row in searched["hint"] if row[0][0] <= _PROMPT_SLICES]
    return [
        Figure("All: answered within 2 s", _share(everything, _PROMPT_SLICES), "%", at_least=95),
        *figures,
        Figure("Take-backs proved to be the fewest", 100 * sum(least) / len(least), "%"),
        Figure("Slowest of those answers on the firmware", max(prompt) / 1000, "s", 2),
        *_costs("Search", searched, 22),
        Figure("Book: slowest hint", max(row[3] for row in booked["hint"]), "ms", 100),
        Figure("Book: slowest count", max(row[1] for row in booked["reachable"]), "ms", 33),
        *_costs("Book", booked, 22),
        Figure("Own files: answered within 2 s", _share(answers, _PROMPT_SLICES), "%"),
        Figure("Own files: answered at all", _share(answers), "%"),
        *_costs("Own files", _on_firmware(emulator, own[::_ASKS_OF_A_FILE]), None),
    ]
