"""Damages one file of a flashed drive, and reads what the simulated board then shows."""

from pathlib import Path

from ..board.lookup import find_board
from ..board.machine import Machine, PowerOff

HARMS = ("missing", "empty", "cut short")


def harm(path: Path, how: str) -> None:
    if how == "missing":
        path.unlink()
    else:
        content = path.read_bytes()
        path.write_bytes(b"" if how == "empty" else content[: len(content) * 2 // 3])


def first_words(drive: Path, board: str = "pybadge") -> str:
    """The text of the first screen after power-on: the firmware's console, or a message."""
    machine = Machine(find_board(board), {}, drive)

    def look(sleep_ms: int) -> None:
        if machine.panel.display.auto_refresh or type(machine.app.screen).__name__ != "Screen":
            raise PowerOff
        machine.advance(sleep_ms)

    machine.run(look)
    if machine.panel.display.auto_refresh:
        return "".join(machine.console.rows())
    screen = machine.app.screen
    return f"{screen.heading} {getattr(screen, 'text', '')}"
