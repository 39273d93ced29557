"""Moves about in a tape, a piece at a time, by playing it again from a mark."""

from __future__ import annotations

from core.falling import events
from core.falling.motion import NO_PIECE
from core.falling.playback import Playback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.tape import Tape

_MARK_EVERY = 10  # pieces
_MOST_MARKS = 3
_YOUNG = 30  # frames: going back from so early in a piece leads to the one before


class Rewind(Playback):
    """`locks` counts the pieces so far. `goal` is the count that is sought, or -1."""

    def __init__(self, tape: Tape, game: Game, leaves_marks: bool) -> None:
        super().__init__(tape, game)
        self.locks = self._age = 0
        self.goal = -1
        self._marks: list[tuple[int, tuple[int, int, int, int], bytes, bytes]] = []
        if leaves_marks:
            from core.falling.snapshot import restore, snapshot

            self._restore = restore
            self._snapshot = snapshot
            self._mark()

    def note(self) -> None:
        """After each step of the game."""
        game = self._game
        self._age += 1
        if game.events & events.LOCKED:
            self.locks += 1
        if game.kind == NO_PIECE or game.events & events.LOCKED:
            self._age = 0
        is_due = self._marks and self.locks >= self._marks[-1][0] + _MARK_EVERY
        if is_due and game.kind != NO_PIECE and self.goal - self.locks < _MARK_EVERY * _MOST_MARKS:
            del self._marks[1 : 1 - _MOST_MARKS]
            self._mark()

    def aim(self, goal: int) -> bool:
        """At the frame in which a piece enters, with so many locked before it.

        False if that is behind and there is no mark: then a new `Rewind` must take the goal over.
        """
        self.goal = goal = max(0, goal)
        if goal > self.locks or not self._marks:
            return goal > self.locks
        while self._marks[-1][0] > goal:
            self._marks.pop()
        self.locks, place, handling, state = self._marks[-1]
        self._restore(self._game, state)
        self._game.handling[:] = handling
        self.go_to(place)
        self._age = 0
        return True

    def piece_behind(self) -> int:
        return self.locks - (self._age < _YOUNG)

    def seek(self, frames: int) -> bool:
        """Play up to so many frames towards the goal. True once it is there, or at the end."""
        game = self._game
        for _ in range(frames):
            if game.over or not self.left or (self.locks >= self.goal and game.kind != NO_PIECE):
                self.goal = -1
                return True
            game.step(self.buttons())
            self.note()
        return False

    def _mark(self) -> None:
        game = self._game
        self._marks.append((self.locks, self.place(), bytes(game.handling), self._snapshot(game)))
