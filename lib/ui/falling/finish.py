"""What a finished falling-block game comes to: its verdict, its figures and its record."""

from __future__ import annotations

from ui.kit import settings
from ui.kit.numbers import pack_numbers, read_numbers
from ui.kit.result import Result, clock, hundredths
from ui.kit.saves import with_recipe
from ui.kit.top_five import TopFive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.falling.game import Game
    from ui.kit.app import Screen
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Item
    from ui.kit.result import Figures

    Play = Any  # `ui.falling.play`'s, which imports this

_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
_DEAF_FRAMES = 30  # so that a game's last presses do not sign its record
_LONGEST_TAPE = 2000  # bytes of a best replay: it needs that twice over in the heap
_SPARE_BYTES = 600  # of the store, which replays leave to a suspended game
_MOST_FIGURES = 6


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


def _figures(game: Game, entry: Entry, records: TopFive) -> Figures:
    """The one that ranks comes first."""
    figures = [("Score", str(game.score.points))]
    if entry.get("grades"):
        figures = [("Grade", records.text(game.score.points))]
    elif entry.ranks_by in ("time", "lasting", "doing"):
        is_whole = game.won or entry.ranks_by == "lasting"
        figures = [("Time" if is_whole else "Ended at", clock(game.frames))]
    figures += [_figure(game, name) for name in entry.get("figures").split()]
    if game.rules.finesse and not entry.get("trains"):
        figures.append(("Wasted presses", str(game.wasted)))
    return figures


def _why_no_record(play: Play) -> str:
    recipe = play.recipe
    game = play.game
    is_timed = play.entry.ranks_by != "score" or game.rules.time_limit or game.rules.haste < 99
    is_quicker = (
        game.clear_delay < game.rules.clear_delay or game.entry_delay < game.rules.entry_delay
    )
    if not play.is_alone:
        return "Two players"
    if "code" in recipe:
        return str(recipe["code"])
    if recipe.get("coach") == "1":
        return "Coached"
    if "queue" in recipe or "well" in recipe or "taken" in recipe:
        return "Practice"
    return "Own rules" * bool(game.all_spin or (is_timed and is_quicker))


def _keep_replay(play: Play) -> None:
    """In place of the last best's, which goes even if this one is too long."""
    tape = play.tape
    saves = play.app.saves
    key = settings.BEST_REPLAYS + play.entry.number
    saves.store.put(key, b"")
    if not (tape.full or tape.start or tape.length > _LONGEST_TAPE):
        head = with_recipe(tape.recipe, tape.frames.to_bytes(3, "big"))
        saves.store.put(key, head + bytes(tape.data[: tape.length]))
        saves.make_room(_SPARE_BYTES)


def _enter(play: Play, records: TopFive, figures: Figures) -> int:
    """The place that the game takes, or -1. Its figures gain the best, or why it has none."""
    game = play.game
    entry = play.entry
    saves = play.app.saves
    if entry.ranks_by == "doing":
        done = sum(read_numbers(saves.store.get(settings.DRILLS_DONE)))
        done |= (game.won and "taken" not in play.recipe) << game.rules.goal
        saves.store.put(settings.DRILLS_DONE, pack_numbers([done]))
        count = len(entry.options()[0][1].values)
        figures.append(("Drills done", "%d of %d" % (bin(done).count("1"), count)))
    if entry.ranks_by in ("doing", "nothing"):
        return -1
    if why := _why_no_record(play):
        figures.insert(1, (why, "no record"))
        return -1
    value = game.score.points if entry.ranks_by == "score" else game.frames
    place = -1
    if value > 0 and (game.won or not entry.is_race):
        splits = game.stats.splits[: game.stats.passed * ("GAP" in entry.get("live"))]
        initials = bytes(saves.settings[settings.INITIALS : settings.INITIALS + 3])
        place = records.enter(value, initials, splits)
        play.best = records.splits
    if place == 0 and not entry.is_own:
        _keep_replay(play)
    if records.rows:
        best = "New best!" if place == 0 and len(records.rows) > 1 else "Best"
        figures.insert(1, (best, records.text(records.rows[0][0])))
    return place


def _signing(result: Result, records: TopFive, place: int) -> Screen:
    """The record is saved already, under the last initials."""
    from ui.kit.dial import Dial

    app = result.app
    initials = app.settings[settings.INITIALS : settings.INITIALS + 3]

    def sign() -> None:
        app.settings[settings.INITIALS : settings.INITIALS + 3] = initials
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


def _next_drill(play: Play) -> None:
    choice = play.entry.options()[0][1]
    play.app.settings[choice.place] = play.rules.goal
    choice.step(play.app.settings, 1)
    play.app.hand_over({"program": "falling", "game": play.entry.id})


def result(play: Play) -> Result:
    """From its `outcome`, which holds no code, so that this module can go during a replay."""
    app = play.app
    verdict, figures, tally, pace = play.outcome
    onward: Item = ("Play again", play.restart)
    if tally:
        onward = ("Next round", lambda: play.new_round(*tally))
    elif play.entry.ranks_by == "doing" and verdict != "Game over":
        onward = ("Next drill", lambda: _next_drill(play))

    def graph() -> Screen:
        from ui.falling.pace import Pace

        return Pace(app, pace, screen.return_here)

    items = [onward, ("Pace", lambda: app.open(graph))]
    if play.is_alone:
        items.insert(1, ("Replay", lambda: app.open(play.watch_last)))
    screen = Result(app, verdict, figures, items, ("Quit", play.quit))
    screen.columns = 2
    if not play.game:  # it is back from the replay
        screen.deaf_frames = 0
    return screen


def conclude(play: Play) -> Screen:
    """Enters its record. Returns the screen to show first."""
    game = play.game
    recipe = play.recipe
    store = play.app.saves.store
    records = TopFive(store, play.entry, recipe)
    pace = (game.stats, game.frames, game.pieces, play.best, game.rules.goal * game.rules.digs)
    figures = _figures(game, play.entry, records)
    place = _enter(play, records, figures)
    verdict = "Done!" if game.won and play.entry.get("trains") else _verdict(game)
    tally = None
    if recipe.get("rounds", "1") != "1":
        won = int(recipe.get("won", 0)) + game.won
        lost = int(recipe.get("lost", 0)) + (not game.won)
        what = "Match"
        if max(won, lost) < int(recipe["rounds"]):
            what = "Round"
            tally = (won, lost)
            if play.is_alone:  # so that Continue goes on with the match
                store.put(play.section, with_recipe(play.round_recipe(won, lost), b""))
                play.app.settings[settings.LAST_SUSPENDED] = 0
                play.is_suspended = True
        verdict = "%s %s, %d - %d" % (what, "won" if game.won else "lost", won, lost)
    play.outcome = (verdict, figures[:_MOST_FIGURES], tally, pace)
    screen = result(play)
    return _signing(screen, records, place) if place >= 0 and play.prompts and not tally else screen
