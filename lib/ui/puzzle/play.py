"""A puzzle on the player's buttons: its clock, captions, pause and saving."""

from __future__ import annotations

from core.buttons import START
from core.tiling.position import Position
from core.tiling.puzzle import area
from hal.system import collect_garbage
from hal.unloading import loaded_modules, unload_all_but
from ui.kit import colors
from ui.kit.captions import Captions, minutes
from ui.kit.data import DATA
from ui.kit.session import Session
from ui.kit.settings import COUNTER, LAST_PUZZLE
from ui.puzzle.advice import hint, redo, reveal
from ui.puzzle.shows import cheer, scatter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.tiling.puzzle import Puzzle
    from ui.box.job import Job
    from ui.kit.app import App
    from ui.kit.menu import Item
    from ui.kit.session import Task
    from ui.puzzle.player import Player

_PAUSE_PAGES = ("ui.kit.choice", "ui.kit.help", "ui.kit.options")


class Play(Session):
    """`finish` takes over once the puzzle is solved, or a racer gives up."""

    task: Task | None = None
    _abandoned: tuple[Position, int] | None = None  # with its frames, before a restart

    def __init__(
        self,
        app: App,
        job: Job,
        puzzle: Puzzle,
        controls: Callable[[App, Position, Callable[[], None], Callable[[], bool]], Player],
        finish: Callable[[Job, Position], None],
    ) -> None:
        super().__init__(app)
        app.session = self
        self.job = job
        self.puzzle = puzzle
        self.help = job.help
        self.section = job.section(app.saves.store)
        self.place = job.place()
        self._controls = controls
        self._finish = finish
        self.has_hints = not job.players and job.mode != "free"
        self.is_suspended = bool(job.moves)
        job.known = puzzle.solution
        if job.players:
            job.frames = 0
        if puzzle.book:
            from core.tiling.book import Book

            job.book = Book(puzzle, open(DATA + "box/" + puzzle.book, "rb"))  # noqa: SIM115
        self._take(Position(puzzle, job.moves))

    def restart(self) -> None:
        job = self.job
        position = self.position
        self.forget()
        self._take(Position(self.puzzle))
        if position.placed:
            self._abandoned = (position, job.frames)
            self.hands.note = "{B} brings your pieces back"
        if not job.players:  # a racer's clock runs on
            job.frames = 0
        self.app.show(self)

    def extras(self) -> list[Item]:
        if self.job.players:
            return [("Give up", self._conclude)]
        items: list[Item] = [
            ("Hint", lambda: self._resume_with(hint)),
            ("Show a solution", lambda: self._resume_with(reveal)),
        ]
        if self.puzzle.is_solid and self.position.can_redo():  # its Select turns the picture
            items.append(("Redo", lambda: self._resume_with(redo)))
        return items * self.has_hints

    def make_room(self) -> None:
        unload_all_but([name for name in loaded_modules() if ".hint_" not in name])

    def packed(self) -> bytes:
        job = self.job
        placed = self.position.placed
        if not (placed and self.section) or job.players or self._is_finished():
            return b""
        self.app.saves.store.put(LAST_PUZZLE, bytes([self.section]))
        return job.packed(placed)

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear(False)
        self.hands.draw(self.job, self.has_hints)
        self._captions = Captions(canvas, 5)
        self._is_status_stale = True
        while self._redraw_caption():
            pass
        self.app.speaker.music(True)

    def update(self, held: int, pressed: int) -> None:
        hands = self.hands
        if self._wanted:
            self._catch_up()  # first, since an import may follow
            if not self.job.book:
                unload_all_but([name for name in loaded_modules() if name not in _PAUSE_PAGES])
                collect_garbage()  # so that a search's tables lie together, and leave large gaps
            self._run(self._wanted(hands, self.job))
        elif pressed & START and not self._is_finished():
            self.task = None
            hands.note = ""
            self.pause()
        elif self.task:
            self._catch_up()
            try:
                self.task.send(pressed)
            except StopIteration:
                self.task = None
        elif self._is_finished():
            self._run(cheer(hands, self._conclude))
        else:
            self.job.frames += 1
            if not hands.control(held, pressed):
                self._catch_up()
                self.rest()
        if hands.has_changed:
            if self.position.uncovered == self.puzzle.gaps and self.position.owed() >= 0:
                hands.note = "Use the pieces with a red dot"
            hands.has_changed = False
            self._is_status_stale = self.is_unsaved = True

    def _take(self, position: Position) -> None:
        self.position = position
        position.outlines = self.puzzle.solution if self.job.mode == "copy" else ()
        self.hands = self._controls(self.app, position, self._ask_hint, self._undo_restart)
        self._wanted: Callable[[Player, Job], Task] | None = None
        if self.job.mode == "rebuild" and not position.placed:
            self._wanted = scatter  # type: ignore[assignment]

    def _undo_restart(self) -> bool:
        if not self._abandoned:
            return False
        position, frames = self._abandoned
        self._abandoned = None
        self.job.frames += 0 if self.job.players else frames
        self._take(position)
        self.is_unsaved = True
        self.app.show(self)
        return True

    def _run(self, task: Task) -> None:
        self._wanted = None
        self.task = task
        next(task)

    def _ask_hint(self) -> None:
        self.hands.note = "Thinking..."
        self._wanted = hint

    def _resume_with(self, make: Callable[[Player, Job], Task]) -> None:
        self.hands.note = "Thinking..."
        self._wanted = make
        self.app.show(self)

    def _conclude(self) -> None:
        if not self.job.players:
            self.forget()
        self._finish(self.job, self.position)

    def _is_finished(self) -> bool:
        return self.position.is_solved() and self.job.mode != "free"

    def _catch_up(self) -> bool:
        """Redraw one thing that is out of date: all at once would delay the next press."""
        return self.hands.catch_up() or self._redraw_caption()

    def _redraw_caption(self) -> bool:
        captions = self._captions
        if captions.footer(self.hands.note, self.hands.keys()):
            return True
        if self._is_status_stale:
            self._is_status_stale = False
            captions.headline(self._status_text(), colors.GOLD)
            return True
        clock = "" if self.job.mode else minutes(min(self.job.frames // 60, 5999))
        return captions.figures([(clock, colors.TEXT)])

    def _status_text(self) -> str:
        puzzle = self.puzzle
        job = self.job
        if job.book and self.app.settings[COUNTER] and not job.players:
            count = job.book.reachable(self.position.placed)
            return "{:,} solution{} left".format(count, "s" * (count != 1))
        title = puzzle.title + (" " + job.deal) * (job.deal.isdigit() and not job.tomorrow)
        if job.players:
            title = "Player %d" % (len(job.times) + 1)
        if puzzle.dots:
            cells = area(puzzle.rows)
            covered = cells - self.position.uncovered
            return "%s  %d/%d" % (title, covered, cells - puzzle.gaps)
        return title
