"""What the app needs of a screen."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.catalogue import Entry


class Screen:
    real_time = False  # whether the game goes on when nobody presses anything

    def __init__(self, app: App) -> None:
        self.app = app
        self.canvas = app.canvas

    def draw(self) -> None:
        """Paint everything. Called whenever this screen comes to the front."""
        raise NotImplementedError

    def update(self, held: int, pressed: int) -> None:
        """Advance one frame. `pressed` holds the buttons that went down in it."""
        raise NotImplementedError


class GameScreen(Screen):
    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self.entry = entry

    def restart(self) -> None:
        """Begin a fresh game, and come to the front."""
        raise NotImplementedError
