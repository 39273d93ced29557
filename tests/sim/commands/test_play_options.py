"""`--option`, `--challenge` and `--players`, and the options that `list` names."""

import json

import pytest

from sim.board.lookup import find_board
from sim.board.savefile import open_nvm
from sim.cli import main
from ui.kit import settings


@pytest.fixture
def play(capsys, tmp_path):
    def run(script, *arguments):
        (tmp_path / "script").write_text(script.replace(", ", "\n"))
        status = main(
            ["play", *map(str, arguments), "--script", str(tmp_path / "script"), "--json"]
        )
        output, errors = capsys.readouterr()
        return json.loads(output) if status == 0 else (status, errors)

    return run


def test_an_option_sets_the_game_and_its_handling(play):
    options = ["--option", "level=7", "--option", "Shift_Delay=instant", "--option", "shift-rate=0"]
    result = play("tap LEFT, tap UP", "marathon", "--queue", "O", *options)
    assert (result["level"], result["well"][-1]) == (7, "OO........")


@pytest.mark.parametrize(
    ("way_in", "arguments", "racing"),
    [
        ("wait 1", "sprint", "0"),
        ("tap START, wait 20, tap DOWN, tap A", "sprint", "0"),
        ("wait 1", "sprint --option racing=yes", "1"),
        ("wait 99, tap DOWN, tap A, wait 40, tap DOWN, tap A, wait 40, tap A", "", "1"),
    ],
)
def test_a_script_races_when_asked_to_or_as_the_menu_says(
    play, tmp_path, way_in, arguments, racing
):
    replay = tmp_path / "run.json"
    play(way_in + ", wait 200, tap UP", *arguments.split(), "--record", replay)
    recorded = json.loads(replay.read_text())
    assert (recorded["game"], recorded["options"]["racing"]) == ("sprint", racing)


def test_it_lasts_for_one_run(play, boot, tmp_path):
    options = ["--option", "level=7", "--option", "shift-rate=0"]
    play("tap UP, tap START, wait 60", "marathon", "--save-dir", tmp_path, *options)
    with open_nvm(find_board("pybadge"), tmp_path) as nvm:
        console = boot(nvm=nvm)
    assert console.items[0] == "Continue Marathon"
    assert console.app.settings[: settings.LAST_GAME] == settings.defaults()[: settings.LAST_GAME]
    assert "Level < 1 >" in console.choose("Falling blocks", "Marathon").items


def test_every_option_that_list_names_is_taken(play, capsys):
    assert main(["list", "--json"]) == 0
    games = {game["id"]: game["options"] for game in json.loads(capsys.readouterr().out)["games"]}
    assert games["versus"]["rival"] == ["medium", "hard", "expert", "gentle", "easy"]
    for game, options in games.items():
        pairs = (
            f"--option={name}={values[-1]}" for name, values in options.items() if name != "set"
        )
        assert isinstance(play("wait 3", game, *pairs), dict), game


def test_a_challenge_code_decides_the_game_however_it_is_typed(play):
    results = [
        play("tap UP, tap UP", "sprint", "--challenge", code) for code in ("MX8X0", " mx8x0")
    ]
    assert results[0] == results[1]
    assert results[0]["well"] == play("tap UP, tap UP", "sprint", "--seed", 4321)["well"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("marathon --option level=21", "has no '21'; use 1, 2"),
        ("marathon --option level", "as in level=1"),
        ("marathon --option rival=hard", "unknown option 'rival'"),
        ("--option level=2", "without a GAME"),
        ("10x6 --option shift-rate=0", "unknown option"),
        ("dig --challenge MX8X0", "no challenge code of dig"),
        ("sprint --challenge MX8X0 --seed 1", "takes no --seed"),
        ("marathon --players 2", "is for versus"),
        ("versus --players 2", "--script"),
    ],
)
def test_a_mistake_gets_one_line(play, arguments, cause):
    status, errors = play("wait 1", *arguments.split())
    assert (status, cause in errors, errors.count("\n")) == (2, True, 1), errors
