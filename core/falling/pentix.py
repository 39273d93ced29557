"""Pentix: larger pieces in a wider well."""

from __future__ import annotations

from core.falling import modern
from core.falling.pieces import Piece, boxed_corners, forms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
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


class MirrorRotation:
    """Pieces turn in a square box. In a mirror, each turn and kick is the mirror piece's own."""

    dy_back = 1

    def __init__(self, has_kicks: bool = True) -> None:
        self._kicks = (_KICKS if has_kicks else _KICKS[:1],) * 4
        self._corners: list[bytes] = []  # many pieces have the same

    def piece(self, letter: str, picture: str) -> Piece:
        forms = forms_of(picture)
        corners = boxed_corners(forms[0])
        if corners not in self._corners:
            self._corners.append(corners)
        return Piece(letter, forms, self._corners[self._corners.index(corners)], self._kicks)


def piece_set(recipe: dict[str, str]) -> list[tuple[str, str]]:
    if "shapes" in recipe:
        return list(zip(_OWN_LETTERS, recipe["shapes"].split(",")))
    words = (_PENTOMINOES + _SMALLER * int(recipe["set"])).split()
    return [(word[0], word[1:]) for word in words]


def rules(recipe: dict[str, str]) -> Rules:
    return modern.rules(
        recipe,
        width=12,
        piece_set=piece_set(recipe),
        rotation=MirrorRotation(),
        finesse=b"",
        has_spins=False,
    )
