"""Deflates the text files and the deals into one file, for a drive that has no room for them.

The files are joined, cut into blocks and deflated block by block, so that a board can read any
part of one with little heap. Each file has a line with its name, offset and length. An empty line
follows, and then a table of where each deflated block starts and the last ends, counted from the
table's own start.
"""

import re
import zlib
from contextlib import suppress
from itertools import accumulate

from core.tiling.cards import Card
from core.tiling.deal import AS_DRAWN, make_puzzle
from core.tiling.picture import moves_drawn

_DATA = "lib/ui/data/"
PACK = _DATA + "box.pack"
BLOCK_BYTES = 2048  # these two as in hal.pack
_OFFSET_BYTES = 3
_PACKED = re.compile(_DATA + r".*\.(txt|deals|stops)")  # a hint reads its book too often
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


def _deflated(block: bytes) -> bytes:
    strategies = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED, zlib.Z_HUFFMAN_ONLY)
    packers = (zlib.compressobj(9, wbits=-15, strategy=strategy) for strategy in strategies)
    return min((packer.compress(block) + packer.flush() for packer in packers), key=len)


def with_box_packed(files: dict[str, bytes]) -> dict[str, bytes]:
    files = without_drawn_solutions(files)
    names = sorted(filter(_PACKED.fullmatch, files), key=lambda name: (name[-1], name))
    whole, index = b"", ""
    for name in names:
        index += f"{name.removeprefix(_DATA)} {len(whole)} {len(files[name])}\n"
        whole += files[name]
    starts = range(0, len(whole), BLOCK_BYTES)
    blocks = [_deflated(whole[at : at + BLOCK_BYTES]) for at in starts]
    offsets = accumulate(map(len, blocks), initial=(len(blocks) + 1) * _OFFSET_BYTES)
    table = b"".join(offset.to_bytes(_OFFSET_BYTES) for offset in offsets)
    rest = {name: content for name, content in files.items() if name not in names}
    return rest | {PACK: f"{index}\n".encode() + table + b"".join(blocks)}
