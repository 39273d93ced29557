import pytest

from core.falling.snapshot import restore, snapshot
from sim.bench.busy_game import SEED, VARIANTS, busy_game, launch_for
from sim.board.micropython.launcher import button_masks
from tests.core.falling.playing import GAME_IDS, begin, mashing

# What is made anew from the recipe, or only describes the last lock, or is the search in hand.
NOT_STATE = {"rules", "last_lock", "back_to_back", "_bot", "_searched", "_slices"}


def everything(part, seen):
    """Every attribute, so that one which the snapshot forgets is noticed."""
    if not hasattr(part, "__dict__") or id(part) in seen:
        return part if not hasattr(part, "__dict__") else None
    seen.add(id(part))
    fields = {name: value for name, value in vars(part).items() if name not in NOT_STATE}
    if fields.get("kind", 0) < 0:
        fields.pop("form", None)
    return {name: everything(value, seen) for name, value in fields.items()}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_restored_game_is_the_same_and_goes_on_the_same(name):
    words = VARIANTS[name] | {"seed": SEED}
    masks = button_masks(busy_game(26, name)[0])
    game, twins = begin(launch_for(name)["game"], **words), []
    for frame, buttons in enumerate(masks):
        if frame % 37 == 0:
            twins = [*twins[-2:], begin(launch_for(name)["game"], **words)]
            restore(twins[-1], snapshot(game))
            assert everything(twins[-1], set()) == everything(game, set())
        happened = game.step(buttons)
        assert [twin.step(buttons) for twin in twins] == [happened] * len(twins)
    assert everything(twins[0], set()) == everything(game, set())
    assert game.pieces >= (3 if name == "combo" else 18)


@pytest.mark.parametrize("name", GAME_IDS)
def test_it_is_small_at_any_moment(name):
    game = begin(name, seed=SEED)
    sizes = []
    for buttons in mashing(3, 1500):
        game.step(buttons)
        sizes += [len(snapshot(game))] if game.frames % 20 == 0 else []
    assert 60 < max(sizes) < 800


def test_bytes_of_another_game_or_version_are_refused():
    data = snapshot(begin("marathon"))
    for name, wrong in (("plain", data), ("versus", data), ("marathon", b"\4" + data[1:])):
        with pytest.raises((ValueError, IndexError)):
            restore(begin(name), wrong)
