"""The free shapes of one to five cells, by name. A prime, as in 5F', names the mirror image."""

from __future__ import annotations

# One text, not a table: a board would keep each short string for good.
_SHAPES = (
    "1O # 2I ## 3I ### 3L #.|## 4I #### 4O ##|## 4T ###|.#. 4L #.|#.|## 4J .#|.#|## 4S .##|##. "
    "4Z ##.|.## 5F .##|##.|.#. 5I ##### 5L #.|#.|#.|## 5N .#|.#|##|#. 5P ##|##|#. 5T ###|.#.|.#. "
    "5U #.#|### 5V #..|#..|### 5W #..|##.|.## 5X .#.|###|.#. 5Y .#|##|.#|.# 5Z ##.|.#.|.## "
)


def named(name: str) -> str:
    """Its picture, or "" if no shape has that name."""
    start = _SHAPES.find(name[:2] + " ") + 3
    if start < 3 or not name[:1].isdigit() or name[2:] not in ("", "'") or len(name) < 2:
        return ""
    picture = _SHAPES[start : _SHAPES.find(" ", start)]
    if name[2:]:
        return "|".join(["".join(reversed(row)) for row in picture.split("|")])
    return picture


def names(size: int) -> list[str]:
    """Those of that many cells, then the same with primes."""
    plain = [word for word in _SHAPES.split() if word[0] == str(size)]
    return plain + [name + "'" for name in plain]
