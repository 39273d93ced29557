"""The bot's strength, on a well so low that its games end."""

from ..commands.bot import bot as play_games
from .figures import Figure


def bot() -> list[Figure]:
    data, _ = play_games(height=10, games=200, seed=1)
    low, high = data["interval_95"]
    return [
        Figure("Mean lines on 10x10, 200 games from seed 1", data["mean_lines"], "", at_least=4000),
        Figure("Its 95% interval, from", low, ""),
        Figure("Its 95% interval, to", high, ""),
    ]
