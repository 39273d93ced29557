"""What the masher may know of the running app. This file runs under both interpreters.

Looking allocates nothing, so that it does not fragment a small heap.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

ORDER_BYTES = 64  # the number of frames, whether to weigh the heap after them, and their buttons


def watch_saves(store: Any, fail: Callable[[Exception], None]) -> None:
    """A save that fails is shown on the screen, but not printed."""
    save = store.save

    def watched_save() -> bool:
        is_saved: bool = save()
        if not is_saved:
            fail(OSError("a save failed"))
        return is_saved

    store.save = watched_save


def look(app: Any, say: Callable[[str, object], None]) -> None:
    screen = app.screen
    say("program", app.ticket.get("program", "shell"))
    say("class", type(screen).__name__)
    if hasattr(screen, "spots"):
        say("mark", "the editor")
    elif screen.takes_pause:
        _look_at_game(screen, say)
    elif hasattr(screen, "items"):
        say("selected", screen.selected)
        for item in screen.items:
            say("action" if callable(item[1]) else "value", item[0])
    elif hasattr(screen, "teach") and hasattr(screen, "game") and screen.game.lesson == 3:
        say("mark", "the last lesson")


def _look_at_game(screen: Any, say: Callable[[str, object], None]) -> None:
    if hasattr(screen, "job"):
        job = screen.job
        say("folder", job.path)
        say("puzzle", job.name)
        if job.hints:
            say("mark", "a puzzle's hint")
        if job.hints and job.book:
            say("mark", "a hint from a book of solutions")
        if job.players:
            say("mark", "a race")
    else:
        recipe = screen.sitting.recipe if screen.real_time else screen.game.recipe
        say("game", recipe["game"])
        if "helped" in recipe:
            say("mark", "a table game's hint or undo")
        if not screen.real_time and screen.game.ending:
            say("over", 1)
        if "shapes" in recipe:
            say("mark", "the player's own pieces")
    if screen.real_time:
        say("real time", 1)
    if screen.is_suspended:
        say("mark", "a suspended game")
