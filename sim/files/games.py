"""The rules of the games that the catalogue names."""

from collections.abc import Callable
from typing import cast

from core.falling.rules import Rules
from ui.kit.catalogue import find_entry

Recipe = dict[str, str]


def rules_of(recipe: Recipe) -> Rules:
    """Of a falling-block game."""
    make = find_entry(recipe["game"], "falling").load()["rules"]
    return cast("Callable[[Recipe], Rules]", make)(recipe)
