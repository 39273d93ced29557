"""Deflates the text files and the deals into one file, for a drive that has no room for them.

The files are joined, cut into blocks and deflated block by block, so that a board can read any
part of one with little heap. Each file has a line with its name, offset and length. An empty line
follows, and then a table of where each deflated block starts and the last ends, counted from the
table's own start.

The pages of help and options are read beside a game, when no gap in the heap may hold the inflater.
So they follow the blocks, shortened by byte-pair coding, and their offsets count back from the end.
The last 512 bytes give each code's first byte, or 0 if it stands for itself, and then its second.
"""

import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import accumulate, pairwise

import zopfli.zlib

from core.tiling.cards import Card
from core.tiling.deal import AS_DRAWN, make_puzzle
from core.tiling.picture import moves_drawn

_DATA = "lib/ui/data/"
PACK = _DATA + "box.pack"
BLOCK_BYTES = 2048  # these two as in hal.pack
_OFFSET_BYTES = 3
_PACKED = re.compile(_DATA + r".*\.(txt|deals|stops)")  # a hint reads its book too often
_PAGES = re.compile(_DATA + r"(box/help-|(?!box/|catalogue)).*\.txt")
_FOLDER = re.compile(_DATA + r"box/(?!help-|path-).*\.txt")


def without_books(files: dict[str, bytes]) -> dict[str, bytes]:
    """Their puzzles then search for hints, as the others do. Each card keeps its length."""
    in_box = {name for name in files if name.startswith(_DATA + "box/")}
    return {
        name: re.sub(rb";(\w+\.book)(;.*)", lambda m: b";" + m[2] + b" " * len(m[1]), content)
        if name in in_box and name.endswith(".txt")
        else content
        for name, content in files.items()
        if not (name in in_box and name.endswith(".book"))
    }


def _shortened(line: str) -> str:
    card = Card(line)
    if card.is_folder or card.is_dealt or "/" in card.picture:
        return line
    puzzle = make_puzzle(card, "", lambda *_: b"")
    with suppress(ValueError):  # two of its pieces share a shade
        if puzzle.solution and moves_drawn(puzzle, card.picture) == puzzle.solution:
            return f"{line.rpartition(';')[0]};{AS_DRAWN}".ljust(len(line) - 1) + "\n"
    return line


def without_drawn_solutions(files: dict[str, bytes]) -> dict[str, bytes]:
    """Spaces take their place, which deflate to nothing and keep each card where it was."""
    return {
        name: "".join(map(_shortened, content.decode().splitlines(True))).encode()
        if _FOLDER.fullmatch(name)
        else content
        for name, content in files.items()
    }


@cache
def _deflated(block: bytes) -> bytes:
    return bytes(zopfli.zlib.compress(block, numiterations=15))[2:-4]  # less zlib's wrapping


@cache
def _pair_coded(pages: tuple[bytes, ...]) -> tuple[list[bytes], bytes]:
    """Each unused byte takes the place of the commonest pair in a line. Returns its table too."""
    text = b"\0".join(pages)
    table = bytearray(512)
    for code in sorted(set(range(1, 256)) - set(text)):
        pairs = Counter(pairwise(text)).most_common()
        pair = next(pair for pair, _ in pairs if not set(pair) & set(b"\0\n"))
        table[code], table[256 + code] = pair
        text = text.replace(bytes(pair), bytes([code]))
    return text.split(b"\0"), bytes(table)


def with_box_packed(files: dict[str, bytes]) -> dict[str, bytes]:
    files = without_drawn_solutions(files)
    names = sorted(filter(_PACKED.fullmatch, files), key=lambda name: (name[-1], name))
    pages = list(filter(_PAGES.fullmatch, names))
    coded, tail = _pair_coded(tuple(files[name] for name in pages))
    whole, index = b"", ""
    for name in names:
        if name in pages:
            content = coded[pages.index(name)]
            tail = content + tail
            offset = -len(tail)
        else:
            content, offset = files[name], len(whole)
            whole += content
        index += f"{name.removeprefix(_DATA)} {offset} {len(content)}\n"
    starts = range(0, len(whole), BLOCK_BYTES)
    blocks = [_deflated(whole[at : at + BLOCK_BYTES]) for at in starts]
    offsets = accumulate(map(len, blocks), initial=(len(blocks) + 1) * _OFFSET_BYTES)
    table = b"".join(offset.to_bytes(_OFFSET_BYTES) for offset in offsets)
    rest = {name: content for name, content in files.items() if name not in names}
    return rest | {PACK: f"{index}\n".encode() + table + b"".join(blocks) + tail}
