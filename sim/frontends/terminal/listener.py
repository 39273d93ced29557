"""Turns the board code's drawing into a scene, by adapting its modules as they are imported.

The screens run unchanged. They get a font whose letters are one column wide, and lay themselves
out for it. Any pixels that no adapter explains still show, in their commonest colour.
"""

import struct
from collections import Counter
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from ...board.machine import Machine
from .looks import Looks, from_rgb565, on_screen
from .scene import BLACK, COLUMN, PITCH, ROW, WIDTH, Box, Look, Scene, Style

_LETTER_HEIGHT, _CAPITAL = ROW - 1, ROW - 2
_COLUMNS, _ROWS = 0x2A, 0x2B  # the display's commands
_LARGEST_CELL = 4 * COLUMN
_LONGEST_PIECE = 5
_PARAGRAPH_INDENT = 13 * COLUMN  # paragraphs come broken into lines for the narrowest handheld
_DUSK_OF_256 = 0xAF005F  # the usual one would pass through browns
_KEY_NAMES = {"{Start}": "Enter", "{Select}": "C"}


class _Glyph(bytes):
    """Stands in for a letter's pixels."""

    letter: tuple[str, int, int]


def _glyph(character: str, ink: int, paper: int, area: int) -> _Glyph:
    glyph = _Glyph(area * 2)
    printable = character if " " <= character <= "~" else "?"
    glyph.letter = (printable, from_rgb565(ink), from_rgb565(paper))
    return glyph


def _add_label(display: Any, font: Any, text: str, x: int, y: int, color: int) -> None:
    display.labels.append(SimpleNamespace(text=text, x=x, y=y, color=color, shown=None))


