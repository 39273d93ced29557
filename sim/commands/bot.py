"""The `bot` command: the board's own bot, with uniform pieces, no preview and straight drops."""

import statistics
from collections.abc import Iterator, Sequence
from typing import Any

from core.falling.bot import WEIGHTS, Bot
from core.falling.draws import Uniform
from core.falling.game import Game
from core.falling.rules import Rules

from ..errors import BadInput
from .progress import progress_line

_HEIGHTS = range(4, 21)
_LINES_A_REPORT = 1000
_Z_95 = statistics.NormalDist().inv_cdf(0.975)


def clears(height: int, seed: int, weights: Sequence[int] | None = None) -> Iterator[int]:
    """The lines cleared by each piece of one game. It ends when no drop rests inside the well."""
    rules = Rules(height=height, randomiser=Uniform, previews=0)
    game = Game(rules, seed)
    player = Bot(game, weights=weights or WEIGHTS)
    well = game.well
    while True:
        player.begin()
        while not player.think():
            pass
        if player.form is None:
            return
        well.place(player.form, player.x, player.y, 1)
        full = well.full_rows(player.y, player.form.height)
        yield well.remove_rows(player.y, full) if full else 0
        game.kind = game.queue.take()


def interval(lines: Sequence[int]) -> list[float] | None:
    """The 95% interval of the mean, or None for a single game.

    A game's length is close to exponential, so the mean follows a gamma distribution. Its
    quantiles, by Wilson and Hilferty's approximation, hold for few games too.
    """
    if len(lines) < 2:
        return None
    mean, spread = statistics.fmean(lines), 1 / (9 * len(lines))
    return [round(mean / (1 - spread + z * spread**0.5) ** 3, 1) for z in (_Z_95, -_Z_95)]


def bot(height: int, games: int, seed: int) -> tuple[dict[str, Any], list[str]]:
    """Plays the games with seeds `seed`, `seed` + 1 and so on."""
    if height not in _HEIGHTS:
        raise BadInput(f"--height must be from {_HEIGHTS[0]} to {_HEIGHTS[-1]}, not {height}")
    if games < 1:
        raise BadInput(f"--games must be at least 1, not {games}")
    results = []
    with progress_line() as show:
        for game in range(games):
            lines = next_report = 0
            for cleared in clears(height, seed + game):
                lines += cleared
                if lines >= next_report:
                    show(f"game {game + 1} of {games}: {lines:,} lines")
                    next_report += _LINES_A_REPORT
            results.append(lines)
    mean, bounds = statistics.fmean(results), interval(results)
    data = {"height": height, "games": games, "seed": seed}
    figures = {"mean_lines": mean, "interval_95": bounds, "lines": results}
    if bounds is None:
        return data | figures, [f"10x{height} well, seed {seed}: {results[0]:,} lines"]
    return data | figures, [
        f"10x{height} well, {games} games from seed {seed}",
        f"mean {mean:,.0f} lines (95% interval {bounds[0]:,.0f} to {bounds[1]:,.0f})",
        f"shortest {min(results):,}, longest {max(results):,}",
    ]
