"""The page that says which button does what in a game. Menus and Start stay as they are."""

from __future__ import annotations

from core.buttons import START, A
from ui import sounds
from ui.menus.button_names import button_name
from ui.menus.choice import Choice
from ui.menus.page import Page
from ui.settings import BUTTON_MAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen import Screen

# Each action, by the place of its usual button.
_ACTIONS = "2Move left,3Move right,1Soft drop,0Hard drop,4Turn right,5Turn left,7Hold"


class _Binding(Choice):
    def step(self, settings: bytearray, direction: int) -> None:
        """Stepping through the buttons would swap each in passing."""


class Remap(Page):
    def __init__(self, previous: Screen) -> None:
        hint = "|{A}, then the new button"
        actions = _ACTIONS.split(",")
        bindings: list[Choice] = [
            _Binding(BUTTON_MAP + int(action[0]), range(8), action[1:] + hint) for action in actions
        ]
        super().__init__(previous, "Buttons", bindings)
        self._listening: Choice | None = None

    def value_text(self, choice: Choice) -> str:
        if choice is self._listening:
            return "press one"
        return button_name(self.app, choice.place - BUTTON_MAP)

    def update(self, held: int, pressed: int) -> None:
        if self._listening and pressed:
            place = self._listening.place
            self._listening = None
            if not pressed & START:
                self._bind(place, len(bin(pressed)) - 3)
            self.app.speaker.play(sounds.CONFIRM)
            for index in range(len(self.choices)):
                self.draw_value(index, True)
        elif pressed & A:
            self._listening = self.choices[self.selected]
            self.app.speaker.play(sounds.CURSOR)
            self.draw_value(self.selected, True)
        elif not self._listening:
            super().update(held, pressed)

    def _bind(self, place: int, button: int) -> None:
        """The action that had the button gets this one's old button, so none is left without."""
        chosen = self.app.settings
        for other in self.choices:
            if chosen[other.place] == button:
                chosen[other.place] = chosen[place]
        chosen[place] = button
