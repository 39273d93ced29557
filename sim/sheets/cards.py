"""Puzzle cards, and their solutions on pages of their own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from .drawing import piece_strip, small_board, small_piece
from .frame import body
from .kit import Board, Piece
from .lettering import fitted, wrapped
from .page import ACCENT, FAINT, INK, SOFT, Box, Disc, Lines, Page, Paper, Pen, Shape, Text


class Card(NamedTuple):
    board: Board  # its advice is the rules
    code: str  # what to type to play it, unless the title says so
    supplies: list[tuple[Piece, str]]
    solution: list[Piece]


def _card(page: Page, box: Box, card: Card, number: str) -> None:
    zoom = min(1.45, box.width / 93)
    page.add(Shape([box.corners], Pen(FAINT, 0.2)))
    inner = box.inset(5 * zoom, 4 * zoom)
    y = inner.top + 4.4 * zoom
    share = 0.68 if card.code else 1
    page.add(
        fitted(
            (inner.left, y), number + card.board.title, 4.6 * zoom, inner.width * share, bold=True
        ),
        fitted((inner.right, y), card.code, 2.6 * zoom, inner.width * 0.3, ACCENT, "end"),
    )
    y += 2 * zoom
    page.add(Lines([[(inner.left, y), (inner.right, y)]], Pen(ACCENT, 0.3 * zoom)))
    y += 0.6 * zoom
    for line in wrapped(card.board.advice, 2.7 * zoom, inner.width):
        y += 3.4 * zoom
        page.add(Text((inner.left, y), line, 2.7 * zoom, SOFT))
    strip = Box(inner.left, inner.bottom - 13 * zoom, inner.width, 13 * zoom)
    picture = Box(inner.left, y, inner.width, strip.top - y).inset(0, 2.5 * zoom)
    page.add(*small_board(card.board, picture, 8 * zoom, washed=True)[1])
    page.add(*piece_strip(card.supplies, strip, 2.2 * zoom))


def _solution(page: Page, box: Box, card: Card, number: str) -> None:
    inner = box.inset(3, 3)
    at = inner.middle[0], inner.top + 3.5
    if number:
        page.add(fitted(at, number + card.board.title, 3.6, inner.width, INK, "middle", bold=True))
    picture = Box(inner.left, inner.top + 7, inner.width, inner.height - 7)
    covered = {cell for piece in card.solution for cell in piece.cells}
    left_bare = {cell: text for cell, text in card.board.digits.items() if cell not in covered}
    bare = replace(card.board, dots=frozenset(), guides=(), digits=left_bare)
    grid, marks = small_board(bare, picture, 12, washed=False)
    page.add(*marks)
    for piece in card.solution:
        page.add(*small_piece(piece._replace(letter="") if card.board.dots else piece, grid))
    page.add(*(Disc(grid.centre(dot), grid.cell * 0.14, None, SOFT) for dot in card.board.dots))


def _laid_out(
    blank: Page,
    cards: Sequence[Card],
    columns: int,
    rows: int,
    draw: Callable[[Page, Box, Card, str], None],
) -> list[Page]:
    boxes = body(blank).inset(0, 2).split(columns, rows)
    pages = []
    for n, card in enumerate(cards):
        if n % len(boxes) == 0:
            pages.append(replace(blank, marks=[]))
        draw(pages[-1], boxes[n % len(boxes)], card, f"{n + 1}. " * (len(cards) > 1))
    return pages


def card_pages(title: str, cards: Sequence[Card], paper: Paper) -> list[Page]:
    few, plural = len(cards) <= 2, "s" * (len(cards) > 1)
    advice = "Build the figure from the pieces shown. The last page has a solution."
    if plural:
        advice = "Cut the cards apart, and build each figure from the pieces shown."
    fronts = Page(paper, "cards", f"{title}: card{plural}", advice)
    answers = Page(paper, "solutions", f"{title}: solution{plural}", "There may be other ways.")
    return [
        *_laid_out(fronts, cards, *((1, 2) if few else (2, 3)), _card),
        *_laid_out(answers, cards, *((1, 2) if few else (3, 4)), _solution),
    ]
