import json
import random
import sys

import pytest

from core.falling.bot import WEIGHTS
from sim.bench import bot as benchmark
from sim.commands import bot as command
from sim.errors import BadInput
from sim.generate import bot_tuner


def test_games_take_consecutive_seeds():
    data, text = command.bot(5, 4, 10)
    assert data["lines"][1:] == command.bot(5, 3, 11)[0]["lines"]
    assert data["mean_lines"] == sum(data["lines"]) / 4 > 0
    low, high = data["interval_95"]
    assert low < data["mean_lines"] < high
    assert f"mean {data['mean_lines']:.0f} lines (95% interval {low:.0f} to {high:.0f})" in text
    assert json.loads(json.dumps(data)) == data


def test_one_game_has_no_interval():
    data, text = command.bot(5, 1, -3)
    assert data["interval_95"] is None
    assert text == [f"10x5 well, seed -3: {data['lines'][0]} lines"]


@pytest.mark.parametrize(
    ("height", "games", "cause"), [(3, 1, "--height"), (21, 1, "--height"), (10, 0, "--games")]
)
def test_bad_values_are_named(height, games, cause):
    with pytest.raises(BadInput, match=cause):
        command.bot(height, games, 1)


@pytest.mark.parametrize("games", [2, 10, 200])
def test_the_interval_holds_the_true_mean_19_times_in_20(games):
    draw = random.Random(games)
    samples = ([draw.expovariate(1 / 5000) for _ in range(games)] for _ in range(1000))
    assert 930 < sum(low < 5000 < high for low, high in map(command.interval, samples)) < 970


def test_progress_shows_only_on_a_terminal_and_ctrl_c_wipes_it(monkeypatch, capsys):
    command.bot(4, 2, 1)
    assert capsys.readouterr() == ("", "")

    def interrupted(*_):
        yield 1200
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "clears", interrupted)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with pytest.raises(KeyboardInterrupt):
        command.bot(10, 2, 1)
    shown = [text.strip() for text in capsys.readouterr().err.split("\r") if text]
    assert shown == ["game 1 of 2: 1,200 lines", ""]


def test_the_benchmark_holds_its_games_against_the_target(monkeypatch):
    played = []
    monkeypatch.setattr(command, "clears", lambda *game: played.append(game) or [3999])
    mean, low, high = benchmark.bot()
    assert played == [(10, seed) for seed in range(1, 201)]
    assert low.value < mean.value == 3999 < high.value
    assert not mean.met()


def test_the_tuner_climbs_and_keeps_off_the_benchmarks_seeds():
    seeds = set()

    def nearness(_height, seed, weights):
        seeds.add(seed)
        return -abs(weights[0] - 900) - abs(weights[7] - 700)

    *_, (_, weights) = bot_tuner.tune(8, 25, 40, 1, nearness)
    assert (weights[0], weights[7]) == pytest.approx((900, 700), abs=30)
    assert min(seeds) > 200


def test_the_tuner_runs_on_the_real_bot(capsys):
    bot_tuner.main(["--height", "4", "--generations", "2", "--candidates", "4", "--games", "1"])
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.startswith("generation 2: ")
    assert last.count(",") == len(WEIGHTS) - 1
