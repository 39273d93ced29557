"""The games on offer: those of `data/catalogue.txt`, which explains its keys, and the player's."""

from __future__ import annotations

from hal.system import load_module
from ui.kit.canvas import DATA
from ui.kit.choice import Choice

OWN = "games/"  # the id of a player's own game starts so


def _choice(text: str) -> tuple[str, Choice]:
    word, place, numbers, words = text.split(" ", 3)
    values: list[int] = []
    for run in numbers.split(","):
        ends = run.split("-")
        values.extend(range(int(ends[0]), int(ends[-1]) + 1))
    return word, Choice(int(place), bytes(values), words)


class Entry:
    """A game. `options` pairs a word of its recipe with a Choice; `more` are on a second page."""

    def __init__(self, block: str, text: str) -> None:
        """From its block of the catalogue's `text`."""
        self.id = block[1 : block.index("]")]
        self.kind = "table" if "\nkind: table" in block else "falling"
        self.is_own = self.id.startswith(OWN)
        self.options: list[tuple[str, Choice]] = []
        self.more: list[tuple[str, Choice]] = []
        self._fields: dict[str, str] = {}
        for line in (block + "\n" + _block(text, "every " + self.kind + " game")).split("\n"):
            key, _, value = line.partition(": ")
            if key in ("option", "more"):
                (self.options if key == "option" else self.more).append(_choice(value))
            elif value and key not in self._fields:
                self._fields[key] = value
        self.title = self.get("title")
        self.name = self.get("name") or self.title
        self.number = int(self.get("number") or -1)
        self.is_race = self.get("ranks by") == "time"

    def get(self, key: str) -> str:
        """Empty if it has no such line."""
        return self._fields.get(key, "")

    def place(self) -> dict[str, str]:
        """The ticket that leads to it in the shell."""
        return {"list": self.kind, "at": self.id}

    def recipe(self, settings: bytearray, given: dict[str, str]) -> dict[str, str]:
        """Its options as they are set, unless they are `given`."""
        recipe = {"game": self.id}
        for word, choice in self.options + self.more:
            recipe[word] = given.get(word) or str(choice.value(settings))
        return recipe

    def seats(self, recipe: dict[str, str]) -> int:
        word, _, counts = self.get("seats").partition(" ")
        return int(counts.split()[int(recipe[word])]) if counts else 2

    def load(self) -> dict[str, object]:
        """What its rules define."""
        if self.is_own:
            from ui.kit.own_games import run

            return run(self.get("rules"))
        return load_module(self.get("rules"))


def _text() -> str:
    with open(DATA + "catalogue.txt") as file:
        return file.read().replace("\r", "") + "\n\n"


def _block(text: str, name: str) -> str:
    start = text.find("\n[" + name + "]\n") + 1
    return text[start : text.index("\n\n", start)] if start else ""


def _listed(text: str) -> list[str]:
    return [block for block in text.split("\n\n") if "\ntitle: " in block and block[0] == "["]


def _line(block: str, key: str) -> str:
    return block.partition("\n" + key + ": ")[2].partition("\n")[0]


def find_entry(game: str, kind: str = "") -> Entry:
    """Raises LookupError if there is no such game, or if it is not of that kind."""
    text = _text()
    block = _block(text, game)
    if game.startswith(OWN):
        from ui.kit.own_games import blocks

        block = "".join(blocks(game))
    if "\ntitle: " not in block or kind not in ("", _line(block, "kind") or "falling"):
        raise LookupError("that game is not on the drive")
    return Entry(block, text)


def listing(kind: str, has_own: bool = False) -> list[list[str]]:
    """The id, title, blurb and number of each game of a kind: quicker than their entries."""
    found = _listed(_text())
    if has_own:
        from ui.kit.own_games import blocks

        found += blocks("")
    return [
        [block[1 : block.index("]")]] + [_line(block, key) for key in ("title", "about", "number")]
        for block in found
        if (_line(block, "kind") or "falling") == kind
    ]
