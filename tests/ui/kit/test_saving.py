"""What the screens keep across a power cycle, and when they write it."""

from unittest.mock import Mock

import pytest

from sim import ROOT
from sim.bench.busy_game import VARIANTS, busy_game, launch_for
from sim.bench.tours import LOSE
from sim.board.lookup import find_board
from sim.board.savefile import open_nvm
from tests.console import cycled, state
from tests.ui.families import FAMILIES, begun
from tests.ui.fingers import PAUSE, finish, press_to_play, top_five
from tests.ui.text_watch import watch_text


@pytest.mark.parametrize("name", VARIANTS)
def test_continue_resumes_exactly_after_a_power_cycle(boot, name):
    screen_size = ("thumby_color", "pybadge", "picosystem")[list(VARIANTS).index(name) % 3]
    steps = busy_game(14, name)[0]
    rests = [n + 2 for n, step in enumerate(steps) if step[:2] in (("up", "LEFT"), ("up", "RIGHT"))]
    half = rests[len(rests) // 2]
    console = boot(screen_size, **launch_for(name)).play(steps[:half]).play(PAUSE)
    later = cycled(boot, console, scripted=1)
    assert later.items[0].lower() == "continue " + launch_for(name)["game"]
    for each in (console, later):
        press_to_play(each)
    assert console.pixels == later.pixels
    assert state(console.play(steps[half:]).game) == state(later.play(steps[half:]).game)
    assert later.game.pieces >= (3 if name == "combo" else 5)


def test_settings_and_a_games_options_are_kept_and_written_once_on_leaving(boot, board):
    console = boot(board).choose("Options", "Handling").set("Shift delay", 15).play("wait 100")
    nvm = console.machine.nvm
    assert not nvm.writes
    writes = console.play("tap B, wait 30") and nvm.writes
    assert console.choose("Handling").play("tap B, wait 30") and nvm.writes == writes > 0
    console.play("tap B").choose("Marathon").set("Level", 7).play("tap B, wait 30")
    later = cycled(boot, console).choose("Marathon", "Play")
    assert (later.game.handling[0], later.game.score.level) == (15, 7)


def test_nothing_is_written_during_play_nor_by_a_pause_that_changed_nothing(boot):
    console = boot(seed=1).choose("Marathon", "Play").play(busy_game(20)[0][:100])
    nvm = console.machine.nvm
    assert not nvm.writes
    assert console.play(PAUSE) and nvm.writes == 1
    assert console.play("tap START, wait 20," + PAUSE) and nvm.writes == 1


def test_the_mark_shows_before_the_write_in_silence_and_then_goes(boot):
    console = boot(game="marathon").play("tap UP, tap START")
    plain, seen = console.region(0, 0, 9, 9), set()
    machine = console.machine
    machine.nvm.watch = lambda *_: seen.add(
        (console.region(0, 0, 9, 9), machine.loudspeaker.source)
    )
    console.play("wait 30")
    assert [(corner != plain, source) for corner, source in seen] == [(True, None)]
    assert console.play("wait 60").region(0, 0, 9, 9) == plain


def test_quitting_at_once_still_saves_and_finishing_removes_continue(boot):
    console = boot(game="marathon").play("tap UP, tap START, tap UP, tap A, wait 20")
    later = cycled(boot, console).choose("Continue Marathon").play("wait 90," + LOSE)
    assert cycled(boot, later).items[0] == "Marathon"


def test_another_game_replaces_continue_only_when_paused_with_a_piece_played(boot):
    console = boot(game="zen").play("tap UP," + PAUSE).choose("Quit", "Sprint")
    assert "replace Continue" in console.app.screen.hints[0]
    console.choose("Play").play("wait 60," + PAUSE).choose("Restart").play(LOSE)
    assert cycled(boot, console).items[0] == "Continue Zen"
    console.choose("Play again").play("tap UP," + PAUSE)
    assert cycled(boot, console).items[0] == "Continue Sprint"


def test_a_record_is_kept_before_it_is_signed_and_the_initials_are_remembered(boot):
    console = finish(boot().choose("Marathon", "Play").play("tap UP"), 700)
    assert top_five(cycled(boot, console), "Marathon") == [("700", "AAA")]
    console.play("tap UP, tap A, tap DOWN, tap RIGHT, tap UP, tap UP, tap A, wait 30")
    later = finish(cycled(boot, console).choose("Marathon", "Play").play("tap UP"), 900)
    assert top_five(cycled(boot, later), "Marathon") == [("900", "B-C"), ("700", "B-C")]


def test_five_are_kept_for_each_goal_and_races_rank_by_time(boot):
    console = boot(game="sprint", racing=1)
    for frames in (500, 300, 900, 400, 700, 800, 950):
        console.game.frames = frames
        finish(console, 1).play("tap A")
    console.play(LOSE)
    later = cycled(boot, console)
    times = [value for value, _ in top_five(later, "Sprint")]
    assert times == ["0:05.00", "0:06.66", "0:08.33", "0:11.66", "0:13.33"]
    later.choose("Sprint").set("Lines", 20).play("tap B")
    assert top_five(later, "Sprint") == []


@pytest.mark.parametrize("help_given", [{"coach": 1}, {"queue": "I"}, {"well": "#........."}])
def test_coached_and_practice_games_set_no_record(boot, help_given):
    console = finish(boot(game="marathon", **help_given), 700)
    assert top_five(cycled(boot, console), "Marathon") == []


def test_zen_is_finished_from_its_pause_menu(boot):
    console = boot(game="zen", seed=1).play("tap UP," + PAUSE).choose("Finish").play("wait 30")
    later = cycled(boot, console)
    assert (later.items[0], len(top_five(later, "Zen"))) == ("Zen", 1)


def test_a_lost_save_comes_back_from_the_backup_and_the_player_is_told(boot, screen_size):
    console = cycled(boot, boot(screen_size, game="dig").play("tap UP," + PAUSE))
    console.machine.nvm.cells[:] = b"\xff" * len(console.machine.nvm.cells)
    later = cycled(boot, console)
    assert "backup" in later.app.screen.text
    assert later.play("wait 50, tap A").items[0] == "Continue Dig"


def test_a_newer_save_is_left_alone_and_play_goes_on(boot):
    console = boot(game="dig").play("tap UP," + PAUSE)
    cells = console.machine.nvm.cells
    cells[4:6] = b"\x02\xfd"
    before, later, footers = bytes(cells), cycled(boot, console), []
    assert "newer" in later.app.screen.text
    later.play("wait 50, tap A").choose("Marathon", "Play")
    later.app.canvas.footer = lambda text, *_: footers.append(text)
    later.play("tap UP," + PAUSE)
    assert (bytes(cells), footers[-1]) == (before, "Could not save!")


def test_settings_from_a_later_release_are_kept(boot):
    console = boot()
    store = console.app.saves.store
    store.put(1, bytes(console.app.settings) + b"later")
    assert store.save()
    later = cycled(boot, console).choose("Marathon").set("Level", 2).play("tap B, wait 30")
    assert cycled(boot, later).app.saves.store.get(1).endswith(b"later")


def test_a_players_save_of_version_1_opens_whole(boot, tmp_path):
    (tmp_path / "pocketomino.sav").write_bytes((ROOT / "tests/fixtures/player-1.sav").read_bytes())
    with open_nvm(find_board("pybadge"), tmp_path) as nvm:
        console = boot(nvm=nvm)
    assert top_five(console, "Marathon") == [("12345", "BAA")]
    assert "Shift delay < 7 >" in console.choose("Options", "Handling").items
    assert "Hold B" in console.play("tap B").choose("Buttons").items
    game = console.play("tap B, tap B").choose("Continue Versus").game
    rival = game.referee.rival
    assert (game.frames, game.pieces, rival.pieces) == (353, 12, 6)
    assert game.picture()[-1] == "LOOJZZSS.I"


def test_a_failed_save_is_named_and_tried_again_on_leaving(boot):
    def refuse_once(_content):
        del nvm.commit
        raise RuntimeError("Unable to write to nvm.")

    console = boot(game="marathon")
    nvm, seen = console.machine.nvm, watch_text(console)
    nvm.commit = refuse_once
    console.play("tap UP," + PAUSE)
    assert (nvm.writes, "Could not save!" in seen) == (0, True)
    console.choose("Quit")
    assert cycled(boot, console).items[0] == "Continue Marathon"


def test_a_save_that_still_fails_on_leaving_is_named_in_the_shell(boot):
    console = boot(game="marathon")
    console.machine.nvm.commit = Mock(side_effect=RuntimeError("Unable to write to nvm."))
    console.play("tap UP," + PAUSE).choose("Quit")
    assert "could not be saved" in console.app.screen.text
    assert console.play("wait 50, tap A").screen == "Games"


@pytest.mark.parametrize("family", FAMILIES)
def test_the_pause_is_drawn_before_the_save_is_written(boot, family):
    console = begun(boot, family)
    nvm, seen, at_the_write = console.machine.nvm, watch_text(console), []
    nvm.commit = lambda _: at_the_write.append({"Paused", "Resume", "Quit"} <= seen)
    console.play(PAUSE)
    assert at_the_write == [True]
