"""The rules of the games that the catalogue names."""

from core.falling.rules import Rules
from ui.falling.recipes import rules_for
from ui.kit.catalogue import find_entry

Recipe = dict[str, str]


def rules_of(recipe: Recipe) -> Rules:
    """Of a falling-block game."""
    return rules_for(find_entry(recipe["game"], "falling"), recipe)
