"""What a finished puzzle comes to: its records, its figures, and what may follow."""

from __future__ import annotations

from core.tiling.picture import picture_of
from core.tiling.puzzle import area
from ui.box.alive import Alive
from ui.box.job import Job, fresh_deal
from ui.box.progress import HELPED, Progress
from ui.box.tilings import keep_tiling
from ui.kit.captions import minutes
from ui.kit.cheers import BIG_STAR, BIG_TICK, beside_result
from ui.kit.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.tiling.position import Position
    from hal.storage import Store
    from ui.kit.app import App
    from ui.kit.menu import Action, Item
    from ui.kit.result import Figures


def _following(job: Job, seed: str) -> Job | None:
    if job.is_dealt:
        return Job(job.path, job.name, job.tomorrow or fresh_deal(seed, job.deal))
    return Job(job.path, job.following) if job.following else None


def _record(store: Store, job: Job, position: Position) -> Figures:
    puzzle = position.puzzle
    progress = Progress(store)
    seconds = max(1, min(job.frames // 60, HELPED - 1))
    time = HELPED if job.hints and not job.mode else seconds  # small children always get a star
    if job.is_file:
        from ui.box.file_times import FileTimes  # loaded when the puzzle was opened

        old = FileTimes(store).enter(job, time)
    else:
        old = progress.enter(job.slot, time)
    figures = [("Time", minutes(seconds))]
    if job.hints:
        figures.append(("Hints", "%d, so no record" % job.hints))
    elif 0 < old < HELPED:
        figures.append(("New best! Was" if seconds < old else "Best", minutes(old)))
    else:
        figures.append(("No hints", "a star!"))
    if job.tomorrow:
        figures.append(("Date", puzzle.title))
    elif job.deal and not job.is_file:
        figures.append(("Deal" if job.deal.isdigit() else "Holes", job.deal))
    if puzzle.dots:
        figures.append(("Covered", "%d, the most" % (area(puzzle.rows) - puzzle.gaps)))
    if job.book:
        number = job.book.number(position.placed)
        is_new, found = progress.discover(puzzle.book, number)
        figures.append(("Solution", "{:,} of {:,}".format(number, job.book.total)))  # noqa: UP032
        figures.append(("You have found" if is_new else "Seen before. Found", str(found)))
    return figures


def _result(app: App, job: Job, figures: Figures, items: list[Item], leave: Action) -> Result:
    result = Result(app, "Solved!", figures, items, ("Puzzle box", leave))
    result.deaf_frames = 0
    result.show_off = lambda: beside_result(app.canvas, BIG_TICK if job.hints else BIG_STAR)
    return result


def conclude(
    app: App, job: Job, position: Position, seed: str, begin: Callable[[Job], None]
) -> Alive:
    """Enters its records. Returns its figure, alive."""
    store = app.saves.store
    puzzle = position.puzzle
    figures = _record(store, job, position)
    picture = picture_of(puzzle, list(puzzle.laid) + position.placed)
    if job.stock:
        keep_tiling(store, job.slot, picture, job.stock)
    following = None if job.is_on_path else _following(job, seed)
    place = job.place()

    def go_on() -> None:
        if following:
            begin(following)
        else:
            app.hand_over({"program": "puzzle", "after": str(job.slot)})

    def leave() -> None:
        app.hand_over(place)

    name = (
        "Next day" if job.tomorrow else "Next deal" if job.is_dealt and following else "Next puzzle"
    )
    items: list[Item] = [
        (name, go_on),
        ("Play again", lambda: begin(Job(job.path, job.name, job.deal))),
    ]
    onward = (
        go_on if job.mode else _result(app, job, figures, items[job.is_file :], leave).return_here
    )
    alive = Alive(app, puzzle.title, picture, bool(job.mode or not job.hints), onward)
    if job.mode:  # with no words to read on the way
        alive.back = leave
    return alive
