import json
from pathlib import Path

import pytest

from core.falling.snapshot import snapshot
from sim import ROOT
from sim.bench.busy_game import busy_game
from sim.bench.tours import LOSE
from sim.cli import main
from tests.console import state
from tests.core.falling.playing import GAME_IDS, begin

REPLAYS = ROOT / "tests/fixtures/replays-1"  # by the edition of their rules
RELEASED = sorted(ROOT.glob("tests/fixtures/replays-*/*.json"))


def run(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_recorded_file_plays_to_the_same_end_on_another_board(capsys, tmp_path, game):
    script, replay = tmp_path / "script", tmp_path / "replay"
    script.write_text(
        "tap A\ndown LEFT\nwait 14\nup LEFT\ntap UP\ndown DOWN\nwait 50\nup DOWN\n" * 4
    )
    played = run(capsys, "play", game, "--script", script, "--record", replay, "--seed", 1 << 70)
    assert played["pieces"] >= (1 if game == "combo" else 2)  # which ends at a miss
    assert (
        run(capsys, "play", "--replay", replay, "--ui", "none", "--board", "picosystem") == played
    )


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.parent.name[-1] + path.stem)
def test_released_replays_give_their_results(capsys, path):
    """They start from suspended games, so these also pin snapshots, the rules and the rivals."""
    record = json.loads(path.read_text())
    result = run(capsys, "play", "--replay", path, "--ui", "none")
    assert record["start"] or path.stem == "marathon-instant"
    assert {name: result[name] for name in record["result"]} == record["result"]


def test_every_game_has_a_released_replay():
    assert {json.loads(path.read_text())["game"] for path in RELEASED} == set(GAME_IDS)


def test_a_fast_game_of_0_1_0_would_go_otherwise_under_todays_rules(capsys, tmp_path):
    record = json.loads((REPLAYS / "marathon-instant.json").read_text())
    record["options"]["rules"] = "2"
    Path(tmp_path, "new").write_text(json.dumps(record))
    assert main(["play", "--replay", str(tmp_path / "new"), "--ui", "none"]) == 2
    assert "do not give its result" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "upgrade"),
        ({"game": "chess"}, "unknown game"),
        ({"seed": None}, "damaged"),
        ({"options": {"level": "99", "lines": "0", "coach": "0"}}, "'level'"),
        ({"options": {"level": "1", "lines": "0", "coach": "0", "tape": "9"}}, "'tape'"),
        ({"inputs": "0"}, "damaged"),
        ({"inputs": "06"}, "damaged"),
        ({"inputs": ""}, "do not give its result"),
        ({"start": "02"}, "damaged"),
        ({"frames": 10**12}, "frames must be"),
    ],
)
def test_a_bad_file_gets_one_line(capsys, tmp_path, change, cause):
    record = json.loads((REPLAYS / "marathon.json").read_text())
    Path(tmp_path, "bad").write_text(json.dumps(record | change))
    assert main(["play", "--replay", str(tmp_path / "bad"), "--ui", "none"]) == 2
    error = capsys.readouterr().err
    assert (cause in error, error.count("\n")) == (True, 1)


def test_a_start_that_has_taken_more_pieces_than_it_dealt_is_refused(capsys, tmp_path):
    """The queue would draw them all, to catch up."""
    record = json.loads((REPLAYS / "marathon.json").read_text())
    game = begin("marathon")
    start = snapshot(game)
    queue = bytes([game.queue.drawn + 1, game.queue.taken + 1, game.queue.upcoming[0] + 1])
    assert start.count(queue) == 1
    start = start.replace(queue, queue[:1] + b"\xff\x7f" + queue[2:])
    Path(tmp_path, "bad").write_text(json.dumps(record | {"start": start.hex()}))
    assert main(["play", "--replay", str(tmp_path / "bad"), "--ui", "none"]) == 2
    assert "more pieces taken than dealt" in capsys.readouterr().err


def test_the_board_replays_its_last_game_with_a_change_of_handling_in_it(boot):
    console = boot(game="marathon", seed=7).play(busy_game(12)[0]).play("tap START")
    console.choose("Options", "Handling").set("Shift rate", "Instant").play("tap B, tap B, tap B")
    played = state(console.play("down RIGHT, wait 12, up RIGHT," + LOSE).game)
    replayed = console.choose("Replay").app.screen.game
    assert console.play("tap A, wait 50, tap A") and replayed.frames < 25
    assert console.play(f"wait {played[-2] + 100}").screen == "Result"
    assert state(replayed) == played


def test_a_full_tape_says_so_and_plays_as_far_as_it_goes(boot):
    console = boot(game="zen", seed=1, tape=40)
    callouts = console.app.screen.view.callouts
    assert console.play("tap LEFT, tap RIGHT," * 9 + "wait 1") and callouts._words[1] == b"FULL"
    tape = console.app.screen.tape
    console.play("tap START").choose("Finish").play("wait 60").choose("Replay")
    screen = console.play("wait 60").app.screen
    assert (screen.game.frames, screen.view.callouts._words[1]) == (tape.frames, b"FULL")
    assert console.play("wait 160").screen == "Result"
