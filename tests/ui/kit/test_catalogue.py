"""The catalogue's numbers stand in players' saves, and an entry is all that a new game needs."""

import shutil

import pytest

from sim import ROOT
from sim.board.libraries import library_files
from tests.console import cycled
from tests.ui.families import EXAMPLES
from tests.ui.fingers import PAUSE, finish, top_five
from tests.ui.sitting import make_any, play_out, settle
from ui.kit import settings
from ui.kit.catalogue import find_entry
from ui.kit.listing import listing

KINDS = ("falling", "table")
ENTRIES = [find_entry(game) for kind in KINDS for game, *_ in listing(kind)]

# As saves hold them: each game's number, and each option's place and values, the default first.
SHARED = {
    "falling": {
        "coach": (29, [0, 1]),
        "clear-delay": (42, [255, *range(41)]),
        "entry-delay": (43, [255, *range(31)]),
        "all-spin": (44, [255, 1]),
    },
    "table": {
        "seat1": (48, [0, 4, 1, 2, 3]),
        **{f"seat{n}": (47 + n, [2, 3, 0, 4, 1]) for n in (2, 3, 4)},
        "starts": (52, [0, 1, 2, 3, 4]),
    },
}
RELEASED = {
    "marathon": (0, {"level": (30, [*range(1, 21)]), "lines": (31, [150, 0])}),
    "sprint": (1, {"lines": (32, [40, 100, 20]), "racing": (40, [1, 0])}),
    "ultra": (2, {"minutes": (33, [2, 3, 5])}),
    "dig": (3, {"rows": (34, [10, 15, 5]), "racing": (40, [1, 0])}),
    "zen": (4, {"lines": (35, [0, 40, 150])}),
    "versus": (5, {"rival": (36, [1, 2, 4, 3, 0]), "rounds": (41, [1, 2, 3, 4, 5])}),
    "classic": (6, {"level": (37, [*range(20)])}),
    "plain": (7, {}),
    "pentix": (8, {"level": (38, [*range(1, 21)]), "set": (39, [0, 1, 2])}),
    "blitz": (9, {}),
    "combo": (10, {}),
    "survival": (11, {}),
    "master": (12, {}),
    "invisible": (13, {"level": (60, [*range(1, 21)])}),
    "custom": (
        14,
        {
            "width": (63, [*range(10, 17), *range(4, 10)]),
            "height": (69, [20, *range(8, 20)]),
            "set": (70, [3, 0, 1, 2]),
            "randomiser": (76, [0, 1, 2]),
            "rotation": (77, [0, 1, 2]),
            "gravity": (78, [2, 3, 0, 1]),
            "level": (79, [*range(1, 21)]),
            "lock-delay": (80, [30, 45, 60, 120, 1, 5, 10, 15, 20]),
            "previews": (81, [5, 0, 1, 2, 3, 4]),
            "hold": (82, [1, 0]),
            "garbage": (83, [0, 5, 10, 15, 110, 104]),
            "lines": (84, [0, 10, 20, 40, 100, 150]),
            "minutes": (85, [0, 1, 2, 3, 5, 10]),
        },
    ),
    "finesse": (15, {"targets": (61, [20, 50, 100])}),
    "drills": (16, {"drill": (62, [*range(21)])}),
    "paper": (
        0,
        {
            "wells": (64, [0, 1, 2]),
            "length": (65, [1, 0, 7, 14, 21, 30, 2]),
            "size": (66, [0, 1, 2]),
            "seven": (67, [0, 1]),
            "flips": (68, [0, 1]),
        },
    ),
    "domineering": (1, {"size": (53, [8, 9, 10, 2, 3, 4, 5, 6, 7])}),
    "tromino-duel": (2, {"size": (54, [8, 9, 10, 5, 6, 7]), "swap": (55, [0, 1])}),
    "pi-sum": (3, {}),
    "number-contest": (4, {"seats": (56, [2, 3, 4]), "minutes": (57, [3, 5, 10, 1, 2])}),
    "golomb": (5, {"hold": (58, [0, 1, 2]), "table": (59, [0, 1, 2, 3, 4])}),
}
DELAYS_AND_SPINS = {"clear-delay", "entry-delay", "all-spin"}
WITHOUT = {
    **dict.fromkeys(("classic", "plain"), DELAYS_AND_SPINS),
    **dict.fromkeys(("combo", "survival"), {"all-spin"}),
    **dict.fromkeys(("finesse", "drills"), DELAYS_AND_SPINS | {"coach"}),
    "custom": {"coach"},
}
NEW_ENTRIES = """
[rising]
number: 31
title: Rising
about: The floor comes up
rules: core.falling.rising

[corners]
kind: table
number: 6
title: Corners
about: Touch only at the corners
rules: core.table.corners
"""


