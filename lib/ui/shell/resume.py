"""The way into a puzzle, and back into a suspended game."""

from __future__ import annotations

from hal.system import file_code, list_folder
from ui.kit.catalogue import find_entry
from ui.kit.settings import PUZZLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen


def open_puzzle(app: App, file: str, words: dict[str, str]) -> None:
    """Hand over with these words on the ticket. `file` is empty for a puzzle of the box."""
    words.update({"read": file_code(file)} if file else {"program": "puzzle"})
    app.hand_over(words)


def read_and_open(app: App) -> Screen:
    """For the shell that `open_puzzle` starts anew: one that was browsed has no room to read."""
    from ui.box.files import add_to_ticket
    from ui.box.job import FILES

    words = app.ticket
    code = words.pop("read")
    for file in list_folder(FILES):
        if file_code(file) == code:
            add_to_ticket(file, words)
    words["program"] = "puzzle"
    app.hand_over(words)
    return app.screen


def resume(app: App, section: int, words: dict[str, str]) -> None:
    """Hand over to the program of the game in that section, with these words on the ticket too."""
    app.ticket["continue"] = words["continue"] = str(section)  # in case its game is gone
    if section in PUZZLES:
        path, name, _ = app.saves.store.get(section).split(b"\n", 2)
        open_puzzle(app, name.decode() * path.endswith(b"/puzzles"), words)
    else:
        entry = find_entry(app.saves.suspended(section)[0].get("game", ""))
        words["program"] = entry.get("program")
        app.hand_over(words)
