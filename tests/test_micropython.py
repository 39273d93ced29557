"""The flashed tree under MicroPython, with thin stand-ins for the hardware."""

import shutil
from binascii import crc32

import pytest

from sim.bench.busy_game import LAUNCH, SEED, busy_game
from sim.boards import find_board
from sim.micropython.launcher import play_drive
from sim.script import parse_steps
from tests.console import TOUR

pytestmark = pytest.mark.usefixtures("micropython")
PICOSYSTEM = find_board("picosystem")
SMALL_HEAP_KB = 200  # 180 stand for 100 on a board; the stand-ins take the rest


def test_it_plays_and_draws_the_same_as_under_cpython(boot, flashed, board):
    checksum = [0]

    def watch(machine):
        bus = machine.panel.display.bus
        send = bus.send

        def send_and_sum(command, data):
            checksum[0] = crc32(bytes(data), checksum[0])
            send(command, data)

        bus.send = send_and_sum

    tour = TOUR.replace("tap DOWN, tap A, wait 70", "wait 1")  # no meter: free memory differs
    steps = parse_steps(tour + ", tap A, tap A, wait 6") + busy_game(60)[0]
    game = boot(board, prepare=watch, seed=SEED).play(steps).game
    report = play_drive(flashed, find_board(board), {"seed": SEED}, steps)
    assert game.score.lines >= 10
    assert report["game"] == [
        [game.score.points, game.score.lines, game.pieces, game.over, game.picture()]
    ]
    assert report["pixels"] == [checksum]


def test_busy_play_allocates_nothing(flashed, board):
    steps, game = busy_game(100)
    report = play_drive(flashed, find_board(board), LAUNCH, steps, lock_heap=True)
    assert report["game"][0][:3] == [game.score.points, game.score.lines, 100]


def test_nor_do_spins_holds_and_a_lock_by_delay(flashed):
    launch = {**LAUNCH, "queue": "OTII", "well": "####......|###...####|####.#####"}
    script = "tap SELECT, tap A, down DOWN, wait 70, up DOWN, tap A, wait 30, down B, wait 150"
    report = play_drive(flashed, PICOSYSTEM, launch, parse_steps(script), lock_heap=True)
    assert report["game"][0][:3] == [1218, 2, 1]


def test_an_allocation_would_be_noticed(flashed, tmp_path):
    drive = shutil.copytree(flashed, tmp_path / "drive")
    game = drive / "core/falling/game.py"
    game.write_text(game.read_text().replace("self.frames += 1", "self.frames += len([1])"))
    with pytest.raises(RuntimeError, match="MemoryError"):
        play_drive(drive, PICOSYSTEM, LAUNCH, parse_steps("wait 2"), lock_heap=True)


def test_entering_and_leaving_a_hundred_times_leaks_nothing(flashed):
    visit = "tap A, tap A, wait 6, tap UP, tap START, tap UP, tap A,"
    report = play_drive(flashed, PICOSYSTEM, {}, parse_steps(visit * 100 + "wait 1"), SMALL_HEAP_KB)
    at_home, in_play = ([n for name, n in report["screen"] if name == s] for s in ("Home", "Play"))
    assert len(in_play) == 100
    assert min(at_home[-20:]) - min(at_home[1:21]) < 1000
    assert min(at_home[-20:]) < min(in_play) - 30_000
