"""The shortest presses that bring a piece to each place of an empty well, as tables."""

from core.falling.motion import Motion
from core.falling.rules import Rules

from .reach import Way, packed, reach

_ORDER = "for each piece, each turn, and each column of its left edge."


def _ways(rules: Rules, kind: int) -> list[Way]:
    motion = Motion(rules)
    found: dict[object, Way] = {}
    for way in reach(motion, kind, may_soft_drop=False):
        found.setdefault((motion.form, motion.x), way)
    return [found.get((f, x), ()) for f in rules.pieces[kind].forms for x in range(rules.width)]


def literal(data: bytes) -> str:
    return 'b"' + "".join(f"\\{byte:o}" for byte in data) + '"'


def finesse_lines() -> list[str]:
    rules = Rules()
    rows = [
        f"    {literal(bytes(map(len, _ways(rules, kind))))}  # {letter}"
        for kind, letter in enumerate(rules.letters)
    ]
    return [f"# Before a straight drop: {_ORDER}", "FEWEST_PRESSES = (", *rows, ")"]


def ways_module() -> bytes:
    rules = Rules()
    lines = [
        '"""The finesse trainer\'s presses, from `python -m sim.generate.tables`."""',
        "",
        f"# A way in two bytes, {_ORDER}",
        "SHORTEST_WAYS = (",
    ]
    for kind, letter in enumerate(rules.letters):
        ways = _ways(rules, kind)
        for turn in range(4):
            row = b"".join(map(packed, ways[turn * rules.width :][: rules.width]))
            lines.append(f"    {literal(row)}  # {letter}")
    return "\n".join([*lines, ")", ""]).encode()
