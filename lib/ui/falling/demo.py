"""The title's demo: the computer plays one game after another, until a button is pressed."""

from __future__ import annotations

from core.falling.pilot import Pilot
from hal import system
from ui.falling.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.falling.sitting import Sitting

_STRONGEST = 2
_MUSIC_FRAMES = 3600  # a handheld left lying about falls silent


class Demo(Stage):
    tag = "DEMO"
    is_coached = False

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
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
        self.sitting.recipe["seed"] = str(system.fresh_seed())
        self.begin(b"")
