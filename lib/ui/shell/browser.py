"""A folder of the box, in pictures from easiest to hardest. An unsolved one is only an outline."""

from __future__ import annotations

from hal.system import list_folder, load_module
from hal.unloading import loaded_modules, unload_all_but
from ui.box.job import FILES, Job, name_on
from ui.box.path import stop, suggested
from ui.box.progress import HELPED, Progress
from ui.box.shelf import MADE_PATH, card_at, cards
from ui.box.tilings import own_tiling
from ui.grid.shades import PALE
from ui.kit import colors
from ui.kit.canvas import HALF, STAR, TICK
from ui.kit.captions import minutes
from ui.kit.settings import MADE, half_done
from ui.shell.gallery import ONWARD, Gallery, draw_picture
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
_GOLD = 6  # a shade
_PENCIL = ".....EE|....GGE|...GGG.|..GGG..|.NGG...|.NN....|T......"
# The entries that have no card: each one's title, blurb and picture.
_EXTRAS = {
    "next": "Next puzzle;The path, from easy to hard;" + ONWARD,
    "album": "Album;The figures you have solved;JNNN.NNNJ|JNGN.NBNJ|JGGG.BBNJ|JNNN.NNNJ|JJJJJJJJJ",
    "made": "Make your own;Draw a shape, and play it;" + _PENCIL,
    "new": "A new one;Draw a shape, and play it;..A..|..A..|AAAAA|..A..|..A..",
    FILES: "My puzzles;From the puzzles folder;LLLL-.|L--L--|LLLLLL|L----L|LLLLLL|L---LL|LLLLLL",
}


def open_box(app: App, place: dict[str, str], home: Action) -> Browser:
    load_module("ui.grid.cubes")  # now, while the sound is stopped
    return Browser(app, place.get("path", "box"), name_on(place), home)


