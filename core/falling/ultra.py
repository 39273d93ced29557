"""Ultra: score all you can before time is up."""

from __future__ import annotations

from core.falling.rules import Rules

_MINUTE = 3600  # frames


def rules(recipe: dict[str, str]) -> Rules:
    return Rules(time_limit=int(recipe["minutes"]) * _MINUTE)
