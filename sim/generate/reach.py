"""Where presses can bring a piece, found breadth first with the engine's own moves."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from core.autoshift import ALL_THE_WAY
from core.falling import presses
from core.falling.motion import NO_KICK, Motion

Way = tuple[int, ...]


def packed(way: Sequence[int], size: int = 2) -> bytes:
    return sum(press << presses.PRESS_BITS * n for n, press in enumerate(way)).to_bytes(size)


def reach(motion: Motion, kind: int, may_soft_drop: bool) -> Iterator[Way]:
    """The shortest way to each place, shortest first. Meanwhile the piece lies there, dropped."""
    moves: dict[int, Callable[[], object]] = {
        presses.TURN_RIGHT: partial(motion.rotate, 1),
        presses.TURN_LEFT: partial(motion.rotate, -1),
        presses.SLIDE_LEFT: partial(motion.shift, -ALL_THE_WAY),
        presses.SLIDE_RIGHT: partial(motion.shift, ALL_THE_WAY),
        presses.TAP_LEFT: partial(motion.shift, -1),
        presses.TAP_RIGHT: partial(motion.shift, 1),
        presses.SOFT_DROP: lambda: motion.fall(may_soft_drop * (motion.landing - motion.y), 0),
    }

    def state() -> tuple[int, int, int, int, int]:
        kick = motion.kick if motion.y == motion.landing else NO_KICK
        return motion.turn, motion.x, motion.y, motion.landing, kick

    def go_to(place: tuple[int, int, int, int, int]) -> None:
        motion.turn, motion.x, motion.y, motion.landing, motion.kick = place
        motion.form = motion.rules.pieces[kind].forms[motion.turn]

    if not motion.enter(kind, 0):
        return
    ways: dict[tuple[int, int, int, int, int], Way] = {state(): ()}
    frontier = list(ways)
    for place in frontier:
        go_to(place)
        motion.fall(motion.landing - motion.y, 0)
        yield ways[place]
        for press, move in moves.items():
            go_to(place)
            move()
            if state() not in ways:
                ways[state()] = (*ways[place], press)
                frontier.append(state())
