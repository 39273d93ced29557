"""The simulated board refuses what a board would."""

import pytest

from sim.boards import find_board
from sim.machine import Machine

DISPLAY = "import board, displayio\nd = board.DISPLAY\nsheet = displayio.Bitmap(4, 2, 2)\n"
DIRECT = DISPLAY + "d.auto_refresh = False\n"


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("import typing", ImportError),
        ("import terminalio", ImportError),
        ("import audiopwmio", ImportError),
        ("format(1)", NameError),
        ("import board; board.SW_A", AttributeError),
        ("import displayio; displayio.FourWire", AttributeError),
        (DISPLAY + "d.show(None)", AttributeError),
        (DISPLAY + "sheet[0] = 2", ValueError),
        (
            DISPLAY + "displayio.TileGrid(sheet, pixel_shader=displayio.Palette(2))[0] = 1",
            ValueError,
        ),
        (DISPLAY + "d.bus.send(0x2A, bytes(4))", RuntimeError),
        (DIRECT + "d.bus.send(0x2C, bytes(10))", ValueError),
        (DIRECT + "d.bus.send(0x2A, bytes((0, 0, 0, 160))); d.bus.send(0x2C, b'')", ValueError),
        ("import board, audioio\nfor _ in 'ab': audioio.AudioOut(board.SPEAKER)", ValueError),
        ("import time; time.sleep(-1)", ValueError),
    ],
)
def test_it_is_as_strict_as_a_board(tmp_path, code, error):
    (tmp_path / "code.py").write_text(code)
    with pytest.raises(error):
        Machine(find_board("pybadge"), {}, tmp_path).run(lambda ms: None)


def test_the_tick_counter_wraps_65_seconds_after_power_on():
    machine = Machine(find_board("pybadge"), {})
    machine.advance(65537)
    assert machine.importer.load("supervisor").ticks_ms() == 1
