"""Pentix: larger pieces in a wider well."""

from __future__ import annotations

from core.falling.pieces import Piece, boxed_corners, forms_of
from core.falling.rules import Rules

# A letter and a shape each, lying flat. A mirror image has the small letter, and enters mirrored.
_PENTOMINOES = (
    "I##### X.#.|###|.#. T.#.|.#.|### U#.#|### V#..|#..|### W#..|##.|.## F#..|###|.#. "
    "f..#|###|.#. L...#|#### l#...|#### N##..|.### n..##|###. P##.|### p.##|### "
    "Y..#.|#### y.#..|#### Z##.|.#.|.## z.##|.#.|##."
)
_SMALLER = " 1# 2## 3### c#.|## i#### o##|## t.#.|### s.##|##. r##.|.## j#..|### k..#|###"
_OWN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234"

# For any clockwise turn, (dx, dy) with y downwards. Anticlockwise turns try their mirror images.
_KICKS = ((0, 0), (1, 0), (-1, 0), (0, 1), (1, 1), (-1, 1), (2, 0), (-2, 0), (0, -1), (0, -2))
_EACH_TURN = (_KICKS,) * 4


class MirrorRotation:
    """Pieces turn in a square box. In a mirror, each turn and kick is the mirror piece's own."""

    dy_back = 1

    def __init__(self) -> None:
        self._corners: list[bytes] = []  # many pieces have the same

    def piece(self, letter: str, picture: str) -> Piece:
        forms = forms_of(picture)
        corners = boxed_corners(forms[0])
        if corners not in self._corners:
            self._corners.append(corners)
        return Piece(letter, forms, self._corners[self._corners.index(corners)], _EACH_TURN)


def rules(recipe: dict[str, str]) -> Rules:
    if "shapes" in recipe:
        pieces = list(zip(_OWN_LETTERS, recipe["shapes"].split(",")))
    else:
        words = (_PENTOMINOES + _SMALLER * int(recipe["set"])).split()
        pieces = [(word[0], word[1:]) for word in words]
    level = int(recipe["level"])
    return Rules(
        width=12,
        piece_set=pieces,
        rotation=MirrorRotation(),
        finesse=b"",
        has_spins=False,
        start_level=level,
    )
