"""A puzzle on the player's buttons: its clock, captions, pause and saving."""

from __future__ import annotations

from core.buttons import START
from core.tiling.position import Position
from core.tiling.puzzle import area
from ui import colors, sounds
from ui.canvas import DATA
from ui.saves import PUZZLE
from ui.settings import COUNTER, LAST_SUSPENDED
from ui.tiling.board_view import BoardView
from ui.tiling.captions import Captions, minutes
from ui.tiling.idle_save import IdleSave
from ui.tiling.placing import Placing
from ui.tiling.tiles import GUIDE
from ui.tiling.tray import Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.tiling.puzzle import Puzzle
    from ui.app import App
    from ui.menus.item_panel import Item
    from ui.tiling.job import Job

_ROOM_FOR_HINTS = 40  # KB
_FOR_CHILDREN = b"box/children"


class Play(Placing):
    """A `task` is a generator that has the screen for a while. It is sent each frame's presses."""

    takes_pause = True
    task: Any = None
    book: Any = None
    _abandoned: Any = None  # the position and frames before a restart

    def __init__(self, app: App, job: Job, puzzle: Puzzle) -> None:
        super().__init__(app)
        self.job = job
        self._idle_save = IdleSave()
        if job.players:
            job.frames = 0
        self.help = job.help
        self.known = puzzle.solution  # the last solution found
        self.has_hints = not job.players and job.mode != "free"
        self.is_suspended = bool(job.moves)  # whether Continue stands for this puzzle
        if puzzle.book:
            self._file = open(DATA + "box/" + puzzle.book, "rb")  # noqa: SIM115 - until `close`
            self.book = app.load("core.tiling.book").Book(puzzle, self._file)
        self._begin(Position(puzzle, job.moves))

    def _begin(self, position: Position) -> None:
        self.begin(position)
        self.app.game = position
        self._wanted = "shows.scatter" if self.job.mode == "rebuild" and not position.placed else ""

    def restart(self) -> None:
        job = self.job
        self.suspend(False)
        if self.position.placed:
            self._abandoned = (self.position, job.frames)
            self.note = "{B} brings your pieces back"
        if not job.players:  # a racer's clock runs on
            job.frames = 0
        self._begin(Position(self.puzzle))
        self.app.show(self)

    def undo_restart(self) -> bool:
        if not self._abandoned:
            return False
        job = self.job
        position, frames = self._abandoned
        self._abandoned = None
        job.frames += 0 if job.players else frames
        self._begin(position)
        self.changed()
        self.app.show(self)
        return True

    def close(self) -> None:
        if self.book:
            self._file.close()
            self.book = None

    def quit(self) -> None:
        self.close()
        self.app.start_game("tiling", "browse", self.job.path, self.job.name)

    def draw(self) -> None:
        canvas = self.canvas
        self.app.drop_menus()
        self.app.make_room(_ROOM_FOR_HINTS)
        canvas.clear(False)
        self.tray = Tray(canvas, self.position, self.has_hints)
        self.view = view = BoardView(canvas, self.puzzle, self.tray.board, self.tray.cell)
        if self.job.mode == "copy":
            for move in self.known:
                view.mark(move, GUIDE, False)
                self.tray.turns[move >> 13] |= move >> 10 & 4  # a child need only turn it
            view.ground = view.looks[:]
        for move in self.position.placed:
            view.mark(move, 0, False)
        view.draw()
        self.tray.draw()
        self.show()
        self._captions = Captions(self.app, 5)
        self._is_status_stale = True
        while self._catch_up():
            pass
        self.app.speaker.music(True)

    def update(self, held: int, pressed: int) -> None:
        if self._wanted:
            self._catch_up()  # first, since an import may follow
            self.run(self._wanted)
        elif pressed & START and not self._is_finished():
            self._pause()
        elif self.task:
            self._catch_up()
            try:
                self.task.send(pressed)
            except StopIteration:
                self.task = None
        elif self._is_finished():
            self.run("shows.cheer")
        else:
            self.job.frames += 1
            if not self.control(held, pressed):
                self._catch_up()
                if self._idle_save.is_due(self.app.idle):
                    self.suspend(True)

    def run(self, task: str) -> None:
        module, _, name = task.partition(".")
        self._wanted = ""
        self.task = getattr(self.app.load("ui.tiling." + module), name)(self)
        next(self.task)

    def changed(self) -> None:
        self._is_status_stale = self._idle_save.is_unsaved = True

    def ask_hint(self) -> None:
        self.note = "Thinking..."
        self._wanted = "advice.hint"

    def suspend(self, keeps: bool) -> None:
        """Let Continue stand for this puzzle as it is, or no longer."""
        saves = self.app.saves
        placed = self.position.placed
        keeps = keeps and len(placed) > 0 and not self.job.players
        if keeps and self.job.mode:  # no menu warns a small child of replacing someone's puzzle
            keeps = _FOR_CHILDREN.startswith(saves.store.get(PUZZLE)[: len(_FOR_CHILDREN)])
        if keeps or self.is_suspended:
            saves.store.put(PUZZLE, self.job.packed(placed) if keeps else b"")
        if keeps:
            saves.settings[LAST_SUSPENDED] = 1
        self.is_suspended = keeps
        self._idle_save.is_unsaved = False
        saves.soon()

    def conclude(self) -> Any:
        """Record how it went. Returns the screen that comes next."""
        self.app.drop_menus("ui.tiling.advice", "core.tiling.hint")
        following = self.app.load("ui.tiling.box.finish").conclude(self)
        self.close()
        return following

    def _is_finished(self) -> bool:
        return self.position.is_solved() and self.job.mode != "free"

    def _catch_up(self) -> bool:
        """Redraw one caption that is out of date: all at once would delay the next press."""
        captions = self._captions
        if captions.footer(self.note, self.keys()):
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
        if self.book and self.app.settings[COUNTER] and not job.players:
            count = self.book.reachable(self.position.placed)
            return "{:,} solution{} left".format(count, "s" * (count != 1))
        title = puzzle.title + (" " + job.deal) * job.deal.isdigit()
        if job.players:
            title = "Player %d" % (len(job.times) + 1)
        if puzzle.dots:
            cells = area(puzzle.rows)
            covered = cells - self.position.uncovered
            return "%s  %d/%d" % (title, covered, cells - puzzle.gaps)
        return title

    def _pause(self) -> None:
        app = self.app
        self.task = None
        self.note = ""
        app.speaker.music(False)
        app.cue = sounds.BACK
        self.suspend(True)
        extras: list[Item] = []
        if self.job.players:
            extras.append(("Give up", lambda: app.open("tiling.box.finish.conclude", self)))
        if self.has_hints:
            extras.append(("Hint", lambda: self._resume_with("advice.hint")))
            extras.append(("Show a solution", lambda: self._resume_with("advice.reveal")))
        app.open("menus.pause.Pause", self, extras)

    def _resume_with(self, task: str) -> None:
        self._wanted = task
        self.note = "Thinking..."
        self.app.show(self)
