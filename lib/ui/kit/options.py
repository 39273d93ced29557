"""The options, a page for each kind."""

from __future__ import annotations

from core import handling
from core.buttons import SELECT, START, A
from ui.kit import settings, sounds
from ui.kit.choice import Choice
from ui.kit.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.menu import Action, Item

_ON_ENTRY = "|Off|Early|Held|Early: pressed during a clear"
_PAGES = {
    "Handling": (
        (handling.SHIFT_DELAY, range(3, 21), "Shift delay|Frames until a move repeats"),
        (handling.SHIFT_PERIOD, range(7), "Shift rate|Instant|Frames between repeats"),
        (handling.SOFT_DROP, b"\0\5\x0a\x14\x28", "Soft drop|Instant|Times the level's speed"),
        (handling.ENTRY_TURN, range(3), "Turn on entry" + _ON_ENTRY),
        (handling.ENTRY_HOLD, range(3), "Hold on entry" + _ON_ENTRY),
        (handling.DROP_LOCKOUT, range(0, 21, 2), "Drop lockout|Off|No drop just after a lock"),
        (handling.DIAGONAL_FILTER, range(2), "Diagonal filter|Off|On|No drop on a diagonal"),
    ),
    "Game view": (
        (settings.GHOST, range(2), "Ghost|Off|On|Where the piece will land"),
        (settings.PREVIEWS, range(6), "Previews|None|How many pieces you foresee"),
        (settings.PATTERNS, range(2), "Tiles|Usual|Patterned|Patterned: for colour blindness"),
        (settings.COUNTDOWN, b"\0\x0f\x1e\x3c", "Countdown|Off|Quick|Usual|Slow|After a pause"),
    ),
    "Sound": (
        (settings.EFFECTS, range(6), "Effects|Off|Volume, up to 5"),
        (settings.MUSIC, range(6), "Music|Off|Volume, up to 5"),
    ),
    "Handheld": (
        (settings.BRIGHTNESS, range(20, 101, 10), "Brightness|Less makes the battery last"),
        (settings.DIM_AFTER, b"\0\x1e\x3c\x78", "Dim after|Never|Seconds without a button"),
        (settings.LIGHTS, range(2), "Lights|Off|On|NeoPixels cheer your clears"),
        (settings.METER, range(2), "Frame meter|Off|On|Frame time and free memory"),
    ),
}
# Each action, by the place of its usual button.
_ACTIONS = "2Move left,3Move right,1Soft drop,0Hard drop,4Turn right,5Turn left,7Hold"


class Options(Menu):
    keys = "In a page, {Select} resets it"

    def __init__(self, app: App, back: Action) -> None:
        items = [self._page(name) for name in ("Handling", "Game view", "Sound", "Handheld")]
        items.insert(1, ("Buttons", lambda: app.show(Remap(app, self.return_here))))
        super().__init__(app, "Options", items, back)

    def _page(self, name: str) -> Item:
        return name, lambda: self.app.show(
            Page(self.app, name, self._choices(name), self.return_here)
        )

    def _choices(self, name: str) -> list[Choice]:
        handheld = self.app.handheld
        absent = [settings.LIGHTS] * (not handheld.has_lights)
        absent += [settings.BRIGHTNESS, settings.DIM_AFTER] * (not handheld.display.can_dim)
        return [Choice(*row) for row in _PAGES[name] if row[0] not in absent]


class Page(Menu):
    """Select resets its choices, and leaving it saves them."""

    def __init__(self, app: App, name: str, choices: list[Choice], back: Action) -> None:
        super().__init__(app, name, [(choice.word(0), choice) for choice in choices], self._leave)
        self.choices = choices
        self._then = back

    def update(self, held: int, pressed: int) -> None:
        if pressed & SELECT:
            for choice in self.choices:
                self.app.settings[choice.place] = settings.defaults()[choice.place]
            self.app.cue = sounds.CONFIRM
            self.return_here()
            self.chose(self.choices[self.selected])
        else:
            Menu.update(self, held, pressed)

    def chose(self, choice: Choice) -> None:
        app = self.app
        app.apply_settings()
        app.resume_sound()
        if choice.place == settings.MUSIC:
            app.cue = None
            if not app.session:  # a paused game has its own
                app.load_tune("drive")
            app.speaker.music(True)

    def _leave(self) -> None:
        self.app.speaker.music(False)
        self.app.saves.soon()
        self._then()


class _Binding(Choice):
    is_listening = False

    def step(self, chosen: bytearray, direction: int) -> None:
        """Stepping through the buttons would swap each in passing."""

    def shown(self, chosen: bytearray) -> str:
        action = self.place - settings.BUTTON_MAP
        return "press one" if self.is_listening else settings.button_name(chosen, action)


class Remap(Page):
    """Which button does what in a game. Menus and Start stay as they are."""

    def __init__(self, app: App, back: Action) -> None:
        hint = "|{A}, then the new button"
        self._bindings = [
            _Binding(settings.BUTTON_MAP + int(action[0]), range(8), action[1:] + hint)
            for action in _ACTIONS.split(",")
        ]
        super().__init__(app, "Buttons", list(self._bindings), back)

    def update(self, held: int, pressed: int) -> None:
        binding = self._bindings[self.selected]
        if binding.is_listening and pressed:
            binding.is_listening = False
            if not pressed & START:
                self._bind(binding.place, len(bin(pressed)) - 3)
            self.app.speaker.play(sounds.CONFIRM)
            for index in range(len(self.choices)):
                self.draw_value(index, True)
        elif pressed & A:
            binding.is_listening = True
            self.app.speaker.play(sounds.CURSOR)
            self.draw_value(self.selected, True)
        elif not binding.is_listening:
            super().update(held, pressed)

    def _bind(self, place: int, button: int) -> None:
        """The action that had the button gets this one's old button, so none is left without."""
        chosen = self.app.settings
        for other in self.choices:
            if chosen[other.place] == button:
                chosen[other.place] = chosen[place]
        chosen[place] = button
