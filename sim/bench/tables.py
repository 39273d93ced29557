"""The table games' screens against Hard, on real firmware."""

from functools import partial
from pathlib import Path

from ui.kit.listing import listing

from .app_runs import Part, live_heap, longest_frames, measure, tour
from .emulator import Emulator
from .figures import Figure
from .tours import table_stages, table_tour

GAMES = tuple(game[0] for game in listing("table"))
_WHILE_PLAYING = ("waiting", "placing", "thinking", "thinking again")


def _times(game: str, emulator: Emulator) -> list[Figure]:
    report = tour(emulator, table_tour(game))
    took = next(ms for screen, ms, _ in report["screen"] if screen.endswith("Play"))
    longest = longest_frames(report, table_stages(game))
    return [
        Figure(f"{game}: Open it", took, "ms", 800),
        Figure(f"{game}: Longest frame", max(longest[s] for s in _WHILE_PLAYING), "ms", 50),
    ]


def tables(drive: Path, command: str) -> list[Figure]:
    parts: list[Part] = [partial(_times, game) for game in GAMES]
    parts += [partial(live_heap, game, table_tour(game)) for game in GAMES]
    return measure(parts, Emulator(command, drive))
