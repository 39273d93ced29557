"""The `match` command: two computer players against each other, at any two-player game."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from core.rng import Generator
from core.table.grid import Grid
from core.table.number_contest import DONE
from core.table.thinker import GENTLE, Thinker
from core.table.turns import Turns
from ui.kit.catalogue import find_entry
from ui.kit.listing import listing

from .. import ROOT
from ..errors import BadInput
from .progress import progress_line

BOOKS = ROOT / "lib/ui/data/table"
LEVELS = ("random", "easy", "medium", "hard", "gentle")  # a level's number is its place here
HOLDS = ("open", "draft", "cards")
_PAPER_QUEUE = 14


GAMES = {game[0]: find_entry(game[0]) for game in listing("table")}


class Result(NamedTuple):
    wins: list[int]  # in the order of the levels
    draws: int


@cache
def _book(name: str) -> bytes:
    return (BOOKS / name).read_bytes()


def read_book(name: str, offset: int, length: int) -> bytes:
    return _book(name)[offset : offset + length]


def sizes_of(game: str) -> range:
    """Of its board. Only games whose two sides differ have a choice."""
    choice = dict(GAMES[game].options()).get("size")
    return range(min(choice.values), max(choice.values) + 1) if choice else range(0)


def new_game(recipe: dict[str, str]) -> Turns:
    game: Turns = import_module(GAMES[recipe["game"]].get("rules")).Game(recipe)
    return game


def new_grid_game(recipe: dict[str, str]) -> Grid:
    game = new_game(recipe)
    assert isinstance(game, Grid)
    return game


def new_opponent(game: Turns, level: int, seed: int) -> Thinker:
    name = GAMES[game.recipe["game"]].get("gentle" if level == GENTLE else "opponent")
    opponent: Thinker = import_module(name).Opponent(game, level, seed, read_book)
    return opponent


def choose(game: Turns, level: str, seed: int) -> int:
    """The move of that level. `random` ends its turn only when no piece fits."""
    if level == "random":
        moves = list(game.legal_moves())
        if game.recipe["game"] == "number-contest":
            moves = [move for move in moves if move != DONE] or moves
        chance = Generator(seed + len(game.moves) * 1009)
        return moves[chance.below(len(moves))]
    opponent = new_opponent(game, LEVELS.index(level), seed)
    while not opponent.step():
        pass
    return opponent.move


def play_out(recipe: dict[str, str], levels: Sequence[str]) -> Turns:
    """The finished game. `levels` are by seat."""
    game = new_game(recipe)
    while not game.ending:
        game.play(choose(game, levels[game.seat], int(recipe["seed"])))
    return game


def match_recipe(words: dict[str, str], number: int, seed: int) -> tuple[dict[str, str], int]:
    """That game of a match, counted from 0, and the first level's seat in it.

    The first level starts the first game, and then they take turns. They change seats after
    every second game, so that four games hold every pairing of start and side.
    """
    seat = number // 2 % 2
    recipe = words | {"seed": str(seed + number), "seats": "2", "first": str(seat ^ number % 2)}
    if words["game"] == "paper":
        recipe.setdefault("length", str(_PAPER_QUEUE))
    return recipe, seat


def play_match(
    words: dict[str, str],
    levels: Sequence[str],
    games: int,
    seed: int,
    report: Callable[[int, Result], None] | None = None,
) -> Result:
    """`words` are the recipe's `game` and options."""
    wins = [0, 0]
    for n in range(games):
        recipe, seat = match_recipe(words, n, seed)
        for winner in play_out(recipe, [levels[seat], levels[1 - seat]]).winners():
            wins[winner ^ seat] += 1
        if report:
            report(n + 1, Result(wins, n + 1 - sum(wins)))
    return Result(wins, games - sum(wins))


def _words(args: Namespace) -> dict[str, str]:
    game = args.game.lower()
    if game not in GAMES:
        raise BadInput(f"no two-player game '{args.game}'; use {', '.join(GAMES)}")
    words = {"game": game}
    if args.size is not None:
        sizes = sizes_of(game)
        if not sizes:
            raise BadInput(f"{game} has one size; --size is for domineering and tromino-duel")
        if args.size not in sizes:
            raise BadInput(f"--size of {game} is from {sizes[0]} to {sizes[-1]}, not {args.size}")
        words["size"] = str(args.size)
    if args.hold:
        if game != "golomb":
            raise BadInput(f"--hold is for golomb, not {game}")
        words["hold"] = str(HOLDS.index(args.hold))
    if args.shared:
        if game != "paper":
            raise BadInput(f"--shared is for paper, not {game}")
        words["shared"] = "1"
    return words


def match(args: Namespace, seed: int) -> tuple[dict[str, Any], list[str]]:
    words = _words(args)
    levels = [level.lower() for level in args.levels]
    for level in levels:
        if level not in LEVELS:
            raise BadInput(f"no level '{level}'; use {', '.join(LEVELS)}")
    if args.games < 1:
        raise BadInput(f"--games must be at least 1, not {args.games}")

    def score(result: Result) -> str:
        return f"{levels[0]} {result.wins[0]}, {levels[1]} {result.wins[1]}, draws {result.draws}"

    with progress_line() as show:
        result = play_match(
            words, levels, args.games, seed, lambda n, r: show(f"{n} of {args.games}: {score(r)}")
        )
    data = {"game": words["game"], "levels": levels, "games": args.games, "seed": seed}
    count = f"{args.games} game" + "s" * (args.games > 1)
    return data | result._asdict(), [f"{words['game']}, {count} from seed {seed}", score(result)]
