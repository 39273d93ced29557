"""A page as an SVG, sized in millimetres. Text stays text, in whatever fonts the reader has."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .page import Disc, Lines, Mark, Page, Point, Text


def _number(value: float) -> str:
    return f"{round(value, 3):g}"


def _colour(colour: int | None) -> str:
    return "none" if colour is None else f"#{colour:06x}"


def _path(runs: Sequence[Sequence[Point]], end: str) -> str:
    lines = ("L".join(f"{_number(x)} {_number(y)}" for x, y in run) for run in runs)
    return "".join(f"M{line}{end}" for line in lines)


def _text(text: Text) -> Element:
    x, y = map(_number, text.at)
    element = Element("text", x=x, y=y, fill=_colour(text.colour))
    element.attrib |= {"font-size": _number(text.size), "text-anchor": text.anchor}
    if text.bold:
        element.set("font-weight", "bold")
    element.text = text.words
    return element


def _element(mark: Mark) -> Element:
    if isinstance(mark, Text):
        return _text(mark)
    if isinstance(mark, Lines):
        element = Element("path", d=_path(mark.runs, ""), fill="none")
    elif isinstance(mark, Disc):
        x, y = map(_number, mark.centre)
        element = Element("circle", cx=x, cy=y, r=_number(mark.radius), fill=_colour(mark.fill))
    else:
        element = Element("path", d=_path(mark.loops, "Z"), fill=_colour(mark.fill))
    if pen := mark.pen:
        element.attrib |= {"stroke": _colour(pen.colour), "stroke-width": _number(pen.width)}
        if pen.dash:
            element.set("stroke-dasharray", _number(pen.dash))
    return element


def svg_file(page: Page, creator: str) -> bytes:
    width, height = _number(page.paper.width), _number(page.paper.height)
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    svg.attrib |= {"width": f"{width}mm", "height": f"{height}mm"}
    SubElement(svg, "title").text = page.title
    SubElement(svg, "metadata").text = creator
    SubElement(svg, "rect", width=width, height=height, fill="#ffffff")
    style = {
        "font-family": "Helvetica, Arial, 'Liberation Sans', sans-serif",
        "text-rendering": "geometricPrecision",
        "fill-rule": "evenodd",
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
    }
    drawing = SubElement(svg, "g", style)
    if page.sideways:
        drawing.set("transform", f"translate(0 {height}) rotate(-90)")
    drawing.extend(
        _element(mark) for mark in page.marks if not isinstance(mark, Lines) or mark.runs
    )
    indent(svg, " ")
    content: bytes = tostring(svg, "utf-8", xml_declaration=True)
    return content + b"\n"
