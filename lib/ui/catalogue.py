"""The games on offer."""

from __future__ import annotations

from ui.choice import Choice


class Entry:
    """A game. `family` names its packages in `ui` and `core`; its help is `data/<id>.txt`.

    Each option is a name to show, the rule that it sets, and a Choice.
    """

    def __init__(
        self, game_id: str, title: str, family: str, options: list[tuple[str, str, Choice]]
    ) -> None:
        self.id = game_id
        self.title = title
        self.family = family
        self.options = options
        self.best = 0  # the best score since power-on

    def rules(self) -> dict[str, int]:
        return {rule: choice.value for _, rule, choice in self.options}


GAMES = (
    Entry(
        "marathon",
        "Marathon",
        "falling",
        [
            ("Level", "start_level", Choice(tuple(range(1, 21)))),
            ("Lines", "goal_lines", Choice((150, 0), {0: "Endless"})),
        ],
    ),
)
