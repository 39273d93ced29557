"""Starts the shell: at home, at the place that a game was chosen from, or with news."""

from __future__ import annotations

from hal.save_log import READY
from ui.shell.resume import read_and_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen


def start(app: App) -> Screen:
    ticket = app.ticket
    if "read" in ticket:
        return read_and_open(app)
    from ui.shell.home import Home  # a file is read without it

    home = Home(app)
    is_power_on = not ticket

    def at_the_place() -> Screen:
        return home.open_list(ticket.get("list", ""), ticket)

    if (
        "trouble" in ticket
        or "damaged" in ticket
        or "unsaved" in ticket
        or (is_power_on and app.saves.store.status != READY)
    ):
        from ui.shell.news import news

        return news(app, lambda: app.open(at_the_place))
    if is_power_on and app.handheld.starts_with_test:
        from ui.shell.checkup import Checkup

        return Checkup(app, home.return_here)
    return at_the_place()
