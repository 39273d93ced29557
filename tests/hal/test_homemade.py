import json
import shutil
from contextlib import nullcontext

import pytest

from sim import ROOT
from sim.bench.tours import game_tour
from sim.board.lookup import find_board
from sim.cli import main
from sim.errors import BadInput
from sim.flash.discovery import identify

EXAMPLES = sorted((ROOT / "docs/handhelds").glob("*.txt"))
ST7735R, ST7789 = (ROOT / f"docs/handhelds/{chip}.txt" for chip in ("st7735r", "st7789"))
SQUARE = ST7789.read_text()
BOOT_OUT = (
    "Adafruit CircuitPython 10.2.1 on 2026-01-01; Pico with rp2040\nBoard ID:raspberry_pi_pico\n"
)
ORIENTATION, INVERTED, BGR = 0x36, 0x21, 0x08


def described(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "mine.txt"
    path.write_bytes(text.encode(encoding))
    return find_board(str(path))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_plays_saves_and_backs_up(boot, example):
    console = boot(str(example), seed=1)
    if console.screen == "Checkup":
        console.play("down B, wait 80, up B, wait 2")
    console.play(game_tour("marathon"))
    assert console.screen == "Home"
    again = boot(str(example), nvm=console.machine.nvm)
    assert again.app.saves.store.get(96)
    assert any(b"PKTO" in content for content in again.machine.nvm.files.values())


def test_an_offset_moves_direct_pixels_and_labels_alike(boot):
    screens = [boot(board).choose("Marathon") for board in (str(ST7735R), "pybadge")]
    assert screens[0].machine.board.offset == (1, 2)
    assert screens[0].region(0, 9, 160, 119) == screens[1].region(0, 9, 160, 119)


@pytest.mark.parametrize(
    ("lines", "orientation", "offset"),
    [
        ("", 0x00, (0, 0)),
        ("rotation: 90\ncolours: BGR", 0x68, (0, 0)),
        ("rotation: 180", 0xC0, (0, 80)),
        ("rotation: 270", 0xA0, (80, 0)),
    ],
)
def test_the_controller_turns_the_picture(boot, tmp_path, lines, orientation, offset):
    machine = boot(described(tmp_path, SQUARE + lines)).machine
    commands = machine.wired_screen.commands
    assert (commands[ORIENTATION], machine.board.offset) == (bytes([orientation]), offset)
    assert INVERTED in commands


def test_it_plays_with_no_speaker_backlight_or_chip_select(boot, tmp_path):
    lines = [n for n in SQUARE.split("\n") if not n.startswith(("speaker", "backl", "cs", "test"))]
    console = boot(described(tmp_path, "\n".join(lines))).choose("Options", "Sound")
    console.play("tap DOWN, tap RIGHT, wait 30, tap B, wait 30").choose("Handheld")
    assert console.items == ["Frame meter < Off >"]


def test_a_backlight_on_the_speakers_timer_is_on_but_not_dimmed(boot, tmp_path):
    console = boot(described(tmp_path, SQUARE.replace("GP21", "GP15")))
    assert (console.machine.panel.brightness, console.app.handheld.display.can_dim) == (1, False)
    assert not described(
        tmp_path, SQUARE.replace("GP21", "A0").replace("GP14", "GP27")
    ).has_backlight


@pytest.mark.parametrize(
    ("line", "baudrate"),
    [("", 62_500_000), ("speed: 8", 8_000_000), ("Speed = 31,25 MHz", 31_250_000)],
)
def test_the_screens_speed_is_a_setting(boot, tmp_path, line, baudrate):
    text = SQUARE.replace("speed:", line + " #")
    assert boot(described(tmp_path, text)).machine.wired_screen.baudrate == baudrate


@pytest.mark.parametrize(("name", "offset"), [("st7735r", (1, 2)), ("st7735r-128", (2, 1))])
def test_the_st7735r_examples_suit_the_common_green_tab_modules(boot, name, offset):
    machine = boot(str(ST7735R.with_stem(name))).machine
    assert (machine.wired_screen.commands[ORIENTATION][0] & BGR, machine.board.offset) == (
        BGR,
        offset,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_may_be_typed_loosely(tmp_path, encoding):
    loose = "# Ren\xe9e's\n" + SQUARE.upper().replace(": ", " =\t").replace(
        "GP", "board.gp"
    ).replace("CLOCK", "SCK")
    board = described(tmp_path, loose.replace("\n", " \r\n  "), encoding)
    assert board.pins == described(tmp_path, SQUARE).pins


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("screen: ST7789", "screen: ILI9341", "line 4: 'screen' must be one of: st7735r, st7789"),
        ("size: 240x240", "size: 240x135", "line 5: 'size' must be one of: 240x240, 320x240"),
        ("dc: GP16", "dc GP16", "line 8: expected 'key: value'"),
        ("dc: GP16", "dc: 16", "line 8: name the pin"),
        ("dc: GP16", "", "txt: 'dc' needs a pin"),
        ("dc: GP16", "dc: GP18", "line 8: pin GP18 is used twice"),
        ("dc: GP16", "dc: GPIO18", "line 8: pin GPIO18 is used twice"),
        ("dc: GP16", "clock: GP16", "line 8: 'clock' is given twice"),
        ("speaker: GP14", "speaker: GP14 GP15", "one pin, or three"),
        ("test: yes", "offset: -1, 0", "two numbers"),
        ("test: yes", "#" * 5000, "larger than the limit of 4 KB"),
        ("speed: 31.25", "speed: 0", "line 12: 'speed' must be from 1 to 80"),
        ("speed: 31.25", "speed: fast", "line 12: 'speed' must be from 1 to 80"),
        ("speaker: GP14", "speaker: GP14 ; GP15 ; GP0 ; GP1", "one pin, or three"),
        ("speaker: GP14", "speaker: GP10, GP12, GP13", "line 23: I2S needs"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, complaint):
    with pytest.raises(BadInput, match=complaint):
        described(tmp_path, SQUARE.replace(old, new))


@pytest.mark.parametrize(
    ("new", "complaint"), [("up: GP99", "GP99"), ("upp: GP2", "line 15: 'upp' is not one of")]
)
def test_the_board_says_so_too(boot, capsys, new, complaint):
    def mistype(machine):
        machine.nvm.files["handheld.txt"] = bytearray(SQUARE.replace("up: GP2", new).encode())

    boot(str(ST7789), prepare=mistype).wait(2)
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("GP16", "PG16", "line 8: a Pico has no pin PG16"),
        ("GP16", "GP61", "line 8: a Pico has no pin"),
        ("GP19", "GP11", "line 7: clock and data must be an SPI pair"),
        ("GP16", "GP23", "line 8: GP23 is wired inside a Pico"),
        ("GP21", "LED", "line 11: LED is wired inside a Pico"),
        ("GP7\nstart: GP8", "GP26\nstart: A0", "line 21: A0 is the same pin as GP26"),
        ("GP14", "GP10 GP12 GP13", "line 23: I2S needs its bit clock and word clock on neigh"),
    ],
)
def test_flashing_checks_a_picos_pins(tmp_path, capsys, old, new, complaint):
    (tmp_path / "boot_out.txt").write_text(BOOT_OUT)
    (tmp_path / "handheld.txt").write_text(SQUARE.replace(old, new))
    assert main(["flash", str(tmp_path)]) == 2
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("boot_out", "changes", "status"),
    [
        (BOOT_OUT, {"GP14": "GP27 GP26_A0 GP0"}, 0),
        (BOOT_OUT.replace("raspberry_pi_pico", "other"), {"GP16": "GP23"}, 0),
        (BOOT_OUT.replace("raspberry_pi_pico", "other"), {"GP19": "GPIO11"}, 2),
        (
            BOOT_OUT.replace("raspberry_pi_pico", "s3").replace("rp2040", "ESP32S3"),
            {"GP19": "GP1"},
            0,
        ),
        (BOOT_OUT.replace("10.2.1", "9.0.5"), {"cs:": "#"}, 2),
        (BOOT_OUT.replace("10.2.1", "9.1.0"), {"cs:": "#"}, 0),
    ],
)
def test_the_rules_are_those_of_the_chip_and_firmware_at_hand(tmp_path, boot_out, changes, status):
    ((old, new),) = changes.items()
    (tmp_path / "boot_out.txt").write_text(boot_out)
    (tmp_path / "handheld.txt").write_text(SQUARE.replace(old, new))
    with pytest.raises(BadInput) if status else nullcontext():
        assert identify(tmp_path, None)[0].id == "homemade"


def test_flashing_needs_the_file_and_keeps_it(boot, tmp_path, capsys):
    (tmp_path / "boot_out.txt").write_text(BOOT_OUT)
    assert main(["flash", str(tmp_path)]) == 2
    assert "handheld.txt" in capsys.readouterr().err
    own = shutil.copy(ST7789, tmp_path / "handheld.txt")
    for _ in range(2):
        assert main(["flash", str(tmp_path), "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        assert (result["board"], result["backed_up"], own.read_text()) == ("homemade", [], SQUARE)
    assert boot(str(own), drive=tmp_path).screen == "Checkup"
