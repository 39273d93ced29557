"""Pages as one PDF."""

import io
from collections.abc import Sequence

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from .lettering import font_runs
from .page import Disc, Mark, Page, Shape, Text

_ROUND = 1
_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}


def _write(canvas: Canvas, text: Text) -> None:
    runs = font_runs(text.words, text.bold)
    width = sum(stringWidth(words, font, text.size) for font, words in runs)
    line = canvas.beginText()
    line.setTextTransform(1, 0, 0, -1, text.at[0] - width * _SHIFTS[text.anchor], text.at[1])
    line.setFillColor(HexColor(text.colour))
    for font, words in runs:
        line.setFont(font, text.size)
        line.textOut(words)
    canvas.drawText(line)


def _draw(canvas: Canvas, mark: Mark) -> None:
    if isinstance(mark, Text):
        _write(canvas, mark)
        return
    fill = mark.fill if isinstance(mark, Shape | Disc) else None
    if fill is not None:
        canvas.setFillColor(HexColor(fill))
    if mark.pen:
        canvas.setStrokeColor(HexColor(mark.pen.colour))
        canvas.setLineWidth(mark.pen.width)
        canvas.setDash([mark.pen.dash] * 2 if mark.pen.dash else [])
    path = canvas.beginPath()
    if isinstance(mark, Disc):
        path.circle(*mark.centre, mark.radius)
    else:
        runs = mark.loops if isinstance(mark, Shape) else mark.runs
        if not runs:
            return
        for first, *rest in runs:
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            if isinstance(mark, Shape):
                path.close()
    canvas.drawPath(path, stroke=bool(mark.pen), fill=fill is not None)


def pdf_file(title: str, pages: Sequence[Page], creator: str) -> bytes:
    file = io.BytesIO()
    paper = pages[0].paper
    canvas = Canvas(file, (paper.width * mm, paper.height * mm), invariant=True)
    canvas.setTitle(title)
    canvas.setCreator(creator)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    for page in pages:
        if page.sideways:
            canvas.transform(0, mm, mm, 0, 0, 0)
        else:
            canvas.transform(mm, 0, 0, -mm, 0, paper.height * mm)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        for mark in page.marks:
            _draw(canvas, mark)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
