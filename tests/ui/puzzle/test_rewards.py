"""Pictures, stars, the dance, the album and the path: what a child finds without reading."""

import pytest

from core.tiling.moves import kind_of, x_of, y_of
from core.tiling.picture import picture_of
from sim.files.box import TOP_FOLDER, cards_below, find_puzzle
from sim.generate.box.path import DIFFICULTIES, difficulty
from sim.solver.search import solutions
from tests.console import cycled
from tests.ui.fingers import (
    PAUSE,
    ask_hint,
    browse_to,
    go_on,
    hold_over,
    lay,
    opened,
    solve,
    steer,
    take,
    with_files,
)
from tests.ui.text_watch import watch_text
from ui.box import path
from ui.box.progress import Progress
from ui.box.tilings import keep_tiling, own_tiling
from ui.grid.shades import EMPTY, SHADES
from ui.kit.listing import listing

CARDS = {id: card for id, (_, card) in cards_below().items()}


class Sections(dict):
    def get(self, key):
        return super().get(key, b"")

    put = dict.__setitem__


def piece_colours(console):
    """Of the chosen picture."""
    menu = console.play("wait 60").app.screen
    x, y, width, height = menu.spot(menu.selected)
    pixels = console.region(x + 2, y + 9, width - 4, height - 11)
    shown = {int.from_bytes(pixels[at : at + 2]) for at in range(0, len(pixels), 2)}
    return shown & {c >> 8 & 0xF800 | c >> 5 & 0x07E0 | c >> 3 & 31 for c in SHADES[:EMPTY]}


def until_alive(console):
    while console.screen != "Alive":
        console.wait()
    return console


def test_four_presses_lead_to_a_childs_first_puzzle_and_one_more_to_the_next(boot, board):
    console = boot(board).play("tap DOWN, tap DOWN, tap A, wait 14, tap A, wait 20")
    assert console.app.screen.job.name == "stairs"
    assert solve(console).app.screen.job.name == "little-key"


def test_every_game_and_folder_has_a_picture_and_no_folders_shows_a_solution():
    games = [game[4] for kind in ("falling", "table") for game in listing(kind)]
    assert len(set(games) - {""}) == len(games)
    solved = {card.picture for card in CARDS.values() if card.slots and not card.is_folder}
    folders = [card for card in CARDS.values() if card.is_folder]
    assert [card.id for card in folders if card.picture in solved or not card.picture] == []


def test_a_picture_is_an_outline_until_its_puzzle_is_solved(boot):
    console = browse_to(boot().choose("Puzzle box"), "figures", "animals")
    assert piece_colours(console) == set()
    solve(console.choose("Giraffe", "Play")).choose("Puzzle box")
    assert len(piece_colours(console)) == 6


def test_the_album_shows_the_players_own_tiling_after_the_power_switch(boot):
    puzzle = find_puzzle("giraffe")
    other = next(moves for moves in solutions(puzzle) if set(moves) != set(puzzle.solution))
    console = go_on(lay(opened(boot, "giraffe"), *other))
    alive = cycled(boot, console).choose("Puzzle box", "Album", "Figure").app.screen
    assert (alive.title, alive.picture) == ("Giraffe", picture_of(puzzle, other))
    assert alive.picture != CARDS["giraffe"].picture


def test_the_oldest_tilings_make_way_and_fall_back_to_the_stock_picture():
    store, stock = Sections(), "|".join(["A" * 10] * 6)
    for slot in range(30):
        keep_tiling(store, slot, stock.replace("A", "P", slot + 1), stock)
    kept = [own_tiling(store, slot, stock).count("P") for slot in range(30)]
    assert kept == [0] * 11 + [*range(12, 31)]


def test_a_star_is_drawn_and_counted_and_a_hint_earns_a_tick(boot):
    console = opened(boot, "giraffe")
    seen = watch_text(console)
    alive = until_alive(lay(console, *console.game.puzzle.solution)).app.screen
    assert (alive.has_star, console.play("wait 40") and "1" in seen) == (True, True)
    console = opened(boot, "deer", nvm=console.play("wait 300").machine.nvm)
    ask_hint(console)
    rest = [move for move in console.game.puzzle.solution if move not in console.game.placed]
    assert not until_alive(lay(console.play("wait 50, tap RIGHT"), *rest)).app.screen.has_star
    assert Progress(console.app.saves.store).stars() == 1


def test_each_figure_dances_to_a_tune_of_its_own_and_ends_as_it_began(boot):
    console = opened(boot, "giraffe")
    until_alive(lay(console, *console.game.puzzle.solution))
    box = (0, 17, 112, 98)
    frames = [console.play("wait 8").region(box[0] + 3, *box[1:]) for _ in range(40)]
    assert len(set(frames)) > 12
    assert frames[-1] == console.play("tap LEFT, wait 400").region(box[0] + 3, *box[1:])
    tune_of = console.machine.importer.modules["ui.box.alive"].tune_of
    puzzles = [card for card in CARDS.values() if not card.is_folder]
    tunes = {tune_of(card.title, card.picture.replace("/", "|").split("|")) for card in puzzles}
    assert len(tunes) == len(puzzles)


