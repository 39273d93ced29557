"""A folder of the box: its entries from easiest to hardest, and a picture of the chosen one."""

from __future__ import annotations

from hal.system import list_folder
from ui.box.job import FILES, Job, name_on
from ui.box.progress import HELPED, Progress
from ui.box.shelf import card_at, cards
from ui.grid.cubes import draw_solid
from ui.grid.shades import EMPTY, PALE, SHADES
from ui.kit import colors
from ui.kit.canvas import STAR, TICK
from ui.kit.captions import minutes
from ui.kit.menu import Menu
from ui.shell.resume import open_puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.tiling.cards import Card
    from ui.kit.app import App, Screen
    from ui.kit.canvas import Box
    from ui.kit.menu import Action

    # An id, how many are solved and of how many, a best, and the offset and length of its line.
    Row = tuple[str, int, int, int, int, int]

_MOST_FILES = 60
_ABOUT_FILES = ("From the puzzles folder", "Only 60 files are listed")
_FILE_PICTURE = "LLLL-.|L--L--|LLLLLL|L----L|LLLLLL|L---LL|LLLLLL"


def open_box(app: App, place: dict[str, str], home: Action) -> Browser:
    return Browser(app, place.get("path", "box"), name_on(place), home)


class Browser(Menu):
    """It starts at the entry of this `name`."""

    indent = 6

    def __init__(self, app: App, path: str, name: str, home: Action) -> None:
        super().__init__(app, "Puzzle box", [], self._go_up)
        self._home = home
        self.margin = app.canvas.gap + 1
        self._enter(path, name)

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        top = canvas.heading(self.heading) - canvas.gap
        step = canvas.line + canvas.gap // 2
        rows = (canvas.height - canvas.line - top - canvas.gap * 2) // step
        width = canvas.width * 5 // 8 - canvas.gap * 2
        self.draw_panel((canvas.gap, top, width, rows * step + canvas.gap), rows, step)
        while self.catch_up():
            pass

    def draw_name(self, index: int, clear: int = 0) -> None:
        canvas = self.canvas
        size = canvas.font.capital
        super().draw_name(index, size + canvas.gap)
        _, solved, total, best, _, _ = self.entries[index]
        if solved == total > 0:
            icon, ink = (TICK, colors.GREEN) if best == HELPED else (STAR, colors.GOLD)
            x = self.box[0] + self.box[2] - size - canvas.gap
            canvas.icon(icon, x, self.place(index)[1], max(1, size // 7), ink)

    def moved(self) -> None:
        self._drawing = self._draw_details()

    def catch_up(self) -> bool:
        if super().catch_up():
            return True
        for _ in self._drawing:
            return True
        return False

    def _enter(self, path: str, name: str) -> None:
        progress = Progress(self.app.saves.store)
        files = list_folder(FILES)[:_MOST_FILES]
        if path.endswith("/" + FILES) and not files:
            path, _, name = path.rpartition("/")
        parent, _, folder = path.rpartition("/")
        self.path = path
        self.entries: list[Row] = []
        self.items = []
        choose = self._choose
        if folder == FILES:
            self.app.load("ui.box.file_times")
            self.app.load("ui.kit.latin")
            from ui.box.file_times import FileTimes
            from ui.kit.latin import in_latin

            self.heading = "My puzzles"
            times = FileTimes(self.app.saves.store)
            for file in files:
                best = times.listed(file)
                self.entries.append((file, int(best > 0), 1, best, 0, 0))
                self.items.append((in_latin(file), choose))
        else:
            for card, offset, length in cards(path):
                slots = card.slots
                best = progress.best(slots[0]) if len(slots) == 1 else 0
                self.entries.append(
                    (card.id, progress.solved(slots), len(slots), best, offset, length)
                )
                self.items.append((card.title, choose))
            if parent:
                self.heading = [card.title for card, _, _ in cards(parent) if card.id == folder][0]
            else:
                self.heading = "Puzzle box"
                self.entries.append((FILES, 0, 0, 0, 0, 0))
                self.items.append(("My puzzles", choose))
        self.selected = ([n for n, row in enumerate(self.entries) if row[0] == name] or [0])[0]

    def _go_up(self) -> None:
        parent, _, folder = self.path.rpartition("/")
        if parent:
            self._enter(parent, folder)
            self.return_here()
        else:
            self._home()

    def _card(self) -> Card | None:
        offset, length = self.entries[self.selected][4:]
        return card_at(self.path, offset, length) if length else None

    def _choose(self) -> None:
        app = self.app
        name = self.entries[self.selected][0]
        card = self._card()
        job = Job(self.path, name)
        if name == FILES and not job.is_file and not list_folder(FILES):
            app.open(self._explain_files)
        elif card.is_folder if card else not job.is_file:
            self._enter(self.path + "/" + name, "")
            self.return_here()
        elif card and card.mode:  # no menu between a small child and the game
            open_puzzle(app, "", job.place())
        else:
            app.open(lambda: self._setup(job, card))

    def _explain_files(self) -> Screen:
        from ui.kit.help import Help

        return Help(self.app, Job.help, self.return_here)

    def _setup(self, job: Job, card: Card | None) -> Screen:
        from ui.shell.puzzle_setup import puzzle_setup

        title = self.items[self.selected][0]
        return puzzle_setup(self.app, title, job, card, self.return_here)

    def _draw_details(self) -> Iterator[None]:
        """A share a frame: all at once would delay the next press."""
        canvas = self.canvas
        _, solved, total, best, _, _ = self.entries[self.selected]
        card = self._card()
        _, top, left, height = self.box
        x = left + canvas.gap * 2 + 1
        width = canvas.width - canvas.gap - x
        canvas.panel(x, top, width, height)
        words = ["New"] * total
        if card and card.is_folder:
            words = ["Solved", "%d/%d" % (solved, total)]
        elif card and card.mode:
            words = []
        elif best:
            words = ["With", "hints"] if best == HELPED else ["Best", minutes(best)]
        is_plain = card is not None and not (card.is_folder or card.mode or best)
        y = top + height - canvas.line * 2 - canvas.gap
        box = (x + canvas.gap // 2, top + canvas.gap, width - canvas.gap, y - top - 6)
        yield
        yield from self._draw_picture(card.picture if card else _FILE_PICTURE, box, is_plain)
        for word, ink in zip(words, (colors.CAPTION, colors.CYAN)):
            canvas.write(word, canvas.centred(word, x + width // 2), y, ink)
            y += canvas.line
        yield
        canvas.footer(card.blurb if card else _ABOUT_FILES[len(self.entries) == _MOST_FILES])

    def _draw_picture(self, picture: str, box: Box, is_plain: bool) -> Iterator[None]:
        """As large as fits. A plain one gives no solution away."""
        if "/" in picture:
            yield from draw_solid(self.canvas, box, picture, PALE if is_plain else -1)
            return
        rows = picture.split("|")
        left, top, width, height = box
        size = max(1, min(width // len(rows[0]), height // len(rows), self.canvas.gap * 4))
        left += (width - len(rows[0]) * size) // 2
        top += (height - len(rows) * size) // 2
        inks = {".": colors.BLACK}
        for mark in set(picture) - {".", "|"}:
            inks[mark] = SHADES[PALE if is_plain else EMPTY if mark == "-" else ord(mark) - 65]
        for n, row in enumerate(rows):
            self.canvas.swatches([inks[mark] for mark in row], left, top + n * size, size)
            if n % 5 == 4:
                yield
