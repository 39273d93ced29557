"""Figures from real CircuitPython firmware on an emulated board."""

import re
from functools import partial
from pathlib import Path

from core.falling.game import Game

from ..board.micropython.launcher import button_masks, read_report
from ..errors import BadInput
from ..files.script_file import Step, parse_steps
from .app_runs import Part, latency, measure, play_masks
from .busy_game import LAUNCH, VARIANTS, busy_game, launch_for
from .emulator import Emulator
from .figures import Figure

_PIECES = 45
_FRAME_MS = 17


def _busy_play(name: str, steps: list[Step], game: Game, emulator: Emulator) -> list[Figure]:
    masks = button_masks(steps)
    output = play_masks(
        emulator, masks, launch_for(name, True), weighs_screens=True, is_one_game=True
    )
    live = read_report(output)["heap"][0][1]
    garbage, elapsed, lines, well = read_report(output)["game"][0]
    if (lines, well) != (game.score.lines, game.picture()):
        raise RuntimeError(f"the firmware's {name} differs: {well}, not {game.picture()}")
    work = re.findall(r"median (\S+), p99 (\S+), max ([\d.]+)", output)[-1]
    median, percentile, longest = map(float, work)
    figures = [
        Figure("Work per frame in busy play, median", median, "ms", 2),
        Figure("Work per frame, 99th percentile", percentile, "ms", 8),
        Figure("Work per frame, longest", longest, "ms", 14),
        Figure("Live heap", live / 1024, "KB", 100),
        Figure("Frames a second", len(masks) * 1000 / elapsed, "", at_least=59.9),
        Figure(f"Allocated in {game.pieces} pieces and {lines} lines", garbage, "bytes", 0),
    ]
    return [figure._replace(what=f"{name}: {figure.what}") for figure in figures]


def _latency(emulator: Emulator) -> list[Figure]:
    in_play = latency(emulator, LAUNCH, ["LEFT", "A", "RIGHT"] * 3)
    in_menu = latency(emulator, {}, ["DOWN", "UP"] * 5)
    return [
        Figure("Press to changed pixels in play", in_play, "ms", _FRAME_MS),
        Figure("Press to changed pixels in a menu", in_menu, "ms", 33),
    ]


def _restart(emulator: Emulator) -> list[Figure]:
    """From a tall stack. A press may come just after the buttons were read, and waits a frame."""
    launch = launch_for("dig") | {"prompts": 1}
    steps = parse_steps("wait 60, tap UP, wait 9, tap UP, wait 9, down SELECT, wait 2")
    before = len(button_masks(steps))
    masks = button_masks(steps + parse_steps("tap START, up SELECT, wait 20"))
    slow = read_report(play_masks(emulator, masks, launch))["slow"]
    took = sum(ms for frame, ms in slow if frame > before)
    return [Figure("Quick restart to the first piece", took + _FRAME_MS, "ms", 200)]


def _well(emulator: Emulator) -> list[Figure]:
    output = emulator.run_probe("probe_well.py", 20_000)
    collision, full_rows = read_report(output)["well"][0]
    return [
        Figure("Collision test, four rows, no hit", collision, "us", 50),
        Figure("Full-row check after a lock, four rows", full_rows, "us", 100),
    ]


def _bot(emulator: Emulator) -> list[Figure]:
    stacks = read_report(emulator.run_probe("probe_bot.py", 60_000))["slices"]
    longest, _, slices, _ = map(max, zip(*(figures for _, figures in stacks), strict=True))
    return [
        Figure("Bot's longest choice, at a slice a frame", slices / 60, "s", 0.15),
        Figure("Bot's longest slice", longest, "ms"),
    ]


def firmware(drive: Path, command: str, only: str | None) -> list[Figure]:
    """`only` is a game, or one of the other parts; or several, with commas."""
    others: dict[str, Part] = {"well": _well, "bot": _bot, "latency": _latency, "restart": _restart}
    known = dict.fromkeys([*others, *(name.split()[0] for name in VARIANTS)])
    wanted = set(only.split(",") if only else known)
    if wanted - known.keys():
        raise BadInput(f"bench firmware has no '{only}'; use {', '.join(known)}")
    parts = [part for name, part in others.items() if name in wanted]
    for name in VARIANTS:
        if name.split()[0] in wanted:
            parts.append(partial(_busy_play, name, *busy_game(_PIECES, name, True)))
    return measure(parts, Emulator(command, drive))
