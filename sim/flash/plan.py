"""Decides what a flash will do, and does it in an order that a second run can repair."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from . import manifest
from .drive import Drive, companion
from .payload import START_FILES
from .room import in_clusters, room_by_folder, room_for_folders
from .saves import blank_backups

_BACKUPS = "pocketomino-backup"
# The firmware's modules that board code imports and that a file in the root would replace.
_REPLACEABLE = ("array", "binascii", "collections", "os", "random", "time")


@dataclass
class Plan:
    payload: dict[str, bytes]
    back_up: list[str]  # the owner's files that are in the way, and edited ones of ours
    backup_folder: str
    remove: list[str]  # stale files of ours, and folders that are in the way or left empty
    copy: list[str]  # the start files last
    create: dict[str, bytes]  # the files for the save's backups that are missing, or too short


def _folders_of(names: Iterable[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}


def _in_the_way(drive: Drive, payload: dict[str, bytes]) -> Iterator[str]:
    """Files and folders that the board would run instead of ours, or that block our paths."""
    shadows = {"code.txt"}
    top_level = {name.split("/")[1] for name in payload if name.startswith("lib/")}
    for module in (*top_level, *_REPLACEABLE):  # the root is searched before lib/
        shadows |= {module, f"{module}.py", f"{module}.mpy"}
    code = [name for name in payload if name.endswith((".py", ".mpy")) and name not in START_FILES]
    modules = {name.rpartition(".")[0] for name in code}
    # A board runs a package's __init__ even where we ship none.
    modules |= {f"{package}/__init__" for package in _folders_of(code) - {"lib"}}
    for module in modules:
        shadows |= {module, f"{module}.py", f"{module}.mpy"}
    names = [*payload, *blank_backups()]
    for name in sorted(shadows - payload.keys()):
        found = drive.locate(name)
        if found.is_file() if "." in found.name else found.is_dir():
            yield name
    yield from (name for name in sorted(_folders_of(names)) if drive.locate(name).is_file())
    yield from (name for name in names if drive.locate(name).is_dir())


def make_plan(drive: Drive, payload: dict[str, bytes]) -> Plan:
    claims = manifest.decode(drive.read(manifest.MANIFEST))
    digests = {name.lower(): sums for name, sums in claims.items()}

    def is_ours(name: str) -> bool:
        """Also if it was cut short: a backup of that would hold nothing, and may not fit."""
        content = drive.read(name)
        return content is not None and (
            manifest.digest(content) in digests.get(name.lower(), ())
            or (name in payload and payload[name].startswith(content))
        )

    copy = [name for name in payload if drive.read(name) != payload[name]]
    obstacles = list(_in_the_way(drive, payload))
    retired = [name for name in claims if name not in payload and drive.locate(name).is_file()]
    displaced = {file for name in obstacles + copy + retired for file in drive.files_at(name)}
    stale = [name for name in retired if is_ours(name)]
    old_folders = sorted(_folders_of(claims) - _folders_of(payload))
    emptied = [name for name in old_folders if not any(drive.files_at(name))]
    folders = (f"{_BACKUPS}/{number}" for number in count(1))
    ours = {*payload, *claims, *blank_backups(), manifest.MANIFEST}
    litter = [companion(name) for name in sorted(ours | _folders_of(ours))]
    return Plan(
        payload=payload,
        back_up=sorted(name for name in displaced - set(litter) if not is_ours(name)),
        backup_folder=next(name for name in folders if not drive.locate(name).exists()),
        remove=[name for name in litter if drive.locate(name).is_file()]
        + stale
        + [name for name in sorted({*obstacles, *emptied}) if drive.locate(name).is_dir()],
        copy=sorted(copy, key=lambda name: name in START_FILES),
        create={
            name: (drive.read(name) or b"").ljust(len(blank), b"\0")
            for name, blank in blank_backups().items()
            if drive.size(name) < len(blank)
        },
    )


def _steps(drive: Drive, plan: Plan) -> Iterator[tuple[str, bytes | None]]:
    """In order, each path with the content to write there, or with None to remove it."""
    # Each write restarts the board, which must not run a half-copied tree.
    starts = [name for name in START_FILES if plan.copy and name in plan.payload]
    folders = [name for name in plan.remove if drive.locate(name).is_dir()]
    # Our own files go first, because a small drive needs their room for all that follows.
    outdated = [name for name in plan.copy if name not in starts and drive.locate(name).is_file()]
    for name in (*reversed(starts), *plan.remove, *outdated):
        if name not in plan.back_up and name not in folders:
            yield name, None
    for name in plan.back_up:
        yield f"{plan.backup_folder}/{name}", drive.locate(name).read_bytes()
        yield name, None
    yield from ((name, None) for name in folders)
    record, old_record = manifest.of(plan.payload), drive.read(manifest.MANIFEST)
    if record != old_record:
        if old_record and not manifest.decode(old_record):  # damaged, and its room is needed
            yield manifest.MANIFEST, None
        yield manifest.MANIFEST, record
    yield from plan.create.items()
    yield from ((name, plan.payload[name]) for name in plan.copy if name not in starts)
    yield from ((name, plan.payload[name]) for name in starts)


def _room_of_emptied(drive: Drive, plan: Plan) -> int:
    """What the folders take that the removals leave empty, and so remove too."""
    removed = set(plan.remove)
    emptied = [f for f in _folders_of(removed) if removed.issuperset(drive.files_at(f))]
    rooms = room_by_folder(removed, drive.cluster())
    return sum(rooms[folder] for folder in emptied)


def room_needed(drive: Drive, plan: Plan) -> int:
    """The most bytes that are newly taken at any moment, less what removals have freed by then."""
    cluster = drive.cluster()
    steps = list(_steps(drive, plan))
    sizes = {name: in_clusters(drive.size(name), cluster) for name, _ in steps}
    new = {name for name, content in steps if content is not None and not sizes[name]}
    kept = {name for name in plan.payload if drive.size(name)}
    listing = room_for_folders(new | kept, cluster) - room_for_folders(kept, cluster)
    taken, most = listing - _room_of_emptied(drive, plan), 0
    for name, content in steps:
        size = in_clusters(len(content or b""), cluster)
        if content is not None:
            # It is written beside the file that it replaces.
            most = max(most, taken + size + drive.passing_room())
        taken += size - sizes[name]
        sizes[name] = size
    return most


def carry_out(drive: Drive, plan: Plan) -> None:
    drive.root.mkdir(exist_ok=True)
    for name, content in _steps(drive, plan):
        if content is None:
            drive.remove(name)
        else:
            drive.write(name, content)
    drive.finish()
    for name, content in plan.payload.items():
        if drive.read(name, afresh=True) != content:
            raise OSError(f"{name} reads back differently")
