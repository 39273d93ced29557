"""What a finished falling-block game comes to: its verdict, its figures and its record."""

from __future__ import annotations

from hal.unloading import unload_all_but
from ui.kit import settings
from ui.kit.numbers import pack_numbers, read_numbers
from ui.kit.result import Result, clock, hundredths
from ui.kit.saves import with_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.falling.game import Game
    from ui.falling.play import Play
    from ui.falling.sitting import Sitting
    from ui.kit import catalogue
    from ui.kit.app import Screen
    from ui.kit.menu import Item
    from ui.kit.result import Figures


def _entry(sitting: Sitting) -> catalogue.Entry:
    from ui.kit.catalogue import Entry  # here, so that the result does not hold on to it

    return Entry(sitting.block)


def _verdict(game: Game) -> str:
    if game.won and game.frames == game.rules.time_limit:
        return "Time's up!"
    if not game.rules.can_lose:
        return "Well played"
    return "You win!" if game.won else "Game over"


def _figure(game: Any, name: str) -> tuple[str, str]:
    score = game.score
    if name == "sent":
        return "Lines, rows sent", "%d, %d" % (score.lines, game.referee.sent)
    if name == "attack":
        return "Attack a minute", str(game.referee.sent * 3600 // max(1, game.frames))
    if name == "risen":
        return "Rows that came", str(game.referee.sent)
    if name == "left" and not game.won:
        return "Rows left", str(game.referee.left)
    if name == "misses":
        return "Misses", str(game.referee.misses)
    if name == "level":
        return "Lines, level", "%d, %d" % (score.lines, score.level)
    if name == "pieces":
        return "Pieces", str(game.pieces)
    if name == "time":
        return "Time", clock(game.frames)
    if name == "pace":
        return "Pieces a second", hundredths(game.pieces * 60, game.frames)
    if name == "fours":
        return "Four-line rate", "%d%%" % (game.stats.fours * 400 // max(1, score.lines))
    return "Lines", str(score.lines)


def _figures(game: Game, entry: catalogue.Entry) -> Figures:
    """The one that ranks comes first."""
    figures = [("Score", str(game.score.points))]
    if entry.get("grades"):
        figures = [("Grade", entry.graded(game.score.points))]
    elif entry.ranks_by in ("time", "lasting", "doing"):
        is_whole = game.won or entry.ranks_by == "lasting"
        figures = [("Time" if is_whole else "Ended at", clock(game.frames))]
    figures += [_figure(game, name) for name in entry.get("figures").split()]
    if game.rules.finesse and not entry.get("trains"):
        figures.append(("Wasted presses", str(game.wasted)))
    return figures


def _why_no_record(play: Play, entry: catalogue.Entry) -> str:
    recipe = play.sitting.recipe
    game = play.game
    is_timed = entry.ranks_by != "score" or game.rules.time_limit or game.rules.haste < 99
    is_quicker = (
        game.clear_delay < game.rules.clear_delay or game.entry_delay < game.rules.entry_delay
    )
    if not play.sitting.is_alone:
        return "Two players"
    if "code" in recipe:
        return str(recipe["code"])
    if recipe.get("coach") == "1":
        return "Coached"
    if "queue" in recipe or "well" in recipe or "taken" in recipe:
        return "Practice"
    return "Own rules" * bool(game.all_spin or (is_timed and is_quicker))


def _mark_drill(play: Play, entry: catalogue.Entry) -> tuple[str, str]:
    store = play.app.saves.store
    done = sum(read_numbers(store.get(settings.DRILLS_DONE)))
    done |= (play.game.won and "taken" not in play.sitting.recipe) << play.rules.goal
    store.put(settings.DRILLS_DONE, pack_numbers([done]))
    return "Drills done", "%d of %d" % (bin(done).count("1"), len(entry.options()[0][1].values))


def _next_drill(sitting: Sitting) -> None:
    app = sitting.app
    game = sitting.recipe["game"]
    app.silence()
    choice = _entry(sitting).options()[0][1]
    app.settings[choice.place] = sitting.rules.goal
    choice.step(app.settings, 1)
    app.hand_over({"program": "falling", "game": game})


def result(sitting: Sitting) -> Result:
    """From its `outcome`, which holds no code, so that this module can go during a replay."""
    app = sitting.app
    verdict, figures, tally, pace = sitting.outcome
    onward: Item = ("Next round" if any(tally) else "Play again", lambda: sitting.play_on(*tally))
    if sitting.facts["ranks by"] == "doing" and verdict != "Game over":
        onward = ("Next drill", lambda: _next_drill(sitting))

    def graph() -> Screen:
        from ui.falling.pace import Pace

        return Pace(app, pace, screen.return_here)

    def open_graph() -> None:
        unload_all_but(sitting.modules)
        app.open(graph)

    items = [onward, ("Pace", open_graph)]
    if sitting.is_alone:
        items.insert(1, ("Replay", sitting.watch))
    screen = Result(app, verdict, figures, items, ("Quit", sitting.quit))
    screen.columns = 2
    return screen


def _score_round(sitting: Sitting, play: Play) -> tuple[str, tuple[int, int]]:
    """Its verdict, and how the match stands if it goes on."""
    recipe = sitting.recipe
    is_won = play.game.won
    won = int(recipe.get("won", 0)) + is_won
    lost = int(recipe.get("lost", 0)) + (not is_won)
    verdict = "%s, %d - %d" % ("won" if is_won else "lost", won, lost)
    if max(won, lost) >= int(recipe["rounds"]):
        return "Match " + verdict, (0, 0)
    if sitting.is_alone:  # so that Continue goes on with the match
        play.app.saves.store.put(play.section, with_recipe(play.round_recipe(won, lost), b""))
        play.app.settings[settings.LAST_SUSPENDED] = 0
        play.is_suspended = True
    return "Round " + verdict, (won, lost)


def conclude(sitting: Sitting, play: Play) -> Screen:
    """Enters its record. Returns the screen to show first."""
    game = play.game
    entry = _entry(sitting)
    pace = (game.stats, game.frames, game.pieces, sitting.best, game.rules.goal * game.rules.digs)
    figures = _figures(game, entry)
    verdict = "Done!" if game.won and entry.get("trains") else _verdict(game)
    tally = (0, 0)
    if sitting.recipe.get("rounds", "1") != "1":
        verdict, tally = _score_round(sitting, play)
    sitting.outcome = (verdict, figures, tally, pace)
    screen = result(sitting)
    if entry.ranks_by == "doing":
        figures.append(_mark_drill(play, entry))
    elif entry.ranks_by != "nothing":
        if why := _why_no_record(play, entry):
            figures.insert(1, (why, "no record"))
        else:
            from ui.falling.ranking import enter, signing

            records, place = enter(play, entry, figures)
            if place >= 0 and sitting.prompts and not any(tally):
                return signing(screen, records, place)
    return screen
