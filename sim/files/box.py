"""Finds the shipped puzzles by name, with the code that a board uses."""

from functools import cache
from typing import Any

from core.tiling.cards import Card
from core.tiling.deal import Unsolvable, make_puzzle
from core.tiling.puzzle import Puzzle

from .. import ROOT
from ..errors import BadInput, printable

BOX = ROOT / "lib" / "ui" / "data" / "box"
TOP_FOLDER = "box"


def read(name: str, offset: int, length: int) -> bytes:
    return (BOX / name).read_bytes()[offset : offset + length]


def cards_in(folder: str) -> list[Card]:
    lines = (BOX / f"{folder}.txt").read_text("ascii").splitlines()
    return [Card(line) for line in lines]


@cache
def cards_below(folder: str = TOP_FOLDER) -> dict[str, tuple[str, Card]]:
    """Each card and its folder's id, by the card's id, in the browser's order."""
    found = {}
    for card in cards_in(folder):
        found[card.id] = folder, card
        if card.is_folder:
            found |= cards_below(card.id)
    return found


def find_card(id: str) -> tuple[str, Card] | None:
    """Its folder's id and the card, which may be a folder too."""
    return cards_below().get(id.lower())


def find_puzzle(name: str) -> Puzzle | None:
    """`ID` or `ID:DEAL`. Chosen holes that leave no solution give a puzzle without one."""
    id, colon, deal = name.partition(":")
    found = find_card(id)
    if not found or found[1].is_folder:
        return None
    card = found[1]
    if colon and not deal:
        raise BadInput(f"{name}: no deal follows the colon")
    deal = deal or ("0000" if card.is_dealt else "")
    try:
        return make_puzzle(card, deal, read)
    except Unsolvable as error:
        return error.puzzle
    except ValueError as error:
        reason = str(error)
        raise BadInput(f"{printable(name)}: {reason[0].lower()}{reason[1:]}") from error


def puzzle_list() -> list[dict[str, Any]]:
    """Every puzzle that has a goal. Its family is the entry of the top folder that holds it."""
    listed = []
    for family in cards_in(TOP_FOLDER):
        below = cards_below(family.id).values() if family.is_folder else [(TOP_FOLDER, family)]
        listed += [
            {"id": card.id, "name": card.title, "family": family.id, "dealt": card.is_dealt}
            for _, card in below
            if card.slots and not card.is_folder
        ]
    return listed
