"""The hardware test: buttons, colours, sound, battery and storage."""

from __future__ import annotations

from core.buttons import SELECT, A, B
from hal import system
from hal.save_log import NEWER, SAVE_BYTES, UNAVAILABLE
from hal.speaker import TUNES
from ui.kit import colors, settings
from ui.kit.app import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.menu import Action

_KEYS = "Up Down Left Right {A} {B} {Start} {Select}"
_SCALE = b"\x48\x4a\x4c\x4d\x4f\x51\x53\x54"  # a note for each
_SWATCHES = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF), ("White", colors.WHITE))
_ABREAST = 4
_GREYS = 8
_LEAVING_FRAMES = 60


class Checkup(Screen):
    """A key is gold while it is down, and green once it has been."""

    def __init__(self, app: App, back: Action) -> None:
        super().__init__(app)
        self._back = back
        self._held = self._seen = self._b_frames = 0
        self._storage = self._try_storage()

    def _try_storage(self) -> tuple[str, int]:
        """Write the settings again, and read them back."""
        app = self.app
        store = app.saves.store
        if store.status >= NEWER:
            return "none" if store.status == UNAVAILABLE else "a newer save", colors.GOLD
        store.dirty[settings.SETTINGS] = bytes(app.settings)
        app.silence()
        works = store.save()
        app.resume_sound()
        if not works:
            return "cannot write", colors.RED
        used = sum([len(store.get(key)) for key in store.places])
        return "good, %d%% full" % (used * 100 // SAVE_BYTES + 1), colors.GREEN

    def _battery(self) -> tuple[str, int]:
        handheld = self.app.handheld
        volts = "%d.%02d V" % divmod(handheld.battery_millivolts() // 10, 100)
        percent = handheld.battery()
        if percent >= 0:
            return "%d%%, %s" % (percent, volts), colors.GREEN
        return volts if handheld.battery_millivolts() else "not measured", colors.TEXT

    def _sound(self) -> tuple[str, int]:
        if not self.app.speaker.is_fitted:
            return "no speaker", colors.TEXT
        if not self.app.settings[settings.EFFECTS]:
            return "off in Options", colors.GOLD
        return "a note a button", colors.TEXT

    def draw(self) -> None:
        canvas = self.canvas
        gap = canvas.gap
        canvas.clear(False)
        self._top = top = canvas.heading("Hardware test") + gap
        self._left = left = gap * 2
        self._pitch = (canvas.width - gap * 3) // _ABREAST
        width = self._pitch * _ABREAST - gap
        readings = [("Sound", self._sound()), ("Battery", self._battery())]
        readings.append(("Storage", self._storage))
        if system.free_memory():  # the simulator reports none
            readings.append(("Memory", ("%d KB free" % (system.free_memory() >> 10), colors.TEXT)))
        y = top + (canvas.line + gap) * 3
        canvas.panel(
            gap, top - gap, width + gap * 2, y - top + canvas.line * len(readings) + gap * 5
        )
        for place in range(len(_SCALE)):
            self._draw_key(place)
        for n, (name, color) in enumerate(_SWATCHES):
            self._cap(len(_SCALE) + n, name, colors.BLACK if n & 1 else colors.WHITE, color)
        for n in range(_GREYS):
            grey = colors.mix(colors.BLACK, colors.WHITE, (n + 1) * 100 // _GREYS)
            canvas.fill(left + n * width // _GREYS, y, width // _GREYS + 1, gap * 2, grey)
        y += gap * 4
        for name, (value, ink) in readings:
            canvas.write(name, left, y, colors.CAPTION)
            canvas.write(value, left + width - canvas.font.measure(value), y, ink)
            y += canvas.line
        canvas.footer("Hold {B} to leave")
        # All four edges show only if the picture sits squarely on the glass.
        canvas.frame(0, 0, canvas.width, canvas.height, colors.WHITE)

    def _cap(self, place: int, name: str, ink: int, paper: int) -> None:
        canvas = self.canvas
        x = self._left + place % _ABREAST * self._pitch
        y = self._top + place // _ABREAST * (canvas.line + canvas.gap)
        width = self._pitch - canvas.gap
        canvas.fill(x, y, width, canvas.line, paper)
        canvas.write(name, canvas.centred(name, x + width // 2), y + canvas.gap, ink, paper)

    def _draw_key(self, place: int) -> None:
        name = self.canvas.name_buttons(_KEYS.split()[place])
        if self._seen >> place & 1:
            paper = colors.GOLD if self._held >> place & 1 else colors.GREEN
            self._cap(place, name, colors.BLACK, paper)
        else:
            self._cap(place, name, colors.WHITE, colors.EDGE)

    def update(self, held: int, pressed: int) -> None:
        if held & SELECT and self.app.handheld.buttons.chord:
            held |= A | B
        changed = held ^ self._held
        self._held = held
        self._seen |= held
        for place in range(len(_SCALE)):
            if pressed >> place & 1:
                self.app.speaker.play((TUNES, bytes((_SCALE[place], 15))))
            if changed >> place & 1:
                self._draw_key(place)
        self._b_frames = self._b_frames + 1 if held & B else 0
        if self._b_frames == _LEAVING_FRAMES:
            self._back()
