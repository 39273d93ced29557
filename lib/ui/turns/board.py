"""The part of a turn-based game's screen that differs from game to game, and its usual answers."""

from __future__ import annotations

from core.buttons import START, A
from core.table.turns import CANNOT_MOVE
from ui.grid.shades import SHADES
from ui.kit.session import Session
from ui.turns.seats import level_of, name_of, shade_of, totals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from core.table.turns import Turns
    from ui.kit.menu import Action
    from ui.kit.session import Task


class Board(Session):
    """All between the two captions. A pause drops any task, and the turn starts afresh after it."""

    figure_letters = 8  # of room for `figures`
    is_undo_help = True  # whether it forfeits the record
    computer_frames = 40  # the least that a computer's turn takes, so that it can be followed
    note = ""  # for the footer, until the next press
    game: Turns
    after_review: Action

    if TYPE_CHECKING:

        def draw_board(self) -> None:
            """Paint the game as it stands, on a cleared screen."""

        def begin_turn(self) -> Task:
            """Before every move, a computer's too."""

        def control(self, held: int, pressed: int) -> bool:
            """One frame of a person's turn. False if it had nothing to do."""

        def keys(self) -> str:
            """The footer in a person's turn."""

        def catch_up(self) -> bool:
            """Draw a little of what is out of date. False if nothing was."""

        def suggest(self, move: int) -> None:
            """A hint: make this the move that A would play."""

        def show_move(self, move: int) -> Task:
            """The game has just played it."""

        def headline(self) -> str:
            """In place of whose turn it is, if not empty."""

    def is_persons_turn(self) -> bool:
        return not (self.game.ending or level_of(self.game, self.game.seat))

    def undo_length(self) -> int:
        """How many moves an undo leaves: those before a person's last. -1 if it cannot."""
        players = self.game.recipe["players"]
        return max([-1] + [n for n, seat in enumerate(self.game.movers) if players[seat] == "0"])

    def figures(self) -> list[tuple[str, int]]:
        """For the top right: the scores, or else the running totals."""
        game = self.game
        has_room = "totals" in game.recipe and max(totals(game)) < 100
        numbers = game.scores() or totals(game) * has_room
        return [(str(n), SHADES[shade_of(game, seat)]) for seat, n in enumerate(numbers)]

    def ending(self) -> str:
        """Why the game is over."""
        game = self.game
        if game.ending == CANNOT_MOVE:
            return name_of(game, game.seat) + " cannot move"
        return "All played: " + " to ".join([str(score) for score in game.scores()])

    def show_why(self) -> Iterator[None]:
        """Draws why the game is over, a little a frame."""
        return iter(())

    def finale(self) -> Task:
        """Between the last move and the result."""
        self.note = self.ending() + ".  {A} go on"
        why = self.show_why()
        while not (yield) & (A | START):
            for _ in why:
                break

    def seek_turning_point(self, offer: Callable[[Action], None]) -> Iterator[None]:
        """After a loss, and a slice a frame. What it offers shows the move that lost."""
        return iter(())
