"""A simulated board that a test can play a few frames at a time."""

import threading
from queue import SimpleQueue

from sim import ROOT
from sim.board.lookup import find_board
from sim.board.machine import Machine, PowerOff
from sim.board.models import Board
from sim.files.script_file import parse_steps


class Console:
    """The board runs in its own thread, and only while the test waits for it."""

    def __init__(self, board, drive=ROOT, prepare=None, nvm=None, **launch):
        if "game" in launch:
            launch["scripted"] = 1
        self.machine = Machine(
            board if isinstance(board, Board) else find_board(board), launch, drive, nvm
        )
        self.sleeps = []
        self._orders, self._replies = SimpleQueue(), SimpleQueue()
        self._frames_left = 0
        if prepare:
            prepare(self.machine)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._await_board()

    def _run(self):
        try:
            self.machine.run(self._sleep)
            self._replies.put(AssertionError("code.py ended"))
        except BaseException as error:
            self._replies.put(error)

    def _sleep(self, ms):
        if not self._frames_left:
            self._replies.put(None)
            self._frames_left = self._orders.get()
            if not self._frames_left:
                raise PowerOff
        self._frames_left -= 1
        self.sleeps.append(ms)
        self.machine.advance(ms)

    def _await_board(self):
        if error := self._replies.get(timeout=120):
            raise error

    def wait(self, frames=1):
        self._orders.put(frames)
        self._await_board()

    def play(self, script):
        for verb, what, _ in parse_steps(script) if isinstance(script, str) else script:
            if verb == "wait":
                self.wait(int(what))
            else:
                self.machine.set_button(what, verb == "down")
        return self

    def switch_off(self):
        self._orders.put(0)
        self._thread.join()

    @property
    def app(self):
        return self.machine.app

    @property
    def game(self):
        """The rules' state: a falling game, a table game or a puzzle's position; or None."""
        screen = self.app.session or self.app.screen
        return getattr(screen, "position", None) or getattr(screen, "game", None)

    @property
    def program(self):
        return self.app.ticket.get("program", "shell")

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def pixels(self):
        return bytes(self.machine.panel.pixels)

    @property
    def labels(self):
        return [label.text for label in self.machine.panel.display.root_group]

    @property
    def items(self):
        """A menu's names, each with its value if it has one."""
        app = self.app
        return [
            name if callable(action) else f"{name} {app.screen.value_text(action)}"
            for name, action in app.screen.items
        ]

    def choose(self, *names):
        """Move to each of these menu items in turn, and press A."""
        for name in names:
            self.point_at(name).play("tap A, wait 14")
        return self

    def point_at(self, name):
        while self.app.screen.selected != [n for n, _ in self.app.screen.items].index(name):
            self.play("tap DOWN")
        return self

    def set(self, name, value):
        for _ in range(25):
            if f"{name} < {value} >" in self.point_at(name).items:
                return self
            self.play("tap RIGHT")
        raise AssertionError(f"{name} has no {value}")

    def region(self, x, y, width, height):
        panel = self.machine.panel
        starts = ((row * panel.width + x) * 2 for row in range(y, y + height))
        return b"".join(panel.pixels[start : start + width * 2] for start in starts)


def cycled(boot, console, **launch):
    """The same board after a power cycle."""
    return boot(console.machine.board, nvm=console.machine.nvm, **launch)


def state(game):
    """All that a player can see of a game, and its frame count."""
    piece = (game.kind, game.turn, game.x, game.y, game.held_kind, bytes(game.queue.upcoming))
    return (*piece, game.score.points, game.score.lines, game.pieces, game.frames, game.picture())
