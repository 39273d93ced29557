"""Where this computer puts a USB drive, and what to do if it has not."""

import platform
import re
import string
import sys
from pathlib import Path

_MOUNT_TABLE = Path("/proc/mounts")
_MOUNT_FOLDERS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/*/removable/*",
)


def fat_mounts(table: Path = _MOUNT_TABLE) -> list[Path]:
    """Those that Linux drives itself, and not through a host."""
    points = []
    for line in table.read_text(errors="replace").splitlines() if table.exists() else ():
        _, point, filesystem, *_ = line.split()
        if filesystem in ("vfat", "msdos"):
            points.append(Path(re.sub(r"\\([0-7]{3})", lambda m: chr(int(m[1], 8)), point)))
    return points


def mount_points(root: Path = Path("/"), table: Path = _MOUNT_TABLE) -> list[Path]:
    """Where macOS and Linux may have put a drive."""
    points = []
    for pattern in _MOUNT_FOLDERS:
        try:
            points += sorted(root.glob(pattern))
        except OSError:
            continue  # somebody else's, or a disconnected network share
    return points + fat_mounts(table)


def candidates() -> list[Path]:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetErrorMode(1)  # no "insert a disk" box for an empty card reader
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
    return mount_points()


def mounting_advice(root: Path = Path("/")) -> str:
    """For a board that is plugged in, but whose drive is nowhere."""
    if platform.system() == "Windows":
        return "give its drive a letter in Disk Management"
    if platform.system() == "Darwin":
        return "allow the accessory, and mount it: diskutil mount CIRCUITPY"
    if "microsoft" in platform.release().lower():
        return (
            "mount its Windows drive letter in WSL, such as E:"
            " sudo mkdir -p /mnt/e && sudo mount -t drvfs E: /mnt/e"
        )
    if (root / "dev/.cros_milestone").exists() or (root / "mnt/chromeos").is_dir():
        return "right-click CIRCUITPY in the Chromebook's Files app, and choose Share with Linux"
    device = "/dev/disk/by-label/CIRCUITPY"
    is_there = " (Linux sees one)" * (root / device[1:]).exists()
    return (
        f"mount it{is_there}: udisksctl mount -b {device}, or else"
        f" sudo mount --mkdir -o uid=$(id -u) {device} /mnt/CIRCUITPY"
    )
