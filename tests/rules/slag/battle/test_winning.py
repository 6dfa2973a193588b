"""When a battle ends, and how it is scored."""

from random import Random

import pytest

from rules.slag.battle.forces import force_of
from rules.slag.battle.play import play
from rules.slag.battle.score import score
from rules.slag.battle.setup import Setup
from rules.slag.verdict.judge import judge
from rules.slag.verdict.match import Match
from rules.slag.verdict.notes import unused_systems
from tests.rules.slag.battle.staging import (
    HERE,
    OURS,
    THEIRS,
    N,
    Orders,
    S,
    Script,
    Table,
    north,
    ship,
    strip,
    wreck,
)


def played(theirs, script=None, **agreed):
    script = script or Script()
    return play((force_of(ship("L")), force_of(theirs)), Setup(**agreed), (script, script), Random(0))


def outcome(table):
    result = score(table.battle)
    return result.winner, result.points_lost


@pytest.mark.parametrize(("agreed", "turns"), [({}, 10), ({"turns": 3}, 3)])
@pytest.mark.parametrize("role", ["warship", "base"])
def test_the_score_is_taken_at_the_agreed_length_which_is_usually_10_turns(agreed, turns, role):
    assert played(ship(thrust=0, role=role), **agreed).turn == turns


def test_the_score_is_taken_as_soon_as_one_side_is_gone():
    class Ambush(Script):
        def entry(self, battle, unit):
            # Their ship starts five rows short of their gas giant, which is the sixth from the edge.
            return next(iter(battle.features))[0]

    battle = played(ship(thrust=0), Ambush(), terrain=(None, "gas giant"))
    assert (battle.turn, battle.afloat[THEIRS]) == (5, [])


def test_a_lost_ship_counts_its_whole_cost_and_the_side_that_lost_fewer_points_wins():
    table = Table()
    gunner, victim = table.ours(ship("L")), table.theirs(ship(size=3, tech="high"), north(1))
    strip(victim)
    table.play({gunner: Orders(first=("L", victim))})
    assert outcome(table) == (OURS, (0, 22.4))


def test_the_last_side_on_the_map_loses_if_it_has_lost_more_points():
    table = Table()
    gunner, flagship = table.ours(ship("L")), table.ours(ship(size=4), north(2))
    victim = table.theirs(ship("L"), north(1), N)
    strip(flagship)
    strip(victim, "L", "B", "S")
    table.play({victim: Orders(first=("L", flagship)), gunner: Orders(first=("L", victim))}, initiative=THEIRS)
    assert not table.battle.afloat[THEIRS]
    assert outcome(table) == (THEIRS, (25, 9))


def test_on_any_other_ship_each_box_destroyed_counts_at_its_cost_per_system():
    table = Table()
    gunner, target = table.ours(ship("L")), table.theirs(ship(size=3), north(1))
    table.play({gunner: Orders(first=("L", target))})
    assert table.hits(gunner) == [2]
    assert outcome(table) == (OURS, (0, 1.6))


@pytest.mark.parametrize(
    ("fitted", "orders"),
    [("M", {}), ("FT F", {"doubled": 1}), ("F", {"vent": "F"}), ("SM", {"drop": [("SM", HERE, 2)]})],
    ids=["missiles", "burnt fuel", "vented fuel", "a rack of mines"],
)
def test_a_box_that_is_used_up_counts_too(fitted, orders):
    table = Table()
    spender, foe = table.ours(ship(fitted)), table.theirs(ship(), north(9))
    table.play({spender: Orders(first=("M", foe), **orders)})
    assert score(table.battle).points_lost == (0.6, 0)


def test_a_repaired_box_does_not_count_and_the_damage_control_does():
    table = Table()
    patient = table.ours(ship("L DC"))
    wreck(patient, "L")
    table.play({patient: Orders(repair=["L"])})
    assert score(table.battle).points_lost == (0.6, 0)


def test_craft_lost_with_their_carrier_count_their_own_cost():
    table = Table()
    gunner, carrier = table.ours(ship("L")), table.theirs(ship("FB"), north(1))
    table.aboard(carrier, "FB", ship(size=0))
    strip(carrier)
    table.play({gunner: Orders(first=("L", carrier))})
    assert outcome(table) == (OURS, (0, 9 + 1))


def test_equal_losses_are_a_draw():
    table = Table()
    one, other = table.ours(ship("L")), table.theirs(ship("L"), north(1))
    table.play({one: Orders(first=("L", other)), other: Orders(first=("L", one))})
    assert outcome(table) == (None, (0.6, 0.6))


def test_a_battle_in_which_neither_side_harmed_the_other_is_a_draw_whatever_was_used_up():
    table = Table()
    burner = table.ours(ship("L FT FT F F", thrust=0, tech="very-low"))
    wall = table.theirs(ship("A A A", thrust=0), north(1))
    table.play({burner: Orders(first=("L", wall))})
    assert table.hits(burner) == [1 + 2 - 1]
    assert outcome(table) == (None, (0.8, 0))


def test_once_either_side_has_done_harm_what_was_used_up_can_lose_the_battle():
    table = Table()
    burner, target = table.ours(ship("L FT FT F F", thrust=0, tech="very-low")), table.theirs(ship(), HERE)
    table.play({burner: Orders(first=("L", target))})
    assert outcome(table) == (THEIRS, (0.8, 0.6))


def test_points_for_lifepods_can_decide_the_battle():
    table = Table()
    ours, theirs = table.ours(ship("LP"), facing=S), table.theirs(ship("LP"), facing=N)
    gunners = table.ours(ship("L"), north(-1)), table.theirs(ship("L"), north(1))
    for victim in (ours, theirs):
        strip(victim, "LP")
    table.play({gunners[0]: Orders(first=("L", theirs)), gunners[1]: Orders(first=("L", ours))})
    assert outcome(table) == (None, (9, 9))
    table.theirs(ship())
    table.play()
    assert outcome(table) == (THEIRS, (9, 9))


def test_a_battle_names_the_systems_aboard_that_it_leaves_out():
    fitted = ship("TB BD BK JG L", tech="high")
    assert unused_systems(force_of(fitted)) == ["Breakaway", "Burp Drive", "Jump Gate", "Tractor Beam"]


def test_a_side_that_is_lost_to_terrain_alone_draws():
    table = Table({north(1): "gas giant"})
    table.ours(ship(thrust=0))
    table.theirs(ship(), north(5))
    table.play()
    assert outcome(table) == (None, (9.0, 0.0))


def test_a_ship_that_dies_by_its_own_ram_was_harmed_by_its_target():
    table = Table()
    rammer, wall = table.ours(ship(size=0, eyes="")), table.theirs(ship("A A A A A A", size=5, thrust=1))
    table.play({rammer: Orders(close=wall, ram=wall)})
    assert outcome(table) == (THEIRS, (1, 0))


def test_the_verdict_says_what_was_left_out():
    verdict = judge(Match((ship("TB L", tech="high", name="Tug"), ship("L"))), 2)
    assert "Aboard Tug, but not used in these battles: Tractor Beam." in verdict.notes
