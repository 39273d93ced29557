"""`--queue` and `--pieces`: what a game starts from."""

from pathlib import Path

from core.falling.rules import Rules
from core.piece_file import MOST_BYTES, read_pieces

from ..errors import BadInput
from .textfile import mistakes_in, read_text


def parse_queue(text: str, rules: Rules) -> str:
    typed = "".join(text.replace(",", " ").split())
    letters = "".join(mark if mark in rules.letters else mark.upper() for mark in typed)
    for letter in letters:
        if letter not in rules.letters:
            raise BadInput(f"--queue: '{letter}' is no piece; use {', '.join(rules.letters)}")
    return letters


def read_shapes(path: Path) -> list[str]:
    with mistakes_in(path):
        return read_pieces(read_text(path, MOST_BYTES))
