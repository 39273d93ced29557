"""The worst that each game and each program does to the heap, as routes for `guide.Walk`."""

from hal.system import file_code
from ui.box.job import FILES, Job
from ui.kit.catalogue import OWN
from ui.kit.listing import listing
from ui.kit.own_games import skim

from ..commands.play_puzzle import box_launch
from .busy_game import SEED
from .guide import Route
from .own_files import OWN_GAMES

LARGEST = ("shell", "versus-coached", "pentix-29", "10x9", "3x4x5", "golomb", "paper-solo")

# These miss the margin of 20 KB, by up to so many. `bench memory` reports the miss.
SHORT_KB = {"own-hexominoes": 8}

_OPTIONS = (
    "> Options, > Handling, RIGHT LEFT B, > Buttons, A LEFT B, > Game view, RIGHT LEFT B,"
    "> Sound, DOWN RIGHT LEFT B, > Handheld, UP UP RIGHT B"  # this turns the lights on
)
_PAUSE = f"START, > How to play, RIGHT RIGHT B, {_OPTIONS}, B, > Resume"
_CONTINUE = "START, > Quit, until Home: B, > Continue"
_LESSONS = (
    "wait 30, LEFT LEFT LEFT A, wait 90, RIGHT RIGHT RIGHT A, wait 150, A, wait 30,"
    "LEFT LEFT A LEFT LEFT LEFT A, wait 150, A, wait 30, B B B A,"
    "until PaperPlay: B / UP / wait 20 / A / wait 20"
)
_ENDINGS = {  # of the games that cannot be lost
    "finesse": "UP UP UP, START, > Restart,",
    "drills": "START, > Restart, RIGHT B, hold DOWN 80, B UP, wait 150, until Result: A,"
    "> Replay, B, > Next drill,",
}
_HARD = {"seat2": 3, "seat3": 3, "seat4": 3, "starts": 1}
_SHELL = (
    f"B A, {_OPTIONS}, > Hardware test, A, hold B 70, B,"
    "> Falling blocks, > Pentix, DOWN RIGHT LEFT, > Top five, B, > How to play, RIGHT B B,"
    "> Sprint, > More options, B, > Challenge, UP B B, > Drills, > All drills, B B, > Totals, B,"
    "> Custom, > More options, UP B B B,"
    "> Table games, > Paper blocks, > More options, RIGHT LEFT B, > Records, B B, > Golomb,"
    "> Seats, B, > How to play, B B B,"
    "> Puzzle box, > Album, A, > Make your own, B, > Figures, > Letters, UP B B, > Ladders, A B B,"
    "> Solids, > Animals, UP A B B B, > Rectangles, > Two 5x6,"
    "> How to play, B B B, > Holed squares, > Four holes, > Enter a code, UP B,"
    "> Choose the holes, A RIGHT A B B B, until Browser: B, B, > My puzzles, A B B B,"
    "> Falling blocks, > Marathon, > Play, UP START, > Quit, B"
)
_CHILDREN = (
    "> Puzzle box, > Next puzzle, LEFT, until Alive: A / think, wait 200, A, LEFT,"
    "until Alive: A / think, B, B B, > Album, A, wait 200, B B, > Figures, > Animals, > Giraffe,"
    "> How to play, B, > Play, START, > Hint, think, until Result: A / think, > Puzzle box, B B,"
    "> Album, UP A B B B"
)
TWO_ROWS = "A RIGHT " * 9 + "A DOWN " + "A LEFT " * 9 + "A DOWN,"
_EDITOR = (
    f"LEFT LEFT LEFT LEFT, {TWO_ROWS * 2} wait 200,"
    "SELECT A, wait 200, B, > Forbid flips, wait 200, B, > Throw it away, B, wait 200, B,"
    "> Keep and leave,"
    "A, > Edit, wait 200, B, > Keep and leave"
)


def _first_round() -> Route:
    """Its demonstration, a lost round, and the move that lost it."""
    return Route(
        {"program": "table", "game": "domineering", "seed": SEED, "size": 4, **_HARD},
        "think, wait 60, A, think, until Result: A / think, wait 200, > What would win?,"
        "A, > Finish",
    )


