"""Whether everything fits an emulated PyBadge, with room to spare."""

from bisect import bisect_left
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from threading import Lock

from ui.kit.listing import listing

from ..board.models import BUTTONS
from ..errors import BadInput
from .app_runs import follow
from .busy_game import SEED
from .emulator import LAUNCH_AT_MS, Emulator
from .figures import Figure
from .guide import Route, Walk
from .own_files import own_files
from .routes import LARGEST, routes
from .timed_walk import (
    EDITED,
    SOURCE,
    Outcome,
    failures_in,
    follow_by_clock,
    programs_run,
    traceback_in,
)

Findings = tuple[list[Figure], list[str]]  # and notes on what went wrong

_FULL_KB = 143
_SPARE_KB = 20
_PICOPAD_KB = 120
_HEAPS_TRIED = (_FULL_KB - _SPARE_KB, _PICOPAD_KB)
_HEAPS_KB = range(71, _FULL_KB + 1, 2)
_RANDOM_MS = 30 * 60_000
_OTHER_GAMES = 100
_LONGEST_VISIT = 1000  # frames
_SIMULATOR = Lock()  # its display library serves one board at a time
_MOST_NOTES = 3  # of a run


def _walk(route: Route) -> Walk:
    with _SIMULATOR:
        return Walk(route)


def _findings(what: str, outcome: Outcome) -> Findings:
    figures = [Figure(f"{what}: failed allocations", len(outcome.failures), "", 0)]
    notes = outcome.failures[:_MOST_NOTES]
    if outcome.lost_way:
        figures.append(Figure(f"{what}: went astray", 1, "", 0))
        notes.append(outcome.lost_way)
    return figures, [f"{what}: {note}" for note in notes]


def _trial(emulator: Emulator, name: str, route: Route, heap_kb: int, build: str) -> Findings:
    outcome = follow_by_clock(emulator, _walk(route), _FULL_KB - heap_kb, build)
    return _findings(f"{name}, {heap_kb} KB" + f", {build}" * bool(build), outcome)


def _least(emulator: Emulator, name: str, route: Route) -> Findings:
    walk = _walk(route)
    outcomes = {}

    def fits(heap_kb: int) -> bool:
        outcomes[heap_kb] = follow_by_clock(emulator, walk, _FULL_KB - heap_kb, stops_early=True)
        return not any(outcomes[heap_kb])

    place = bisect_left(_HEAPS_KB, True, key=fits)
    if place == len(_HEAPS_KB):
        return _findings(f"{name}, {_FULL_KB} KB", outcomes[_FULL_KB])
    least = _HEAPS_KB[place]
    notes = _findings(f"{name}, {least - 2} KB", outcomes[least - 2])[1] if place else []
    return [Figure(f"{name}: least heap", least, "KB", 100)], notes


def _random_presses(chance: Random) -> list[str]:
    """Each half minute it leaves for home, picks a list and a game, and then presses anything."""
    script = []
    ms = LAUNCH_AT_MS
    while ms < _RANDOM_MS:
        script += [f"{ms} tap START", f"{ms + 500} tap UP", f"{ms + 1000} tap A"]
        script += [f"{ms + 1500} down B", f"{ms + 3500} up B"]  # held, for the hardware test
        ms += 4000
        way_in = ["B", "B", "B", "A"]
        for _ in range(3):
            way_in += ["DOWN"] * chance.randrange(8) + ["A"]
        anything = chance.choices([*BUTTONS, *BUTTONS[:4], "A", "A"], k=120)
        for button, pause in [(b, 500) for b in way_in] + [(b, 150) for b in anything]:
            script.append(f"{ms} tap {button}")
            ms += pause
    return script


def _random_play(emulator: Emulator) -> Findings:
    output = emulator.run(own_files(), _random_presses(Random(SEED)), _RANDOM_MS, _SPARE_KB)
    failures = [f"{size} bytes at {ms} ms" for ms, size in failures_in(output)]
    what = f"random play, {_FULL_KB - _SPARE_KB} KB"
    figures, notes = _findings(what, Outcome(failures, traceback_in(output)))
    return [*figures, Figure(f"{what}: programs run", programs_run(output), "", at_least=30)], notes


def hundred_games(others: int = _OTHER_GAMES) -> Route:
    """Marathon, that many other games, and Marathon again. Each is begun and left."""
    visits = [
        f"> {title}, > {game[1]}, > Play, until Pause: START, > Quit, B"
        for kind, title in (("falling", "Falling blocks"), ("table", "Table games"))
        for game in listing(kind)
    ]
    first, last = (visits[0].replace("> Play", f"= {when}, > Play") for when in ("first", "last"))
    return Route({"seed": SEED}, ",".join([first, *islice(cycle(visits[1:]), others), last]))


def _after_others(emulator: Emulator) -> Findings:
    walk = _walk(hundred_games())
    try:
        screens = follow(emulator, walk, weighs_screens=True, reach=_LONGEST_VISIT)["screen"]
    except RuntimeError as error:  # a miss; the other parts' figures are still wanted
        return _findings("a hundred games", Outcome([], traceback_in(str(error)) or str(error)))
    first, last = (screens[place][2] for place in walk.waits.values())
    return [
        Figure("Free heap in marathon after power-on", first / 1024, "KB"),
        Figure(f"The same after {_OTHER_GAMES} other games", last / 1024, "KB"),
        Figure("Lost, the fuller save's index included", first - last, "bytes", 1000),
    ], []


def memory(drives: list[Path], command: str, only: str | None) -> Findings:
    """The `drives` are a PyBadge's, the same from source, and a Picopad's.

    `only` names a route, a program, a heap in KB or a part; or two of them, with a colon.
    """
    emulator, on_source, small = (Emulator(command, drive) for drive in drives)
    wanted = set(only.split(":")) if only else set()
    heaps = [kb for kb in range(1, _FULL_KB + 1) if str(kb) in wanted]
    parts: list[tuple[set[str], Callable[[], Findings]]] = [
        ({"random"}, partial(_random_play, emulator)),
        ({"hundred"}, partial(_after_others, emulator)),
    ]
    for name, route in routes().items():
        words = {name, f"{route.launch.get('program', 'shell')}-program"}
        trials = [
            (small if kb == _PICOPAD_KB else emulator, kb, "")
            for kb in heaps or _HEAPS_TRIED
            if (name, kb) != ("10x6", _PICOPAD_KB)  # with no book there, it plays as 10x9 does
        ]
        trials += [(on_source, _FULL_KB, SOURCE), (emulator, _FULL_KB, EDITED)]
        for board, heap_kb, build in trials:
            trial = partial(_trial, board, name, route, heap_kb, build)
            parts.append((words | {build or str(heap_kb)}, trial))
        if "least" in wanted if name in wanted else name in LARGEST:
            parts.append((words | {"least"}, partial(_least, emulator, name, route)))
    chosen = [run for words, run in parts if wanted <= words]
    if not chosen:
        known = ", ".join(sorted({word for words, _ in parts for word in words}))
        raise BadInput(f"bench memory has no '{only}'; use one, or two with a colon, of: {known}")
    with ThreadPoolExecutor(2) as pool:
        figures, notes = zip(*pool.map(lambda run: run(), chosen), strict=True)
    return [f for some in figures for f in some], [note for some in notes for note in some]
