"""Turns a module's source into a `.mpy` file, with an mpy-cross program."""

import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross  # type: ignore[import-untyped]

from ..errors import BadInput

# Takes the name that tracebacks are to show, the source, and whether they are to show lines.
Compiler = Callable[[str, str, bool], bytes]

NEWEST_FIRMWARE = 10  # whose format we know
_HEADER = b"C\x06"  # of both CircuitPython 9 and 10
_MICROPYTHON_HEADER = b"M\x06"
_WHERE_TO_GET = "get CircuitPython's own, for version 9 or 10, or leave out --mpy-cross"


def _run(program: str, name: str, source: str, has_lines: bool) -> bytes:
    with TemporaryDirectory() as folder:
        source_path, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source_path.write_bytes(source.encode())
        command = [program, "-s", name, "-o", str(output), str(source_path)]
        command += [] if has_lines else ["-O3"]
        try:
            result = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise BadInput(f"cannot run mpy-cross '{program}': {error}") from error
        if result.returncode or not output.exists():
            complaint = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise BadInput(f"{program} did not compile {name}: {complaint or 'it wrote nothing'}")
        return output.read_bytes()


@cache
def for_micropython(name: str, source: str, has_lines: bool = True) -> bytes:
    """With the installed package, which is MicroPython's compiler."""
    mpy_cross.fix_perms()
    compiled = _run(mpy_cross.mpy_cross, name, source, has_lines)
    if not compiled.startswith(_MICROPYTHON_HEADER):
        raise BadInput("the installed mpy-cross writes an unknown format; reinstall Pocketomino")
    return compiled


def for_circuitpython(name: str, source: str, has_lines: bool = True) -> bytes:
    """The two formats differ only in their first byte, unless there is async or native code."""
    return _HEADER + for_micropython(name, source, has_lines)[len(_HEADER) :]


def with_program(program: str, name: str, source: str, has_lines: bool) -> bytes:
    """With a compiler that the player names, whose output is checked and never changed."""
    compiled = _run(program, name, source, has_lines)
    if compiled.startswith(b"M"):
        raise BadInput(
            f"{program} is MicroPython's mpy-cross, which boards reject; {_WHERE_TO_GET}"
        )
    if not compiled.startswith(_HEADER):
        raise BadInput(f"{program} writes a format that these boards reject; {_WHERE_TO_GET}")
    return compiled
