"""Quick restarts, the race against the best run, rounds, totals and challenge codes."""

import pytest

from sim.bench.busy_game import SEED, busy_game
from sim.bench.tours import LOSE
from tests.console import cycled, state
from tests.ui.falling.test_game_view import counters
from tests.ui.fingers import PAUSE, finish, top_five
from tests.ui.text_watch import watch_text
from ui.kit.catalogue import find_entry
from ui.kit.challenge import ALPHABET, code_of, words_of
from ui.kit.listing import listing
from ui.kit.settings import defaults

CHORD = "down SELECT, down START, wait 1, up SELECT, up START"
TEN_LINES = {"queue": "O" * 9, "well": "|".join(["####..####"] * 12)}


def test_select_and_start_restart_a_race_within_the_frame(boot):
    fresh, console = (boot(game="sprint", racing=1, seed=3) for _ in range(2))
    console.play("tap UP, wait 9, tap LEFT, tap UP, wait 9," + CHORD)
    assert state(console.game) == state(fresh.game)
    assert console.play("wait 9").pixels == fresh.play("wait 9").pixels


@pytest.mark.parametrize(
    ("when", "game", "screen"),
    [("Never", "Sprint", "Pause"), ("Races", "Marathon", "Pause"), ("Always", "Marathon", "Play")],
)
def test_elsewhere_the_chord_pauses_unless_it_is_wanted(boot, when, game, screen):
    console = boot().choose("Options", "Handling").set("Quick restart", when).play("tap B, tap B")
    console.choose("Falling blocks", game, "Play").play(f"tap UP, {CHORD}, wait 9")
    assert (console.screen, console.game.pieces) == (screen, screen == "Pause")


def test_the_chord_does_not_throw_away_a_race_that_has_just_been_won(boot):
    console = boot(game="sprint", racing=1).play("tap UP, wait 60")
    console.game.end(True)
    console.play(f"wait 2, {CHORD}, wait 140")
    assert len(top_five(cycled(boot, console), "Sprint")) == 1


def test_a_run_is_shown_against_the_splits_of_the_best(boot):
    console = boot(game="sprint", racing=1).play("tap UP, wait 60")
    console.game.stats.splits[:2], console.game.stats.passed = (300, 700), 2
    later = cycled(boot, finish(console, 1), game="sprint", racing=1, **TEN_LINES)
    later.play("tap UP, wait 9," * 4 + "wait 64, tap UP, wait 9")
    assert (later.game.stats.splits[0], counters(later)["GAP"]) == (117, "-3.1")
    seen = watch_text(finish(later, 1))
    later.choose("Pace")
    assert {"10 lines", "0:01.95", "-3.05"} <= seen


def test_racing_times_have_tables_of_their_own(boot):
    console = finish(boot(game="sprint", racing=0).play("tap UP, wait 56"), 1)
    later = cycled(boot, console)
    assert top_five(later, "Sprint") == []
    later.choose("Falling blocks", "Sprint").set("Racing", "No").play("tap B, tap B")
    assert top_five(later, "Sprint") == [("0:01.00", "AAA")]


@pytest.mark.parametrize(
    ("game", "words", "counts"),
    [
        ("marathon", {"clear-delay": 0}, True),
        ("ultra", {"clear-delay": 0}, False),
        ("ultra", {"entry-delay": 9}, True),
        ("marathon", {"all-spin": 1}, False),
    ],
)
def test_house_rules_that_help_set_no_record(boot, game, words, counts):
    result = finish(boot(game=game, **words), 500).app.screen
    assert (("Own rules", "no record") not in result.figures) == counts


def test_classic_counts_its_pieces_its_drought_and_its_fours(boot):
    steps, game = busy_game(30, "classic")
    shown = counters(boot(game="classic", level=9, seed=SEED).play(steps).play("wait 30"))
    assert sum(int(shown[letter]) for letter in "IOTSZJL") == game.pieces == 30
    assert shown["FOURS"] == f"{game.stats.fours * 400 // game.score.lines}%" != "0%"
    assert int(shown["DRT"]) == game.stats.drought


def test_totals_count_each_piece_once_across_pauses_and_the_power_switch(boot):
    console = boot(game="marathon").play(f"tap UP, {PAUSE}").choose("Resume")
    console.play(f"tap UP, {PAUSE}")
    later = cycled(boot, console).choose("Continue Marathon").play("wait 99," + LOSE)
    pieces = later.game.pieces
    totals = dict(cycled(boot, later).choose("Falling blocks", "Totals").app.screen.figures)
    assert (totals["Games"], totals["Pieces"]) == ("1", str(pieces))


def test_a_match_goes_to_the_first_with_so_many_rounds_and_outlasts_the_power_switch(boot):
    def end(console, is_won):
        console.game.end(is_won)
        return console.play("wait 150").app.screen.heading

    console = boot(game="versus", rounds=2, seed=1).play("wait 9")
    assert end(console, True) == "Round won, 1 - 0"
    later = cycled(boot, console).choose("Continue Versus").play("wait 9")
    assert end(later, False) == "Round lost, 1 - 1"
    assert end(later.choose("Next round"), False) == "Match lost, 1 - 2"
    assert (later.items[0], cycled(boot, later).items[0]) == ("Play again", "Versus")


def test_two_handhelds_with_one_code_play_the_same_game(boot):
    host = boot(seed=5).choose("Falling blocks", "Dig").set("Rows", 15).choose("Challenge")
    code = bytes(host.app.screen._text)
    guest = boot(seed=6).choose("Falling blocks", "Dig", "Challenge")
    for place, letter in enumerate(code):
        while guest.app.screen._text[place] != letter:
            guest.play("tap UP")
        guest.play("tap RIGHT")
    games = [each.play("tap START, wait 20, tap UP, tap UP").game for each in (host, guest)]
    assert (state(games[0])[:-2], games[0].picture()) == (state(games[1])[:-2], games[1].picture())
    assert (games[1].referee.left, games[1].words["rules"]) == (15, "2")


def test_a_code_keeps_its_meaning():
    words = words_of(find_entry("sprint"), "MX8X0")
    assert words == {"code": "MX8X0", "racing": "1", "lines": "20", "seed": "4321"}


@pytest.mark.parametrize("game", [game for game, *_ in listing("falling") if game != "drills"])
def test_one_wrong_character_makes_a_code_void(game):
    entry = find_entry(game)
    code = code_of(entry, defaults(), 8000).decode()
    assert words_of(entry, code)["seed"] == "8000"
    for place in range(len(code)):
        for letter in set(ALPHABET.decode()) - {code[place]}:
            assert words_of(entry, code[:place] + letter + code[place + 1 :]) == {}
