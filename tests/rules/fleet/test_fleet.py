import pytest

from rules.errors import DesignError
from rules.fleet import edits
from rules.fleet.model import Berth, Fleet, Squadron
from rules.report import evaluate
from tests.ships import codes, finding, fixed, sized, slag, stats, stock

GNAT, ROOKERY = stock("Gnat"), stock("Rookery")
BOAT = slag("S B H H PD / M M A L EC", name="Boat")


def fleet(*squadrons, **fields):
    return Fleet(name="Fleet", ships=[Squadron(count=count, design=design) for count, design in squadrons], **fields)


def test_the_total_counts_carried_craft_and_is_exact():
    assert stats(fleet((3, stock("CAM 117")), (3, stock("Space Shuttle"))))["cost"] == 54.3
    assert not codes(fleet((1, ROOKERY), (4, GNAT), points=40))
    assert codes(fleet((1, ROOKERY), (5, GNAT), points=40)) == {"fleet.points"}


def test_hangars_are_kept_for_those_that_need_them():
    # Four bays of 4 and two hangars of 3.
    assert not codes(fleet((16, GNAT), (6, BOAT), (1, ROOKERY)))
    assert not codes(fleet((22, GNAT), (1, ROOKERY)))
    assert "#17 Gnat 17" in finding(fleet((17, GNAT), (6, BOAT), (1, ROOKERY)), "slag.fleet-jump").message
    assert "#7 Boat 7" in finding(fleet((7, BOAT), (1, ROOKERY)), "slag.fleet-jump").message


def test_who_needs_a_berth_and_who_can_give_one():
    assert not codes(fleet((4, GNAT), (1, stock("Ceres Watch"))))
    assert not codes(fleet((1, stock("CAM 117")), (1, stock("Space Shuttle"))))
    assert codes(fleet((1, GNAT), (1, stock("Michael")))) == {"slag.fleet-jump"}
    assert "slag.fleet-jump" in codes(fleet((1, sized(2, "")), (1, ROOKERY)))
    assert evaluate(fleet((1, stock("Space Shuttle")), (1, stock("Michael")))).facts.carriers == {1: 2}


def test_the_player_can_choose_a_berth_and_it_follows_the_ship():
    chosen = edits.set_berth(fleet((2, GNAT), (2, ROOKERY)), 2, 4)
    assert evaluate(chosen).facts.carriers == {1: 3, 2: 4}
    assert edits.set_count(chosen, 0, 3).berths == (Berth(ship=2, carrier=5),)
    assert edits.dismiss(chosen, 1).berths == ()
    assert codes(edits.set_berth(chosen, 1, 0)) == {"slag.fleet-jump"}
    assert not codes(fixed(edits.set_berth(chosen, 1, 2), "slag.fleet-berth"))


@pytest.mark.parametrize("limit", [{"max_size": 3}, {"tech_levels": ("medium",)}, {"optional_systems": False}])
def test_agreed_limits(limit):
    assert codes(fleet((1, stock("Michael")), **limit)) == {"slag.fleet-limit"}
    assert not codes(fleet((1, stock("Halberd")), **limit))


def test_other_games_give_totals_and_legality():
    heavy = stock("Quiver").but(frame="frigate")
    assert stats(fleet((2, stock("Quiver"))))["total_size"] == 200
    assert codes(fleet((1, heavy))) == {"fleet.ship"}
    assert codes(fleet((1, stock("Quiver")), (1, ROOKERY))) == {"fleet.one-game"}


def test_a_fleet_holds_only_ships():
    with pytest.raises(DesignError, match="only ships can go here"):
        edits.enlist(fleet(), fleet())
