"""The files that go on a drive."""

import ast
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from .. import ROOT
from ..board.libraries import library_files
from . import manifest
from .compiler import Compiler, for_circuitpython, for_micropython
from .constants import Constants, find_constants, inline_constants
from .inventory import with_inventory
from .linker import Linked, link, shorten_private
from .notices import notices
from .pack import with_box_packed, without_books
from .room import SMALL_CLUSTER, room_for
from .saves import blank_backups
from .shrink import shrink, trimmed, written

START_FILES = ("boot.py", "code.py")  # the firmware runs these only as source
LINKED = "lib/linked"
LINE_TABLE = f"{LINKED}/lines.txt"
_CHECKER = "hal.drive_check"  # it stays source, which is safe to load when damaged
TWO_PLAYERS = f"{LINKED}/ui/falling/linked.mpy"  # only the simulator has the cable for it
_SMALLEST = "pajenicko_picopad"
_LABELS = "adafruit_display_text"
_CATALOGUE = "lib/ui/data/catalogue.txt"
_PATTERNS = (*START_FILES, "core/**/*.py", "hal/**/*.py", "lib/ui/**/*.py", "lib/ui/data/**/*")
# Their numbers are fixed formats and not things to tune, so other modules may inline them.
FORMAT_MODULES = (
    "core.buttons",
    "core.falling.events",
    "core.falling.motion",
    "core.falling.presses",
    "core.falling.well",
    "core.handling",
    "core.tiling.moves",
    "hal.save_log",
    "ui.kit.looks",
    "ui.kit.settings",
)


def module_name(name: str) -> str:
    """As it is imported, from its path on the drive."""
    return name.removeprefix("lib/").removesuffix(".py").replace("/", ".")


@cache
def sources() -> dict[str, Path]:
    """Each file's place on this computer, by its path on a drive that holds source."""
    paths = (path for pattern in _PATTERNS for path in sorted(ROOT.glob(pattern)))
    found = {path.relative_to(ROOT).as_posix(): path for path in paths if path.is_file()}
    # Python, editors and file managers leave files of their own in these folders.
    names = (name for name in found if manifest.can_claim(name) and "__pycache__" not in name)
    return {name: found[name] for name in names} | library_files()


@cache
def _format_constants() -> dict[str, Constants]:
    return {
        module_name(name): find_constants(ast.parse(path.read_bytes()))
        for name, path in sources().items()
        if module_name(name) in FORMAT_MODULES
    }


def _can_precompile(name: str) -> bool:
    return name.endswith(".py") and name not in START_FILES


def _our_modules() -> dict[str, tuple[str, str]]:
    """Each one's path and source, by its name."""
    ours = (name for name in sources() if _can_precompile(name) and name not in library_files())
    return {
        module_name(name): (name, sources()[name].read_text("utf-8"))
        for name in ours
        if not name.endswith("/__init__.py")
    }


@cache
def _plain_modules() -> dict[str, str]:
    modules = _our_modules()
    trees = {name: trimmed(source) for name, (_, source) in modules.items()}
    for tree in trees.values():
        inline_constants(tree, _format_constants())
    shorten_private(trees)
    return {path: written(trees[name], source) for name, (path, source) in modules.items()}


@cache
def shrunk(name: str) -> str:
    """What the compiler is given for one of `sources()`."""
    return _plain_modules().get(name) or shrink(sources()[name].read_text("utf-8"))


@cache
def _lean(path: Path) -> bytes:
    return shrink(path.read_text("utf-8")).encode()


@cache
def linked() -> Linked:
    start_files = "".join(sources()[name].read_text("utf-8") for name in START_FILES)
    return link(_our_modules(), sources()[_CATALOGUE].read_text("utf-8"), start_files)


def _linked_path(bundle: str) -> str:
    return f"{LINKED}/{bundle.replace('.', '/')}.mpy"


