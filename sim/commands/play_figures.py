"""Follows a run, and gives the figures of the last game that was played in it."""

from typing import Any

from core.falling.game import Game
from core.table.turns import Turns
from core.tape import Tape

from ..files.puzzle_picture import Lettering, json_picture


def _falling(game: Game) -> dict[str, object]:
    return {
        "score": game.score.points,
        "lines": game.score.lines,
        "level": game.score.level,
        "pieces": game.pieces,
        "over": game.over,
        "won": game.won,
        "frames": game.frames,
        "well": game.picture(),
    }


def _table(game: Turns) -> dict[str, object]:
    return {
        "game": game.recipe["game"],
        "turns": len(game.moves),
        "over": bool(game.ending),
        "scores": list(game.scores()),
        "winners": [seat + 1 for seat in game.winners()] if game.ending else [],
    }


def _puzzle(play: Any) -> dict[str, object]:
    position, job = play.position, play.job
    return {
        "puzzle": job.name + f":{job.deal}" * bool(job.deal and not job.is_file),
        "solved": position.is_solved(),
        "pieces": len(position.placed),
        **json_picture(position.puzzle, Lettering(position.puzzle).picture(position.placed)),
        "hints": job.hints,
        "frames": job.frames,
    }


class LastGame:
    """It holds on to what a reload lets go of. `tape` is the last falling game's, if it has one."""

    def __init__(self) -> None:
        self.tape: Tape | None = None
        self._program = ""
        self._played: Any = None  # a puzzle's screen, or else the game

    def look(self, app: Any) -> None:
        program = app.ticket.get("program")
        if played := app.session if program == "puzzle" else getattr(app.session, "game", None):
            self._program, self._played = program, played
            self.tape = getattr(app.session, "tape", self.tape)

    def figures(self) -> dict[str, object]:
        if not self._played:
            return {}
        if self._program == "puzzle":
            return _puzzle(self._played)
        return _falling(self._played) if self._program == "falling" else _table(self._played)
