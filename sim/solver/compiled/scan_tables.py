"""A scan as the arrays that the kernels read."""

from collections.abc import Iterable

import numpy as np

from ..problem import GAP, Option, bits
from ..scan import Scan
from . import scan_kernel as kernel
from .words import Words

_WORD = (1 << 64) - 1
_NOTHING: Option = (0, 0, GAP)
_JUDGED_CELLS = 32


def _by_bytes(by_bit: Words) -> Words:
    """From a word for each bit, along the last axis: the union for each value of each byte."""
    by_bit = by_bit.reshape(len(by_bit), by_bit.shape[1] // 8, 8)
    table = np.zeros((*by_bit.shape[:2], 256), np.uint64)
    for bit in range(8):
        table[:, :, 1 << bit : 2 << bit] = table[:, :, : 1 << bit] | by_bit[:, :, bit, None]
    return table


def _fits(clashes: Words, sizes: list[int]) -> Words:
    """For each row, each byte of a state and each of its values: the options that it allows."""
    octets = clashes.astype("<u8").view(np.uint8).reshape(-1, 3, 8)
    octets = np.hstack([octets[:, word, :size] for word, size in enumerate(sizes)])
    flags = np.unpackbits(octets, axis=1, bitorder="little").reshape(-1, 64, sum(sizes) * 8)
    packed = np.packbits(flags.transpose(0, 2, 1), axis=2, bitorder="little")
    by_bit = np.ascontiguousarray(packed).view("<u8")[:, :, 0]
    # Every option takes its position's cell, and the padding does not.
    allowed: Words = by_bit[:, :1, None] & ~_by_bytes(by_bit)
    return allowed


class ScanTables:
    """Options come in rows of 64, and each position has some rows.

    A counter of `used` is narrower here than the problem's: its top bit says that none is left.
    """

    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        problem = scan.problem
        self.units, flags = {0: 0}, {0: 0}
        self.unused = top_up = 0
        unit = 1
        for one, supply, least, _ in problem.counters:
            flag = unit << (supply - 1).bit_length()
            self.units[one], flags[one] = unit, flag
            self.unused += flag - supply * unit
            top_up += (supply - least) * unit * (least > 0)
            unit = flag << 1
        options: list[Option] = []
        windows: list[int] = []
        self.places = np.zeros((scan.end + 1, 3), np.uint64)
        for position, starting in enumerate([*scan.starting, []]):
            due = sum([flags[c.one] for c in problem.counters if c.carry & scan.due[position]])
            self.places[position] = len(options) // 64, due, 0
            options += starting + [_NOTHING] * (-len(starting) % 64)
            windows += [self._window(problem.spots[cells]) >> position for cells, _, _ in starting]
            windows += [0] * (-len(starting) % 64)
            problem.pause()
        self.options = options
        units = [self.units[need] for _, need, _ in options]
        columns = [[window & _WORD for window in windows], [w >> 64 for w in windows], units]
        steps = np.array(columns, np.uint64).T.copy()
        clashes = steps.copy()
        clashes[:, 2] = np.array([flags[need] for _, need, _ in options], np.uint64)
        sizes = [-(-int(column.max(initial=0)).bit_length() // 8) for column in clashes.T]
        sizes[0] = max(sizes[0], 1)
        self.top_up = np.uint64(top_up)
        ends = np.cumsum(sizes, dtype=np.uint64)
        self.arrays = (_fits(clashes, sizes), ends, steps, self.places, self._beside())

    def _window(self, spots: Iterable[int]) -> int:
        positions = self._scan.positions
        return sum([1 << positions[bit] for bit in spots])

    def _beside(self) -> Words:
        """For each position, the neighbours of the next cells. They show which are left alone."""
        scan = self._scan
        problem = scan.problem
        span = 0 if problem.may_fill(1) else _JUDGED_CELLS
        around = [self._window(bits(sum(problem.sides(c)) & problem.board)) for c in scan.cells]
        by_bit = np.zeros((scan.end + 1, span), np.uint64)
        for position in range(scan.end):
            near = [cells >> position for cells in around[position : position + span]]
            by_bit[position, : len(near)] = np.array([cells & _WORD for cells in near], np.uint64)
            judged = sum([1 << n for n, cells in enumerate(near) if not cells >> span])
            self.places[position, kernel.JUDGED] = judged
        return _by_bytes(by_bit)
