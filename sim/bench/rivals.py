"""Each rival of Versus against the one below it."""

from itertools import pairwise

from core.falling.game import Game
from core.falling.pilot import Pilot
from core.falling.rules import Rules
from core.falling.side import Side

from .figures import Figure

LADDER = {"gentle": 3, "easy": 0, "medium": 1, "hard": 2, "expert": 4}  # values of `rival`
_GAMES = 100
_FIRST_SEED = 1001  # the weights were chosen on smaller ones
_MINUTE = 3600  # frames
_MOST_FRAMES = 10 * _MINUTE


def duel(strengths: tuple[int, int], seed: int) -> list[Game]:
    """As it ends. Both get the same pieces, at the speed of level 1."""
    rules = Rules(referee=Side, level_lines=0)
    games = [Game(rules, seed) for _ in strengths]
    first, second = (game.referee for game in games)
    assert isinstance(first, Side) and isinstance(second, Side)
    first.other, second.other = second, first
    pilots = [Pilot(games[n], strengths[n], seed + 2 + n) for n in range(2)]
    for _ in range(_MOST_FRAMES):
        for game, pilot in zip(games, pilots, strict=True):
            game.step(pilot.buttons())
            if game.over:
                return games
    return games


def rivals() -> list[Figure]:
    figures = []
    for lower, name in pairwise(LADDER):
        seeds = range(_FIRST_SEED, _FIRST_SEED + _GAMES)
        duels = [duel((LADDER[name], LADDER[lower]), seed) for seed in seeds]
        games = [game for game, _ in duels]
        minutes = sum(game.frames for game in games) / _MINUTE
        counts = {
            "pieces": sum(game.pieces for game in games),
            "rows sent": sum(game.referee.sent for game in games if game.referee),
            "spins": sum(game.stats.spins for game in games),
        }
        wins = sum(loser.over for _, loser in duels)
        figures.append(Figure(f"{name}: wins of {_GAMES} against {lower}", wins, "", at_least=70))
        figures += [
            Figure(f"{name}: {what} a minute", n / minutes, "") for what, n in counts.items()
        ]
    return figures
