import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.report import evaluate
from rules.slag import edits, figures
from rules.slag.offers import offers
from tests.ships import PICKET, sized, slag, stats
from tests.strategies import designs


def shown(design):
    return {figure.label: figure.value for figure in evaluate(design).figures}


@pytest.mark.parametrize(
    ("boxes", "size", "name"),
    [(1, 0, "Fighter"), (5, 0, "Fighter"), (6, 1, "Frigate"), (15, 2, "Frigate"), (16, 3, "Destroyer"),
     (26, 5, "Cruiser"), (36, 7, "Battlecruiser"), (45, 8, "Battlecruiser"), (46, 9, "Dreadnought")],
)  # fmt: skip
def test_size_and_class(boxes, size, name):
    figures = stats(slag("H " * boxes))
    assert (figures["size"], figures["class"], figures["damage_modifier"]) == (size, name, -(size // 2))


@pytest.mark.parametrize(
    ("design", "cost", "each", "credits"),
    [
        (sized(1, ""), 4, 0.4, 100),
        (sized(4, "FP FP FP FP", tech="very-low"), 17.4, 0.6, 375),
        (sized(2, "", tech="high"), 12.6, 0.8, 315),
        (sized(3, "", tech="low", role="civilian"), 12.8, 0.6, 160),
        (sized(3, "EC@H"), 16.3, 0.8, 400),
        (slag("H FT / FP@H"), 1.3, 0.2, 4),
    ],
)
def test_cost(design, cost, each, credits):
    figures = stats(design)
    assert (figures["cost"], figures["cost_per_system"], figures["credits_millions"]) == (cost, each, credits)


@pytest.mark.parametrize(
    ("design", "thrust", "with_pods", "hull"),
    [
        (sized(0, "AM AM"), 6, 6, 1),
        (sized(0, "AM AM AM"), 8, 8, 1),
        (sized(3, "PD PD PD"), 3, 3, 4),
        (sized(3, "PD PD", tech="high"), 3, 3, 4),
        (sized(3, "PD PD", tech="low"), 0, 0, 4),
        (sized(4, "OD OD", tech="very-low"), 2, 2, 4),
        (sized(4, "FT FT FT FT FP", tech="very-low"), 4, 3, 5),
        (sized(4, "FT FT FT FP"), 4, 3, 5),
        (sized(1, "(PA:a) (AP:a) (AP:a)"), 2, 2, 2),
        (sized(9, "AM AM AM AM"), 1, 1, 9),
        (sized(2, "(PA)", role="base"), 0, 0, 2),
    ],
)
def test_thrust_and_hull(design, thrust, with_pods, hull):
    figures = stats(design)
    assert (figures["thrust"], figures["thrust_with_pods"], figures["hull_required"]) == (thrust, with_pods, hull)


@pytest.mark.parametrize(
    ("design", "expected"),
    [
        (sized(0, "SS"), (-2, 2, 2)),
        (sized(0, "S S S S S"), (2, 2, 2)),
        (sized(4, "B S S S SS"), (5, 7, 10)),
        (sized(4, "S SS"), (2, 4, 10)),
        (sized(4, "AC S SS"), (3, 5, 10)),
        (sized(4, "AC"), (-2, -2, 10)),
        (sized(4, ""), (-4, -4, 10)),
        (sized(1, "B S SS", tech="high"), (2, 4, 5)),
        (sized(1, "B@H S@H"), (2, 2, 5)),
        (sized(1, "B@H S@L"), (0, 0, 4)),
        (sized(2, "B S SS", role="base"), (2, 2, 6)),
    ],
)
def test_sensors(design, expected):
    figures = stats(design)
    assert (figures["sensors"], figures["sensors_spine"], figures["sensors_max"]) == expected


def test_armor_and_apparent_size():
    assert stats(sized(3, "A AA", tech="high", role="base", site="asteroids"))["armor"] == 1 + 2 + 1 + 2
    assert stats(sized(3, "A", site="asteroids"))["armor"] == 1
    assert stats(sized(0, "EC EC EC AI PD"))["apparent_size"] == -3
    assert stats(sized(0, "EC AI"))["apparent_size"] == -1


def test_labels_follow_size_mount_power_and_tech():
    assert stats(sized(2, "L G LD (Ps:a) (AP:a) (AP:a)"))["weapons"] == ["L4", "G2", "L1D", "P7s"]
    assert stats(sized(2, "L", tech="very-low"))["weapons"] == ["L3"]
    assert stats(sized(2, "L@H"))["weapons"] == ["L5"]


def test_variants_get_labelled_lines():
    assert shown(sized(1, "AG AP AP AP"))["Thrust, spare APs on AG"] == "4"
    assert shown(sized(2, "FT FT F F"))["Thrust, torches doubled"] == "6"
    assert "Thrust, torches doubled" not in shown(sized(0, "FT F", tech="very-low"))
    split = shown(slag("S H PD / BK / H H H / AM F C"))
    assert (split["Ahead of BK"], split["Behind BK"]) == ("Size 0, thrust 2", "Size 1, thrust 2")


def test_campaign_figures():
    ship = evaluate(sized(1, "FT PD JD B")).facts
    notes = " ".join(figures.campaign_notes(ship))
    assert all(text in notes for text in ("one Fuel in 20 turns", "PD runs 200 turns", "600 days", "1 parsec in 10"))
    assert [figures.replacement_millions(ship, ship.systems[code]) for code in ("C", "B", "PD")] == [1, 20, 5]


@pytest.mark.parametrize(("grid", "front"), [(PICKET, 5), ("H H / H H H", 2), ("H H H / H H", 3), ("H / H H H / H", 3)])
def test_default_midline(grid, front):
    ship = evaluate(slag(grid)).facts
    assert [ship.in_front(part) for part in ship.body] == [index < front for index in range(len(ship.body))]


def test_a_target_looks_ahead_but_legality_does_not():
    report = evaluate(slag("L A A H PD", target_size=5))
    assert report.stats["weapons"] == ["L2"] and not report.legal
    assert figures.stats(report.planned)["weapons"] == ["L7"]
    assert [meter[1:3] for meter in report.meters if meter.label == "Hull"] == [(1, 4)]
    planned = {finding.code: finding for finding in report.planned_findings}
    assert planned["slag.hull-count"].to_do and "slag.armor-limit" not in planned
    assert sum(box.system == "H" for box in planned["slag.hull-count"].fix.apply(report.design).boxes) == 4


def test_the_palette_says_what_a_system_would_give_or_why_not():
    palette = {offer.key: offer for offer in offers(evaluate(slag("H", target_size=3, tech="low")).planned)}
    assert [palette[key].gives for key in ("L", "FT", "FB", "P spine")] == ["L5", "2 thrust", "holds 2", "P6s"]
    assert "Medium" in palette["G"].obstacle and palette["AA"].folded
    full = {offer.key: offer for offer in offers(evaluate(slag(PICKET)).planned)}
    assert (full["L"].gives, full["SS"].gives, full["B"].gives) == ("L4", "spine +2", "")


@given(designs("slag"), st.integers(-900, 900), st.integers(-900, 900), st.randoms())
def test_the_report_ignores_where_a_ship_sits_and_how_its_boxes_are_listed(design, rows, cols, chance):
    design = design if any(box.system != "FP" for box in design.boxes) else design.but(midline=None)
    moved = edits.move(design, {box.cell for box in design.boxes}, rows, cols)
    assert evaluate(moved).to_data() == evaluate(design).to_data()
    shuffled = evaluate(design.but(boxes=chance.sample(design.boxes, len(design.boxes))))
    assert shuffled.stats == evaluate(design).stats
    assert [found.message for found in shuffled.findings] == [found.message for found in evaluate(design).findings]
