"""Plays `hard` against every reply, with every choice that a seed can make."""

from collections.abc import Iterator
from typing import NamedTuple

from core.rng import Generator
from core.table.grid import Grid

from ..commands.match import LEVELS, new_grid_game, new_opponent
from ..generate.duel_books import SIZES, hard_player


class Walk(NamedTuple):
    positions: int
    losses: int


class _EveryChance(Generator):
    """Stands in for the generator, and counts through all that it could draw."""

    def __init__(self, draws: list[int]) -> None:
        self.draws = draws
        self.limits: list[int] = []

    def below(self, limit: int) -> int:
        if len(self.limits) == len(self.draws):
            self.draws.append(0)
        self.limits.append(limit)
        return self.draws[len(self.limits) - 1]

    def next_draws(self) -> list[int]:
        """Empty after the last."""
        draws = self.draws
        while draws and draws[-1] + 1 == self.limits[len(draws) - 1]:
            draws.pop()
        return [*draws[:-1], draws[-1] + 1] if draws else []


def every_choice(game: Grid, level: str = "hard") -> Iterator[int]:
    draws: list[int] = []
    while True:
        opponent = new_opponent(game, LEVELS.index(level), 0)
        opponent.chance = chance = _EveryChance(draws)
        while not opponent.step():
            pass
        yield opponent.move
        if not (draws := chance.next_draws()):
            return


def won_starts(only: str | None = None) -> Iterator[tuple[str, int, int, int]]:
    """The game, size, starter and winner of each start that has a book."""
    for name, sizes in SIZES.items():
        for size in sizes if only in (None, name) else ():
            for first in (0, 1):
                game = new_grid_game({"game": name, "size": str(size), "first": str(first)})
                yield name, size, first, hard_player(game).sure_winner()


def walk(name: str, size: int, first: int, seat: int, level: str = "hard") -> Walk:
    """Every game that the level can have in that seat, to its end. A position counts once."""
    game = new_grid_game({"game": name, "size": str(size), "first": str(first)})
    seen = set()
    losses = 0
    waiting: list[list[int]] = [[]]
    while waiting:
        moves = waiting.pop()
        game.replay(moves)
        if game.ending:
            losses += game.winners() != [seat]
            continue
        for move in set(every_choice(game, level)) if game.seat == seat else game.legal_moves():
            if not game.is_legal(move):
                raise RuntimeError(f"{level} made an illegal move after {moves}")
            free = list(game.free)
            game.puzzle.toggle(move, free)
            if (position := bytes(free)) not in seen:
                seen.add(position)
                waiting.append([*moves, move])
    return Walk(len(seen), losses)
