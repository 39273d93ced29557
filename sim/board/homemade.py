"""A home-made handheld's file, as a board to simulate or to flash."""

import re
from pathlib import Path

from hal.homemade import read_entry

from ..errors import BadInput
from .models import BUTTONS, Board

FILE_NAME = "handheld.txt"


def check_pico_wiring(board: Board, path: Path) -> None:
    """A wrong pin of the screen's would leave it dark, with no way to say why."""
    numbers = {}
    for name in board.pins:
        found = re.fullmatch(r"GP(?:IO)?(1?\d|2[0-8])|A([012])", name)
        if not found:
            raise BadInput(f"{path}: a Pico has no pin {name}; it has GP0 to GP28")
        numbers[name] = int(found[1] or 26 + int(found[2]))
    clock, data = (numbers[board.screen_pins[wire]] for wire in ("clock", "data"))
    if (clock % 4, data % 4) != (2, 3) or (clock ^ data) & 8:
        pairs = ", ".join(f"GP{n} and GP{n + 1}" for n in (2, 6, 10, 14, 18, 26))
        raise BadInput(f"{path}: on a Pico, clock and data must be an SPI pair, such as {pairs}")


def read_homemade(path: Path) -> Board:
    """It is simulated as a Raspberry Pi Pico that is wired as the file says."""
    try:
        with path.open("rb") as file:
            entry = read_entry(file)
        data = path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from error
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
        has_backlight=bool(screen["backlight"] and screen["dimmable"]),
        key_pins=dict(zip(entry["key_pins"], BUTTONS, strict=False)),
        screen_pins={wire: screen[wire] for wire in wires if screen[wire]},
        offset=screen["offset"],
        description=data,
    )
