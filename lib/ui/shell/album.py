"""The figures that the player has solved. Each dances again when it is chosen."""

from __future__ import annotations

from ui.box.alive import Alive
from ui.box.path import solved_figures, stop
from ui.box.progress import HELPED, Progress
from ui.box.tilings import own_tiling
from ui.kit import colors
from ui.kit.message import Message
from ui.shell.gallery import Gallery, draw_picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.kit.app import App, Screen
    from ui.kit.canvas import Box
    from ui.kit.menu import Action

_EMPTY = "Each figure that you solve comes to live here. Try the green arrow!"


def open_album(app: App, back: Action) -> Screen:
    stops = solved_figures(app.saves.store)
    return Album(app, stops, back) if stops else Message(app, "Album", _EMPTY, back)


class Album(Gallery):
    def __init__(self, app: App, stops: bytes, back: Action) -> None:
        super().__init__(app, "Album", [("Figure", self._wake)] * len(stops), back)
        self._stops = stops

    def draw_tile(self, index: int, box: Box) -> Iterator[None]:
        picture = self._figure(index)[1]
        yield
        yield from draw_picture(self.canvas, box, picture)

    def describe(self) -> Iterator[None]:
        canvas = self.canvas
        y = canvas.height - canvas.line * 2
        canvas.fill(0, y, canvas.width, canvas.line, colors.BLACK)
        canvas.write(self._figure(self.selected)[0], canvas.gap * 2, y + canvas.gap, colors.GOLD)
        yield
        canvas.footer("{A} dance   {B} back   %d/%d" % (self.selected + 1, len(self._stops)))

    def _figure(self, index: int) -> tuple[str, str, bool]:
        """Its title, its picture, and whether it has a star."""
        store = self.app.saves.store
        card = stop(store, self._stops[index])[1]
        slot = card.slots[0]
        return (
            card.title,
            own_tiling(store, slot, card.picture),
            Progress(store).best(slot) < HELPED,
        )

    def _wake(self) -> None:
        title, picture, has_star = self._figure(self.selected)
        self.app.show(Alive(self.app, title, picture, has_star, self.return_here))
