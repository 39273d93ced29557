"""What a finished falling-block game comes to: its verdict, its figures and its record."""

from __future__ import annotations

from ui.kit.result import Result, clock
from ui.kit.settings import INITIALS
from ui.kit.top_five import TopFive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.stage import Stage
    from ui.kit.app import Screen
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Item
    from ui.kit.result import Figures

_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
_DEAF_FRAMES = 30  # so that a game's last presses do not sign its record


def _verdict(game: Game) -> str:
    if game.rules.time_limit and game.won:
        return "Time's up!"
    if not game.rules.can_lose:
        return "Well played"
    return "You win!" if game.won else "Game over"


def _figure(game: Game, name: str) -> tuple[str, str]:
    score = game.score
    if name == "sent" and game.referee:
        return "Rows sent", str(game.referee.sent)
    if name == "left" and game.referee and not game.won:
        return "Rows left", str(game.referee.left)
    if name == "level":
        return "Lines, level", "%d, %d" % (score.lines, score.level)
    if name == "pieces":
        return "Pieces", str(game.pieces)
    if name == "time":
        return "Time", clock(game.frames)
    if name == "pace":
        return "Pieces a second", "%d.%02d" % divmod(game.pieces * 6000 // max(1, game.frames), 100)
    return "Lines", str(score.lines)


def _figures(game: Game, entry: Entry) -> Figures:
    """The one that ranks comes first."""
    figures = [("Score", str(game.score.points))]
    if entry.is_race:
        figures = [("Time" if game.won else "Ended at", clock(game.frames))]
    figures += [_figure(game, name) for name in entry.get("figures").split()]
    if game.rules.finesse:
        figures.append(("Wasted presses", str(game.wasted)))
    return figures


def _signing(result: Result, records: TopFive, place: int) -> Screen:
    """The record is saved already, under the last initials."""
    from ui.kit.dial import Dial

    app = result.app
    initials = app.settings[INITIALS : INITIALS + 3]

    def sign() -> None:
        app.settings[INITIALS : INITIALS + 3] = initials
        records.sign(place, bytes(initials))
        app.saves.soon()
        app.show(result)

    figures = records.figures()
    figures[place + 1] = ("%d   You!" % (place + 1), figures[place + 1][1])
    dial = Dial(
        app, "Top five" if place else "New record!", figures, initials, _LETTERS, sign, sign
    )
    dial.lit = place + 1
    dial.deaf_frames = _DEAF_FRAMES
    result.deaf_frames = 0
    return dial


def conclude(stage: Stage, items: list[Item], asks_initials: bool) -> tuple[Result, Screen]:
    """Its result, and the screen to show first."""
    app = stage.app
    game = stage.game
    recipe = stage.recipe
    records = TopFive(app.saves.store, stage.entry, recipe)
    value = game.frames * game.won if stage.entry.is_race else game.score.points
    is_practice = stage.coach or "queue" in recipe or "well" in recipe
    place = -1
    if value > 0 and not is_practice:
        place = records.enter(value, bytes(app.settings[INITIALS : INITIALS + 3]))
    figures = _figures(game, stage.entry)
    if is_practice:
        figures.insert(1, ("Coached" if stage.coach else "Practice", "no record"))
    elif records.rows:
        best = "New best!" if place == 0 and len(records.rows) > 1 else "Best"
        figures.insert(1, (best, records.text(records.rows[0][0])))
    result = Result(app, _verdict(game), figures, items, ("Quit", stage.quit))
    return result, _signing(result, records, place) if place >= 0 and asks_initials else result
