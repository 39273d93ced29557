"""The title, which shows whenever the home menu is left. Then the demo."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.app import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.canvas import Canvas
    from ui.kit.menu import Action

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


def draw_backdrop(canvas: Canvas) -> int:
    """Returns the y below the logo."""
    canvas.clear()
    rows = _LOGO.split("\n")
    size = min(canvas.height // 25, canvas.width // 26)
    bottom = canvas.picture(rows, (canvas.width - len(rows[0]) * size) // 2, canvas.gap * 2, size)
    size = canvas.cell
    columns = canvas.width // size
    rows = [(row * 2)[:columns] for row in _SKYLINE.split("\n")]
    canvas.picture(rows, canvas.width % size // 2, canvas.height - len(rows) * size, size)
    return bottom


class Title(Screen):
    def __init__(self, app: App, home: Action) -> None:
        super().__init__(app)
        self._home = home

    def draw(self) -> None:
        self._top = draw_backdrop(self.canvas)
        self._frame = 0

    def update(self, held: int, pressed: int) -> None:
        canvas = self.canvas
        if pressed:
            self._home()
        elif self._frame == _DEMO_FRAME:
            ticket = {
                "program": "falling",
                "game": "marathon",
                "demo": "1",
                "idle": str(self.app.idle),
            }
            ticket.update({"level": "1", "lines": "50", "coach": "0"})
            self.app.hand_over(ticket)
        elif self._frame % _BLINK_FRAMES == 0:
            ink = colors.CAPTION if self._frame // _BLINK_FRAMES & 1 else colors.WHITE
            canvas.write(_PROMPT, canvas.centred(_PROMPT), self._top + canvas.line, ink, colors.SKY)
        self._frame += 1
