"""Starts the puzzle on the ticket, or the half-done one; and then any that follows it."""

from __future__ import annotations

from core.tiling.kinds import kinds_of
from core.tiling.puzzle import Puzzle
from hal.system import collect_garbage, file_code
from hal.ticket import OPTIONAL
from hal.unloading import loaded_modules, unload_all_but
from ui.box.job import Job, fresh_deal, name_on, unpacked
from ui.puzzle.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.cards import Card
    from core.tiling.position import Position
    from hal.storage import Store
    from ui.kit.app import App, Screen
    from ui.kit.menu import Action

_LARGE_KINDS = 12
_FEW_KINDS = 18
_CHANGED = "Its board or pieces have changed, so it starts afresh."


def _card(job: Job, store: Store) -> Card:
    """This also notes the puzzle that follows, since a solved one leaves little heap to read in."""
    from ui.box.shelf import cards

    found = None
    for card, _, _ in cards(job.path, store):
        if found:
            job.following = "" if card.is_folder else card.id
            break
        if card.id == job.name:
            found = card
    if not found:
        raise LookupError("that puzzle is not on the drive")
    return found


def _shipped(job: Job, card: Card, seed: str, is_crowded: bool) -> Puzzle:
    from core.tiling.deal import make_puzzle
    from ui.box.shelf import read

    if is_crowded:
        collect_garbage()  # so that the pieces fill small gaps, not the last large one
    job.slot = card.slots[0] if card.slots else -1
    job.mode = card.mode
    job.help = card.help
    job.is_dealt = card.is_dealt
    if "figures" in job.path or "/solid-" in job.path or job.path.endswith("/made"):
        job.stock = card.picture
    if card.is_dealt and not job.deal:
        job.deal = fresh_deal(seed)
    if card.dealer == "dates":
        from core.tiling.deal_dates import next_day

        job.tomorrow = next_day(job.deal)
    return make_puzzle(card, job.deal, read)


def _sent(text: str) -> Puzzle:
    """From what `ui.box.files.add_to_ticket` wrote."""
    numbers, kinds, title = text.split("\n", 2)
    board, _, more = numbers.partition("/")
    flips, width, *rows = [int(number, 16) for number in board.split()]
    depth, gaps, *rules = [int(number, 16) for number in (more or "0 0").split()]
    if depth:
        from core.tiling.solid import solid_of

        puzzle = solid_of(rows, width, kinds, depth)
    else:
        puzzle = Puzzle(rows, width, [], flips == 1)
        for n, word in enumerate(kinds.split() if kinds.count(" ") > _FEW_KINDS else [kinds]):
            if n % 6 == 5:
                collect_garbage()  # or so many would be strewn over every large gap
            puzzle.kinds += kinds_of(word, flips == 1)
    for kind, least in zip(puzzle.kinds, rules):
        kind.least = least
    puzzle.laid = rules[len(puzzle.kinds) :]
    puzzle.gaps = gaps
    puzzle.title = title
    return puzzle


