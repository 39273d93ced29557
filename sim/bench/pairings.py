"""The two-player games that the benchmarks of the opponents cover."""

from typing import NamedTuple

from ..commands.match import GAMES, HOLDS
from ..errors import BadInput


class Pairing(NamedTuple):
    name: str
    words: dict[str, str]  # of the recipe
    least_against_random: int = 95  # percent


_PAIRINGS = (
    Pairing("domineering", {"game": "domineering"}),
    Pairing("tromino-duel", {"game": "tromino-duel"}),
    Pairing("number-contest", {"game": "number-contest"}),
    Pairing("pi-sum", {"game": "pi-sum"}),
    *(
        Pairing(f"golomb, {name}", {"game": "golomb", "hold": str(hold)}, 90)
        for hold, name in enumerate(HOLDS)
    ),
    Pairing("paper, two wells", {"game": "paper"}),
    Pairing("paper, one well", {"game": "paper", "shared": "1"}),
)


def pairings(game: str | None) -> list[Pairing]:
    """All of them, or those of one game."""
    if game is not None and game not in GAMES:
        raise BadInput(f"no two-player game '{game}'; use {', '.join(GAMES)}")
    return [pairing for pairing in _PAIRINGS if game in (None, pairing.words["game"])]
