"""What a finished puzzle comes to: its records, its figures, and what may follow."""

from __future__ import annotations

from core.tiling.puzzle import area
from ui.box.job import Job, fresh_deal
from ui.box.progress import HELPED, Progress
from ui.kit.captions import minutes
from ui.kit.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.tiling.position import Position
    from hal.storage import Store
    from ui.kit.app import App
    from ui.kit.menu import Item
    from ui.kit.result import Figures


def _following(job: Job, seed: str) -> Job | None:
    if job.is_dealt:
        return Job(job.path, job.name, job.tomorrow or fresh_deal(seed, job.deal))
    return Job(job.path, job.following) if job.following else None


def _record(store: Store, job: Job, position: Position) -> Figures:
    puzzle = position.puzzle
    progress = Progress(store)
    seconds = max(1, min(job.frames // 60, HELPED - 1))
    time = HELPED if job.hints and not job.mode else seconds
    if job.is_file:
        from ui.box.file_times import FileTimes  # loaded when the puzzle was opened

        old = FileTimes(store).enter(job, time)
    else:
        old = progress.enter(job.slot, time)
    if job.mode:  # small children play with no clock, and always get their star
        return [("Pieces", str(len(position.placed)))]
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


def conclude(
    app: App, job: Job, position: Position, seed: str, begin: Callable[[Job], None]
) -> Result:
    figures = _record(app.saves.store, job, position)
    following = _following(job, seed)
    again = Job(job.path, job.name, job.deal)
    items: list[Item] = [("Play again", lambda: begin(again))]
    if following:
        name = "Next day" if job.tomorrow else "Next deal" if job.is_dealt else "Next puzzle"
        items.insert(0, (name, lambda: begin(following)))
    place = job.place()
    return Result(app, "Solved!", figures, items, ("Puzzle box", lambda: app.hand_over(place)))
