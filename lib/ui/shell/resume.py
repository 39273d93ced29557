"""The way back into a suspended game."""

from __future__ import annotations

from ui.kit.catalogue import find_entry
from ui.kit.settings import PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App


def resume(app: App, section: int, words: dict[str, str]) -> None:
    """Hand over to the program of the game in that section, with these words on the ticket too."""
    program = "puzzle"
    app.ticket["continue"] = words["continue"] = str(section)  # in case its game is gone
    if section != PUZZLE:
        program = find_entry(app.saves.suspended(section)[0].get("game", "")).get("program")
    words["program"] = program
    app.hand_over(words)
