"""A home-made handheld's file, as a board to simulate or to flash."""

import io
from pathlib import Path

from core.typed_text import Mistake
from hal.homemade import MOST_BYTES, read_entry

from ..errors import BadInput
from ..files.textfile import as_text, read_bytes
from .models import BUTTONS, Board
from .rp2_wiring import Pins, check_rp2_wiring, is_named_as_a_pico

FILE_NAME = "handheld.txt"
_FIRST_WITHOUT_CS = (9, 1)
PICO_DRIVES_KB = {"raspberry_pi_pico": 1020, "raspberry_pi_pico_w": 508}
_ANY_DRIVE_KB = 1 << 20  # only its free room can tell


def _check_wiring(pins: Pins, board_id: str, chip: str, version: tuple[int, ...]) -> None:
    if not pins["cs"][1] and () < version < _FIRST_WITHOUT_CS:
        raise Mistake(0, "a screen with no 'cs' pin needs CircuitPython 9.1 or newer")
    is_pico = board_id.startswith("raspberry_pi_pico")
    if is_pico or chip.startswith("rp2") or (not board_id and is_named_as_a_pico(pins)):
        check_rp2_wiring(pins, is_pico)


def read_homemade(
    path: Path, board_id: str = "", chip: str = "", version: tuple[int, ...] = ()
) -> Board:
    """It is simulated as a Raspberry Pi Pico. The rest is what its firmware says, if known."""
    data = read_bytes(path, MOST_BYTES)
    try:
        entry = read_entry(io.BytesIO(data))
        _check_wiring(entry["pins"], board_id, chip, version)
    except Mistake as error:
        line, cause = error.args
        try:
            as_text(data).read()
        except UnicodeError:
            cause += "; also, save the file as UTF-8"
        raise BadInput(f"{path}: {f'line {line}: ' * bool(line)}{cause}") from error
    screen = entry["screen"]
    wires = ("clock", "data", "dc", "cs", "reset", "backlight")
    audio = entry.get("audio", ("", ""))
    return Board(
        id="homemade",
        name=f"Home-made handheld with an {screen['chip'].upper()}",
        width=screen["size"][0],
        height=screen["size"][1],
        chip="RP2040",
        audio_module=audio[0],
        audio_pins=audio[2:],
        drive_kb=PICO_DRIVES_KB.get(board_id, _ANY_DRIVE_KB),
        has_backlight=bool(screen["backlight"] and not screen["timer"]),
        key_pins=dict(zip(entry["key_pins"], BUTTONS, strict=False)),
        screen_pins={wire: screen[wire] for wire in wires if screen[wire]},
        offset=screen["offset"],
        description=data,
    )
