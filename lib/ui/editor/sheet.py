"""The editor's screen: a shape at the left, the pieces at the right, and the verdict above."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from core.tiling.hint import STACK_SIZE
from core.tiling.kinds import ANY, form_height, form_width, kinds_of
from core.tiling.made import HEIGHT, KINDS, PIECES, PLENTY, WIDTH
from core.tiling.puzzle import Puzzle, area
from core.tiling.verdict import SOLVABLE, UNDECIDED, verdicts
from ui.grid.shades import EMPTY, PALE, joins_of, look_of
from ui.kit import colors, looks, sounds
from ui.kit.app import Screen
from ui.kit.captions import Captions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from core.tiling.made import Made
    from ui.kit.app import App
    from ui.kit.canvas import Box
    from ui.kit.menu import Action

PIECE_ROWS = 7
PIECE_COLUMNS = 3

_REPEAT = b"\x0d\x04"
_MOST_COUNTED = 4
_REST_FRAMES = 8  # after a change, before the search
_PROMPT_FRAMES = 180
_STACK = [None] * STACK_SIZE  # later, the heap may have no gap that is large enough
_VERDICTS = (
    ("Thinking...", colors.CAPTION),
    ("It can be solved!", colors.GREEN),
    ("No pieces add up", colors.RED),
    ("No solution", colors.RED),
    ("Too hard for me", colors.GOLD),
)


class Sheet(Screen):
    """The cursor is at `x` and `y`; from column `WIDTH` on, it is among the pieces."""

    takes_pause = True
    pause: Action

    def __init__(self, app: App, made: Made) -> None:
        super().__init__(app)
        self.made = made
        self.x = WIDTH // 2 - 1
        self.y = HEIGHT // 2 - 1
        self.verdict = UNDECIDED
        self._kinds = kinds_of(PIECES, True)
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._vertical = AutoShift(UP, DOWN, _REPEAT)
        self._ink = -1  # while A is held: whether it draws or rubs out

    def draw(self) -> None:
        canvas = self.canvas
        gap = canvas.gap
        top = canvas.line + gap
        height = canvas.height - top * 2
        self._mini = max(canvas.dot, gap + 1)
        self._slot = (self._mini * 5 + gap + 1, height // PIECE_ROWS)
        left = canvas.width - gap - self._slot[0] * PIECE_COLUMNS
        self._tray = (left, top + height % PIECE_ROWS // 2)
        box = (gap, top, left - gap * 2 - 1, height)
        self._place = canvas.fit(box, WIDTH, HEIGHT, min(box[2] // WIDTH, height // HEIGHT))
        canvas.clear(False)
        canvas.panel(*box)
        canvas.panel(left, top, canvas.width - gap - left, height)
        self._captions = Captions(canvas, 8)
        for x, y in self.spots():
            self._draw(x, y)
        self._point(colors.WHITE)
        self._changed()
        while self._caption():
            pass

    def spots(self) -> Iterator[tuple[int, int]]:
        for y in range(HEIGHT):
            for x in range(WIDTH + PIECE_COLUMNS * (y < PIECE_ROWS)):
                yield x, y

    def spot(self, x: int, y: int) -> Box:
        if x >= WIDTH:
            width, height = self._slot
            return self._tray[0] + (x - WIDTH) * width, self._tray[1] + y * height, width, height
        left, top, size = self._place
        return left + x * size, top + y * size, size, size

    def go(self, x: int, y: int) -> None:
        """With A held, it goes on drawing."""
        self._point(colors.BLACK)
        self.x = x
        self.y = y
        if self._ink >= 0 and x < WIDTH and self.made.rows[y] >> x & 1 != self._ink:
            self._toggle()
        self._point(colors.WHITE)

    def update(self, held: int, pressed: int) -> None:
        right = self._sideways.step(held, pressed)
        down = self._vertical.step(held, pressed)
        if not held & A:
            self._ink = -1
        if pressed & (START | B):
            self.app.cue = sounds.BACK
            self.pause()
        elif pressed & A:
            self._toggle()
            self._point(colors.WHITE)
        elif right or down or pressed & SELECT:
            x = (self.x + right) % (WIDTH + PIECE_COLUMNS)
            x = (WIDTH if x < WIDTH else WIDTH // 2) if pressed & SELECT else x
            rows = HEIGHT if x < WIDTH else PIECE_ROWS
            self.go(x, (min(self.y, rows - 1) + down) % rows)
            self.app.speaker.play(sounds.SHIFT)
        elif not self._caption():
            for _ in self._thinking:
                break

    def _toggle(self) -> None:
        made = self.made
        if self.x < WIDTH:
            made.rows[self.y] ^= 1 << self.x
            self._ink = made.rows[self.y] >> self.x & 1
        else:
            kind = self.y * PIECE_COLUMNS + self.x - WIDTH
            count = made.counts[kind]
            made.counts[kind] = count + 1 if count < _MOST_COUNTED else PLENTY * (count < PLENTY)
        self._draw(self.x, self.y)
        self.app.speaker.play(sounds.LOCK)
        self._changed()

    def _changed(self) -> None:
        self.verdict = UNDECIDED
        self._frames = 0
        self._cells = area(self.made.rows)
        self._thinking: Iterable[None] = self._think() if self._cells else ()

    def _think(self) -> Iterator[None]:
        for _ in range(_REST_FRAMES):
            yield
        made = self.made
        kinds = []
        for n in range(KINDS):
            if made.counts[n]:
                kind = self._kinds[n] if made.flips else kinds_of(self._kinds[n].name, False)[0]
                kind.supply = ANY if made.counts[n] == PLENTY else made.counts[n]
                kinds.append(kind)
                if not made.flips:
                    yield
        puzzle = Puzzle(made.rows[:], WIDTH, kinds, made.flips)
        for self.verdict in verdicts(puzzle, _STACK):
            self._frames += 1
            yield
        if self.verdict == SOLVABLE:
            self.app.speaker.play(sounds.CLEARS[0])

    def _caption(self) -> bool:
        """Redraw one that is out of date."""
        text, ink = _VERDICTS[self.verdict]
        if not self._cells:
            text = "Draw a shape"
        elif not self.verdict and self._frames > _PROMPT_FRAMES:
            text = "Not sure yet..."
        keys = "{A} draw  {Select} pieces  {B} menu"
        if self.x >= WIDTH:
            count = self.made.counts[self.y * PIECE_COLUMNS + self.x - WIDTH]
            keys = "%s of these.  {A} change" % ("Plenty" if count == PLENTY else count or "None")
        captions = self._captions
        return (
            captions.headline(text, ink)
            or captions.figures([("%d cells" % self._cells, colors.TEXT)])
            or captions.footer("", keys)
        )

    def _point(self, ink: int) -> None:
        if ink or self.x >= WIDTH:
            self.canvas.frame(*self.spot(self.x, self.y) + (ink,))
        else:
            self._draw(self.x, self.y)

    def _draw(self, x: int, y: int) -> None:
        canvas = self.canvas
        left, top, width, height = self.spot(x, y)
        if x < WIDTH:
            look = look_of(PALE) if self.made.rows[y] >> x & 1 else looks.EMPTY
            canvas.put(left, top, width, width, canvas.tile(width, look))
            return
        number = y * PIECE_COLUMNS + x - WIDTH
        kind = self._kinds[number]
        count = self.made.counts[number]
        form = min(kind.forms, key=form_height)
        mini = self._mini
        canvas.fill(left + 1, top + 1, width - 2, height - 2, colors.BLACK)
        pips = top + height - 1 - canvas.gap // 2
        if count == PLENTY:
            canvas.fill(left + 2, pips, width - 4, canvas.gap // 2, colors.WHITE)
        for pip in range(min(count, _MOST_COUNTED) * (1 < count < PLENTY)):
            canvas.fill(left + 2 + pip * (mini + 1), pips, mini - 1, canvas.gap // 2, colors.WHITE)
        left += (width - form_width(form) * mini) // 2
        top += (height - canvas.gap // 2 - form_height(form) * mini) // 2
        look = look_of(kind.shade % EMPTY if count else EMPTY)
        for cell in form:
            tile = canvas.tile(mini, look, joins_of(form, cell))
            canvas.put(left + (cell & 15) * mini, top + (cell >> 4) * mini, mini, mini, tile)
