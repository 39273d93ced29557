"""Enters a finished game in its top five, keeps the best one's replay, and asks for initials."""

from __future__ import annotations

from ui.kit import settings
from ui.kit.room import make_room
from ui.kit.saves import with_recipe
from ui.kit.top_five import TopFive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.falling.play import Play
    from ui.kit.app import Screen
    from ui.kit.catalogue import Entry
    from ui.kit.result import Figures, Result

_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
_DEAF_FRAMES = 30  # so that a game's last presses do not sign its record
_LONGEST_TAPE = 2000  # bytes of a best replay: it needs that twice over in the heap
_SPARE_BYTES = 600  # of the store, which replays leave to a suspended game


def _keep_replay(play: Play, entry: Entry) -> None:
    """In place of the last best's, which goes even if this one is too long."""
    tape = play.tape
    saves = play.app.saves
    key = settings.BEST_REPLAYS + entry.number
    saves.store.put(key, b"")
    if not (tape.full or tape.start or tape.length > _LONGEST_TAPE):
        head = with_recipe(tape.recipe, tape.frames.to_bytes(3, "big"))
        saves.store.put(key, head + bytes(tape.data[: tape.length]))
        make_room(saves.store, _SPARE_BYTES)


def enter(play: Play, entry: Entry, figures: Figures) -> tuple[TopFive, int]:
    """Also gives the place that it takes, or -1. Its figures gain the best."""
    game = play.game
    saves = play.app.saves
    records = TopFive(saves.store, entry, play.sitting.recipe)
    value = game.score.points if entry.ranks_by == "score" else game.frames
    place = -1
    if value > 0 and (game.won or not entry.is_race):
        splits = game.stats.splits[: game.stats.passed * ("GAP" in entry.get("live"))]
        initials = bytes(saves.settings[settings.INITIALS : settings.INITIALS + 3])
        place = records.enter(value, initials, splits)
        play.sitting.best = records.splits
    if place == 0 and not entry.is_own:
        _keep_replay(play, entry)
    if records.rows:
        best = "New best!" if place == 0 and len(records.rows) > 1 else "Best"
        figures.insert(1, (best, records.text(records.rows[0][0])))
    return records, place


def signing(result: Result, records: TopFive, place: int) -> Screen:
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
