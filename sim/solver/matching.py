"""Tiles with dominoes at once, as a perfect matching between dark and light cells."""

from .problem import Problem


def is_matching(problem: Problem) -> bool:
    """Whether there are only dominoes, and enough of them."""
    return not problem.counters and all(len(shape.offsets) == 2 for shape in problem.shapes)


def matching(problem: Problem) -> list[int] | None:
    """Each dark cell in turn gets a mate, by shifting a chain of dominoes if need be."""
    moves: dict[int, dict[int, int]] = {}  # by the dark cell, and the light one
    for cells, _, move in problem.options:
        dark, light = sorted(problem.spots[cells], key=lambda bit: sum(problem.place(bit)) % 2)
        moves.setdefault(dark, {})[light] = move
    dark_of: dict[int, int] = {}
    light_of: dict[int, int] = {}
    for start in moves:
        problem.pause()
        reached_from: dict[int, int] = {}
        end = None
        for dark in (queue := [start]):
            fresh = [light for light in moves[dark] if light not in reached_from]
            reached_from |= dict.fromkeys(fresh, dark)
            end = next((light for light in fresh if light not in dark_of), None)
            if end is not None:
                break
            queue += [dark_of[light] for light in fresh]
        while end is not None:
            dark = dark_of[end] = reached_from[end]
            light_of[dark], end = end, light_of.get(dark)
    if len(light_of) * 2 < problem.board.bit_count():
        return None
    return [moves[dark][light] for dark, light in light_of.items()]
