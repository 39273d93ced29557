"""A replay's controls, taking over, and the best run that the save keeps."""

import pytest

from core.falling.motion import NO_PIECE
from core.falling.snapshot import snapshot
from sim.bench.busy_game import SEED, busy_game, launch_for
from sim.bench.tours import LOSE
from tests.console import cycled, state
from tests.ui.falling.test_game_view import in_the_well
from tests.ui.fingers import PAUSE, top_five
from tests.ui.text_watch import watch_text
from ui.kit import settings


def played(boot, name="marathon", pieces=30):
    return boot(**launch_for(name)).play(busy_game(pieces, name)[0]).play(LOSE)


def settled(console):
    while not (playback := console.play("wait 1").app.screen.playback) or playback.goal >= 0:
        pass
    return console


@pytest.fixture
def watching(boot):
    return played(boot, pieces=12).choose("Replay")


def test_it_stops_and_steps_a_frame_at_a_time(watching):
    frames = watching.play("tap A").game.frames
    assert watching.play("wait 60, tap RIGHT, tap RIGHT").game.frames == frames + 2
    assert watching.play("tap A").game.frames > frames + 2


@pytest.mark.parametrize(
    ("presses", "frames"), [("DOWN DOWN DOWN", 5), ("DOWN", 10), ("UP", 40), ("UP UP UP", 80)]
)
def test_it_changes_speed(watching, presses, frames):
    before = watching.play(",".join(f"tap {way}" for way in presses.split())).game.frames
    assert watching.play("wait 20").game.frames - before == frames


def test_it_shows_the_buttons_that_were_held(watching):
    layout = watching.play("tap A").app.screen.view.layout
    looks = {}
    for _ in range(60):
        pad = watching.play("tap RIGHT").region(*layout.tag, layout.side, layout.row * 3)
        assert looks.setdefault(watching.game.buttons, pad) == pad
    assert len(set(looks.values())) == len(looks) > 2


@pytest.mark.parametrize("name", ["marathon", "versus", "survival"])
def test_going_back_gives_each_piece_as_it_was(boot, name):
    console = played(boot, name).choose("Replay")
    entries = {}
    while console.play("wait 1").game.pieces < 29:
        if console.game.kind != NO_PIECE:
            entries.setdefault(console.game.pieces, snapshot(console.game))
    console.play("tap A")
    seen = []
    while console.game.pieces > 3:
        game = settled(console.play("tap LEFT")).game
        seen.append(game.pieces)
        assert snapshot(game) == entries[game.pieces]
    assert seen[-25:] == [*range(27, 2, -1)]
    drawn = in_the_well(console)
    assert drawn == in_the_well(console.play("tap START, wait 9").choose("Go on"))


def test_with_little_heap_it_goes_back_by_playing_again_from_the_start(boot):
    console = played(boot, "versus", pieces=12)
    console.machine.importer.firmware["gc"].mem_free = lambda: 15_000
    console.choose("Replay").play("tap A")
    assert console.app.screen.playback._marks == []
    start = snapshot(settled(console.play("tap LEFT")).game)
    console.play("tap A")
    entries = {}
    while console.play("wait 1").game.pieces < 6:
        if console.game.kind != NO_PIECE:
            entries.setdefault(console.game.pieces, snapshot(console.game))
    game = settled(console.play("tap A, tap LEFT")).game
    assert game.pieces in (4, 5) and snapshot(game) == entries[game.pieces]
    console.play("tap START, wait 9").choose("From the start")
    assert snapshot(settled(console).game) == start
    assert console.play("tap START, wait 9").choose("Take over").screen == "Play"


def test_taking_over_goes_on_from_there_and_sets_no_record(boot, watching):
    moment = state(settled(watching.play("tap RIGHT, wait 9," * 5 + "tap A")).game)
    watching.play("tap START, wait 9").point_at("Take over").play("down A, wait 1, up A")
    while watching.screen != "Play":
        watching.wait()
    assert state(watching.game)[:-2] == moment[:-2] and moment[-3] >= 5
    watching.game.score.points = 90_000
    assert ("Practice", "no record") in watching.play(LOSE).app.screen.figures
    assert len(top_five(cycled(boot, watching), "Marathon")) == 1


def test_the_best_run_outlasts_the_power_switch_and_a_worse_one(boot):
    console = played(boot, pieces=12)
    best = state(console.game)
    console.choose("Play again").play(LOSE)
    later = cycled(boot, console).choose("Falling blocks", "Marathon", "Top five", "Watch the best")
    game = later.play("tap UP, tap UP").game
    assert later.play(f"wait {best[-2] // 4 + 150}").screen == "Games"
    assert state(game) == best


def test_in_a_full_store_a_replay_makes_way_for_a_suspended_game_and_says_so(boot):
    console = played(boot, pieces=12)
    store = console.app.saves.store
    used = sum(len(store.get(key)) + 8 for key in store.places if key)
    store.put(settings.BEST_REPLAYS + 1, bytes(4096 - used - 60))
    assert store.save()
    later = cycled(boot, console, game="versus", seed=SEED)
    seen = watch_text(later)
    later.play(f"tap UP, {PAUSE}")
    assert [text for text in seen if "a long replay" in text]
    last = cycled(boot, later)
    assert (last.items[0], len(top_five(last, "Marathon"))) == ("Continue Versus", 1)
    assert "Watch the best" in last.choose("Falling blocks", "Marathon", "Top five").items
