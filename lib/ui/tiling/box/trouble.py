"""Says why a puzzle cannot be opened."""

from __future__ import annotations

from ui.menus.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.tiling.job import Job

_MOST_LINES = 7


def explain(app: App, job: Job, cause: str) -> Message:
    font = app.canvas.font
    width = min(app.canvas.width, app.canvas.letter * 30) - app.canvas.gap * 8
    lines = [font.clipped(job.name, width), ""]
    for word in cause.split():
        if lines[-1] and font.measure(lines[-1] + word) > width:
            lines.append("")
        lines[-1] += font.clipped(word, width) + " "
    text = "\n".join([line.rstrip() for line in lines[:_MOST_LINES]])
    path = job.path if job.is_file else "box"
    return Message(
        app, "Cannot play", text, lambda: app.start_game("tiling", "browse", path, job.name)
    )
