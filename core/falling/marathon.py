"""Marathon: the modern rules, a level faster every ten lines."""

from __future__ import annotations

from core.falling.rules import Rules


def rules(recipe: dict[str, str]) -> Rules:
    return Rules(start_level=int(recipe["level"]), goal_lines=int(recipe["lines"]))
