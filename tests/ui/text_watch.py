"""Checks all text that a simulated board draws, by its pixels."""

import re
from functools import cache

import pytest

_MOSTLY = 0.6  # of its ink: with less showing, it was wiped


def _before(owner, name, check):
    real = getattr(owner, name)
    setattr(owner, name, lambda *a, **k: (check(*a, **k), real(*a, **k))[1])


def on_each_canvas(machine, call):
    """Calls it with the canvas of every program that starts from now on, before that draws."""
    load = machine.importer.load

    def load_and_hook(name):
        is_new = name not in machine.importer.modules
        module = load(name)
        kind = getattr(module, "PixelCanvas", None) if is_new else None
        if kind and kind.__module__ == name:
            make = kind.__init__
            kind.__init__ = lambda canvas, *a: (make(canvas, *a), call(canvas))[0]
        return module

    machine.importer.load = load_and_hook


@cache
def _ink_of(rows, widths, height, text):
    """The (x, y) of each of its dots in a font, and the y below the lowest."""
    dots, x = [], 0
    for character in text:
        index = ord(character if " " <= character <= "~" else "?") - 32
        for y, bits in enumerate(rows[index * height :][:height]):
            dots += [(x + n, y) for n in range(8) if bits << n & 0x80]
        x += widths[index] + 1
    return dots, max(y for _, y in dots) + 1


class _Line:
    """A line of text, and how much of its ink is in the panel's memory."""

    def __init__(self, font, panel, text, x, y, ink):
        self.text, self.corner = text, (x, y)
        self._dots, height = _ink_of(bytes(font._rows), font.widths, font.height, text)
        self.right = x + font.measure(text.rstrip()) - 1
        self.bottom = y + height
        self._panel = panel
        self._ink = (ink >> 8 & 0xF800 | ink >> 5 & 0x07E0 | ink >> 3 & 0x001F).to_bytes(2)

    def share_showing(self):
        pixels, width, ink = self._panel.pixels, self._panel.width, self._ink
        corner = self.corner[1] * width + self.corner[0]
        showing = [pixels.startswith(ink, (corner + y * width + x) * 2) for x, y in self._dots]
        return sum(showing) / len(showing)

    def meets(self, other):
        (x, y), (other_x, other_y) = self.corner, other.corner
        is_level = y < other.bottom and other_y < self.bottom
        return is_level and x <= other.right and other_x <= self.right


class TextWatch:
    """`faults` names text that is not in the font, is cut short, leaves the screen or its panel,
    meets other text, or is partly painted over. `seen` holds all text. It follows reloads.
    """

    def __init__(self, machine):
        self.seen, self.faults = set(), []
        self._machine = machine
        on_each_canvas(machine, self.follow)
        _before(machine.panel.display, "refresh", self._refresh)

    def follow(self, canvas):
        self._canvas = canvas
        self._clear()
        _before(canvas, "write", self._write)
        _before(canvas, "panel", self._panel)
        _before(canvas, "footer", self._footer)
        _before(canvas, "clear", self._clear)
        _before(canvas, "notice", self._clear)  # it is meant to lie over the rest
        _before(canvas.font, "clipped", self._clipped)
        _before(canvas.font, "stamp", lambda code, *_: self._check_font(chr(code)))

    def fault(self, kind, *texts):
        self.faults.append(f"{kind}: {' / '.join(texts)}")

    def look(self):
        """Between two frames, with nothing half drawn."""
        for line in self._lines:
            if _MOSTLY < line.share_showing() < 1:
                self.fault("painted over", line.text)

    def _clear(self, *_, **__):
        self._lines, self._panels = [], []

    def _panel(self, x, y, width, height):
        if min(x, y, self._canvas.width - x - width, self._canvas.height - y - height) < 1:
            self.fault("a panel's edge is off the screen", str((x, y, width, height)))
        self._panels.append((x, y, x + width, y + height))

    def _footer(self, *_):
        canvas = self._canvas
        self._panels.append((0, canvas.height - canvas.line, canvas.width, canvas.height))

    def _clipped(self, text, width):
        canvas = self._canvas
        # The frame meter has the footer's end.
        is_metered = width + canvas.gap * 2 == canvas.footer_width < canvas.width
        if canvas.font.measure(text) - 1 > width and not is_metered:
            self.fault("cut short", text)

    def _refresh(self):
        capital = self._canvas.font.capital
        group = self._machine.panel.display.root_group
        labels = {(label.text, label.x, label.y - capital) for label in group}
        self._lines = [line for line in self._lines if not hasattr(line, "is_label")]
        for text, x, y in labels:
            self._write(text, x, y, 1)
            self._lines[-1].is_label = True
            self._lines[-1].share_showing = lambda: 1

    def _check_font(self, text):
        if not re.fullmatch(r"[ -~\n]*", text) or re.search(r"\{\w+\}", text):
            self.fault("not in the font", text)

    def _write(self, text, x, y, ink, paper=0):
        canvas = self._canvas
        self.seen.add(text)
        self._check_font(text)
        for n, words in enumerate(text.split("\n")):
            if words.strip() and ink != paper:  # else it rubs out
                self._place(
                    _Line(canvas.font, self._machine.panel, words, x, y + n * canvas.line, ink)
                )

    def _place(self, line):
        x, y = line.corner
        screen = (0, 0, self._canvas.width, self._canvas.height)
        home = screen
        for box in reversed(self._panels):
            if x < box[2] and box[0] < line.right and y < box[3] and box[1] < line.bottom:
                home = box
                break
        if x < home[0] or y < home[1] or line.right > home[2] or line.bottom > home[3]:
            self.fault("leaves its panel", line.text)
        for old in [old for old in self._lines if old.meets(line)]:
            self._lines.remove(old)
            if (old.text, old.corner) != (line.text, line.corner) and old.share_showing() == 1:
                self.fault("overlaps", old.text, line.text)
        self._lines.append(line)


def watch_text(console, may_cut=False):
    """Fails at the first fault. Returns the set of texts seen."""

    def fail(kind, *texts):
        if not (may_cut and kind == "cut short"):
            pytest.fail(f"{kind}: {texts}")  # no Exception, or the board would catch it

    watch = TextWatch(console.machine)
    watch.follow(console.app.canvas)
    watch.fault = fail
    return watch.seen
