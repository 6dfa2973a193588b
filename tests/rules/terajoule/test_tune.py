"""Tune against brute force, with each plant tried on a craft in play."""

from itertools import product

import pytest

from rules.errors import DesignError
from rules.terajoule.combat import turn
from rules.terajoule.craft import Craft
from rules.terajoule.tuning.duty import Duty
from rules.terajoule.tuning.tune import as_built, search_for, tunings, with_plant
from tests.ships import codes, craft, stock
from tests.terajoule_play import in_play

PARTS = {"capacitor": 1, "generator": 1, "radiator": 2, "heat-sink": 1}


def played(design, duty):
    ship, volleys = in_play(design), 0
    for _ in range(duty.turns):
        if duty.burning and not ship.can_burn:
            return 0
        ship = fired = turn.burn(ship) if duty.burning else ship
        for gun in ship.guns:
            fired = turn.fire(fired, gun)
        if fired.energy >= 0 and not turn.heat_hits(turn.radiate(fired)):
            ship, volleys = fired, volleys + 1
        ship = turn.generate(turn.radiate(ship))
    return volleys


def weight(plant):
    return sum(mass * plant[part] for part, mass in PARTS.items())


@pytest.mark.parametrize(
    ("frame", "weapons", "budget", "antimatter"),
    [("destroyer", "laser:2", 8, 0), ("frigate", "railgun:1 laser:1", 7, 0), ("destroyer", "laser:1 laser:2", 9, 5)],
)
def test_it_finds_the_most_volleys_and_then_the_most_fuel(frame, weapons, budget, antimatter):
    free = Craft(craft(frame, weapons)).free_payload
    design = craft(frame, f"{weapons} mission-pod:{free - budget}", antimatter=antimatter)
    plants = (dict(zip(PARTS, points, strict=True)) for points in product(range(budget + 1), repeat=4))
    designs = [(with_plant(design, plant), weight(plant)) for plant in plants if weight(plant) <= budget]
    for duty in (Duty(3), Duty(7), Duty(7, burning=True)):
        most, spare = max((played(each, duty), budget - mass) for each, mass in designs)
        found = search_for(Craft(design)).best(duty)
        if most:
            assert (played(with_plant(design, found), duty), found["fuel"]) == (most, spare)
        else:
            assert found is None


@pytest.mark.parametrize("name", ["Lighthouse", "Mastiff", "Trebuchet", "Buckler"])
def test_each_trade_off_is_legal_keeps_the_rest_and_is_best_at_something(name):
    design = stock(name)
    found = tunings(Craft(design))
    for tuning in found:
        tuned = with_plant(design, tuning.plant)
        assert not codes(tuned)
        assert (tuned.munitions, Craft(tuned).volley_energy) == (design.munitions, Craft(design).volley_energy)
        assert (played(tuned, Duty(10)), played(tuned, Duty(10, burning=True))) == tuning.merits[1:3]
        for other in (other for other in found if other is not tuning):
            assert any(mine > theirs for mine, theirs in zip(tuning.merits, other.merits, strict=True))
    assert max(tuning.merits.coasting for tuning in found) >= as_built(Craft(design)).merits.coasting


def test_a_long_burn_buys_the_fuel_for_it():
    plant = search_for(Craft(craft("destroyer", "laser:3 mission-pod:18"))).best(Duty(30, burning=True))
    assert plant["fuel"] >= 10


def test_it_makes_an_overloaded_plant_legal():
    design = craft("destroyer", "laser:2 capacitor:70")
    assert not any(codes(with_plant(design, tuning.plant)) for tuning in tunings(Craft(design)))


@pytest.mark.parametrize(
    ("systems", "reason"),
    [("armor:3", "no laser or railgun"), ("laser:16", "4 over its mass"), ("laser:12", "36 energy and 24 heat")],
)
def test_it_says_why_it_cannot_tune(systems, reason):
    with pytest.raises(DesignError, match=reason):
        tunings(Craft(craft("destroyer", systems)))
