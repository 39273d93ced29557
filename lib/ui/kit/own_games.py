"""The player's own games: files in the drive's `games` folder (docs/own-games.md).

Listing a file reads it but never runs it, so a broken one cannot harm the menus.
"""

from __future__ import annotations

from hal.system import file_code, list_folder
from ui.kit.latin import in_latin

_FOLDER = "games"
_MOST_FILES = 12
_MOST_BYTES = 16384
_LINE_BYTES = 200
_BOM = b"\xef\xbb\xbf"


def _plain(line: bytes) -> str:
    try:
        return in_latin(" ".join(line.replace(_BOM, b"").decode().split()))
    except UnicodeError:  # a line may be cut in a letter; opening the game tells of a bad file
        return bytes([byte for byte in line if 31 < byte < 127]).decode().strip()


def skim(path: str) -> tuple[bool, list[str]]:
    """Whether it is a table game, and the lines of the docstring that it starts with."""
    lines: list[str] = []
    quotes = 0
    try:
        with open(path, "rb") as file:
            while file.tell() < _MOST_BYTES and (line := file.readline(_LINE_BYTES)):
                if line.startswith(b"class Game(") or line.startswith(b"def rules("):
                    return line[0] == ord("c"), lines
                if quotes < 2:
                    text = _plain(line)
                    if quotes or text.startswith('"""'):
                        quotes += text.count('"""')
                        lines.append(text.replace('"""', ""))
                    elif text and text[0] != "#":
                        quotes = 2
    except OSError:  # such as a folder; opening the game will say so
        pass
    return False, lines


def own_blocks(only: str) -> list[str]:
    """As the catalogue would describe each, or only the one of this id."""
    found = []
    for name in [name for name in list_folder(_FOLDER) if name.lower().endswith(".py")][
        :_MOST_FILES
    ]:
        game = _FOLDER + "/" + file_code(name)
        if only in ("", game):
            path = _FOLDER + "/" + name
            is_table, lines = skim(path)
            title = in_latin(name[:-3]).replace("_", " ").replace("-", " ").strip() or "?"
            found.append(
                "[%s]\ntitle: %s\nabout: %s\nkind: %s\nrules: %s\nhelp: %s"
                % (
                    game,
                    title[0].upper() + title[1:],
                    "".join([line for line in lines if line][:1]) or "A game of your own",
                    "table" if is_table else "falling",
                    path,
                    path,
                )
            )
    return found


def help_of(path: str) -> tuple[str, str]:
    """Its docstring after the blurb, and the name of the pages about its buttons."""
    is_table, lines = skim(path)
    text = "".join([line + " " if line else "\n" for line in lines[1:] or lines])
    return text.strip(), "table-buttons" if is_table else "buttons"


def run(path: str) -> dict[str, object]:
    """What the file defines."""
    with open(path, "rb") as file:
        size = file.seek(0, 2)
        if size > _MOST_BYTES:
            raise ValueError("%s is larger than %d KB" % (path, _MOST_BYTES >> 10))
        file.seek(0)
        if file.read(len(_BOM)) != _BOM:
            file.seek(0)
        try:
            text = file.read(size).decode()
        except UnicodeError:
            raise ValueError("save %s as UTF-8 text" % path) from None
    names: dict[str, object] = {"__name__": "game"}
    code = compile(text, path, "exec")
    text = ""
    exec(code, names)
    return names
