"""Fights worked by hand with fixed dice, and what crews do."""

from hypothesis import given, settings

from rules.terajoule.battle import events
from rules.terajoule.battle.forces import force_of
from rules.terajoule.battle.play import play
from rules.terajoule.battle.score import score
from rules.terajoule.battle.setup import Setup
from rules.terajoule.combat.dice import SeededDice
from rules.terajoule.narration.account import Account
from tests.ships import craft, munition, stock
from tests.strategies.terajoule import DESIGNS
from tests.terajoule_play import FixedDice, in_play, squares

SLUG = munition("missile", name="Slug")
SPARK = munition("missile", "nuke:1", name="Spark")
# A frame that cannot burn.
ADRIFT = {"frames": [{"name": "Destroyer", "fuel_mass": 70}]}


def fought(first, second, dice=None, **terms):
    return play((force_of(first), force_of(second)), Setup(**terms), dice or SeededDice(0))


def all_of(fight, kind):
    return [event for turn in fight.log for event in turn if type(event) is kind]


def stores(fight, turn, id):
    craft = next(it.craft for it in fight.log[turn] if type(it) is events.Ended and it.unit == id)
    return craft.fuel, craft.energy, craft.heat


def test_a_fight_worked_by_hand():
    """A gunboat of 50 mass meets a raider with five Slugs and a Spark, from 35 hexes, closing at 15."""
    gunboat = craft("destroyer", "laser:1 ecm:2 point-defense:2 armor:2")
    raider = craft("destroyer", "", [(5, SLUG), (1, SPARK)])
    engine, power, sink, fuel = (squares(in_play(gunboat), code) for code in ("ENG", "PWR", "SNK", "FUEL"))
    dice = FixedDice(
        # Turn 1. At 20 hexes, a burn of 8 covers the 5 that is short and a dodge of 3, so all six go.
        *(3, 5),  # Both ECM dice are put on the nuke, and fail.
        # Turn 2. The gunboat coasts to 5 hexes from the raider, and the missiles burn 5 into its hex.
        *(2, 6),  # ECM removes the nuke. Then the laser's 3 hits destroy three Slugs, of one square each.
        *(4, 3),  # Point defense hits the fourth, and misses the fifth, which rams at 20 for 20 hits.
        *(1, 6, 3, [engine[4]]),  # The armor gets a 6. Of 3 damage it takes 2, and the third finds the engine.
        *(roll for square in (*sink, *power[:2], *fuel[:16]) for roll in (1, [square])),
        # The laser made 2 heat, and 1 is radiated. With no sink the other is a hit, whose first square is marked.
        *(2, [fuel[0]], [fuel[16]], [fuel[17]]),
    )
    fight = fought(gunboat, raider, dice, range=35, closing=15)
    assert dice.rolls == []
    assert [event[1:] for event in all_of(fight, events.Rammed)] == [("A1", 20, 20)]
    # The shot left 1 energy, and 2 points of power still work. The tanks that are left hold 2.
    assert [stores(fight, turn, "A1") for turn in (1, 2, 3)] == [(20, 4, 0), (2, 3, 1), (2, 4, 0)]
    assert (fight.units["B1"].craft.mass, stores(fight, 3, "B1")) == (40, (20, 4, 0))
    # It loses 2 of armor, 10 of engine, a sink, 2 of power and 18 of fuel. Nothing happens in turn 4, which ends it.
    assert score(fight) == (1, (33, 0), 4, False)
    account = Account(fight)
    told = [line.text for line in account.lines(2)]
    assert told[1] == "ECM rolls 2 dice, and removes Spark SP1."
    assert "Slug S5 rams Test (A1) at 20, for 20 hits." in told
    assert (account.heading(2), account.ending()) == (
        "Turn 2 · 5 hexes apart",
        "You lose on damage: mass lost 33 against 0.",
    )


