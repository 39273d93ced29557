"""Plays a tape back."""

from __future__ import annotations

from core.handling import FIRST_SIZE, HANDLING_SIZE
from core.tape import ESCAPE, WHOLE_HANDLING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.tape import Tape


class Playback:
    """`left` counts the frames still to play."""

    def __init__(self, tape: Tape, game: Game) -> None:
        self._tape = tape
        self._game = game
        self._at = self._held = self._waited = 0
        self.left = tape.frames

    def place(self) -> tuple[int, int, int, int]:
        return self._at, self._held, self._waited, self.left

    def go_to(self, place: tuple[int, int, int, int]) -> None:
        self._at, self._held, self._waited, self.left = place

    def buttons(self) -> int:
        """Those of the next frame. A recorded change of handling reaches the game on the way."""
        data = self._tape.data
        while self._at < self._tape.length:
            at = self._at
            wait = data[at] >> 3
            place = data[at] & 7
            if place == ESCAPE:
                wait = wait << 5 or data[at + 1] & ~WHOLE_HANDLING
            if wait > self._waited:
                break
            self._waited -= wait
            self._at += 1
            if place != ESCAPE:
                self._held ^= 1 << place
            elif data[at] == ESCAPE:
                size = HANDLING_SIZE if data[at + 1] & WHOLE_HANDLING else FIRST_SIZE
                for n in range(size):
                    self._game.handling[n] = data[at + 2 + n]
                self._at += 1 + size
        self._waited += 1
        self.left -= 1
        return self._held
