"""Starts paper blocks: the game on the ticket, the half-played one, or the lessons."""

from __future__ import annotations

from core.paper.game import Game
from ui.kit.session import leave
from ui.kit.settings import PAPER_LEARNED
from ui.paper.play import PaperPlay
from ui.turns.recipes import on_ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen


def _complete(recipe: dict[str, str]) -> None:
    """From the words of its options to those of its rules."""
    wells = recipe.pop("wells")
    recipe["shared"] = recipe.get("shared") or str(int(wells == "2"))
    # The starter queue is too short to part two players, and has only five of the pieces.
    usual = "14" if recipe["seats"] != "1" else "7" if recipe["seven"] == "1" else "0"
    recipe["length"] = {"1": usual, "2": "255"}.get(recipe["length"], recipe["length"])


def start(app: App) -> Screen:
    """The ticket's `lessons` asks for them alone. A newcomer gets them before the first game."""
    ticket = app.ticket
    entry, recipe, moves = on_ticket(app)

    def play() -> Screen:
        game = Game(recipe)
        if moves:
            game.replay(moves)
        screen = PaperPlay(app, entry, game)
        screen.is_suspended = "continue" in ticket
        return screen

    if "continue" in ticket:
        return play()
    _complete(recipe)
    is_new = app.settings[PAPER_LEARNED] != 1 and ticket.get("prompts") != "0"
    if "lessons" not in ticket and not (is_new and "queue" not in ticket):
        return play()
    from ui.paper.lessons import Lessons

    def back_to_the_list() -> Screen:
        leave(app, entry.place())
        return app.screen

    def after_lessons() -> None:
        app.end_session()
        app.open(back_to_the_list if "lessons" in ticket else play)

    return Lessons(app, int(ticket.get("lessons", 1)), after_lessons)
