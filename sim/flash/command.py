"""The `flash` command."""

import sys
from pathlib import Path
from typing import Any

from .. import ROOT
from ..errors import BadInput, printable
from .discovery import find_drive, identify
from .drive import Drive
from .payload import build_payload
from .plan import Plan, carry_out, make_plan, room_needed


def _describe(plan: Plan, backup: Path, dry_run: bool) -> list[str]:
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
    return [*lines, "All files verified. Eject the drive before you unplug the board."]


def flash(
    folder: Path | None, board_name: str | None, mpy_cross: str | None, dry_run: bool
) -> tuple[dict[str, Any], list[str]]:
    root = folder or find_drive()
    drive = Drive(root)
    try:
        board, firmware = identify(root, board_name)
        if root.resolve() == ROOT or (root / "sim" / "flash" / "command.py").exists():
            raise BadInput(f"{root} holds Pocketomino's own source; name a drive or another folder")
        drive.check_writable()
        plan = make_plan(drive, build_payload(mpy_cross, board.drive_kb))
        drive.check_room(room_needed(drive, plan))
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
        "dry_run": dry_run,
        "copied": plan.copy,
        "created": list(plan.create),
        "removed": plan.remove,
        "backed_up": plan.back_up,
        "backup": str(backup) if plan.back_up else None,
    }
    heading = f"{root}: {board.name}" + (f", CircuitPython {firmware}" if firmware else "")
    return data, [heading, *_describe(plan, backup, dry_run)]
