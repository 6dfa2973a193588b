"""The outlines round squares, and the hull round them all."""

from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from designer.files.stock import stock_of
from rules.terajoule.craft import Craft
from rules.terajoule.squares import squares_of
from templates.shapes import Line, Rect
from templates.terajoule import drawing, grid
from tests.ships import craft

STOCK = [Craft(design) for design in stock_of("terajoule") if design.game == "terajoule"]


def encloses(points, x, y):
    edges = pairwise([*points, points[0]])
    return sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges) % 2


def outlined_masses(ship):
    """How many squares each drawn outline holds."""
    shapes = grid.in_place(ship, squares_of(ship), 30).shapes
    boxes = [shape for shape in shapes if isinstance(shape, Rect)]
    outlines = [shape.points for shape in shapes if isinstance(shape, Line) and shape.fill]
    shared = [sum(encloses(points, box.x + 14, box.y + 14) for box in boxes) for points in outlines]
    return Counter([*shared, *(1 for box in boxes if box.stroke)])


def test_an_outline_holds_what_one_hit_takes_out():
    # The laser, the engine and each added radiator go whole. The frame's other 30 squares go one by one.
    assert outlined_masses(Craft(craft("destroyer", "laser:4 radiator:3"))) == {16: 1, 10: 1, 2: 3, 1: 30}


def test_banks_are_outlined():
    # Armor is 6 + 6 and fuel four fives; power and capacitors are a bank of 4 each.
    ship = Craft(craft("destroyer", "armor:12", bank_size=5))
    assert outlined_masses(ship) == {10: 1, 6: 2, 5: 4, 4: 2, 1: 2}


def shadow(ship):
    """The cells of a coarse square that the silhouette covers."""
    outline = drawing.silhouette(ship, "ink")
    left, top = (outline.width - 100) / 2, (outline.height - 100) / 2
    cells = product(range(2, 50, 3), range(2, 100, 3))
    return {(x, y) for x, y in cells if any(encloses(part.points, left + x, top + y) for part in outline.shapes)}


def test_no_two_stock_silhouettes_are_alike():
    shadows = {ship.name: shadow(ship) for ship in STOCK}
    for (name, one), (other_name, other) in combinations(shadows.items(), 2):
        assert len(one ^ other) / len(one | other) > 0.08, (name, other_name)


@pytest.mark.parametrize("ship", STOCK, ids=lambda ship: ship.name)
def test_the_hull_holds_every_square(ship):
    *parts, squares = drawing.picture(ship).shapes[0].drawing.shapes[0].drawing.shapes
    hull = next(part.points for part in parts if part.fill == "hull")
    for box in (shape for shape in squares.drawing.shapes if isinstance(shape, Rect)):
        for x, y in product((box.x, box.x + box.width), (box.y, box.y + box.height)):
            assert encloses(hull, squares.x + x, squares.y + y)
