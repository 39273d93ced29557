"""With CONTACT_SHEETS=FOLDER set, each part's screens are saved there, to be looked at."""

import os
import re
from pathlib import Path

import pygame
import pytest

from sim import ROOT
from sim.board.models import BOARDS
from sim.frontends.screenshot import save_png
from tests.ui.families import with_games
from tests.ui.fingers import PAUSE
from tests.ui.text_watch import TextWatch
from tests.ui.walk import Walk

# A board for each size of screen: the one with the longest names on its buttons.
SIZES = ("thumby_color", "pybadge", "picosystem", "ugame22")
PARTS = {
    "home": "Home Options Page Remap Checkup Title Demo",
    "news": "Message Menu Pause",
    "own": "Home Games Setup Help Play GridPlay Result Message",
    "falling": "Games Setup Help Play Pause Dial Result Replay Message Page Pace Menu Drills",
    "box": "Browser Setup Help Message",
    "puzzles": "Play Pause Result Setup Holes Dial Message Dates",
    "making": "Message Alive Album Sheet Menu Browser Setup Help",
    "solids": "Play Pause Dates Alive",
    "table": "Games Setup Help Page GridPlay PiPlay ContestPlay Pause Result Hindsight",
    "paper": "Lessons PaperPlay Result Watch Menu",
}
# `Linked` is a `Play` that two handhelds share.
NEVER_SHOWN = {
    "Screen",
    "Session",
    "Stage",
    "Board",
    "Classroom",
    "Gallery",
    "Linked",
}
ACROSS = 1700  # pixels
GAP = 4


def save_sheet(pictures, path):
    width, height = (side + GAP for side in pictures[0].get_size())
    columns = ACROSS // width
    sheet = pygame.Surface((columns * width, -(-len(pictures) // columns) * height))
    sheet.fill("grey40")
    for n, picture in enumerate(pictures):
        sheet.blit(picture, (n % columns * width, n // columns * height))
    save_png(sheet, path)


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("size", SIZES)
def test_no_screen_has_faulty_text(boot, size, part):
    walk = Walk(boot, size)
    try:
        getattr(walk, "walk_" + part)()
    finally:
        if folder := os.environ.get("CONTACT_SHEETS"):
            save_sheet(walk.pictures, Path(folder, f"{size}-{part}.png"))
    assert walk.faults == []
    assert walk.screens == set(PARTS[part].split())


def test_the_walk_has_every_kind_of_screen_and_every_size(boot):
    source = "".join(path.read_text() for path in (ROOT / "lib/ui").rglob("*.py"))
    screens = {"Screen"}
    for name, base in re.findall(r"^class (\w+)\((\w+)\)", source, re.MULTILINE) * 6:
        screens |= {name} if base in screens else set()
    assert screens - NEVER_SHOWN == set(" ".join(PARTS.values()).split())
    walked = {(canvas.width, canvas.height) for canvas in (boot(s).app.canvas for s in SIZES)}
    assert walked == {(board.width, board.height) for board in BOARDS.values()}


@pytest.mark.parametrize(
    ("kind", "draw"),
    [
        ("not in the font", lambda c: c.write("caf\xe9", 9, 9, 0xFFFFFF)),
        ("not in the font", lambda c: c.write("{A} go", 9, 9, 0xFFFFFF)),
        ("cut short", lambda c: c.font.clipped("Rectangles", 20)),
        ("cut short", lambda c: c.heading("A heading " * 4)),
        ("cut short", lambda c: c.footer("A footer " * 5)),
        ("leaves its panel", lambda c: (c.panel(5, 5, 20, 20), c.write("Long word", 9, 9, 255))),
        ("overlaps", lambda c: (c.write("One", 9, 9, 255), c.write("Two", 20, 12, 255))),
        ("painted over", lambda c: (c.write("Rectangles", 9, 9, 255), c.panel(1, 1, 12, 30))),
    ],
)
def test_the_watch_sees_each_kind_of_fault(boot, kind, draw):
    console = boot()
    watch = TextWatch(console.machine)
    watch.follow(console.app.canvas)
    console.app.canvas.clear()
    draw(console.app.canvas)
    watch.look()
    assert [fault.partition(":")[0] for fault in watch.faults] == [kind]


def test_the_watch_follows_a_reload_and_sees_a_clipped_name_in_a_menu(boot):
    console = boot(game="marathon", prepare=with_games({"w" * 30 + ".py": ""}))
    watch = TextWatch(console.machine)
    console.play(PAUSE).choose("Quit").point_at("W" + "w" * 29).play("wait 60")
    assert set(watch.faults) == {"cut short: W" + "w" * 29}
