"""Shows where the computer would put the piece in play."""

from __future__ import annotations

from core.falling.bot import Bot
from core.falling.motion import NO_PIECE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.view import View
    from ui.kit.app import App


class Coach:
    def __init__(self, app: App, game: Game) -> None:
        self._game = game
        self._bot = Bot(game)
        self._due = self._thinking = False

    def begin(self) -> None:
        self._due = True

    def think(self, view: View) -> bool:
        """Do a slice, if there is anything to think about."""
        bot = self._bot
        if self._game.kind == NO_PIECE or not (self._due or self._thinking):
            return False
        if self._due:
            self._due = False
            bot.begin()
        self._thinking = not bot.think()
        if not self._thinking and bot.form:
            view.well.advise(bot.form, bot.x, bot.y)
        return True
