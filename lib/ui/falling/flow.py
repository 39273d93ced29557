"""The ways from a game to its result, to its replay and back. Each loads the next screen's code."""

from __future__ import annotations

from hal.unloading import unload_all_but
from ui.falling.sitting import Sitting
from ui.falling.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.falling import play
    from ui.kit.app import Screen


class Flow(Sitting):
    """A replay that no game led to ends at the place `way_out`, in the shell."""

    player: play.Play | None = None
    is_suspended = False  # the player's, while there is none
    way_out: dict[str, str]

    def seated(self) -> play.Play:
        if not self.player:
            from ui.falling.play import Play

            self.player = Play(self)
            self.player.is_suspended = self.is_suspended
        return self.player

    def play_on(self, won: int, lost: int) -> None:
        self.app.open(lambda: self.seated().new_round(won, lost))

    def take_over(self, state: bytes) -> None:
        self.recipe = dict(self.recipe, taken="1")
        self._change(lambda: self.seated().begin(state))

    def conclude(self) -> None:
        player = self.seated()
        player.coach = None
        referee: Any = player.game.referee
        if referee and referee.rival:
            referee.dismiss()
        unload_all_but(self.modules)
        self.app.open(self._concluded)

    def watch(self) -> None:
        self.is_suspended = self.seated().is_suspended
        self.player = None
        self._change(self.replay)

    def replay(self) -> Stage:
        from ui.falling.replay import Replay

        return Replay(self)

    def after_replay(self) -> None:
        if self.outcome:
            self._change(self._result)
        else:
            self.app.hand_over(self.way_out)

    def _change(self, make: Callable[[], Screen]) -> None:
        """The last screen's code is gone before the next one's comes."""
        self.app.end_session()
        unload_all_but(self.modules)
        self.app.open(make)

    def _concluded(self) -> Screen:
        from ui.falling.finish import conclude

        return conclude(self, self.seated())

    def _result(self) -> Screen:
        from ui.falling.finish import result

        screen = result(self)
        screen.deaf_frames = 0
        return screen
