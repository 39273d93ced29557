"""The title's demo: the computer plays one game after another, until a button is pressed."""

from __future__ import annotations

from core.falling.pilot import Pilot
from hal import system
from ui.falling.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules
    from ui.kit.app import App
    from ui.kit.catalogue import Entry

_STRONGEST = 2
_MUSIC_FRAMES = 3600  # a handheld left lying about falls silent


class Demo(Stage):
    tag = "DEMO"

    def __init__(self, app: App, entry: Entry, recipe: dict[str, str], rules: Rules) -> None:
        super().__init__(app, entry, recipe, rules)
        self.finish()

    def begun(self) -> None:
        self._pilot = Pilot(self.game, _STRONGEST, 0)

    def shown(self) -> None:
        self.app.speaker.music(self.app.idle < _MUSIC_FRAMES)

    def think(self, busy: bool) -> bool:
        return not self._pilot.think(busy)

    def update(self, held: int, pressed: int) -> None:
        if pressed:
            self.app.hand_over({})
        elif self.game.over:
            self.wind_down()
        else:
            self.advance(self._pilot.buttons())

    def finish(self) -> None:
        self.recipe["seed"] = str(system.fresh_seed())
        self.begin(b"")
