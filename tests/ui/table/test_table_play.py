from random import Random

import pytest

from core.tiling.moves import NOT_LAID, pack
from sim import ROOT
from sim.board.nvm import Nvm
from tests.console import cycled
from tests.ui.fingers import PAUSE
from tests.ui.sitting import begin, make, make_any, play_out, seated, settle
from tests.ui.text_watch import watch_text

GAMES = {
    "Domineering": "domineering",
    "Tromino duel": "tromino-duel",
    "Pi sum": "pi-sum",
    "Number contest": "number-contest",
    "Golomb": "golomb",
}
TABLES = [("01", 0), ("0101", 1), ("010", 2)]


@pytest.mark.parametrize("title", GAMES)
def test_each_is_played_from_the_menu_to_its_record_with_its_text_in_place(
    boot, screen_size, title
):
    console = boot(screen_size, seed=1).choose("Table games")
    seen = watch_text(console)
    console.choose(title, "How to play")
    while console.screen == "Help":
        console.play("tap A")
    result = play_out(settle(begin(console.set("Rival", "Easy")))).app.screen
    assert result.heading in ("You win!", "Good try!", "A draw")
    name, record = result.figures[-1]
    assert (name, sorted(record.split(" - "))) == ("vs Easy", ["0", "0", "1"])
    later = cycled(boot, console.choose("Finish").play("wait 30"))
    assert (name, record) in later.choose("Table games", title, "Records").app.screen.figures
    assert {"Your turn", "Easy's turn", "hint sets no record."} <= {
        line for text in seen for line in text.split("\n")
    }


@pytest.mark.parametrize("hold", range(3))
@pytest.mark.parametrize(("players", "table"), TABLES)
def test_golomb_at_every_table_keeps_totals_over_rounds(boot, hold, players, table):
    console = seated(boot, "golomb", players, hold=hold, table=table)
    watch_text(console)
    first = play_out(console).game.points()
    play_out(settle(console.choose("Next round")))
    totals = [str(a + b) for a, b in zip(first, console.game.points(), strict=True)]
    assert [value for _, value in console.app.screen.figures[1:]][: len(players)] == totals
    assert hold == 2 or console.game.movers[0] == 1


def test_the_menu_sets_the_table_the_seats_and_the_starter(boot):
    console = boot().choose("Table games", "Golomb").set("Table", "Each of 3").choose("Seats")
    console.set("Seat 1", "Easy").set("Seat 3", "Person").set("Starts", "Seat 3")
    game = begin(console.play("tap B, wait 30")).game
    assert (game.seats, game.table, game.seat, game.recipe["players"]) == (3, 2, 2, "120")


def test_a_person_may_take_the_bent_tromino(boot):
    console = boot().choose("Table games", "Tromino duel").set("You lay", "Bent")
    assert settle(begin(console)).app.screen.hands.hand.kind == 1


def test_it_says_whose_turn_it_is_and_why_it_ended(boot):
    console = seated(boot, "domineering", size=2)
    seen = watch_text(console)
    make_any(console)
    assert {"Player 1 wins!", "Player 2 cannot move.  A go on"} <= seen


def test_an_illegal_move_is_refused(boot):
    console = make_any(seated(boot, "domineering"))
    console.play("down LEFT, down UP, wait 60, up LEFT, up UP, tap A")
    assert (len(console.game.moves), console.app.screen.note) == (1, "No room there")


def test_the_sum_under_the_piece_follows_it(boot):
    console = seated(boot, "pi-sum")
    seen = watch_text(console)
    console.play("tap A, down LEFT, down UP, wait 60, up LEFT, up UP, tap RIGHT, wait 3")
    assert {"Player 1 covers 9", "Player 1 covers 11"} <= seen


@pytest.mark.parametrize("game", ["domineering", "tromino-duel", "pi-sum", "golomb"])
def test_undo_takes_back_the_computers_reply_too_and_forfeits_the_record(boot, game):
    console = make_any(seated(boot, game, "01"))
    moves = console.game.moves[:]
    assert settle(make_any(console).play(PAUSE).choose("Undo")).game.moves == moves
    assert play_out(console).app.screen.figures[-1][0] == "With help, no record"


@pytest.mark.parametrize("game", GAMES.values())
def test_a_hint_is_a_move_that_a_plays(boot, game):
    console = seated(boot, game).play("tap A, wait 5" if game == "number-contest" else "wait 1")
    settle(console.play(PAUSE).choose("Hint"))
    assert (console.game.moves, console.app.screen.note) == ([], "Try this: {A} plays it")
    assert len(console.play("tap A").game.moves) == 1


def test_start_pauses_a_thinking_computer_and_its_move_stays_the_same(boot):
    calm, paused = (boot(game="golomb", players="30", seed=4).play("wait 25") for _ in range(2))
    assert paused.play(PAUSE).screen == "Pause"
    assert paused.game.moves == []
    assert settle(paused.play("tap START")).game.moves == settle(calm).game.moves


