"""A game of each program, for what must hold in all of them; and games of the player's own."""

from sim import ROOT
from tests.ui import fingers, sitting

FAMILIES = ("falling", "puzzle", "table", "paper")
EXAMPLES = {path.name: path.read_text("utf-8") for path in (ROOT / "docs/games").glob("*.py")}


def with_games(files):
    """For `prepare`: these are in the drive's games folder."""
    return fingers.with_files(files, "games")


def begun(boot, family):
    """With a move made, and nothing saved yet."""
    if family == "falling":
        return boot(game="marathon", seed=1).play("tap UP, wait 9")
    if family == "puzzle":
        console = fingers.opened(boot, "10x9")
        return fingers.lay(console, console.game.puzzle.solution[0])
    if family == "table":
        return sitting.make_any(sitting.seated(boot, "domineering", "01"))
    return boot(game="paper", seed=1).play("wait 9, tap A, wait 60")


def progress(game):
    """What Continue must bring back."""
    if hasattr(game, "picture"):
        return game.pieces, game.score.points, game.picture()
    return list(getattr(game, "placed", None) or game.moves)
