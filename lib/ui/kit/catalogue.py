"""The games on offer: those of `data/catalogue.txt` (docs/catalogue.md), and the player's."""

from __future__ import annotations

from hal.system import load_module
from ui.kit.choice import Choice, choices_of, name_of
from ui.kit.data import read_pieces
from ui.kit.settings import UNSET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OWN = "games/"  # the id of a player's own game starts so


def blocks() -> Iterator[str]:
    """Each starts with `[name]`. They are read in pieces: no gap may hold the whole file."""
    rest = b""
    for piece in read_pieces("catalogue.txt"):
        parts = (rest + piece.replace(b"\r", b"")).split(b"\n\n")
        rest = parts.pop()
        for part in parts:
            if part.lstrip()[:1] == b"[":
                yield part.strip().decode()
    if rest.lstrip()[:1] == b"[":
        yield rest.strip().decode()


def line_of(block: str, key: str) -> str:
    """Empty if it has no such line."""
    start = block.find("\n" + key + ": ") + 1
    end = block.find("\n", start)
    return block[start + len(key) + 2 : end if end > 0 else None] if start else ""


class Entry:
    """A game, from its block of the catalogue with the one for its kind after it."""

    def __init__(self, block: str) -> None:
        self.block = block
        self.id = name_of(block)
        self.kind = self.get("kind") or "falling"
        self.is_own = self.id.startswith(OWN)
        self.title = self.get("title")
        self.name = self.get("name") or self.title
        self.number = int(self.get("number") or -1)
        self.ranks_by = self.get("ranks by")
        self.is_race = self.ranks_by == "time"

    def get(self, key: str) -> str:
        return line_of(self.block, key)

    def options(self, key: str = "option") -> list[tuple[str, Choice]]:
        """Each with its word in the recipe. Those of the key `more` are on a second page."""
        shared = choices_of(self.block, key, self.block.find("\n["))
        unwanted = self.get("without").split()
        return choices_of(self.block, key) + [x for x in shared if x[0] not in unwanted]

    def own_options(self) -> list[tuple[str, Choice]]:
        """Of both pages, less those that all games of its kind share."""
        return choices_of(self.block, "option") + choices_of(self.block, "more")

    def graded(self, points: int) -> str:
        names = self.get("grades").split()
        return "%s %d" % (names[min(1 + points // int(names[0]), len(names) - 1)], points)

    def short_block(self) -> str:
        """Less its second page of options."""
        own, _, shared = self.block.partition("\n[")
        return own.partition("\nmore: ")[0] + "\n[" + shared.partition("\nmore: ")[0]

    def place(self) -> dict[str, str]:
        """The ticket that leads to it in the shell."""
        return {"list": self.kind, "at": self.id}

    def recipe(self, settings: bytearray, given: dict[str, str]) -> dict[str, str]:
        """Its options as they are set, unless they are `given`. One that is unset has no word."""
        recipe = {"game": self.id}
        if self.get("edition"):
            recipe["rules"] = self.get("edition")
        for word, choice in self.options() + self.options("more"):
            value = given.get(word) or str(choice.value(settings))
            if value != str(UNSET) or self.kind != "falling":
                recipe[word] = value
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


def find_entry(game: str, kind: str = "") -> Entry:
    """Raises LookupError if there is no such game, or if it is not of that kind."""
    found = {}
    for block in blocks():
        name = name_of(block)
        if name == game or name.startswith("every "):
            found[name] = block
        if name == game:  # the blocks for the kinds come first
            break
    block = found.get(game, "")
    if game.startswith(OWN):
        from ui.kit.own_games import own_blocks

        block = "".join(own_blocks(game))
    its_kind = line_of(block, "kind") or "falling"
    if not line_of(block, "title") or kind not in ("", its_kind):
        raise LookupError("that game is not on the drive")
    return Entry(block + "\n" + found["every %s game" % its_kind])
