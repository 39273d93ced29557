"""Fetches the player's own pieces from `pieces.txt` on the drive, or says what is wrong."""

from __future__ import annotations

from core.piece_file import MOST_BYTES, read_pieces
from core.typed_text import Mistake, decoded
from ui.kit.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.menu import Action

_HOW = """Put a file of this name on
the drive. Draw each shape
in it with # and . and leave
a blank line between them."""


def _shapes() -> str:
    with open("pieces.txt", "rb") as file:
        return ",".join(read_pieces(decoded(file, MOST_BYTES)))


def add_shapes(app: App, recipe: dict[str, str], back: Action) -> Message | None:
    """Or else return what to tell the player."""
    try:
        recipe["shapes"] = _shapes()
        return None
    except OSError:
        text = _HOW
    except Mistake as error:
        text = ("Line %d:\n" % error.args[0] if error.args[0] else "") + error.args[1]
    return Message(app, "pieces.txt", text, back)
