"""Which way ships face each other as they fire. The angles themselves are tested with the hexes."""

import pytest

from rules.slag.battle import events
from rules.slag.combat.hexes import step
from tests.rules.slag.battle.staging import HERE, NE, NW, SE, SW, N, Orders, S, Table, north, ship

# Neither can hurt the other.
SLOW, FAST = ship("L A A A", thrust=2), ship("L A A A", thrust=4)


def bearings(table, one, other, orders=None):
    """Where each lies from the other when they trade shots."""
    pairs, orders = ((one, other), (other, one)), orders or {}
    table.play({unit: orders.get(unit, Orders())._replace(first=("L", target)) for unit, target in pairs})
    return [table.told(events.Fired, unit)[0].bearing for unit in (one, other)]


@pytest.mark.parametrize(
    ("facing", "arc"), [(S, "front"), (SE, "front"), (SW, "front"), (NE, "side"), (NW, "side"), (N, "rear")]
)
def test_a_shot_arrives_in_the_arc_of_the_target_that_holds_the_gunner(facing, arc):
    table = Table()
    gunner, target = table.ours(SLOW), table.theirs(SLOW, north(1), facing)
    table.play({gunner: Orders(first=("L", target))})
    assert table.told(events.Fired)[0].arc == arc


@pytest.mark.parametrize(("facing", "in_front"), [(S, True), (N, False)])
def test_damage_falls_on_the_half_that_faces_the_shot(facing, in_front):
    table = Table()
    gunner, target = table.ours(ship("L")), table.theirs(ship(thrust=0), north(1), facing)
    table.play({gunner: Orders(first=("L", target))})
    half = target.board.front if in_front else ~target.board.front
    assert (target.ship.lost & half).bit_count() == 2 + 2 - 1


@pytest.mark.parametrize(("facing", "penalty"), [(N, 0), (NE, 2), (SE, 4), (S, 6)])
def test_a_spine_mount_is_aimed_by_the_facing_in_which_the_move_ends(facing, penalty):
    table = Table()
    gunner, target = table.ours(ship("(Ls)"), facing=NW), table.theirs(SLOW, north(3))
    table.play({gunner: Orders(face=facing, first=("L", target))})
    assert table.told(events.Fired)[0].sum.arc == -penalty


@pytest.mark.parametrize(
    ("heading", "seen"), [(S, "ahead"), (SE, "front"), (NE, "side"), (N, "astern")], ids=["S", "SE", "NE", "N"]
)
def test_within_a_sector_the_later_arrival_counts_as_in_the_sector_that_it_came_from(heading, seen):
    table = Table()
    waiting, comer = table.ours(SLOW), table.theirs(FAST, step(HERE, heading, -1), heading)
    assert bearings(table, waiting, comer, {comer: Orders(go=[heading])}) == [seen, "ahead"]


def test_only_the_last_step_of_the_later_arrival_counts_and_its_last_turn():
    table = Table()
    early, late = table.ours(SLOW, north(-1)), table.theirs(FAST, step(north(1), NE), SW)
    orders = {early: Orders(go=[N]), late: Orders(go=[SW, S], face=NE)}
    assert bearings(table, early, late, orders) == ["ahead", "side"]


def test_a_slower_ship_that_comes_to_one_at_rest_is_the_later_arrival():
    table = Table()
    comer, waiting = table.ours(SLOW, north(-1)), table.theirs(FAST, HERE, N)
    assert bearings(table, comer, waiting, {comer: Orders(go=[N])}) == ["ahead", "astern"]


def test_if_neither_has_moved_the_one_with_more_thrust_picks_both_arcs():
    table = Table()
    slow, fast = table.ours(SLOW), table.theirs(FAST)
    orders = {fast: Orders(arcs=("ahead", "astern")), slow: Orders(arcs=("front", "side"))}
    assert bearings(table, fast, slow, orders) == ["ahead", "astern"]


def test_if_neither_has_moved_and_their_thrust_is_equal_both_are_side():
    table = Table()
    one, other = table.ours(SLOW), table.theirs(SLOW)
    assert bearings(table, one, other, dict.fromkeys((one, other), Orders(arcs=("ahead", "astern")))) == ["side"] * 2
