"""From a recipe to its rules."""

from __future__ import annotations

from core.falling.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.catalogue import Entry


def rules_for(entry: Entry, recipe: dict[str, str]) -> Rules:
    """Those of its module, with the numbers that its entry changes."""
    make = entry.load().get("rules")
    rules = make(recipe) if callable(make) else None
    if not isinstance(rules, Rules):
        raise ValueError(
            entry.get("rules") + " needs a class Game, or a def rules that gives Rules"
        )
    for word in entry.get("with").split():
        name, value = word.split("=")
        getattr(rules, name)  # or a misspelt one would pass
        setattr(rules, name, int(value))
    return rules
