"""Measures rendered pages: PDFs by PDFium, and SVGs by SDL_image."""

from pathlib import Path

import pygame
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

PIXEL = 25.4 / 96  # mm; SDL_image takes 96 to an inch
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}

both_formats = pytest.mark.parametrize("to", ["out.pdf", "out.svg"])
both_papers = pytest.mark.parametrize("paper", SIZES)


def rendered(answer, kind):
    pictures = []
    for number in (n for n, each in enumerate(answer["pages"]) if each == kind):
        if answer["files"][0].endswith(".pdf"):
            page = pypdfium2.PdfDocument(Path(answer["files"][0]).read_bytes())[number]
            pictures.append(page.render(scale=96 / 72).to_pil().convert("RGB"))
        else:
            surface = pygame.image.load(answer["files"][number])
            pixels = pygame.image.tobytes(surface, "RGB")
            pictures.append(Image.frombytes("RGB", surface.get_size(), pixels))
    return pictures


def ink(picture, top=22, bottom=21, darker_than=235):
    """A mask of the page, less so many millimetres at its top and bottom."""
    part = picture.crop((0, top / PIXEL, picture.width, picture.height - bottom / PIXEL))
    return part.convert("L").point(lambda grey: 255 * (grey < darker_than))


def span(mask):
    left, top, right, bottom = mask.getbbox()
    return (right - left) * PIXEL, (bottom - top) * PIXEL


def lines_across(mask):
    """Where the upright lines are, in millimetres, along a row through the first cells."""
    y = mask.getbbox()[1] + round(3.5 / PIXEL)
    dark = [x for x in range(mask.width) if mask.getpixel((x, y))]
    starts = [x for x in dark if x - 1 not in dark]
    ends = [x for x in dark if x + 1 not in dark]
    return [(start + end) / 2 * PIXEL for start, end in zip(starts, ends, strict=True)]


def about(millimetres, within=0.7):
    return pytest.approx(millimetres, abs=within)


@both_formats
@both_papers
def test_the_paper_the_ruler_and_the_cells_are_true(sheets, to, paper):
    (board,) = rendered(sheets("golomb", "--page", paper, to=to), "board")
    assert (board.width * PIXEL, board.height * PIXEL) == about(SIZES[paper], 0.3)
    lines = lines_across(ink(board))
    assert [x - lines[0] for x in lines] == about([25 * n for n in range(9)], 0.3)
    assert span(ink(board)) == about((200.8, 200.8))
    ticks = ink(board, top=SIZES[paper][1] - 14, bottom=12.5, darker_than=250)
    assert span(ticks.crop((0, 0, 125 / PIXEL, ticks.height)))[0] == about(100)


@both_formats
@pytest.mark.parametrize(("flags", "cell"), [((), 25), (("--cell", "12.5"), 12.5)])
def test_a_piece_matches_its_board(sheets, puzzle_file, to, flags, cell):
    answer = sheets(puzzle_file("5L", "####", "#..."), *flags, to=to)
    assert answer["cell_mm"] == cell
    for kind, line in (("pieces", 0.25), ("board", 0.7)):
        (page,) = rendered(answer, kind)
        assert span(ink(page)) == about((4 * cell + line, 2 * cell + line))


@both_formats
@both_papers
def test_a_board_on_its_side_is_true(sheets, to, paper):
    (board,) = rendered(sheets("10x6", "--page", paper, to=to), "board")
    assert span(ink(board.rotate(-90, expand=True))) == about((250.8, 150.8))


@both_formats
@both_papers
def test_backs_lie_behind_their_fronts(sheets, to, paper):
    answer = sheets("10x6", "--page", paper, to=to)
    assert answer["pages"][:3] == ["pieces", "backs", "board"]
    (front,), (back,) = rendered(answer, "pieces"), rendered(answer, "backs")

    def mismatch(first, second):
        """Where the colours differ, thin lines and letters aside."""
        changed = ImageChops.difference(first, second).convert("L").point(lambda n: 255 * (n > 3))
        return ink(ImageOps.invert(changed)).filter(ImageFilter.MinFilter(5)).histogram()[255]

    turned = ImageOps.mirror(back)
    assert mismatch(front, turned) < 1000
    assert mismatch(front, ImageChops.offset(turned, round(1.5 / PIXEL), 0)) > 5000
    assert mismatch(front, back) > 100_000


@both_formats
def test_the_parts_of_a_board_add_up_and_their_marks_meet(sheets, puzzle_file, to):
    answer = sheets(puzzle_file("2I*", *["#" * 12] * 8), to=to)
    first, second = rendered(answer, "board")
    for part in (first, second):
        lines = lines_across(ink(part).crop((0, 85 / PIXEL, part.width, 95 / PIXEL)))
        assert lines[-1] - lines[0] == about(150, 0.3)

    def marks(page, x):
        """The first and last row in which something is drawn, 2 mm from the seam."""
        mask = ink(page)
        return mask.crop((x / PIXEL, 0, (x + 0.6) / PIXEL, mask.height)).getbbox()[1::2]

    # The halves that stick out lie on blank paper, beyond each page's last line.
    top, bottom = marks(first, (210 + 150) / 2 + 1.7)
    assert (top, bottom) == marks(second, (210 - 150) / 2 - 2.3)
    assert (bottom - top) * PIXEL == about(175 + 4, 1)


@both_formats
def test_a_huge_board_is_reduced_and_its_pieces_with_it(sheets, puzzle_file, to):
    answer = sheets(puzzle_file("4O*", *["#" * 16] * 32), to=to)
    cell = answer["cell_mm"]
    assert cell < 25 and answer["pages"].count("board") <= 6
    lines = lines_across(ink(rendered(answer, "board")[0]))
    assert lines[5] - lines[0] == about(5 * cell, 0.3)
    for side in span(ink(rendered(answer, "pieces")[0])):
        assert side - 0.25 == about(round(side / cell) * cell)


@pytest.mark.parametrize("name", ["number-contest", "paper", "trominoes-16", "cat", "children"])
@both_papers
def test_pages_keep_a_margin_and_spare_ink(sheets, name, paper):
    answer = sheets(name, "--page", paper)
    for page in pypdfium2.PdfDocument(Path(answer["files"][0]).read_bytes()):
        grey = page.render(grayscale=True).to_pil().convert("L")
        dark = ImageOps.invert(grey)
        left, top, right, bottom = dark.getbbox()
        assert min(left, top, grey.width - right, grey.height - bottom) * 25.4 / 72 > 4.3
        coverage = sum(n * count for n, count in enumerate(dark.histogram())) / 255
        assert coverage < 0.12 * grey.width * grey.height
