"""What the app needs of a screen."""

from __future__ import annotations

from ui import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menus.item_panel import Item


class Screen:
    """By itself, it stands in between two others and does nothing."""

    real_time = False  # whether the game goes on when nobody presses anything
    takes_pause = False  # whether Start pauses it

    def __init__(self, app: App) -> None:
        self.app = app
        self.canvas = app.canvas

    def draw(self) -> None:
        """Paint everything. Called whenever this screen comes to the front."""

    def update(self, held: int, pressed: int) -> None:
        """Advance one frame. `pressed` holds the buttons that went down in it."""

    def open_pause(self, extras: list[Item]) -> None:
        """For a screen with `help`, `restart` and `quit`. `extras` are its own menu items."""
        self.app.speaker.music(False)
        self.app.cue = sounds.BACK
        self.app.open("menus.pause.Pause", self, extras)
