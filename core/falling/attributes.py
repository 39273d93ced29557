"""Carries a part that `snapshot` does not list into a snapshot, or out of one.

The attributes' names come first, sorted, so one that was first set during play is restored too.
Each value follows as its type, and then its number or its items.
"""

from __future__ import annotations

from core.rng import Generator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TYPES = (type(None), bool, int, list, bytearray, Generator)  # their places are stored


def carry_attributes(part: object, carry: Callable[[int], int], parts: list[object]) -> None:
    """`carry` writes a number, or reads one in its place. Generators join `parts`."""
    values = part.__dict__
    names = " ".join(sorted([name for name in values if values[name] not in parts])).encode()
    length = carry(len(names))
    names = bytes([carry(names[n] if n < len(names) else 0) for n in range(length)])
    for name in names.decode().split():
        old = values.get(name)
        new = _carried(old, carry, parts, type(part).__name__ + "." + name)
        # What is equal stays, so that a list which is shared with the game stays shared.
        if new is None or new != old or type(new) is not type(old):
            setattr(part, name, new)


def _carried(old: object, carry: Callable[[int], int], parts: list[object], name: str) -> object:
    if type(old) not in _TYPES:
        raise TypeError("cannot save the %s in %s" % (type(old).__name__, name))
    kind = _TYPES[carry(_TYPES.index(type(old)))]
    if kind is Generator:
        parts.append(old if isinstance(old, Generator) else Generator(0))
        return parts[-1]
    if kind is int or kind is bool:
        number = carry(int(old) if isinstance(old, (int, bool)) else 0)
        return number if kind is int else number != 0
    if kind is list or kind is bytearray:
        olds = old if isinstance(old, (list, bytearray)) else ()
        items = []
        for n in range(carry(len(olds))):
            items.append(_carried(olds[n] if n < len(olds) else None, carry, parts, name))
        return items if kind is list else bytearray(items)  # type: ignore[arg-type]
    return None
