"""Finds a CIRCUITPY drive, and reads what its firmware says about itself."""

import re
from pathlib import Path

from ..board.homemade import FILE_NAME, PICO_DRIVES_KB, read_homemade
from ..board.lookup import find_board
from ..board.models import BOARDS, Board
from ..errors import BadInput
from .mounting import candidates, mounting_advice

BOOT_OUT = "boot_out.txt"
_OLDEST_FIRMWARE = 9
# A build from a clone with no tags calls itself 0.0.0, which says nothing.
_FIRMWARE = re.compile(r"CircuitPython (([1-9]\d*)\.(\d+)\.\S+)\s(?:.* with (\w+))?")
_BOARD_ID = re.compile(r"^Board ID:[ \t]*(\S+)(\s?)", re.MULTILINE)


def _is_circuitpy(path: Path) -> bool:
    try:
        return (path / BOOT_OUT).is_file() or (
            path.name.startswith("CIRCUITPY") and path.is_mount()
        )
    except OSError:
        return False


def find_drive() -> Path:
    drives = sorted({path.resolve() for path in candidates() if _is_circuitpy(path)})
    if not drives:
        raise BadInput(
            "no CIRCUITPY drive found: switch the board on and plug it in with a data cable, or"
            f" name the drive (pocketomino flash DRIVE). If it is plugged in, {mounting_advice()}"
        )
    if len(drives) > 1:
        names = ", ".join(map(str, drives))
        raise BadInput(f"{len(drives)} drives found ({names}); name one: pocketomino flash DRIVE")
    return drives[0]


def _board_id(text: str) -> str:
    """Empty if the text ends in what may be only the start of one."""
    found = _BOARD_ID.search(text)
    if not found:
        return ""
    known = {*BOARDS, *PICO_DRIVES_KB}
    is_cut = not found[2] and found[1] not in known and any(k.startswith(found[1]) for k in known)
    return "" if is_cut else found[1]


def identify(drive: Path, board_name: str | None) -> tuple[Board, str | None]:
    """The drive's board and firmware version. A named board makes `boot_out.txt` optional."""
    named = find_board(board_name) if board_name else None
    if not drive.is_dir() and (drive.exists() or not named or not drive.parent.is_dir()):
        raise BadInput(f"{drive}: no such folder")
    boot_out = drive / BOOT_OUT
    text = boot_out.read_text("utf-8", errors="replace") if boot_out.is_file() else ""
    firmware, board_id = _FIRMWARE.search(text), _board_id(text)
    if firmware and int(firmware[2]) < _OLDEST_FIRMWARE:
        raise BadInput(
            f"{drive} runs CircuitPython {firmware[1]}, but 9 or 10 is needed;"
            " get it from circuitpython.org/downloads"
        )
    if named and named.description:
        raise BadInput(f"copy {board_name} to {drive} as {FILE_NAME}, and leave out --board")
    if boot_out.is_file() and not (firmware and board_id) and not named:
        raise BadInput(
            f"{boot_out} cannot be read: it is empty, cut short or names no version."
            " Reset the board, which writes it anew, and try again"
        )
    if own := [path for path in drive.glob("*") if path.name.lower() == FILE_NAME]:
        if not firmware:
            return read_homemade(own[0], board_id), None
        version = (int(firmware[2]), int(firmware[3]))
        return read_homemade(own[0], board_id, firmware[4] or "", version), firmware[1]
    if firmware and board_id:
        try:
            board = find_board(board_id)
        except BadInput as error:
            advice = f"describe another in a file named exactly {FILE_NAME} (see docs/boards.md)"
            if (drive / f"{FILE_NAME}.txt").exists():
                advice = f"rename {FILE_NAME}.txt to {FILE_NAME}"
            raise BadInput(f"{error}; {advice}") from error
        if named and named != board:
            raise BadInput(f"{drive} is a {board.id}, not a {named.id}; leave out --board")
        return board, firmware[1]
    if named:
        return named, None
    if (drive / "INFO_UF2.TXT").exists():
        raise BadInput(f"{drive} is a bootloader: copy CircuitPython's .uf2 file to it first")
    raise BadInput(
        f"{drive} is no CircuitPython drive: it has no {BOOT_OUT} that names a board."
        " Reset the board, or add --board ID to write to this folder anyway"
    )
