import pytest
from hypothesis import given, settings

from designer.files.stock import stock_of
from rules.report import evaluate
from templates.record import silhouette
from templates.registry import template
from templates.shapes import Line, Rect
from tests.sheets import placed_shapes
from tests.strategies import designs


def outline(drawing):
    return tuple(tuple(shape.points) for shape, _ in placed_shapes(drawing) if isinstance(shape, Line))


def encloses(points, x, y):
    edges = zip(points, [*points[1:], points[0]], strict=True)
    return sum((y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in edges) % 2


@pytest.mark.parametrize("folder", ["tacship", "pentagon_war", "junction"])
def test_each_stock_design_has_its_own_outline_and_its_picture_shares_it(folder):
    reports = [evaluate(design) for design in stock_of(folder)]
    outlines = [outline(silhouette(report, "ink")) for report in reports]
    assert len(set(outlines)) == len(reports)
    for report, plates in zip(reports, outlines, strict=True):
        assert outline(template(report.game.id).picture(report))[: len(plates)] == plates


@pytest.mark.parametrize("kind", ["pentagon-war", "junction-ship", "junction-weapon"])
def test_every_box_lies_inside_the_hull(kind):
    @settings(max_examples=15)
    @given(designs(kind))
    def check(design):
        shapes = [shape for shape, _ in placed_shapes(template(kind).picture(evaluate(design)))]
        hull = [shape for shape in shapes if isinstance(shape, Line)][-1].points
        for box in (shape for shape in shapes if isinstance(shape, Rect)):
            assert all(encloses(hull, x, y) for x in (box.x, box.x + box.width) for y in (box.y, box.y + box.height))

    check()
