"""Records the pictures in docs/ from the simulator: `python -m sim.generate.pictures`.

It needs the dev extra.
"""

from itertools import count

import pygame
from PIL import Image

from .. import ROOT
from ..bench.busy_game import LAUNCH, busy_game, launch_for
from ..board.lookup import find_board
from ..board.machine import Machine, PowerOff
from ..board.nvm import Nvm
from ..commands.play_puzzle import box_launch
from ..files.script_file import Step, parse_steps
from ..frontends.screenshot import panel_surface, save_png
from ..frontends.script import ScriptPlayer

_GAP = 12
_DANCE_FRAMES = 420
_BY_HINTS = parse_steps(
    "wait 9, tap START, wait 30, tap UP, tap UP, tap UP" + ", tap A, wait 60" * 12 + ", wait 200"
)


def _record(
    board: str, launch: dict[str, object], steps: list[Step], nvm: Nvm | None = None
) -> pygame.Surface:
    machine = Machine(find_board(board), launch, nvm=nvm)
    machine.run(ScriptPlayer(machine, steps))
    return pygame.transform.scale_by(panel_surface(machine.panel), 2)


def _save_row(name: str, pictures: list[pygame.Surface]) -> None:
    width, height = pictures[0].get_size()
    row = pygame.Surface(((width + _GAP) * len(pictures) - _GAP, height), pygame.SRCALPHA)
    for place, picture in enumerate(pictures):
        row.blit(picture, ((width + _GAP) * place, 0))
    save_png(row, ROOT / "docs" / name)


def _save_dance() -> None:
    machine = Machine(find_board("picosystem"), (box_launch("giraffe") or {}))
    frames: list[Image.Image] = []
    ticks = count()

    def film(sleep_ms: int) -> None:
        tick, screen = next(ticks), machine.app.screen
        puzzle = getattr(screen, "puzzle", None)
        if puzzle and tick % 20 == 19 and tick // 20 < len(puzzle.solution):
            screen.hands.change([puzzle.solution[tick // 20]])
        if tick % 3 == 0:
            surface = panel_surface(machine.panel)
            frames.append(
                Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            )
        if tick == _DANCE_FRAMES:
            raise PowerOff
        machine.advance(sleep_ms)

    machine.run(film)
    frames[0].save(ROOT / "docs/alive.gif", append_images=frames[1:], duration=50, loop=0)


def main() -> None:
    clears = (n for n in range(1, 100) if busy_game(n)[1].score.back_to_back)
    streak = busy_game(next(clears))[0]
    for board in ("picosystem", "pybadge", "thumby_color"):
        scenes: list[tuple[dict[str, object], list[Step]]] = [
            ({}, parse_steps("wait 20")),
            (LAUNCH, streak + parse_steps("wait 10, tap A, down DOWN, wait 18")),
            (launch_for("versus"), busy_game(33, "versus")[0]),
        ]
        _save_row(f"{board}.png", [_record(board, *scene) for scene in scenes])
    race = launch_for("sprint") | {"lines": 20}
    scenes = [
        (launch_for("finesse"), parse_steps("tap UP, wait 30")),
        (launch_for("drills") | {"drill": 4}, parse_steps("tap UP, wait 90")),
        (race, busy_game(75, "sprint")[0] + parse_steps("wait 150, tap UP, tap UP, tap A, wait 9")),
    ]
    _save_row("training.png", [_record("picosystem", *scene) for scene in scenes])
    hints = parse_steps("wait 9, tap START, wait 30" + ", tap UP" * 3 + ", tap A, wait 60" * 7)
    holding = parse_steps("tap RIGHT, tap A, tap B, wait 9")
    figures = [(box_launch(id) or {}) for id in ("giraffe", "duck", "cat", "snail", "owl", "hut")]
    solved = Nvm("RP2040")
    for launch in figures:
        _record("picosystem", launch, _BY_HINTS, solved)
    box = [
        _record("picosystem", box_launch("puzzles") or {}, parse_steps("wait 90"), solved),
        _record("picosystem", box_launch("10x6") or {}, hints + holding),
        _record("picosystem", box_launch("animals") or {}, parse_steps("wait 90"), solved),
    ]
    _save_row("puzzles.png", box)
    drawing = ["down A, wait 2", *["tap RIGHT"] * 3, *["tap DOWN"] * 4, *["tap LEFT"] * 5]
    drawing += [
        "tap UP",
        *["tap RIGHT"] * 4,
        "tap UP",
        *["tap LEFT"] * 4,
        "tap UP, tap RIGHT, up A",
    ]
    steps = parse_steps(", ".join([*drawing, "wait 200"]))
    _save_row("editor.png", [_record("picosystem", {"program": "editor"}, steps)])
    _save_dance()
    trying = parse_steps("tap B, wait 9, tap A, tap RIGHT, wait 20")
    four = parse_steps(
        "wait 9" + ", tap START, wait 30, tap UP, tap UP, tap UP, tap A, wait 60" * 4
    )
    scenes = [
        (box_launch("solid-giraffe") or {}, parse_steps("wait 9")),
        (box_launch("3x4x5") or {}, four + trying),
        (box_launch("calendar:1226") or {}, four),
    ]
    _save_row("solids.png", [_record("picosystem", *scene) for scene in scenes])
    tables: list[tuple[dict[str, object], int]] = [
        ({"game": "pi-sum", "players": "22"}, 330),
        ({"game": "golomb", "players": "1111", "table": 1, "hold": 2}, 280),
        ({"game": "number-contest", "players": "33"}, 190),
    ]
    alike = {"seed": 2, "first": 0}
    scenes = [(words | alike, parse_steps(f"wait {frames}")) for words, frames in tables]
    _save_row("table.png", [_record("picosystem", *scene) for scene in scenes])


if __name__ == "__main__":
    main()
