import re
from dataclasses import replace
from importlib import import_module
from importlib.metadata import distribution

import pytest

from core.buttons import NAMES
from sim import ROOT
from sim.board.machine import Machine
from sim.board.models import BOARDS, BUTTONS

ENTRIES = {
    path.stem: import_module(f"hal.boards.{path.stem}").ENTRY
    for path in (ROOT / "hal/boards").glob("[!_]*.py")
}


def test_the_simulator_and_the_board_code_know_the_same_boards_and_buttons():
    assert (set(ENTRIES), NAMES) == (set(BOARDS), BUTTONS)


def test_pin_names_and_modules_exist_in_the_firmware(board):
    stubs = distribution("circuitpython-stubs")
    stub = stubs.locate_file(f"board_definitions/{board}/__init__.pyi").read_text("utf-8")
    entry = ENTRIES[board]
    used = [pin for key in ("key_pins", "shift_pins", "stick") for pin in entry.get(key, ())]
    used += [*entry["audio"][2:], *filter(None, [entry.get("amplifier")])]
    used += [entry[key][0] for key in ("battery", "lights", "gain") if key in entry]
    assert set(used) == set(BOARDS[board].pins) - set(BOARDS[board].screen_pins.values())
    assert set(used) <= set(re.findall(r"^(\w+): microcontroller\.Pin", stub, re.MULTILINE))
    assert "\nDISPLAY: " in stub
    modules = re.search(r"Included modules: (.*)", stub)[1].split(", ")
    assert {entry["audio"][0], "keypad", "synthio", "bitmaptools", "traceback"} <= set(modules)
    assert {"analogio", "neopixel_write"} <= set(modules)


def test_each_button_reads_as_itself(boot, board):
    console = boot(board)
    readings = []
    console.app.screen.update = lambda held, pressed: readings.extend([pressed] * bool(pressed))
    console.play(", ".join(f"tap {button}, wait 2" for button in BUTTONS))
    assert readings == [1 << place for place in range(8)]


def test_the_thumbys_speaker_gets_its_timer_only_from_a_screen_started_anew():
    importer = Machine(BOARDS["tinycircuits_thumby_color"], {}).importer
    entry = dict(ENTRIES["tinycircuits_thumby_color"])
    del entry["screen"]
    with pytest.raises(RuntimeError, match="All timers in use"):
        importer.load("hal.handheld").Handheld(entry)


def test_an_unknown_board_is_told_how_to_add_itself(boot, capsys):
    boot(replace(BOARDS["pybadge"], id="homebrew")).wait(3)
    message = capsys.readouterr().err
    assert "homebrew" in message
    assert "handheld.txt" in message