class Browser(Gallery):
    """It starts at the entry of this `name`."""

    def __init__(self, app: App, path: str, name: str, home: Action) -> None:
        super().__init__(app, "Puzzle box", [], self._go_up)
        self._home = home
        self._store = app.saves.store
        self._enter(path, name)

    def draw_tile(self, index: int, box: Box) -> Iterator[None]:
        canvas = self.canvas
        name, solved, total, best, _, _ = self.entries[index]
        card = self._card(index)
        x, y, width, height = box
        picture = card.picture if card else self._about(index)[2]
        if card and solved and not card.is_folder:
            picture = own_tiling(self._store, card.slots[0], picture)
        is_secret = card and total and not (card.is_folder or card.is_dealt or solved)
        pen = (_GOLD if solved else PALE) if is_secret or not picture.strip("-.|") else -1
        yield
        yield from draw_picture(canvas, box, picture, pen)
        if 0 < solved < total:
            canvas.fill(
                x, y + height - 1, max(2, width * solved // total), canvas.gap // 2, colors.GOLD
            )
        dot = max(1, canvas.font.capital // 7)
        if solved == total > 0:
            icon, ink = (TICK, colors.GREEN) if best == HELPED else (STAR, colors.GOLD)
            canvas.icon(icon, x + width - dot * 7, y, dot, ink)
        if self._is_begun(name):
            canvas.icon(HALF, x, y, dot, colors.CYAN)

    def describe(self) -> Iterator[None]:
        canvas = self.canvas
        name, solved, total, best, _, _ = self.entries[self.selected]
        card = self._card(self.selected)
        title, blurb = (card.title, card.blurb) if card else self._about(self.selected)[:2]
        state = "New" * total
        if name == "album" and not card:
            state = "%d stars" % Progress(self._store).stars()
        elif card and card.is_folder:
            state = "%d/%d" % (solved, total)
        elif self._is_begun(name):
            state = "Half done"
        elif best:
            state = (
                "Solved"
                if card and card.mode
                else "With hints"
                if best == HELPED
                else minutes(best)
            )
        y = canvas.height - canvas.line * 2
        right = canvas.width - canvas.gap * 2 - canvas.font.measure(state)
        canvas.fill(0, y, canvas.width, canvas.line, colors.BLACK)
        title = canvas.font.clipped(title, right - canvas.gap * 3)
        canvas.write(title, canvas.gap * 2, y + canvas.gap, colors.GOLD)
        canvas.write(state, right, y + canvas.gap, colors.CYAN)
        yield
        canvas.footer(blurb)

    def _is_begun(self, name: str) -> bool:
        """That puzzle, or one in that folder."""
        starts = [(self.path + form % name).encode() for form in ("\n%s\n", "/%s\n", "/%s/")]
        return any(saved.startswith(start) for saved in self._begun for start in starts)

    def _about(self, index: int) -> list[str]:
        """The title, blurb and picture of an entry with no card."""
        name = self.entries[index][0]
        if not self.path.endswith("/" + FILES):
            about = _EXTRAS[name].split(";")
            if name == "next":
                about[1] = stop(self._store, self._next)[1].title
            return about
        from ui.box.glance import glance

        title, picture = glance(name)
        blurb = (
            "Only 60 files are listed" if len(self.entries) == _MOST_FILES else self.items[index][0]
        )
        return [title, blurb, picture or _EXTRAS[FILES].split(";")[2]]

    def _add(self, title: str, row: Row) -> None:
        self.entries.append(row)
        self.items.append((title, self._choose_action))

    def _add_extra(self, name: str) -> None:
        self._add(_EXTRAS[name].partition(";")[0], (name, 0, 0, 0, 0, 0))

    def _enter(self, path: str, name: str) -> None:
        store = self._store
        files = list_folder(FILES)[:_MOST_FILES]
        if path.endswith("/" + FILES) and not files:
            path, _, name = path.rpartition("/")
        parent, _, folder = path.rpartition("/")
        self.path = path
        self.entries: list[Row] = []
        self.items = []
        self._choose_action = self._choose
        self._begun = [
            saved[: saved.find(b"\n", saved.find(b"\n") + 1) + 1] for _, saved in half_done(store)
        ]
        self.heading = _EXTRAS.get(folder, "Puzzle box").partition(";")[0]
        if folder == FILES:
            self._list_files(files)
        else:
            self._next = -1 if parent else suggested(store)
            if self._next >= 0:
                self._add_extra("next")
            if path == MADE_PATH:
                self.app.load("core.tiling.made")
                from core.tiling.made import free_number

                if free_number(store.get(MADE)):
                    self._add_extra("new")
            progress = Progress(store)
            for card, offset, length in cards(path, store):
                slots = card.slots
                best = progress.best(slots[0]) if len(slots) == 1 else 0
                self._add(
                    card.title, (card.id, progress.solved(slots), len(slots), best, offset, length)
                )
            for extra in () if parent else ("album", "made", FILES):
                self._add_extra(extra)
            for card, _, _ in cards(parent, store) if parent else ():
                if card.id == folder:
                    self.heading = card.title
        self.selected = ([n for n, row in enumerate(self.entries) if row[0] == name] or [0])[0]

    def _list_files(self, files: list[str]) -> None:
        self.app.load("ui.box.file_times")
        self.app.load("ui.box.glance")
        from ui.box.file_times import FileTimes
        from ui.kit.latin import in_latin

        times = FileTimes(self._store)
        for file in files:
            best = times.listed(file)
            self._add(in_latin(file), (file, int(best > 0), 1, best, 0, 0))

    def _go_up(self) -> None:
        parent, _, folder = self.path.rpartition("/")
        if parent:
            self._enter(parent, folder)
            self.return_here()
        else:
            self._home()

    def _card(self, index: int) -> Card | None:
        offset, length = self.entries[index][4:]
        return card_at(self.path, offset, length, self._store) if length else None

    def _choose(self) -> None:
        app = self.app
        name = self.entries[self.selected][0]
        card = self._card(self.selected)
        job = Job(self.path, name)
        if job.is_file or (card and not (card.is_folder or card.mode)):
            app.open(lambda: self._setup(job, card))
        elif card and card.mode:  # no menu between a small child and the game
            open_puzzle(app, "", job.place())
        elif name == "next":
            open_puzzle(app, "", {"after": "-1"})
        elif name == "new":
            app.hand_over({"program": "editor"})
        elif name == "album":
            app.open(self._album)
        elif name == FILES and not list_folder(FILES):
            app.open(self._explain_files)
        else:
            self._enter(self.path + "/" + name, "")
            self.return_here()

    def _album(self) -> Screen:
        kept = loaded_modules()
        from ui.shell.album import open_album

        def back() -> None:
            unload_all_but(kept)  # or a puzzle's menu would not fit beside it
            self.return_here()

        return open_album(self.app, back)

    def _explain_files(self) -> Screen:
        from ui.kit.help import Help

        return Help(self.app, Job.help, self.return_here)

    def _setup(self, job: Job, card: Card | None) -> Screen:
        from ui.shell.puzzle_setup import puzzle_setup

        title = card.title if card else self._about(self.selected)[0]
        return puzzle_setup(self.app, title, job, card, self.return_here)
