import json

import pytest

from sim import ROOT
from sim.board.lookup import find_board
from sim.board.micropython.launcher import run_micropython
from sim.board.models import BOARDS
from tests.hal.bare import Bare

DARK = [(0, 0, 0)] * 5


def charge(board, volts):
    board.machine.wiring.battery_volts = volts
    return board.handheld.battery()


@pytest.mark.parametrize("board", [board.id for board in BOARDS.values() if board.battery_pin])
def test_the_charge_rises_with_the_voltage(board):
    bare = Bare(board)
    assert [charge(bare, volts) for volts in (3.3, 3.67, 3.83, 4.01, 4.2)] == [0, 10, 50, 80, 100]
    levels = [charge(bare, millivolts / 1000) for millivolts in range(3000, 4400, 5)]
    assert (levels, set(levels)) == (sorted(levels), set(range(0, 101, 5)))


@pytest.mark.parametrize("volts", [0, 2.5, 4.8, 12])
def test_an_implausible_voltage_gives_no_charge(board, volts):
    assert charge(Bare(board), volts) == -1


def test_nor_does_a_board_without_a_battery_pin():
    bare = Bare()
    del bare.handheld._entry["battery"]
    assert bare.handheld.battery() == -1


def test_lights_cost_nothing_until_opened(board):
    bare = Bare(board)
    assert bare.handheld.lights is None
    assert "hal.lights" not in bare.machine.importer.modules
    bare.handheld.open_lights()
    bare.handheld.open_lights()
    fitted = bare.machine.board.light_count > 0
    assert (bare.handheld.has_lights, bare.handheld.lights is not None) == (fitted, fitted)


def flash(color, frames):
    bare = Bare()
    bare.handheld.open_lights()
    bare.handheld.lights.flash(color, frames)
    shown = []
    for _ in range(frames + 2):
        bare.handheld.lights.update()
        shown.append(bare.machine.wiring.lights)
    return shown


def test_a_flash_sweeps_along_dimly_and_fades():
    shown = flash(0xFF8000, 30)
    assert shown[0] == [(19, 10, 0), *DARK[1:]]
    assert all(any(color) for color in shown[10])
    reds = [colors[0][0] for colors in shown]
    assert reds == sorted(reds, reverse=True)


@pytest.mark.parametrize("frames", [0, 1, 2, 7, 300])
def test_a_flash_of_any_length_leaves_them_off(frames):
    assert flash(0xFFFFFF, frames)[-3:] in ([DARK] * 3, [DARK] * 2)


def test_brightness_sets_the_backlight_and_leaves_the_pixels():
    bare = Bare()
    bare.handheld.display.fill(0, 0, 160, 128, 0xFFFFFF)
    bare.handheld.display.set_brightness(40)
    assert (bare.machine.panel.brightness, set(bare.machine.panel.pixels)) == (0.4, {0xFF})


def test_the_scratch_buffer_may_be_borrowed_between_fills():
    bare = Bare("picosystem")
    bare.handheld.display.fill(0, 0, 240, 240, 0xFFFFFF)
    assert bare.handheld.scratch[:3840] == b"\xff" * 3840
    bare.handheld.scratch[:] = b"\x55" * 4096
    bare.handheld.display.fill(0, 0, 240, 240, 0xFFFFFF)
    assert set(bare.machine.panel.pixels) == {0xFF}


LOCKED_FRAMES = """
import json, micropython, sys
drive, folder, board = json.load(sys.stdin)
sys.modules["__future__"] = type("future", (), {"annotations": None})
sys.path[:] = [drive, folder]
from standins import Hardware
Hardware(board).install(None, {})
from hal.handheld import open_handheld
handheld = open_handheld()
handheld.open_lights()
speaker, lights, effect = handheld.speaker, handheld.lights, (1, bytes((70, 2, 0, 1, 80, 1)))
speaker.load_tune(drive + "/lib/ui/data/rush.tune")
speaker.start()
frame = busy = 0
micropython.heap_lock()
for frame in range(4000):
    speaker.music(frame % 100 > 0)
    speaker.hurry(frame > 2000)
    if frame % 50 == 0:
        speaker.play(effect)
        lights.flash(0xFFFFFF, 20)
    speaker.update()
    lights.update()
    busy += speaker.is_busy()
micropython.heap_unlock()
print(json.dumps(["end", frame, handheld.battery()]))
"""


@pytest.mark.usefixtures("micropython")
def test_music_and_lights_allocate_nothing(flashed, tmp_path):
    program = tmp_path / "locked.py"
    program.write_text(LOCKED_FRAMES)
    board = {"id": "pybadge", "width": 160, "height": 128, "audio": "audioio", "ticks": 0}
    board |= {"pins": find_board("pybadge").pins, "keys": [], "stick": {}, "has_backlight": True}
    board["kept"] = 256
    job = json.dumps([flashed.as_posix(), (ROOT / "sim/board/micropython").as_posix(), board])
    assert run_micropython(program, [], 1024, job)["end"] == [[3999, 80]]
