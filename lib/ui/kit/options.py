"""The options, a page for each kind."""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, SELECT, START, A
from ui.kit import settings, sounds
from ui.kit.choice import choices_of, name_of
from ui.kit.data import read_lines
from ui.kit.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.choice import Choice
    from ui.kit.menu import Action, Item

_FILE = "options.txt"


class Options(Menu):
    keys = "In a page, {Select} resets it"

    def __init__(self, app: App, back: Action) -> None:
        names = [name_of(line) for line in read_lines(_FILE) if line.startswith("[")]
        items: list[Item] = [(name, self._open_page) for name in names]
        super().__init__(app, "Options", items, back)

    def _open_page(self) -> None:
        handheld = self.app.handheld
        absent = [settings.LIGHTS] * (not handheld.has_lights)
        absent += [settings.BRIGHTNESS, settings.DIM_AFTER] * (not handheld.display.can_dim)
        absent += [settings.MORE_HANDLING] * bool(handheld.buttons.chord)  # the half turn
        name = self.items[self.selected][0]
        choices = []
        heading = ""
        for line in read_lines(_FILE):  # with a game loaded, no gap may hold a page's text
            heading = name_of(line) if line.startswith("[") else heading
            for _, choice in choices_of("\n" + line.rstrip(), "option") if heading == name else ():
                if choice.place not in absent:
                    choices.append(choice)
        page = Remap if name == "Buttons" else Page
        self.app.show(page(self.app, name, choices, self.return_here))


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


class Remap(Page):
    """Which button does what in a game. Menus and Start stay as they are."""

    _listening: Choice | None = None

    def value_text(self, choice: Choice) -> str:
        if choice is self._listening:
            return "press one"
        name = settings.button_name(self.app.settings, choice.place - settings.BUTTON_MAP)
        return self.canvas.name_buttons(name)

    def update(self, held: int, pressed: int) -> None:
        if self._listening and pressed:
            if not pressed & START:
                self._bind(self._listening.place, len(bin(pressed)) - 3)
            self._listening = None
            self.app.speaker.play(sounds.CONFIRM)
            for index in range(len(self.choices)):
                self.draw_value(index, True)
        elif pressed & A:
            self._listening = self.choices[self.selected]
            self.app.speaker.play(sounds.CURSOR)
            self.draw_value(self.selected, True)
        elif not self._listening:  # stepping through the buttons would swap each in passing
            super().update(held & ~(LEFT | RIGHT), pressed & ~(LEFT | RIGHT | START))

    def _bind(self, place: int, button: int) -> None:
        """The action that had the button gets this one's old button, so none is left without."""
        chosen = self.app.settings
        for other in self.choices:
            if chosen[other.place] == button:
                chosen[other.place] = chosen[place]
        chosen[place] = button
