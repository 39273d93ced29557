"""Writes the books of Domineering and the tromino duel: `python -m sim.generate.duel_books`.

A book holds the positions that `hard` can meet on the winning side, and cannot solve by itself.
"""

from collections.abc import Iterator, Sequence

from core.table.duel_board import PROVED, Board
from core.table.duel_player import Player
from core.table.duel_search import Search
from core.table.grid import Grid
from core.table.thinker import HARD

from ..commands.match import BOOKS, new_grid_game, new_opponent

SIZES = {"domineering": range(2, 7), "tromino-duel": range(5, 7)}
_SLOTS = 200_003
_OPENINGS = 3  # different first moves, where so many win


def mover_wins(board: Board, side: int) -> tuple[bool, int]:
    """Whether it does, and with which move: the board's own search, with no limit on its work."""
    search = Search(board, side, _SLOTS)
    for _ in search.run(99):
        pass
    assert abs(search.score) > PROVED
    return search.score > 0, search.move


def hard_player(game: Grid) -> Player:
    opponent = new_opponent(game, HARD, 0)
    assert isinstance(opponent, Player)
    return opponent


def _bookless(game: Grid) -> Player:
    opponent = hard_player(game)
    opponent.read = lambda _name, _offset, _length: b""
    return opponent


def _key(game: Grid) -> tuple[bytes, int]:
    """The position's key in the book, and the view that gives it."""
    opponent = _bookless(game)
    return min((opponent.key(view), view) for view in range(8))


def _after(game: Grid, move: int) -> Grid:
    later = new_grid_game(game.recipe)
    later.replay([*game.moves, move])
    return later


def _openings(game: Grid) -> Iterator[int]:
    """The winning first moves that are no images of each other, the most promising first."""
    board = _bookless(game).board
    others = {_key(later)[0]: later for later in (_after(game, m) for m in game.legal_moves())}
    for later in sorted(others.values(), key=lambda g: board(g.free).judge(g.seat)):
        if not mover_wins(board(later.free), later.seat)[0]:
            yield later.moves[0]


def _winning_moves(game: Grid, key: bytes) -> list[int]:
    """In the key's view. None are needed if `hard` finds its own way."""
    if not game.moves:
        return [move for _, move in zip(range(_OPENINGS), _openings(game), strict=False)]
    opponent = _bookless(game)
    while not opponent.step():
        pass
    if opponent.score > PROVED:
        return []
    wins, move = mover_wins(opponent.board(key[1 : 1 + len(game.free)]), key[0] & 1)
    assert wins
    return [move]


def records(name: str, size: int) -> list[bytes]:
    """Follows every reply to every book move, up to the positions that `hard` solves."""
    found = []
    seen = set()
    waiting = [new_grid_game({"game": name, "size": str(size), "first": first}) for first in "10"]
    while waiting:
        game = waiting.pop()
        key, view = _key(game)
        if key in seen or game.ending:
            continue
        seen.add(key)
        opponent = _bookless(game)
        if opponent.sure_winner() != game.seat:
            waiting += [_after(game, move) for move in game.legal_moves()]
            continue
        for move in _winning_moves(game, key):
            found.append(key + move.to_bytes(2, "big"))
            waiting.append(_after(game, opponent.unviewed_move(move, view)))
    return sorted(found)


def book_bytes(found: Sequence[bytes]) -> bytes:
    return len(found).to_bytes(2, "big") + b"".join(sorted(found))


def main() -> None:
    for name, sizes in SIZES.items():
        found = []
        for size in sizes:
            found += (more := records(name, size))
            print(f"{name}, {size}x{size}: {len(more)} moves", flush=True)
        (BOOKS / f"{name}.book").write_bytes(book_bytes(found))


if __name__ == "__main__":
    main()
