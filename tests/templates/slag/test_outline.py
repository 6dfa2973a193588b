import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from designer.files.stock import stock_of
from rules.slag.model import Box
from rules.slag.ship import Ship
from templates.slag.outline import hull_of, silhouette
from tests.sheets import placed_shapes
from tests.ships import slag


def hull(grid, **fields):
    return hull_of(Ship(slag(grid, **fields)))


def plated(hull, x, y):
    """Whether a ray from the point crosses the hull's edges an odd number of times."""
    sides = [side for edge, _ in hull.plates for side in zip(edge, [*edge[1:], edge[0]], strict=True)]
    crossed = [x0 + (y - y0) / (y1 - y0) * (x1 - x0) > x for (x0, y0), (x1, y1) in sides if (y0 > y) != (y1 > y)]
    return sum(crossed) % 2 == 1


def test_no_two_stock_ships_have_one_outline():
    ships = [Ship(design) for design in stock_of("slag") if design.game == "slag"]
    outlines = {tuple(box for _, box in placed_shapes(silhouette(ship, "ink"))) for ship in ships}
    assert len(outlines) == len(ships) > 10


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), st.sampled_from(["H", "SS", "AM", "L"])),
    st.booleans(),
)
def test_every_box_of_any_draft_is_inside_its_hull(cells, base):
    boxes = [Box(row=row, col=col, system=code) for (row, col), code in cells.items()]
    made = hull_of(Ship(slag("H").but(boxes=boxes, role="base" if base else "warship")))
    assert made.width > 0 and made.height > 0
    for row, col in cells:
        assert all(plated(made, col + x, row + y) for x in (0.03, 0.97) for y in (0.03, 0.97))


def test_islands_and_holes_have_their_own_edges():
    assert sorted(plate.hole for plate in hull("H H H . H / H . H . . / H H H . .").plates) == [False, False, True]


def test_a_pod_hangs_outside():
    made = hull("H / FT / FP")
    assert len(made.pods) == 1 and not plated(made, 0.5, 2.5)


def test_each_engine_has_a_nozzle_astern():
    assert [max(y for _, y in nozzle) > 2.4 for nozzle in hull("H H H / AM H PD").fittings] == [True, True]


def test_a_ship_has_a_bow_and_a_base_has_none():
    _, top, _, bottom = hull("H H H / H H H", role="base").bounds
    assert -top == pytest.approx(bottom - 2)
    _, top, _, bottom = hull("H H H / H H H").bounds
    assert -top > 2 * (bottom - 2)
