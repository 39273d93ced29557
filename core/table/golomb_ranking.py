"""Judges moves of Golomb's game without searching: by the places that they take away."""

from __future__ import annotations

from core.table.golomb import PIECES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.rng import Generator
    from core.table.golomb_places import Places

PLACE = 0xFFF  # the low bits of a key; the rest orders it
_UNSORTED = 8  # keys beyond the wanted number that may wait for the next sort
SPARE_KEYS = _UNSORTED + 42  # one form adds at most 42
_NEUTRAL = 1 << 15
_FEW = 20  # places that give a piece half of its full worth


def hottest(
    places: Places, sides: list[int], chance: Generator, keys: list[int], most: int
) -> Iterator[None]:
    """Fill `keys` with the mover's places whose cells the other side needs most, best first.

    `sides[kind]` is 1 if the other side can play it, and -1 if it cannot.
    """
    heat = places.windows
    for cell in range(64):
        heat[cell] = 0
    of_kind = [0] * PIECES
    offsets, starts = places.offsets, places.starts
    hand = places.game.hands[places.game.seat]
    for form in range(len(places.kinds)):
        size = len(starts[form])
        if places.is_due(20 + 8 * size):
            yield
        side = sides[places.kinds[form]]
        of_kind[places.kinds[form]] += side * size
        for n in range(form * 5, form * 5 + 5):
            offset = offsets[n]
            for start in starts[form]:
                heat[start + offset] += side
    bar = 1 << 29
    for form in range(len(places.kinds)):
        size = len(starts[form]) * hand[places.kinds[form]]
        if places.is_due(25 + 5 * size):
            yield
        n = form * 5
        b, c, d, e = offsets[n + 1], offsets[n + 2], offsets[n + 3], offsets[n + 4]
        base = _NEUTRAL - of_kind[places.kinds[form]] - chance.below(2 + places.count // 32)
        for a in starts[form] if size else b"":
            key = base - heat[a] - heat[a + b] - heat[a + c] - heat[a + d] - heat[a + e] << 12
            if key < bar:
                keys.append(key | form << 6 | a)
        if len(keys) > most + _UNSORTED or form == len(places.kinds) - 1:
            if places.is_due(5 * len(keys)):
                yield
            keys.sort()
            if len(keys) > most:
                bar = keys[most]
                keys[most:] = []


def mobility(left: list[int], sides: list[int]) -> int:
    """The other side's less the mover's. A piece's first few places count most."""
    total = _NEUTRAL
    for kind in range(PIECES):
        total += sides[kind] * (left[kind] * 1000 // (left[kind] + _FEW))
    return total
