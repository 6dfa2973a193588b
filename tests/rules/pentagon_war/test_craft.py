"""Figures, prices, checks and fixes. Expected values are worked by hand from the rules."""

from fractions import Fraction
from typing import get_args

import pytest

from catalog.pentagon_war import BOXES, GUN_TYPES
from designer import api
from designer.files import json_writer
from rules.errors import DesignError
from rules.pentagon_war import edits
from rules.pentagon_war.craft import Craft, blast_at, blast_distances, exact_speed
from rules.pentagon_war.figures import points_budget
from rules.pentagon_war.model import Kind, PentagonDesign, PriceList
from rules.report import evaluate

SOUND = {"main-control": 1, "screen": 1}


def design(boxes, **fields):
    return PentagonDesign.of(name="Test", boxes=boxes, **fields)


def stats(boxes, **fields):
    return evaluate(design(boxes, **fields)).stats


def findings(craft):
    return {finding.code.removeprefix("pentagon-war."): finding for finding in evaluate(craft).findings}


def test_the_model_and_the_price_list_name_every_kind_in_the_catalog():
    assert list(get_args(Kind)) == list(BOXES)
    assert set(PriceList().model_dump(by_alias=True)) == {*BOXES, *GUN_TYPES}


@pytest.mark.parametrize(
    ("boxes", "size"), [(0, 1), (80, 1), (81, 2), (160, 2), (161, 3), (320, 3), (321, 4), (640, 4), (641, 5), (1281, 6)]
)
def test_size_class_leaves_radar_out(boxes, size):
    figures = stats({"cargo": boxes, "radar": 9})
    assert (figures["boxes"], figures["size_class"], figures["engines_standard"]) == (boxes, size, size)


def test_mass_points_and_class():
    boxes = {"ramming-weight": 5, "armor": 10, "cargo": 10, "radar": 4}
    keys = ("mass_points", "mass_class", "engines_standard")
    assert [stats(boxes)[key] for key in keys] == [360, 2, 1]
    assert [stats(boxes, options=["mass-class"])[key] for key in keys] == [360, 2, 2]
    assert [stats(boxes, options=["fractional-mass-class"])[key] for key in keys] == [360, 1.2, 2]
    assert stats({"ramming-weight": 5})["mass_class"] == 1


def engines_by_acceleration(craft):
    return {float(burn.acceleration): (burn.engines, burn.engines_evading) for burn in Craft(craft).burns}


def test_the_box_count_accounts_for_the_radar_that_is_drawn():
    report = evaluate(design({"cargo": 80, "radar": 3}))
    assert {figure.label: figure.value for figure in report.figures}["Boxes + radar"] == "80 + 3"
    assert (report.stats["boxes"], report.stats["size_class"]) == (80, 1)


def test_crash_acceleration_takes_engines_in_proportion_and_bars_evading():
    crashes = {4: (3, None), 4.5: (3, None), 5: (4, None), 6: (4, None)}
    assert engines_by_acceleration(design({"cargo": 100})) == {3: (2, 3), **crashes}
    assert engines_by_acceleration(design({"cargo": 200}, manned=True)) == {
        0.1: (3, 4),
        0.15: (5, None),
        0.2: (6, None),
    }


def test_a_fractional_class_rounds_only_the_engines():
    craft = design({"ramming-weight": 6}, options=["fractional-mass-class"])
    assert engines_by_acceleration(craft)[6] == (3, None)
    assert Craft(craft).beam_thrust == Fraction(12, 5)


@pytest.mark.parametrize(("engines", "best"), [(0, None), (1, None), (2, 3), (3, 4.5), (9, 6)])
def test_best_acceleration_stops_at_double(engines, best):
    assert Craft(design({"cargo": 100, "engine": engines})).best_acceleration == best


@pytest.mark.parametrize(
    ("boxes", "fields", "strength"),
    [
        ({"engine": 3}, {}, 6),
        ({"fuel-tank": 1, "capacitor": 2, "magnetic-beam": 3, "screen": 4, "gun": 5}, {}, 15),
        (dict.fromkeys(["laser", "proton-cannon", "electron-cannon", "point-defense", "missile", "drone"], 1), {}, 3),
        ({"laser": 3, "cargo": 9, "armor": 9, "radar": 9}, {}, 1),
        ({"missile": 2}, {"suicide_bombs": 1, "hyper_bombs": 1}, 11),
        ({"laser": 4, "gun": 4}, {"house_rules": {"secondary_weapons": ["gun"]}}, 2),
    ],
)
def test_explosion(boxes, fields, strength):
    assert stats(boxes, **fields)["explosion"] == strength


def test_an_explosion_falls_by_8_a_hex():
    assert [blast_at(26, distance) for distance in blast_distances(26, 10)] == [26, 18, 10, 2]
    assert blast_at(26, 4) == 0
    assert len(blast_distances(40_000, 10)) == 10


