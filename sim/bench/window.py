"""The window's frame rate and processor use during busy play."""

import time

import pygame

from ..board.lookup import find_board
from ..board.machine import Machine
from ..frontends.script import ScriptPlayer
from ..frontends.window.front_end import Window
from .busy_game import LAUNCH, busy_game
from .figures import Figure


def _measure(board: str) -> list[Figure]:
    machine = Machine(find_board(board), LAUNCH)
    window = Window(machine)
    player = ScriptPlayer(machine, busy_game(25)[0])
    marks = []

    def frame(sleep_ms: int) -> None:
        marks.append((time.perf_counter(), time.process_time()))
        window.show_and_sleep(sleep_ms)
        window.handle_events()
        player(0)

    machine.run(frame)
    seconds, busy = (last - first for first, last in zip(marks[0], marks[-1], strict=True))
    where = "{}, {}x{}".format(board, *pygame.display.get_window_size())
    return [
        Figure(f"Frames a second ({where})", (len(marks) - 1) / seconds, "", at_least=59.5),
        Figure(f"Share of one core ({where})", 100 * busy / seconds, "%", 33),
    ]


def window() -> list[Figure]:
    return _measure("pybadge") + _measure("picosystem")
