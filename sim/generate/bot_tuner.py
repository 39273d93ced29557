"""Tunes the bot's weights by the cross-entropy method: `python -m sim.generate.bot_tuner`."""

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from ..commands.bot import clears

# The published weights of BCTS, as costs, times 100. The bot counts landing height in half rows,
# row transitions in pairs, and a pair of column transitions as one roof.
BCTS = (632, -660, 1844, 161, 1308, 3954, 2404, 1049, 0)
FIRST_SEED = 2_000_000  # far from the benchmark's
_FIRST_SPREADS = (150, 400, 400, 250, 700, 800, 1800, 250, 300)
_ELITE_SHARE = 4  # the best quarter shape the next generation
_KEPT_SPREAD = 0.7  # scores are noisy, so the spreads narrow slowly

Play = Callable[[int, int, Sequence[int]], int]


def _lines(height: int, seed: int, weights: Sequence[int]) -> int:
    return sum(clears(height, seed, weights))


def tune(
    height: int, generations: int, candidates: int, games: int, play: Play = _lines
) -> Iterator[tuple[float, tuple[int, ...]]]:
    """After each generation: its candidates' mean lines, and the weights that it arrives at."""
    draw = random.Random(1)
    means: list[float] = list(BCTS)
    spreads: list[float] = list(_FIRST_SPREADS)
    for generation in range(generations):
        seeds = range(FIRST_SEED + generation * games, FIRST_SEED + (generation + 1) * games)
        scored = []
        for _ in range(candidates):
            weights = [round(draw.gauss(*normal)) for normal in zip(means, spreads, strict=True)]
            scored.append((fmean(play(height, seed, weights) for seed in seeds), weights))
        elite = sorted(scored, reverse=True)[: max(1, candidates // _ELITE_SHARE)]
        for n, mean in enumerate(means):
            values = [weights[n] for _, weights in elite]
            spread = fmean((value - mean) ** 2 for value in values) ** 0.5
            spreads[n] = _KEPT_SPREAD * spreads[n] + (1 - _KEPT_SPREAD) * spread
            means[n] = fmean(values)
        yield fmean(score for score, _ in scored), tuple(map(round, means))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m sim.generate.bot_tuner", description=__doc__)
    for name, default in (("height", 8), ("generations", 32), ("candidates", 48), ("games", 30)):
        parser.add_argument(
            f"--{name}", type=int, default=default, metavar="N", help=f"({default})"
        )
    options = vars(parser.parse_args(arguments))
    if min(options.values()) < 1 or not 4 <= options["height"] <= 20:
        parser.error("the height must be from 4 to 20, and the other numbers at least 1")
    for generation, (lines, weights) in enumerate(tune(**options), 1):
        print(f"generation {generation}: {lines:.0f} lines; WEIGHTS = {weights}", flush=True)


if __name__ == "__main__":
    main()
