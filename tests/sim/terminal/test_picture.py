"""The board's screens as characters, without a terminal."""

import ast
import inspect
import shutil

import pytest

from core.falling.well import HIDDEN
from core.table.pi_sum import DIGITS
from hal.system import file_code
from sim import ROOT
from sim.bench import tours
from sim.commands.play_puzzle import box_launch
from sim.files.box import cards_below
from sim.files.script_file import parse_steps
from sim.frontends.terminal.board import connect, terminal_board
from sim.frontends.terminal.canvas import TerminalCanvas
from sim.frontends.terminal.compose import compose
from sim.frontends.terminal.palette import basic_color
from sim.frontends.terminal.placement import place_tiles
from sim.frontends.terminal.scene import COLUMN, COLUMNS, ROW, ROWS, Letter, Scene, Tile
from sim.frontends.terminal.sheet import Sheet
from tests.console import Console
from ui.grid import shades
from ui.kit import canvas, colors
from ui.kit.catalogue import OWN


class Watched(Console):
    def __init__(self, color_count=1 << 24, **launch):
        self._color_count = color_count
        super().__init__(terminal_board(), prepare=self._listen, **launch)
        self.wait(3)

    def _listen(self, machine):
        self.scene = connect(machine, True, self._color_count)

    def sheet(self):
        assert not self.machine.errors
        sheet = Sheet(COLUMNS, ROWS)
        compose(self.scene, sheet)
        return sheet

    def lines(self):
        return ["".join(cell.character for cell in line) for line in self.sheet().cells()]

    def words(self):
        """Those that the board drew, and that are still on its screen."""
        words, end = [], None
        letters = [shape for shape in self.scene.shapes if type(shape) is Letter]
        for letter in sorted(letters, key=lambda letter: (letter.box.y, letter.box.x)):
            if (letter.box.x, letter.box.y) != end:
                words.append("")
            words[-1] += letter.character
            end = (letter.box.right, letter.box.y)
        return words


@pytest.fixture
def watch():
    consoles = []
    yield lambda **launch: consoles.append(Watched(**launch)) or consoles[-1]
    for console in consoles:
        console.switch_off()


TOURS = {"menus": tours.TOUR, "box": tours.BOX_TOUR, "versus": tours.game_tour("versus")}
TOURS |= {game: tours.table_tour(game) for game in ("paper", "number-contest")}


@pytest.mark.parametrize("tour", TOURS)
def test_no_word_is_lost_or_broken(watch, tour):
    console = watch(seed=1)
    seen = set()
    for step in parse_steps(TOURS[tour]):
        console.play([step])
        if step.verb == "wait" and int(step.what) > 10:
            text, words = "\n".join(console.lines()), console.words()
            assert [word for word in words if text.count(word) < words.count(word)] == [], text
            seen.update(words)
    assert len(seen) > 40


def test_a_menu_has_an_item_a_row_and_shows_a_changed_value(watch):
    console = watch().choose("Marathon").set("Level", "3")
    lines = console.lines()
    first = next(row for row, line in enumerate(lines) if "Play" in line)
    rows = [" ".join(line.strip(" ·▕▏").split()) for line in lines[first:]]
    assert rows[: len(console.items)] == [
        "> " * item.startswith("Level") + item for item in console.items
    ]


@pytest.mark.parametrize("game", ["marathon", "classic", "pentix", "versus"])
def test_the_well_can_be_read_back(watch, game):
    console = watch(game=game, seed=3)
    console.play("down DOWN, wait 90, up DOWN" + ", tap LEFT" * 4 + ", down DOWN, wait 60, up DOWN")
    console.wait(40)
    cells, picture = console.sheet().cells(), console.game.picture()
    left = console.app.screen.view.layout.well[0] // console.app.canvas.dot
    well = [line[left : left + 2 * len(picture[0]) : 2] for line in cells[3:23]]
    shown = ["".join(".#"[cell.paper in colors.SHADES] for cell in line) for line in well]
    game = console.game
    top = game.y - HIDDEN
    piece = {(game.x + (cell & 15), top + (cell >> 4)) for cell in game.form.cells}
    assert game.pieces
    assert shown == [
        "".join(".#"[mark != "." or (x, y) in piece] for x, mark in enumerate(row))
        for y, row in enumerate(picture)
    ]


