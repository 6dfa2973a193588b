"""Guided weapons, against the parts tables of the rules."""

from decimal import Decimal
from typing import get_args

import pytest

from catalog.junction.weapons import GUIDANCE, PAYLOADS, PROPULSION, SIZES
from designer import api
from rules.errors import DesignError
from rules.junction.weapon import model
from rules.report import evaluate

PLAIN = {"name": "Plain", "size": "light", "guidance": "remote", "payload": "kinetic", "propulsion": "solid"}
RACK = {**PLAIN, "size": "heavy", "payload": "missile-rack"}


def weapon(base=PLAIN, **fields):
    return model.WeaponDesign.of(**{**base, **fields})


def both_sizes(**fields):
    return [evaluate(weapon(size=size, **fields)) for size in ("light", "heavy")]


def findings(design):
    return {finding.code: finding for finding in evaluate(design).findings}


def test_the_model_names_every_part_in_the_catalog():
    ids = (model.SizeId, model.GuidanceId, model.PayloadId, model.PropulsionId)
    assert [list(get_args(choices)) for choices in ids] == [*map(list, (SIZES, GUIDANCE, PAYLOADS, PROPULSION))]


@pytest.mark.parametrize(
    ("payload", "light", "heavy", "point_defence"),
    [
        ("kinetic", "0", 0, [False, False]),
        ("inertial-mine", "0.1", 1, [True, True]),
        ("nuclear", "0.6", 5, [False, True]),
        ("neutron", "0.8", 6, [False, True]),
        ("casaba", "0.8", 6, [False, False]),
        ("nefp", "1", 7, [False, False]),
        ("excalibur", "1.2", 8, [True, True]),
        ("decoy", "0.3", 4, [False, False]),
        ("em-deflector", "0.5", 4, [False, False]),
        ("light-gas-gun", "0.3", 3, [False, False]),
        ("chemical-laser", "0.3", 3, [False, False]),
        ("laser-relay", "0.5", 4, [False, False]),
        ("missile-rack", "1", 3, [False, False]),
    ],
)
def test_payloads(payload, light, heavy, point_defence):
    reports = both_sizes(payload=payload)
    assert [report.summary.cost for report in reports] == [Decimal(light) + Decimal("0.2"), heavy + 2]
    assert [report.stats["durability"] for report in reports] == ([3, 24] if payload == "kinetic" else [1, 8])
    assert [report.facts.point_defence for report in reports] == point_defence


@pytest.mark.parametrize(
    ("propulsion", "acceleration", "delta_v", "prices"),
    [
        ("solid", 20, 20, [0.2, 2]),
        ("liquid", 18, 30, [0.3, 3]),
        ("nuclear-thermal", 14, 56, [0.7, 7]),
        ("thermo-electric", 12, 84, [1.1, 11]),
    ],
)
def test_propulsion(propulsion, acceleration, delta_v, prices):
    figures = [report.stats for report in both_sizes(propulsion=propulsion)]
    assert [stats["price"] for stats in figures] == prices
    assert {(stats["acceleration"], stats["delta_v"]) for stats in figures} == {(acceleration, delta_v)}


@pytest.mark.parametrize("guidance", GUIDANCE)
def test_every_guidance_costs_the_same_and_size_sets_the_sensors(guidance):
    assert [(r.stats["price"], r.stats["sensors"]) for r in both_sizes(guidance=guidance)] == [(0.2, 4), (2, 20)]


@pytest.mark.parametrize(
    ("payload", "attacks"),
    [("kinetic", [100, 800]), ("inertial-mine", [100, 800]), ("missile-rack", [10, 0]), ("casaba", [0, 0])],
)
def test_attack_at_a_relative_speed_of_10(payload, attacks):
    assert [report.facts.attack_at(10) for report in both_sizes(payload=payload)] == attacks


def test_a_rack_is_priced_with_its_load_in_exact_tenths():
    rack = weapon(RACK, load=[{"count": 3, "design": PLAIN}, {"design": {**PLAIN, "payload": "missile-rack"}}])
    assert evaluate(rack).stats["price"] == 6.8
    assert findings(rack) == {}


@pytest.mark.parametrize(
    ("design", "words", "target"),
    [
        (weapon(load=[{"design": PLAIN}]), "light kinetic with 1 aboard", "/load/0"),
        (weapon(payload="missile-rack", load=[{"design": PLAIN}]), "light missile rack", "/load/0"),
        (weapon(RACK, load=[{"count": 5, "design": PLAIN}]), "holds 4 weapons; this weapon has 5", "/load/0"),
        (weapon(RACK, load=[{"design": PLAIN}, {"design": RACK}]), "only light weapons", "/load/1"),
        (weapon(RACK, load=[{"design": {**PLAIN, "load": [{"design": PLAIN}]}}]), "“Plain”", "/load/0/design/load/0"),
    ],
    ids=["no rack", "light rack", "overfull", "heavy inside", "deep inside"],
)
def test_only_a_heavy_rack_has_a_load_of_four_light_weapons(design, words, target):
    finding = findings(design)["junction.rack"]
    assert finding.severity == "error" and words in finding.message and finding.targets == (target,)
    assert evaluate(finding.fix.apply(design)).legal


@pytest.mark.parametrize("load", [[], [{"design": PLAIN}]])
def test_a_rack_with_room_can_be_filled(load):
    rack = weapon(RACK, load=load)
    assert findings(findings(rack)["junction.rack-room"].fix.apply(rack)) == {}


def test_a_club_can_limit_the_price():
    assert evaluate(weapon(house_rules={"max_weapon_price": 0.2})).legal
    finding = findings(weapon(house_rules={"max_weapon_price": 0.1}))["junction.house-limit"]
    assert finding.message == "The house rules allow a price of 0.1; this weapon costs 0.2."


def nested(depth, count):
    return {**RACK, "load": [{"count": count, "design": nested(depth - 1, count)}]} if depth else PLAIN


def test_loads_are_bounded_in_depth_and_after_multiplying_out():
    assert not api.evaluate(weapon(nested(8, 1))).legal
    with pytest.raises(DesignError, match="nested 8 deep"):
        api.evaluate(weapon(nested(9, 1)))
    with pytest.raises(DesignError, match="the limit is 20,000"):
        api.evaluate(weapon(nested(2, 150)))
