"""Thrust, turning, sprints, silent running and fuel."""

import pytest

from rules.slag.battle import events
from rules.slag.combat.hexes import FACINGS, step
from rules.slag.combat.in_play import Throttle
from tests.rules.slag.battle.staging import (
    HERE,
    NE,
    OURS,
    SE,
    N,
    Orders,
    S,
    Table,
    left,
    north,
    refused,
    ship,
    strip,
)


def moved(design, *turns, **agreed):
    table = Table(**agreed)
    unit = table.ours(design)
    for orders in turns:
        table.play({unit: orders})
    return unit


def shots_at(design, *turns):
    """The sum of a shot at it in each turn, from too far off to hit."""
    table, sums = Table(), []
    unit, gunner = table.ours(design), table.theirs(ship("L"), north(30))
    for orders in turns:
        table.play({unit: orders, gunner: Orders(first=("L", unit))})
        sums.append(table.told(events.Fired)[0].sum)
    return sums


def dodges(design, *turns):
    return [-shot.thrust for shot in shots_at(design, *turns)]


def test_a_ship_moves_up_to_its_thrust_in_sectors():
    assert [moved(ship(), Orders(go=[N] * count)).sector for count in range(3)] == [HERE, north(1), north(2)]
    with refused():
        moved(ship(), Orders(go=[N] * 3))


def test_a_ship_moves_into_the_sector_that_it_faces():
    with refused():
        moved(ship(), Orders(go=[NE]))


@pytest.mark.parametrize("facing", FACINGS)
def test_after_each_sector_it_may_turn_to_any_facing(facing):
    assert moved(ship(), Orders(go=[N, facing])).sector == step(north(1), facing)
    assert moved(ship(), Orders(go=[N], face=facing)).facing == facing


def test_it_may_not_turn_after_the_sector_that_took_its_last_point():
    assert moved(ship(), Orders(go=[N, SE])).facing == SE
    with refused():
        moved(ship(), Orders(go=[N, SE], face=S))


@pytest.mark.parametrize("way", ["manoeuvre", "still"])
def test_a_ship_that_stays_where_it_is_may_turn_freely(way):
    assert moved(ship(), Orders(way, face=S)).facing == S


def test_however_far_it_moves_its_whole_thrust_counts_against_fire():
    assert dodges(ship(thrust=3), Orders(), Orders(go=[N]), Orders(go=[N, N, N])) == [3, 3, 3]


def test_an_engine_lost_in_the_first_volley_counts_against_fire_until_the_next_turn():
    table = Table()
    gunner, target = table.ours(ship("L L L", size=3)), table.theirs(ship(), north(2), N)
    strip(target, "PD")
    table.play({gunner: Orders(first=("L", target), second=[("L", target)])})
    assert (table.hits(gunner), left(target, "PD")) == ([3 + 2 - 2 - 2] * 2, 0)
    table.play({gunner: Orders(first=("L", target))})
    assert table.hits(gunner) == [3 + 2 - 2]


def test_with_thrust_0_it_does_not_move_but_may_turn():
    sluggard = ship("PD", thrust=0)
    unit = moved(sluggard, Orders(face=S))
    assert (unit.sector, unit.facing) == (HERE, S)
    with refused():
        moved(sluggard, Orders(go=[N]))


@pytest.mark.parametrize(
    ("design", "sector"),
    [(ship(thrust=0), north(1)), (ship("PD", thrust=0), north(1)), (ship(), HERE), (ship(thrust=0, role="base"), HERE)],
    ids=["no engine", "too weak", "thrust 2", "base"],
)
def test_with_the_drifting_option_thrust_0_goes_one_sector_straight_ahead(design, sector):
    assert moved(design, Orders(), drifting=True).sector == sector


def test_with_the_drifting_option_a_usable_engine_turns_the_ship_after_its_sector():
    drifter = moved(ship("PD", thrust=0), Orders(face=NE), drifting=True)
    assert (drifter.sector, drifter.facing) == (north(1), NE)


def test_the_captain_turns_a_ship_that_the_drifting_option_carries_away_from_its_prey():
    table = Table(drifting=True)
    table.hand_over(OURS)
    hunter = table.ours(ship("L PD", thrust=0))
    table.theirs(ship(thrust=0, role="base"), north(-12))
    table.play()
    assert (hunter.sector, hunter.facing) == (north(1), S)


@pytest.mark.parametrize("engines", ["", "FT"], ids=["none", "unfed"])
@pytest.mark.parametrize("drifting", [False, True])
def test_with_no_usable_engine_it_cannot_turn(engines, drifting):
    with refused():
        moved(ship(engines, thrust=0), Orders(face=NE), drifting=drifting)


def test_a_base_picks_its_facing_each_turn_and_never_moves():
    base = ship(thrust=0, role="base")
    assert moved(base, Orders(face=S), Orders(face=NE)).facing == NE
    with refused():
        moved(base, Orders(go=[N]))


@pytest.mark.parametrize("turning", [{"go": [N, NE]}, {"go": [N], "face": NE}])
def test_a_sprint_is_a_straight_line(turning):
    assert moved(ship(thrust=3), Orders("sprint", go=[N, N, N])).sector == north(3)
    with refused():
        moved(ship(thrust=3), Orders("sprint", **turning))


def test_after_a_sprint_it_may_drift_that_far_on_later_turns():
    sprint, drift = Orders("sprint", go=[N, N]), Orders("drift")
    assert moved(ship(thrust=3), sprint, drift, drift).sector == north(6)
    assert moved(ship(thrust=3), sprint, Orders(), drift).sector == north(2)
    assert moved(ship(thrust=3), Orders(go=[N, N]), drift).sector == north(2)


