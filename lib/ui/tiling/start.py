"""The ways into the puzzle box. Browsing, dealing, playing and hints each load their own code."""

from __future__ import annotations

from hal.system import is_loaded, load_module
from ui.saves import PUZZLE
from ui.screen import Screen
from ui.tiling.job import Job, unpacked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App

_ROOM_TO_BROWSE = 55  # KB
_ROOM_TO_DEAL = 45
_PLAYING = "play placing tray hand position"
_DEALING = "deal cards puzzle_file piece_list reasons colouring sums"
_HELPING = "hint advice shows"


def _modules(names: str) -> list[str]:
    return [top + name for name in names.split() for top in ("ui.tiling.", "core.tiling.")]


def browse(app: App, path: str = "box", name: str = "") -> Any:
    """At the entry of this name."""
    app.leave_game()
    app.silence()
    app.drop_menus(*_modules(_HELPING + " book"))
    if app.make_room(_ROOM_TO_BROWSE, *_modules(_PLAYING)):
        # Now, so that opening a puzzle has less to wait for.
        load_module("core.tiling.puzzle", "ui.tiling.board_view", "ui.tiling.placing")
    browser = load_module("ui.tiling.box.browser").Browser(app, path, name)
    app.resume_sound()
    return browser


def play(app: App, job: Job) -> Any:
    app.leave_game()
    app.silence()
    app.make_room(_ROOM_TO_DEAL, *_modules(_HELPING))
    load_module("core.tiling.puzzle")  # from here, so that imports do not nest too deep
    if job.is_file:
        load_module("core.piece_file")
    puzzle = load_module("ui.tiling.box." + ("files" if job.is_file else "shelf")).fetch(app, job)
    if isinstance(puzzle, str):
        message = load_module("ui.tiling.box.trouble").explain(app, job, puzzle)
        app.resume_sound()
        return message
    app.drop_menus("core.piece_file", *_modules(_DEALING))
    if puzzle.book:
        load_module("core.tiling.book")
        if is_loaded("ui.tiling.placing"):  # then there is time to make the first hint instant
            load_module("ui.tiling.advice")
    names = ["ui.tiling." + name for name in ("placing", "tray", "board_view", "play")]
    screen = load_module(*names).Play(app, job, puzzle)
    app.load_tune("calm")
    app.resume_sound()
    return screen


def resume(app: App) -> Screen:
    app.open("tiling.start.play", app, unpacked(app.saves.store.get(PUZZLE)))
    return Screen(app)


def launch(app: App) -> Screen:
    """The folder or puzzle that the simulator asked for. A name is in hex: it may hold spaces."""
    words = app.launch
    if "name" not in words:
        app.open("tiling.start.browse", app, words["path"])
        return Screen(app)
    job = Job(words["path"], bytes.fromhex(words["name"]).decode(), words["deal"])
    app.open("tiling.start.play", app, job.or_begun(app.saves.store.get(PUZZLE)))
    return Screen(app)
