"""Asks what to do when another puzzle is begun, and all that can be kept are half done."""

from __future__ import annotations

from ui.box.job import unpacked
from ui.box.shelf import cards
from ui.kit.latin import in_latin
from ui.kit.menu import Menu
from ui.kit.settings import half_done

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.box.job import Job
    from ui.kit.app import App
    from ui.kit.menu import Action, Item


def _item(app: App, key: int, job: Job, play: Action) -> Item:
    store = app.saves.store
    title = in_latin(job.name)
    for card, _, _ in () if job.is_file else cards(job.path, store):
        if card.id == job.name:
            title = card.title

    def forget() -> None:
        store.put(key, b"")
        play()

    return title, forget


def ask_for_room(app: App, job: Job, play: Action) -> Menu:
    items = [_item(app, key, unpacked(saved), play) for key, saved in half_done(app.saves.store)]
    items.insert(0, ("None of them", play))
    menu = Menu(app, "Forget which?", items, lambda: app.hand_over(job.place()))
    menu.keys = "Its pieces make way for this"
    menu.hints[0] = "Then this one is not saved"
    return menu
