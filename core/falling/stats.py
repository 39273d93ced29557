"""What a game counts besides its score: keys, faults, kinds of piece, splits and pace."""

from __future__ import annotations

SPLIT_LINES = 10
_SPLITS = 10
_SAMPLES = 24
_BAR = 0  # its place among the seven pieces


class Stats:
    """`splits[:passed]` are the frames at which each ten lines were reached.

    `pace[n]` counts the pieces locked in the n-th stretch of `span` frames. When the stretches run
    out, they are joined in pairs.
    """

    def __init__(self) -> None:
        self.keys = self.faults = self.drought = self.fours = self.spins = self.passed = 0
        self.span = 60
        self.counts = [0] * 7
        self.splits = [0] * _SPLITS
        self.pace = [0] * _SAMPLES

    def lock(self, kind: int, lines: int, spin: int, progress: int, frames: int) -> None:
        self.counts[kind % 7] += 1
        self.drought = 0 if kind == _BAR else self.drought + 1
        self.fours += lines >= 4
        self.spins += lines > 0 and spin > 0
        while self.passed < min(_SPLITS, progress // SPLIT_LINES):
            self.splits[self.passed] = frames
            self.passed += 1
        pace = self.pace
        while frames > self.span * _SAMPLES:
            self.span *= 2
            for n in range(_SAMPLES):
                pace[n] = pace[2 * n] + pace[2 * n + 1] if 2 * n < _SAMPLES else 0
        pace[(frames - 1) // self.span] += 1
