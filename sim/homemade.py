"""A home-made handheld's file, as a board to simulate or to flash."""

from pathlib import Path

from .boards import BUTTONS, Board
from .errors import BadInput
from .importer import board_module

FILE_NAME = "handheld.txt"


def read_homemade(path: Path) -> Board:
    """It is simulated as a Raspberry Pi Pico that is wired as the file says."""
    try:
        with path.open("rb") as file:
            entry = board_module("hal.homemade").read_entry(file)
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
