"""The ways into a falling-block game.

Compiling takes some seven times a source's size for a moment. So a game's code is imported before
its data is made, and the largest modules first, while most memory is free.
"""

from __future__ import annotations

from hal.system import is_loaded, load_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App


def _stage(app: App, recipe: dict[str, str], screen: str, state: bytes) -> Any:
    is_versus = recipe["game"] == "versus"
    is_coached = recipe["coach"] == "1" and screen == "play.Play"
    module, _, name = screen.partition(".")
    app.silence()
    app.make_reel()
    names = ["core.falling.bot"] * (is_versus or is_coached or name == "Demo")
    names += ["core.falling.game", "ui.falling.well_view", "ui.falling.view", "core.falling.games"]
    names += ["ui.falling." + module, "hal.music"]
    names += ["ui.falling.rival_view"] * is_versus + ["ui.falling.coach"] * is_coached
    names += ["core.falling.snapshot"] * bool(state)
    if module == "play" and is_loaded("ui.menus"):  # there is room, so no pause waits for it
        names.append("ui.menus.pause")
    load_module(*names)
    rules = load_module("core.falling.games").rules_for(recipe)
    maker = getattr(load_module("ui.falling." + module), name)
    app.resume_sound()
    return maker(app, recipe, rules, state)


def play(app: App, recipe: dict[str, str], state: bytes) -> Any:
    return _stage(app, recipe, "play.Play", state)


def replay(app: App) -> Any:
    """The app's tape."""
    tape: Any = app.tape
    return _stage(app, tape.recipe, "watch.Replay", tape.start)


def demo(app: App) -> Any:
    recipe = {"game": "marathon", "level": "1", "lines": "50", "coach": "0"}
    return _stage(app, recipe, "watch.Demo", b"")
