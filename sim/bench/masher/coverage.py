"""All that there is to visit, read from the product itself, and what the masher has visited."""

from functools import cache

from ui.kit.listing import listing

from ...files.box import TOP_FOLDER, cards_in
from ..own_files import OWN_GAMES
from .rig import Sight
from .screens import lineages

Goal = tuple[str, str]  # its kind and its name

SCREENS = "Screen classes shown"
GAMES = "Games played"
RESULTS = "Games played to their result"
FAMILIES = "Puzzle families played"
EVENTS = "Events met"
KINDS = (SCREENS, GAMES, RESULTS, FAMILIES, EVENTS)
CUT_IN_SAVE = "a power cut in a save"
CUT_IN_BACKUP = "a power cut in a backup"
_SOLVED = "a solved puzzle"
_STANDINGS = "a race's standings"
_RACE = "a race"
_EVENTS = {  # and where to look for those that are hard to come by
    CUT_IN_SAVE: "",
    CUT_IN_BACKUP: "",
    _SOLVED: "children",
    _RACE: "",
    _STANDINGS: "tetrominoes",
    "a puzzle's hint": "",
    "a hint from a book of solutions": "rectangles",
    "a table game's hint or undo": "",
    "the last lesson": "paper.lessons",
    "the player's own pieces": "pentix",
    "a suspended game": "",
}
_RESULT = "ui.kit.result.Result"
PAUSE = "ui.kit.session.Pause"


@cache
def goals() -> frozenset[Goal]:
    games = [game[0] for kind in ("falling", "table") for game in listing(kind)]
    games += [path.stem for path in OWN_GAMES]
    names = {
        SCREENS: list(lineages()),
        GAMES: games,
        RESULTS: games,
        FAMILIES: [card.id for card in cards_in(TOP_FOLDER)] + ["puzzles"],  # the player's own
        EVENTS: list(_EVENTS),
    }
    return frozenset((kind, name) for kind in names for name in names[kind])


class Coverage:
    def __init__(self) -> None:
        self.reached: set[Goal] = set()
        self._last_play: Sight | None = None

    def switch_on(self) -> None:
        self._last_play = None

    def clues(self) -> set[str]:
        """Words for what is left to find: games, families, and the modules of screens."""
        names = [_EVENTS.get(name, name) for _, name in goals() - self.reached]
        return {word for name in names if name for word in name.split(".")[-3:] if word.islower()}

    def note(self, sight: Sight) -> bool:
        """Whether it holds anything new."""
        found = {(SCREENS, name) for name in lineages().get(sight.screen, ())}
        found |= {(EVENTS, mark) for mark in sight.marks}
        play = self._last_play
        if sight.subject:
            self._last_play = sight
            found.add((FAMILIES if sight.is_puzzle else GAMES, sight.subject))
        elif play and sight.screen == _RESULT and play.is_puzzle:
            found.add((EVENTS, _STANDINGS if _RACE in play.marks else _SOLVED))
        elif play and sight.screen == _RESULT:
            found.add((RESULTS, play.subject))
        elif sight.items and sight.screen != PAUSE:  # records are shown as a result too
            self._last_play = None
        is_new = not found <= self.reached
        self.reached |= found
        return is_new
