"""Finds a CIRCUITPY drive, and reads what its firmware says about itself."""

import re
import string
import sys
from pathlib import Path

from ..board.homemade import FILE_NAME, check_pico_wiring, read_homemade
from ..board.lookup import find_board
from ..board.models import Board
from ..errors import BadInput

BOOT_OUT = "boot_out.txt"
_OLDEST_FIRMWARE = 9
_MOUNT_TABLE = Path("/proc/mounts")
_MOUNT_FOLDERS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/*/removable/*",
)


def mount_points(root: Path = Path("/"), table: Path = _MOUNT_TABLE) -> list[Path]:
    """Where macOS and Linux may have put a drive."""
    points = []
    for pattern in _MOUNT_FOLDERS:
        try:
            points += sorted(root.glob(pattern))
        except OSError:
            continue  # somebody else's, or a disconnected network share
    if table.exists():
        for line in table.read_text(errors="replace").splitlines():
            _, point, filesystem, *_ = line.split()
            if filesystem in ("vfat", "msdos"):
                points.append(Path(re.sub(r"\\([0-7]{3})", lambda m: chr(int(m[1], 8)), point)))
    return points


def _candidates() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetErrorMode(1)  # no "insert a disk" box for an empty card reader
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
    return mount_points()


def _is_circuitpy(path: Path) -> bool:
    try:
        return (path / BOOT_OUT).is_file() or (
            path.name.startswith("CIRCUITPY") and path.is_mount()
        )
    except OSError:
        return False


def find_drive() -> Path:
    drives = sorted({path.resolve() for path in _candidates() if _is_circuitpy(path)})
    if not drives:
        raise BadInput(
            "no CIRCUITPY drive found: switch the board on and plug it in with a data cable,"
            " or name the drive: pocketomino flash DRIVE"
        )
    if len(drives) > 1:
        names = ", ".join(map(str, drives))
        raise BadInput(f"{len(drives)} drives found ({names}); name one: pocketomino flash DRIVE")
    return drives[0]


def identify(drive: Path, board_name: str | None) -> tuple[Board, str | None]:
    """The drive's board and firmware version. A named board makes `boot_out.txt` optional."""
    named = find_board(board_name) if board_name else None
    if not drive.is_dir() and (drive.exists() or not named or not drive.parent.is_dir()):
        raise BadInput(f"{drive}: no such folder")
    boot_out = drive / BOOT_OUT
    text = boot_out.read_text("utf-8", errors="replace") if boot_out.is_file() else ""
    firmware = re.search(r"CircuitPython ((\d+)\.\S+)", text)
    board_id = re.search(r"^Board ID:[ \t]*(\S+)", text, re.MULTILINE)
    if firmware and int(firmware[2]) < _OLDEST_FIRMWARE:
        raise BadInput(
            f"{drive} runs CircuitPython {firmware[1]}, but 9 or 10 is needed;"
            " get it from circuitpython.org/downloads"
        )
    if named and named.description:
        raise BadInput(f"copy {board_name} to {drive} as {FILE_NAME}, and leave out --board")
    if own := [path for path in drive.glob("*") if path.name.lower() == FILE_NAME]:
        board = read_homemade(own[0])
        if board_id and board_id[1].startswith("raspberry_pi_pico"):
            check_pico_wiring(board, own[0])
        return board, firmware[1] if firmware else None
    if firmware and board_id:
        try:
            board = find_board(board_id[1])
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