class Listener:
    """Make it before the machine runs.

    Without `half_rows`, cells take whole rows if they can. `colors` is how many there are.
    """

    def __init__(self, machine: Machine, half_rows: bool = True, colors: int = 1 << 24) -> None:
        self.scene = Scene()
        self._half_rows = half_rows
        self._colors = colors
        self._looks = Looks()
        self._spans = {_COLUMNS: (0, 0), _ROWS: (0, 0)}
        adapters: dict[str, Callable[[Any], None]] = {
            "hal.display": self._adapt_display,
            "hal.font": self._adapt_font,
            "hal.handheld": self._adapt_handheld,
            "ui.canvas": self._adapt_canvas,
            "ui.lobby.title": self._adapt_title,
            "ui.menus.item_panel": self._adapt_menus,
            "ui.tiling.board_view": self._adapt_board,
            "ui.tiling.tray": self._adapt_tray,
            "ui.tiling.box.preview": self._adapt_marks,
            "ui.table.paper.well_view": self._adapt_paper_well,
            **self._looks.adapters(),
        }
        importer = machine.importer
        importer.firmware["hal.labels"] = SimpleNamespace(add_label=_add_label)
        load = importer.load

        def load_adapted(name: str) -> Any:
            is_new = name not in importer.modules
            module = load(name)
            if is_new and name in adapters:
                adapters[name](module)
            return module

        importer.load = load_adapted  # type: ignore[method-assign]

    def _blit(self, x: int, y: int, width: int, height: int, pixels: Any) -> None:
        box = Box(x, y, width, height)
        if isinstance(pixels, _Glyph):
            self.scene.letter(box, *pixels.letter)
        elif width == height and (look := self._looks.find(pixels)):
            self.scene.tile(box, look)
        else:
            colors = struct.unpack(f">{width * height}H", pixels)
            commonest = from_rgb565(Counter(colors).most_common(1)[0][0])
            if width == height:
                self.scene.tile(box, Look(Style.FLAT, commonest))
            elif width % height == 0:
                self.scene.strip(box, [from_rgb565(color) for color in colors[:width:height]])
            else:
                self.scene.fill(box, commonest)

    def _send(self, command: int, data: bytes) -> None:
        """Only a tile grid speaks to the bus itself."""
        if command in self._spans:
            first, last = struct.unpack(">HH", data)
            self._spans[command] = (first, last - first + 1)
        else:
            (x, width), (y, height) = self._spans[_COLUMNS], self._spans[_ROWS]
            self.scene.remove_panels_at(Box(x, y, width, height))
            self._blit(x, y, width, height, data)

    def _show_labels(self, labels: list[Any]) -> None:
        for label in labels:
            if label.shown:
                self.scene.fill(label.shown, BLACK)
            label.shown = Box(label.x, label.y, len(label.text) * COLUMN, _LETTER_HEIGHT)
            for place, character in enumerate(label.text):
                box = Box(label.x + place * COLUMN, label.y, COLUMN, _LETTER_HEIGHT)
                self.scene.letter(box, character, on_screen(label.color), BLACK)

    def _adapt_display(self, module: Any) -> None:
        scene = self.scene
        make, new_screen = module.Display.__init__, module.Display.new_screen

        def make_display(display: Any, *arguments: Any) -> None:
            make(display, *arguments)
            display.labels = []
            display.send = self._send
            display.blit = self._blit
            display.fill = lambda x, y, w, h, color: scene.fill(Box(x, y, w, h), on_screen(color))
            display.refresh = lambda: self._show_labels(display.labels)

        def start_screen(display: Any) -> None:
            new_screen(display)
            scene.clear()

        module.Display.__init__, module.Display.new_screen = make_display, start_screen

    def _adapt_font(self, module: Any) -> None:
        make = module.Font.__init__

        def make_font(font: Any, *arguments: Any) -> None:
            make(font, *arguments)
            font.widths = bytes([COLUMN - 1]) * len(font.widths)
            font.height, font.capital, font.pitch = _LETTER_HEIGHT, _CAPITAL, PITCH
            font.render = lambda char, ink, paper: _glyph(char, ink, paper, COLUMN * font.height)
            font.stamp = lambda code, ink, paper: _glyph(chr(code), ink, paper, PITCH * _CAPITAL)

        module.Font.__init__ = make_font

    def _adapt_handheld(self, module: Any) -> None:
        name_buttons = module.Handheld.name_buttons

        def name_keys(handheld: Any, text: str) -> Any:
            for button, key in _KEY_NAMES.items():
                text = text.replace(button, key)
            return name_buttons(handheld, text)

        module.Handheld.name_buttons = name_keys
        module.Handheld.battery_millivolts = lambda handheld: 0

    def _adapt_canvas(self, module: Any) -> None:
        scene, cls = self.scene, module.Canvas
        make, write, picture, heading = cls.__init__, cls.write, cls.picture, cls.heading
        edge = on_screen(module.colors.EDGE)
        if self._colors <= 256:
            module.colors.DUSK = _DUSK_OF_256 if self._colors == 256 else module.colors.SKY

        def make_canvas(canvas: Any, *arguments: Any) -> None:
            make(canvas, *arguments)
            canvas.cell = canvas.line = ROW
            canvas.gap = COLUMN - 1  # a tray's cells are at least one more

        def write_indented(canvas: Any, text: str, x: int, y: int, *inks: int) -> None:
            panel = scene.panel_at(Box(x, y, 1, 1))
            is_paragraph = panel and panel.box.width > WIDTH * 0.9 and x < 4 * COLUMN
            write(canvas, text, x + _PARAGRAPH_INDENT if is_paragraph else x, y, *inks)

        def picture_on_rows(canvas: Any, rows: list[str], x: int, y: int, size: int) -> None:
            fitted = max(1, round(size / COLUMN)) * COLUMN
            x -= len(rows[0]) * (fitted - size) // 2
            picture(canvas, rows, x, (y + ROW // 2) // ROW * ROW, fitted)

        def heading_on_columns(canvas: Any, text: str) -> Any:
            padded = f" {text}".ljust(len(text) + 2 + len(text) % 2)
            return heading(canvas, padded) + ROW  # a row for the edge of a panel

        cls.__init__, cls.write, cls.picture = make_canvas, write_indented, picture_on_rows
        cls.heading = heading_on_columns
        cls.panel = lambda canvas, *box: scene.panel(Box(*box), edge)
        cls.frame = lambda canvas, *box: scene.frame(Box(*box[:4]), on_screen(box[4]))

    def _adapt_title(self, module: Any) -> None:
        below_logo = module.below_logo
        module.below_logo = lambda canvas: below_logo(canvas) + 2 * ROW  # it grew to whole rows

    def _adapt_menus(self, module: Any) -> None:
        module.ItemPanel.is_tight = True

    def _fitted(self, size: int) -> int:
        """The largest cell up to that size that is a whole number of half characters."""
        step = COLUMN if self._half_rows or size < ROW else ROW
        return max(COLUMN, min(size // step * step, _LARGEST_CELL))

    def _adapt_board(self, module: Any) -> None:
        make = module.BoardView.__init__

        def make_view(view: Any, canvas: Any, puzzle: Any, box: Any, size: int) -> None:
            # A cell that is one pixel short of the next size can use the panel's margins.
            larger = self._fitted(size + 1)
            sides = zip((puzzle.width, puzzle.height), box[2:], strict=True)
            fits = all(max(cells, _LONGEST_PIECE) * larger <= room for cells, room in sides)
            make(view, canvas, puzzle, box, larger if fits else self._fitted(size))
            view.top -= view.top % ROW

        module.BoardView.__init__ = make_view

    def _adapt_paper_well(self, module: Any) -> None:
        make = module.WellView.__init__

        def make_view(view: Any, app: Any, well: Any, corner: Any, size: int, tiles: Any) -> None:
            # A larger ghost is only a tint, which sixteen colours cannot show.
            fitted = self._fitted(size if self._colors >= 256 else min(size, ROW))
            x = corner[0] + well.width * (size - fitted) // 2
            y = corner[1] + (well.height + module.HEADROOM) * (size - fitted) // 2
            make(view, app, well, (x - x % COLUMN, y - y % ROW), fitted, tiles)

        module.WellView.__init__ = make_view

    def _adapt_tray(self, module: Any) -> None:
        draw_slot = module.Tray.draw_slot

        def draw_slot_or_word(tray: Any, slot: int, *arguments: Any) -> None:
            """The light bulb is too fine to draw."""
            before = set(self.scene.shapes)
            draw_slot(tray, slot, *arguments)
            drawn = [shape for shape in self.scene.shapes if shape not in before]
            if drawn and all(shape.box.width == 1 for shape in drawn):
                for speck in drawn:
                    self.scene.fill(speck.box, BLACK)
                x, y, width, height = tray.place(slot)
                word = "Hint" if width >= 4 * COLUMN else "?"
                x += (width - len(word) * COLUMN) // 2
                for place, character in enumerate(word):
                    box = Box(x + place * COLUMN, y + (height - _CAPITAL) // 2, COLUMN, _CAPITAL)
                    self.scene.letter(box, character, on_screen(module.colors.GOLD), BLACK)

        module.Tray.draw_slot = draw_slot_or_word

    def _adapt_marks(self, module: Any) -> None:
        def draw_mark(canvas: Any, x: int, y: int, is_unaided: bool) -> None:
            mark, ink = ("★", 0xFFD23A) if is_unaided else ("✓", 0x48D858)
            self.scene.letter(Box(x - COLUMN, y, COLUMN, _LETTER_HEIGHT), mark, ink, BLACK)

        module.draw_mark = draw_mark
