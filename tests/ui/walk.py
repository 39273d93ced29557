"""Walks every screen of every game by the buttons, with the text under watch."""

from sim.bench.busy_game import busy_game
from sim.board.importer import board_module
from sim.files.box import TOP_FOLDER, cards_below, cards_in
from sim.frontends.screenshot import panel_surface
from tests.ui.table import sitting
from tests.ui.table.paper import scripts
from tests.ui.text_watch import TextWatch
from tests.ui.tiling import fingers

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

    def boot(self, _board=None, **options):
        self.console = console = self._boot(self._board, **{"seed": 1} | options)
        self._watches.append(TextWatch(console))
        console.app.show(console.app.screen)  # what it drew at power-on went unwatched
        return console.play("wait 2")

    def look(self, script="wait 12", keep=True):
        screen = self.console.play(script).app.screen
        self._watches[-1].look()
        self.screens.add(f"{type(screen).__module__}.{type(screen).__name__}")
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
        for status in ("RESTORED", "DAMAGED", "NEWER", "UNAVAILABLE"):
            app = self.boot().app
            app.saves.store.status = getattr(app.load("hal.storage"), status)
            app.open("lobby.launch.storage_notice", app)
            self.look()
        app.open("menus.message.apology", app, "NotImplementedError")
        self.look()

    def walk_falling(self):
        for entry in board_module("ui.menus.catalogue").GAMES:
            is_first = entry.id == "marathon"
            console = self.boot()
            self.menu("Falling blocks") if is_first else console.choose("Falling blocks")
            self.menu(entry.title)
            self.help()
            console.choose("Play")
            self.look("wait 50, tap SELECT" + ", tap LEFT, tap UP, wait 9" * 3)
            console.play("tap START, wait 20")
            self.menu().choose("Resume")
            console.game.score.points = 987654
            self.look("wait 20", is_first)
            console.game.end(True)
            self.look("wait 230", is_first)
            self.look("tap START, wait 50")
            console.choose("Watch replay")
            self.look("wait 30, tap A, wait 9", entry.id in ("marathon", "pentix"))
            console.play("tap B, wait 50").choose("Home", entry.title, "Top five")
            self.look()
        console.play("tap B").set("Pieces", "My own").choose("Play")
        self.look()
        self.boot(game="marathon", coach=1, queue="IO", well="#" * 6 + "....")
        self.look("wait 30" + ", tap RIGHT" * 3 + ", tap UP, wait 40")
        self.boot(game="marathon")
        self.look(busy_game(12)[0])

    def walk_box(self):
        console = self.boot().choose("Puzzle box")
        self._browse(TOP_FOLDER)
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
        self.look()
        for place, card in enumerate(cards_in(folder)):
            self.look("wait 9", keep=False)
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
            console.play("tap DOWN")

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
        console.play("tap B, wait 9, " * 3 + "wait 1").choose("Enter a code")
        self.look()
        console.play("tap B, wait 9").set("Race", "4 players").choose("New deal")
        for _ in range(4):
            self.look("wait 50", keep=not console.game)
            console.play("tap A, wait 20, tap START, wait 20").choose("Give up")
        self.look()

    def walk_table(self):
        console = self.boot()
        self.menu("Table games")
        for title, _ in console.app.screen.items:
            self.menu(title)
            self.help()
            more = {"Seats", "More options"} & {name for name, _ in console.app.screen.items}
            self.menu(*more).play("tap B, wait 60").choose("Records")
            self.look()
            console.play("tap B, wait 9, tap B, wait 60")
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
        self.console.play("wait 60, tap UP, tap START, wait 30").choose("Quit")
        self.menu("Continue...")
