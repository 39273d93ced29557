"""What `hard`'s moves cost on an emulated PicoSystem."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ui.kit.catalogue import find_entry

from ..board.micropython.launcher import read_report
from ..commands.match import LEVELS, choose, match_recipe, new_game, new_opponent
from .emulator import SMALL_STACK, Emulator
from .figures import Figure
from .pairings import Pairing, pairings

_GAMES = 8  # played on the desktop, to find the positions
_SPREAD = 4  # positions of the first game, from its start to its end
_OTHER_SIZES = [  # the largest with a book, and the largest of all
    Pairing(f"{game}, {size}x{size}", {"game": game, "size": str(size)})
    for game in ("domineering", "tromino-duel")
    for size in (6, 10)
]


class Turn(NamedTuple):
    """A position, and what a level does in it on any machine."""

    recipe: dict[str, str]
    moves: list[int]
    level: int
    steps: int
    move: int

    def line(self) -> str:
        """For probe_opponents.py."""
        entry = find_entry(self.recipe["game"])
        modules = [entry.get("rules"), entry.get("opponent")]
        return json.dumps([*modules, self.recipe, self.moves, self.level])


def turns(words: dict[str, str], number: int, level: str = "hard") -> Iterator[Turn]:
    """Those of the level in that game of a match against `medium`."""
    recipe, seat = match_recipe(words, number, 1)
    seed = int(recipe["seed"])
    game = new_game(recipe)
    while not game.ending:
        if game.seat == seat:
            opponent = new_opponent(game, LEVELS.index(level), seed)
            steps = next(n for n in count(1) if opponent.step())
            yield Turn(recipe, list(game.moves), opponent.level, steps, opponent.move)
            game.play(opponent.move)
        else:
            game.play(choose(game, "medium", seed))


def _sample(words: dict[str, str]) -> list[Turn]:
    """A spread of one game, and each seat's move with the most steps."""
    games = [list(turns(words, number)) for number in range(_GAMES)]
    last = len(games[0]) - 1
    sample = [games[0][last * n // _SPREAD] for n in range(_SPREAD)]
    for seat in (0, 1):
        own = [turn for n, game in enumerate(games) if n // 2 % 2 == seat for turn in game]
        sample.append(max(own, key=lambda turn: turn.steps))
    return [turn for n, turn in enumerate(sample) if turn not in sample[:n]]


def _costs(emulator: Emulator, pairing: Pairing) -> list[Figure]:
    sample = _sample(pairing.words)
    lines = "\n".join(turn.line() for turn in sample).encode()
    ms = 20_000 + 15_000 * len(sample)
    report = read_report(
        emulator.run_probe("probe_opponents.py", ms, SMALL_STACK | {"turns": lines})
    )
    if [row[:2] for row in report["turn"]] != [[turn.steps, turn.move] for turn in sample]:
        raise RuntimeError(f"the firmware's moves in {pairing.name} differ from the desktop's")
    steps, _, longest, waited, live, garbage = map(max, zip(*report["turn"], strict=True))
    loading, code = report["load"][0]
    name = pairing.name
    return [
        Figure(f"{name}: longest move, at a step a frame", waited / 1000, "s", 3),
        Figure(f"{name}: most steps", steps, ""),
        Figure(f"{name}: longest step", longest, "ms", 16),
        Figure(f"{name}: live heap, code included", (code + live) / 1024, "KB", 16),
        Figure(f"{name}: allocated in a move", garbage / 1024, "KB"),
        Figure(f"{name}: loading the code", loading, "ms"),
    ]


def opponents(drive: Path, emulator_command: str, game: str | None) -> list[Figure]:
    emulator = Emulator(emulator_command, drive)
    others = [pairing for pairing in _OTHER_SIZES if game in (None, pairing.words["game"])]
    return [figure for one in pairings(game) + others for figure in _costs(emulator, one)]
