"""The ticket that one program leaves for the next."""

import re

import pytest

from sim import ROOT
from sim.board.lookup import find_board
from sim.board.machine import Machine
from sim.board.supervisor import RunReason
from sim.commands.play_puzzle import box_launch
from sim.files.box import cards_below
from tests.ui.fingers import PAUSE, browse_to, press_until, with_files

MARATHON = {"program": "falling", "game": "marathon"}
SMALLEST = "picosystem"  # an RP2040 keeps 256 bytes
TICKETS = Machine(find_board(SMALLEST), {}).importer.load("hal.ticket")


def left(words, reason=RunReason.SUPERVISOR_RELOAD, flipped=None):
    """For `prepare`: the board starts for that reason, with this ticket in its memory."""

    def prepare(machine):
        memory = machine.supervisor.memory
        machine.supervisor.run_reason = reason
        if words:
            TICKETS.write_ticket(memory, words)
        if flipped is not None:
            memory.cells[flipped] ^= 1

    return prepare


def test_a_ticket_leads_to_its_game(boot, board):
    console = boot(board, prepare=left(MARATHON))
    assert (console.program, console.screen) == ("falling", "Play")


@pytest.mark.parametrize(
    "prepare",
    [
        pytest.param(left({}), id="missing"),
        pytest.param(left(MARATHON, RunReason.STARTUP), id="left before a reset"),
        pytest.param(left(MARATHON, RunReason.AUTO_RELOAD), id="left before an auto-reload"),
        pytest.param(left(MARATHON, flipped=0), id="wrong length"),
        pytest.param(left(MARATHON, flipped=3), id="huge length"),
        pytest.param(left(MARATHON, flipped=20), id="wrong letter"),
        pytest.param(left({"program": "chess"}), id="unknown program"),
        pytest.param(left({"program": "kit"}), id="a package that is no program"),
    ],
)
@pytest.mark.parametrize("board", ["pybadge", "picosystem", "thumby_color"])
def test_a_bad_ticket_leads_home(boot, board, prepare):
    console = boot(board, prepare=prepare)
    assert console.screen == "Home"
    assert console.choose("Marathon", "Play").program == "falling"


def test_any_flipped_bit_is_noticed():
    memory = bytearray(256)
    TICKETS.write_ticket(memory, MARATHON)
    for at in range(len(memory.rstrip(b"\0"))):
        for bit in range(8):
            memory[at] ^= 1 << bit
            assert TICKETS.read_ticket(memory) == {}
            memory[at] ^= 1 << bit
    assert TICKETS.read_ticket(memory) == MARATHON


def test_a_ticket_counts_once(boot, board):
    console = boot(board).choose("Marathon", "Play")
    console.app.screen.update = lambda held, pressed: console.machine.supervisor.reload()
    assert (console.play("wait 2").screen, console.machine.reloads) == ("Home", 2)


def test_the_thumby_color_hands_over_though_it_has_no_alarm(boot):
    console = boot("thumby_color")
    assert "alarm" not in console.machine.importer.firmware
    assert console.choose("Marathon", "Play").play("tap UP").game.pieces == 1
    assert (console.play(PAUSE).choose("Quit").screen, console.machine.reloads) == ("Home", 2)


def test_a_board_that_keeps_no_memory_goes_on_in_the_same_heap(boot):
    console = boot(prepare=lambda machine: machine.importer.firmware.pop("alarm"))
    app = console.app
    console.choose("Falling blocks", "Sprint").set("Lines", "100").choose("Play").play("tap UP")
    assert (console.game.pieces, console.game.rules.goal_lines) == (1, 100)
    assert console.play(PAUSE).choose("Quit").screen == "Games"
    assert console.play("tap B").choose("Continue Sprint").game.pieces == 1
    assert console.play(PAUSE).choose("Quit", "Table games", "Pi sum", "Play").program == "table"
    assert (console.app, console.machine.reloads) == (app, 0)


