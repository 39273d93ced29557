"""Figures from real CircuitPython firmware on an emulated PicoSystem."""

import re
import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import BadInput
from ..flash.shrink import shrink
from ..machine import launch_setting
from ..micropython.launcher import read_report
from .busy_game import LAUNCH, SEED, busy_game
from .figures import Figure, frame_figures, well_figures

_PINS = {"START": "X", "SELECT": "Y"}
_MENU_AT_MS = 5800  # the firmware takes 3.3 s to reach code.py
_GAME_AT_MS = 6500
_HEAP_LIMIT = 100 * 1024
_PIECES = 100
_LONGEST_LATENCY_MS = 50

# Every screen: title, help, options, set-up, a game with its pause and the meter, result, home.
_TOUR = (
    "B A DOWN A A A A A A DOWN A B DOWN A A . . . . . LEFT X DOWN DOWN A A B DOWN A DOWN A B X"
    " X DOWN A . UP UP UP UP UP UP UP UP UP UP UP UP UP UP . . . . . . . . B A A . . . . . X"
)
_TOUR_STEP_MS = 450


class _Emulator:
    def __init__(self, command: str, drive: Path) -> None:
        self._command = shlex.split(command)
        self._drive = drive

    def run(self, probe: str | None, settings: dict[str, str], script: list[str], ms: int) -> str:
        """The console's output. Without a probe, the drive's own code.py runs."""
        with TemporaryDirectory() as folder:
            drive = Path(shutil.copytree(self._drive, Path(folder, "drive")))
            if probe:
                (drive / "code.py").write_text(shrink(Path(__file__).with_name(probe).read_text()))
            # Numbers go unquoted: the firmware ignores a stack size in quotes.
            values = {name: v if v.isdigit() else f'"{v}"' for name, v in settings.items()}
            lines = [f"{name} = {value}\n" for name, value in values.items()]
            (drive / "settings.toml").write_text("".join(lines))
            Path(folder, "script").write_text("\n".join(script))
            command = [*self._command, str(drive), str(ms / 1000), str(Path(folder, "script"))]
            try:
                result = subprocess.run(command, capture_output=True, encoding="utf-8")
            except OSError as error:
                raise BadInput(f"cannot run --emulator: {error}") from error
        if "work between sleeps" not in result.stdout:
            raise BadInput(f"--emulator gave no figures: {result.stderr.strip()[-200:]}")
        return result.stdout


def _checked(output: str) -> str:
    if "Traceback" in output:
        raise RuntimeError(f"the board code failed:\n{output}")
    return output


def _busy_play(emulator: _Emulator) -> list[Figure]:
    steps, game = busy_game(_PIECES)
    script = [f"{_GAME_AT_MS} mark"]
    now = float(_GAME_AT_MS)
    for verb, what, _ in steps:
        if verb == "wait":
            now += int(what) * 1000 / 60
        else:
            script.append(f"{now:.1f} {verb} {_PINS.get(what, what)}")
    script.append(f"{now:.1f} tap X")
    settings = launch_setting(LAUNCH)
    output = _checked(emulator.run("probe_app.py", settings, script, int(now) + 500))
    garbage, lines, well = read_report(output)["game"][0]
    if (lines, well) != (game.score.lines, game.picture()):
        raise RuntimeError(f"the firmware's game differs: {well}, not {game.picture()}")
    work = re.findall(r"n (\d+), median (\S+), p99 (\S+), max ([\d.]+)", output)[-1]
    return [
        *frame_figures(*map(float, work[1:])),
        Figure("Frames a second", int(work[0]) * 1000 / (now - _GAME_AT_MS), "", at_least=59.9),
        Figure(f"Allocated during {_PIECES} pieces and {lines} lines", garbage, "bytes", 0),
    ]


def _take_tour(emulator: _Emulator, probe: str, settings: dict[str, str]) -> str:
    times = range(_MENU_AT_MS, 10**6, _TOUR_STEP_MS)
    stops = list(zip(times, _TOUR.split(), strict=False))
    script = [f"{ms} tap {pin}" for ms, pin in stops if pin != "."]
    settings = settings | launch_setting({"seed": SEED})
    return emulator.run(probe, settings, script, stops[-1][0] + _TOUR_STEP_MS)


def _check_tour(output: str) -> None:
    names = [screen[0] for screen in read_report(_checked(output))["screen"]]
    if names[-5:] != ["Result", "Home", "Setup", "Play", "Pause"]:
        raise RuntimeError(f"the tour lost its way: {names}")


def _screens(emulator: _Emulator) -> list[Figure]:
    output = _take_tour(emulator, "probe_app.py", {})
    _check_tour(output)
    screens = read_report(output)["screen"]
    plays = [n for n, (name, _, _) in enumerate(screens) if name == "Play"]
    loads = [n for n in plays if screens[n - 1][0] == "Setup"]
    changes = [ms for n, (_, ms, _) in enumerate(screens) if n and n not in loads]
    return [
        Figure("Start of code.py to the menu", screens[0][1], "ms", 1500),
        Figure("Menu to the first piece", max(screens[n][1] for n in loads), "ms", 1500),
        Figure("Slowest change of screen", max(changes), "ms", 300),
        Figure("Most live heap, imports included", max(s[2] for s in screens) / 1024, "KB", 100),
    ]


def _small_heap(emulator: _Emulator) -> list[Figure]:
    # CircuitPython 9's smaller stack is tried in the same run.
    settings = {"POCKETOMINO_HEAP": str(_HEAP_LIMIT), "CIRCUITPY_PYSTACK_SIZE": "1536"}
    output = _take_tour(emulator, "probe_heap.py", settings)
    errors = output.count("Traceback")
    if not errors:
        _check_tour(output)
    return [Figure("Errors on every screen with only 100 KB of heap", errors, "", 0)]


def _latency(emulator: _Emulator) -> list[Figure]:
    in_menu = [(_MENU_AT_MS + n * 202, ("DOWN", "UP")[n % 2]) for n in range(10)]
    in_play = [(10500 + n * 202, ("LEFT", "A", "RIGHT")[n % 3]) for n in range(10)]
    script = [f"{ms} tap {pin}" for ms, pin in [*in_menu, (8000, "A"), (8400, "A"), *in_play]]
    with TemporaryDirectory() as folder:
        waits = range(_LONGEST_LATENCY_MS + 1)
        shots = [ms + wait for ms, _ in in_menu + in_play for wait in waits]
        script += [f"{ms} shot {folder}/{ms}.png" for ms in shots]
        _checked(emulator.run(None, launch_setting({"seed": SEED}), script, max(shots) + 10))

        def latency(ms: int) -> int:
            pictures = [Path(folder, f"{ms + wait}.png").read_bytes() for wait in waits]
            return next((wait for wait in waits if pictures[wait] != pictures[0]), waits[-1])

        return [
            Figure(f"Press to changed pixels {where}", max(latency(t) for t, _ in taps), "ms", 33)
            for where, taps in (("in play", in_play), ("in a menu", in_menu))
        ]


def _well(emulator: _Emulator) -> list[Figure]:
    output = _checked(emulator.run("probe_well.py", {}, [], 20_000))
    return well_figures(*read_report(output)["well"][0][1:])


def firmware(drive: Path, command: str) -> list[Figure]:
    emulator = _Emulator(command, drive)
    with ThreadPoolExecutor(2) as pool:  # emulated time does not depend on the desktop's load
        parts = (_busy_play, _well, _latency, _screens, _small_heap)
        return [figure for part in pool.map(lambda run: run(emulator), parts) for figure in part]
