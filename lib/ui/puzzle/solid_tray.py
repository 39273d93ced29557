"""The tray of a solid puzzle. A piece that cannot lie flat is drawn as cubes."""

from __future__ import annotations

from ui.grid.cubes import Cubes, paint_of
from ui.grid.tray import Tray


class SolidTray(Tray):
    def draw_piece(self, slot: int, x: int, y: int, pen: int) -> None:
        form = self.form(slot)
        if form[-1] >> 8:
            sides = [max([cube >> shift & 15 for cube in form]) + 1 for shift in (0, 4, 8)]
            cubes = Cubes(self.canvas, self.place(slot), sides[0], sides[1], sides[2])
            for cube in form:
                cubes.add(cube & 15, cube >> 4 & 15, cube >> 8, paint_of(pen))
            cubes.show()
        else:
            Tray.draw_piece(self, slot, x, y, pen)
