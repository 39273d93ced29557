"""Walks a route in the simulator and notes the buttons, so that other boards can follow it.

A route's steps are parted by commas:

    LEFT A           tap these buttons
    > Options        point at this menu item, and choose it
    wait 60          frames
    hold A+UP 70     frames
    think            wait for the computer's move or hint
    hint             play the hint, in a table game
    solid-hint       take the hint, in a solid puzzle
    lose             drop pieces until the game is over
    until Result: A / think     repeat these steps until that screen shows
    = Pause          the name for the wait that ends with the next screen
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import Any, NamedTuple

from pygame import Surface

from ..board.lookup import find_board
from ..board.machine import Machine, PowerOff
from ..board.models import BUTTONS
from ..frontends.screenshot import panel_surface
from .own_files import own_files

Frames = Iterator[int]  # the buttons of each

_TAP_FRAMES = 3
_REST_FRAMES = 13  # lets a blip die away, as between a person's presses
_DEAF_FRAMES = 50
_DEAF_SCREENS = ("Result", "Dial", "Message")
_COUNTDOWN_FRAMES = 100
_LONGEST_THOUGHT = 6000  # frames
_MOST_REPEATS = 300
_PROMPTS = ("go on", "takes back", "back to yours", "starts your clock")  # each waits for a press


class Route(NamedTuple):
    """With no `launch` words, it starts at the home menu."""

    launch: Mapping[str, object]
    steps: str


class View(NamedTuple):
    """A screen just before a press. Of one that shows times or scores, only the heading is sure."""

    step: str
    picture: Surface
    is_sure: bool


class LostWay(RuntimeError):
    pass


def _is_solved(screen: Any) -> bool:
    return hasattr(screen, "job") and bool(screen.position.is_solved())


class Walk:
    """A route as it went on a simulated PyBadge, with the player's own files on the drive."""

    def __init__(self, route: Route) -> None:
        self.launch = route.launch
        self.masks = bytearray()
        self.screens: list[str] = []
        self.waits: dict[str, int] = {}  # places among the screens
        self.views: dict[int, View] = {}  # these four go by frame
        self.imports: Counter[int] = Counter()
        self.new_screens: set[int] = set()
        self.thoughts: set[int] = set()
        self.machine = Machine(find_board("pybadge"), route.launch)
        self.machine.nvm.files.update({name: bytearray(data) for name, data in own_files().items()})
        self._shown: object = None
        self._viewed: object = None
        self._loaded: set[tuple[int, str]] = set()
        self._frames = self._follow(route.steps)
        self.machine.run(self._frame)
        if self.machine.errors:
            raise LostWay(f"{self._step}: the simulator raised {self.machine.errors[0]!r}")

    def _frame(self, sleep_ms: int) -> None:
        machine = self.machine
        frame = len(self.masks)
        loaded = {(machine.reloads, name) for name in machine.importer.modules}
        self.imports[frame] = len(loaded - self._loaded)
        self._loaded = loaded
        if machine.app.screen is not self._shown and self._name != "Screen":
            self._shown = machine.app.screen
            self.screens.append(self._name)
            self.new_screens.add(frame)
        mask = next(self._frames, None)
        if mask is None or machine.errors:
            raise PowerOff
        changed = mask ^ (self.masks[-1] if self.masks else 0)
        for place, button in enumerate(BUTTONS):
            if changed >> place & 1:
                machine.set_button(button, bool(mask >> place & 1))
        self.masks.append(mask)
        machine.advance(sleep_ms)

    @property
    def _name(self) -> str:
        return type(self.machine.app.screen).__name__

    def _follow(self, steps: str) -> Frames:
        self._step = "the start"
        yield from self._rest(None)
        for number, step in enumerate(steps.split(","), 1):
            self._step = f"step {number}: {step.strip()}"
            yield from self._do(step)
        yield from self._await_pictures()
        self._view()
        yield 0

    def _do(self, step: str) -> Frames:
        match step.split():
            case [">", *words]:
                yield from self._choose(" ".join(words))
            case ["=", *words]:
                self.waits[" ".join(words)] = len(self.screens)
            case ["wait", frames]:
                yield from bytes(int(frames))
            case ["hold", button, frames]:
                yield from self._press(button, int(frames))
            case ["until", name, *words]:
                yield from self._repeat(" ".join(words).split("/"), name.rstrip(":"))
            case ["think"]:
                yield from self._think()
            case ["hint"]:
                yield from self._hint()
            case ["solid-hint"]:
                screen = self.machine.app.screen
                yield from self._do("A") if getattr(screen, "task", 1) else self._ask_hint()
                yield from self._think()
            case ["lose"]:
                yield from self._lose()
            case buttons:
                for button in buttons:
                    yield from self._press(button)

    def _await_pictures(self) -> Frames:
        screen = self.machine.app.screen
        if hasattr(screen, "label_lines"):  # a gallery, which draws them over many frames
            while screen._painting.gi_frame:
                self.thoughts.add(len(self.masks))
                yield 0
            yield from bytes(_REST_FRAMES)

    def _view(self) -> None:
        screen = self.machine.app.screen
        if screen is not self._viewed and not screen.real_time:
            is_sure = hasattr(screen, "items") and not hasattr(screen, "figures")
            picture = panel_surface(self.machine.panel)
            self.views[len(self.masks)] = View(self._step, picture, is_sure)
        self._viewed = screen

    def _press(self, button: str, frames: int = _TAP_FRAMES) -> Frames:
        before = self.machine.app.screen
        if before is not self._viewed:
            yield from self._await_pictures()
        self._view()
        yield from [sum(1 << BUTTONS.index(each) for each in button.split("+"))] * frames
        yield from self._rest(before)

    def _rest(self, before: object) -> Frames:
        yield from bytes(_REST_FRAMES)
        screen = self.machine.app.screen
        if screen is not before:
            is_deaf = self._name in _DEAF_SCREENS
            yield from bytes(_COUNTDOWN_FRAMES if screen.real_time else _DEAF_FRAMES * is_deaf)

    def _choose(self, name: str) -> Frames:
        menu = self.machine.app.screen
        names = [item[0] for item in getattr(menu, "items", ())]
        found = [place for place, item in enumerate(names) if item.startswith(name)]
        if not found:
            raise LostWay(f"{self._step}: {self._name} offers only {names}")
        below = (found[0] - menu.selected) % len(names)
        yield from self._do(
            "DOWN " * below if below * 2 <= len(names) else "UP " * (len(names) - below)
        )
        yield from self._press("A")

    def _repeat(self, steps: list[str], name: str) -> Frames:
        for step in islice(cycle(steps), _MOST_REPEATS):
            if self._name == name:
                return
            yield from self._do(step)
        raise LostWay(f"{self._step}: it is still at {self._name}")

    def _think(self) -> Frames:
        screen = self.machine.app.screen
        for _ in range(_LONGEST_THOUGHT):
            note = getattr(screen, "note", "") or getattr(
                getattr(screen, "hands", None), "note", ""
            )
            is_prompt = any(prompt in note for prompt in _PROMPTS)
            if is_prompt or self.machine.app.screen is not screen or not getattr(screen, "task", 0):
                while self.machine.app.screen is screen and _is_solved(screen):
                    self.thoughts.add(len(self.masks))
                    yield 0  # a press would cut its cheer short, at an uncertain moment
                yield from self._rest(screen)
                return
            self.thoughts.add(len(self.masks))
            yield 0
        raise LostWay(f"{self._step}: the thinking never ends")

    def _ask_hint(self) -> Frames:
        yield from self._press("START")
        yield from self._choose("Hint")

    def _hint(self) -> Frames:
        screen = self.machine.app.screen
        if not screen.task:
            yield from self._ask_hint()
            yield from self._think()
        yield from self._do("SELECT SELECT" if "nothing more" in screen.note else "A")
        yield from self._think()

    def _lose(self) -> Frames:
        screen = self.machine.app.screen
        while not screen.game.over:
            yield from self._press("UP") if screen.rules.has_drop else self._press("DOWN", 44)
        while self.machine.app.screen is screen:
            yield 0
        yield from self._rest(screen)
