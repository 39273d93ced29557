"""The picture and its legend, in the middle of the terminal."""

import sys
import textwrap

from ...board.machine import Machine
from .board import connect
from .compose import compose
from .legend import LEGEND_COLUMNS, Keys, draw_legend
from .painter import Painter
from .palette import Palette
from .scene import COLUMNS, ROWS
from .session import Session
from .sheet import Sheet

_LEAST_COLUMNS = COLUMNS + LEGEND_COLUMNS


class View:
    def __init__(self, session: Session, machine: Machine) -> None:
        self._session = session
        palette = Palette(session.terminal, sys.stdout.encoding)
        self._scene = connect(machine, palette.has_half_rows, palette.colors)
        self._painter = Painter(session.terminal, palette)
        self._keys: Keys = []
        self.repaint()

    def repaint(self) -> None:
        self._size = (-1, -1)

    def present(self, keys: Keys) -> bool:
        """False if the terminal is too small; then it says so."""
        terminal = self._session.terminal
        columns, rows = size = (terminal.width, terminal.height)
        fits = columns >= _LEAST_COLUMNS and rows >= ROWS
        if size != self._size:
            self._size = size
            self._painter.forget()
            self._scene.is_changed = True
            if not fits:
                self._ask_for_room(columns, rows)
        if fits and (self._scene.is_changed or keys != self._keys):
            self._scene.is_changed, self._keys = False, keys
            sheet = Sheet(_LEAST_COLUMNS, ROWS)
            compose(self._scene, sheet)
            draw_legend(sheet, keys)
            left, top = (columns - _LEAST_COLUMNS) // 2, (rows - ROWS) // 2
            self._session.write(self._painter.changes(sheet.cells(), left, top))
        return fits

    def _ask_for_room(self, columns: int, rows: int) -> None:
        terminal = self._session.terminal
        text = (
            f"Too small: Pocketomino needs {_LEAST_COLUMNS}x{ROWS}, and this terminal is "
            f"{columns}x{rows}. The game waits until you enlarge it. Q quits."
        )
        lines = textwrap.wrap(text, max(1, min(columns - 1, 44)))[:rows]
        left, top = (columns - max(map(len, lines), default=0)) // 2, (rows - len(lines)) // 2
        placed = (terminal.move_yx(row, left) + line for row, line in enumerate(lines, top))
        self._session.write(terminal.normal + terminal.clear + "".join(placed))
