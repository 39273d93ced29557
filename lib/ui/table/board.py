"""What the turn-taking screen needs of a game's board: all between the two captions."""

from __future__ import annotations

from core.table.turns import CANNOT_MOVE
from ui.table.seats import name_of, shade_of, totals
from ui.tiling.shades import SHADES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from ui.menus.item_panel import Item
    from ui.table.play import Play

    # It has the screen for a while, and is sent each frame's presses.
    Task = Generator[None, int, None]


class Board:
    """It calls `play.commit`, `play.undo` and `play.ask_hint`, and may set `play.note`.

    A pause drops any task, and is followed by `draw` and a fresh start of the turn.
    """

    figure_letters = 8  # of room for `figures`
    is_undo_help = True  # whether it forfeits the record
    computer_frames = 40  # the least that a computer's turn takes, so that it can be followed

    def __init__(self, play: Play) -> None:
        self.play = play
        self.app = play.app
        self.canvas = play.canvas
        self.game: Any = play.game

    def draw(self) -> None:
        """Paint the game as it stands, on a cleared screen."""
        raise NotImplementedError

    def begin_turn(self) -> Task:
        """Before every move, a computer's too."""
        yield

    def control(self, held: int, pressed: int) -> bool:
        """One frame of a person's turn. False if it had nothing to do."""
        raise NotImplementedError

    def keys(self) -> str:
        """The footer in a person's turn."""
        raise NotImplementedError

    def catch_up(self) -> bool:
        """Draw a little of what is out of date. False if nothing was."""
        return False

    def suggest(self, move: int) -> None:
        """A hint: make this the move that A would play."""
        raise NotImplementedError

    def show_move(self, move: int) -> Task:
        """The game has just played it."""
        raise NotImplementedError

    def undo_length(self) -> int:
        """How many moves an undo leaves: those before a person's last. -1 if it cannot."""
        players = self.game.recipe["players"]
        return max([-1] + [n for n, seat in enumerate(self.game.movers) if players[seat] == "0"])

    def headline(self) -> str:
        """In place of whose turn it is, if not empty."""
        return ""

    def figures(self) -> list[tuple[str, int]]:
        """For the top right: the scores, or else the running totals."""
        game = self.game
        has_room = "totals" in game.recipe and max(totals(game)) < 100
        numbers = game.scores() or totals(game) * has_room
        return [(str(n), SHADES[shade_of(game, seat)]) for seat, n in enumerate(numbers)]

    def pause_items(self) -> list[Item]:
        return [("Undo", self.play.undo), ("Hint", self.play.ask_hint)]

    def ending(self) -> str:
        """Why the game is over."""
        game = self.game
        if game.ending == CANNOT_MOVE:
            return name_of(game, game.seat) + " cannot move"
        return "All pieces are played"

    def finale(self) -> Task:
        """Between the last move and the result."""
        self.play.note = self.ending() + ".  {A} go on"
        while not (yield):
            pass

    def conclude(self) -> Any:
        """Record how it went. Returns the screen of the result."""
        return self.app.load("ui.table.menus.finish").conclude(self.play)
