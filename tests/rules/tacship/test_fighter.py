"""Figures, checks and fixes. Expected values are worked by hand from the rules."""

from fractions import Fraction

import pytest

from rules.errors import DesignError
from rules.report import evaluate
from rules.tacship.fighter import Fighter, hit_chance, speeds_turned_by
from rules.tacship.model import TacshipDesign
from rules.tacship.offers import offers

VALKYRIE = TacshipDesign.of(
    name="Valkyrie",
    damage_boxes=10,
    survivability=2,
    thrust=8,
    hardpoints=3,
    lasers=[{"power": 2}, {"power": 2}],
    ordnance=["missile", "mine", "decoy"],
)


def findings(design):
    return {finding.code.removeprefix("tacship."): finding for finding in evaluate(design).findings}


def test_the_rules_example_costs_30_and_needs_no_advice():
    assert evaluate(VALKYRIE).stats == {"points": 30, "points_limit": 30, "max_turning_speed": 32}
    assert findings(VALKYRIE) == {}


@pytest.mark.parametrize(
    ("bought", "points"),
    [
        ({"damage_boxes": 7}, 7),
        ({"survivability": 4}, 4),
        ({"survivability": -2}, 0),
        ({"thrust": 5}, 5),
        ({"hardpoints": 3, "ordnance": ["missile"]}, 6),
        ({"lasers": [{"power": 3}]}, 3),
        ({"lasers": [{"power": 3, "mount": "fore-turret"}, {"power": 1, "mount": "aft-turret"}]}, 6),
        ({"crew": 2}, 0),
    ],
)
def test_prices(bought, points):
    assert evaluate(TacshipDesign.of(name="", **bought)).stats["points"] == points


@pytest.mark.parametrize(
    ("change", "code", "severity", "numbers", "cured"),
    [
        ({"thrust": 10}, "points", "error", ("30", "32"), {"damage_boxes": 8}),
        ({"damage_boxes": 1, "thrust": 20}, "points", "error", ("30", "33"), {"thrust": 17}),
        ({"damage_boxes": 0}, "damage-boxes", "error", ("1", "0"), {"damage_boxes": 1}),
        ({"survivability": 5}, "survivability", "error", ("+4", "+5"), {"survivability": 4}),
        ({"survivability": -1}, "survivability", "error", ("0", "-1"), {"survivability": 0}),
        ({"lasers": [{"power": 4}]}, "laser-power", "error", ("3", "4"), {"lasers": [{"power": 3}]}),
        ({"lasers": [{"power": 0}]}, "laser-power", "error", ("1", "0"), {"lasers": [{"power": 1}]}),
        ({"lasers": [{"power": 3, "mount": "fore-turret"}]}, "turret-crew", "error", ("2", "1"), {"crew": 2}),
        ({"hardpoints": 2}, "ordnance", "error", ("3", "2"), {"hardpoints": 3}),
        ({"hardpoints": 2, "thrust": 10}, "ordnance", "error", ("3", "2"), {"ordnance": ["missile", "mine"]}),
        ({"thrust": 0}, "no-thrust", "warning", ("1", "0"), {"thrust": 1}),
        ({"lasers": [], "ordnance": ["decoy"] * 3}, "no-weapon", "warning", ("1", "0"), {"lasers": [{"power": 1}]}),
        ({"thrust": 5}, "unspent", "advice", ("27", "30"), {"damage_boxes": 13}),
        ({"ordnance": ["mine"]}, "empty-hardpoints", "advice", ("1", "3"), {"ordnance": ["mine", *["missile"] * 2]}),
        ({"damage_boxes": 23}, "unreachable-boxes", "advice", ("22", "23"), {"damage_boxes": 22}),
    ],
)
def test_each_check_gives_both_numbers_and_its_fix_cures_it(change, code, severity, numbers, cured):
    design = VALKYRIE.but(**change)
    finding = findings(design)[code]
    assert finding.severity == severity
    assert all(number in finding.message for number in numbers)
    assert finding.fix.apply(design) == design.but(**cured)
    assert code not in findings(design.but(**cured))


@pytest.mark.parametrize("ordnance", [["mine", "decoy", "decoy"], ["decoy"]])
def test_a_mine_or_an_empty_hardpoint_is_weapon_enough(ordnance):
    assert "no-weapon" not in findings(VALKYRIE.but(lasers=[], ordnance=ordnance))


def test_an_agreed_total_is_a_house_rule_until_it_is_30_again():
    heavy = VALKYRIE.but(thrust=13).with_points_limit(35)
    report = evaluate(heavy)
    assert report.legal and report.stats["points_limit"] == 35 and report.house_rules == "Agreed total"
    assert heavy.with_points_limit(30).house_rules is None


def test_turning_costs_1_up_to_speed_4_and_3_at_12():
    assert list(speeds_turned_by(1)) == [1, 2, 3, 4]
    assert list(speeds_turned_by(3)) == [9, 10, 11, 12]


def test_a_laser_hits_on_a_d20_of_at_least_the_range():
    assert [hit_chance(distance) * 20 for distance in (0, 1, 2, 20, 21, 30)] == [20, 20, 19, 1, 0, 0]


def test_expected_damage_counts_the_guns_that_bear():
    lasers = [{"power": 3}, {"power": 2, "mount": "fore-turret"}, {"power": 1, "mount": "aft-turret"}]
    fighter = Fighter(VALKYRIE.but(lasers=lasers))
    means = [fighter.expected_damage(arc, 11) for arc in ("Straight ahead", "Fore arc", "Aft arc")]
    assert means == [Fraction(5, 2), 1, Fraction(1, 2)]


def test_the_palette_says_why_a_part_would_not_be_legal():
    obstacles = {offer.key: offer.obstacle for offer in offers(Fighter(VALKYRIE.but(thrust=4, survivability=4)))}
    assert obstacles["fixed 2"] == ""
    assert obstacles["fixed 3"] == "only 2 points left"
    assert obstacles["aft-turret 1"] == "needs a crew of 2"
    assert obstacles["survivability"] == "+4 is the most"
    assert obstacles["mine"] == "no empty hardpoint"


@pytest.mark.parametrize("change", [{"crew": 3}, {"thrust": -1}, {"damage_boxes": 20_001}, {"ordnance": ["bomb"]}])
def test_what_has_no_meaning_is_refused_by_name(change):
    with pytest.raises(DesignError, match=next(iter(change))):
        VALKYRIE.but(**change)
