"""Decides the masher's presses. It reads menus by their items, so it finds new screens itself."""

from collections import defaultdict
from collections.abc import Generator
from random import Random

from ...board.models import BUTTONS
from .coverage import PAUSE
from .curiosity import Curiosity
from .growth import ROUNDS
from .rig import LONGEST_ORDER, Order, Sight, Trouble

Presses = Generator[Order, None, None]

HOME = "ui.shell.home.Home"
WAY_HOME_FRAMES = 1800
_ALL = tuple(1 << place for place in range(len(BUTTONS)))
UP, DOWN, LEFT, RIGHT, A, B, START, SELECT = _ALL
_ARROWS = (UP, DOWN, LEFT, RIGHT)
_WAYS_OUT = ("Quit", "Puzzle box")
_BACK, _MASH = "(B)", "(anything)"  # tried in every menu, like its items
_IN_PAUSE = ("Restart", "Restart", "How to play", "Options")
_LOADING_FRAMES = 30
_MOST_STEPS = 24
_LONGEST_GAME = 4000  # frames


class Player:
    """Whoever drives its generators keeps `sight` and `frame` up to date."""

    def __init__(self, chance: Random, curiosity: Curiosity) -> None:
        self.sight = Sight()
        self.frame = 0
        self._chance = chance
        self._curiosity = curiosity

    def outing(self, looks_for_leaks: bool) -> Presses:
        """Wander for a random while, then find the way home from there."""
        yield from self._wander()
        if looks_for_leaks and self.sight.subject:
            yield from self._tap(START, 12)
        if looks_for_leaks and self.sight.screen == PAUSE:
            yield from self._go_round(self._chance.choice(_IN_PAUSE), PAUSE)
        yield from self._go_home()
        if looks_for_leaks:
            yield from self._go_round(self._chance.choice(self.sight.items[1:]), HOME)
            yield from self._go_home()

    def _go_round(self, item: str, menu: str) -> Presses:
        """Choose it, come back and weigh the heap, again and again."""
        for _ in range(ROUNDS):
            if self.sight.screen != menu:
                return
            yield from self._choose(item)
            yield from self._wait(_LOADING_FRAMES * (self.sight.screen == menu))
            yield from self._tap(START if self.sight.subject else B, 12)
            yield from self._wait(12)  # until a pause has saved
            yield Order(bytes(2), weighs=True)

    def _wander(self) -> Presses:
        has_left = False
        curiosity = self._curiosity
        screens: float = self._chance.choice((1, 2, 2, 4))  # to use, menus aside
        for _ in range(_MOST_STEPS):
            sight = self.sight
            is_wanted = curiosity.is_unmet(sight) or curiosity.is_after(sight.place)
            if sight.items:
                yield from self._use_menu()
            elif screens + is_wanted > 0:
                screens -= 1 if sight.subject else 0.4
                yield from self._use_screen()
            else:
                return
            if has_left and self.sight.screen == HOME:
                return
            has_left = has_left or self.sight.screen != HOME
        if not has_left:
            raise Trouble("dead end", "Nothing leads out of the home menu")

    def _use_menu(self) -> Presses:
        sight = self.sight
        for name in sorted(sight.values):
            if self._chance.random() < 0.35:
                yield from self._point_at(name)
                for _ in range(self._chance.randint(1, 3)):
                    yield from self._tap(self._chance.choice((LEFT, RIGHT, RIGHT, A)))
        actions = [name for name in sight.items if name not in sight.values]
        name = self._curiosity.pick(sight.screen, [*actions, _BACK, _MASH])
        if name == _BACK:
            yield from self._tap(B, 12)
        elif name == _MASH:
            yield from self._mash(60, _ALL)
        else:
            yield from self._choose(name)

    def _use_screen(self) -> Presses:
        sight = self.sight
        if sight.screen == "ui.kit.app.Screen":  # between two others
            yield from self._wait(LONGEST_ORDER)
            return
        chance = self._chance
        manners = ["mash", "steer", "linger", "finish" if sight.subject else "persist"]
        is_unmet = self._curiosity.is_unmet(sight)
        manner = self._curiosity.pick(sight.place, manners)
        if is_unmet and chance.random() < 0.8:
            manner = manners[-1]
        if manner == "finish":
            yield from self._finish(_LONGEST_GAME if is_unmet else 1000)
        elif manner == "persist":  # a lesson takes many tries
            yield from self._drum(1500 if is_unmet else 150, (*_ARROWS, LEFT, RIGHT, A, A, B))
        elif manner == "linger":  # long enough for the demo, or for an idle game's save
            yield from self._wait(700 if sight.subject and chance.random() < 0.5 else 260)
        else:
            buttons = _ALL if manner == "mash" else (*_ARROWS, A, A, B, SELECT)
            yield from self._mash(round(40 * 12 ** chance.random() ** 2), buttons)
        if self.sight.screen == sight.screen and chance.random() < 0.7:
            yield from self._tap(START if sight.subject else chance.choice((A, B, START)), 12)

    def _finish(self, frames: int) -> Presses:
        """Play on towards the result: by dropping pieces anywhere, or by taking hints."""
        sight = self.sight
        end = self.frame + (min(frames, 3000) if sight.is_real_time else frames)
        while self.sight.screen == sight.screen and self.frame < end:
            if sight.is_real_time:
                yield from self._drum(20, (*_ARROWS, UP, UP, A, B, SELECT))
                yield from self._hold(DOWN, 20)
            elif self.sight.is_over:  # the computer may want to look for better play
                yield from self._wait(self._chance.choice((20, frames // 5, frames // 5)))
                yield from self._drum(2, (LEFT, RIGHT, A, A))
            elif not sight.is_puzzle and self._chance.random() < 0.8:
                yield from self._drum(20, (*_ARROWS, A, A, A, A))
                yield from self._drum(2, (SELECT,))  # a hint, or the end of a turn
            else:
                yield from self._take_hint()
        if self.sight.screen == sight.screen and sight.is_real_time:  # it cannot be lost
            yield from self._tap(START, 12)
            yield from self._choose("Finish")
        for _ in range(3):
            if not (self.sight.subject or self.sight.items):  # initials, perhaps
                yield from self._drum(20, (*_ARROWS, A, A, A, A))

    def _take_hint(self) -> Presses:
        yield from self._tap(START, 12)
        if "Hint" in self.sight.items:
            yield from self._choose("Hint")
            yield from self._wait(self._chance.choice((12, 12, 40, 150)))
            if self.sight.is_puzzle and self._chance.random() < 0.7:
                return
        elif "Give up" in self.sight.items:
            yield from self._choose("Give up")
        yield from self._tap(A)

    def _go_home(self) -> Presses:
        """As a person would: pause and quit, or go back; failing that, go on, or hold a button."""
        end = self.frame + WAY_HOME_FRAMES
        attempts: dict[str, int] = defaultdict(int)
        while self.sight.screen != HOME:
            sight = self.sight
            if self.frame > end:
                raise Trouble("dead end", f"No way home from {', '.join(attempts)}")
            attempt = attempts[sight.screen] % 12
            attempts[sight.screen] += 1
            if way_out := [name for name in sight.items if name in _WAYS_OUT]:
                yield from self._choose(way_out[0])
            elif attempt < 6:
                yield from self._tap(START if sight.subject else B, 12)
            elif attempt < 10:
                yield from self._tap((START, A)[attempt % 2], 12)
            else:
                yield from self._hold((B, START)[attempt % 2], 150)

    def _choose(self, name: str) -> Presses:
        yield from self._point_at(name)
        items = self.sight.items
        for _ in range(4):  # a result is deaf at first
            if name in items and self.sight.items == items:
                yield from self._tap(A, 12)

    def _point_at(self, name: str) -> Presses:
        for _ in range(len(self.sight.items) + 20):
            items = self.sight.items
            if name not in items or items.index(name) == self.sight.selected:
                return
            below = (items.index(name) - self.sight.selected) % len(items)
            yield from self._tap(DOWN if below * 2 <= len(items) else UP)

    def _tap(self, button: int, rest: int = 1) -> Presses:
        yield Order(bytes([0, button]) + bytes(rest))

    def _hold(self, mask: int, frames: int) -> Presses:
        yield from self._send(bytes([mask]) * frames)

    def _wait(self, frames: int) -> Presses:
        yield from self._hold(0, frames)

    def _drum(self, taps: int, buttons: tuple[int, ...]) -> Presses:
        pressed = self._chance.choices(buttons, k=taps)
        yield from self._send(bytes(mask for button in pressed for mask in (button, 0)))

    def _mash(self, frames: int, buttons: tuple[int, ...]) -> Presses:
        """Taps, holds and chords, often with no frame between them."""
        chance = self._chance
        masks = bytearray()
        while len(masks) < frames:
            mask = 0
            for _ in range(chance.choice((1, 1, 1, 1, 1, 2, 3))):
                mask |= chance.choice(buttons)
            masks += bytes([mask]) * chance.choice((1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 20, 45))
            masks += bytes(chance.choice((0, 1, 1, 2)))
        yield from self._send(masks)
        if START in buttons:  # and on for a moment, through whatever screens come
            for at in range(0, 12, 3):
                yield Order(bytes(masks[at : at + 3]))

    def _send(self, masks: bytes | bytearray) -> Presses:
        """Until the screen changes."""
        screen = self.sight.screen
        for at in range(0, len(masks), LONGEST_ORDER):
            if self.sight.screen == screen:
                yield Order(bytes(masks[at : at + LONGEST_ORDER]))