@pytest.mark.parametrize("change", [{"face": NE}, {"go": [N]}, {"go": [N, N, N]}, {"go": [N, NE]}])
def test_a_drift_keeps_the_length_and_the_heading_of_the_sprint(change):
    with refused():
        moved(ship(thrust=3), Orders("sprint", go=[N, N]), Orders("drift", **change))


def test_no_thrust_counts_against_fire_in_a_sprint_or_a_drift():
    assert dodges(ship(), Orders("sprint", go=[N, N]), Orders("drift"), Orders()) == [0, 0, 2]


def test_a_silent_ship_drifts_on_and_is_harder_to_hit():
    turns = Orders("sprint", go=[N, N]), Orders("silent")
    assert moved(ship(), *turns).sector == north(4)
    shot = shots_at(ship(), *turns)[1]
    assert (shot.silence, shot.countermeasures, shot.thrust) == (-5, -1, 0)


def test_powering_up_takes_a_turn_with_no_silent_bonus_and_half_its_thrust():
    _, waking, awake = shots_at(ship(thrust=5), Orders("silent"), Orders(go=[N, N]), Orders())
    assert (waking.silence, waking.countermeasures, waking.thrust, awake.thrust) == (0, 0, -2, -5)
    with refused():
        moved(ship(thrust=5), Orders("silent"), Orders(go=[N, N, N]))


def test_powering_up_halves_sensors_and_screens_rounded_down():
    table, seen = Table(), []
    sleeper, gunner = table.ours(ship("L FS FS FS AP", size=5)), table.theirs(ship("L"), north(3))
    table.play({sleeper: Orders("silent")})
    for _ in range(2):
        table.play({sleeper: Orders(first=("L", gunner)), gunner: Orders(first=("L", sleeper))})
        sensors = table.told(events.Fired, sleeper)[0].sum.sensors
        seen.append((sensors, table.told(events.ScreensSplit, sleeper)[0].as_armor))
    assert seen == [(2, 1), (5, 3)]


def test_a_torch_that_burns_a_fuel_has_double_points_that_turn():
    torch = ship("FT F F", thrust=0)
    assert dodges(torch, Orders(doubled=1), Orders()) == [6 - 2, 3 - 2]
    unit = moved(torch, Orders(doubled=1, go=[N] * 4), Orders())
    assert (unit.sector, left(unit, "F")) == (north(4), 1)


def test_a_torch_counts_as_fed_in_the_turn_that_burns_its_last_fuel():
    assert dodges(ship("FT F", thrust=0), Orders(doubled=1), Orders()) == [4, 0]


VERY_LOW = ship("FT FT FT F F F F F F", thrust=0, tech="very-low")


def test_at_very_low_tech_each_torch_in_use_burns_a_fuel_every_turn():
    assert [left(moved(VERY_LOW, *[Orders()] * turns), "F") for turns in (1, 2)] == [3, 0]
    assert left(moved(VERY_LOW, Orders("still")), "F") == 6


def test_at_very_low_tech_burning_doubles_nothing():
    with refused():
        moved(VERY_LOW, Orders(doubled=1))


def test_a_ship_may_run_fewer_torches_and_dodges_only_with_those():
    assert left(moved(VERY_LOW, Orders(idle=1)), "F") == 4
    assert dodges(VERY_LOW, Orders(idle=1), Orders()) == [2 * 2 - 2, 3 * 2 - 2]


def test_a_torch_that_burns_no_fuel_is_not_left_cold():
    with refused():
        moved(ship("FT F"), Orders(idle=1))


def test_an_orion_drives_last_fuel_is_not_vented():
    with refused():
        moved(ship("OD F", size=3, thrust=0, tech="very-low"), Orders(vent="F"))


def test_craft_burn_no_fuel_in_the_turn_of_their_launch():
    table = Table()
    carrier = table.ours(ship("FB", tech="very-low", thrust=0))
    fighter = table.aboard(carrier, "FB", ship("FT F F", size=0, thrust=0, eyes="", tech="very-low"))
    table.play({carrier: Orders(launch=[fighter])})
    assert left(fighter, "F") == 2
    table.play()
    assert left(fighter, "F") == 1


# Its pod makes it Size 3.
PODDED = ship("FP FT F", thrust=0)


def test_pods_are_burnt_first():
    unit = moved(PODDED, Orders(doubled=1))
    assert (left(unit, "FP"), left(unit, "F")) == (0, 1)


def test_a_burnt_pod_goes_before_fire():
    assert [shot.size for shot in shots_at(PODDED, Orders(), Orders(doubled=1))] == [3, 2]


@pytest.mark.parametrize(("spending", "repaired"), [({"doubled": 1}, True), ({"vent": "F"}, False)])
def test_burnt_fuel_can_be_repaired_and_vented_fuel_cannot(spending, repaired):
    table = Table()
    unit = table.ours(ship("FT F DC", thrust=0))
    table.play({unit: Orders(repair=["F"], **spending)})
    assert left(unit, "F") == repaired


def test_an_antimatter_drive_may_be_shut_down_for_good_at_the_end_of_its_move():
    drive, last_move = ship("AM", thrust=0), Orders(go=[N], shut_down=True)
    assert moved(drive, last_move).sector == north(1)
    with refused():
        moved(drive, last_move, Orders(), Orders(go=[N]))


def test_a_torch_does_not_run_on_the_bombs_of_a_cold_orion_drive():
    unit = Table().ours(ship(aft="OD FT F", size=3, thrust=0, tech="very-low"))
    cold = unit.ship.turn._replace(throttle=Throttle(idle=unit.board.having("OD")))
    assert not unit.ship._replace(turn=cold).running_engines
