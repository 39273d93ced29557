"""Shows a recorded game and its buttons, at any speed and from any piece."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from core.falling.rewind import Rewind
from hal import system
from ui.falling.layout import REPLAY
from ui.falling.stage import Stage
from ui.kit import colors, sounds
from ui.kit.menu import Menu
from ui.kit.readout import Readout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.falling.sitting import Sitting
    from ui.kit.menu import Item

_LAST_WORD_FRAMES = 150
_REPEAT = b"\x12\x06"
_SEEK_FRAMES = 40  # of the game, in one of the screen
_SPEEDS = (b"1/4", b"1/2", b"PLAY", b"x2", b"x4")
_USUAL = 2
_ROOM_FOR_MARKS = 19000  # bytes: for their code, the picture, and gaps
_KEYS = "{A} stop  < > step  Up faster"
# For each button in bit order: its sign, its column and its row. Start is never recorded.
_SIGNS = b"^v<>AB H"
_COLUMNS = b"\1\1\0\2\4\3\0\4"
_ROWS = b"\1\2\2\2\2\2\0\1"


class Replay(Stage):
    tag = REPLAY

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.tape = tape = sitting.tape
        self.is_coached = sitting.facts["trains"] != ""
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._still = False
        self._speed = _USUAL
        self._lingered = self._quarters = 0
        self._goal = -1
        self.begin(tape.start)

    def begun(self) -> None:
        # A game of the player's own need not be one that a snapshot can hold.
        is_ours = "/" not in self.tape.recipe["game"]
        system.collect_garbage()
        has_room = not 0 < system.free_memory() < _ROOM_FOR_MARKS
        self.playback = Rewind(self.tape, self.game, is_ours and has_room)
        self.playback.goal = self._goal

    def shown(self) -> None:
        layout = self.view.layout
        self._status = Readout(self.canvas, layout.tag, colors.GOLD, " " * layout.length)
        self._lit = ~self.game.buttons
        self._show_state()
        self.view.callouts.say(self.canvas.name_buttons("{Start}").upper().encode(), b"= MORE")
        self.app.speaker.music(not self._still)

    def update(self, held: int, pressed: int) -> None:
        playback = self.playback
        steps = self._sideways.step(held, pressed)
        if not self._still:
            self.app.idle = min(self.app.idle, 1)  # watching is not idling
        if pressed & (B | START) or self._lingered == _LAST_WORD_FRAMES:
            self.app.cue = sounds.BACK
            self.leave()
            self._open_menu() if pressed & START else self.finish()
            return
        if pressed & A:
            self._still = not self._still
            self.app.speaker.music(not self._still)
        if pressed & (UP | DOWN):
            self._speed = max(0, min(self._speed + (1 if pressed & UP else -1), len(_SPEEDS) - 1))
        if playback.goal >= 0:
            self._seek()
        elif steps < 0 or (steps and not self._still):
            if self._aim(playback.piece_behind() if steps < 0 else playback.locks + 1):
                self._seek()
        elif self.game.over and not self._still:
            self.wind_down()
        else:
            self._play(steps * 4 if self._still else 1 << self._speed)
        if self.view:
            self._show_state()

    def finish(self) -> None:
        self.drop_game()
        self.sitting.after_replay()

    def _aim(self, goal: int) -> bool:
        """False if the game has to be played again from its start."""
        if self.playback.aim(goal):
            return True
        self._goal = max(0, goal)
        self.playback = None  # type: ignore[assignment]
        self.begin(self.tape.start)
        return False

    def _seek(self) -> None:
        if self.playback.seek(_SEEK_FRAMES):
            self._lingered = 0
            self.jumped()

    def _play(self, quarters: int) -> None:
        """So many quarters of a frame."""
        playback = self.playback
        view = self.view
        self._quarters += quarters
        if self._quarters < 4 or not playback.left:
            view.catch_up(view.update(0), self.think(False))
        while self._quarters >= 4:
            self._quarters -= 4
            if playback.left and not self.game.over:
                self.advance(playback.buttons())
                playback.note()
        if not (playback.left or self.game.over or self._still or view.well.is_animating()):
            if not self._lingered:
                view.show_notice("FULL" if self.tape.full else "END")
                if self.tape.full:
                    view.callouts.say(b"REPLAY", b"FULL")
            self._lingered += 1

    def _show_state(self) -> None:
        is_seeking = self.playback.goal >= 0
        self._status.say(
            b"SEEK" if is_seeking else b"STOP" if self._still else _SPEEDS[self._speed]
        )
        self._status.update(99)
        layout = self.view.layout
        pitch = self.canvas.font.pitch
        buttons = self.game.buttons
        changed = 0 if is_seeking else (buttons ^ self._lit) & ~START
        self._lit ^= changed
        for place in range(8 if changed else 0):
            if changed >> place & 1:
                x = layout.tag[0] + (layout.length - 5 + _COLUMNS[place] * 2) * pitch // 2
                y = layout.tag[1] + _ROWS[place] * layout.row
                is_down = buttons >> place & 1
                ink = colors.BLACK if is_down else colors.EDGE
                self.canvas.stamp(_SIGNS[place], x, y, ink, colors.CYAN if is_down else 0)

    def _open_menu(self) -> None:
        app = self.app

        def go_on() -> None:
            app.show(self)

        def start_again() -> None:
            self._aim(0)
            go_on()

        def take_over() -> None:
            app.silence()
            system.collect_garbage()
            from core.falling.snapshot import snapshot

            state = snapshot(self.game)
            self.drop_game()
            self.sitting.take_over(state)

        items: list[Item] = [("Go on", go_on), ("Take over", take_over)][: 2 - self.game.over]  # type: ignore[assignment]
        items += [("From the start", start_again), ("Leave", self.finish)]
        menu = Menu(app, "Replay", items, go_on)
        menu.hints[0] = _KEYS
        menu.hints[1] = "Play on from here; no record" * (not self.game.over)
        app.show(menu)
