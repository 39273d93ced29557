"""The way into a puzzle, and back into a suspended game."""

from __future__ import annotations

from ui.kit.catalogue import find_entry
from ui.kit.settings import PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen


def open_puzzle(app: App, file: str, words: dict[str, str]) -> None:
    """Hand over with these words on the ticket. `file` is empty for a puzzle of the box."""
    words["program"] = "puzzle"

    def read_first() -> Screen:
        from ui.box.files import add_to_ticket

        add_to_ticket(file, words)
        app.hand_over(words)
        return app.screen

    app.open(read_first) if file else app.hand_over(words)


def resume(app: App, section: int, words: dict[str, str]) -> None:
    """Hand over to the program of the game in that section, with these words on the ticket too."""
    app.ticket["continue"] = words["continue"] = str(section)  # in case its game is gone
    if section == PUZZLE:
        path, name, _ = app.saves.store.get(PUZZLE).split(b"\n", 2)
        open_puzzle(app, name.decode() * path.endswith(b"/puzzles"), words)
    else:
        entry = find_entry(app.saves.suspended(section)[0].get("game", ""))
        words["program"] = entry.get("program")
        app.hand_over(words)
