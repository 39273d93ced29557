"""The puzzles' placing controls, for a game in which a laid piece stays."""

from __future__ import annotations

from core.tiling.moves import NOT_LAID, pack
from ui.grid.placing import Placing
from ui.kit import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table.grid import Grid
    from ui.turns.play import Play


class Choices:
    """A game, as the controls and the tray expect a position."""

    def __init__(self, game: Grid) -> None:
        self.puzzle = game.puzzle
        self._game = game
        self.update()

    def can_lay(self, move: int) -> bool:
        return self._game.is_legal(move)

    def update(self) -> None:
        game = self._game
        self.free = game.free
        pool: list[int] = getattr(game, "pool", [])
        self.is_draft = 1 in pool
        self.left = pool if self.is_draft else game.hands[game.seat]


class GridHands(Placing):
    position: Choices

    def __init__(self, play: Play, game: Grid) -> None:
        super().__init__(play.app, Choices(game), play.ask_hint)
        self.play = play
        self._game = game

    def begin_turn(self) -> None:
        left = self.position.left
        kinds = [kind for kind in range(len(left)) if left[kind]]
        self.to_tray(([kind for kind in kinds if kind >= self.slot] or kinds or [0])[0])
        if len(kinds) == 1 and not self.position.is_draft:  # there is nothing to choose
            self.take(kinds[0], self._game.turns(kinds[0])[0])
            if not self._game.is_legal(self.hand.move()):
                self.hold(next(self._game.legal_moves()))
        self.show()

    def keys(self) -> str:
        if self.hand.kind < 0:
            is_hint = self.in_tray and self.slot == len(self.puzzle.kinds)
            verb = "hint" if is_hint else "pick" if self.position.is_draft else "take"
            return "{A} %s  {B} undo" % verb
        second = "undo" if self.is_rigid() else "turn"
        return "{A} put  {B} %s  {Select} %s" % (second, "flip" if self.puzzle.flips else "hint")

    def rewind(self, forwards: bool) -> None:
        self.ask_hint() if forwards else self.play.undo()

    def turn(self) -> None:
        self.play.undo() if self.is_rigid() else Placing.turn(self)

    def cannot_flip(self) -> None:
        self.ask_hint()

    def choose(self) -> None:
        slot = self.slot
        if not self.in_tray:
            self.in_tray = True
            self.show(sounds.CURSOR)
        elif slot == len(self.puzzle.kinds):
            self.ask_hint()
        elif not self.position.left[slot]:
            self.refuse("That one is not to be had")
        elif self.position.is_draft:
            self.play.commit(NOT_LAID | pack(slot))
        else:
            turns = self._game.turns(slot)
            self.take(slot, turns[0] if len(turns) == 1 else self.tray.turns[slot])
            self.show(sounds.CONFIRM)

    def put(self) -> None:
        if self._game.is_legal(self.hand.move()):
            self.play.commit(self.hand.move())
        else:
            has_room = self.hand.move() >= 0 and self.puzzle.fits(
                self.hand.move(), self.position.free
            )
            self.refuse("The rules forbid that" if has_room else "No room there")

    def refuse(self, reason: str) -> None:
        Placing.refuse(self, reason)
        self.play.note = reason

    def is_rigid(self) -> bool:
        return len(self.puzzle.kinds) == len(self._game.turns(0)) == 1
