"""What lasts from screen to screen in the falling-block program."""

from __future__ import annotations

from ui.kit.session import leave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from core.falling.game import Game
    from core.falling.rules import Rules
    from core.tape import Tape
    from ui.kit.app import App


class Sitting:
    """Only `modules` stay loaded: each screen's code goes when another comes to the front.

    `facts` are from the catalogue's entry, which is `block`. Every new game takes the words that
    are `given`: a seed, a queue or a well. Without `prompts` there is no countdown, and a record
    takes the last initials. `best` has the splits to race against, and `outcome` is what
    `ui.falling.finish` keeps of the last game.
    """

    prompts = filters_diagonals = is_alone = True
    coach: Callable[[App, Game], Any] | None = None
    outcome: Any = None
    block: str
    modules: list[str]
    given: dict[str, str]
    best: list[int]
    reel: bytearray
    tape: Tape

    def __init__(
        self, app: App, facts: dict[str, str], recipe: dict[str, str], rules: Rules
    ) -> None:
        self.app = app
        self.facts = facts
        self.recipe = recipe
        self.rules = rules
        self.place = {"list": "falling", "at": recipe["game"]}

    if TYPE_CHECKING:  # the ways on, which `ui.falling.flow` knows

        def play_on(self, won: int, lost: int) -> None:
            """The next round of a match that stands so."""

        def take_over(self, state: bytes) -> None: ...
        def conclude(self) -> None: ...
        def watch(self) -> None: ...
        def after_replay(self) -> None: ...

    def quit(self) -> None:
        leave(self.app, self.place)
