"""The flashed tree under MicroPython, with thin stand-ins for the hardware."""

import json
import re
import shutil
from binascii import crc32

import pytest

from sim import ROOT
from sim.bench.busy_game import LAUNCH, SEED, VARIANTS, busy_game, launch_for
from sim.bench.tables import GAMES as TABLE_GAMES
from sim.bench.tours import BOX_TOUR, TOUR, game_tour, puzzle_tour, table_tour
from sim.board.micropython.launcher import play_drive
from sim.board.lookup import find_board
from sim.files.replay import read_replay
from sim.frontends.script import parse_steps

pytestmark = pytest.mark.usefixtures("micropython")
REPLAYS = ROOT / "tests/fixtures/replays-1"
PICOSYSTEM = find_board("picosystem")
# It stands for 135 on a board, once the stand-ins have had theirs. One tour fragments it less than
# the masher does its small heap.
TOUR_HEAP_KB = 260


def summing(checksum):
    """For `prepare`: all that is sent to the display goes into `checksum[0]`."""

    def watch(machine):
        bus = machine.panel.display.bus
        send = bus.send

        def send_and_sum(command, data):
            checksum[0] = crc32(bytes(data), checksum[0])
            send(command, data)

        bus.send = send_and_sum

    return watch


def test_it_plays_and_draws_the_same_as_under_cpython(boot, flashed, board):
    checksum = [0]
    tour = TOUR.replace("wait 400", "wait 1")  # no demo: its seed is always fresh
    steps = parse_steps(tour + ", tap A, wait 14, tap A, wait 60") + busy_game(60)[0]
    game = boot(board, prepare=summing(checksum), seed=SEED).play(steps).game
    report = play_drive(flashed, find_board(board), {"seed": SEED}, steps)
    assert game.score.lines >= 10
    assert report["game"] == [
        [game.score.points, game.score.lines, game.pieces, game.over, game.picture()]
    ]
    assert report["pixels"] == [checksum]


@pytest.mark.parametrize("name", ["", "10x6", "10x9", "dots", "four-holes"])
def test_so_does_the_puzzle_box(boot, flashed, name):
    checksum = [0]
    steps = parse_steps(puzzle_tour(name) if name else BOX_TOUR)
    assert boot(PICOSYSTEM, prepare=summing(checksum), seed=SEED).play(steps).screen == "Home"
    assert play_drive(flashed, PICOSYSTEM, {"seed": SEED}, steps)["pixels"] == [checksum]
    tight = play_drive(flashed, PICOSYSTEM, {"seed": SEED}, steps, TOUR_HEAP_KB)
    assert [name for name, _ in tight["screen"]][-2:] == ["Browser", "Home"]


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_so_do_the_table_games(boot, flashed, game):
    checksum = [0]
    steps = parse_steps(table_tour(game))
    assert boot(PICOSYSTEM, prepare=summing(checksum), seed=SEED).play(steps).screen == "Home"
    assert play_drive(flashed, PICOSYSTEM, {"seed": SEED}, steps)["pixels"] == [checksum]
    tight = play_drive(flashed, PICOSYSTEM, {"seed": SEED}, steps, TOUR_HEAP_KB)
    assert [name for name, _ in tight["screen"]][-2:] == ["Games", "Home"]


def test_opening_and_leaving_puzzles_leaks_nothing(flashed):
    visit = "tap A, wait 14, tap A, wait 20, tap START, wait 30, tap UP, tap A, wait 30,"
    steps = parse_steps("tap DOWN, tap DOWN, tap A, wait 20, tap DOWN," + visit * 100 + "wait 1")
    report = play_drive(flashed, PICOSYSTEM, {}, steps, TOUR_HEAP_KB)
    in_play = [used for name, used in report["screen"] if name == "Play"]
    assert len(in_play) == 100
    assert min(in_play[-20:]) - min(in_play[1:21]) < 1000


def test_busy_play_allocates_nothing(flashed, board):
    steps, game = busy_game(100)
    report = play_drive(flashed, find_board(board), LAUNCH, steps, lock_heap=True)
    assert report["game"][0][:3] == [game.score.points, game.score.lines, 100]


@pytest.mark.parametrize("name", list(VARIANTS)[1:])
def test_nor_does_any_other_game(flashed, name):
    steps, game = busy_game(45, name)
    report = play_drive(flashed, PICOSYSTEM, launch_for(name), steps, lock_heap=True)
    assert report["game"] == [
        [game.score.points, game.score.lines, game.pieces, False, game.picture()]
    ]


@pytest.mark.parametrize("path", sorted(REPLAYS.glob("*.json")), ids=lambda path: path.stem)
def test_a_replay_gives_the_same_result_as_under_cpython(flashed, path):
    record = json.loads(path.read_text())
    steps = parse_steps(f"wait {record['frames'] + 10}")
    report = play_drive(flashed, PICOSYSTEM, read_replay(path), steps)
    assert report["game"][0][:3] == list(record["result"].values())


@pytest.mark.parametrize("name", ["versus, hard", "pentix of 29", "zen"])
def test_the_largest_games_fit_a_small_heap_with_the_menus_dropped(flashed, name):
    steps = parse_steps(game_tour(*VARIANTS[name].menu))
    report = play_drive(flashed, PICOSYSTEM, {"seed": SEED}, steps, TOUR_HEAP_KB)
    assert [name for name, _ in report["screen"]][-3:] == ["Replay", "Result", "Home"]


def test_nor_do_spins_holds_and_a_lock_by_delay(flashed):
    launch = {**LAUNCH, "queue": "OTII", "well": "####......|###...####|####.#####"}
    script = "tap SELECT, tap A, down DOWN, wait 70, up DOWN, tap A, wait 30, down B, wait 150"
    report = play_drive(flashed, PICOSYSTEM, launch, parse_steps(script), lock_heap=True)
    assert report["game"][0][:3] == [1218, 2, 1]


def test_an_allocation_would_be_noticed(flashed, tmp_path):
    drive = shutil.copytree(flashed, tmp_path / "drive")
    game = drive / "core/falling/game.py"
    game.write_text(re.sub(r"frames *\+= *1", "frames+=len([1])", game.read_text()))
    with pytest.raises(RuntimeError, match="MemoryError"):
        play_drive(drive, PICOSYSTEM, LAUNCH, parse_steps("wait 2"), lock_heap=True)


def test_entering_and_leaving_a_hundred_times_leaks_nothing(flashed):
    visit = "tap A, wait 14, tap A, wait 14, tap UP, tap START, wait 30, tap UP, tap A, wait 30,"
    steps = parse_steps(f"tap DOWN, tap A, wait 14, {visit}" * 100 + "wait 1")
    report = play_drive(flashed, PICOSYSTEM, {}, steps, TOUR_HEAP_KB)
    at_home, in_play = ([n for name, n in report["screen"] if name == s] for s in ("Home", "Play"))
    assert len(in_play) == 100
    assert min(at_home[-20:]) - min(at_home[1:21]) < 1000
    assert min(at_home[-20:]) < min(in_play) - 15_000
