"""Which key is which button, and what holding it means on the screen at the front."""

from typing import Any

from blessed.keyboard import Keystroke

from ...board.importer import board_module
from ...board.models import BUTTONS
from .controls import Controls, Repeat
from .legend import MENU_KEYS, PUT_BACK_KEY, Keys, play_keys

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


def _chosen_buttons(app: Any) -> dict[str, str]:
    """For each usual button of a falling-block game, the one that the player put in its place."""
    first = board_module("ui.settings").BUTTON_MAP
    return {usual: BUTTONS[app.settings[first + place]] for place, usual in enumerate(BUTTONS)}


def legend_for(app: Any) -> Keys:
    if app.screen.real_time and app.screen.takes_pause:
        return play_keys(_chosen_buttons(app))
    return MENU_KEYS + [PUT_BACK_KEY] * _holds_a_piece(app.screen)


def handle_key(controls: Controls, app: Any, key: Keystroke, has_releases: bool, now: int) -> None:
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
    elif name == "ESCAPE" and _long_press(app.screen):
        controls.tap("B", _long_press(app.screen))
    elif has_releases:
        controls.press(name, button)
    elif button == "B" and _long_press(app.screen):
        controls.stroke(button, Repeat.HOLDS, now)
    elif in_play:
        usual = next(usual for usual in BUTTONS if chosen[usual] == button)
        controls.stroke(button, _IN_PLAY.get(usual, Repeat.NOTHING), now)
    else:
        is_arrow = button in BUTTONS[:4]
        controls.stroke(button, Repeat.TAPS if is_arrow else Repeat.NOTHING, now)


def _long_press(screen: Any) -> int:
    """The frames for which this screen wants B held, if it does."""
    if type(screen).__name__ == "Checkup":  # the hardware test
        return _LEAVING_FRAMES
    return _PUT_BACK_FRAMES * _holds_a_piece(screen)


def _holds_a_piece(screen: Any) -> bool:
    """Whether a long press of B would put one back in the tray."""
    hands = getattr(getattr(screen, "board", None), "hands", screen)
    if not hasattr(hands, "in_tray") or hands.hand.kind < 0:
        return False
    return hands is screen or len(hands.puzzle.kinds) > 1  # a table with one kind has B for undo
