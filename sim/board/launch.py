"""Turns what the simulator was asked for into words on tickets. The board sees nothing else."""

from collections.abc import Mapping

from ui.kit.catalogue import find_entry
from ui.kit.settings import defaults

Ticket = dict[str, str]

_FOR_EVERY_GAME = ("seed", "prompts")
_FOR_FALLING_BLOCKS = ("queue", "well", "shapes", "set", "tape", "filter", "racing")
_SCRIPTED = {"starts": "1", "racing": "0"}


class Launch:
    """`words` name a `game` or a `program` to start at once, or neither.

    A `scripted` game has its default options but no racing, seat 1 starts, and nothing prompts.
    Some words hold for every game of the run; those of a replay do not.
    """

    def __init__(self, words: Mapping[str, object]) -> None:
        ticket = {word: str(value) for word, value in words.items()}
        is_scripted = ticket.pop("scripted", "")
        if is_scripted:
            ticket["prompts"] = "0"
        if "game" in ticket and "program" not in ticket:
            ticket["program"] = find_entry(ticket["game"]).get("program")
        if is_scripted and "game" in ticket:
            is_own = ticket["game"].startswith("games/")
            like = {"falling": "plain", "table": "pi-sum"} if is_own else {}  # it has no options
            usual = find_entry(like.get(ticket["program"], ticket["game"])).recipe(defaults(), {})
            ticket = usual | {word: _SCRIPTED[word] for word in _SCRIPTED if word in usual} | ticket
        self._options = {"options": ticket["options"]} if "options" in ticket else {}
        self.first: Ticket = ticket if "program" in ticket else self._options
        lasting = {"filter"} if "inputs" in ticket else set(words) | {"prompts"}
        if "code" in ticket:
            lasting -= {"seed", "racing", "set"}
        if ticket.get("program") == "paper":
            lasting.discard("queue")
        self._lasting = {word: value for word, value in ticket.items() if word in lasting}

    def amend(self, ticket: Ticket) -> Ticket:
        """The ticket that a program left, with the words that hold for the whole run."""
        ticket = ticket | self._options
        program = ticket.get("program", "shell")
        if program == "shell" or "demo" in ticket:
            return ticket
        wanted = _FOR_EVERY_GAME + _FOR_FALLING_BLOCKS * (program == "falling")
        return ticket | {word: value for word, value in self._lasting.items() if word in wanted}
