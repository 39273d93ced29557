"""What the player must be told first: about the save, the drive, or a program that failed."""

from __future__ import annotations

from hal.save_log import DAMAGED, NEWER, READY, RESTORED
from hal.system import list_folder
from ui.kit.menu import Menu
from ui.kit.message import Message
from ui.shell.trace import source_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen
    from ui.kit.menu import Action

_NOTICES = {
    RESTORED: "The save was lost, so the backup from the last power-on is used.",
    DAMAGED: "The save was damaged and there is no backup, so we start afresh.",
    NEWER: "The save is from a newer Pocketomino, and is kept. This one will save nothing.",
}
_NO_STORAGE = "This board has no memory for saves. You can play, but nothing is kept."
_DAMAGED = "%s.\nOn your computer, run\npocketomino flash"
_MOST_LETTERS = 22  # of a word on the narrowest screen
_LINKED = "lib/linked"
_LINE_TABLE = "lines.txt"
_UNSAVED = "The last changes could not be saved. The save may be full."


def _offer_to_forget(app: App, section: int, home: Action) -> Menu:
    """Or a game that fails whenever it is continued would stay in the way."""

    def forget() -> None:
        app.saves.store.put(section, b"")
        app.saves.soon()
        home()

    menu = Menu(app, "That saved game", [("Keep it", home), ("Throw it away", forget)], home)
    menu.hints = {0: "Continue will try it again", 1: "Your records stay"}
    return menu


def _in_source(trouble: str) -> str:
    """Its first line names a place, which may be in a bundle of the linked build."""
    place, _, cause = trouble.partition("\n")
    bundle, _, line = place.partition(", line ")
    if bundle.lower().endswith(".py") or not line.isdigit():
        return trouble
    if _LINE_TABLE not in list_folder(_LINKED):  # a small drive keeps no line numbers
        return bundle + "\n" + cause
    with open(_LINKED + "/" + _LINE_TABLE) as table:
        path, number = source_line(table, bundle, int(line))
    return "%s, line %d\n%s" % ("/".join(path.split("/")[-2:]), number, cause)


def _of_the_save(app: App, home: Action) -> Screen:
    app.saves.soon()  # a restored save goes back into NVM
    notice = _NOTICES.get(app.saves.store.status, _NO_STORAGE)
    return Message(app, "Your save", _UNSAVED if "unsaved" in app.ticket else notice, home)


def news(app: App, home: Action) -> Screen:
    ticket = app.ticket
    if "damaged" in ticket or "trouble" in ticket:
        from hal.drive_check import damage

        if what := damage()[0]:
            short = "/".join(what.split("/")[-2:])
            text = _DAMAGED % (short if short.find(" ") <= _MOST_LETTERS else what.split("/")[-1])
            if "trouble" in ticket:  # it may have another cause, such as an edit
                text += "\n" + ticket["trouble"]
            elif app.saves.store.status != READY:
                return Message(app, "Flash again", text, lambda: app.show(_of_the_save(app, home)))
            return Message(app, "Flash again", text, home)
    if "trouble" not in ticket:
        return _of_the_save(app, home)
    text = _in_source(ticket["trouble"])
    if "MemoryError" in text:
        text = "The board ran out of memory.\n" + text
    if "unsaved" in ticket:
        text += "\nThe game could not be saved."
    section = int(ticket.pop("continue", 0))
    if app.saves.store.get(section) and section:
        return Message(app, "Sorry!", text, _offer_to_forget(app, section, home).return_here)
    return Message(app, "Sorry!", text, home)
