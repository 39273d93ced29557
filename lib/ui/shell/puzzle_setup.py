"""What a puzzle offers before it starts: deals, holes, a race and help."""

from __future__ import annotations

from ui.box.shelf import MADE_PATH
from ui.kit.choice import Choice
from ui.kit.settings import COUNTER, RACERS, half_done
from ui.shell.resume import open_puzzle, resume
from ui.shell.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.tiling.cards import Card
    from ui.box.job import Job
    from ui.kit.app import App, Screen
    from ui.kit.menu import Action

_RACERS = Choice(
    RACERS, b"\1\2\3\4", "Race|Off|2 players|3 players|4 players|Take turns; the fastest wins"
)
_COUNTER = Choice(COUNTER, b"\1\0", "Counter|On|Off|Solutions still in reach")
_ABOUT_CODES = [("The same code gives", ""), ("the same deal on", ""), ("any handheld.", "")]


def _deal_code(app: App, play: Callable[[str], None], back: Action) -> Screen:
    from ui.kit.dial import Dial

    code = bytearray(b"0000")
    return Dial(
        app, "Deal code", _ABOUT_CODES, code, b"0123456789", lambda: play(code.decode()), back
    )


def puzzle_setup(app: App, title: str, job: Job, card: Card | None, back: Action) -> Setup:
    """`card` is None for a file."""
    begun = [key for key, saved in half_done(app.saves.store) if job.is_saved_as(saved)]
    setup = Setup(app, title, (card or job).help, "", back)

    def play(deal: str = "", word: str = "afresh") -> None:
        ticket = job.place()
        ticket.update({"deal": deal, word: "1"})
        if _RACERS.value(app.settings) > 1:
            ticket["players"] = str(_RACERS.value(app.settings))
        open_puzzle(app, "" if card else job.name, ticket)

    items = setup.items
    if begun:
        items.append(("Continue", lambda: resume(app, begun[0], {})))
    if card and card.dealer == "dates":
        items.append(("Choose the date", lambda: play("", "holes")))
    elif card and card.is_dealt:
        items.append(("New deal", play))
        items.append(
            ("Enter a code", lambda: app.open(lambda: _deal_code(app, play, setup.return_here)))
        )
    else:
        items.append(("Start afresh" if begun else "Play", play))
    if card and card.holes:
        items.append(("Choose the holes", lambda: play("", "holes")))
    if job.path == MADE_PATH:
        items.append(("Edit", lambda: app.hand_over({"program": "editor", "at": job.name})))
    items.append(("Race", _RACERS))
    if card and card.book:
        items.append(("Counter", _COUNTER))
    items.append(setup.help_item())
    return setup
