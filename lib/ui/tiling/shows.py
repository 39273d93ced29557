"""Tasks that are only to watch: a rectangle falls apart, and a solved puzzle shines."""

from __future__ import annotations

from ui import colors, sounds
from ui.settings import LIGHTS
from ui.tiling.tiles import HELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.tiling.advice import Task
    from ui.tiling.play import Play

_LOOK_FRAMES = 180
_FALL_FRAMES = 3  # a row
_SHINE_FRAMES = 60  # for all pieces together


def scatter(play: Play) -> Task:
    puzzle = play.puzzle
    view = play.view
    play.note = "Look closely..."
    for move in play.known:
        view.mark(move, 0)
        play.tray.draw_slot(move >> 13, 0)
    for _ in range(_LOOK_FRAMES):
        if (yield):
            break
    for _, move in sorted([(-(move >> 5 & 31), move) for move in play.known]):  # the lowest first
        view.mark(move, -1)
        for y in range(move >> 5 & 31, puzzle.height + 4):
            view.hover(puzzle.form(move), move & 31, y, puzzle.shade(move))
            for _ in range(_FALL_FRAMES):
                yield
        view.unhover()
        play.tray.draw_slot(move >> 13)
        play.app.speaker.play(sounds.LOCK)
    play.note = ""


def cheer(play: Play) -> Task:
    app = play.app
    placed = play.position.placed
    app.speaker.music(False)
    app.speaker.play(sounds.WIN)
    if app.handheld.lights and app.settings[LIGHTS]:
        app.handheld.lights.flash(colors.GOLD, _SHINE_FRAMES)
    play.tray.frame(play.slot, colors.BLACK)
    play.note = "Solved!"
    for move in placed:
        play.view.mark(move, HELD)
        for _ in range(max(1, _SHINE_FRAMES // len(placed))):
            yield
        play.view.mark(move, 0)
    while app.speaker.is_busy():
        yield
    result = play.conclude()  # recorded now; the player may admire the picture first
    play.note = "Solved!   {A} go on"
    while not (yield):
        pass
    app.cue = sounds.CONFIRM
    app.show(result)