def _falling(game: str, **words: object) -> Route:
    end = "START, > Finish" if game in ("zen", "custom") else "lose"
    aside = "LEFT LEFT" if game == "dig" else ""  # or timed presses would top its high stack out
    moves, drop = f"{aside} LEFT A UP SELECT RIGHT UP", "UP"
    if game == "combo":  # any other drop would end it
        moves, drop = "RIGHT RIGHT UP", "SELECT"
    ending = (
        f"{end}, until Result: A, > Pace, B, > Replay, RIGHT RIGHT A LEFT START,"
        f"> From the start, START, > Take over, {_PAUSE}, {end}, until Result: A, A,"
        f"{drop} START, > Restart,"
    )
    return Route(
        {"program": "falling", "game": game, "seed": SEED, **words},
        f"{moves}, {_PAUSE}, {drop}, {_CONTINUE}, {drop}, {_PAUSE},"
        f"{_ENDINGS.get(game, ending)} START, > Quit",
    )


def _puzzle(launch: dict[str, object] | None, onward: str, way_in: str = "") -> Route:
    assert launch
    # On firmware the seed does not outlast Continue, so the next deal has to come before it.
    early, late = ("", _CONTINUE) if onward == "Next deal" else (_CONTINUE, "")
    return Route(
        launch | {"seed": SEED},
        f"{way_in} A B SELECT RIGHT DOWN A, START, > Hint, think, A, think, START, > Hint, think,"
        f"{early}, {_PAUSE}, START, > Show a solution, think, B, START, > Hint, think,"
        f"until Result: A / think, > {onward}, START, > Hint, think, {late}, {_PAUSE},"
        "START, > Quit",
    )


def _solid(launch: dict[str, object] | None, way_in: str = "") -> Route:
    assert launch
    hint = "START, > Hint, think"
    return Route(
        launch | {"seed": SEED},
        f"{way_in} A RIGHT DOWN A SELECT UP A A, {hint}, A, think, {hint}, {_CONTINUE}, {_PAUSE},"
        "START, > Show a solution, think, RIGHT SELECT B, B, START, > Redo,"
        f"until Result: solid-hint, > Play again, {hint}, {_PAUSE}, START, > Quit",
    )


def _own(name: str) -> dict[str, object]:
    return {"program": "shell", **Job(f"box/{FILES}", name).place()}


def _race() -> Route:
    turn = f"A, A A, {_PAUSE}, START, > Give up"
    launch = (box_launch("10x9") or {}) | {"players": 2, "seed": SEED}
    return Route(launch, f"{turn}, {turn}, > Race again, {turn}, {turn}, > Puzzle box")


def _table(game: str, program: str = "table", **words: object) -> Route:
    return Route(
        {"program": program, "game": game, "seed": SEED, "prompts": 0, **_HARD, **words},
        f"think, hint, hint, {_CONTINUE}, think, {_PAUSE}, think, START, > Undo, think,"
        f"until Result: hint, > Next round, think, hint, {_PAUSE}, think, START, > Quit",
    )


def _paper_solo() -> Route:
    return Route(
        {"program": "paper", "game": "paper", "seed": SEED},
        f"{_LESSONS}, think, {'A, think, ' * 4}{_PAUSE}, think, until Result: hint,"
        "> Watch the best, wait 300, until Result: B, > New queue, think, hint, START, > Quit",
    )


def routes() -> dict[str, Route]:
    found = {
        "shell": Route({}, _SHELL),
        **{game[0]: _falling(game[0]) for game in listing("falling")},
        "versus-coached": _falling("versus", rival=4, coach=1, rounds=2),
        "custom": _falling("custom", set=1, width=16, garbage=110),
        "drills": _falling("drills", drill=1),
        "pentix-29": _falling("pentix", set=1, coach=1),
        "pentix-own": _falling("pentix", set=2),
        "demo": Route({}, "B, wait 1200, A"),
        "10x6": _puzzle(box_launch("10x6"), "Play again"),
        "10x9": _puzzle(box_launch("10x9"), "Play again"),
        "four-holes": _puzzle(box_launch("four-holes"), "Next deal"),
        "own-puzzle": _puzzle(_own("wide.txt"), "Play again", "A, > Play,"),
        "own-hexominoes": _puzzle(_own("sixes.txt"), "Play again", "A, > Play,"),
        "calendar": _puzzle(box_launch("calendar"), "Next day", "DOWN A RIGHT A,"),
        "3x4x5": _solid(box_launch("3x4x5")),
        "own-solid": _solid(_own("tower.txt"), "A, > Play,"),
        "race": _race(),
        "children": Route({}, _CHILDREN),
        "editor": Route({"program": "editor"}, _EDITOR),
        "first-round": _first_round(),
        **{game[0]: _table(game[0]) for game in listing("table")},
        "paper": _table("paper", "paper", wells=1),
        "paper-solo": _paper_solo(),
    }
    for path in OWN_GAMES:
        is_table, _ = skim(str(path))
        found[path.stem] = (_table if is_table else _falling)(OWN + file_code(path.name))
    return found
