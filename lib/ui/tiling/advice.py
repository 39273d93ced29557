"""Tasks that help the player: a hint, and a look at a solution."""

from __future__ import annotations

from core.buttons import A, B
from core.tiling.hint import IMPOSSIBLE, PLACE, TAKE_BACK, Hint, hint_modules
from hal.system import is_loaded
from ui import sounds
from ui.tiling.tiles import BLOCKED, HELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ui.tiling.play import Play

    Task = Generator[None, int, None]

_PATIENCE_FOR_A_SOLUTION = 12
_BLINK_FRAMES = 8
_DOT_FRAMES = 16
_ROOM_TO_SEARCH = 55  # KB
_NONE = "This puzzle has no solution"


def _think(play: Play, search: Hint) -> Generator[None, int, bool]:
    """A slice a frame. False if the player cancelled, or memory ran out."""
    app = play.app
    app.speaker.music(False)  # long frames would drag its beat
    names = () if play.book else hint_modules(play.puzzle)
    missing = [name for name in names if not is_loaded(name)]
    if names:
        app.make_room(_ROOM_TO_SEARCH)
    slices = 0
    is_done = False
    try:
        while not (is_done or (yield) & B):
            if missing:
                app.load(missing.pop(0))  # one a frame: together they take 0.4 s
            else:
                is_done = search.step()
            slices += 1
            if slices % _DOT_FRAMES == 0:
                play.note = "Thinking" + "." * (slices // _DOT_FRAMES % 3 + 1) + "   {B} stop"
        play.note = ""
    except MemoryError:
        play.note = "Not enough memory for that"
        app.resume_sound()
    app.speaker.music(True)
    play.known = search.solution or play.known
    return is_done


def hint(play: Play) -> Task:
    placed = play.position.placed
    search = Hint(play.puzzle, placed[:], play.known, play.book)
    if not (yield from _think(play, search)):
        return
    play.job.hints += search.verdict == PLACE or search.take_back > 0
    play.to_tray(len(play.puzzle.kinds))
    play.show()
    if search.verdict == PLACE:
        play.note = "This piece leads to a solution"
        play.change([search.move])
        play.app.speaker.play(sounds.CLEARS[0])
        for frame in range(_BLINK_FRAMES * 5):
            if frame % _BLINK_FRAMES == 0:
                play.view.mark(search.move, 0 if frame // _BLINK_FRAMES & 1 else HELD)
            pressed = yield
            if pressed:
                break
        play.view.mark(search.move, 0)
        if not play.position.is_solved():
            play.control(pressed, pressed)  # a quick player's press is not lost
    elif search.verdict == IMPOSSIBLE:
        play.note = _NONE
    elif not search.take_back:
        play.note = "Too hard for me: no hint"
    else:
        doomed = placed[-search.take_back :]
        for move in doomed:
            play.view.mark(move, BLOCKED)
        news = "Dead end" if search.verdict == TAKE_BACK else "Not sure"
        play.note = "%s. {A} takes back %d" % (news, len(doomed))
        play.app.speaker.play(sounds.RUMBLE)
        pressed = yield from _await_press(play)
        for move in doomed:
            play.view.mark(move, 0)
        if pressed & A:
            play.change(doomed)
            play.app.speaker.play(sounds.BACK)


def reveal(play: Play) -> Task:
    """The player's own pieces come back afterwards."""
    yield
    if not play.known:
        search = Hint(play.puzzle, [], (), None, _PATIENCE_FOR_A_SOLUTION)
        if not (yield from _think(play, search)):
            return
        if not play.known:
            play.note = _NONE if search.verdict == IMPOSSIBLE else "Too hard for me: I gave up"
            return
    play.job.hints += 1
    view = play.view
    looks = view.looks
    view.looks = view.ground[:]
    for move in play.known:
        view.mark(move, 0, False)
    view.draw()
    play.note = "One solution.  {B} back to yours"
    yield from _await_press(play)
    view.looks = looks
    view.draw()
    play.show()


def _await_press(play: Play) -> Generator[None, int, int]:
    pressed = 0
    while not pressed:
        pressed = yield
    play.note = ""
    return pressed
