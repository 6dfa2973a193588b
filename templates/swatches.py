"""Samples of the marks on a ship's drawing, which a key shows in place of their names."""

from collections.abc import Mapping

from templates import layout, typeface
from templates.shapes import Drawing, Line, Placed, Rect, Shape, Text

SIDE = 8.0
KEY_TEXT = 6.5
PLAIN, SHADED, GREY_FRAME, BLACK_FRAME = "Plain", "Shaded", "Grey frame", "Black frame"
DOUBLE_LINE, CORNER, DASHES = "Double line", "Corner", "Dashes"


def _square(fill: str, inset: float = 0, stroke: str | None = "ink") -> Rect:
    return Rect(inset, inset, SIDE - 2 * inset, SIDE - 2 * inset, fill, stroke, 0.4)


_SHAPES: dict[str, list[Shape]] = {
    PLAIN: [_square("box")],
    GREY_FRAME: [_square("internal"), _square("box", 2, None)],
    BLACK_FRAME: [_square("core"), _square("box", 2, None)],
    DOUBLE_LINE: [Line(((at, SIDE), (at, at), (SIDE, at)), weight=0.7) for at in (0.6, 2.6)],
    SHADED: [_square("weapon")],
    CORNER: [_square("box"), Line(((4.6, 1.6), (4.6, 4), (6.4, 4)), weight=0.5)],
    DASHES: [Line(((0, SIDE / 2), (SIDE, SIDE / 2)), "accent", 1.05, dashed=True)],
}
SWATCHES = {name: Drawing(SIDE, SIDE, shapes) for name, shapes in _SHAPES.items()}


def legend(meanings: Mapping[str, str], width: float) -> list[Drawing]:
    """Each mark beside its meaning, in as many lines as they need."""
    entries = []
    for mark, meaning in meanings.items():
        words = Text(SIDE + 2.5, 6.3, meaning, KEY_TEXT, ink="muted", max_width=width - SIDE - 2.5)
        entries.append(Drawing(words.x + typeface.extent(words), SIDE + 2, [Placed(0, 0, SWATCHES[mark]), words]))
    return [layout.beside(row, 7) for row in layout.in_rows(entries, width, 7)]
