"""The words that cheer a clear, a spin or a combo, on the sky beside the well."""

from __future__ import annotations

from core.falling.rotation import FULL_SPIN, MINI_SPIN
from hal.display import pixel
from ui import colors
from ui.readout import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.canvas import Canvas

    Word = list[bytes]

_SHOWN_FRAMES = 100
_LINES = 5


class Callouts:
    """Five lines, of which an update redraws at most one. All words are rendered beforehand."""

    def __init__(self, canvas: Canvas, corner: tuple[int, int]) -> None:
        self._canvas = canvas
        self._x, self._y = corner
        self._none: Word = []
        (self._back_to_back,) = self._render("L", "B2B")
        self._spins = {}
        self._spins[MINI_SPIN], self._spins[FULL_SPIN] = self._render("T", "MINI T,T-SPIN")
        self._clears = [self._none] + self._render("I", "SINGLE,DOUBLE,TRIPLE,QUAD!")
        self._combo, self._digits = self._render("S", "COMBO  ,0123456789")
        self._space = self._combo[-1]
        self._perfect, self._faster = self._render("O", "PERFECT,FASTER!")
        self._blank = pixel(colors.SKY) * canvas.font.pitch * LENGTH * canvas.font.capital
        self._wanted = [self._none] * _LINES
        self._shown = [self._none] * _LINES
        self._next_line = _LINES
        self._frames_left = 0

    def _render(self, letter: str, words: str) -> list[Word]:
        ink = colors.mix(colors.PIECES[letter], colors.WHITE, 25)
        tiles = self._canvas.font.render(words.replace(",", ""), ink, colors.SKY, True)
        return [[tiles[character] for character in word] for word in words.split(",")]

    def announce(self, game: Game, levelled_up: int) -> None:
        """Say what the last lock earned, if anything."""
        lock = game.last_lock
        combo = min(game.score.combo, 99)
        if not lock.lines and not lock.spin:
            return
        wanted = self._wanted
        wanted[0] = self._back_to_back if game.score.back_to_back else self._none
        wanted[1] = self._spins.get(lock.spin, self._none)
        wanted[2] = self._clears[min(lock.lines, 4)]
        wanted[3] = self._combo if combo > 0 else self._none
        wanted[4] = self._perfect if lock.emptied else self._faster if levelled_up else self._none
        self._combo[-2] = self._digits[combo // 10] if combo > 9 else self._space
        self._combo[-1] = self._digits[combo % 10]
        self._next_line = 0
        self._frames_left = _SHOWN_FRAMES

    def tick(self) -> None:
        if self._frames_left:
            self._frames_left -= 1
            if not self._frames_left:
                for line in range(_LINES):
                    self._wanted[line] = self._none
                self._next_line = 0

    def update(self) -> bool:
        """Redraw the next line that needs it. False when none does."""
        while self._next_line < _LINES:
            line = self._next_line
            self._next_line += 1
            if self._wanted[line] or self._shown[line]:
                self._draw_line(line)
                return True
        return False

    def _draw_line(self, line: int) -> None:
        display = self._canvas.display
        pitch = self._canvas.font.pitch
        height = self._canvas.font.capital
        y = self._y + line * (height * 4 // 3)
        if self._shown[line]:
            display.blit(self._x, y, pitch * LENGTH, height, self._blank)
        self._shown[line] = word = self._wanted[line]
        x = self._x + (LENGTH - len(word)) * pitch // 2
        for tile in word:
            display.blit(x, y, pitch, height, tile)
            x += pitch
