"""The files that go on a drive."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import ROOT
from ..errors import BadInput
from ..libraries import library_files
from .shrink import shrink

START_FILE = "code.py"
_PATTERNS = (START_FILE, "core/**/*.py", "hal/**/*.py", "lib/ui/**/*.py")
_DATA_PATTERNS = ("lib/ui/data/*.font", "lib/ui/data/*.txt")
_MPY_HEADER = b"C\x06"  # of both CircuitPython 9 and 10
_WHERE_TO_GET = "get CircuitPython's own, for version 9 or 10 (see docs/boards.md)"


def sources() -> dict[str, Path]:
    """Each file's place on this computer, by its path on the drive."""
    paths = [path for pattern in _PATTERNS + _DATA_PATTERNS for path in sorted(ROOT.glob(pattern))]
    ours = {path.relative_to(ROOT).as_posix(): path for path in paths if path.name[0] != "."}
    return ours | library_files()


def _precompile(compiler: str, name: str, source: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        source_path, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source_path.write_bytes(source)
        command = [compiler, "-s", name, "-o", str(output), str(source_path)]
        try:
            result = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise BadInput(f"cannot run --mpy-cross {compiler}: {error}") from error
        if result.returncode or not output.exists():
            complaint = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise BadInput(f"{compiler} did not compile {name}: {complaint or 'it wrote nothing'}")
        compiled = output.read_bytes()
    if compiled.startswith(b"M"):
        raise BadInput(
            f"{compiler} is MicroPython's mpy-cross, which boards reject; {_WHERE_TO_GET}"
        )
    if not compiled.startswith(_MPY_HEADER):
        raise BadInput(f"{compiler} writes a format that these boards reject; {_WHERE_TO_GET}")
    return compiled


def build_payload(mpy_cross: str | None = None) -> dict[str, bytes]:
    """Each file's content, by its path on the drive."""
    payload = {}
    for name, path in sources().items():
        if path.suffix == ".font":
            content = path.read_bytes()
        else:
            text = path.read_text(encoding="utf-8")
            content = (shrink(text) if path.suffix == ".py" else text).encode()
        if mpy_cross and path.suffix == ".py" and name != START_FILE:
            payload[name.removesuffix(".py") + ".mpy"] = _precompile(mpy_cross, name, content)
        else:
            payload[name] = content
    return payload
