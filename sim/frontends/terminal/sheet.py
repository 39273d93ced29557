"""A picture in characters: squares of half a character each, with text over them."""

from typing import NamedTuple

from ui.kit.colors import BLACK

UPPER_HALF = "▀"


class Cell(NamedTuple):
    character: str
    ink: int
    paper: int
    is_underlined: bool = False


class Sheet:
    """`x` counts columns, `y` half rows, and `row` whole ones. What lies outside is dropped."""

    def __init__(self, columns: int, rows: int, color: int = BLACK) -> None:
        self.columns, self.rows = columns, rows
        self.squares = [[color] * columns for _ in range(rows * 2)]
        self._text: list[dict[int, Cell]] = [{} for _ in range(rows)]

    def paint(self, x: int, y: int, width: int, height: int, color: int) -> None:
        self.paint_behind(x, y, width, height, color)
        for text in self._text[max(0, y // 2) : max(0, (y + height + 1) // 2)]:
            for column in range(x, x + width) if text else ():
                text.pop(column, None)

    def paint_behind(self, x: int, y: int, width: int, height: int, color: int) -> None:
        """Any text that is there stays."""
        left, right = max(0, x), min(self.columns, x + width)
        for line in range(max(0, y), min(self.rows * 2, y + height) if left < right else 0):
            self.squares[line][left:right] = [color] * (right - left)

    def write(
        self, x: int, row: int, text: str, ink: int, paper: int, is_underlined: bool = False
    ) -> None:
        for column, character in enumerate(text, x):
            if 0 <= row < self.rows and 0 <= column < self.columns:
                self._text[row][column] = Cell(character, ink, paper, is_underlined)

    def plain_color(self, x: int, row: int) -> int | None:
        """That of a character which has one colour and no text."""
        if not (0 <= row < self.rows and 0 <= x < self.columns) or x in self._text[row]:
            return None
        upper = self.squares[row * 2][x]
        return upper if upper == self.squares[row * 2 + 1][x] else None

    def decorate(self, x: int, row: int, character: str, ink: int) -> None:
        """Write it only where it hides nothing."""
        if (paper := self.plain_color(x, row)) is not None:
            self.write(x, row, character, ink, paper)

    def cells(self) -> list[list[Cell]]:
        lines = []
        for row, text in enumerate(self._text):
            pairs = list(zip(self.squares[row * 2], self.squares[row * 2 + 1], strict=True))
            made = {
                pair: Cell(UPPER_HALF if len(set(pair)) > 1 else " ", *pair) for pair in {*pairs}
            }
            line = [made[pair] for pair in pairs]
            for column, cell in text.items():
                line[column] = cell
            lines.append(line)
        return lines
