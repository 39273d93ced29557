"""Players take turns on one deal, and the shortest time wins."""

from __future__ import annotations

from ui.box.job import Job, fresh_deal
from ui.kit.cheers import BIG_STAR, HEART, beside_result
from ui.kit.message import Message
from ui.kit.result import Result, clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.kit.app import App, Screen


def next_turn(
    app: App, job: Job, seed: str, begin: Callable[[Job], None], play: Callable[[Job], None]
) -> Screen:
    """The hand-over, which also hides the last player's solution; or the standings."""
    times = job.times
    if len(times) < job.players:
        text = "Take the handheld.\nYour clock starts when\nthe puzzle appears."
        if max(times + [0]):
            text += "\n\nTo beat: " + clock(min([time for time in times if time]))
        heading = "Player %d" % (len(times) + 1)
        return Message(app, heading, text, lambda: play(job))
    order = sorted([(time or 1 << 29, n + 1) for n, time in enumerate(times)])
    figures = [("Player %d" % n, clock(time) if times[n - 1] else "gave up") for time, n in order]
    verdict = "Player %d wins!" % order[0][1] if order[0][0] < order[1][0] else "A draw"
    again = Job(job.path, job.name, job.deal)
    again.players = job.players
    if job.deal.isdigit():
        again.deal = job.tomorrow or fresh_deal(seed, job.deal)
    box = ("Puzzle box", lambda: app.hand_over(job.place()))
    result = Result(app, verdict, figures, [("Race again", lambda: begin(again))], box)
    result.show_off = lambda: beside_result(app.canvas, BIG_STAR if max(times) else HEART)
    return result
