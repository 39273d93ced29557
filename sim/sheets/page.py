"""A page as a list of marks, for PDF and SVG alike. Lengths are millimetres, and y grows down."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

INK = 0x1C1448
ACCENT = 0x6454C0
SOFT = 0x5C5878
FAINT = 0xB4B0C8
WASH = 0xEFEDF9
WHITE = 0xFFFFFF


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def inset(self, across: float, down: float) -> "Box":
        left, top, width, height = self
        return Box(left + across, top + down, width - 2 * across, height - 2 * down)

    def split(self, columns: int, rows: int) -> list["Box"]:
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.left + x * width, self.top + y * height, width, height)
            for y in range(rows)
            for x in range(columns)
        ]


class Pen(NamedTuple):
    colour: int
    width: float
    dash: float = 0


class Lines(NamedTuple):
    runs: Sequence[Sequence[Point]]
    pen: Pen


class Shape(NamedTuple):
    loops: Sequence[Sequence[Point]]  # a loop inside another is a hole
    pen: Pen | None
    fill: int | None = None


class Disc(NamedTuple):
    centre: Point
    radius: float
    pen: Pen | None
    fill: int | None = None


class Text(NamedTuple):
    at: Point  # on the baseline
    words: str
    size: float
    colour: int = INK
    anchor: Anchor = "start"
    bold: bool = False


Mark = Lines | Shape | Disc | Text


@dataclass
class Page:
    """A `sideways` page is drawn wide, and turned on upright paper as it is written.

    Some print dialogs would shrink a wide page among upright ones.
    """

    paper: Paper
    kind: str
    title: str
    advice: str
    sideways: bool = False
    marks: list[Mark] = field(default_factory=list)

    @property
    def width(self) -> float:
        return self.paper.height if self.sideways else self.paper.width

    @property
    def height(self) -> float:
        return self.paper.width if self.sideways else self.paper.height

    def add(self, *marks: Mark) -> None:
        self.marks += marks
