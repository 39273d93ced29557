"""A kind of piece: its shape in every turn, and how many there are."""

from __future__ import annotations

from core.named_shapes import named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Maker = Callable[[str, int, bool], "Kind"]

ANY = 9999  # a supply that no board can use up
SHADE_COUNT = 18

_SHADED = "5F 5I 5L 5N 5P 5T 5U 5V 5W 5X 5Y 5Z 5F'5L'5N'5P'5Y'5Z'"
_LIKE = "4S 4I 4L 4J 3L 4T 4O 3I 2I 4Z "  # these borrow the pentominoes' shades, in order


class Kind:
    """`name` is one of `core.named_shapes`, or a picture with no margin, such as `###|.#.`.

    `forms[turn]` holds the cells as `y << 4 | x`, in reading order. Turns 0-3 are quarter turns
    clockwise; 4-7, only with flips, are those mirrored left to right. `turns` lists the first turn
    of each different form, and only those occur in moves.
    """

    least = 0  # so many of the supply have to be used

    def __init__(self, name: str, supply: int, flips: bool) -> None:
        self.name = name
        self.supply = supply
        key = (name + " ")[:3]
        place = max(_SHADED.find(key), _LIKE.find(key))
        self.shade = place // 3 if place >= 0 else -1
        self.forms: list[bytes] = []
        self.add_forms(named(name) or name, flips)
        self.size = len(self.forms[0])

    def add_forms(self, picture: str, flips: bool) -> None:
        stride = (picture + "|").index("|") + 1
        form = bytes(
            [n // stride << 4 | n % stride for n in range(len(picture)) if picture[n] == "#"]
        )
        if not form:
            raise ValueError("no such piece: " + picture)
        cells = list(form)  # used again, or a board would strew the forms among garbage
        for turn in range(8 if flips else 4):
            if turn:
                form = self.forms[turn - 4 if turn > 3 else turn - 1]
                right = form_width(form) - 1
                bottom = form[-1] >> 4
                for n in range(len(form)):
                    x, y = form[n] & 15, form[n] >> 4
                    cells[n] = y << 4 | right - x if turn > 3 else x << 4 | bottom - y
                cells.sort()
                form = bytes(cells)
            self.forms.append(self.forms[self.forms.index(form)] if form in self.forms else form)
        self.turns = bytes([n for n, form in enumerate(self.forms) if self.forms.index(form) == n])


def kinds_of(pieces: str, flips: bool, make: Maker = Kind) -> list[Kind]:
    """From words such as `5P 4T*2 3L*`: one, two, and any number."""
    kinds = []
    for word in pieces.split():
        name, star, supply = word.partition("*")
        kinds.append(make(name, int(supply or ANY) if star else 1, flips))
    return kinds


def form_width(form: bytes) -> int:
    right = 0
    for cell in form:
        if cell & 15 > right:
            right = cell & 15
    return right + 1


def form_height(form: bytes) -> int:
    return (form[-1] >> 4 & 15) + 1
