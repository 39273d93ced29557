"""A board's live heap in each program, estimated from desktop MicroPython."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..board.micropython.launcher import HEAP_RATIO, play_drive
from ..flash.payload import write_for_micropython
from .figures import Figure
from .guide import Walk
from .own_files import own_files, write_files
from .routes import LARGEST, routes


def estimates() -> list[Figure]:
    """They are too rough to pass or fail."""
    figures = []
    with TemporaryDirectory() as folder:
        write_for_micropython(drive := Path(folder))
        write_files(drive, own_files())
        for name in LARGEST:
            walk = Walk(routes()[name])
            report = play_drive(drive, walk.machine.board, walk.launch, bytes(walk.masks))
            most = max(live for _, live in report["screen"])
            figures.append(Figure(f"{name}: most live heap", most / HEAP_RATIO / 1024, "KB"))
    return figures
