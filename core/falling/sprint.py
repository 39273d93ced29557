"""Sprint: clear so many lines against the clock."""

from __future__ import annotations

from core.falling.rules import Rules


def rules(recipe: dict[str, str]) -> Rules:
    return Rules(goal_lines=int(recipe["lines"]))
