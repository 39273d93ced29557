"""The `flash` command."""

import sys
from functools import cache, partial
from pathlib import Path
from typing import Any

from .. import ROOT
from ..board.models import Board
from ..errors import BadInput, printable
from .compiler import NEWEST_FIRMWARE, for_circuitpython, with_program
from .discovery import find_drive, identify
from .drive import Drive
from .pack import PACK
from .payload import build_payload, footprint
from .plan import Plan, carry_out, make_plan, room_needed
from .room import capacity

_UNKNOWN_FORMAT = "This firmware is too new for us to precompile for, so it gets the source."
_LEAN = "The drive is small, so the source is written without its comments and annotations."
_SMALL_HEAP = (
    "Run from source, the games run out of memory on this board, and falling blocks cannot start."
    f" They fit precompiled: use CircuitPython {NEWEST_FIRMWARE}, and leave out --source. Single"
    " files can then be edited on the drive."
)


def _describe(drive: Drive, plan: Plan, backup: Path, dry_run: bool) -> list[str]:
    lines = []
    if plan.back_up:
        verb = "Would move" if dry_run else "Moved"
        lines += [f"{verb} these files of yours to {backup}:", *(f"  {n}" for n in plan.back_up)]
    elif backup.parent.is_dir():
        lines.append(f"Files of yours that earlier flashes moved are in {backup.parent}.")
    unchanged = len(plan.payload) - len(plan.copy)
    if dry_run:
        lines += [f"Would remove {name}" for name in plan.remove]
        lines += [f"Would copy {name}" for name in plan.copy]
        lines += [f"Would create {name}" for name in plan.create]
        return [*lines, f"{unchanged} files are up to date. Nothing was written."]
    lines += [f"Created {name}, for backups of your save." for name in plan.create]
    lines.append(f"{len(plan.copy)} copied, {unchanged} unchanged, {len(plan.remove)} removed.")
    source = "from the drive" if drive.can_be_read_afresh() else "but perhaps only from a cache"
    lines.append(f"Every file reads back as written, {source}.")
    return [*lines, "Eject the drive before you unplug or reset the board."]


def _lack_of_room(drive: Drive, plan: Plan) -> str | None:
    needed, free = room_needed(drive, plan), drive.free()
    if needed > free:
        return (
            f"{drive.root} is too full: {-(-needed // 1024)} KB are needed and {free // 1024} KB"
            " are free. Move some files off it, and empty its trash"
        )
    return None


def _misfit(drive: Drive, plan: Plan, board: Board, what: str = "source") -> str | None:
    """A folder may have more room than its board's drive."""
    needed = footprint(plan.payload)
    if needed > capacity(board.drive_kb):
        return (
            f"the {board.name}'s {board.drive_kb} KB drive is too small for the {what},"
            f" which takes {-(-needed // 1024)} KB"
        )
    return _lack_of_room(drive, plan)


def _plan_precompiled(drive: Drive, board: Board, mpy_cross: str | None) -> Plan:
    compiler = for_circuitpython if mpy_cross is None else cache(partial(with_program, mpy_cross))
    plan = make_plan(drive, build_payload(compiler))
    for books in (True, False):
        if _misfit(drive, plan, board):
            plan = make_plan(
                drive, build_payload(compiler, small=True, books=books, board=board.id)
            )
    if lack := _misfit(drive, plan, board, "game"):
        raise BadInput(lack)
    return plan


def _plan_source(drive: Drive, board: Board, known_format: bool) -> Plan:
    compiler = for_circuitpython if known_format else None
    plan = make_plan(drive, build_payload(compiler, source=True))
    if _misfit(drive, plan, board):
        plan = make_plan(drive, build_payload(compiler, source=True, small=True))
    if lack := _misfit(drive, plan, board):
        if not _misfit(drive, make_plan(drive, build_payload(small=True)), board):
            how = "leave out --source" if known_format else f"use CircuitPython {NEWEST_FIRMWARE}"
            lack += f". The precompiled game fits: {how}"
        raise BadInput(lack)
    return plan


def flash(
    folder: Path | None,
    board_name: str | None,
    mpy_cross: str | None = None,
    dry_run: bool = False,
    source: bool = False,
) -> tuple[dict[str, Any], list[str]]:
    if source and mpy_cross is not None:
        raise BadInput("--source does not precompile; leave out either it or --mpy-cross")
    root = folder or find_drive()
    drive = Drive(root)
    try:
        board, firmware = identify(root, board_name)
        if root.resolve() == ROOT or (root / "sim" / "flash" / "command.py").exists():
            raise BadInput(f"{root} holds Pocketomino's own source; name a drive or another folder")
        drive.check_writable()
        known_format = not firmware or int(firmware.partition(".")[0]) <= NEWEST_FIRMWARE
        precompiled = known_format and not source
        if precompiled:
            plan = _plan_precompiled(drive, board, mpy_cross)
        else:
            plan = _plan_source(drive, board, known_format)
    except OSError as error:
        raise BadInput(f"cannot read {error.filename or root}: {error.strerror}") from error
    backup = root / plan.backup_folder
    if not dry_run:
        if sys.stderr.isatty() and plan.copy:
            print(printable(f"Writing {len(plan.copy)} files to {root} ..."), file=sys.stderr)
        advice = "run flash again to repair it"
        if plan.back_up:
            advice += f" (files of yours that were moved are in {backup})"
        try:
            carry_out(drive, plan)
        except OSError as error:
            raise BadInput(f"writing to {root} failed: {error}; {advice}") from error
        except KeyboardInterrupt:
            print(printable(f"{root} is half written; {advice}"), file=sys.stderr)
            raise
    data = {
        "drive": str(root),
        "board": board.id,
        "firmware": firmware,
        "precompiled": precompiled,
        "dry_run": dry_run,
        "copied": plan.copy,
        "created": list(plan.create),
        "removed": plan.remove,
        "backed_up": plan.back_up,
        "backup": str(backup) if plan.back_up else None,
    }
    heading = f"{root}: {board.name}" + (f", CircuitPython {firmware}" if firmware else "")
    notes = [] if known_format else [_UNKNOWN_FORMAT]
    if not precompiled and PACK in plan.payload:
        notes.append(_LEAN)
    if not precompiled and board.chip == "SAMD51":
        notes.append(_SMALL_HEAP)
    return data, [heading, *notes, *_describe(drive, plan, backup, dry_run)]
