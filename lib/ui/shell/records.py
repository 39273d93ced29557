"""Shows a game's records from its set-up menu."""

from __future__ import annotations

from ui.kit.result import Result
from ui.kit.tally import Tally
from ui.kit.top_five import TopFive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action


def browse(app: App, entry: Entry, back: Action) -> Result:
    store = app.saves.store
    if entry.kind == "falling":
        heading, figures = (
            "Top five",
            TopFive(store, entry, entry.recipe(app.settings, {})).figures(),
        )
    else:
        heading, figures = entry.title, Tally(store, entry).figures()
    result = Result(app, heading, figures, [], ("Back", back))
    result.deaf_frames = 0
    result.lit = 1 if entry.kind == "falling" else 0
    return result
