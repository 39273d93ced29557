"""Tasks that help the player: a hint, and a look at a solution."""

from __future__ import annotations

from core.buttons import A, B
from core.tiling.hint import IMPOSSIBLE, PLACE, STACK_SIZE, TAKE_BACK, Hint, hint_modules
from hal.system import is_loaded
from ui.grid.shades import BLOCKED, HELD
from ui.kit import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ui.box.job import Job
    from ui.kit.session import Task
    from ui.puzzle.player import Player

_PATIENCE_FOR_A_SOLUTION = 12
_BLINK_FRAMES = 8
_DOT_FRAMES = 10
_NONE = "This puzzle has no solution"
_STACK = [None] * STACK_SIZE  # later, the heap may have no gap that is large enough


def _think(hands: Player, job: Job, search: Hint) -> Generator[None, int, bool]:
    """Two slices a frame, so that none of it goes on waiting. False if the player cancelled."""
    app = hands.app
    app.speaker.music(False)  # long frames would drag its beat
    missing = [
        name for name in (() if job.book else hint_modules(hands.puzzle)) if not is_loaded(name)
    ]
    slices = 0
    is_done = False
    while not (is_done or (yield) & B):
        if missing:
            app.load(missing.pop(0))  # one a frame, so that the buttons still answer
        else:
            is_done = search.step() or search.step()
        slices += 1
        if slices % _DOT_FRAMES == 0:
            hands.note = "Thinking" + "." * (slices // _DOT_FRAMES % 3 + 1) + "   {B} stop"
    hands.note = ""
    app.speaker.music(True)
    job.known = search.solution or job.known
    return is_done


def hint(hands: Player, job: Job) -> Task:
    placed = hands.position.placed
    search = Hint(hands.puzzle, placed[:], job.known, job.book, 1, _STACK)
    if not (yield from _think(hands, job, search)):
        return
    job.hints += search.verdict == PLACE or search.take_back > 0
    hands.let_go(False)
    if search.verdict == PLACE:
        hands.note = "This piece leads to a solution"
        hands.change([search.move])
        hands.app.speaker.play(sounds.CLEARS[0])
        for frame in range(_BLINK_FRAMES * 5):
            if frame % _BLINK_FRAMES == 0:
                hands.mark([search.move], 0 if frame // _BLINK_FRAMES & 1 else HELD)
            pressed = yield
            if pressed:
                break
        hands.mark([search.move], 0)
        if not hands.position.is_solved():
            hands.control(pressed, pressed)  # a quick player's press is not lost
    elif search.verdict == IMPOSSIBLE:
        hands.note = _NONE
    elif not search.take_back:
        hands.note = "Too hard for me: no hint"
    else:
        doomed = placed[-search.take_back :]
        hands.mark(doomed, BLOCKED)
        news = "Dead end" if search.verdict == TAKE_BACK else "Not sure"
        hands.note = "%s. {A} takes back %d" % (news, len(doomed))
        hands.app.speaker.play(sounds.RUMBLE)
        pressed = yield from await_press(hands)
        hands.mark(doomed, 0)
        if pressed & A:
            hands.change(doomed)
            hands.app.speaker.play(sounds.BACK)


def reveal(hands: Player, job: Job) -> Task:
    """The player's own pieces come back afterwards."""
    yield
    if not job.known:
        search = Hint(hands.puzzle, [], (), None, _PATIENCE_FOR_A_SOLUTION, _STACK)
        if not (yield from _think(hands, job, search)):
            return
        if not job.known:
            hands.note = _NONE if search.verdict == IMPOSSIBLE else "Too hard for me: I gave up"
            return
    job.hints += 1
    yield from hands.present(job.known)


def redo(hands: Player, job: Job) -> Task:
    yield
    hands.note = ""
    hands.rewind(True)


def await_press(hands: Player) -> Generator[None, int, int]:
    pressed = 0
    while not pressed:
        pressed = yield
    hands.note = ""
    return pressed
