"""Figures from real CircuitPython firmware on an emulated PicoSystem."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from ..board.micropython.launcher import button_masks, read_report
from ..frontends.script import Step
from .app_runs import READY_AT_MS, Part, latencies, least_heap, measure, play_masks, tour
from .busy_game import SEED, VARIANTS, busy_game, launch_for
from .emulator import Emulator, checked
from .figures import Figure, frame_figures, well_figures
from .tours import TOUR, game_tour

_PIECES = {"marathon": 100}
_USUAL_PIECES = 45
_LARGEST = ("versus, hard", "pentix of 29")
_TIGHT = {"POCKETOMINO_HEAP": str(140 * 1024)}  # as a PyBadge: too little to keep the menus


def _busy_play(name: str, steps: list[Step], game: Any, emulator: Emulator) -> list[Figure]:
    masks = button_masks(steps)
    output = checked(play_masks(emulator, masks, _TIGHT | launch_setting(launch_for(name))))
    live = read_report(output)["screen"][0][2]
    garbage, elapsed, lines, well = read_report(output)["game"][0]
    if (lines, well) != (game.score.lines, game.picture()):
        raise RuntimeError(f"the firmware's {name} differs: {well}, not {game.picture()}")
    work = re.findall(r"median (\S+), p99 (\S+), max ([\d.]+)", output)[-1]
    median, percentile, longest = frame_figures(*map(float, work))
    figures = [
        median._replace(at_most=8) if "versus" in name else median,
        percentile,
        longest,
        Figure("Live heap", live / 1024, "KB", 100),
        Figure("Frames a second", len(masks) * 1000 / elapsed, "", at_least=59.9),
        Figure(f"Allocated in {game.pieces} pieces and {lines} lines", garbage, "bytes", 0),
    ]
    return [figure._replace(what=f"{name}: {figure.what}") for figure in figures]


def _screens(emulator: Emulator) -> list[Figure]:
    screens = tour(emulator, TOUR, {})["screen"]
    names = [name for name, _, _ in screens]
    starts = [n for n, name in enumerate(names) if name == "Play" and names[n - 1] != "Pause"]
    firsts = [names.index(name) for name in set(names) - {"Home", "Play", "Demo"}]
    others = set(range(1, len(names))) - {*starts, *firsts, names.index("Demo")}
    return [
        Figure("Start of code.py to the menu", screens[0][1], "ms", 1500),
        Figure("Menu to the first piece", screens[starts[0]][1], "ms", 1500),
        Figure("Menu to the first piece of a later game", screens[starts[1]][1], "ms", 1500),
        Figure("Slowest change of screen", max(screens[n][1] for n in others), "ms", 300),
        Figure("Slowest first visit to a screen", max(screens[n][1] for n in firsts), "ms", 300),
        Figure("Most live heap, with room to keep all", max(s[2] for s in screens) / 1024, "KB"),
    ]


def _latency(emulator: Emulator) -> list[Figure]:
    in_menu = [(READY_AT_MS + n * 202, ("DOWN", "UP")[n % 2]) for n in range(10)]
    in_play = [(14500 + n * 202, ("LEFT", "A", "RIGHT")[n % 3]) for n in range(10)]
    taps = latencies(emulator, {"seed": SEED}, in_menu + in_play, [(10300, "A"), (11000, "A")])
    return [
        Figure("Press to changed pixels in play", max(taps[len(in_menu) :]), "ms", 33),
        Figure("Press to changed pixels in a menu", max(taps[: len(in_menu)]), "ms", 33),
    ]


def _well(emulator: Emulator) -> list[Figure]:
    output = checked(emulator.run("probe_well.py", {}, [], 20_000))
    return well_figures(*read_report(output)["well"][0][1:])


def _bot(emulator: Emulator) -> list[Figure]:
    stacks = read_report(checked(emulator.run("probe_bot.py", {}, [], 60_000)))["slices"]
    longest, _, slices, _ = map(max, zip(*(figures for _, figures in stacks), strict=True))
    return [
        Figure("Bot's longest choice, at a slice a frame", slices / 60, "s", 0.15),
        Figure("Bot's longest slice", longest, "ms"),
    ]


def firmware(drive: Path, command: str) -> list[Figure]:
    parts: list[Part] = [_well, _bot, _latency, _screens]
    parts += [partial(least_heap, "every screen", TOUR)]
    parts += [partial(least_heap, name, game_tour(*VARIANTS[name].menu)) for name in _LARGEST]
    for name in VARIANTS:
        parts.append(partial(_busy_play, name, *busy_game(_PIECES.get(name, _USUAL_PIECES), name)))
    return measure(parts, Emulator(command, drive))
