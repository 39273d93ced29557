"""Contrast, patterns, and the press that wakes the screen."""

from itertools import product

import pytest

from tests.ui.fingers import lay, opened
from tests.ui.sitting import make_any, seated
from ui.grid import shades
from ui.kit import colors, looks, settings

PIECES = range(shades.EMPTY)
PATTERNED = bytes((settings.PATTERNS, 1)).hex()


def luminance(color):
    levels = [level / 255 for level in color.to_bytes(3)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    """As WCAG defines it, which asks 3 of a graphic."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.fixture
def inks(boot):
    return boot().machine.importer.modules["ui.kit.painter"].inks


def test_every_piece_stands_out_from_all_that_it_can_lie_on(inks):
    def body(pen):
        return inks(shades.look_of(pen))[0]

    grounds = [colors.BLACK, body(shades.EMPTY), *(body(n + shades.GUIDE) for n in PIECES)]
    styles = (0, shades.HELD, shades.BLOCKED)
    faint = [
        (shade, style, hex(ground))
        for shade, style, ground in product(PIECES, styles, grounds)
        if contrast(body(shade + style), ground) < 3
    ]
    assert faint == []


def test_so_does_every_outline_and_every_block_of_a_well_or_of_paper(inks):
    assert min(contrast(inks(looks.GUIDE | shades.SHADES[n])[1], 0) for n in PIECES) >= 3
    assert min(contrast(color, 0) for color in colors.SHADES + colors.SAFE_SHADES) >= 3
    assert min(contrast(inks(looks.BLOCK | c)[3], colors.PAPER) for c in colors.SHADES) >= 3


@pytest.mark.parametrize("size", [6, 9, 14])
def test_patterns_tell_all_eighteen_pieces_apart_without_colour(boot, size):
    canvas = boot(options=PATTERNED).app.canvas
    marks = set()
    for pen in PIECES:
        plain = bytes(canvas.tile(size, shades.look_of(pen), 15))
        marked = bytes(canvas.tile(size, shades.look_of(pen), shades.patterned(canvas, pen, 15)))
        marks.add(
            tuple(at for at in range(size * size) if plain[at * 2 :][:2] != marked[at * 2 :][:2])
        )
    assert len(marks - {()}) == len(PIECES)


def test_puzzles_table_games_and_paper_use_them(boot):
    def pictures(**options):
        puzzle = opened(boot, "duck", **options)
        return (
            lay(puzzle, puzzle.game.puzzle.solution[0]).pixels,
            make_any(seated(boot, "domineering", **options)).pixels,
            boot(game="paper", **options).play("wait 30, tap A, wait 90").pixels,
        )

    assert all(map(bytes.__ne__, pictures(seed=1), pictures(seed=1, options=PATTERNED)))


@pytest.mark.parametrize("name", [None, "duck"])
def test_the_press_that_wakes_the_screen_does_nothing_else(boot, name):
    console = opened(boot, name) if name else boot().choose("Options")
    before = console.play("wait 3700").screen, console.machine.panel.brightness
    console.play("down START, wait 30, up START, wait 2")
    assert (console.screen, console.machine.panel.brightness > before[1]) == (before[0], True)
    assert console.play("tap START, wait 14").screen != before[0]


@pytest.mark.parametrize("width", [4, 5, 6, 10])
def test_ready_leaves_no_trace_in_a_narrow_well(boot, screen_size, width):
    prompted = boot(screen_size, seed=1).choose("Falling blocks", "Custom", "More options")
    prompted.set("Width", width).play("tap B, wait 30").choose("Play").play("wait 70")
    plain = boot(screen_size, game="custom", width=width, seed=1)
    assert prompted.pixels == plain.play(f"wait {prompted.game.frames}").pixels
