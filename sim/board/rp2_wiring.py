"""What an RP2040 or RP2350 cannot do. A wrong pin of the screen's leaves no way to say why."""

import re

from core.typed_text import Mistake

Pins = dict[str, tuple[int, list[str]]]  # each key's line, and the pins that it names

_PICO_NAMES = {"LED": 25, "SMPS_MODE": 23, "VBUS_SENSE": 24, "VOLTAGE_MONITOR": 29}
_PICO_NAMES |= {f"A{n}": 26 + n for n in range(4)} | {f"GP{26 + n}_A{n}": 26 + n for n in range(3)}
_INSIDE_A_PICO = (23, 24, 25, 29)  # its power supply, LED or radio
_PICO_PINS = 30


def is_named_as_a_pico(pins: Pins) -> bool:
    """Boards with other chips say GPIO2, IO2 or D2."""
    return any(re.fullmatch(r"GP\d+", name) for _, names in pins.values() for name in names)


def _number(name: str, has_pico_names: bool) -> int | None:
    if found := re.fullmatch(r"GP(?:IO)?(0|[1-9]\d?)", name):
        return int(found[1])
    return _PICO_NAMES.get(name) if has_pico_names else None


def check_rp2_wiring(pins: Pins, is_pico: bool) -> None:
    """Raises `Mistake`. On a board that is no Pico, a pin of unknown number is let pass."""
    has_pico_names = is_pico or is_named_as_a_pico(pins)
    numbers: dict[str, list[int]] = {}
    users: dict[int, str] = {}
    for key, (line, names) in sorted(pins.items(), key=lambda item: item[1][0]):
        for name in names:
            number = _number(name, has_pico_names and (is_pico or name[0] in "AG"))
            if is_pico and (number is None or number >= _PICO_PINS):
                raise Mistake(line, f"a Pico has no pin {name}; use GP0 to GP22, or GP26 to GP28")
            if is_pico and number in _INSIDE_A_PICO:
                raise Mistake(line, f"{name} is wired inside a Pico, and is not on its edge")
            if number in users:
                raise Mistake(line, f"{name} is the same pin as {users[number]}")
            if number is not None:
                users[number] = f"{name}, which '{key}' has on line {line}"
                numbers.setdefault(key, []).append(number)
    if "clock" in numbers and "data" in numbers:
        (clock,), (data,) = numbers["clock"], numbers["data"]
        if (clock % 4, data % 4) != (2, 3) or (clock ^ data) & 8:
            pairs = ", ".join(f"GP{n} and GP{n + 1}" for n in (2, 6, 10, 14, 18, 26))
            line = pins["clock" if clock % 4 != 2 else "data"][0]
            raise Mistake(line, f"clock and data must be an SPI pair, such as {pairs}")
    if len(speaker := numbers.get("speaker", [])) == 3 and abs(speaker[0] - speaker[1]) != 1:
        raise Mistake(
            pins["speaker"][0],
            "I2S needs its bit clock and word clock on neighbouring pins, such as GP26 and GP27",
        )
