"""Folders that stand for CIRCUITPY drives."""

import pytest

from sim.errors import BadInput
from sim.flash import command

BOOT_OUT = (
    "Adafruit CircuitPython {} on 2026-05-01; A board with a chip\r\nBoard ID:{}\r\nUID:1\r\n"
)


def put(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def empty_folders(root):
    return [path for path in root.rglob("*") if path.is_dir() and not any(path.iterdir())]


def make_drive(root, version="10.2.1", board="pybadge"):
    put(root, {"boot_out.txt": BOOT_OUT.format(version, board).encode()})
    return root


def flash(drive, board=None, **options):
    return command.flash(drive, board, **options)[0]


def refusal(drive, **options):
    before = contents(drive)
    with pytest.raises(BadInput) as caught:
        flash(drive, **options)
    assert contents(drive) == before
    return str(caught.value)
