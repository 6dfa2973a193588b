"""A ship too long or wide for a page keeps its hull."""

import pytest

from rules.slag.model import Box
from templates.clipping import Window, clipped
from templates.paper import PAPERS
from templates.shapes import Line, Rect
from tests.sheets import assert_fits, pages_of, placed_shapes
from tests.ships import slag

SQUARE = Line([(0, 0), (4, 0), (4, 4), (0, 4)], fill="hull")


def slab(rows, cols):
    return slag("H").but(boxes=[Box(row=row, col=col, system="H") for row in range(rows) for col in range(cols)])


def test_a_clipped_polygon_is_open_where_it_is_cut():
    fill, *edges = clipped(SQUARE, Window(-1, 1, 5, 3))
    assert fill.stroke is None and set(fill.points) == {(0, 1), (4, 1), (4, 3), (0, 3)}
    assert sorted(sorted(edge.points) for edge in edges) == [[(0, 1), (0, 3)], [(4, 1), (4, 3)]]
    assert not clipped(SQUARE, Window(5, 5, 6, 6))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("rows", "cols"), [(65, 1), (1, 65), (40, 2), (30, 33)])
def test_every_box_stands_on_its_part_of_the_hull(paper, rows, cols):
    pages, found = pages_of(slab(rows, cols), paper), 0
    assert_fits(pages)
    for page in pages:
        shapes = list(placed_shapes(page))
        plates = [box for shape, box in shapes if shape.tag == "hull" and shape.fill and not shape.stroke]
        for left, top, right, bottom in (box for it, box in shapes if isinstance(it, Rect) and type(it.tag) is tuple):
            assert any(it[0] < left and it[1] < top and right < it[2] and bottom < it[3] for it in plates)
            found += 1
    assert found == rows * cols
