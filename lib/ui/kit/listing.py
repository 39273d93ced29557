"""The games of one kind, for a list."""

from __future__ import annotations

from ui.kit.catalogue import blocks, line_of
from ui.kit.choice import name_of


def listing(kind: str, has_own: bool = False) -> list[list[str]]:
    """The id, title, blurb, number and picture of each."""
    found = [_row(block) for block in blocks()]
    if has_own:
        from ui.kit.own_games import own_blocks

        found += [_row(block) for block in own_blocks("")]
    return [row[:-1] for row in found if row[1] and (row[-1] or "falling") == kind]


def row_with(mark: str) -> list[str]:
    """Of the first game whose block holds that text, if any. It takes far less than a listing."""
    for block in blocks():
        if mark in block + "\n":
            return _row(block)
    return []


def _row(block: str) -> list[str]:
    return [name_of(block)] + [
        line_of(block, key) for key in ("title", "about", "number", "picture", "kind")
    ]
