"""Names the button that does an action, after any remapping."""

from __future__ import annotations

from core.buttons import NAMES
from ui.settings import BUTTON_MAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App


def button_name(app: App, action: int) -> str:
    """What is printed on the button that acts as the one at this place."""
    name = NAMES[app.settings[BUTTON_MAP + action]]
    name = name[0] + name[1:].lower()
    return app.handheld.name_buttons("{%s}" % name) if name[0] in "ABS" else name
