"""Tables that stand in for `int.bit_count`, which boards lack, and `bit_length`, which is slow."""

from __future__ import annotations

# The powers of two all differ modulo 37, so `BIT_NUMBERS[(1 << n) % 37]` is n, up to 29.
BIT_NUMBERS = bytearray(37)
for _n in range(30):
    BIT_NUMBERS[(1 << _n) % 37] = _n


def bit_counts(width: int) -> bytearray:
    """How many bits are set, for each number of this width."""
    counts = bytearray(1 << width)
    for number in range(1, len(counts)):
        counts[number] = counts[number >> 1] + (number & 1)
    return counts
