"""Decides what a flash will do, and does it in an order that a second run can repair."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from . import manifest
from .drive import Drive
from .payload import START_FILES
from .room import in_clusters, room_for
from .saves import blank_backups

_BACKUPS = "pocketomino-backup"
# The firmware's modules that board code imports and that a file in the root would replace.
_REPLACEABLE = ("array", "binascii", "collections", "os", "random", "time")


@dataclass
class Plan:
    payload: dict[str, bytes]
    claims: manifest.Claims  # as found on the drive
    back_up: list[str]  # the owner's files that are in the way
    backup_folder: str
    remove: list[str]  # stale files of ours, and folders that are in the way
    copy: list[str]  # the start files last
    create: dict[str, bytes]  # the files for the save's backups that the drive lacks


def _in_the_way(drive: Drive, payload: dict[str, bytes]) -> Iterator[str]:
    """Files and folders that the board would run instead of ours, or that block our paths."""
    shadows = {"code.txt"}
    top_level = {name.split("/")[1] for name in payload if name.startswith("lib/")}
    for module in (*top_level, *_REPLACEABLE):  # the root is searched before lib/
        shadows |= {module, f"{module}.py", f"{module}.mpy"}
    folders = set()
    names = [*payload, *blank_backups()]
    for name in names:
        path = PurePosixPath(name)
        folders |= {str(parent) for parent in path.parents[:-1]}
        if path.suffix in (".py", ".mpy") and name not in START_FILES:
            shadows |= {str(path.with_suffix("")), str(path.with_suffix(".py"))} - {name}
    for name in sorted(shadows):
        found = drive.locate(name)
        if found.is_file() if "." in found.name else found.is_dir():
            yield name
    yield from (name for name in sorted(folders) if drive.locate(name).is_file())
    yield from (name for name in names if drive.locate(name).is_dir())


def make_plan(drive: Drive, payload: dict[str, bytes]) -> Plan:
    claims = manifest.decode(drive.read(manifest.MANIFEST))

    def is_ours(name: str) -> bool:
        content = drive.read(name)
        return content is not None and manifest.digest(content) in claims.get(name.lower(), ())

    copy = [name for name in payload if drive.read(name) != payload[name]]
    obstacles = list(_in_the_way(drive, payload))
    displaced = {file for name in obstacles + copy for file in drive.files_at(name)}
    stale = [name for name in claims if name not in payload and is_ours(name)]
    folders = (f"{_BACKUPS}/{number}" for number in count(1))
    return Plan(
        payload=payload,
        claims=claims,
        back_up=sorted(name for name in displaced if not is_ours(name)),
        backup_folder=next(name for name in folders if not drive.locate(name).exists()),
        remove=stale + [name for name in obstacles if drive.locate(name).is_dir()],
        copy=sorted(copy, key=lambda name: name in START_FILES),
        create={n: blank for n, blank in blank_backups().items() if not drive.locate(n).is_file()},
    )


def room_needed(drive: Drive, plan: Plan) -> int:
    """The most bytes that are newly taken at any moment."""
    if not plan.copy and not plan.back_up and not plan.create:
        return 0
    cluster = drive.cluster()
    written = {name: len(plan.payload[name]) for name in plan.copy}
    written |= {name: len(blank) for name, blank in plan.create.items()}
    written |= {f"{plan.backup_folder}/{n}": len(drive.read(n) or b"") for n in plan.back_up}
    written[manifest.MANIFEST] = len(manifest.encode(_claims(plan, keep_old=True)))
    found = {name: drive.read(name) for name in written if name not in plan.back_up}
    replaced = {name: len(old) for name, old in found.items() if old is not None}
    needed = room_for({n: size for n, size in written.items() if n not in replaced}, cluster)
    for name, size in replaced.items():
        needed += max(0, in_clusters(written[name], cluster) - in_clusters(size, cluster))
    # A file is written beside the one that it replaces.
    return needed + in_clusters(max(replaced.values(), default=0), cluster)


def _claims(plan: Plan, keep_old: bool) -> manifest.Claims:
    """What is ours once all is written, or at any moment on the way there."""
    claims = {name: set(sums) for name, sums in plan.claims.items()} if keep_old else {}
    for name, content in plan.payload.items():
        claims.setdefault(name, set()).add(manifest.digest(content))
    return {name: sorted(sums) for name, sums in claims.items()}


def _record(drive: Drive, claims: manifest.Claims) -> None:
    content = manifest.encode(claims)
    if drive.read(manifest.MANIFEST) != content:
        drive.write(manifest.MANIFEST, content)


def carry_out(drive: Drive, plan: Plan) -> None:
    drive.root.mkdir(exist_ok=True)
    for name in plan.back_up:
        drive.write(f"{plan.backup_folder}/{name}", drive.locate(name).read_bytes())
    for name in plan.back_up + plan.remove:
        drive.remove(name)
    # Each write restarts the board, which must not run a half-copied tree.
    starts = [name for name in START_FILES if plan.copy and name in plan.payload]
    if plan.copy:
        _record(drive, _claims(plan, keep_old=True))
    for name in reversed(starts):
        drive.remove(name)
    for name, blank in plan.create.items():
        drive.write(name, blank)
    for name in plan.copy:
        if name not in starts:
            drive.write(name, plan.payload[name])
    _record(drive, _claims(plan, keep_old=False))
    for name in starts:
        drive.write(name, plan.payload[name])
    drive.finish()
    for name, content in plan.payload.items():
        if drive.read(name) != content:
            raise OSError(f"{name} reads back differently")
