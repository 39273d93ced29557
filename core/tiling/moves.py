"""A move is one piece in one place, packed into a small integer. Saves and data files hold these.

    bit 23    22 ... 13    12 ... 10    9 ... 5    4 ... 0
    NOT_LAID  kind         turn         y          x

(x, y) is the top left corner of the piece's form. Hot loops use the shifts, and spare the calls.
A solid's move has more bits above these; see `core.tiling.solid`.
"""

NOT_LAID = 0x800000  # in a table game, the move does something else than lay a piece
KIND_SHIFT = 13
TURN_SHIFT = 10
Y_SHIFT = 5
KIND_MASK = 1023
TURN_MASK = 7
PLACE_MASK = 31  # of x, and of y


def pack(kind: int, turn: int = 0, x: int = 0, y: int = 0) -> int:
    return kind << KIND_SHIFT | turn << TURN_SHIFT | y << Y_SHIFT | x


def kind_of(move: int) -> int:
    return move >> KIND_SHIFT & KIND_MASK


def turn_of(move: int) -> int:
    return move >> TURN_SHIFT & TURN_MASK


def x_of(move: int) -> int:
    return move & PLACE_MASK


def y_of(move: int) -> int:
    return move >> Y_SHIFT & PLACE_MASK
