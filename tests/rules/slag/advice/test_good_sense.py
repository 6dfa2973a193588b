from random import Random

import pytest

from rules.fleet.model import Fleet, Squadron
from rules.report import evaluate
from rules.slag.advice.brief import Brief
from rules.slag.advice.changes import Changes
from rules.slag.advice.kinds import KINDS
from rules.slag.advice.outfit import Yard, search
from rules.slag.advice.reinforce import left_out
from rules.slag.ship import Ship
from tests.ships import stock


@pytest.mark.parametrize("name", ["Halberd", "Kestrel", "Space Brick"])
def test_a_new_engine_goes_in_the_rear_half(name):
    ship = Ship(stock(name))
    changed = [Ship(change.design) for change in Changes(ship.design, lambda design: 0)]
    assert any(len(it.engines) > len(ship.engines) for it in changed)
    assert not any(it.in_front(engine) for it in changed for engine in it.engines)


def test_no_outfit_has_a_spare_sensors_box_however_well_that_rates():
    yard = Yard(Brief(16), 3)
    outfits = search(yard, KINDS[1], lambda design: Ship(design).count["S"], 120, Random(0))
    codes = {finding.code for outfit in outfits for finding in evaluate(yard.design(outfit)).findings}
    assert outfits and not codes & {"slag.surplus-sensors", "slag.surplus-ec"}


def test_filling_says_why_fighters_are_left_out():
    fleet, offered = Fleet(name="Patrol", points=12, ships=[Squadron(design=stock("Kestrel"))]), [stock("Gnat")]
    assert left_out(offered, fleet).startswith("The fleet's limits rule out Gnat.")
    assert not left_out([*offered, stock("Kestrel")], fleet.but(points=30))
