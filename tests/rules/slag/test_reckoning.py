"""The sums on a record sheet, against values worked from the rulebook."""

from decimal import Decimal

from rules.slag import losses, reckoning
from rules.slag.ship import Ship
from tests.ships import sized, slag, stock


def fresh(design):
    return reckoning.as_built(Ship(design))


def thrusts(design):
    return [(when, ship.thrust) for when, ship in losses.thrust_stages(fresh(design))]


def test_each_battery_has_its_total_by_arc_and_as_point_defence():
    # Sensors 5, or 7 in the spine; racks and arrays add 3 at Size 5.
    ship = Ship(stock("Resolute"))
    rows = [
        (it.weapons, ship.label_of(it.part), [it.hits[arc] for arc in ("ahead", "front", "side", "rear")], it.stops)
        for it in reckoning.batteries(ship)
    ]
    assert rows == [
        (1, "G8s", [7, 3, 1, -1], 1),
        (2, "L7", [7, 5, 5, 3], 5),
        (2, "M", [10, 8, 8, 6], 8),
        (1, "L4D", [10, 8, 8, 6], 8),
        (1, "L4D", [8, 6, 8, 8], 8),
    ]


def test_the_number_to_hit_is_size_with_pods_less_thrust_and_countermeasures():
    totals = [reckoning.to_hit(fresh(stock(name))).total for name in ("Resolute", "CAM 117", "Ceres Watch")]
    assert totals == [5 - 3 - 2, 5 - 3, 4 - 1]


def test_what_gets_through_armor_4_and_two_screens_at_size_5():
    ship = fresh(stock("Resolute"))
    assert [reckoning.least_damage(ship, code) for code in "LGR"] == [1 + 2 + 4 + 2, 1 + 2 + 2 + 1, 1 + 2 + 4]
    assert [reckoning.least_damage(reckoning.unscreened(ship), code) for code in "LGR"] == [7, 5, 7]


def test_every_armor_rating_is_tabled_with_those_that_orion_drives_give():
    ship = fresh(sized(3, "A OD F", tech="very-low", options=["optional-systems"]))
    assert list(losses.armor_outcomes(ship)) == [3, 2, 1, 0]


def test_size_falls_with_the_pod_that_tips_it():
    # 23 boxes and 4 pods: Size 5 down to 26 boxes, and Size 4 from 25.
    assert losses.sizes_as_pods_go(fresh(slag(" ".join(["H"] * 23 + ["FP"] * 4)))) == {2: 4}


def test_an_ai_jams_past_the_limit_and_has_a_row_for_its_loss():
    stages = losses.jamming_stages(fresh(sized(2, "B AI EC EC AM", options=["optional-systems"])))
    assert [[reckoning.jamming(ship) for _, ship in row] for row in stages.values()] == [[3, 2, 1], [2, 1, 0]]


def test_a_missile_splashes_less_on_larger_ships():
    splashes = [reckoning.splash(Ship(sized(size, "H"))) for size in (1, 2, 5, 9)]
    assert splashes == [(3, True), (2, False), (1, False), (0, False)]


def test_points_go_by_the_cost_of_a_box():
    assert reckoning.points_for(Ship(stock("Resolute")), 3) == Decimal("3.6")


def test_thrust_stages_name_the_engines_lost():
    assert thrusts(sized(2, "AM AM PD")) == [
        ("as built", 6),
        ("1 PD lost", 4),
        ("1 AM lost", 3),
        ("1 AM + 1 PD lost", 1),
        ("2 AM lost", 0),
    ]
    assert thrusts(sized(4, "AM PD PD"))[-1] == ("2 PD or 1 AM lost", 0)


def test_a_crowd_of_engines_goes_by_points():
    stages = thrusts(sized(4, "AM " * 10 + "PD " * 10))
    assert stages[0] == ("8–50 engine points", 4) and stages[-1] == ("0–4 engine points", 0)


def test_sensor_stages_join_losses_that_change_nothing():
    stages = losses.sensor_stages(fresh(sized(2, "B S S S")))
    assert [(when, ship.sensors()) for when, ship in stages[""]] == [
        ("as built", 3),
        ("1–2 S lost", 2),
        ("3 S lost", -2),
    ]
    assert [ship.sensors() for _, ship in stages["Bridge lost"]] == [1, 0, -4]


def test_mixed_armor_goes_by_the_rating_lost():
    stages = losses.armor_stages(fresh(sized(2, "A AA", options=["optional-systems"])))
    assert [(when, ship.armor()) for when, ship in stages] == [
        ("as built", 3),
        ("1 armor lost", 2),
        ("2 armor lost", 1),
        ("3 armor lost", 0),
    ]
