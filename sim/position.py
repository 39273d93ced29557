"""`--queue` and `--well`: a position to practise."""

from pathlib import Path
from typing import Any

from .errors import BadInput
from .textfile import read_lines


def parse_queue(text: str, rules: Any) -> str:
    letters = "".join(text.replace(",", " ").split()).upper()
    for letter in letters:
        if letter not in rules.letters:
            raise BadInput(f"--queue: '{letter}' is no piece; use {', '.join(rules.letters)}")
    return letters


def read_well(path: Path, rules: Any) -> list[str]:
    """The bottom rows, top first."""
    lines = read_lines(path)
    if len(lines) > rules.height:
        raise BadInput(f"{path}: {len(lines)} rows, but the well has {rules.height}")
    for place, row in lines:
        for mark in row:
            if mark not in "#." and not (mark.isascii() and mark.isalpha()):
                raise BadInput(
                    f"{place}: '{mark}' is neither a block (# or a letter) nor a gap (.)"
                )
        if len(row) != rules.width:
            raise BadInput(f"{place}: {len(row)} cells, but the well is {rules.width} wide")
        if "." not in row:
            raise BadInput(f"{place}: this row is already full; leave a gap (.) in it")
    return [row.upper() for _, row in lines]
