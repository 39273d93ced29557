"""What a puzzle's screen needs of its controls, flat or solid. Only type checkers load this."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from core.tiling.position import Position
    from core.tiling.puzzle import Puzzle
    from ui.box.job import Job
    from ui.kit.app import App
    from ui.kit.session import Task

    class Player(Protocol):
        app: App
        puzzle: Puzzle
        position: Position
        note: str  # for the footer, until the next press
        has_changed: bool  # whether pieces were laid or lifted

        def draw(self, job: Job, has_hints: bool) -> None: ...

        def catch_up(self) -> bool:
            """Draw a little of what is out of date. False if nothing was."""

        def keys(self) -> str:
            """For the footer."""

        def control(self, held: int, pressed: int) -> bool:
            """One frame of the buttons. False if it had nothing to do."""

        def change(self, moves: list[int], joins: bool = False) -> None:
            """As `Position.change`, and shown."""

        def rewind(self, forwards: bool) -> None: ...

        def mark(self, moves: Sequence[int], style: int) -> None:
            """Show these laid pieces in that style."""

        def let_go(self, is_solved: bool) -> None:
            """Put down what is in hand; and if it is solved, hide the cursor."""

        def present(self, solution: Sequence[int]) -> Task:
            """Show it until the player has seen enough, and then their own pieces again."""