class Box:
    """Opens one job after another."""

    _has_played = _is_large = False

    def __init__(self, app: App) -> None:
        self._app = app
        self._seed = app.ticket.get("seed", "")
        self._kept = loaded_modules()

    def begin(self, job: Job) -> None:
        """A race begins with handing the handheld over."""
        app = self._app
        if self._is_large and not job.players:  # beside a result's code, its hints may not fit
            words = {word: app.ticket[word] for word in app.ticket if word != "continue"}
            for word in ("holes", "afresh", "after"):
                words.pop(word, "")
            words.update(job.place())
            words["deal"] = job.deal * (not job.is_file)
            app.hand_over(words)
        else:
            app.end_session()
            app.open(lambda: self._first_screen(job))

    def choose_deal(self, job: Job) -> Screen:
        """Its holes, or its date."""
        card = _card(job, self._app.saves.store)

        def play(deal: str) -> None:
            job.deal = deal
            self.begin(job)

        def back() -> None:
            self._app.hand_over(job.place())

        if card.dealer == "dates":
            from ui.puzzle.dates import Dates

            return Dates(self._app, card, play, back)
        from ui.puzzle.holes import Holes

        return Holes(self._app, card, play, back)

    def _first_screen(self, job: Job) -> Screen:
        if job.players:
            from ui.puzzle.race import next_turn

            return next_turn(self._app, job, self._seed, self.begin, self._open)
        if self._has_played:  # the one that follows may be half done
            unload_all_but(self._kept)
            job = job.or_begun(self._app.saves.store)
        return self._play(job)

    def _open(self, job: Job) -> None:
        self._app.open(lambda: self._play(job))

    def _play(self, job: Job) -> Screen:
        app = self._app
        if job.is_file:
            puzzle = _sent(app.ticket[OPTIONAL])
        else:
            card = _card(job, app.saves.store)
            if card.dealer == "dates" and not job.deal:
                return self.choose_deal(job)
            puzzle = _shipped(job, card, self._seed, self._has_played)
        if not (job.players or job.mode or job.is_asked or job.section(app.saves.store)):
            from ui.puzzle.crowded import ask_for_room

            job.is_asked = True
            return ask_for_room(app, job, lambda: self._open(job))
        self._has_played = True
        self._is_large = len(puzzle.kinds) >= _LARGE_KINDS
        app.load_tune("calm")
        if puzzle.is_solid:
            from ui.puzzle.solid_hands import SolidHands

            return Play(app, job, puzzle, SolidHands, self._finish)
        from ui.puzzle.hands import Hands

        return Play(app, job, puzzle, Hands, self._finish)

    def _finish(self, job: Job, position: Position) -> None:
        if job.players:
            job.times.append(job.frames * position.is_solved())
            job.close_book()
            self.begin(job)
        else:
            self._app.end_session()
            self._app.open(lambda: self._reward(job, position))

    def _reward(self, job: Job, position: Position) -> Screen:
        """It has the heap of the board, the tray and the hints."""
        unload_all_but(self._kept)
        collect_garbage()
        from ui.puzzle.finish import conclude

        screen = conclude(self._app, job, position, self._seed, self.begin)
        job.close_book()
        return screen


def _tell(app: App, heading: str, job: Job, text: str, then: Action) -> Screen:
    from ui.kit.latin import in_latin
    from ui.kit.message import Message

    return Message(app, heading, in_latin(job.name) + "\n" + text, then)


def start(app: App) -> Screen:
    ticket = app.ticket
    store = app.saves.store
    if "continue" in ticket:
        job = unpacked(store.get(int(ticket["continue"])))
        job = Job(job.path, job.name, job.deal)
    elif "after" in ticket:
        from ui.box.path import stop, suggested

        number = suggested(store, int(ticket["after"]))
        if number < 0:
            app.hand_over({"list": "box"})
            return app.screen
        path, card = stop(store, number)
        job = Job(path, card.id)
        job.is_on_path = True
    else:
        job = Job(ticket["path"], name_on(ticket), ticket.get("deal", ""))
        job.players = int(ticket.get("players", 0))
    if "holes" in ticket:
        return Box(app).choose_deal(job)
    if job.is_file:
        from ui.box.file_times import FileTimes

        if OPTIONAL not in ticket:
            from ui.box.files import add_to_ticket

            if trouble := add_to_ticket(job.name, ticket):
                return _tell(app, "Cannot play", job, trouble, lambda: app.hand_over(job.place()))
        job.deal = "=" + file_code(ticket[OPTIONAL].rpartition("\n")[0])
        FileTimes(store).enter(job)
    if "afresh" not in ticket:
        job = job.or_begun(store)
    if job.moves:
        ticket["continue"] = str(job.section(store))
    elif "continue" in ticket:
        return _tell(app, "A new puzzle", job, _CHANGED, lambda: Box(app).begin(job))
    Box(app).begin(job)
    return app.screen