def test_repair_capacity():
    assert Craft(design({"repair": 4})).repairs == {
        "controls": 4,
        "engines or capacitors": 8,
        "weapons": 8,
        "others": 12,
    }


def test_the_ecm_limit_is_the_radar_rating_doubled_by_special_electronics():
    radar = edits.set_radar_track(design({}), "6, 4 2")
    assert radar.boxes == {"radar": 3}
    assert [Craft(craft).ecm_limit for craft in (radar, radar.but(options=["special-electronics"]))] == [6, 12]
    assert [Craft(design(boxes)).ecm_limit for boxes in ({}, {"radar": 2})] == [0, None]
    with pytest.raises(DesignError, match="whole numbers"):
        edits.set_radar_track(radar, "six")


def test_exact_speed():
    assert [exact_speed(*velocity) for velocity in ((5, 0), (5, 5), (8, 3), (5, -3))] == [5, 5, 7, 7]


def test_only_the_known_prices_are_counted():
    boxes = {"repair": 2, "screen": 3, "missile": 1, "cargo": 0}
    plain = stats(boxes, suicide_bombs=1, hyper_bombs=1)
    assert (plain["points"], plain["unpriced"]) == (50_016, ["missile", "screen"])
    advanced = stats(boxes, options=["directional-screens", "special-electronics"])
    assert (advanced["points"], advanced["unpriced"]) == (6 + 99 + 20, ["missile"])


def test_a_partial_cost_is_never_shown_as_within_budget():
    report = evaluate(design({"repair": 2, "cargo": 1}, budget=2000))
    assert report.cost_text == "at least 6 points"
    assert points_budget(report.facts).limit is None
    assert "Points" not in [meter.label for meter in report.meters]


def test_a_price_list_completes_the_cost_exactly_and_is_saved_with_hyphens():
    prices = {"forward-hull": 0.1, "gun": 7, "acid-gum": 20, "cargo": 0}
    craft = design({"forward-hull": 3, "gun": 3, "cargo": 5}, gun_types={"acid-gum": 1, "radiation": 1})
    craft = craft.but(house_rules={"prices": prices})
    assert evaluate(craft).cost_text == "34.3 points"
    assert b'"forward-hull": 0.1' in json_writer.dumps(craft)
    assert api.loads(json_writer.dumps(craft)) == craft


@pytest.mark.parametrize(
    ("budget", "club", "over"),
    [(30, None, False), (29, None, True), (99, 29, True), (29, 99, True), (None, None, False)],
)
def test_the_priced_part_alone_can_pass_the_lower_limit(budget, club, over):
    found = findings(design({"repair": 10, "cargo": 1}, budget=budget, house_rules={"points_limit": club}))
    assert ("budget" in found) == over
    assert not over or found["budget"].message == "The limit is 29 points; this craft costs at least 30."


def test_unpriced_kinds_are_named():
    finding = findings(design({"repair": 1, "aft-hull": 1, "laser": 1}))["unpriced"]
    assert finding.severity == "warning" and "aft hull and laser" in finding.message
    assert finding.targets == ("/boxes/aft-hull", "/boxes/laser")


@pytest.mark.parametrize(
    ("craft", "code", "severity"),
    [
        (design(SOUND, suicide_bombs=2), "suicide-bomb", "error"),
        (design(SOUND, hyper_bombs=1), "hyper-bomb", "error"),
        (design({**SOUND, "cargo": 100, "engine": 1}), "engines", "warning"),
        (design({"screen": 1}), "no-control", "warning"),
        (design({**SOUND, "repair": 1}), "unmanned-repair", "warning"),
        (design({"aux-control": 1}), "no-screens", "warning"),
        (design({**SOUND, "radar": 1}, radar_ratings=[4, 2]), "radar-track", "advice"),
        (design({**SOUND, "gun": 1}, gun_types={"acid-gum": 1, "radiation": 1}), "gun-types", "advice"),
        (design({**SOUND, "engine": 1}, options=["movable-base"]), "movable-base", "advice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_check_fires_alone_and_its_fix_cures_it(craft, code, severity):
    found = findings(craft)
    assert set(found) == {code, "unpriced"} and found[code].severity == severity
    assert set(findings(found[code].fix.apply(craft))) == {"unpriced"}


def test_adding_engines_allows_for_the_class_that_they_raise():
    craft = design({"cargo": 159, "engine": 1})
    assert findings(craft)["engines"].fix.apply(craft).boxes["engine"] == 3


def test_a_craft_without_engines_is_a_base_and_needs_none():
    base = design({**SOUND, "repair": 1}, manned=True, options=["movable-base"])
    assert evaluate(base).summary.kind == "Manned movable base"
    assert set(findings(base)) == {"unpriced"}


def test_boxes_are_bounded_in_total_and_misspellings_are_named():
    with pytest.raises(DesignError, match="20,001 boxes; the limit is 20,000"):
        api.evaluate(design({"cargo": 20_000, "engine": 1}))
    with pytest.raises(DesignError, match="Did you mean “engine”"):
        design({"engines": 1})
