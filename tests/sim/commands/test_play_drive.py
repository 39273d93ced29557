"""`play --drive DIR` and `play FILE.py`."""

import json
import shutil
from pathlib import Path

import pygame
import pytest

from sim import ROOT
from sim.cli import main

EXAMPLES = ROOT / "docs/games"
MOVES = {
    "marathon": ("tap UP", "pieces"),
    "10x6": ("tap A, tap A", "pieces"),
    "domineering": ("tap A, wait 200", "turns"),
    "paper": ("tap A", "turns"),
}
SKY, MAGENTA = "SKY = 0x1C1448", "SKY = 0xFF00FF"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def drive(source_drive, tmp_path):
    return shutil.copytree(source_drive, tmp_path / "drive")


@pytest.fixture
def play(capsys):
    """Gives the status, the JSON and standard error."""

    def run(script, *arguments):
        Path("script").write_text(script.replace(",", "\n"))
        status = main(["play", *map(str, arguments), "--script=script", "--seed=1", "--json"])
        output = capsys.readouterr()
        return status, json.loads(output.out or "null"), output.err

    return run


@pytest.fixture
def home(play):
    """Gives the picture of a drive's first screen."""

    def shot(drive, *arguments):
        assert play("wait 2, shot home.png", "--drive", drive, *arguments) == (0, {"seed": 1}, "")
        return pygame.image.load("home.png")

    return shot


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def is_magenta(picture):
    return picture.get_at((0, 0))[:3] == (255, 0, 255)


@pytest.mark.parametrize("game", MOVES)
@pytest.mark.parametrize("kind", ["precompiled_drive", "source_drive"])
def test_a_flashed_drive_plays_every_family_as_the_tree_does(request, play, kind, game):
    presses, count = MOVES[game]
    script = f"wait 15, {presses}, wait 30, tap START, wait 30, tap UP, tap A, wait 20"
    status, result, errors = play(script, game, "--drive", request.getfixturevalue(kind))
    assert (status, errors, result[count] > 0) == (0, "", True)
    assert result == play(script, game)[1]


def test_edited_source_shows(home, drive):
    assert not is_magenta(home(drive))
    edit(drive / "lib/ui/kit/colors.py", SKY, MAGENTA)
    assert is_magenta(home(drive))


def test_source_copied_beside_its_precompiled_file_wins(home, precompiled_drive):
    drive = shutil.copytree(precompiled_drive, Path("drive"))
    assert (drive / "lib/ui/kit/colors.mpy").is_file() and not is_magenta(home(drive))
    edit(Path(shutil.copy(ROOT / "lib/ui/kit/colors.py", drive / "lib/ui/kit")), SKY, MAGENTA)
    assert is_magenta(home(drive))


def test_a_precompiled_file_of_another_version_is_named(play, precompiled_drive):
    drive = shutil.copytree(precompiled_drive, Path("drive"))
    (drive / "lib/linked/hal/handheld.mpy").write_bytes(b"C\x06 of another" * 999)
    status, _, errors = play("wait 5", "--drive", drive)
    assert (status, "hal/handheld.mpy is not from this Pocketomino" in errors) == (1, True)


def test_edited_data_counts(play, drive):
    edit(drive / "lib/ui/data/catalogue.txt", "level 30 1-20", "level 30 7-20")
    assert play("tap A, wait 14, tap A, wait 14, tap UP", "--drive", drive)[1]["level"] == 7


def test_a_game_in_the_drives_folder_is_in_the_menu(play, drive):
    (drive / "games").mkdir()
    shutil.copy(EXAMPLES / "corners.py", drive / "games")
    script = "tap DOWN," * 3 + "tap A, wait 14, tap UP" + ", tap A, wait 14" * 2
    status, result, _ = play(script, "--drive", drive)
    assert (status, result["game"].startswith("games/")) == (0, True)