def line_table() -> str:
    """For `ui.shell.trace`. A bundle of one module needs no row."""
    paths = {module_name(name): name for name in sources()}
    starts = [
        (root, before, name) for root, before, name in linked().starts if before or root != name
    ]
    return "".join(f"{root} {before} {paths[name]}\n" for root, before, name in starts)


def compiled_from(name: str) -> tuple[str, str] | None:
    """The file name and the source that the compiler is given for this `.mpy` of a drive."""
    original = name.removesuffix(".mpy") + ".py"
    if original in sources() and _can_precompile(original):
        return original, shrunk(original)
    bundle = module_name(original.removeprefix(LINKED + "/"))
    if name == _linked_path(bundle) and bundle in linked().bundles:
        return bundle, linked().bundles[bundle]
    return None


def _is_spare(name: str, board: str) -> bool:
    is_others = "/hal/boards/" in name and name != _linked_path(f"hal.boards.{board}")
    is_unused = name in (_linked_path("hal.labels"), TWO_PLAYERS)
    return is_others or is_unused or name.split("/")[1:2] == [_LABELS]


def build_payload(
    compiler: Compiler | None = for_circuitpython,
    source: bool = False,
    small: bool = False,
    books: bool = False,
    board: str = _SMALLEST,
) -> dict[str, bytes]:
    """Each file's content, by its path on the drive.

    Precompiled, our code is there twice: linked, and as plain modules. With `source`, only the
    libraries are precompiled, since they are too large for a small heap to compile. With no
    compiler, nothing is. A `small` drive has a packed puzzle box. Precompiled, it has no plain
    modules or line numbers; and unless `books` are asked for, neither those, nor the library of
    labels, nor any board but this one. As source, it has nothing that is only for readers.
    """
    libraries = library_files()
    payload, modules = notices(), []
    for name, path in sources().items():
        if compiler is None or not _can_precompile(name) or (source and name not in libraries):
            is_lean = small and name.endswith(".py") and name not in libraries
            payload[name] = _lean(path) if is_lean else path.read_bytes()
        elif (not small or name in libraries) and shrunk(name):  # a folder needs no __init__
            modules.append(name.removesuffix(".py") + ".mpy")
    if small:
        payload = with_box_packed(payload if source or books else without_books(payload))
    if compiler is None:
        return with_inventory(payload)
    if not source:
        modules += [_linked_path(bundle) for bundle in linked().bundles if bundle != _CHECKER]
        payload[f"{LINKED}/{_CHECKER.replace('.', '/')}.py"] = linked().bundles[_CHECKER].encode()
        payload |= {} if small else {LINE_TABLE: line_table().encode()}
    if small and not (source or books):
        payload = {name: data for name, data in payload.items() if not _is_spare(name, board)}
        modules = [name for name in modules if not _is_spare(name, board)]
    jobs = list(filter(None, map(compiled_from, modules)))  # here: parsing is not safe in threads
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(lambda job: compiler(job[0], job[1], not small), jobs)
        return with_inventory(payload | dict(zip(modules, compiled, strict=True)))


def source_of(name: str, content: bytes) -> tuple[str, str] | None:
    """As `compiled_from`, if `content` is what this version flashes there."""
    job = compiled_from(name)
    is_ours = job and any(content == for_circuitpython(*job, lines) for lines in (True, False))
    return job if is_ours else None


def _all_files(payload: dict[str, bytes]) -> dict[str, bytes]:
    return payload | blank_backups() | {manifest.MANIFEST: manifest.of(payload)}


def write_drive(folder: Path, payload: dict[str, bytes]) -> None:
    """Fill a new folder as a flash would."""
    for name, content in _all_files(payload).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_for_micropython(folder: Path, source: bool = False) -> None:
    write_drive(folder, build_payload(for_micropython, source))


def footprint(files: dict[str, bytes]) -> int:
    """The bytes that they take on a small drive, with their folders, backups and record."""
    sizes = {name: len(content) for name, content in _all_files(files).items()}
    return room_for(sizes, SMALL_CLUSTER)
