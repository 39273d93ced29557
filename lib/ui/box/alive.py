"""A solved figure dances to a tune of its own, beside its star."""

from __future__ import annotations

from binascii import crc32

from core.buttons import START, A, B
from hal.speaker import TUNES
from ui.box.progress import Progress
from ui.grid.shades import EMPTY, HELD, look_of, patterned
from ui.kit import colors, sounds
from ui.kit.app import Screen
from ui.kit.canvas import STAR
from ui.kit.cheers import BIG_STAR, BIG_TICK, SIDE, confetti, draw_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.kit.app import App
    from ui.kit.menu import Action

_SCALE = b"\0\2\4\7\x09\x0c\x0e\x10"  # five notes to the octave, which never clash
_RHYTHMS = b"\x07\x07\x0e\x07\x0e\x07\x07\x07\x0a\x05\x0a\x05"
_MOST_NOTES = 14
_ONWARD = (
    colors.GREEN,
    0x180,
    0x1C0,
    0x1E0,
    0x1F0,
    0x1F8,
    0x1FC,
    0x1F8,
    0x1F0,
    0x1E0,
    0x1C0,
    0x180,
)
_TILES_A_FRAME = 10
_TURN_FRAMES = 16


def tune_of(title: str, rows: list[str]) -> bytes:
    """Notes and their frames: its outline, read from left to right. Its title picks the key."""
    code = crc32(title.encode()) & 0xFFFF
    key = 67 + code % 9
    notes = bytearray()
    for n in range(max(6, min(len(rows[0]), _MOST_NOTES))):
        column = "".join([row[n % len(row)] for row in rows])
        step = len(column.lstrip(".")) + column.count(".") * 2 + (code >> n & 3)
        notes += bytes((key + _SCALE[step % len(_SCALE)], _RHYTHMS[code % 3 * 4 + n % 4]))
    return bytes(notes) + bytes((key + 7, 5, key + 12, 5, key + 16, 5, key + 24, 20))


class Alive(Screen):
    """A leads `onward` and B `back`, at any moment. Any other button starts the dance again."""

    def __init__(self, app: App, title: str, picture: str, has_star: bool, onward: Action) -> None:
        super().__init__(app)
        self.title = title
        self.picture = picture
        self.has_star = has_star
        self.onward = self.back = onward

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        top = canvas.heading(self.title) - canvas.gap
        bottom = canvas.footer("{A} go on") - canvas.gap * 2
        self._box = (canvas.gap * 2, top, canvas.width * 7 // 10 - canvas.gap * 2, bottom - top)
        canvas.panel(*self._box)
        self._rows = self.picture.replace("/", "|").split("|")
        self._show = self._perform()

    def update(self, held: int, pressed: int) -> None:
        if pressed & (A | B | START):
            self.app.cue = sounds.CONFIRM
            self.back() if pressed & B else self.onward()
        elif pressed and not self.app.speaker.is_busy():
            self._show = self._perform()
        for _ in self._show:
            break

    def _perform(self) -> Iterator[None]:
        canvas = self.canvas
        left, top, width, height = self._box
        is_solid = "/" in self.picture
        columns = range(len(self._rows[0]))
        size = min((width - 2) // len(columns), (height - 2) // (len(self._rows) + 1), height // 6)
        self._place = canvas.fit(self._box, len(columns), len(self._rows), max(1, size))
        if is_solid:
            yield from self._turn(0)
        for x in () if is_solid else columns:
            yield from self._column(x, False)
        left += width + 1
        width = canvas.width - left
        middle = left + width // 2
        sign = BIG_STAR if self.has_star else BIG_TICK
        yield
        draw_sign(canvas, sign, middle, top + height // 4, (width - 4) // SIDE)
        yield
        self._count_stars(middle, top + height // 2)
        yield
        draw_sign(canvas, _ONWARD, middle, top + height * 5 // 6, canvas.gap // 2 + 1)
        tune = tune_of(self.title, self._rows)
        self.app.speaker.play((TUNES, tune))
        notes = len(tune) // 2 - 4
        falling = confetti(
            canvas, [(x, 0, 1, top + height) for x in (0, canvas.width - canvas.gap)]
        )
        if is_solid:
            for turns in (1, 2, 3, 0):
                yield from self._turn(turns)
                for _ in range(_TURN_FRAMES):
                    yield
        for n in () if is_solid else range(notes):
            x = n * len(columns) // notes
            frames = tune[n * 2 + 1]
            for is_up in (True, False):
                for _ in self._column(x, is_up):
                    frames -= 1
                    yield
                for _ in range(frames - 2 if is_up else frames):
                    frames -= 1
                    yield
        for x in () if is_solid else list(columns) * 2:  # two waves, for the last chord
            yield from self._column(x, True)
            yield from self._column(x - 1 if x else len(columns) - 1, False)
        if not is_solid:
            yield from self._column(len(columns) - 1, False)
        yield from falling

    def _count_stars(self, middle: int, y: int) -> None:
        canvas = self.canvas
        text = str(Progress(self.app.saves.store).stars())
        size = canvas.font.capital
        x = canvas.centred(text, middle + size // 2 + 1)
        canvas.panel(
            x - size - canvas.gap * 2,
            y,
            canvas.font.measure(text) + size + canvas.gap * 3,
            canvas.line,
        )
        canvas.icon(
            STAR, x - size - canvas.gap, y + canvas.gap // 2, max(1, size // 7), colors.GOLD
        )
        canvas.write(text, x, y + canvas.gap // 2, colors.WHITE)

    def _column(self, x: int, is_up: bool) -> Iterator[None]:
        """Drawn at rest, or in a hop."""
        canvas = self.canvas
        rows = self._rows
        left, top, size = self._place
        left += x * size
        hop = size // 2 * (canvas.dot == 1)
        for y in range(len(rows)):
            if y % _TILES_A_FRAME == 0:
                yield
            mark = rows[y][x]
            at = top + y * size - hop * is_up
            if mark == ".":
                canvas.fill(left, at, size, size, colors.BLACK)
                continue
            joins = int(rows[y][x - 1 : x] == mark)
            joins |= (y > 0 and rows[y - 1][x] == mark) << 1
            joins |= (rows[y][x + 1 : x + 2] == mark) << 2
            joins |= (y + 1 < len(rows) and rows[y + 1][x] == mark) << 3
            pen = EMPTY if mark == "-" else ord(mark) - 65 + HELD * (is_up and not hop)
            tile = canvas.tile(size, look_of(pen), patterned(canvas, pen, joins))
            canvas.put(left, at, size, size, tile)
        if hop:
            y = top + len(rows) * size - hop if is_up else top - hop
            canvas.fill(left, y, size, hop, colors.BLACK)

    def _turn(self, turns: int) -> Iterator[None]:
        from ui.grid.cubes import draw_solid  # whoever shows a solid has loaded it

        layers = [layer.split("|") for layer in self.picture.split("/")]
        for _ in range(turns):
            for n, rows in enumerate(layers):
                layers[n] = [
                    "".join([row[x] for row in reversed(rows)]) for x in range(len(rows[0]))
                ]
            yield
        self.canvas.panel(*self._box)
        picture = "/".join(["|".join(rows) for rows in layers])
        yield from draw_solid(self.canvas, self._box, picture, -1)
