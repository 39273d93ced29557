"""Touch only at the corners

Lay your first piece in any corner of the board. Each later piece must touch one of your own at a
corner, and never along a side. It may touch your rival's anywhere.
Whoever cannot move loses, so save your single square for a tight spot.
"""

from core.table.grid import Grid

SIDE = 7
PIECES = "3L* 1O"  # each has any number of bent trominoes, and one single cell. Try adding 4T*2
LAST = SIDE - 1


class Game(Grid):
    """A class of this name makes the file a table game."""

    def __init__(self, recipe: dict[str, str]) -> None:
        super().__init__(recipe, SIDE, PIECES, flips=True)

    def reset(self) -> None:
        """Set up all that changes in play. Undo and resume call this, and then apply each move."""
        super().reset()
        # For each seat: the cells diagonal to its pieces, and the cells beside them.
        self.corners: list[set[tuple[int, int]]] = [set(), set()]
        self.sides: list[set[tuple[int, int]]] = [set(), set()]

    def allows(self, move: int) -> bool:
        """May the mover lay this piece? It fits already. The computer asks often, so be quick."""
        corners = self.corners[self.seat] or ((0, 0), (0, LAST), (LAST, 0), (LAST, LAST))
        sides = self.sides[self.seat]
        touches = False
        for cell in self.cells(move):
            if cell in sides:
                return False
            if cell in corners:
                touches = True
        return touches

    def apply(self, move: int) -> int:
        """Lay the piece for the mover, and return the seat that moves next."""
        corners = self.corners[self.seat]
        sides = self.sides[self.seat]
        for x, y in self.cells(move):
            for step in (-1, 1):
                corners.add((x + step, y - 1))
                corners.add((x + step, y + 1))
                sides.add((x + step, y))
                sides.add((x, y + step))
        return super().apply(move)
