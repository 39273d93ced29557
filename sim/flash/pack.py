"""Deflates the text files and the deals into one file, for a drive that has no room for them.

The files are joined, cut into blocks and deflated block by block, so that a board can read any
part of one with little heap. Each file has a line with its name, offset and length. An empty line
follows, and then a table of where each deflated block starts and the last ends, counted from the
table's own start.
"""

import re
import zlib
from itertools import accumulate

_DATA = "lib/ui/data/"
PACK = _DATA + "box.pack"
BLOCK_BYTES = 2048  # these two as in hal.pack
_OFFSET_BYTES = 3
_PACKED = re.compile(_DATA + r".*\.(txt|deals|stops)")  # a hint reads its book too often


def without_books(files: dict[str, bytes]) -> dict[str, bytes]:
    """Their puzzles then search for hints, as the others do."""
    in_box = {name for name in files if name.startswith(_DATA + "box/")}
    return {
        name: re.sub(rb";\w+\.book;", b";;", content)
        if name in in_box and name.endswith(".txt")
        else content
        for name, content in files.items()
        if not (name in in_box and name.endswith(".book"))
    }


def with_box_packed(files: dict[str, bytes]) -> dict[str, bytes]:
    names = sorted(filter(_PACKED.fullmatch, files), key=lambda name: (name[-1], name))
    whole, index = b"", ""
    for name in names:
        index += f"{name.removeprefix(_DATA)} {len(whole)} {len(files[name])}\n"
        whole += files[name]
    starts = range(0, len(whole), BLOCK_BYTES)
    blocks = [zlib.compress(whole[at : at + BLOCK_BYTES], 9, wbits=-15) for at in starts]
    offsets = accumulate(map(len, blocks), initial=(len(blocks) + 1) * _OFFSET_BYTES)
    table = b"".join(offset.to_bytes(_OFFSET_BYTES) for offset in offsets)
    rest = {name: content for name, content in files.items() if name not in names}
    return rest | {PACK: f"{index}\n".encode() + table + b"".join(blocks)}
