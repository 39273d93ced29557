"""Which key is which button, and what holding it means on the screen at the front."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blessed.keyboard import Keystroke

from ui.kit.settings import BUTTON_MAP

from ...board.models import BUTTONS
from .controls import Controls, Repeat
from .legend import MENU_KEYS, PUT_BACK_KEY, Keys, play_keys

if TYPE_CHECKING:
    from ui.grid.placing import Placing
    from ui.kit.app import App

_BUTTONS = {
    **{direction: direction for direction in ("UP", "DOWN", "LEFT", "RIGHT")},
    **dict.fromkeys(("x", "a"), "A"),
    **dict.fromkeys(("z", "b", "BACKSPACE"), "B"),
    "c": "SELECT",
    "ENTER": "START",
}
_IN_PLAY = {  # by the usual button of each action
    **dict.fromkeys(("LEFT", "RIGHT"), Repeat.TAPS),
    "DOWN": Repeat.HOLDS,
    "UP": Repeat.NEVER,
    **dict.fromkeys(("A", "B"), Repeat.LITTLE),
}
_PUT_BACK_FRAMES, _LEAVING_FRAMES = 30, 66  # long presses of B


def key_name(key: Keystroke) -> str:
    """A small letter, or a name such as `LEFT` or `CTRL_C`, however the terminal spelt it."""
    name = (key.name or str(key)).removeprefix("KEY_")
    name = name.removesuffix("_RELEASED").removesuffix("_REPEATED").removeprefix("KP_")
    return _plain(name.removeprefix("SHIFT_"))


def _plain(name: str) -> str:
    return "SPACE" if name == " " else name.lower() if len(name) == 1 else name


def _chosen_buttons(app: App) -> dict[str, str]:
    """For each usual button of a falling-block game, the one that the player put in its place."""
    return {usual: BUTTONS[app.settings[BUTTON_MAP + n]] for n, usual in enumerate(BUTTONS)}


def legend_for(app: App) -> Keys:
    if app.screen.real_time and app.screen.takes_pause:
        return play_keys(_chosen_buttons(app))
    return MENU_KEYS + [PUT_BACK_KEY] * _holds_a_piece(app)


def handle_key(controls: Controls, app: App, key: Keystroke, has_releases: bool, now: int) -> None:
    name = key_name(key)
    in_play = app.screen.real_time
    chosen = _chosen_buttons(app)
    button = {
        "SPACE": chosen["UP"] if in_play else "A",
        "ESCAPE": "START" if in_play else "B",
        **_BUTTONS,
    }.get(name)
    if has_releases and key.released:
        controls.release(_plain(name.rpartition("_")[2]))  # a modifier may have gone down since
    elif button is None or (has_releases and key.repeated):
        return
    elif name == "ESCAPE" and _long_press(app):
        controls.tap("B", _long_press(app))
    elif has_releases:
        controls.press(name, button)
    elif button == "B" and _long_press(app):
        controls.stroke(button, Repeat.HOLDS, now)
    elif in_play:
        usual = next(usual for usual in BUTTONS if chosen[usual] == button)
        controls.stroke(button, _IN_PLAY.get(usual, Repeat.NOTHING), now)
    else:
        is_arrow = button in BUTTONS[:4]
        controls.stroke(button, Repeat.TAPS if is_arrow else Repeat.NOTHING, now)


def _long_press(app: App) -> int:
    """The frames for which the screen wants B held, if it does."""
    if type(app.screen).__name__ == "Checkup":  # the hardware test
        return _LEAVING_FRAMES
    return _PUT_BACK_FRAMES * _holds_a_piece(app)


def _holds_a_piece(app: App) -> bool:
    """Whether a long press of B would put one back in the tray."""
    hands: Placing | None = getattr(app.screen, "hands", None)
    if hands is None or hands.hand.kind < 0:
        return False
    # A table with one kind has B for undo.
    return app.ticket.get("program") == "puzzle" or len(hands.puzzle.kinds) > 1
