"""The handhelds as hardware. Written apart from `hal/boards/`, so that each checks the other."""

from dataclasses import dataclass, field, replace

BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")


@dataclass(frozen=True)
class Board:
    id: str
    name: str
    width: int
    height: int
    chip: str  # decides how its NVM erases
    audio_module: str
    audio_pins: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    drive_kb: int = 1024
    has_backlight: bool = True  # that can be dimmed
    amplifier_pin: str | None = None
    gain_pin: str | None = None
    is_gain_pulled_up: bool = False  # or else held low
    battery_pin: str | None = None
    battery_divider: int = 1
    lights_pin: str | None = None
    light_count: int = 0
    key_pins: dict[str, str] = field(default_factory=dict)  # pin: the button that grounds it
    shift_pins: tuple[str, ...] = ()  # clock, data, latch
    shift_keys: tuple[str, ...] = ()
    stick_pins: dict[str, tuple[str, str]] = field(default_factory=dict)  # pin: low, high
    description: bytes = b""  # a home-made handheld's file
    # By the wire's purpose. The firmware has not started this screen, or with the speaker's timer.
    screen_pins: dict[str, str] = field(default_factory=dict)
    offset: tuple[int, int] = (0, 0)  # of the glass in its controller's memory

    @property
    def pins(self) -> list[str]:
        extras = (self.amplifier_pin, self.gain_pin, self.battery_pin, self.lights_pin)
        buttons = (*self.key_pins, *self.shift_pins, *self.stick_pins)
        return [*self.audio_pins, *filter(None, extras), *buttons, *self.screen_pins.values()]

    @property
    def has_select(self) -> bool:
        return "SELECT" in (*self.shift_keys, *self.key_pins.values())


_PYBADGE = Board(
    id="pybadge",
    name="Adafruit PyBadge, PyBadge LC, EdgeBadge",
    aliases=("pybadge_lc", "edgebadge"),
    width=160,
    height=128,
    chip="SAMD51",
    audio_module="audioio",
    audio_pins=("SPEAKER",),
    drive_kb=2048,
    amplifier_pin="SPEAKER_ENABLE",
    battery_pin="A6",
    battery_divider=2,
    lights_pin="NEOPIXEL",
    light_count=5,
    shift_pins=("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    shift_keys=("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT"),
)
_PYGAMER = replace(
    _PYBADGE,
    id="pygamer",
    name="Adafruit PyGamer",
    aliases=(),
    drive_kb=8192,
    shift_keys=("B", "A", "START", "SELECT"),
    stick_pins={"JOYSTICK_X": ("LEFT", "RIGHT"), "JOYSTICK_Y": ("UP", "DOWN")},
)
_PICOSYSTEM = Board(
    id="pimoroni_picosystem",
    name="Pimoroni PicoSystem",
    aliases=("picosystem",),
    width=240,
    height=240,
    chip="RP2040",
    audio_module="audiopwmio",
    audio_pins=("AUDIO",),
    drive_kb=15360,
    battery_pin="BAT_SENSE",
    battery_divider=3,
    key_pins={
        **{f"SW_{button}": button for button in ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")},
        "SW_X": "START",
        "SW_Y": "SELECT",
    },
)
_PICOPAD = replace(
    _PICOSYSTEM,
    id="pajenicko_picopad",
    name="Pajenicko Picopad",
    aliases=("picopad",),
    width=320,
    drive_kb=508,
    battery_pin=None,
)
_D_PAD = {f"BUTTON_{button}": button for button in ("UP", "DOWN", "LEFT", "RIGHT")}
_UGAME22 = Board(
    id="ugame22",
    name="uGame22",
    width=320,
    height=240,
    chip="RP2040",
    audio_module="audiobusio",
    audio_pins=("I2S_BCLK", "I2S_LRCLK", "I2S_DIN"),
    gain_pin="GAIN",
    is_gain_pulled_up=True,
    has_backlight=False,
    key_pins={**_D_PAD, "BUTTON_O": "A", "BUTTON_X": "B", "BUTTON_Z": "START"},
)
_UGAME_S3 = replace(
    _UGAME22,
    id="deshipu_ugame_s3",
    name="uGame S3",
    aliases=("ugame_s3",),
    chip="ESP32S3",
    audio_pins=("AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DATA"),
    gain_pin="AUDIO_GAIN",
    is_gain_pulled_up=False,
    drive_kb=11968,
    has_backlight=True,
)
_THUMBY = Board(
    id="tinycircuits_thumby_color",
    name="TinyCircuits Thumby Color",
    aliases=("thumby_color",),
    width=128,
    height=128,
    chip="RP2350",
    audio_module="audiopwmio",
    audio_pins=("SPEAKER",),
    drive_kb=15360,
    amplifier_pin="SPEAKER_ENABLE",
    has_backlight=False,
    screen_pins={
        **{"clock": "GPIO18", "data": "GPIO19", "dc": "GPIO16", "cs": "GPIO17"},
        **{"reset": "GPIO4", "backlight": "GPIO7"},
    },
    battery_pin="VOLTAGE_MONITOR",
    battery_divider=2,
    key_pins={
        **_D_PAD,
        "BUTTON_A": "A",
        "BUTTON_B": "B",
        "BUTTON_MENU": "START",
        "BUTTON_BUMPER_LEFT": "SELECT",
        "BUTTON_BUMPER_RIGHT": "SELECT",
    },
)

BOARDS = {
    board.id: board
    for board in (_PYBADGE, _PYGAMER, _PICOSYSTEM, _PICOPAD, _UGAME22, _UGAME_S3, _THUMBY)
}
