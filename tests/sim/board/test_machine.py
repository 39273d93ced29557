"""The simulated board refuses what a board would."""

import pytest

from sim.board.lookup import find_board
from sim.board.machine import Machine
from sim.board.nvm import Nvm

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
        ("import microcontroller; microcontroller.nvm[0:2] = b'abc'", ValueError),
        ("import microcontroller; microcontroller.nvm[8192]", IndexError),
        ("open('code.py', 'r+b')", OSError),
        ("import storage; storage.remount('/', readonly=False)", RuntimeError),
        ("import struct; struct.Struct", AttributeError),
        ("import alarm; alarm.sleep_memory[:9000] = bytes(9000)", ValueError),
    ],
)
def test_it_is_as_strict_as_a_board(tmp_path, code, error):
    (tmp_path / "code.py").write_text(code)
    machine = Machine(find_board("pybadge"), {}, tmp_path)
    machine.run(lambda ms: None)
    [raised] = machine.errors
    assert isinstance(raised, error)


def test_the_tick_counter_wraps_65_seconds_after_power_on():
    machine = Machine(find_board("pybadge"), {})
    machine.advance(65537)
    assert machine.importer.load("supervisor").ticks_ms() == 1


@pytest.mark.parametrize(("chip", "erases"), [("RP2040", [0, 0, 1]), ("SAMD51", [1, 2, 3])])
def test_each_chip_erases_when_its_firmware_does(chip, erases):
    nvm = Nvm(chip)
    seen = []
    for at in (0, 2, 3):
        nvm[at : at + 2] = b"ab"
        seen.append(nvm.erases)
    assert (seen, nvm[:6]) == (erases, b"abaab\xff")


def test_an_erase_takes_everything_and_the_low_addresses_come_back_first():
    nvm = Nvm("SAMD51", b"\x11\x22")
    states = []
    nvm.watch = lambda: states.append(nvm[:3].hex())
    nvm[2] = 0xF3
    erasing = ["1f22ff", "ff22ff", "ff2fff", "ffffff"]
    assert states == [*erasing, "f1ffff", "11ffff", "11f2ff", "1122ff", "1122f3"]


def test_what_boot_py_writes_outlasts_a_power_cycle_but_never_reaches_the_folder(tmp_path):
    (tmp_path / "count").write_bytes(b"\0")
    (tmp_path / "code.py").write_text("app = open('count', 'rb').read()[0]")
    (tmp_path / "boot.py").write_text(
        "import storage; storage.remount('/', readonly=False)\n"
        "count = open('count', 'rb').read()[0]\n"
        "open('count', 'r+b').write(bytes([count + 1]))\n"
        "raise KeyError"
    )
    nvm = None
    for expected in (1, 2):
        machine = Machine(find_board("pybadge"), {}, tmp_path, nvm)
        machine.run(lambda ms: None)
        assert (machine.app, list(map(type, machine.errors))) == (expected, [KeyError])
        nvm = machine.nvm
    assert (tmp_path / "count").read_bytes() == b"\0"
