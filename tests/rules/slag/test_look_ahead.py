"""What is promised for the Size being built for is what the player gets."""

import pytest
from hypothesis import given, settings

from rules.report import evaluate, side_effects
from rules.slag import edits, yields
from rules.slag.offers import SENSING, offers, split_key
from tests.ships import finding, sized, slag
from tests.strategies import designs


def limits(design):
    return {meter.label: meter.limit for meter in evaluate(design).meters}


def palette(design):
    return {offer.key: offer for offer in offers(evaluate(design).planned)}


def test_a_fix_promises_the_thrust_of_the_finished_ship():
    report = evaluate(slag("H", target_size=4))
    engines = next(found for found in report.planned_findings if found.code == "slag.thrust-low")
    assert side_effects(report, engines.fix.apply(report.design)) == "thrust 0 → 2"


def test_a_full_ship_at_its_target_is_offered_what_a_swap_gives():
    assert palette(sized(4, "H", target_size=4))["L"].gives == "L6"
    growing = palette(sized(4, "H"))["L"]
    assert growing.gives == "L7" and growing.help.endswith("at Size 4: L6.")


@settings(max_examples=10)
@given(designs("slag"))
def test_the_palette_agrees_with_the_box_once_placed(design):
    design = edits.place(design, [(8, 8)], "TB")
    report = evaluate(design)
    swapping = design.target_size == report.facts.size and not report.facts.free_boxes
    cell = (8, 8) if swapping else (9, 9)
    for key, offer in palette(design).items():
        if offer.gives and offer.code not in (*SENSING, *["TB"] * swapping):
            ship = evaluate(edits.place(design, [cell], *split_key(key))).planned
            assert yields.headline(ship, ship.at[cell]) == offer.gives, key


@pytest.mark.parametrize(("size", "most"), [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)])
def test_the_internal_meter_stops_at_a_fifth_of_the_boxes(size, most):
    assert limits(slag("H", target_size=size))["Internal"] == limits(sized(size, "H"))["Internal"] == most


def test_the_core_meter_stops_at_what_the_size_can_hold():
    assert limits(sized(3, "(H) (H) (H) (H)", role="base"))["Core"] == 1
    assert "Core" not in limits(sized(1, "(H) (H)", role="base"))


def test_no_more_boxes_are_made_external_than_need_be():
    assert finding(sized(4, "(H) " * 7), "slag.internal-limit").fix.label == "Make 2 internal boxes external"
