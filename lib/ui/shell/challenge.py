"""Shows a fresh challenge code to pass on, or takes a friend's."""

from __future__ import annotations

from hal.system import fresh_seed
from ui.kit import colors
from ui.kit.challenge import ALPHABET, code_of, words_of
from ui.kit.dial import Dial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action

_ABOUT = "Tell a friend this code,|or dial in theirs. You get|the same options and|the same pieces."


def challenge(app: App, entry: Entry, play: Callable[[str], None], back: Action) -> Dial:
    code = code_of(entry, app.settings, fresh_seed())

    def done() -> None:
        if words_of(entry, code.decode()):
            play(code.decode())
        else:
            app.canvas.footer("That is no %s code" % entry.title, colors.RED)

    figures = [(line, "") for line in _ABOUT.split("|")]
    return Dial(app, "Challenge", figures, code, ALPHABET, done, back)
