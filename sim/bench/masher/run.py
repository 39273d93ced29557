"""One seeded run of the masher on one board: its power cuts, its checks and its faults."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

from ...board.machine import PowerOff
from ...board.micropython.launcher import as_pressed_on
from ...board.models import Board
from ...board.nvm import Nvm
from ...flash.saves import blank_backups
from ..own_files import own_files
from .coverage import CUT_IN_BACKUP, CUT_IN_SAVE, EVENTS, PAUSE, Coverage
from .curiosity import Curiosity
from .growth import Growth
from .player import HOME, Player, Presses
from .rig import Order, Rig, Sight, Trouble

FAULT_KINDS = ("exception", "dead end", "growth")
_FIRST_ERA = 3000  # frames
_SHORTEST_STRETCH = 15_000
_LONGEST_ERA = 100_000
_OUTINGS_A_HUNT = 3  # for leaks, while no power cut is near


class Fault(NamedTuple):
    kind: str
    details: str
    board: str
    seed: int
    frame: int
    heap_kb: int | None

    def lines(self) -> list[str]:
        heap = f" {self.heap_kb}" if self.heap_kb else ""
        return [
            f"{self.kind} on {self.board}, seed {self.seed}, frame {self.frame}",
            *("  " + line for line in self.details.splitlines()),
            f"  repeat: python -m sim.bench.masher {self.board} {self.seed} {self.frame + 1}{heap}",
        ]


class Mash:
    """A longer run begins as a shorter one does. After a fault the power is cycled.

    Eras of frequent power cuts alternate with eras of none, and each is longer than the last.
    """

    def __init__(self, board: Board, rig: Rig, seed: int) -> None:
        self.board, self.rig, self.seed = board, rig, seed
        self.coverage = Coverage()
        self.faults: list[Fault] = []
        self.frames = self.power_cycles = self.torn_writes = self.ways_home = 0
        self.programs = self.longest_stretch = self.comparisons = self.most_growth = 0
        self._chance = Random(seed)
        self._curiosity = Curiosity(self._chance, self.coverage)
        self._player = Player(self._chance, self._curiosity)
        self._nvm = Nvm(board.chip)
        files = blank_backups() | own_files()
        self._nvm.files.update({name: bytearray(content) for name, content in files.items()})
        self._era = self._era_end = _FIRST_ERA

    def run(
        self, frames: int, most_faults: int = 1, on_frame: Callable[[int], None] = lambda _: None
    ) -> "Mash":
        self._end, self._on_frame = frames, on_frame
        while self.frames < frames and len(self.faults) < most_faults:
            self._switch_on()
        return self

    def _switch_on(self) -> None:
        self._began = self.frames
        self._plan_cut()
        self._presses = self._outings()
        self._is_booting = True
        self.coverage.switch_on()
        try:
            self.rig.switch_on(self._nvm, self._chance.getrandbits(30), self._answer)
        except Trouble as trouble:
            self.frames += trouble.frames
            place = self.board.id, self.seed, self.frames, self.rig.heap_kb
            self.faults.append(Fault(trouble.kind, trouble.details, *place))
        self.power_cycles += 1
        self.longest_stretch = max(self.longest_stretch, self.frames - self._began)

    def _plan_cut(self) -> None:
        chance = self._chance
        self._nvm.watch = None
        self._tears_from = self._cut_at = self.frames + round(2000 ** chance.random() ** 0.4)
        if self.frames >= self._era_end:
            stretch = max(_SHORTEST_STRETCH, min(self._era * 3, _LONGEST_ERA))
            self._tears_from = self._cut_at = self.frames + stretch
            self._era = min(self._era * 2, _LONGEST_ERA)
            self._era_end = self._cut_at + self._era
        elif chance.random() < 0.25:  # at once, so that it can meet the backup
            self._arm()
        elif chance.random() < 0.4:
            self._cut_at += 2000

    def _arm(self) -> None:
        """The power will fail at a random byte of the coming writes."""
        self._states_left = round(1000 ** self._chance.random())
        self._nvm.watch = self._count_down

    def _count_down(self) -> None:
        self._states_left -= 1
        if self._states_left <= 0:
            self.torn_writes += 1
            self.coverage.reached.add((EVENTS, CUT_IN_BACKUP if self._is_booting else CUT_IN_SAVE))
            raise PowerOff

    def _outings(self) -> Presses:
        for outing in count():
            self._curiosity.set_out()
            is_long_stretch = self._cut_at - self._began >= _SHORTEST_STRETCH
            yield from self._player.outing(is_long_stretch and outing % _OUTINGS_A_HUNT == 0)
            self.ways_home += 1

    def _answer(self, sight: Sight) -> Order:
        self._is_booting = False
        self.frames += sight.frames
        self._on_frame(self.frames)
        player = self._player
        player.sight, player.frame = sight, self.frames
        if self.coverage.note(sight):
            self._curiosity.reward()
        if sight.is_after_reload:
            self.programs += 1
            self._growth = Growth()
        if sight.live_bytes and sight.screen in (HOME, PAUSE):
            self._check_growth(sight)
        if self.frames >= min(self._cut_at, self._end):
            raise PowerOff
        if self.frames >= self._tears_from and not self._nvm.watch:
            self._arm()
        masks, weighs = next(self._presses)
        return Order(as_pressed_on(self.board, masks[: self._cut_at - self.frames]), weighs)

    def _check_growth(self, sight: Sight) -> None:
        growth = self._growth.after(sight.loaded | {sight.screen}, sight.live_bytes)
        if growth is not None:
            self.comparisons += 1
            self.most_growth = max(self.most_growth, growth)
            if growth > self.rig.most_growth:
                raise Trouble("growth", f"The live heap of {sight.program} grew by {growth} bytes")
