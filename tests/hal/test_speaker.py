import pytest

from sim.bench.tours import TOUR, game_tour
from sim.board.importer import BoardImporter
from tests.hal.bare import Bare


def record(console, frames):
    samples = []
    for _ in range(frames):
        samples += console.machine.loudspeaker.listen(17)
        console.wait()
    return samples


def test_every_effect_begins_and_ends_at_rest_and_blocks_no_frame(boot):
    console = boot()
    sounds = vars(console.machine.importer.modules["ui.kit.sounds"])
    effects = [value for name, value in sounds.items() if isinstance(value, tuple)]
    effects = [*sounds["CLEARS"], *(effect for effect in effects if effect != sounds["CLEARS"])]
    assert len(effects) > 10
    for effect in effects:
        console.app.speaker.play(effect)
        samples = record(console, sum(effect[1][1::2]) + 6)
        assert max(samples) > 2000
        assert (abs(samples[0]) < 100, samples[-1]) == (True, 0)
        assert not console.machine.loudspeaker.source.voices
    assert set(console.sleeps) == {16, 17}


def test_mute_switches_the_amplifier_off_and_lasts_into_a_game(boot):
    console = boot()
    outputs = console.machine.wiring.outputs
    assert outputs == {"SPEAKER_ENABLE": True}
    console.choose("Options", "Sound").set("Effects", "Off").set("Music", "Off")
    console.play("wait 10, tap B, tap B").choose("Marathon", "Play").play("tap UP")
    assert (console.game.pieces, outputs) == (1, {"SPEAKER_ENABLE": False})
    assert console.machine.loudspeaker.source is None


def test_nothing_is_imported_while_the_output_runs(boot):
    loads = []

    def watch(machine):
        def compile_file(path):
            loads.append((path.name, machine.loudspeaker.source))
            return BoardImporter.compile(machine.importer, path)

        machine.importer.compile = compile_file

    console = boot(prepare=watch, seed=1).choose("Options", "Game view").set("Tiles", "Patterned")
    console.play("tap B").choose("Handheld").set("Lights", "On").set("Frame meter", "On")
    console.play("tap B, tap B").choose("Marathon", "Play").play("tap UP, tap START, wait 30")
    boot(prepare=watch, seed=1).play(TOUR)
    boot(prepare=watch, seed=1).play(game_tour("versus", "DOWN DOWN DOWN A UP UP UP"))
    assert {
        "meter.py",
        "coach.py",
        "scene.py",
        "play.py",
        "music.py",
        "snapshot.py",
        "lights.py",
        "options.py",
    } <= {name for name, _ in loads}
    assert [name for name, source in loads if source] == []


def test_the_output_stops_only_once_the_sound_has_died_away(boot):
    console = boot().play("tap A, wait 20")
    console.app.speaker.play(console.machine.importer.modules["ui.kit.sounds"].WIN)
    samples = record(console, 3) + record(console.play("down A"), 1)
    while console.screen != "Play":
        samples += record(console, 1)
    assert (max(samples) > 0, samples[-1]) == (True, 0)


def test_an_esp32s_long_queue_is_played_fast_enough_to_feel_prompt():
    bare = Bare("ugame_s3").play_tune("calm")
    assert bare.machine.loudspeaker.source.sample_rate == 88200
    bare.machine.loudspeaker.source.sample_rate = 22050
    with pytest.raises(RuntimeError, match="139 ms late"):
        bare.machine.loudspeaker.play(bare.machine.loudspeaker.source)


def test_the_ugame22s_gain_pin_is_pulled_up_and_not_driven():
    bare = Bare("ugame22")
    wiring = bare.machine.wiring
    assert (wiring.pulled_up, wiring.outputs) == ({"GAIN"}, {})
    wiring.outputs["GAIN"] = True
    with pytest.raises(RuntimeError, match="gain"):
        bare.speaker.start()
