"""The compiled search that covers the cells in a scan's order, and remembers what states gave.

Cells are numbered in that order. A state is the first free one, a window of the 128 from there on,
in which taken cells are ones, and the pieces used.
"""

from typing import Any

import numpy as np
from numba import njit, uint64

from .words import (
    COUNT,
    DEPTH,
    FINISHED,
    OVERFLOWED,
    PAUSED,
    SHARED,
    STORED,
    WORK,
    Words,
    compiled,
    leading_zeros,
    note,
    trailing_zeros,
)

# A frame's columns: a state, and how far its search has come.
POSITION, LOW, HIGH, USED, ROW, UNTRIED, TOTAL, STARTED, CHOSEN = range(9)
# A place's: its first row of options, the counters due, and the cells whose neighbours are known.
FIRST_ROW, DUE, JUDGED = range(3)

_0, _1, _6, _8, _63, _64, _BYTE = map(np.uint64, (0, 1, 6, 8, 63, 64, 255))
_UNKNOWN = np.uint64(1 << 57)  # no count may reach it
_FACTORS = tuple(map(np.uint64, (0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93)))


@njit(inline="always")
def _stirred(word: Any) -> Any:
    word = (word ^ word >> np.uint64(32)) * _FACTORS[2]
    return word ^ word >> np.uint64(29)


@njit(inline="always")
def digest_of(position: Any, low: Any, high: Any, used: Any) -> Any:
    near = _stirred(_stirred(low) + position * _FACTORS[0])
    return _stirred(_stirred(near + high) + used * _FACTORS[1])


@njit(inline="always")
def _remember(memo: Words, frame: Words, total: Any, work: Any) -> None:
    """Of a pair of entries, the first is kept for the state that took more work.

    Threads share the memo with no lock. The state is sealed with its value, so that an entry
    that two have half written matches nothing.
    """
    low, high, used = frame[LOW], frame[HIGH], frame[USED]
    digest = digest_of(frame[POSITION], low, high, used)
    worth = _64 - leading_zeros(work - frame[STARTED])
    slot = digest << _1 & uint64(len(memo) - 1)
    slot += uint64(worth < memo[slot, 3] & _63)
    value = total << _6 | worth
    seal = _stirred(digest + value)
    memo[slot, 0], memo[slot, 1], memo[slot, 2] = low ^ seal, high ^ seal, used ^ seal
    memo[slot, 3] = value


@njit(inline="always")
def _recall(memo: Words, position: Any, low: Any, high: Any, used: Any) -> Any:
    digest = digest_of(position, low, high, used)
    first = digest << _1 & uint64(len(memo) - 1)
    known = _UNKNOWN
    for slot in range(first, first + _1 + _1):
        value = memo[slot, 3]
        seal = _stirred(digest + value)
        if memo[slot, 0] ^ seal == low and memo[slot, 1] ^ seal == high:  # noqa: SIM102
            if memo[slot, 2] ^ seal == used:
                known = value >> _6
    return known


@njit(inline="always")
def fitting_of(fits: Words, row: Any, ends: Any, low: Any, high: Any, used: Any) -> Any:
    """Of a row's 64 options, those that clash with no byte of the state."""
    found = ~_0
    for chunk in range(ends[0]):
        found &= fits[row, chunk, low & _BYTE]
        low >>= _8
    for chunk in range(ends[0], ends[1]):
        found &= fits[row, chunk, high & _BYTE]
        high >>= _8
    for chunk in range(ends[1], ends[2]):
        found &= fits[row, chunk, used & _BYTE]
        used >>= _8
    return found


@njit(inline="always")
def slid(position: Any, low: Any, high: Any) -> tuple[Any, Any, Any]:
    """The window, moved on to the first free cell."""
    while low & _1:
        step = min(trailing_zeros(~low), _63)
        low = low >> step | high << (_64 - step)
        high >>= step
        position += step
    return position, low, high


@njit(inline="always")
def lone_cells(places: Words, beside: Words, position: Any, low: Any) -> Any:
    free = ~low
    lone = free & places[position, JUDGED]
    for chunk in range(beside.shape[1]):
        lone &= ~beside[position, chunk, free & _BYTE]
        free >>= _8
    return lone


@compiled("W3, W1, W2, W2, W3, uint64, uint64, W2, W2, W1, uint64, W1")
def search(
    fits: Words,
    chunk_ends: Words,
    options: Words,
    places: Words,
    beside: Words,
    top_up: Any,
    endgame: Any,
    memo: Words,
    frames: Words,
    cursor: Words,
    most_work: Any,
    out: Words,
) -> int:
    """Goes on from the frames. From position `endgame` on, states are not remembered."""
    ends = (chunk_ends[0], chunk_ends[1], chunk_ends[2])
    end = uint64(len(places) - 1)
    is_listing = len(out) > 0
    depth, work = cursor[DEPTH], cursor[WORK]
    last_work = work + most_work
    position, low = frames[depth, POSITION], frames[depth, LOW]
    high, used = frames[depth, HIGH], frames[depth, USED]
    row, untried, total = frames[depth, ROW], frames[depth, UNTRIED], frames[depth, TOTAL]
    while total < _UNKNOWN:
        if not untried and row < places[position + _1, FIRST_ROW]:
            untried = fitting_of(fits, row, ends, low, high, used)
            row += _1
            continue
        if not untried:
            if position < endgame:
                _remember(memo, frames[depth], total, work)
                cursor[STORED] += _1
            if not depth:
                cursor[COUNT], cursor[WORK] = total, work
                return FINISHED
            depth -= _1
            position, low = frames[depth, POSITION], frames[depth, LOW]
            high, used = frames[depth, HIGH], frames[depth, USED]
            row, untried = frames[depth, ROW], frames[depth, UNTRIED]
            total += frames[depth, TOTAL]
            cursor[SHARED] = min(cursor[SHARED], depth)
            continue
        if work >= last_work:
            frames[depth, ROW], frames[depth, UNTRIED], frames[depth, TOTAL] = row, untried, total
            cursor[DEPTH], cursor[WORK] = depth, work
            return PAUSED
        work += _1
        option = (row - _1 << _6) + trailing_zeros(untried)
        untried &= untried - _1
        later, near, far = slid(position, low | options[option, 0], high | options[option, 1])
        after = used + options[option, 2]
        if lone_cells(places, beside, later, near) | places[later, DUE] & ~(after + top_up):
            continue
        frames[depth, CHOSEN] = option
        if later == end:
            total += _1
            if is_listing and note(frames, CHOSEN, depth, cursor, out):
                last_work = work
            continue
        next_row = places[later, FIRST_ROW]
        fitting = _0
        while not fitting and next_row < places[later + _1, FIRST_ROW]:
            fitting = fitting_of(fits, next_row, ends, near, far, after)
            next_row += _1
        if not fitting:
            continue
        if later < endgame:
            known = _recall(memo, later, near, far, after)
            if not known or (known < _UNKNOWN and not is_listing):
                total += known
                continue
        frames[depth, ROW], frames[depth, UNTRIED], frames[depth, TOTAL] = row, untried, total
        depth += _1
        position, low, high, used = later, near, far, after
        frames[depth, POSITION], frames[depth, LOW] = position, low
        frames[depth, HIGH], frames[depth, USED] = high, used
        frames[depth, STARTED] = work
        row, untried, total = next_row, fitting, _0
    return OVERFLOWED
