"""The title: shown while the rest loads, and whenever the home menu is left. Then the demo."""

from __future__ import annotations

from ui import colors
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.canvas import Canvas

_LOGO = """\
ZZZ.LLL.OOO.S..S.III.JJJ
Z.Z.L.L.O...S.S..I....J.
ZZZ.L.L.O...SS...II...J.
Z...L.L.O...S.S..I....J.
Z...LLL.OOO.S..S.III..J.
........................
.TTT.Z...Z.LLL.O..O.SSS.
.T.T.ZZ.ZZ..L..OO.O.S.S.
.T.T.Z.Z.Z..L..O.OO.S.S.
.T.T.Z...Z..L..O..O.S.S.
.TTT.Z...Z.LLL.O..O.SSS."""

_SKYLINE = """\
I...................I.....
I..S..............J.I....T
IOOSS..T...SS...L.J.IZZ.TT
IOO.S.TTT.SS..LLLJJ.I.ZZ.T"""

_BLINK_FRAMES = 40
_DEMO_FRAME = 240
_PROMPT = "Press any button"


def _logo_cell(canvas: Canvas) -> int:
    return min(canvas.height // 25, canvas.width // 26)


def below_logo(canvas: Canvas) -> int:
    return canvas.gap * 2 + (_LOGO.count("\n") + 1) * _logo_cell(canvas)


def draw_backdrop(canvas: Canvas) -> None:
    canvas.clear()
    rows = _LOGO.split("\n")
    size = _logo_cell(canvas)
    canvas.picture(rows, (canvas.width - len(rows[0]) * size) // 2, canvas.gap * 2, size)
    size = canvas.cell
    columns = canvas.width // size
    rows = [(row * 2)[:columns] for row in _SKYLINE.split("\n")]
    canvas.picture(rows, canvas.width % size // 2, canvas.height - len(rows) * size, size)


class Title(Screen):
    def draw(self) -> None:
        draw_backdrop(self.canvas)
        self._frame = 0

    def update(self, held: int, pressed: int) -> None:
        canvas = self.canvas
        if pressed:
            self.app.home()
        elif self._frame == _DEMO_FRAME:
            self.app.start_game("falling", "demo")
        elif self._frame % _BLINK_FRAMES == 0:
            ink = colors.CAPTION if self._frame // _BLINK_FRAMES & 1 else colors.WHITE
            canvas.write(
                _PROMPT, canvas.centred(_PROMPT), below_logo(canvas) + canvas.line, ink, colors.SKY
            )
        self._frame += 1
