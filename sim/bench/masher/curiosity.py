"""Biases the masher's choices towards what it has not seen."""

from collections import Counter, defaultdict
from random import Random

from .coverage import Coverage
from .rig import Sight

_Choice = tuple[str, str]  # where, and what
_SINGLE_MINDED = 0.8  # the share of choices that head for what an outing is after


class Curiosity:
    """Everything is tried once, and then in proportion to what has been found behind it."""

    def __init__(self, chance: Random, coverage: Coverage) -> None:
        self._chance = chance
        self._coverage = coverage
        self._unmet = coverage.clues()
        self._tries: Counter[_Choice] = Counter()
        self._finds: Counter[_Choice] = Counter()
        self._leads_to: dict[_Choice, set[str]] = defaultdict(set)
        self._quarry = self._unmet
        self._offers: dict[str, set[str]] = defaultdict(set)  # what is untried, by place
        self._trail: dict[tuple[str, ...], _Choice] = {}  # by the menu that it was made in

    def set_out(self) -> None:
        """Aim for what is not yet met, or for a screen with something untried."""
        self._trail.clear()
        untried = [place for place, names in self._offers.items() if names]
        self._quarry = self._unmet
        if self._unmet and self._chance.random() < 0.5:  # or a hard one would starve the others
            self._quarry = {self._chance.choice(sorted(self._unmet))}
        if self._offers and (not self._unmet or self._chance.random() < 0.4):
            places = untried if untried and self._chance.random() < 0.7 else list(self._offers)
            self._quarry = {self._chance.choice(places)}

    def is_unmet(self, sight: Sight) -> bool:
        """Whether there is more to find in its game, or else in its screen's module."""
        return (sight.subject or sight.screen.split(".")[-2]) in self._unmet

    def is_after(self, place: str) -> bool:
        return place in self._quarry

    def reward(self) -> None:
        """The choices that led here have found something new."""
        self._finds.update(self._trail.values())
        self._unmet &= self._coverage.clues()

    def pick(self, place: str, names: list[str]) -> str:
        menu = (place, *names)
        while menu in self._trail:  # what came since was a detour
            self._trail.popitem()
        for choice in self._trail.values():
            self._leads_to[choice].add(place)
        for name in names:
            named = {s for s in self._unmet if name.lower().replace(" ", "-").startswith(s)}
            for choice in (*self._trail.values(), (place, name)):
                self._leads_to[choice] |= named
        leads = [name for name in names if self._leads_to[place, name] & self._quarry]
        untried = {name for name in names if not self._tries[place, name]}
        if leads and place not in self._quarry and self._chance.random() < _SINGLE_MINDED:
            names = leads
        name = min(names, key=lambda name: self._staleness((place, name)))
        self._tries[place, name] += 1
        self._offers[place] = (self._offers[place] | untried) - {name}
        self._trail[menu] = place, name
        return name

    def _staleness(self, choice: _Choice) -> float:
        tries = self._tries[choice] + 0.01
        return tries / (1 + self._finds[choice]) * self._chance.uniform(1, 2)
