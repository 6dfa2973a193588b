"""Paints a drawing as SVG."""

from html import escape

from rules.wording import printable
from templates import typeface
from templates.shapes import PAPER_INKS, Drawing, Line, Rect, Shape, Text

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def render(drawing: Drawing, title: str, metadata: str) -> bytes:
    width, height = f"{drawing.width:.2f}", f"{drawing.height:.2f}"
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"'
        ' font-family="DejaVu Sans, Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{_plain(title)}</title>",
        f"<metadata>{_plain(metadata)}</metadata>",
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        *map(_element, drawing.shapes),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _plain(text: str) -> str:
    return escape(printable(text))


def _paint(shape: Rect | Line) -> str:
    fill, stroke = (PAPER_INKS[ink] if ink else "none" for ink in (shape.fill, shape.stroke))
    dashes = f' stroke-dasharray="{shape.weight * 2.5:.2f}"' if shape.dashed else ""
    return f'fill="{fill}" stroke="{stroke}" stroke-width="{shape.weight:.2f}"{dashes}'


def _element(shape: Shape) -> str:
    if isinstance(shape, Rect):
        size = f'width="{shape.width:.2f}" height="{shape.height:.2f}" rx="{shape.radius:.2f}"'
        return f'<rect x="{shape.x:.2f}" y="{shape.y:.2f}" {size} {_paint(shape)}/>'
    if isinstance(shape, Line):
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
        return f'<{"polygon" if shape.fill else "polyline"} points="{points}" {_paint(shape)}/>'
    if isinstance(shape, Text):
        font = f'font-size="{typeface.fitted(shape)[1]:.2f}" font-weight="{"bold" if shape.bold else "normal"}"'
        place = f'x="{shape.x:.2f}" y="{shape.y:.2f}" text-anchor="{_ANCHORS[shape.align]}"'
        return f'<text {place} {font} fill="{PAPER_INKS[shape.ink]}">{_plain(shape.text)}</text>'
    inner = "\n".join(map(_element, shape.drawing.shapes))
    return f'<g transform="translate({shape.x:.2f} {shape.y:.2f}) scale({shape.scale:.5f})">\n{inner}\n</g>'
