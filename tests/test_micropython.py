"""The flashed tree under MicroPython, with thin stand-ins for the hardware."""

import json
import shutil
from binascii import crc32

import pytest

from sim import ROOT
from sim.bench.busy_game import LAUNCH, SEED, VARIANTS, busy_game, launch_for
from sim.bench.guide import Route, Walk
from sim.bench.memory import hundred_games
from sim.bench.own_files import own_files, write_files
from sim.bench.routes import SHORT_KB, routes
from sim.bench.tables import GAMES as TABLE_GAMES
from sim.bench.tours import BOX_TOUR, TOUR, puzzle_tour, table_tour
from sim.board.lookup import find_board
from sim.board.micropython.launcher import HEAP_RATIO, PROGRAM_HEAP_KB, play_drive
from sim.commands.play_puzzle import box_launch
from sim.files.replay import read_replay
from sim.files.script_file import parse_steps

pytestmark = pytest.mark.usefixtures("micropython")
REPLAYS = sorted(ROOT.glob("tests/fixtures/replays-*/*.json"))
PICOSYSTEM = find_board("picosystem")


@pytest.fixture(scope="module")
def furnished(flashed, tmp_path_factory):
    """With the player's own files."""
    drive = shutil.copytree(flashed, tmp_path_factory.mktemp("own") / "drive")
    write_files(drive, own_files())
    return drive


def follow(drive, walk, heap_kb=1024):
    report = play_drive(drive, walk.machine.board, walk.launch, bytes(walk.masks), heap_kb)
    assert [name for name, _ in report["screen"]] == walk.screens
    return report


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


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_so_do_the_table_games(boot, flashed, game):
    checksum = [0]
    steps = parse_steps(table_tour(game))
    assert boot(PICOSYSTEM, prepare=summing(checksum), seed=SEED).play(steps).screen == "Home"
    assert play_drive(flashed, PICOSYSTEM, {"seed": SEED}, steps)["pixels"] == [checksum]


def test_playing_a_puzzle_again_and_again_leaks_nothing(flashed):
    again = "until Result: A / think, > Play again, START, > Hint, think,"
    walk = Walk(Route(box_launch("trominoes-4:0001"), "START, > Hint, think," + again * 40 + "A"))
    report = follow(flashed, walk)
    solved = [used for name, used in report["screen"] if name == "Result"]
    assert len(solved) == 40 and not report["reload"]
    assert min(solved[-10:]) - min(solved[1:11]) < 1000


def test_busy_play_allocates_nothing(flashed, board):
    steps, game = busy_game(100)
    report = play_drive(flashed, find_board(board), LAUNCH, steps, lock_heap=True)
    assert report["game"][0][:3] == [game.score.points, game.score.lines, 100]


@pytest.mark.parametrize("name", list(VARIANTS)[1:])
def test_nor_does_any_other_game(flashed, name):
    steps, game = busy_game(45, name, is_fast=True)
    report = play_drive(flashed, PICOSYSTEM, launch_for(name, True), steps, lock_heap=True)
    assert report["game"] == [
        [game.score.points, game.score.lines, game.pieces, False, game.picture()]
    ]


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.parent.name[-1] + path.stem)
def test_a_replay_gives_the_same_result_as_under_cpython(flashed, path):
    record = json.loads(path.read_text())
    steps = parse_steps(f"wait {record['frames'] + 10}")
    report = play_drive(flashed, PICOSYSTEM, read_replay(path), steps)
    assert report["game"][0][:3] == list(record["result"].values())


@pytest.mark.parametrize("name", routes())
def test_each_program_fits_the_heap_of_a_pybadge_with_room_to_spare(furnished, name):
    walk = Walk(routes()[name])
    heap_kb = PROGRAM_HEAP_KB + int(SHORT_KB.get(name, 0) * HEAP_RATIO)
    assert len(follow(furnished, walk, heap_kb)["reload"]) == walk.machine.reloads


def test_a_smaller_heap_would_be_noticed(flashed):
    needed = play_drive(flashed, PICOSYSTEM, LAUNCH, bytes(2))["screen"][-1][1] // 1024
    with pytest.raises(RuntimeError, match="MemoryError"):
        play_drive(flashed, PICOSYSTEM, LAUNCH, bytes(2), needed - 2)


def test_nor_do_spins_holds_and_a_lock_by_delay(flashed):
    launch = {**LAUNCH, "queue": "OTII", "well": "####......|###...####|####.#####"}
    script = "tap SELECT, tap A, down DOWN, wait 70, up DOWN, tap A, wait 30, down B, wait 150"
    report = play_drive(flashed, PICOSYSTEM, launch, parse_steps(script), lock_heap=True)
    assert report["game"][0][:3] == [1218, 2, 1]


def test_an_allocation_would_be_noticed(flashed, tmp_path):
    drive = shutil.copytree(flashed, tmp_path / "drive")
    wasteful = "app.handheld.buttons.poll = lambda: len([]); app.run()"
    (drive / "code.py").write_text((drive / "code.py").read_text().replace("app.run()", wasteful))
    assert play_drive(drive, PICOSYSTEM, LAUNCH, bytes(2))["game"]
    with pytest.raises(RuntimeError, match="MemoryError"):
        play_drive(drive, PICOSYSTEM, LAUNCH, bytes(2), lock_heap=True)


def test_a_game_needs_no_more_heap_after_a_hundred_others(furnished):
    walk = Walk(hundred_games())
    report = follow(furnished, walk)
    first, last = (report["screen"][place][1] for place in walk.waits.values())
    assert len(report["reload"]) == 204
    assert last - first < 1000