def test_a_drive_names_its_board_unless_the_flag_does(home, drive):
    assert home(drive).get_size() == (160, 128)
    (drive / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.2.1 on 2026-01-01; A board\nBoard ID:tinycircuits_thumby_color\n"
    )
    assert home(drive).get_size() == (128, 128)
    shutil.copy(ROOT / "docs/handhelds/st7789.txt", drive / "handheld.txt")
    assert home(drive).get_size() == (240, 240)
    assert home(drive, "--board", "pybadge").get_size() == (160, 128)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("handheld.txt", "screen: ILI9341", "line 1"),
        ("boot_out.txt", "CircuitPython 10.2.1 on\nBoard ID:toaster", "unsupported board"),
    ],
)
def test_a_drive_of_an_unknown_board_gets_one_line(play, drive, name, text, cause):
    (drive / name).write_text(text)
    status, _, errors = play("wait 1", "--drive", drive)
    assert (status, cause in errors, errors.count("\n")) == (2, True, 1)


@pytest.mark.parametrize("name", ["missing", ".", "script"])
def test_so_does_what_is_no_drive(play, name):
    status, _, errors = play("wait 1", "--drive", name)
    assert (status, "has no code.py" in errors, errors.count("\n")) == (2, True, 1)


def test_a_drive_of_version_0_1_0_is_to_be_flashed_again(play, drive):
    shutil.rmtree(drive / "lib/ui/kit")
    status, _, errors = play("wait 1", "--drive", drive)
    assert (status, "flash it again" in errors, errors.count("\n")) == (2, True, 1)


@pytest.mark.parametrize(
    ("module", "game"),
    [
        ("code.py", ()),
        ("boot.py", ()),
        ("hal/display.py", ()),
        ("lib/ui/kit/colors.py", ("marathon",)),
        ("lib/ui/shell/home.py", ()),
        ("lib/ui/shell/setup.py", ()),
        ("lib/ui/falling/play.py", ()),
        ("core/falling/modern.py", ("marathon",)),
    ],
)
def test_a_syntax_error_gives_one_traceback_and_status_1(play, drive, module, game):
    (drive / module).write_text("\n\ndef oops(:\n")
    status, _, errors = play("tap A, wait 14, tap A, wait 14", *game, "--drive", drive)
    assert (status, errors.count("Traceback")) == (1, 1)
    assert f'{Path(module)}", line 3' in errors


def test_one_that_the_apology_needs_too_ends_the_run(play, drive):
    (drive / "lib/ui/kit/menu.py").write_text("def oops(:\n")
    status, _, errors = play("wait 99999999", "marathon", "--drive", drive)
    assert (status, "menu.py" in errors) == (1, True)


@pytest.mark.parametrize("ui", ["none", "window"])
def test_code_may_sleep_before_the_game_starts(play, drive, ui):
    edit(drive / "code.py", "\nif __name__", "\nimport time; time.sleep(1)\nif __name__")
    status, result, _ = play("wait 5, tap UP", "marathon", "--drive", drive, "--ui", ui)
    assert (status, result["pieces"]) == (0, 1)


def test_the_falling_example_plays(play):
    status, result, errors = play("tap UP, wait 8," * 8 + "wait 9", EXAMPLES / "rising.py")
    assert (status, errors, result["pieces"]) == (0, "", 8)
    assert result["well"][-1].count("#") == 9  # the floor has risen


def test_the_table_example_plays(play):
    script = "wait 15, tap A," + "tap UP, tap LEFT," * 2 + "tap A, wait 400"
    status, result, errors = play(script, EXAMPLES / "corners.py")
    assert (status, errors, result["game"], result["turns"]) == (0, "", "corners.py", 2)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\n\ndef rules(:\n", 'games/mine.py", line 3'),
        ("def rules(recipe):\n    return 1 // 0\n", 'games/mine.py", line 2'),
        ("class Game(Grid):\n    pass\n", 'games/mine.py", line 1'),
        ("raise SystemExit\n", 'games/mine.py", line 1'),
        ("", "needs a class Game, or a def rules"),
    ],
)
def test_a_broken_game_gives_one_traceback_and_status_1(play, source, cause):
    Path("mine.py").write_text(source)
    status, _, errors = play("wait 60, tap A, wait 5", "mine.py")
    assert (status, errors.count("Traceback"), cause in errors) == (1, 1, True)


def test_a_missing_game_gets_one_line(play):
    status, _, errors = play("wait 1", "mine.py")
    assert (status, "No such file" in errors, errors.count("\n")) == (2, True, 1)
