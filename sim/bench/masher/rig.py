"""What passes between the masher and a board, whichever interpreter runs it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple, Protocol

from ...board.micropython.sight import ORDER_BYTES
from ...board.nvm import Nvm
from .screens import full_name

LONGEST_ORDER = ORDER_BYTES - 2
HANG_SECONDS = 30.0  # for one order


class Order(NamedTuple):
    """The buttons of each coming frame. A change of screen cuts it short."""

    masks: bytes
    weighs: bool = False


@dataclass
class Sight:
    """The board after an order. `subject` is the game or puzzle family in play, if any."""

    frames: int = 0
    is_after_reload: bool = False
    program: str = ""
    screen: str = ""
    subject: str = ""
    is_puzzle: bool = False
    is_real_time: bool = False
    is_over: bool = False
    marks: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    values: set[str] = field(default_factory=set)  # the items that are settings
    selected: int = 0
    live_bytes: int = 0
    loaded: set[str] = field(default_factory=set)

    @property
    def place(self) -> str:
        return f"{self.screen} {self.subject}".rstrip()

    def hear(self, word: str, value: object) -> None:
        """One of the things that `sim.board.micropython.sight.look` says."""
        text = str(value)
        match word:
            case "program":
                self.program = text
            case "class":
                self.screen = full_name(self.program, text)
            case "selected":
                self.selected = int(text)
            case "action":
                self.items.append(text)
            case "value":
                self.items.append(text)
                self.values.add(text)
            case "game":  # or the file of the player's own
                self.subject = PurePosixPath(text).stem
            case "folder":
                self.is_puzzle = True
                self.subject = (text + "/").split("/")[1]
            case "puzzle":
                self.subject = self.subject or text
            case "real time":
                self.is_real_time = True
            case "over":
                self.is_over = True
            case "mark":
                self.marks.append(text)


class Trouble(Exception):
    """A fault of the product, so many `frames` into the last order."""

    def __init__(self, kind: str, details: str, frames: int = 0) -> None:
        super().__init__(details)
        self.kind, self.details, self.frames = kind, details, frames


class Rig(Protocol):
    heap_kb: int | None
    most_growth: int  # bytes: the tune, the tiles and the save's index come and go

    def switch_on(self, nvm: Nvm, seed: int, answer: Callable[[Sight], Order]) -> None:
        """Run boot.py and code.py, until `answer` or `nvm.watch` raises PowerOff, or a Trouble."""