def test_ghost_counters_and_callouts_show(watch):
    console = watch(game="marathon", queue="IO", well="###....###|###....##.", seed=1)
    assert "[][][][]" in console.lines()[22]
    console = watch(game="marathon", queue="IO", well="###....###", seed=1)
    text = "\n".join(console.play("tap UP, wait 60").lines())
    for word in ("SINGLE", "PERFECT", "1/150", f" {console.game.score.points} "):
        assert word in text
    assert "SINGLE" not in "".join(console.play("wait 100").lines())


def test_the_countdown_leaves_no_trace(watch):
    console = watch(seed=1).choose("Marathon", "Play")
    assert "READY" in "".join(console.lines())
    well = [line[22:42] for line in console.play("wait 50").lines()[6:18]]
    assert well == [" ·" * 10] * 12


def test_the_digits_of_pi_stand_in_their_cells(watch):
    lines = watch(game="pi-sum", seed=1).play("wait 20, tap A, wait 5").lines()
    digits = [character for line in lines[1:-1] for character in line if character.isdigit()]
    assert "".join(digits) == DIGITS


def test_dots_show_and_so_does_the_hint(watch):
    text = "".join(watch(**box_launch("dots"), seed=1).play("wait 20").lines())
    assert (text.count("●"), text.count("Hint")) == (12, 1)


def largest_puzzles():
    sizes = {}
    for name, (_, card) in cards_below().items():
        if not card.is_folder and "/" not in card.picture:
            rows = card.picture.split("|")
            sizes[len(rows[0]), len(rows)] = name
    return [
        name
        for (width, height), name in sizes.items()
        if not any(w >= width and h >= height and (w, h) != (width, height) for w, h in sizes)
    ]