def options(entry):
    return {
        word: (choice.place, list(choice.values))
        for word, choice in entry.options() + entry.options("more")
    }


@pytest.mark.parametrize("game", RELEASED)
def test_a_released_game_keeps_its_number_and_its_options_their_places(game):
    entry = find_entry(game)
    number, own = RELEASED[game]
    shared = {
        word: at for word, at in SHARED[entry.kind].items() if word not in WITHOUT.get(game, ())
    }
    assert (entry.number, options(entry)) == (number, own | shared)


def test_numbers_and_places_are_unique_and_within_their_bounds():
    assert len({entry.id for entry in ENTRIES}) == len(ENTRIES) >= len(RELEASED)
    assert len({(entry.kind, entry.number) for entry in ENTRIES}) == len(ENTRIES)
    assert min(entry.number for entry in ENTRIES) == 0
    # Games may share a place, if it means the same to each.
    meanings = {(at, word, *values) for e in ENTRIES for word, (at, values) in options(e).items()}
    places = [meaning[0] for meaning in meanings]
    taken = {settings.COUNTER, settings.RACERS, settings.LAST_SUSPENDED, settings.PAPER_LEARNED}
    taken |= {*range(settings.MORE_HANDLING, settings.LIVE_FIGURES + 1)}
    assert len(set(places)) == len(places)
    assert set(places) <= set(range(settings.LAST_GAME + 1, settings.SIZE)) - taken


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    """A copy of the board's code with two more games: their rules, and their entries."""
    drive = tmp_path_factory.mktemp("extended")
    for folder in ("core", "hal", "lib"):
        shutil.copytree(ROOT / folder, drive / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name, path in (library_files() | {"code.py": ROOT / "code.py"}).items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, drive / name)
    (drive / "core/falling/rising.py").write_text(EXAMPLES["rising.py"])
    (drive / "core/table/corners.py").write_text(EXAMPLES["corners.py"])
    with (drive / "lib/ui/data/catalogue.txt").open("a") as catalogue:
        catalogue.write(NEW_ENTRIES)
    return drive


def test_a_new_falling_game_needs_only_its_rules_and_an_entry(boot, extended):
    console = boot(drive=extended).choose("Falling blocks", "Rising", "How to play")
    console.play("tap B").choose("Play").play("tap UP," + PAUSE)
    later = cycled(boot, console, drive=extended).choose("Continue Rising")
    assert (later.game.pieces, later.game.referee.countdown) == (1, 7)
    last = cycled(boot, finish(later, 700), drive=extended)
    assert (last.items[0], top_five(last, "Rising")) == ("Rising", [("700", "AAA")])


def test_a_new_table_game_needs_only_its_rules_and_an_entry(boot, extended):
    console = boot(drive=extended, seed=1).choose("Table games", "Corners", "How to play")
    make_any(settle(console.play("tap B").set("Rival", "Easy").choose("Play"))).play(PAUSE)
    later = settle(cycled(boot, console, drive=extended).choose("Continue table game"))
    assert later.game.moves == console.game.moves
    record = play_out(later).app.screen.figures[-1]
    last = cycled(boot, later, drive=extended).choose("Table games", "Corners", "Records")
    assert (record in last.app.screen.figures, "1" in record[1]) == (True, True)
