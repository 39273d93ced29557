"""The handheld that a terminal stands in for."""

from dataclasses import replace
from types import SimpleNamespace

from ui.kit.canvas import Canvas

from ...board.lookup import find_board
from ...board.machine import Machine
from ...board.models import Board
from ...flash.payload import LINKED
from .canvas import TerminalCanvas
from .scene import HEIGHT, WIDTH, Scene


def terminal_board() -> Board:
    """One with all eight buttons, and the terminal for a screen."""
    return replace(find_board("pybadge"), width=WIDTH, height=HEIGHT)


def connect(machine: Machine, half_rows: bool = True, color_count: int = 1 << 24) -> Scene:
    """Call it before the machine runs. Every program then paints on the one scene."""
    scene = Scene()

    def open_canvas(_display: object, _buttons: dict[str, str]) -> Canvas:
        # The drive's own `Canvas` goes in between, so that a player's changes to it show.
        drives = type("Canvas", (machine.importer.load("ui.kit.canvas").Canvas, Canvas), {})
        kind: type[TerminalCanvas] = type("TerminalCanvas", (TerminalCanvas, drives), {})
        return kind(scene, half_rows, color_count)

    machine.importer.firmware["ui.kit.pixel_canvas"] = SimpleNamespace(open_canvas=open_canvas)
    machine.importer.skipped.add(LINKED)  # there, the display's canvas cannot be replaced
    machine.wiring.battery_volts = 0  # the board then finds no battery
    return scene
