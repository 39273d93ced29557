"""Reads a text file however an editor saved it."""

import codecs
from pathlib import Path

from ..errors import BadInput

_MOST_BYTES = 16 << 20


def read_text(path: Path, most_bytes: int = _MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    if len(data) > most_bytes:
        limit = f"{most_bytes >> 20} MB" if most_bytes >> 20 else f"{most_bytes >> 10} KB"
        raise BadInput(f"{path}: larger than the limit of {limit}")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # An undecodable byte becomes a character that its line's parser then names.
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    return text.removesuffix("\x1a")


def read_lines(path: Path) -> list[tuple[str, str]]:
    """Each line that is not blank, stripped, after its place as `file:line`."""
    lines = enumerate(read_text(path).splitlines(), 1)
    return [(f"{path}:{number}", line.strip()) for number, line in lines if line.strip()]
