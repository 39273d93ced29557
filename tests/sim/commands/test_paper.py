"""The `paper` command."""

from argparse import Namespace

import pytest

from sim.commands import paper as command
from sim.errors import BadInput, GaveUp
from tests.core.paper import naive


def paper(queue):
    return command.paper(Namespace(queue=queue))


def test_the_starter_queue_gives_40_by_54_sequences():
    data, lines = paper("i,o,t, l s t o")
    assert (data["score"], data["sequences"]) == (40, 54)
    assert lines[0] == "IOTLSTO: the best score is 40, by 54 sequences of moves"


@pytest.mark.parametrize("queue", ["O", "SSS", "JIS", "OSOZ"])
def test_scores_and_counts_agree_with_trying_everything(queue):
    data, _ = paper(queue)
    assert (data["score"], data["sequences"]) == naive.best(frozenset(), queue)


@pytest.mark.parametrize(("queue", "best"), [("TITLLOTTLTOTII", 90), ("O" * 11, 60)])
def test_the_moves_of_a_long_queue_score_what_it_says(queue, best):
    data, _ = paper(queue)
    blocks, score = frozenset(), 0
    for letter, move in zip(queue, data["moves"], strict=True):
        cells = naive.fall(blocks, naive.cells_of(move["shape"]), move["column"] - 1)
        assert cells in naive.landings(blocks, letter)
        blocks, points = naive.clear(blocks | cells)
        score += points
    assert score == data["score"] == best


def test_the_sweep_finds_what_a_narrow_search_missed(monkeypatch):
    monkeypatch.setattr(command, "_WIDTHS", (1,))
    monkeypatch.setattr(command, "_LONGEST_COUNTED", 0)
    assert paper("IOTLS")[0]["score"] == 30
    monkeypatch.setattr(command, "MOST_STACKS", 100)
    with pytest.raises(GaveUp, match="after 100 stacks: [12]0 points can be had"):
        paper("IOTLS")


@pytest.mark.parametrize(
    ("queue", "cause"), [("IOX", "no piece 'X'"), (" ", "empty"), ("I" * 61, "at most 60")]
)
def test_bad_queues_are_refused_with_the_cause(queue, cause):
    with pytest.raises(BadInput, match=cause):
        paper(queue)
