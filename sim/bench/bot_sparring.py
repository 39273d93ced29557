"""How each strength of pilot stands up to steady garbage: `python -m sim.bench.bot_sparring`."""

import random
from statistics import median
from typing import NamedTuple

from core.falling.game import Game, Referee
from core.falling.pilot import Pilot
from core.falling.rules import Rules
from core.falling.side import Side

_MINUTE = 3600  # frames
_BATCHES = (1, 2, 4)  # rows that arrive together
_STRENGTHS = ("easy", "medium", "hard")
_RATES = (0, 5, 15, 40)
_BOUTS = 9
_MINUTES = 10


class Bout(NamedTuple):
    minutes: float
    lost: bool
    pieces: int
    rows_sent: int


def spar(strength: int, rows_a_minute: int, seed: int, minutes: int) -> Bout:
    """One side of a game of versus, played through the buttons at the speed of level 1."""
    game = Game(Rules(referee=Side, row_times=Rules.row_times[:1]), seed)
    side = game.referee
    assert isinstance(side, Side)
    side.other = Referee(game, seed)  # takes the rows that are sent
    pilot = Pilot(game, strength, seed)
    draw = random.Random(seed)
    batch = draw.choice(_BATCHES)
    received = 0
    while not game.over and game.frames < minutes * _MINUTE:
        game.step(pilot.buttons())
        if (received + batch) * _MINUTE <= game.frames * rows_a_minute:
            side.waiting += batch
            received += batch
            batch = draw.choice(_BATCHES)
    return Bout(game.frames / _MINUTE, game.over, game.pieces, side.sent)


def main() -> None:
    print(f"{_BOUTS} games each, stopped at {_MINUTES} minutes")
    for strength, name in enumerate(_STRENGTHS):
        for rate in _RATES:
            bouts = [spar(strength, rate, seed, _MINUTES) for seed in range(1, _BOUTS + 1)]
            minutes, lost, pieces, sent = map(sum, zip(*bouts, strict=True))
            print(
                f"{name:6} {rate:2} rows a minute: lost {lost},"
                f" median {median(bout.minutes for bout in bouts):4.1f} minutes,"
                f" {pieces / minutes:3.0f} pieces and {sent / minutes:4.1f} rows sent a minute",
                flush=True,
            )


if __name__ == "__main__":
    main()