@pytest.mark.parametrize("name", [*largest_puzzles(), "10x6", "duck", "stairs"])
def test_each_cell_of_a_puzzle_has_its_own_characters_and_each_step_shows(watch, name):
    console = watch(**box_launch(name), seed=1).play("wait 20")
    screen = console.app.screen
    spots = place_tiles([shape for shape in console.scene.shapes if type(shape) is Tile])
    view = screen.hands.view
    board = [spot for tile, spot in spots.items() if tile.panel.box == screen.hands.tray.board]
    assert len(set(board)) >= sum(row.bit_count() for row in screen.puzzle.rows)
    assert {spot.side for spot in board} == {view.size // COLUMN}
    assert view.size >= ROW
    squares = [
        (x + n % side, y + n // side) for x, y, side in spots.values() for n in range(side**2)
    ]
    assert len(squares) == len(set(squares))
    assert all(0 <= x < COLUMNS and 2 <= y < ROWS * 2 - 2 for x, y in squares)
    pictures = [console.sheet().cells()[1:-1]]
    for button in ("RIGHT", "LEFT", "A", "B"):
        pictures.append(console.play(f"tap {button}").sheet().cells()[1:-1])
        assert pictures[-1] != pictures[-2], button


@pytest.mark.parametrize("name", ["soma", "3x4x5", "solid-elephant"])
def test_a_solid_stays_on_the_screen_and_each_step_shows(watch, name):
    console = watch(**box_launch(name), seed=1).play("wait 20")
    pictures = [console.sheet().cells()[1:-1]]
    for button in ("A", "DOWN", "RIGHT", "A", "SELECT", "B"):
        pictures.append(console.play(f"tap {button}, wait 15").sheet().cells()[1:-1])
        assert pictures[-1] != pictures[-2], button
        spots = place_tiles([shape for shape in console.scene.shapes if type(shape) is Tile])
        assert all(
            x >= 0 and x + side <= COLUMNS and y + side <= ROWS * 2 for x, y, side in spots.values()
        )


def test_the_calendar_shows_whole_months_and_days(watch):
    text = "".join(watch(**box_launch("calendar:1226"), seed=1).play("wait 20").lines()[2:])
    assert [word for word in ("Jan", "Nov", "10", "31") if word not in text] == []


def test_touching_pieces_of_one_colour_are_parted(watch):
    console = watch(game="domineering", seed=1).play("wait 20")
    view = console.app.screen.hands.view
    view.unhover()
    for x, joins in enumerate((4, 1, 4, 1)):
        view.put(x, 0, 1, joins)
    color = shades.SHADES[1]
    line = next(line for line in console.sheet().squares[2:] if color in line)
    assert "".join(" #"[square == color] for square in line).split()[:2] == ["#" * 7] * 2


def test_sixteen_colours_tell_the_seven_pieces_and_the_board_apart():
    inks = [*colors.PIECES.values(), 0, shades.SHADES[shades.EMPTY], colors.STONE]
    assert len({basic_color(ink) for ink in inks}) == len(inks)


def test_the_canvas_implements_every_method_that_the_interface_declares():
    """They are declared for the type checker alone, which takes a missing one for inherited."""
    ours = TerminalCanvas(Scene(), True, 256)
    made = {"Canvas": ours, "Cells": ours.cells((0, 0), (1, 1), ROW, []), "Labels": ours.labels()}
    declared = [
        (kind.name, method)
        for kind in ast.walk(ast.parse(inspect.getsource(canvas)))
        if isinstance(kind, ast.ClassDef)
        for method in ast.walk(kind)
        if isinstance(method, ast.FunctionDef) and method.name != "__init__"
    ]
    assert {kind for kind, _ in declared} == set(made)
    for kind, method in declared:
        parameters = inspect.signature(getattr(made[kind], method.name)).parameters
        assert list(parameters) == [argument.arg for argument in method.args.args[1:]], method.name


def test_the_picture_stays_across_a_reload_and_nothing_paints_pixels(watch):
    console = watch(seed=1).choose("Marathon")
    blank, pictures = bytes(len(console.pixels)), []
    importer = console.machine.importer
    stand_in = importer.firmware["ui.kit.pixel_canvas"]
    open_canvas = stand_in.open_canvas
    stand_in.open_canvas = lambda *given: pictures.append(console.lines()) or open_canvas(*given)
    console.choose("Play")
    assert (console.machine.reloads, len(pictures)) == (1, 1)
    assert "Loading" in "".join(pictures[0]) and "Marathon" in "".join(pictures[0])
    assert "SCORE" in "".join(console.lines())
    assert (console.pixels, console.app.handheld.battery()) == (blank, -1)


def test_paper_in_sixteen_colours_has_a_ghost_of_characters(watch):
    console = watch(color_count=16, game="paper", queue="I", seed=1).play("wait 30")
    assert "[][][][]" in "".join(console.lines())


def test_the_rivals_well_keeps_its_ground(watch):
    console = watch(game="versus", seed=1).play("wait 200")
    squares = console.sheet().squares
    assert [line[15] for line in squares[30:40]] == [colors.BLACK] * 10


@pytest.mark.parametrize(
    ("game", "program", "word"), [("rising", "falling", "SCORE"), ("corners", "table", "Hint")]
)
def test_a_drive_shows_its_own_games_and_colours(watch, tmp_path, game, program, word):
    for folder in ("core", "hal", "lib"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "docs/games", tmp_path / "games")
    shutil.copy(ROOT / "code.py", tmp_path)
    with open(tmp_path / "lib/ui/kit/colors.py", "a") as file:
        file.write("SKY = 0x004000\n")
    console = watch(drive=tmp_path, game=OWN + file_code(f"{game}.py"), program=program, seed=1)
    assert word in "".join(console.play("wait 20").lines())
    assert console.sheet().squares[0][0] == 0x004000