def test_the_simulated_rp2040_refuses_a_ticket_that_is_too_long():
    memory = Machine(find_board(SMALLEST), {}).supervisor.memory
    TICKETS.write_ticket(memory, {"a": "b" * 246})
    with pytest.raises(ValueError, match="different lengths"):
        TICKETS.write_ticket(memory, {"a": "b" * 247})


def longest_place(is_wanted):
    names = [name for name, (_, card) in cards_below().items() if is_wanted(card)]
    words = max(map(box_launch, names), key=lambda words: len(words["path"] + words["at"]))
    return {"program": "shell", "list": "box", "path": words["path"], "at": words["at"]}


def racing_at(boot, place):
    """Choosing a race changes the settings, which then travel on the ticket."""
    return boot(SMALLEST, **place).play("tap A, wait 14").set("Race", "4 players")


def test_the_deepest_puzzle_fits_with_a_race_and_unsaved_settings(boot):
    place = longest_place(lambda card: not (card.is_folder or card.mode))
    console = racing_at(boot, place)
    console.choose(console.items[0])
    assert (console.program, console.app.ticket["players"]) == ("puzzle", "4")
    assert console.machine.nvm.writes == 0


@pytest.mark.parametrize("holes", sorted({card.holes for _, card in cards_below().values()} - {0}))
def test_so_does_the_deepest_with_chosen_holes(boot, holes):
    console = racing_at(boot, longest_place(lambda card: card.holes == holes))
    console.choose("Choose the holes").play("tap A, tap RIGHT," * holes + "wait 80")
    ticket = console.app.ticket
    assert (console.program, ticket["players"]) == ("puzzle", "4")
    assert len(re.findall(r"[a-z]\d", console.play("tap A, wait 14").app.screen.job.deal)) == holes
    assert console.machine.nvm.writes == 0


def test_and_the_way_back_from_it_when_the_save_fails(boot):
    place = longest_place(lambda card: not card.is_folder)
    console = boot(SMALLEST, **place | {"program": "puzzle"}).play("wait 300")
    console.machine.nvm.change = lambda memory, start, content: None  # worn out
    console.play(PAUSE).choose("Options", "Sound").set("Music", "Off").play("tap B, tap B")
    console.choose("Quit")
    assert "could not be saved" in console.app.screen.text
    console.play("wait 50, tap A, wait 14")
    assert console.app.screen.entries[console.app.screen.selected][0] == place["at"]
    press_until(console, "B", lambda: console.screen == "Home")
    assert console.choose("Options", "Sound").items[1] == "Music < Off >"


@pytest.mark.parametrize("letter", ["n", "ñ"])
def test_a_puzzle_file_may_have_the_longest_name(boot, letter):
    name = letter * 251 + ".txt"
    prepare = with_files({name: "pieces: 5P 5U 4T*2 2I*\n..##..\n######\n######"})
    console = browse_to(boot(SMALLEST, prepare=prepare).choose("Puzzle box"), "puzzles", name)
    console.set("Race", "2 players").set("Race", "Off").choose("Play")
    assert console.app.screen.job.name == name
    assert console.play(PAUSE).choose("Quit").screen == "Browser"


def own_game(boot, name, source):
    console = boot(SMALLEST, prepare=with_files({name: source}, "games")).choose("Falling blocks")
    return console.choose(console.items[-2], "Play")


def test_so_may_a_game_of_ones_own(boot):
    console = own_game(boot, "n" * 252 + ".py", (ROOT / "docs/games/rising.py").read_text("utf-8"))
    assert console.play("tap UP").game.pieces == 1
    menu = console.play(PAUSE).choose("Quit").app.screen
    assert (console.screen, menu.selected) == ("Games", len(menu.items) - 2)
    assert console.play("tap B").play("tap DOWN," * 4 + "tap A, wait 14").game.pieces == 1


def test_a_long_error_in_any_alphabet_fits(boot):
    console = own_game(boot, "ñ" * 252 + ".py", '\nraise ValueError("語\\t=" * 400)')
    [error] = console.machine.errors
    console.machine.errors.clear()
    assert (type(error), console.screen) == (ValueError, "Message")
    assert ".py, line 2\nValueError: " in console.app.screen.text
