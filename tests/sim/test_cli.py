import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from sim import ROOT
from sim.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("drop").write_text("tap UP\n")
    Path("well").write_text("T........x\n###....###\n")


def run_json(capsys, command):
    assert main([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def refusal(capsys, *arguments):
    assert main(list(arguments)) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    return output.err


def test_play_reports_the_game(capsys, board):
    command = (
        f"play marathon --board {board} --ui none --script drop --queue i --well well --seed 4"
    )
    assert run_json(capsys, command) == {
        **{"score": 138, "lines": 1, "level": 1, "pieces": 1, "over": False, "seed": 4},
        **{"won": False, "frames": 4},
        "well": ["." * 10] * 19 + ["T........#"],
    }
    assert sorted(os.listdir()) == ["drop", "well"]


def test_the_reported_seed_repeats_the_game(capsys):
    Path("drop").write_text("tap UP\nwait 8\n" * 8)
    first = run_json(capsys, "play marathon --script drop")
    assert run_json(capsys, f"play marathon --script drop --seed {first['seed']}") == first


def test_a_script_can_start_from_the_menu_and_leave_the_game(capsys):
    Path("menu").write_text("tap A\ntap A\nwait 5\ntap UP\ntap START\ntap UP\ntap A\n")
    assert run_json(capsys, "play --script menu --ui window --save-dir saves")["pieces"] == 1


def test_a_shot_is_the_screen_at_its_own_size(capsys):
    Path("shot").write_text("shot a folder/my #1.png\n")
    run_json(capsys, "play marathon --board picosystem --queue O --script shot")
    picture = pygame.image.load("a folder/my #1.png")
    red, green, blue, _ = picture.get_at((115, 20))
    assert (picture.get_size(), red > 240, green > 200, blue < 70) == ((240, 240), True, True, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_are_read_as_people_save_them(capsys, encoding):
    Path("drop").write_bytes("# a note\r\n\r\n  TAP\tup  # drop\r\n".encode(encoding))
    Path("well").write_bytes("\r\n  ###....### \r\n\r\n".encode(encoding))
    assert run_json(capsys, "play marathon --script drop --well well --queue I,O")["lines"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_pentix_plays_a_file_of_shapes(capsys, encoding):
    Path("shapes").write_bytes("■■■\r\n■ ■\r\n\r\n5F\r\n".encode(encoding))
    well = run_json(capsys, "play pentix --pieces shapes --queue a --script drop")["well"]
    assert well[-2:] == ["....AAA.....", "....A.A....."]
    Path("shapes").write_text("##\n\nI O T")
    assert "shapes:3: 'O' could be a cell" in refusal(
        capsys, "play", "pentix", "--pieces", "shapes"
    )


def test_a_save_folder_carries_a_game_from_one_run_to_the_next(capsys):
    Path("pause").write_text("tap UP\ntap LEFT\ntap START\nwait 30\n")
    Path("go").write_text("tap A\nwait 5\n")
    paused = run_json(capsys, "play dig --script pause --save-dir saves --seed 3")
    assert run_json(capsys, "play --script go --save-dir saves --seed 3") == paused
    assert run_json(capsys, "play --script go --seed 3") == {"seed": 3}


def test_bot(capsys):
    assert run_json(capsys, "bot --height 5 --games 3 --seed 1")["mean_lines"] > 1


def test_flags_alone_are_those_of_play(capsys):
    assert run_json(capsys, "--board picosystem --script drop --seed 2") == {"seed": 2}


def test_list(capsys):
    listing = run_json(capsys, "list")
    assert [game["id"] for game in listing["games"]] == [
        *("marathon", "sprint", "ultra", "dig", "zen", "versus", "classic", "plain", "pentix"),
        *("blitz", "combo", "survival", "master", "invisible", "finesse", "drills", "custom"),
        *("paper", "domineering", "tromino-duel", "number-contest", "pi-sum", "golomb"),
    ]
    assert [b["id"] for b in listing["boards"]] == [
        *("pybadge", "pygamer", "pimoroni_picosystem", "pajenicko_picopad", "ugame22"),
        *("deshipu_ugame_s3", "tinycircuits_thumby_color"),
    ]
    assert {"id", "name", "family", "dealt"} == set(listing["puzzles"][0])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "invalid choice"),
        ("play chess", "unknown game 'chess'"),
        ("play --board gameboy", "unsupported board 'gameboy'"),
        ("play --seed x", "--seed"),
        ("play --ui none", "needs --script"),
        ("play --queue IQ", "'Q' is no piece"),
        ("play --script missing", "missing: No such file"),
        ("play --well .", ".: "),
        ("play pentix --well well", "the well is 12 wide"),
        ("play zen --pieces well", "is for pentix"),
        ("play zen --replay well", "takes no GAME"),
        ("play --replay well", "not a Pocketomino replay"),
        ("play --record well", "not overwritten"),
        ("play --record no/such", "does not exist"),
        ("play --save-dir well", "is a file"),
        ("bot --height 3", "--height"),
        ("bench speed", "unknown benchmark"),
        ("bench firmware", "needs --emulator"),
        ("bench window --mpy-cross mpy-cross", "--mpy-cross is for"),
        ("bench firmware --emulator none --mpy-cross absent", "cannot run mpy-cross"),
    ],
)
def test_bad_arguments_get_one_line(capsys, command, cause):
    assert cause in refusal(capsys, *command.split())


@pytest.mark.parametrize(
    ("flag", "text", "cause"),
    [
        ("--script", "tap A\njump", "bad:2: unknown step 'jump'"),
        ("--script", "\ntap", "bad:2: unknown button"),
        ("--script", "wait -1", "bad:1: wait needs"),
        ("--script", "wait ²", "bad:1: wait needs"),
        ("--script", "shot x.jpg", "bad:1: shot needs"),
        ("--script", "wait 1\nshot drop/x.png", "bad:2: cannot write"),
        ("--script", "tap \x1b[2J", r"'\x1b[2J'"),
        ("--script", "tap A ; tap B", "bad:1: is that a second step"),
        ("--script", "tap A; tap B", "bad:1: is that a second step"),
        ("--well", "x,x,,x,x,x,x,x,x,x\n,,,,,,,,,\nx,,x,x,x,x,x,x,x,x", "bad:2: is this a row"),
        ("--well", "#########\n#########", "bad:1: 9 cells"),
        ("--well", "ZZSS.LLJJ\n#########.", "bad:1: 9 cells"),
        ("--well", "Gagagagaga\n#########.", "bad:1: this row is already full"),
        ("--well", "#########.\n###", "bad:2: 3 cells"),
        ("--well", "####?####.", "bad:1: '?'"),
        ("--well", "##########", "bad:1: this row is already full"),
        ("--well", "#.........\n" * 21, "21 rows"),
    ],
)
def test_bad_files_name_their_line(capsys, flag, text, cause):
    Path("bad").write_text(text, "utf-8")
    assert cause in refusal(capsys, "play", "marathon", "--script", "drop", flag, "bad")


def test_bench_gives_figures(capsys, micropython):
    figures = run_json(capsys, "bench estimates")["estimates"]["figures"]
    assert len(figures) == 7
    assert all(figure["value"] > 0 for figure in figures)


def in_new_process(*arguments):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    command = [sys.executable, *arguments]
    options = {"capture_output": True, "text": True, "timeout": 60}
    return subprocess.run(command, cwd=ROOT, env=environment, **options)


def test_nothing_but_the_json_is_printed(tmp_path):
    result = in_new_process("-m", "sim", "play", "marathon", f"--script={tmp_path}/drop", "--json")
    assert (json.loads(result.stdout)["pieces"], result.stderr) == (1, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_no_screen_gets_a_clear_message():
    result = in_new_process("-m", "sim")
    assert (result.returncode, "no screen" in result.stderr) == (2, True)


def test_our_code_py_does_not_hide_the_standard_one():
    assert in_new_process("-c", "import sim, code; code.InteractiveConsole").returncode == 0
