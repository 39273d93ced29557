"""A challenge code: a game's own options and a seed, in a few letters and digits.

The code is a number in base 32. Its remainder by a prime names the game, which also catches any
one wrong character. The rest counts through the options' values, and then the seeds.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.catalogue import Entry

ALPHABET = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_PRIME = 37
_LEAST_SEEDS = 8192


def _sizes(entry: Entry) -> tuple[int, int]:
    """The characters of its codes, and how many seeds they hold."""
    settings = _PRIME
    for _, choice in entry.own_options():
        settings *= len(choice.values)
    length = 1
    while 32**length < settings * _LEAST_SEEDS:
        length += 1
    return length, 32**length // settings


def code_of(entry: Entry, chosen: bytearray, seed: int) -> bytearray:
    length, seeds = _sizes(entry)
    number = seed % seeds
    for _, choice in reversed(entry.own_options()):
        number = number * len(choice.values) + choice.index(choice.value(chosen))
    number = number * _PRIME + (entry.number + 1)
    return bytearray([ALPHABET[number >> 5 * n & 31] for n in range(length)])


def words_of(entry: Entry, code: str) -> dict[str, str]:
    """Those of the recipe. None, if this is no code of that game."""
    number = 0
    for n, letter in enumerate(code):
        number += ALPHABET.find(letter.encode()) << 5 * n
    if len(code) != _sizes(entry)[0] or number % _PRIME != entry.number + 1:
        return {}
    number //= _PRIME
    words = {"code": code}
    for word, choice in entry.own_options():
        words[word] = str(choice.values[number % len(choice.values)])
        number //= len(choice.values)
    words["seed"] = str(number)
    return words