@pytest.mark.parametrize(
    ("game", "words"), [("domineering", {}), ("pi-sum", {}), ("golomb", {"hold": 1})]
)
def test_continue_brings_back_the_same_screen(boot, screen_size, game, words):
    console = make_any(seated(boot, game, "01", screen_size, **words), 3).play(PAUSE)
    later = settle(cycled(boot, console).choose("Continue table game"))
    assert (later.game.moves, later.game.recipe) == (console.game.moves, console.game.recipe)
    assert later.game.free == console.game.free


def test_ten_idle_seconds_save_and_so_do_the_totals_after_a_round(boot):
    console = make_any(seated(boot, "domineering", size=3)).play("wait 620")
    later = settle(cycled(boot, console).choose("Continue table game"))
    assert later.game.moves == console.game.moves
    game = cycled(boot, play_out(later)).choose("Continue table game").game
    assert (game.moves, game.recipe["round"], game.seat) == ([], "2", 1)


def test_a_contest_grid_is_hidden_from_the_next_player_and_the_clock_waits(boot, screen_size):
    blank = seated(boot, "number-contest", "00", screen_size)
    box = blank.app.screen.hands.tray.board
    console = make_any(seated(boot, "number-contest", "00", screen_size).play("tap A, wait 5"), 3)
    for each in (blank.play("tap A, wait 5"), console):
        settle(each.play("tap SELECT, tap SELECT")).play("wait 300")
    assert (console.game.seat, console.game.recipe.get("clock")) == (1, None)
    assert console.region(*box) == blank.region(*box)


def test_neither_a_power_cycle_nor_a_restart_skips_the_hand_over(boot):
    console = make_any(seated(boot, "number-contest").play("tap A, wait 5")).play(PAUSE)
    settle(settle(console.play("tap START")).play("tap SELECT, tap SELECT"))
    assert cycled(boot, console).choose("Continue table game").game.seat == 1
    console.play("tap A, wait 5," + PAUSE).choose("Restart")
    assert (console.game.seat, console.app.screen.note) == (0, "{A} starts your clock")


def test_a_restart_keeps_the_saved_totals(boot):
    console = play_out(seated(boot, "domineering", size=2)).choose("Next round")
    console.play(PAUSE).choose("Restart").play("wait 30")
    assert cycled(boot, console).choose("Continue table game").game.recipe["totals"] == "1,0"


def test_a_computers_grid_is_hidden_while_a_person_has_yet_to_play(boot):
    console = boot(game="number-contest", players="30", seed=1).play("wait 30")
    box = console.app.screen.hands.tray.board
    hidden = console.region(*box)
    while len(console.game.moves) < 5:
        assert console.play("wait 5").region(*box) == hidden


def test_the_contests_clock_ends_the_turn_and_outlasts_a_power_cycle(boot):
    console = seated(boot, "number-contest", minutes=1).play("tap A, wait 1800")
    later = cycled(boot, make_any(console).play(PAUSE)).choose("Continue table game")
    assert later.play("tap A, wait 1500").game.seat == 0
    assert later.play("wait 400").game.seat == 1


def test_undo_in_the_contest_stays_within_ones_own_turn(boot):
    console = make_any(seated(boot, "number-contest").play("tap A, wait 5"), 2)
    assert len(console.play("tap B, wait 5").game.moves) == 1
    settle(console.play("tap SELECT, tap SELECT")).play("tap A, wait 5, tap B, wait 5")
    assert (len(console.game.moves), console.game.seat) == (2, 1)


@pytest.mark.parametrize("game", GAMES.values())
def test_mashing_the_buttons_raises_nothing(boot, game):
    chance = Random(game)
    buttons = ["A"] * 6 + ["UP", "DOWN", "LEFT", "RIGHT"] * 3 + ["B", "SELECT", "START"]
    console = seated(boot, game, "01", size=5)
    for button in chance.choices(buttons, k=400):
        console.play(f"tap {button}, wait {chance.choice((1, 1, 30))}")
    assert console.machine.errors == []


def test_a_save_of_version_1_opens_whole(boot):
    """It holds a win against Easy at 2x2 Domineering, and a draft with three picks made."""
    console = boot(nvm=Nvm("SAMD51", (ROOT / "tests/fixtures/table-1.sav").read_bytes()))
    game = settle(console.choose("Continue table game")).game
    assert [[kind for kind in range(12) if hand[kind]] for hand in game.hands] == [[0, 9], [4]]
    make(console, NOT_LAID | pack(1)).play(PAUSE).choose(
        "Quit", "Table games", "Domineering", "Records"
    )
    assert ("vs Easy", "1 - 0 - 0") in console.app.screen.figures


@pytest.mark.parametrize("size", [2, 4, 8])
def test_a_domino_fits_its_slot_lying_and_standing(boot, board, size):
    tray = seated(boot, "domineering", board=board, size=size).app.screen.hands.tray
    assert min(tray.place(0)[2:]) - 2 >= tray._mini * 2