@pytest.mark.parametrize("wait", [1, 20, 50, 70, 120])
def test_any_moment_of_the_cheer_and_the_dance_can_be_skipped(boot, wait):
    console = opened(boot, "giraffe")
    *others, last = console.game.puzzle.solution
    hold_over(lay(console, *others), last).play(f"tap A, wait {wait}")
    following = {"Play": "Alive", "Alive": "Result"}[console.screen]
    console.play("down A, wait 2")
    assert console.screen == following or console.app.speaker.is_fading()
    assert console.play("wait 9").screen == following


def test_the_path_runs_by_measured_difficulty_and_suggests_the_first_unsolved():
    measured = dict(line.split() for line in DIFFICULTIES.read_text().splitlines())
    store = Sections()
    cards = [path.stop(store, number)[1] for number in range(len(measured))]
    assert [card.id for card in cards] == list(measured)
    grown_up = [int(measured[card.id]) for card in cards if not card.mode]
    assert (grown_up == sorted(grown_up), cards[15].mode, cards[16].mode) == (True, "rebuild", "")
    for id in ("giraffe", "solid-rocket", "tetrominoes-7x3", "ladder-a-6"):
        assert difficulty(find_puzzle(id)) == int(measured[id])
    for number in (0, 1, 3):
        Progress(store).enter(cards[number].slots[0], 9)
    after = [path.suggested(store, slot) for slot in (-1, cards[2].slots[0], cards[-1].slots[0])]
    assert after == [2, 4, 2]
    assert path.stop(store, 0)[0] == f"{TOP_FOLDER}/children/copy"


def test_copy_takes_a_piece_only_on_its_own_outline(boot):
    console = opened(boot, "little-key")
    position = console.game
    fits = [
        position.puzzle.move(k, t, x, y)
        for k in range(3)
        for t in range(8)
        for x in range(8)
        for y in range(3)
    ]
    astray = [
        m
        for m in fits
        if position.puzzle.fits(m, position.free) and m not in position.puzzle.solution
    ]
    assert hold_over(console, astray[0]).play("tap A").game.placed == []
    assert console.app.screen.hands.note == "Find its outline."


@pytest.mark.parametrize("id", [id for id, card in CARDS.items() if card.mode == "copy"])
def test_a_child_copies_a_figure_with_a_and_the_d_pad_alone(boot, id):
    console = opened(boot, id)
    position = console.game
    for move in position.puzzle.solution:
        take(console, kind_of(move)).play("tap A")
        if move not in position.placed:
            steer(console, x_of(move), y_of(move)).play("tap A")
    assert position.is_solved()


def test_a_files_title_stands_for_it_in_the_list(boot):
    files = {"a.txt": "title: Small house\n##\n##", "b.txt": "My boat\n####", "c.txt": "####"}
    console = boot(prepare=with_files(files)).choose("Puzzle box")
    seen = watch_text(console)
    browse_to(console, "puzzles").play("tap DOWN, wait 9, tap DOWN, wait 9")
    assert {"Small house", "My boat", "c"} <= seen


HALF_DONE = ("duck", "stairs", "10x6", "dots:0001", "dots:0002", "2x3x10")


@pytest.fixture
def crowded(boot):
    nvm = None
    for name in HALF_DONE:
        console = opened(boot, name, nvm=nvm)
        console.app.screen.hands.change(console.game.puzzle.solution[:1])
        nvm = console.play(PAUSE).machine.nvm
    return nvm


def placed(boot, nvm):
    return [len(getattr(opened(boot, name, nvm=nvm).game, "placed", "")) for name in HALF_DONE]


def test_six_puzzles_can_be_half_done_and_the_lists_say_so(boot, crowded):
    assert placed(boot, crowded) == [1] * 6
    console = boot(nvm=crowded)
    assert console.choose("Continue puzzle").app.screen.job.name == "2x3x10"
    console = browse_to(boot(nvm=crowded).choose("Puzzle box"), "figures", "animals")
    seen = watch_text(console)
    console.point_at("Deer").play("wait 9")
    assert "Half done" not in seen
    assert console.point_at("Duck").play("wait 9") and "Half done" in seen


@pytest.mark.parametrize(
    ("answer", "left"), [("None of them", [1] * 6), ("10x6", [1, 1, 0, 1, 1, 1])]
)
def test_a_seventh_asks_which_is_to_make_way(boot, crowded, answer, left):
    console = opened(boot, "cat", nvm=crowded).choose(answer)
    lay(console, console.game.puzzle.solution[0]).play(PAUSE)
    assert placed(boot, crowded) == left
    assert (opened(boot, "cat", nvm=crowded).screen == "Play") == (answer == "10x6")


def test_a_small_child_is_not_asked_and_discards_nothing(boot, crowded):
    console = opened(boot, "hut", nvm=crowded)
    lay(console, console.game.puzzle.solution[0]).play(PAUSE)
    assert placed(boot, crowded) == [1] * 6


def test_the_next_puzzle_goes_on_where_it_was_left(boot):
    console = opened(boot, "ladder-b-4")
    lay(console, console.game.puzzle.solution[0]).play(PAUSE)
    later = solve(opened(boot, "ladder-b-3", nvm=console.machine.nvm)).choose("Next puzzle")
    assert later.game.placed == console.game.placed
