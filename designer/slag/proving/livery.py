"""A ship drawn in its side's colour, with the boxes that it has lost gone dark."""

from functools import lru_cache

from designer.window.verdict.share_bar import SIDE_INKS
from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Ship
from templates.shapes import Drawing, Placed, Rect, Shape, Text, label_in
from templates.slag.drawing import BOX_SHARE, box_shapes, look_of
from templates.slag.outline import hull_of, hull_shapes

PITCH = 36.0


@lru_cache(maxsize=128)
def ship_of(design: SlagDesign) -> Ship:
    return Ship(design)


@lru_cache(maxsize=128)
def ship_drawing(
    design: SlagDesign,
    side: int,
    dark: frozenset[Cell] = frozenset(),
    fresh: frozenset[Cell] = frozenset(),
    labelled: bool = True,
) -> Drawing:
    """In its side's colour. The `fresh` ones among its dark boxes are ringed."""
    ship, ink = ship_of(design), SIDE_INKS[side]
    hull = hull_of(ship)
    shapes = hull_shapes(hull, PITCH, f"{ink}-tint", ink)
    for part in ship.parts:
        look = look_of(ship, part)
        drawn = _dark_box(part.cell, look.label, part.cell in fresh) if part.cell in dark else None
        shapes += (it for it in drawn or box_shapes(look, part.cell, PITCH) if labelled or not isinstance(it, Text))
    whole = Drawing(hull.width * PITCH, hull.height * PITCH, shapes)
    return Drawing(whole.width, whole.height, [Placed(-hull.bounds[0] * PITCH, -hull.bounds[1] * PITCH, whole)])


def _dark_box(cell: Cell, label: str, fresh: bool) -> list[Shape]:
    inset = PITCH * (0.07 if fresh else (1 - BOX_SHARE) / 2)
    side = PITCH - 2 * inset
    face = Rect(cell[1] * PITCH + inset, cell[0] * PITCH + inset, side, side, "burnt", None, radius=PITCH * 0.07)
    ringed = face._replace(stroke="side-4", weight=PITCH * 0.07) if fresh else face
    return [ringed, label_in(face, label, PITCH * 0.36, ink="disabled")]
