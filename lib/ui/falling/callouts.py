"""The words that cheer a clear, a spin or a combo, on the sky beside the well."""

from __future__ import annotations

from ui.falling.gauges import clock_digits
from ui.kit import colors
from ui.kit.readout import write_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas

_SHOWN_FRAMES = 100
_LINES = 6
_INK_COLORS = "LTISO"
_SPINS = (b"", b"MINI T", b"T-SPIN")
_CLEARS = (b"", b"SINGLE", b"DOUBLE", b"TRIPLE", b"QUAD!", b"PENTA!")
_SHORT_SPINS = (b"", b"MINI", b"SPIN")  # for five letters
_SHORT_CLEARS = (b"", b"ONE", b"TWO", b"THREE", b"QUAD!")


class Callouts:
    """Up to six lines, typed out a few letters a frame: ready-made words would take 9 KB."""

    def __init__(self, canvas: Canvas, layout: Layout) -> None:
        self._canvas = canvas
        self._font = canvas.font
        self._x, self._y = layout.callouts
        self._length = length = layout.length
        self._room = min(_LINES, layout.callout_room // (canvas.font.capital * 4 // 3))
        self._perfect = b"PERFECT" if length > 6 else b"EMPTY!"[:length]
        self._faster = b"FASTER!"[:length] if length > 5 else b""
        self._inks = [colors.mix(colors.PIECES[c], colors.WHITE, 25) for c in _INK_COLORS]
        self._blank = canvas.bar(canvas.font.pitch, canvas.font.capital, colors.SKY)
        self._combo = bytearray(b"COMBO  "[:length] if length > 5 else b"RUN  ")
        self._split = bytearray(b" :  . ")
        self._words: list[bytes | bytearray] = [b""] * _LINES
        self._line_inks = [0] * _LINES
        self._used = 0  # a bit for each line that has letters on it
        self._count = self._frames_left = 0
        self._line = _LINES  # the line being typed, and the next letter in it; -1 is its wipe
        self._letter = -1

    def announce(self, game: Game, levelled_up: int, is_split: bool) -> None:
        """Say what the last lock earned, if anything."""
        lock = game.last_lock
        if not lock.lines and not lock.spin:
            return
        is_short = self._length < 6
        is_t = game.rules.has_spins and game.rules.pieces[lock.kind].letter == "T"
        write_number(self._combo, game.score.combo, 3 if is_short else 5, len(self._combo))
        self.start(_SHOWN_FRAMES)
        if is_split:
            write_number(self._split, clock_digits(game.frames), 0, len(self._split))
            self.add(self._split, 4)
        self.add(b"B2B" if game.score.back_to_back else b"", 0)
        self.add((_SPINS if is_t and not is_short else _SHORT_SPINS)[lock.spin], 1)
        self.add((_SHORT_CLEARS if is_short else _CLEARS)[min(lock.lines, 5)], 2)
        self.add(self._combo if game.score.combo > 0 else b"", 3)
        self.add(self._perfect if lock.emptied else self._faster if levelled_up else b"", 4)

    def say(self, first: bytes, second: bytes) -> None:
        self.start(_SHOWN_FRAMES * 2)
        self.add(first, 0)
        self.add(second, 0)

    def update(self, steps: int) -> None:
        """Advance a frame, with time for this many letters or wiped lines."""
        if self._frames_left:
            self._frames_left -= 1
            if not self._frames_left:
                self.start(0)
        while steps and self._line < _LINES:
            if self._step():
                steps -= 1

    def start(self, frames: int) -> None:
        """Wipe them. The next stay so long, or with 0 for good."""
        self._frames_left = frames
        self._line = 0
        self._letter = -1
        self._count = 0
        for line in range(_LINES):
            self._words[line] = b""

    def add(self, word: bytes | bytearray, ink: int) -> None:
        if 0 < len(word) <= self._length and self._count < self._room:
            self._words[self._count] = word
            self._line_inks[self._count] = self._inks[ink]
            self._count += 1

    def _step(self) -> bool:
        font = self._font
        line = self._line
        letter = self._letter
        word = self._words[line]
        y = self._y + line * (font.capital * 4 // 3)
        self._letter += 1
        if self._letter == len(word):
            self._line += 1
            self._letter = -1
        if letter >= 0:
            self._used |= 1 << line
            x = self._x + (self._length - len(word) + 2 * letter) * font.pitch // 2
            self._canvas.stamp(word[letter], x, y, self._line_inks[line], colors.SKY)
            return True
        if not self._used >> line & 1:
            return False
        self._used ^= 1 << line
        for n in range(self._length):
            self._canvas.put(self._x + n * font.pitch, y, font.pitch, font.capital, self._blank)
        return True