def test_a_torpedo_goes_off_before_point_defense_fires():
    carrier = craft("destroyer", "", [(1, munition("torpedo-1", "nuke:1", name="Dart"))])
    fight = fought(carrier, craft("destroyer", "point-defense:20 ecm:20"), FixedDice(), range=30, closing=6)
    moves = [event for event in all_of(fight, events.Moved) if event.unit == "A1 D1"]
    assert all(abs(move.burn) <= 4 for move in moves)
    assert fight.units["A1 D1"].craft.destroyed and moves[-1].position == fight.units["B1"].position
    assert (all_of(fight, events.Defended), all_of(fight, events.Jammed)) == ([], [])
    assert score(fight)[:2] == (0, (0, 80))


def test_lasers_fire_together_so_one_that_is_hit_still_scores():
    ship = craft("destroyer", "laser:1")
    laser, engine = (squares(in_play(ship), code)[0] for code in ("LAS", "ENG"))
    dice = FixedDice(*(2, [laser], [engine]) * 2)
    fight = fought(ship, ship, dice, range=12, closing=10)
    assert [(event.distance, event.hits) for event in all_of(fight, events.Fired)] == [(2, 1), (2, 1)]
    assert (score(fight), dice.rolls) == ((None, (14, 14), 1, False), [])


def test_a_crew_holds_fire_rather_than_overheat():
    fight = fought(craft("destroyer", "laser:2 capacitor:6"), craft("destroyer"), range=4, closing=1)
    assert {event.lack for event in all_of(fight, events.Held)} == {"heat"}
    assert not all_of(fight, events.Fired)


def test_a_slow_laser_saves_its_shot_for_closer_range():
    slow = craft("destroyer", "laser:4 capacitor:12 heat-sink:8", house_rules=ADRIFT)
    fight = fought(slow, craft("destroyer", house_rules=ADRIFT), range=12, closing=5)
    assert all_of(fight, events.Held)[0] == ("A1", "Laser", "a better shot")
    assert all_of(fight, events.Fired)[0][3:] == (2, 7)


def test_a_ship_keeps_its_energy_for_its_laser_when_nukes_arrive():
    fight = fought(stock("Task Force"), stock("Task Force"))
    arrival = next(turn for turn in fight.log if any(type(event) is events.Detonated for event in turn))
    assert "A1" in {event.unit for event in arrival if type(event) is events.Fired}


def test_a_bus_releases_its_missiles_on_the_way_and_munitions_are_shared_among_a_fleet():
    fight = fought(stock("Quiver"), stock("Task Force"))
    launches = [event for event in all_of(fight, events.Launched) if event.unit.startswith("A")]
    assert [event.unit for event in launches] == ["A1"] * 6 + ["A1 H1"] * 6
    assert {event.target for event in launches[:6]} == {"B1", "B2", "B3", "B4"}


def test_a_railgun_is_paid_for_and_throws_a_volley_only_by_the_option():
    ship = craft("destroyer", "railgun:2 radiator:1", [(4, SLUG)])
    for options, at_once in (((), 1), (("railgun-volley",), 2)):
        fight = fought(ship.but(options=options), craft("destroyer"), range=26, closing=6, turns=1)
        assert [event.thrown for event in all_of(fight, events.Launched)] == [10] * at_once


def test_a_thrown_nuke_is_no_missile_and_ablative_ones_score_hits():
    ship = craft("destroyer", "railgun:1 nuke:1")
    hulk = craft("destroyer", "ecm:30", house_rules=ADRIFT)
    plain, ablative = (fought(ship.but(options=it), hulk, range=20, closing=0) for it in ((), ("ablative-nukes",)))
    assert (score(plain).points_lost, all_of(plain, events.Jammed)) == ((0, 100), [])
    assert 15 <= score(ablative).points_lost[1] <= 90


@settings(max_examples=40)
@given(DESIGNS["terajoule"], DESIGNS["terajoule"])
def test_any_drafts_fight_within_their_means_and_can_be_told(first, second):
    fight = fought(first, second, range=12, closing=4, turns=8)
    for unit in fight.units.values():
        craft = unit.craft
        assert 0 <= craft.fuel <= craft.tanks and 0 <= craft.energy <= craft.capacity and craft.heat >= 0
        assert not craft.marked & craft.launched
    account = Account(fight)
    assert all(line.text.endswith(".") for turn in range(1, fight.turn + 1) for line in account.lines(turn))
