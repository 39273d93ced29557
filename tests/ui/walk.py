"""Walks every screen of every game by the buttons, with the text under watch."""

from unittest.mock import Mock

from sim.bench.busy_game import busy_game
from sim.board.nvm import Nvm
from sim.files.box import TOP_FOLDER, cards_below, cards_in
from sim.frontends.screenshot import panel_surface
from tests.saving import NEWER_IMAGE
from tests.ui import fingers, sitting
from tests.ui.families import EXAMPLES, with_games
from tests.ui.paper import scripts
from tests.ui.text_watch import TextWatch
from ui.kit.listing import listing

OWN_FILES = {"house.txt": "pieces: 4O 2I\n###\n###", "broken.txt": "pieces: 9Q\n###"}


class Walk:
    """Each `walk_` method is one part. `pictures` holds one for each `look`."""

    def __init__(self, boot, board):
        self._boot, self._board = boot, board
        self._watches, self._read = [], set()
        self.screens, self.pictures = set(), []

    @property
    def faults(self):
        return sorted({fault for watch in self._watches for fault in watch.faults})

    def boot(self, _board=None, prepare=lambda _: None, **options):
        def watch(machine):
            prepare(machine)
            self._watches.append(TextWatch(machine))

        self.console = self._boot(self._board, prepare=watch, **{"seed": 1} | options)
        return self.console.play("wait 2")

    def look(self, script="wait 12", keep=True):
        screen = self.console.play(script).app.screen
        self._watches[-1].look()
        self.screens.add(type(screen).__name__)
        if keep:
            self.pictures.append(panel_surface(self.console.machine.panel))

    def menu(self, *names):
        """Open it, and show each item's hint and each choice's every value."""
        console = self.console.choose(*names)
        self.look()
        for _, action in console.app.screen.items:
            for _ in getattr(action, "values", ()):
                self.look("tap RIGHT", keep=False)
            self.look("tap DOWN", keep=False)
        return console

    def help(self, keep=True):
        console = self.console.choose("How to play")
        while console.screen == "Help":
            self.look("wait 2", keep)
            console.play("tap A, wait 4")

    def walk_home(self):
        console = self.boot()
        self.menu()
        self.menu("Options")
        for page in ("Handling", "Game view", "Sound", "Handheld", "Buttons"):
            self.menu(page).play("tap B, wait 60")
        console.choose("Buttons", "Hold")
        self.look()
        console.play("tap START, tap B").choose("Hardware test")
        self.look("tap UP, tap A, down LEFT, wait 9")
        console.play("up LEFT, down B, wait 80, up B").play("tap B")
        self.look("wait 9, tap B, wait 9")
        self.look("wait 420")

    def walk_news(self):
        console = self.boot(game="dig").play("tap UP," + fingers.PAUSE)
        nvm = console.machine.nvm
        self.boot(nvm=nvm).machine.nvm.cells[:] = b"\xff" * len(nvm)  # only the backup is left
        damaged = Nvm(nvm.chip, b"PKTO\x01\xfe and nonsense")
        for state in (damaged, Nvm(nvm.chip, NEWER_IMAGE), nvm):
            self.boot(nvm=state)
            self.look()
        console = self.console.play("wait 50, tap A").choose("Continue Dig")
        console.game.step = Mock(
            side_effect=MemoryError("memory allocation failed, allocating 4096 bytes")
        )
        self.look("wait 150")
        console.machine.errors.pop()
        console.play("tap A")
        self.menu().choose("Keep it", "Continue Dig")
        nvm.commit = Mock(side_effect=RuntimeError)
        self.look("wait 100, tap UP," + fingers.PAUSE)
        console.choose("Quit")
        self.look()
        self.boot(prepare=lambda machine: machine.nvm.cells.clear())
        self.look()

    def walk_own(self):
        broken = {"broken.py": "def rules(recipe):\n    return 1 +* 2\n"}
        more = {f"game_{n}.py": EXAMPLES["corners.py" if n else "rising.py"] for n in range(8)}
        console = self.boot(prepare=with_games(EXAMPLES | broken | more))
        self.menu("Falling blocks").choose("Broken", "Play")
        self.look("wait 50")
        console.machine.errors.pop()
        console.play("tap A, wait 9")
        self.menu("Rising")
        self.help()
        console.choose("Play")
        self.look("wait 50" + ", tap LEFT, tap UP, wait 9, tap RIGHT, tap UP, wait 9" * 4)
        console.play(fingers.PAUSE).choose("Quit").play("tap B")
        self.look()
        self.menu("Table games").point_at("Game 7")
        self.look()
        self.menu("Corners")
        self.help()
        sitting.settle(console.set("Rival", "Easy").choose("Play"))
        self.look("tap A, wait 9")
        sitting.play_out(console.play("down B, wait 40, up B"), lambda: self.look("wait 9"))
        self.look()

    def walk_falling(self):
        for game, title, *_ in sorted(listing("falling"), key=lambda game: game[0] == "pentix"):
            is_first = game == "marathon"
            console = self.boot()
            self.menu("Falling blocks") if is_first else console.choose("Falling blocks")
            self.menu(title)
            if game in ("marathon", "custom"):
                self.menu("More options").play("tap B, wait 60").choose("Challenge")
                self.look()
                self.look("tap UP, tap START, wait 9")
                console.play("tap B, wait 14")
            self.help()
            console.choose("Play")
            self.look("wait 50, tap SELECT" + ", tap LEFT, tap UP, wait 9" * 3 * (game != "combo"))
            console.play("tap START, wait 20")
            self.menu().choose("Resume") if is_first else console.choose("Resume")
            console.game.score.points = 987654
            self.look("wait 20", is_first)
            console.game.end(True)
            self.look("wait 380" if game == "invisible" else "wait 230", is_first)
            self.look("tap START, wait 50" if console.screen == "Dial" else "wait 9")
            console.choose("Pace")
            self.look(keep=game == "sprint")
            console.play("tap B, wait 14").choose("Replay")
            self.look("wait 30, tap A, wait 9", game in ("marathon", "pentix"))
            console.play("tap START, wait 9")
            self.menu() if is_first else None
            console.choose("Leave").play("wait 30").choose("Quit", title)
            if game != "custom":
                self.menu("All drills" if game == "drills" else "Top five")
            if is_first:
                console.play("tap B, tap B, wait 14")
                self.menu("Totals")
        console.play("tap B").set("Pieces", "My own").choose("Play")
        self.look()
        self.boot(game="marathon", coach=1, queue="IO", well="#" * 6 + "....")
        self.look("wait 30" + ", tap RIGHT" * 3 + ", tap UP, wait 40")
        self.boot(game="marathon")
        self.look(busy_game(12)[0])

    def walk_box(self):
        console = self.boot().choose("Puzzle box")
        self._browse(TOP_FOLDER)
        cards = [card for _, card in cards_below().values()]
        words = {card.title for card in cards} | {card.blurb for card in cards}
        assert words <= self._watches[-1].seen
        fingers.browse_to(console, "puzzles")
        self.look()
        console = self.boot(prepare=fingers.with_files(OWN_FILES)).choose("Puzzle box")
        fingers.browse_to(console, "puzzles")
        self.look()
        self.menu_of("broken.txt").choose("Play")
        self.look()

    def menu_of(self, name):
        fingers.browse_to(self.console, name)
        return self.menu()

    def _browse(self, folder):
        console = self.console
        self.look("wait 60")
        for place, card in enumerate(cards_in(folder)):
            console.point_at(card.title)
            self.look("wait 10", keep=False)
            if card.is_folder or not card.mode:
                console.play("tap A, wait 9")
                if card.is_folder:
                    self._browse(card.id)
                else:
                    self.look("wait 1", keep=not place)
                    if not place and card.help not in self._read:
                        self._read.add(card.help)
                        self.help()
                console.play("tap B, wait 9")

    def walk_puzzles(self):
        cards = [card for _, card in cards_below().values() if not card.is_folder]
        console = self.boot().choose("Puzzle box")
        looks = set()
        for card in cards:  # one of each shape of board and tray
            rows = card.picture.split("|")
            look = (card.help, card.mode, len(rows) // 3, len(rows[0]) // 3)
            if look not in looks:
                looks.add(look)
                fingers.opened(self.boot, card.id)
                self.look("tap UP, wait 200, tap A, wait 9" if card.mode else "tap A, wait 9")
        console = fingers.opened(self.boot, "10x6")
        self.look("tap A, tap A, tap A, tap A, wait 9")
        console.play(fingers.PAUSE)
        self.menu().choose("Restart")
        self.look()
        fingers.ask_hint(console)
        self.look("wait 40")
        console.play(fingers.PAUSE).choose("Show a solution")
        self.look("wait 200")
        fingers.solve(console.play("tap B, wait 20, tap B, wait 9"))
        self.look()
        console = self.boot().choose("Puzzle box")
        self.menu_of("dominoes").choose("Choose the holes")
        self.look("tap A, tap RIGHT, wait 9")
        self.look("tap DOWN, tap A, wait 9")
        console.play("tap B, wait 14, " * 3 + "tap A, wait 14").choose("Enter a code")
        self.look()
        console.play("tap B, wait 9").set("Race", "4 players").choose("New deal")
        for _ in range(4):
            self.look("wait 50", keep=not console.game)
            console.play("tap A, wait 20, tap START, wait 20").choose("Give up")
        self.look()

    def walk_making(self):
        console = self.boot().choose("Puzzle box", "Album")
        self.look()
        console.play("wait 50, tap A, wait 9").choose("Next puzzle")
        fingers.lay(console, *console.game.puzzle.solution)
        self.look("wait 300")
        console.play("tap B, wait 14, tap B, wait 9, tap B, wait 9").choose("Album")
        self.look()
        console.play("tap B, wait 9").choose("Make your own", "A new one")
        self.look()
        self.look("down A" + ", tap RIGHT" * 3 + ", up A, wait 60")
        self.look("tap DOWN, tap A, wait 60, tap SELECT, tap A, wait 60")
        console.play("tap B, wait 40")
        self.menu().choose("Throw it away")
        self.look()
        console.choose("Keep it").play("tap B, wait 40").choose("Keep and leave")
        self.look()
        self.menu("My puzzle 1")
        self.help()
        nvm = console.machine.nvm
        for name in ("duck", "cat", "10x6", "ladder-a-10", "triple-x-any", "dots", "owl"):
            console = fingers.opened(self.boot, name, nvm=nvm)
            if name != "owl":
                fingers.lay(console, console.game.puzzle.solution[0]).play(fingers.PAUSE)
        self.menu()

    def walk_solids(self):
        console = fingers.build(fingers.opened(self.boot, "2x3x10"), 9)
        self.look("tap SELECT, wait 9")
        self.look("tap A, tap LEFT, wait 9")
        console.play("tap B, tap B," + fingers.PAUSE)
        self.menu().choose("Show a solution")
        self.look("tap LEFT, wait 9")
        console = fingers.opened(self.boot, "solid-elephant")
        self.look("tap A, tap A, tap A, tap A, tap A, tap A, wait 9")
        fingers.ask_hint(console)
        self.look()
        fingers.build(fingers.opened(self.boot, "soma"))
        self.look("wait 200")
        fingers.opened_file(self.boot, "pieces: P U V L\nmust: P\naa###\na####\naa###")
        self.look()
        fingers.opened(self.boot, "calendar")
        self.look("tap LEFT, tap A, wait 14")
        self.look("tap UP, tap A, wait 30, tap A, wait 9")

    def walk_table(self):
        console = self.boot()
        self.menu("Table games")
        for title, _ in console.app.screen.items:
            self.menu(title)
            self.help()
            more = {"Seats", "More options"} & {name for name, _ in console.app.screen.items}
            self.menu(*more).play("tap B, wait 60").choose("Records")
            self.look()
            console.play("tap B, wait 9")
            if title == "Paper blocks":
                console.play("tap B, wait 60")
                continue
            console.choose("Show me")
            self.look("wait 120")
            sitting.settle(console)
            self.look("wait 30")
            console.play("tap A, wait 20, tap A, wait 20," + fingers.PAUSE).choose("Quit")
        console = sitting.seated(self.boot, "domineering", "03", size=4)
        sitting.play_out(console).play("wait 200").choose("What would win?")
        self.look()
        self.look("wait 90")
        for game, players, words in (
            ("domineering", "01", {"size": 4}),
            ("tromino-duel", "00", {"size": 10}),
            ("pi-sum", "01", {}),
            ("number-contest", "0101", {}),
            ("golomb", "01", {"hold": 1}),
            ("golomb", "0111", {"hold": 2, "table": 1}),
            ("golomb", "0110", {"table": 2, "totals": "95,95,95,95"}),
        ):
            console = sitting.seated(self.boot, game, players, **words)
            self.look()
            self.look("tap A, wait 20")
            console.play(fingers.PAUSE)
            self.menu().choose("Resume")
            sitting.play_out(sitting.settle(console), lambda: self.look("wait 9"))
            self.look()

    def walk_paper(self):
        console = self.boot().choose("Table games", "Paper blocks", "Lessons")
        for script in scripts.LESSONS.split(scripts.NEXT)[:-1]:
            self.look(script.strip(", ") + ", wait 12" if script.strip(", ") else "wait 12")
            console.play(scripts.NEXT)
        console = self.boot(game="paper")
        self.look("wait 20")
        self.look(scripts.starter(scripts.CARELESS) + ", wait 300")
        self.look("tap A, wait 50")
        console.choose("Watch the best")
        self.look("wait 200")
        for words in ({"shared": 0, "size": 2, "length": 255}, {"shared": 1, "flips": 1}):
            sitting.seated(self.boot, "paper", "02", **words)
            self.look("tap A, wait 200")
        self.console.play("tap START, wait 30").choose("Quit").play("tap B, wait 20")
        self.console.choose("Falling blocks", "Zen", "Play")
        self.console.play("wait 60, tap UP, tap START, wait 30").choose("Quit").play("tap B")
        self.menu("Continue...")
