"""Each option, set with the buttons, has its effect."""

import pytest

from tests.console import state


def paused_at(boot, page, board="pybadge", **launch):
    console = boot(board, **{"game": "marathon", "seed": 1, "queue": "T"} | launch)
    return console.play("wait 5, tap START").choose("Options", page)


def resumed(console):
    return console.play("tap B, tap B, wait 30, tap START")


def test_handling_reaches_the_game_in_hand_and_select_resets_it(boot):
    console = paused_at(boot, "Handling")
    for name, value in {
        "Shift delay": 6,
        "Shift rate": "Instant",
        "Soft drop": "Instant",
        "Turn on entry": "Held",
        "Hold on entry": "Off",
        "Drop lockout": 2,
        "Diagonal filter": "Off",
    }.items():
        console.set(name, value)
    assert list(resumed(console).game.handling) == [6, 0, 0, 2, 0, 2, 0, 0, 0]
    console.play("tap START").choose("Options", "Handling").play("tap SELECT")
    assert list(resumed(console).game.handling) == [10, 2, 20, 1, 1, 8, 1, 0, 0]


def test_remapping_swaps_two_buttons_in_the_game_and_its_help(boot):
    console = paused_at(boot, "Buttons", "picosystem").choose("Hard drop").play("tap SELECT")
    assert {"Hard drop Y", "Hold Up"} <= set(console.items)
    console.choose("Turn left").play("tap START")
    assert "Turn left B" in console.items
    console.play("tap B, tap B").choose("How to play").play("tap RIGHT")
    assert "Y | Drop at once" in console.app.screen._read_page()
    console.play("tap B, wait 30, tap START, tap UP")
    assert (console.game.held_kind, console.game.pieces) == (2, 0)
    assert console.play("down LEFT, tap SELECT").game.pieces == 1  # off the d-pad, so no filter


def tiles_shown(console):
    return set(console.app.screen.view.well._grid.shown)


def test_the_ghost_and_the_previews_can_go_without_changing_the_game(boot):
    console, twin = (paused_at(boot, "Game view") for _ in range(2))
    resumed(console.set("Ghost", "Off").set("Previews", 1))
    assert len(tiles_shown(console)) == len(tiles_shown(resumed(twin))) - 1
    assert [len(c.app.screen.view._sidebar._previews) for c in (console, twin)] == [1, 5]
    assert state(console.game) == state(twin.game)


def test_patterned_tiles_differ_in_shape_and_not_only_in_colour(boot, screen_size):
    console = resumed(paused_at(boot, "Game view", screen_size).set("Tiles", "Patterned")).play(
        "wait 9"
    )
    shapes = set()
    for tile in console.app.screen.view.layout.tiles[2:9]:
        pixels = list(memoryview(bytes(tile)).cast("H"))
        shapes.add(tuple(pixels.index(pixel) for pixel in pixels))
    assert len(shapes) == 7


@pytest.mark.parametrize(("value", "frames"), [("Off", 0), ("Quick", 45), ("Slow", 180)])
def test_the_countdowns_length(boot, value, frames):
    console = boot().choose("Marathon", "Play").play("wait 60, tap START")
    console.choose("Options", "Game view").set("Countdown", value).play("tap B, tap B, wait 30")
    before = console.game.frames
    assert console.play("down START, wait 201").game.frames - before == 200 - max(0, frames - 1)


def loudness(console, frames):
    samples = [0]
    for _ in range(frames):
        samples += console.machine.loudspeaker.listen(17)
        console.wait()
    return max(samples)


def test_music_and_effects_have_their_own_volumes_and_a_pause_is_silent(boot):
    music, effects = (paused_at(boot, "Sound", game="zen") for _ in range(2))
    resumed(music.set("Effects", "Off"))
    resumed(effects.set("Music", "Off"))
    for console in (music, effects):
        loudness(console, 30)
    assert (loudness(music, 60) > 500, loudness(effects, 60)) == (True, 0)
    assert loudness(effects.play("down UP, wait 1"), 5) > 500
    loudness(music.play("tap START"), 30)
    assert loudness(music, 60) == 0


def test_it_dims_when_idle_and_wakes_to_the_chosen_brightness(boot):
    console = boot().choose("Options", "Handheld").set("Brightness", 60).set("Dim after", 30)
    display = console.machine.panel.display
    levels = [console.play(s) and display.brightness for s in ("wait 1790", "wait 20", "tap UP")]
    assert levels == [0.6, 0.08, 0.6]


@pytest.mark.parametrize("choice", ["Off", "On"])
def test_the_lights_cheer_a_clear_only_when_asked_to(boot, choice):
    console = paused_at(boot, "Handheld", queue="I", well="###....###")
    assert "Lights < Off >" in console.items
    resumed(console.set("Lights", choice)).play("tap UP, wait 3")
    assert any(map(any, console.machine.wiring.lights)) == (choice == "On")
    assert not any(map(any, console.play("wait 60").machine.wiring.lights))


def test_a_board_without_lights_does_not_offer_them(boot):
    assert not any("Lights" in item for item in paused_at(boot, "Handheld", "picosystem").items)


def test_menus_show_the_battery(boot):
    console = boot()
    corners = set()
    for percent in (-1, 10, 50, 100):
        console.app.handheld.battery = lambda percent=percent: percent
        corners.add(console.play("tap B, tap A").region(144, 0, 16, 8))
    assert len(corners) == 4
