"""Paints a drawing as SVG."""

from html import escape

from rules.wording import printable
from templates import typeface
from templates.inks import paper_inks
from templates.shapes import Drawing, Line, Rect, Shape, Text

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_FAMILIES = f"{typeface.FAMILY}, Arial Narrow, Liberation Sans Narrow, DejaVu Sans Condensed, sans-serif"


def render(drawing: Drawing, title: str, metadata: str, *, colour: bool = False) -> bytes:
    width, height = f"{drawing.width:.2f}", f"{drawing.height:.2f}"
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"'
        f' font-family="{_FAMILIES}" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{_plain(title)}</title>",
        f"<metadata>{_plain(metadata)}</metadata>",
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        _elements(drawing, paper_inks(colour)),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _plain(text: str) -> str:
    return escape(printable(text))


def _paint(shape: Rect | Line, inks: dict[str, str]) -> str:
    fill, stroke = (inks[ink] if ink else "none" for ink in (shape.fill, shape.stroke))
    dashes = f' stroke-dasharray="{shape.weight * 2.5:.2f}"' if shape.dashed else ""
    return f'fill="{fill}" stroke="{stroke}" stroke-width="{shape.weight:.2f}"{dashes}'


def _elements(drawing: Drawing, inks: dict[str, str]) -> str:
    return "\n".join(_element(shape, inks) for shape in drawing.shapes)


def _element(shape: Shape, inks: dict[str, str]) -> str:
    if isinstance(shape, Rect):
        size = f'width="{shape.width:.2f}" height="{shape.height:.2f}" rx="{shape.radius:.2f}"'
        return f'<rect x="{shape.x:.2f}" y="{shape.y:.2f}" {size} {_paint(shape, inks)}/>'
    if isinstance(shape, Line):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
        return f'<{"polygon" if shape.fill else "polyline"} points="{points}" {_paint(shape, inks)}/>'
    if isinstance(shape, Text):
        font = f'font-size="{typeface.fitted(shape)[1]:.2f}" font-weight="{"bold" if shape.bold else "normal"}"'
        place = f'x="{shape.x:.2f}" y="{shape.y:.2f}" text-anchor="{_ANCHORS[shape.align]}"'
        # A reader who lacks the font still gets each line at its proper width.
        length = f'textLength="{typeface.extent(shape):.2f}" lengthAdjust="spacingAndGlyphs"'
        spacing = f' letter-spacing="{shape.tracking * shape.size:.2f}"' if shape.tracking else ""
        return f'<text {place} {font} {length}{spacing} fill="{inks[shape.ink]}">{_plain(shape.text)}</text>'
    inner = _elements(shape.drawing, inks)
    return f'<g transform="translate({shape.x:.2f} {shape.y:.2f}) scale({shape.scale:.5f})">\n{inner}\n</g>'
