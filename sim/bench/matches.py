"""How often each level beats the one below, and the proofs that `hard` keeps a won start."""

from ..commands.match import new_grid_game, play_match
from ..commands.progress import progress_line
from ..generate.duel_books import hard_player, mover_wins
from .figures import Figure
from .pairings import pairings
from .proofs import walk, won_starts

_GAMES = 200
_SEED = 1
_LADDER = (("hard", "random"), ("hard", "medium"), ("medium", "easy"), ("easy", "gentle"))
_GENTLE_WINS = (40, 65)
_LEAST_AGAINST_THE_NEXT = 65


def matches(game: str | None) -> list[Figure]:
    """A draw counts as no win."""
    figures = []
    with progress_line() as show:
        for pairing in pairings(game):
            for levels in _LADDER:
                what = f"{pairing.name}: {levels[0]} beats {levels[1]}"
                show(what)
                wins, draws = play_match(pairing.words, levels, _GAMES, _SEED)
                is_widest = levels == _LADDER[0]
                least = pairing.least_against_random if is_widest else _LEAST_AGAINST_THE_NEXT
                what += f" ({draws} drawn)" if draws else ""
                figures.append(Figure(what, 100 * wins[0] / _GAMES, "%", at_least=least))
            wins, _ = play_match(pairing.words, ("gentle", "random"), _GAMES, _SEED)
            least, most = _GENTLE_WINS
            what = f"{pairing.name}: gentle beats random"
            figures.append(Figure(what, 100 * wins[0] / _GAMES, "%", most, least))
        starts = list(won_starts(game))
        for name, size, first, seat in starts:
            show(f"{name}, {size}x{size}: every reply")
            positions, losses = walk(name, size, first, seat)
            what = f"{name} {size}x{size}, seat {seat + 1} {'first' if first == seat else 'second'}"
            figures.append(Figure(f"{what}: {positions:,} positions, lost", losses, "", 0))
        if starts:
            show("solving the empty boards")
            agreed = sum(_solved_winner(*start[:3]) == start[3] for start in starts)
            what = "Starts up to 6x6 whose known winner the search finds"
            figures.append(Figure(what, agreed, "", at_least=len(starts)))
    return figures


def _solved_winner(name: str, size: int, first: int) -> int:
    game = new_grid_game({"game": name, "size": str(size), "first": str(first)})
    board = hard_player(game).board(game.free)
    return first if mover_wins(board, first)[0] else 1 - first
