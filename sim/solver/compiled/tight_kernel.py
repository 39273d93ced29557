"""The compiled search that always covers the item with the fewest options: Algorithm X.

An item is a cell or a kind of piece, and a set of options is some words of bits. Whenever few
options are left, they are numbered anew in a narrower table. The narrowest has four words, and
most steps happen there, so the first four are kept in registers.
"""

from typing import Any

import numpy as np
from numba import njit, uint64

from .words import (
    COUNT,
    DEPTH,
    FINISHED,
    PAUSED,
    SHARED,
    WORK,
    Words,
    compiled,
    note,
    ones,
    trailing_zeros,
)

# A frame's columns. `TABLE` and `STATE` are places in the arena. A table there holds each item's
# options, and then each option's number. A state holds the options alive. The tightest item's are
# done up to word `WORD`, but for those `UNTRIED`. The words of the items still open come last.
TABLE, STATE, WIDTH, TIGHTEST, WORD, UNTRIED, CHOSEN, OPEN = range(8)
KIND, SIZE, CELLS, ITEMS = 0, 1, 2, 10  # an option's columns: its cells as numbers, then as bits
LEFT, SPARE = range(2)  # a kind's

_0, _1, _2, _3, _4, _6, _16, _63, _64 = map(np.uint64, (0, 1, 2, 3, 4, 6, 16, 63, 64))


@njit(inline="always")
def _narrow(options: Words, first_kind: Any, items: Any, arena: Words, frame: Words) -> None:
    """Gives the frame a table of its own, if that is half as wide or less."""
    alive, width = frame[STATE], frame[WIDTH]
    count = _0
    for n in range(width):
        count += ones(arena[alive + n])
    narrow = (count + np.uint64(255)) >> np.uint64(8) << _2
    if narrow * _2 <= width:
        numbers = frame[TABLE] + items * width
        table = alive + width
        for n in range(items * narrow):
            arena[table + n] = _0
        at = _0
        for n in range(width):
            word = arena[alive + n]
            while word:
                option = arena[numbers + (n << _6) + trailing_zeros(word)]
                word &= word - _1
                arena[table + items * narrow + at] = option
                column, bit = table + (at >> _6), _1 << (at & _63)
                arena[column + (first_kind + options[option, KIND]) * narrow] |= bit
                for place in range(options[option, SIZE]):
                    arena[column + options[option, _2 + place] * narrow] |= bit
                at += _1
        alive = table + (items + _64) * narrow
        for n in range(narrow):
            arena[alive + n] = ~_0 if count >= _64 else (_1 << count) - _1
            count -= min(count, _64)
        frame[TABLE], frame[STATE], frame[WIDTH] = table, alive, narrow


@compiled("W2, uint64, W2, W1, W2, W1, uint64, W1")
def search(
    options: Words,
    first_kind: Any,
    kinds: Words,
    arena: Words,
    frames: Words,
    cursor: Words,
    most_work: Any,
    out: Words,
) -> int:
    """Goes on from the frames. Kind k is item `first_kind + k`."""
    items = first_kind + uint64(len(kinds))
    frame_end: Any = uint64(frames.shape[1])
    depth, work = cursor[DEPTH], cursor[WORK]
    last_work = work + most_work
    while work < last_work:
        table, state, width = frames[depth, TABLE], frames[depth, STATE], frames[depth, WIDTH]
        at, untried = frames[depth, WORD], frames[depth, UNTRIED]
        column = table + frames[depth, TIGHTEST] * width
        while not untried and at < width:
            untried = arena[state + at] & arena[column + at]
            at += _1
        if not untried:
            if not depth:
                cursor[WORK] = work
                return FINISHED
            depth -= _1
            kinds[options[frames[depth, CHOSEN], KIND], LEFT] += _1
            cursor[SHARED] = min(cursor[SHARED], depth)
            continue
        option = arena[table + items * width + (at - _1 << _6) + trailing_zeros(untried)]
        frames[depth, WORD], frames[depth, UNTRIED] = at, untried & (untried - _1)
        frames[depth, CHOSEN] = option
        work += _1

        later, alive = depth + _1, state + width
        kind, size = options[option, KIND], options[option, SIZE]
        # Unless this was its last piece, take the first cell twice.
        item = first_kind + kind if kinds[kind, LEFT] == _1 else options[option, CELLS]
        column = table + item * width
        a, b = arena[state] & ~arena[column], arena[state + _1] & ~arena[column + _1]
        c, d = arena[state + _2] & ~arena[column + _2], arena[state + _3] & ~arena[column + _3]
        for n in range(_4, width):
            arena[alive + n] = arena[state + n] & ~arena[column + n]
        for place in range(size):
            column = table + options[option, _2 + place] * width
            a, b = a & ~arena[column], b & ~arena[column + _1]
            c, d = c & ~arena[column + _2], d & ~arena[column + _3]
            for n in range(_4, width):
                arena[alive + n] &= ~arena[column + n]

        best = ~_0  # the fewest options, above their item
        for part in range(uint64(OPEN), frame_end):
            word = frames[depth, part] & ~options[option, part + uint64(ITEMS - OPEN)]
            frames[later, part] = word
            while word and best >> _16:
                item = (part - uint64(OPEN) << _6) + trailing_zeros(word)
                word &= word - _1
                column = table + item * width
                count = ones(a & arena[column]) + ones(b & arena[column + _1])
                count += ones(c & arena[column + _2]) + ones(d & arena[column + _3])
                for n in range(_4, width):
                    count += ones(arena[alive + n] & arena[column + n])
                best = min(best, count << _16 | item)
        if not best >> _16:
            continue
        kinds[kind, LEFT] -= _1
        if not ~best:
            is_whole = True
            for n in range(len(kinds)):
                is_whole &= kinds[n, LEFT] <= kinds[n, SPARE]
            kinds[kind, LEFT] += _1
            cursor[COUNT] += uint64(is_whole)
            if is_whole and len(out) and note(frames, CHOSEN, depth, cursor, out):
                last_work = work
            continue
        arena[alive], arena[alive + _1], arena[alive + _2], arena[alive + _3] = a, b, c, d
        depth = later
        frames[depth, TABLE], frames[depth, STATE], frames[depth, WIDTH] = table, alive, width
        frames[depth, TIGHTEST] = best & np.uint64(0xFFFF)
        frames[depth, WORD] = frames[depth, UNTRIED] = _0
        if width > _4:
            _narrow(options, first_kind, items, arena, frames[depth])
    cursor[DEPTH], cursor[WORK] = depth, work
    return PAUSED
