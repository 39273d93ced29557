"""How the memory benchmark takes an emulator that ends early."""

import shlex
import sys

import pytest

from sim.bench.emulator import RUN_BEGINS, Emulator
from sim.bench.guide import Route, Walk
from sim.bench.timed_walk import follow_by_clock
from sim.errors import BadInput


def follow_on_one_that_prints(text, drive):
    (drive / "boot.py").write_text("")
    command = shlex.join([sys.executable, "-c", f"print({text!r})"])
    return follow_by_clock(Emulator(command, drive), Walk(Route({}, "DOWN")), 20)


def test_a_crash_of_the_firmware_is_a_miss(tmp_path):
    outcome = follow_on_one_that_prints(f"{RUN_BEGINS} hard fault", tmp_path)
    assert outcome.lost_way.endswith("hard fault")


def test_one_that_never_starts_our_code_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="no such firmware"):
        follow_on_one_that_prints("no such firmware", tmp_path)
