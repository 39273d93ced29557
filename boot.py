"""Runs at power-on, before a computer sees the drive: backs a changed save up, and has the drive's
check run in place of a damaged code.py.
"""

import os

# As in hal/save_log.py, which would take longer to import than all the rest of this file.
_BACKUP_START = 4096
_SAVE_BYTES = 4096
_ERASED = 0xFF
_SEALED = 0x2144DF1C


def _needs_backup() -> bool:
    from binascii import crc32

    import microcontroller

    last = b""
    for name in "ab":
        with open("pocketomino-saves/" + name + ".sav", "rb") as file:
            file.seek(_BACKUP_START)
            last = max(last, file.read(_SAVE_BYTES + 8))  # each starts with its serial number
    image = microcontroller.nvm[:_SAVE_BYTES]  # type: ignore[index]
    return 0 < image[0] < _ERASED and (image != last[4:-4] or crc32(last) != _SEALED)


def _check_folder() -> str:
    """Where `drive_check` is as source."""
    return "lib/linked/hal" if "linked" in os.listdir("lib") else "hal"


def _is_code_cut() -> bool:
    """False for a program of the owner's."""
    try:
        with open("code.py", "rb") as file:
            is_ours = b'"""What the handheld'.startswith(file.read(20))
            return is_ours and not any(b"  raise" in line for line in file)  # its last word
    except OSError:
        return not {"code.txt", "main.py", "main.txt"} & set(os.listdir("."))


try:
    import board

    # Before any branch, at which the firmware would spend 0.3 s on repainting its console.
    # It switches this back on for code.py.
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except AttributeError:
    pass  # a home-made handheld has no screen yet
try:
    if _needs_backup():
        import sys

        import storage

        sys.path.append(_check_folder())
        if not __import__("drive_check").damage()[1]:  # a hang now would keep the drive hidden
            sys.path[-1] = "lib/linked"  # a small drive has no plain modules
            from hal.save_backup import back_up

            try:
                storage.remount("/", readonly=False)
                back_up()
            finally:
                storage.remount("/", readonly=True)  # or the owner could not flash again
except Exception:
    pass  # in silence: whatever boot.py prints, the firmware writes to the drive
if _is_code_cut() and "lib" in os.listdir("."):
    import supervisor

    supervisor.set_next_code_file(_check_folder() + "/drive_check.py")
