"""Tasks that are only to watch: a rectangle falls apart, and a solved puzzle shines."""

from __future__ import annotations

from core.tiling.moves import kind_of, x_of, y_of
from ui.grid.shades import HELD
from ui.kit import colors, sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.box.job import Job
    from ui.kit.menu import Action
    from ui.kit.session import Task
    from ui.puzzle.hands import Hands
    from ui.puzzle.player import Player

_LOOK_FRAMES = 180
_FALL_FRAMES = 3  # a row
_SHINE_FRAMES = 42  # for all pieces together


def scatter(hands: Hands, job: Job) -> Task:
    puzzle = hands.puzzle
    view = hands.view
    hands.note = "Look closely..."
    for move in job.known:
        view.mark(move, 0)
        hands.tray.draw_slot(kind_of(move), 0)
    pressed = 0
    for _ in range(_LOOK_FRAMES):
        pressed = pressed or (yield)
    for _, move in sorted([(-y_of(move), move) for move in job.known]):  # the lowest first
        view.mark(move, -1)
        for y in range(y_of(move), puzzle.height + 4):
            if not pressed:
                view.hover(puzzle.form(move), x_of(move), y, puzzle.shade(move))
            for _ in range(_FALL_FRAMES):
                pressed = pressed or (yield)
        view.unhover()
        hands.tray.draw_slot(kind_of(move))
        hands.app.speaker.play(sounds.LOCK)
    hands.note = ""


def cheer(hands: Player, conclude: Action) -> Task:
    """A press cuts it short."""
    app = hands.app
    placed = hands.position.placed
    app.speaker.music(False)
    app.speaker.play(sounds.CLEARS[3])
    app.flash_lights(colors.GOLD, _SHINE_FRAMES * 3)
    hands.let_go(True)
    hands.note = "Solved!"
    lit = 0
    for frame in range(1, _SHINE_FRAMES):
        if (yield):
            break
        if lit < frame * len(placed) * 3 // 2 // _SHINE_FRAMES and lit < len(placed):
            hands.mark([placed[lit]], HELD)
            lit += 1
    conclude()
