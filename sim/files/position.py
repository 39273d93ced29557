"""`--queue`, `--well` and `--pieces`: what a game starts from."""

from pathlib import Path

from core.falling.rules import Rules
from core.piece_file import MOST_BYTES, PieceError, read_pieces

from ..errors import BadInput
from .textfile import read_lines, read_text


def parse_queue(text: str, rules: Rules) -> str:
    typed = "".join(text.replace(",", " ").split())
    letters = "".join(mark if mark in rules.letters else mark.upper() for mark in typed)
    for letter in letters:
        if letter not in rules.letters:
            raise BadInput(f"--queue: '{letter}' is no piece; use {', '.join(rules.letters)}")
    return letters


def read_shapes(path: Path) -> list[str]:
    text = read_text(path)
    if len(text) > MOST_BYTES:
        raise BadInput(f"{path}: larger than the limit of {MOST_BYTES >> 10} KB")
    try:
        return read_pieces(text)
    except PieceError as error:
        line, cause = error.args[0], error.args[1].replace("\n", " ")
        raise BadInput(f"{path}:{line}: {cause}" if line else f"{path}: {cause}") from error


def read_well(path: Path, rules: Rules) -> list[str]:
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
