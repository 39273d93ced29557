"""Finds the characters for letters and tiles, which layouts place by the pixel."""

from collections import defaultdict
from collections.abc import Iterator

from .scene import COLUMN, PITCH, ROW, Box, Letter, Panel, Style, Tile
from .tile_art import Spot


def columns(pixels: float) -> int:
    """The nearest number of columns, or of half rows."""
    return int(pixels / COLUMN + 0.5)


def rows(pixels: int) -> int:
    return (pixels + ROW // 2) // ROW


def place_letters(letters: list[Letter]) -> dict[Letter, tuple[int, int]]:
    """The column and row of each."""
    lines: dict[Panel | None, dict[int, list[Letter]]] = defaultdict(lambda: defaultdict(list))
    for letter in letters:
        lines[letter.panel][letter.box.y].append(letter)
    places: dict[Letter, tuple[int, int]] = {}
    for panel, by_height in lines.items():
        above, row = -2 * ROW, 0
        for y, line in sorted(by_height.items()):
            # Lines that are a little more than a row apart close up, rather than skip at random.
            row = row + 1 if ROW - 1 <= y - above < ROW * 1.5 else (y + 2) // ROW
            above = y
            places |= {letter: (column, row) for letter, column in _along(line, panel)}
    return places


def _along(line: list[Letter], panel: Panel | None) -> Iterator[tuple[Letter, int]]:
    """Counters and callouts give each letter a whole pitch. They close up, around their middle."""
    runs: list[list[Letter]] = []
    for letter in sorted(line, key=lambda letter: letter.box.x):
        if letter.box.width == COLUMN:
            yield letter, columns(letter.box.x)
        elif runs and letter.box.x - runs[-1][-1].box.x <= 3 * PITCH:
            runs[-1].append(letter)
        else:
            runs.append([letter])
    for run in runs:
        left, right = (panel.box.x, panel.box.right) if panel else (run[0].box.x, run[-1].box.right)
        first = columns((left + right) / 2 - (right - left) // PITCH * COLUMN / 2)
        for letter in run:
            yield letter, first + (letter.box.x - left) // PITCH


def place_tiles(tiles: list[Tile]) -> dict[Tile, Spot]:
    """Tiles of a size between two whole ones take the smaller, around the middle of their shape."""
    places = {}
    unfit = {tile.box: tile for tile in tiles if tile.box.width % COLUMN}
    for tile in tiles:
        x, y, size, _ = tile.box
        if not size % COLUMN:
            is_large = size == 2 * ROW and tile.look.style is not Style.FLAT  # it may hold a digit
            places[tile] = Spot(columns(x), rows(y) * 2 if is_large else columns(y), size // COLUMN)
    while unfit:
        group = _take_touching(unfit)
        size = group[0].box.width
        side = max(1, size // COLUMN)
        left, top = min(t.box.x for t in group), min(t.box.y for t in group)
        right, bottom = max(t.box.right for t in group), max(t.box.bottom for t in group)
        x = columns((left + right - (right - left) // size * side * COLUMN) / 2)
        y = columns((top + bottom - (bottom - top) // size * side * COLUMN) / 2)
        for tile in group:
            across, down = (tile.box.x - left) // size, (tile.box.y - top) // size
            places[tile] = Spot(x + across * side, y + down * side, side)
    return places


def _take_touching(tiles: dict[Box, Tile]) -> list[Tile]:
    group = [tiles.popitem()[1]]
    for tile in group:
        x, y, size, _ = tile.box
        for across, down in ((-size, 0), (size, 0), (0, -size), (0, size)):
            if neighbour := tiles.pop(Box(x + across, y + down, size, size), None):
                group.append(neighbour)
    return group
