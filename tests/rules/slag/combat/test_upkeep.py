"""Spending, venting, shutting down, repair and the end of the turn, and damage as it is saved."""

import pytest

from rules.errors import DesignError
from rules.slag.combat import events, upkeep
from rules.slag.combat.impact import strength
from rules.slag.combat.in_play import ThisTurn, Wear
from rules.slag.damage import Damage, damage_of, damaged
from tests.rules.slag.targets import Target, bits, design, in_play, numbers, ram, sized, weapon
from tests.ships import stock


def done(ship, *orders):
    for action, number in orders:
        ship = action(ship, number - 1).ship
    return ship


@pytest.mark.parametrize(
    ("order", "spent"), [((upkeep.expend, 1), 1), ((upkeep.vent, 2), 2), ((upkeep.repair, 4), 3)], ids=["M", "F", "DC"]
)
def test_a_box_that_is_used_up_counts_as_destroyed_and_soaks_no_hit(order, spent):
    ship = done(in_play(sized(0, "M", "F", "DC", "C"), 4), order)
    assert spent in numbers(ship.lost)
    assert spent not in Target(ship).fire(weapon("L", 9)).choice[1]


def test_a_gnat_with_empty_racks_cannot_fire():
    gnat = in_play(stock("Gnat"))
    assert done(gnat, (upkeep.expend, 2)).can_fire
    assert not done(gnat, (upkeep.expend, 2), (upkeep.expend, 4)).can_fire


def test_racks_and_boarders_are_used_up_once():
    ship = in_play(sized(1, "M", "SM", "SD", "BP", "L", "DC", "M"), 7)
    assert numbers(upkeep.expendable(ship)) == {1, 2, 3, 4}
    assert upkeep.expend(ship, 0).events == (events.UsedUp(0),)


@pytest.mark.parametrize("action", [upkeep.expend, upkeep.vent, upkeep.shut_down, upkeep.repair])
def test_what_is_not_allowed_changes_nothing(action):
    ship = in_play(sized(1, "C", "M", "F", "AM", "DC", "S"), 6)
    assert action(ship, 0) == (ship, ())


def test_an_empty_antimatter_rack_does_not_explode():
    ship = done(in_play(sized(1, "C", "AMM", "C", "PD")), (upkeep.expend, 2))
    assert Target(ship).fire(weapon("P", 2), None, 2, 3).choice is None


def test_a_drive_that_was_shut_down_neither_pushes_nor_explodes():
    ship, happened = upkeep.shut_down(in_play("H\nC\nAM"), 2)
    assert (happened, ship.thrust, ship.has_usable_engine, upkeep.stoppable(ship)) == (
        (events.ShutDown(2),),
        0,
        False,
        0,
    )
    assert Target(ship).fire(weapon("L", 1), 3).choice is None


@pytest.mark.parametrize(
    ("attack", "armor"), [(weapon("L"), 2), (weapon("P"), 2), (weapon("G"), 0), (weapon("R"), 0), (ram(0), 0)]
)
def test_venting_is_2_armor_against_lasers_and_particle_beams_for_a_turn_however_much_is_vented(attack, armor):
    ship = done(in_play(sized(1, "F", "F")), (upkeep.vent, 1), (upkeep.vent, 2))
    assert strength(ship, attack, "side").armor == armor
    assert strength(upkeep.end_turn(ship).ship, attack, "side").armor == 0


def test_a_pod_may_be_vented():
    ship, happened = upkeep.vent(in_play("H\nFT FP"), 2)
    assert (happened, ship.turn.venting, ship.thrust) == ((events.Vented(2),), True, 0)


def test_an_orion_drives_fuel_cannot_be_vented():
    assert numbers(upkeep.ventable(in_play("OD FP\nF\nH"))) == {4}
    assert numbers(upkeep.ventable(in_play("F\nF\nOD\nH"))) == {1, 2}
    assert numbers(upkeep.ventable(in_play("OD\nF\nF\nH"))) == {2, 3}
    assert numbers(upkeep.ventable(in_play("OD\nF\nH", 1))) == {2}


def test_damage_control_is_used_up_by_one_repair():
    ship, happened = upkeep.repair(in_play(sized(1, "S", "A", "DC"), 1, 2), 1)
    assert happened == (events.Repaired(1, reloaded=False), events.UsedUp(2))
    assert (numbers(ship.lost), ship.armor(), upkeep.repairable(ship)) == ({1, 3}, 1, 0)


def test_damage_control_reloads_a_fired_rack():
    ship, happened = upkeep.repair(done(in_play(sized(1, "M", "M", "DC")), (upkeep.expend, 1), (upkeep.expend, 2)), 1)
    assert (happened[0], ship.weapons, numbers(ship.wear.used_up)) == (events.Repaired(1, reloaded=True), [1], {1, 3})


def test_damage_control_mends_no_antimatter_drive_vented_fuel_pod_or_lost_ship():
    ship = done(in_play("AM FP\nF\nF\nDC\nDC\nH", 1, 2, 4, 7), (upkeep.vent, 3))
    assert numbers(upkeep.repairable(ship)) == {2}
    assert upkeep.repairable(ship.losing(bits(6))) == 0


@pytest.mark.parametrize(("load", "left"), [(4, 2), (1, 0)])
def test_at_the_end_of_a_turn_a_field_sheds_size_plus_1_and_screens_recover(load, left):
    worn = in_play(sized(1, "AF"), wear=Wear(field_load=load), turn=ThisTurn(2, ("a",), True, True, True))
    assert upkeep.end_turn(worn) == (
        worn._replace(wear=Wear(field_load=left), turn=ThisTurn()),
        (events.FieldShed(left),),
    )
    assert upkeep.end_turn(in_play(sized(1, "AF"))).events == ()


def test_damage_is_saved_by_cell_and_comes_back():
    grid = design(". M FP\nAM F AF\n. H S")
    ship = done(
        in_play(grid, 6, 7, wear=Wear(field_load=3)), (upkeep.expend, 1), (upkeep.vent, 3), (upkeep.shut_down, 2)
    )
    saved = damage_of(ship).model_dump(mode="json", exclude_defaults=True)
    assert saved == {
        "destroyed": [[0, 2], [2, 2]],
        "used_up": [[0, 1]],
        "vented": [[1, 1]],
        "shut_down": [[1, 0]],
        "field_load": 3,
    }
    assert damaged(ship.board, Damage.of(**saved)) == ship._replace(turn=ThisTurn())
    assert damaged(ship.board, damage_of(Target(ship).fire(ram(4)).ship)).destroyed


def test_a_whole_ship_has_no_damage():
    ship = in_play("M\nH")
    assert (damage_of(ship), damaged(ship.board, Damage())) == (Damage(), ship)


def test_saved_damage_in_a_cell_with_no_box_is_refused_by_name():
    with pytest.raises(DesignError, match="/used_up/1: the ship has no box at row 5, column 0"):
        damaged(in_play("M\nH").board, Damage(used_up=((0, 0), (5, 0))))


def test_each_order_is_remembered_beside_the_earlier_ones():
    orders = (upkeep.vent, 2), (upkeep.vent, 3), (upkeep.shut_down, 4), (upkeep.shut_down, 5), (upkeep.expend, 6)
    ship = done(in_play(sized(1, "S", "F", "F", "AM", "AM", "M", "DC"), 1), *orders)
    assert ship.wear == Wear(used_up=bits(6), vented=bits(2, 3), shut_down=bits(4, 5))
    assert upkeep.repair(ship, 0).events[0] == events.Repaired(0, reloaded=False)
