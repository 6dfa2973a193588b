from collections import Counter

from designer import api
from rules.junction.ship.model import ShipDesign
from rules.pentagon_war.model import PentagonDesign
from rules.tacship.model import TacshipDesign
from tests.ships import craft, munition, sized


def stores(design):
    report = api.evaluate(design)
    return list(report.game.tabletop.stores(report.facts))


def kinds(design):
    return Counter(store.kind for store in stores(design))


def test_each_slag_rack_drops_half_the_size_plus_one_and_lifepods_leave_as_one():
    assert kinds(sized(5, "SM SM SD LP LP M")) == {"mine": 6, "drone": 3, "lifepod": 1}
    assert kinds(sized(1, "SM")) == {"mine": 1}


def test_an_opponent_knows_the_apparent_size_and_the_kinds_of_engine():
    report = api.evaluate(sized(4, "EC EC EC AM AM PD"))
    assert report.game.tabletop.glimpse(report.facts) == (2, ("Antimatter drive", "Plasma Drive"))


def test_terajoule_counts_the_missiles_inside_torpedoes():
    pike = munition("torpedo-2", munitions=[(2, munition("missile", name="Dart"))], name="Pike")
    design = craft("destroyer", munitions=[(2, pike)])
    assert [store.mark for store in stores(design)] == ["P1", "D1", "D2", "P2", "D3", "D4"]
    assert kinds(design) == {"torpedo": 2, "missile": 4}


def test_tacship_ordnance_goes_by_hardpoint():
    fighter = TacshipDesign.of(name="Dart", hardpoints=4, ordnance=["missile", "decoy", "mine"])
    assert [(store.kind, store.mark) for store in stores(fighter)] == [
        ("missile", "H1"),
        ("decoy", "H2"),
        ("mine", "H3"),
    ]


def test_the_pentagon_war_has_a_counter_for_each_box_that_launches():
    design = PentagonDesign.of(name="Raider", boxes={"missile": 3, "drone": 2, "laser": 4})
    assert kinds(design) == {"missile": 3, "drone": 2}


def test_junction_multiplies_out_its_racks():
    parts = {"name": "Round", "guidance": "remote", "propulsion": "solid"}
    decoy = {**parts, "size": "light", "payload": "decoy"}
    rack = {**parts, "size": "heavy", "payload": "missile-rack", "load": [{"count": 3, "design": decoy}]}
    assert kinds(ShipDesign.of(name="Ark", load=[{"count": 2, "design": rack}])) == {"torpedo": 2, "decoy": 6}
