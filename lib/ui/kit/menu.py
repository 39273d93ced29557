"""A list of things to do or to set, worked with the d-pad."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from ui.kit import colors, sounds
from ui.kit.app import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.kit.app import App
    from ui.kit.canvas import Box
    from ui.kit.choice import Choice

    Action = Callable[[], object]
    Item = tuple[str, Action | Choice]

_REPEAT = b"\x12\x06"  # frames: the delay and the period
_LOW_BATTERY = 15  # percent
_ROWS_A_FRAME = 2  # of a new page: all at once would delay the next press


class Menu(Screen):
    """B calls `back`. `hints` holds the footer for some items, by their place.

    A list that is too long for its panel has pages.
    """

    keys = "{A} choose   {B} back"  # the footer, where an item has no hint; empty for none
    columns = 1  # two are for calls only
    is_tight = False  # whether the rows close up
    indent = 8  # of a name, in quarter letters
    selected = 0

    def __init__(self, app: App, heading: str, items: list[Item], back: Action) -> None:
        super().__init__(app)
        self.heading = heading
        self.items = items
        self.back = back
        self.margin = app.canvas.gap * 2 + 1  # above the first item
        self.hints: dict[int, str] = {}
        self._vertical = AutoShift(UP, DOWN, _REPEAT)
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)

    def return_here(self) -> None:
        self.app.show(self)

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        self.draw_items(canvas.heading(self.heading), canvas.height - canvas.line)

    def draw_items(self, top: int, bottom: int) -> None:
        """In a panel, centred between these heights."""
        canvas = self.canvas
        is_wide = self.columns > 1 or not all(callable(action) for _, action in self.items)
        width = canvas.letter * (25 if is_wide else 19)
        rows = (len(self.items) + self.columns - 1) // self.columns
        step = canvas.line + canvas.leading
        if self.is_tight or rows * step * 3 > canvas.height * 2:
            step = canvas.line
        margins = canvas.line + canvas.gap * 3
        if bottom < canvas.height:  # else it is no list, and may use every pixel
            rows = min(rows, (bottom - top - margins) // step + 1)
        height = (rows - 1) * step + margins
        self.draw_panel(
            ((canvas.width - width) // 2, (top + bottom - height) // 2, width, height), rows, step
        )

    def draw_panel(self, box: Box, rows: int, step: int) -> None:
        self.box = box
        self.rows = rows
        self.step = step
        self._hint = ""
        self._vertical.active = self._sideways.active = 0
        self.turn_page()
        self._draw_stale(len(self.items))
        self.draw_battery()
        self.moved()

    def put(self, slot: int, text: str, x: int, y: int, color: int) -> None:
        """Show an item's name (slot 2n) or value (2n + 1), in place of the last."""
        self.canvas.write(text, x, y, color)

    def moved(self) -> None:
        """Called when the cursor has moved, or a value has changed."""
        action = self.items[self.selected][1]
        hint = self.hints.get(self.selected) or (self.keys if callable(action) else action.word(-1))
        if hint != self._hint:
            self._hint = hint
            self.canvas.footer(hint)

    def chose(self, choice: Choice) -> None:
        """Called when its value has changed."""

    def update(self, held: int, pressed: int) -> None:
        rows = self._vertical.step(held, pressed)
        steps = self._sideways.step(held, pressed)
        action = self.items[self.selected][1]
        app = self.app
        last = len(self.items) - 1
        if pressed & B:
            app.cue = sounds.BACK
            self.back()
        elif callable(action) and pressed & (A | START):
            app.cue = sounds.CONFIRM
            action()
        elif rows:
            self.select((self.selected + rows) % len(self.items))
        elif not callable(action) and (steps or pressed & (A | START)):
            app.cue = sounds.CURSOR
            action.step(app.settings, steps or 1)
            self.draw_value(self.selected, True)
            self.moved()
            self.chose(action)
        elif steps and last >= self.rows:  # to the next column, or page
            self.select(
                min(
                    (self.selected + steps * self.rows) % ((last // self.rows + 1) * self.rows),
                    last,
                )
            )
        else:
            self.catch_up()

    def catch_up(self) -> bool:
        """Draw a little of what is out of date. False if nothing was."""
        return self._draw_stale(_ROWS_A_FRAME)

    def place(self, index: int) -> tuple[int, int]:
        """Of an item's name."""
        canvas = self.canvas
        x, y, width, _ = self.box
        x += index // self.rows % self.columns * width // 2 + canvas.letter * self.indent // 4
        return x, y + index % self.rows * self.step + self.margin

    def draw_name(self, index: int, clear: int = 0) -> None:
        """So many pixels are kept `clear` at its right."""
        canvas = self.canvas
        x, y = self.place(index)
        is_chosen = index == self.selected
        room = self.box[2] // self.columns - canvas.letter * self.indent // 4 - clear
        name = canvas.font.clipped(self.items[index][0], room)
        self.put(index * 2, name, x, y, colors.GOLD if is_chosen else colors.TEXT)
        if is_chosen:
            self.draw_cursor(colors.GOLD)

    def draw_value(self, index: int, wipe: bool) -> None:
        name, choice = self.items[index]
        if callable(choice):
            return
        canvas = self.canvas
        font = canvas.font
        text = self.value_text(choice)
        x, y = self.place(index)
        right = self.box[0] + self.box[2] - canvas.letter // 2
        if wipe:
            x += font.measure(name)
            canvas.fill(x, y, right - x, font.height, colors.BLACK)
        self.put(index * 2 + 1, text, right - font.measure(text), y, colors.CYAN)

    def value_text(self, choice: Choice) -> str:
        return "< %s >" % choice.text(choice.value(self.app.settings))

    def select(self, index: int) -> None:
        self.app.speaker.play(sounds.CURSOR)
        self.draw_cursor(colors.BLACK)
        old = self.selected
        self.selected = index
        size = self.rows * self.columns
        if old // size == index // size:
            self.draw_name(old)
        else:
            self.turn_page()
        self.draw_name(index)
        self.moved()

    def turn_page(self) -> None:
        canvas = self.canvas
        x, y, width, height = self.box
        size = self.rows * self.columns
        page = self.selected // size
        pages = (len(self.items) - 1) // size + 1
        canvas.panel(x, y, width, height)
        if pages > 1:
            x += width - canvas.gap
            canvas.fill(x, y + height * page // pages, canvas.gap, height // pages, colors.CAPTION)
        self.stale = list(range(page * size, min(page * size + size, len(self.items))))

    def _draw_stale(self, most: int) -> bool:
        stale = self.stale
        for index in stale[:most]:
            self.draw_name(index)
            self.draw_value(index, False)
        if stale:
            self.stale = stale[most:]
        return bool(stale)

    def draw_cursor(self, color: int) -> None:
        x, y = self.place(self.selected)
        self.canvas.write(">", x - self.canvas.letter * self.indent // 6, y, color)

    def draw_battery(self) -> None:
        percent = self.app.handheld.battery()
        if percent >= 0:
            fill = self.canvas.fill
            x = self.canvas.width - 15
            fill(x, 1, 12, 6, colors.CAPTION)
            fill(x + 12, 3, 1, 2, colors.CAPTION)
            fill(x + 1, 2, 10, 4, colors.BLACK)
            color = colors.RED if percent <= _LOW_BATTERY else colors.GREEN
            fill(x + 1, 2, max(1, (percent + 5) // 10), 4, color)
