"""The modern rules under the options that many games share. The catalogue may change more."""

from __future__ import annotations

from core.falling.rules import Rules

_MINUTE = 3600  # frames


def rules(recipe: dict[str, str], **changes: object) -> Rules:
    made = Rules(**changes)
    made.start_level = int(recipe.get("level", 1))
    made.goal_lines = int(recipe.get("lines", 0))
    made.time_limit = int(recipe.get("minutes", 0)) * _MINUTE
    if recipe.get("racing") == "1":
        made.level_lines = made.clear_delay = 0
    return made
