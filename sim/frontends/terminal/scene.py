"""What is on the board's screen, as shapes and letters rather than pixels.

Places are in the board's pixels. A character is `COLUMN` by `ROW` of them, so that a well's cell
is two characters, and half a character is a square.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ui.kit.colors import BLACK, WHITE

COLUMN, ROW = 3, 6
COLUMNS, ROWS = 64, 24
WIDTH, HEIGHT = COLUMNS * COLUMN, ROWS * ROW - 2  # 2 less puts the well on whole rows
PITCH = 5  # what layouts allow for a letter: more than it takes, so that panels hold a piece
DOT, CROSS = "●", "×"  # marks


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, other: "Box") -> bool:
        x, y, width, height = other
        return self.x <= x <= self.right - width and self.y <= y <= self.bottom - height

    def holds_middle_of(self, other: "Box") -> bool:
        x, y, width, height = other
        return 0 <= x + width // 2 - self.x < self.width and (
            0 <= y + height // 2 - self.y < self.height
        )


class Style(Enum):
    FLAT = auto()
    SMALL = auto()  # a block of a loose piece
    BLOCK = auto()
    EMPTY = auto()
    GHOST = auto()
    JOINED = auto()  # a cell of a puzzle's piece or board
    LIFTED = auto()  # one of a piece that hovers
    OUTLINED = auto()  # one of a piece that is only suggested


class Look(NamedTuple):
    """How a cell is drawn. `joins` has the bits that `ui.kit.looks` gives its sides."""

    style: Style
    body: int
    edge: int = BLACK
    joins: int = 0
    mark: str = ""
    mark_ink: int = WHITE
    pattern: str = ""


@dataclass(eq=False)
class Shape:
    box: Box
    color: int
    panel: "Panel | None" = None  # the one that it was drawn on

    def __post_init__(self) -> None:
        x, y, width, height = self.box
        self.middle_x, self.middle_y = x + width // 2, y + height // 2


class Fill(Shape):
    pass


class Panel(Shape):
    """Black, with an edge in `color`."""


class Frame(Shape):
    """A line around what is chosen."""


@dataclass(eq=False)
class Letter(Shape):
    character: str = " "
    paper: int = BLACK


@dataclass(eq=False)
class Tile(Shape):
    look: Look = Look(Style.FLAT, BLACK)
    has_cursor: bool = False
    mark_end: int = -1


class Scene:
    """`shapes` are in the order of their drawing. What was drawn over is forgotten."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.is_changed = True

    def clear(self) -> None:
        self.shapes = []
        self.is_changed = True

    def fill(self, box: Box, color: int) -> None:
        self._cover(box)
        if color != self.ground(box):
            self._add(Fill(box, color))

    def panel(self, box: Box, edge: int) -> None:
        self._cover(box)
        self._add(Panel(box, edge))

    def tile(self, box: Box, look: Look) -> None:
        self._cover(box)
        if look.style is not Style.FLAT or look.body != self.ground(box):
            self._add(Tile(box, look.body, look=look))

    def strip(self, box: Box, colors: Sequence[int]) -> None:
        """A row of a small picture. Its blank cells stay, since they hold the picture together."""
        self._cover(box)
        for place, color in enumerate(colors):
            cell = Box(box.x + place * box.height, box.y, box.height, box.height)
            self._add(Tile(cell, color, look=Look(Style.FLAT, color)))

    def letter(self, box: Box, character: str, ink: int, paper: int) -> None:
        self._remove([s for s in self._touched_by(box) if type(s) is Letter])
        for shape in self.shapes:
            if type(shape) is Tile and shape.look.style is not Style.FLAT and shape.box.holds(box):
                start = shape.look.mark * (box.x == shape.mark_end)  # a word goes on
                shape.look = shape.look._replace(mark=start + character, mark_ink=ink)
                shape.mark_end = box.right
                return
        if character != " " and ink != paper:
            self._add(Letter(box, ink, character=character, paper=paper))

    def frame(self, box: Box, color: int) -> None:
        self._remove([s for s in self.shapes if type(s) is Frame and s.box == box])
        for shape in self.shapes:
            if isinstance(shape, Tile) and shape.box.holds(box):
                shape.has_cursor = True
                return
        if color != self.ground(box):
            self._add(Frame(box, color))

    def remove_notices(self, cell: Box, grid: Box) -> None:
        """A notice is never covered at once: a well draws over it a cell at a time."""
        panels = [s for s in self.shapes if type(s) is Panel and s.box.holds_middle_of(cell)]
        self._remove([panel for panel in panels if not panel.box.holds(grid)])

    def panel_at(self, box: Box) -> Panel | None:
        for shape in reversed(self.shapes):
            if type(shape) is Panel and shape.box.holds_middle_of(box):
                return shape
        return None

    def ground(self, box: Box) -> int | None:
        """The colour of the fill or panel that it lies on."""
        for shape in reversed(self.shapes):
            if type(shape) in (Fill, Panel) and shape.box.holds(box):
                return BLACK if type(shape) is Panel else shape.color
        return None

    def _touched_by(self, box: Box) -> list[Shape]:
        """Those whose middle it holds."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        return [s for s in self.shapes if top <= s.middle_y < bottom and left <= s.middle_x < right]

    def _cover(self, box: Box) -> None:
        touched = self._touched_by(box)
        self._remove([s for s in touched if type(s) in (Letter, Tile) or box.holds(s.box)])

    def _remove(self, shapes: Sequence[Shape]) -> None:
        self.is_changed = True
        for shape in shapes:
            self.shapes.remove(shape)

    def _add(self, shape: Shape) -> None:
        shape.panel = self.panel_at(shape.box)
        self.shapes.append(shape)
        self.is_changed = True
