"""The files that go on a drive."""

import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import ROOT
from ..board.libraries import library_files
from ..errors import BadInput
from . import manifest
from .archives import LOADER, module_name, pack
from .outsiders import outsiders
from .room import SMALL_CLUSTER, room_for
from .saves import blank_backups
from .shrink import shrink, shrink_together

START_FILES = ("boot.py", "code.py")  # the firmware runs these only as source
_PATTERNS = (*START_FILES, "core/**/*.py", "hal/**/*.py", "lib/ui/**/*.py")
_DATA_NAMES = ("*.font", "*.txt", "*.tune", "box/*.*", "table/*.*")
_DATA_PATTERNS = tuple(f"lib/ui/data/{name}" for name in _DATA_NAMES)
_DESKTOP_ONLY = "sim/solver/search*.py"
_SPARE_KB = 100  # for the FAT, a later flash and the owner's files
_MPY_HEADER = b"C\x06"  # of both CircuitPython 9 and 10
_WHERE_TO_GET = "get CircuitPython's own, for version 9 or 10 (see docs/boards.md)"


def sources() -> dict[str, Path]:
    """Each file's place on this computer, by its path on the drive."""
    paths = [path for pattern in _PATTERNS + _DATA_PATTERNS for path in sorted(ROOT.glob(pattern))]
    paths = [path for path in paths if not path.match(_DESKTOP_ONLY)]
    ours = {path.relative_to(ROOT).as_posix(): path for path in paths if path.name[0] != "."}
    return ours | library_files()


@cache
def _shrunk_files() -> dict[str, bytes]:
    paths = sources()
    code = {name: path.read_text("utf-8") for name, path in paths.items() if path.suffix == ".py"}
    libraries = {name: code.pop(name) for name in library_files()}
    ours = {module_name(name): text for name, text in code.items()}
    shrunk = shrink_together(ours, [*libraries.values(), *outsiders()])
    files = {name: path.read_bytes() for name, path in paths.items()}
    files |= {name: shrunk[module_name(name)].encode() for name in code}
    return files | {name: shrink(text).encode() for name, text in libraries.items()}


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
            raise BadInput(f"cannot run --mpy-cross '{compiler}': {error}") from error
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


def footprint(files: dict[str, bytes]) -> int:
    """The bytes that they take on a small drive, with their folders, backups and record."""
    files = files | blank_backups()
    record = manifest.encode({name: [manifest.digest(b"")] for name in files})
    sizes = {name: len(content) for name, content in files.items()}
    return room_for(sizes | {manifest.MANIFEST: len(record)}, SMALL_CLUSTER)


def _files_for(drive_kb: int | None) -> dict[str, bytes]:
    files = _shrunk_files()
    plain = {name: content for name, content in files.items() if name != LOADER}
    fits = drive_kb is None or footprint(plain) <= (drive_kb - _SPARE_KB) * 1024
    return plain if fits else pack(files)


def build_payload(mpy_cross: str | None = None, drive_kb: int | None = None) -> dict[str, bytes]:
    """Each file's content, by its path on the drive. It is packed only if the drive is small."""
    payload = {}
    for name, content in _files_for(drive_kb).items():
        if mpy_cross is not None and name.endswith(".py") and name not in START_FILES:
            payload[name.removesuffix(".py") + ".mpy"] = _precompile(mpy_cross, name, content)
        else:
            payload[name] = content
    return payload
