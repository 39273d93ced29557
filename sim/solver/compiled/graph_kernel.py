"""The compiled loops of `graph` and `meeting`. A node is a scan's state less its pieces."""

from typing import Any

import numpy as np
from numba import njit, uint64
from numpy.typing import NDArray

from .scan_kernel import FIRST_ROW, digest_of, fitting_of, lone_cells, slid
from .words import Halves, Words, compiled, float_at, leading_zeros, trailing_zeros, word_at

SOURCE, TARGET, OPTION = range(3)  # an edge's columns
NEED, WEIGHT, DUE = range(3)  # an option's: what it adds to `used`, its ways, and what is then due
ADDRESS, LENGTH = range(2)  # of a node's table, whose entries are the pieces used and their ways

_0, _1, _4, _6, _8, _32, _64 = map(np.uint64, (0, 1, 4, 6, 8, 32, 64))
_FACTOR = np.uint64(0x9E3779B97F4A7C15)


@compiled("W3, W1, W2, W2, W3, uint64, W2, uint64, uint16[::1], W2")
def expand(
    fits: Words,
    chunk_ends: Words,
    options: Words,
    places: Words,
    beside: Words,
    position: Any,
    windows: Words,
    first_node: Any,
    laters: NDArray[np.uint16],
    steps: Words,
) -> int:
    """Follows every option. A step is the next window, and its node above its option."""
    ends = (chunk_ends[0], chunk_ends[1], chunk_ends[1])
    step = 0
    for node in range(len(windows)):
        low, high = windows[node, 0], windows[node, 1]
        for row in range(places[position, FIRST_ROW], places[position + _1, FIRST_ROW]):
            untried = fitting_of(fits, row, ends, low, high, _0)
            while untried:
                option = (row << _6) + trailing_zeros(untried)
                untried &= untried - _1
                later, near, far = slid(
                    position, low | options[option, 0], high | options[option, 1]
                )
                if not lone_cells(places, beside, later, near):
                    laters[step], steps[step, 0], steps[step, 1] = later, near, far
                    steps[step, 2] = first_node + uint64(node) << _32 | option
                    step += 1
    return step


@compiled("W2, uint64, H1, W2, H2")
def merge(steps: Words, first_node: Any, slots: Halves, windows: Words, edges: Halves) -> int:
    """Makes a node of each different window, and an edge of each step. Returns the nodes."""
    mask = uint64(len(slots) - 1)
    nodes = _0
    for step in range(len(steps)):
        low, high = steps[step, 0], steps[step, 1]
        slot = digest_of(_0, low, high, _0) & mask
        while (
            slots[slot] and windows[slots[slot] - _1, 0] ^ low | windows[slots[slot] - _1, 1] ^ high
        ):
            slot = slot + _1 & mask
        if not slots[slot]:
            windows[nodes, 0], windows[nodes, 1] = low, high
            nodes += _1
            slots[slot] = nodes
        edges[step, SOURCE], edges[step, OPTION] = steps[step, 2] >> _32, steps[step, 2]
        edges[step, TARGET] = first_node + slots[slot] - _1
    return int(nodes)


@compiled("H2, uint8[::1]")
def drop_dead_ends(edges: Halves, is_live: NDArray[np.uint8]) -> int:
    """Marks the nodes that lead to live ones, and moves those edges to the front. Returns them."""
    kept = 0
    for edge in range(len(edges)):
        if is_live[edges[edge, TARGET]]:
            is_live[edges[edge, SOURCE]] = 1
            for column in range(3):
                edges[kept, column] = edges[edge, column]
            kept += 1
    return kept


@compiled("H2, int64, H1, H2")
def gather(edges: Halves, end: int, starts: Halves, links: Halves) -> int:
    """Sorts the edges by that end. `starts` comes with where each node's links stop."""
    for edge in range(len(edges)):
        node = edges[edge, end]
        starts[node] -= 1
        links[starts[node], 0], links[starts[node], 1] = edges[edge, 1 - end], edges[edge, OPTION]
    return 0


@njit(inline="always")
def _slot_of(used: Any, shift: Any, slots: Halves, out: Words) -> Any:
    """Where it is, or else would go. A slot holds one more than its entry's row."""
    slot = used * _FACTOR >> shift
    while slots[slot] and out[slots[slot] - _1, 0] != used:
        slot = slot + _1 & ~_0 >> shift
    return slot


@compiled("H1, H1, H2, W2, W2, W2, W1, float64, H1, W2, float64[::1]")
def pull(
    nodes: Halves,
    starts: Halves,
    links: Halves,
    rules: Words,
    tables: Words,
    facing: Words,
    masks: Words,
    modulus: float,
    slots: Halves,
    out: Words,
    result: NDArray[np.float64],
) -> int:
    """Makes each node's table from those of its links. Returns how many nodes had room in `out`.

    `result` then has the rows written, and the room that the next node needs. With `facing` tables,
    none is kept: it has instead the ways in which the two sides use every piece once.
    """
    overdrawn, top_up, both = masks[0], masks[1], masks[2]
    ways = out.view(np.float64)
    top = _0
    total = 0.0
    for done in range(len(nodes)):
        node = nodes[done]
        most = _0
        for link in range(starts[node], starts[node + 1]):
            most += tables[links[link, 0], LENGTH]
        if top + most > uint64(len(out)):
            result[0], result[1] = total if len(facing) else float(top), most
            return done
        shift = leading_zeros(most | _1) - _1
        for slot in range(_1 << _64 - shift):
            slots[slot] = 0
        first = top
        for link in range(starts[node], starts[node + 1]):
            source, option = links[link, 0], links[link, 1]
            need, weight, due = (
                rules[option, NEED],
                float(rules[option, WEIGHT]),
                rules[option, DUE],
            )
            for entry in range(tables[source, LENGTH]):
                address = tables[source, ADDRESS] + (entry << _4)
                used = word_at(address) + need
                if used & overdrawn | due & ~(used + top_up):
                    continue
                slot = _slot_of(used, shift, slots, out)
                if not slots[slot]:
                    out[top, 0], out[top, 1] = used, _0
                    top += _1
                    slots[slot] = top
                ways[slots[slot] - _1, 1] += float_at(address + _8) * weight
        for entry in range(first, top if modulus else first):
            ways[entry, 1] %= modulus
        if len(facing):
            for entry in range(facing[node, LENGTH] if top else _0):
                address = facing[node, ADDRESS] + (entry << _4)
                row = slots[_slot_of(both - word_at(address), shift, slots, out)]
                if row:
                    total += ways[row - _1, 1] * float_at(address + _8)
                    total = total % modulus if modulus else total
            top = first
        else:
            tables[node, ADDRESS], tables[node, LENGTH] = first << _4, top - first
    result[0], result[1] = total if len(facing) else float(top), 0
    return len(nodes)
