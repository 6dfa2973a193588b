"""A fix never makes a legal design illegal, in any game."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.files.stock import all_stock, stock_of
from rules import registry
from rules.checks import Checks, Fault, run
from rules.errors import DesignError
from rules.fixes import set_to
from rules.junction.weapon.model import WeaponDesign
from rules.pentagon_war.model import PentagonDesign
from rules.report import evaluate
from rules.tacship.model import TacshipDesign
from tests.ships import PICKET, codes, craft, finding, fixed, munition, slag, stats
from tests.strategies import designs

# Their fixes search, so only the guard can tell how one turns out.
SEARCHING = ("slag", "fleet")


def made_legal(design):
    """Few arbitrary drafts are legal, so their own fixes mend what they can, and a waiver does the rest."""
    for _ in range(6):
        cures = [found.fix for found in evaluate(design).findings if found.severity == "error" and found.fix]
        design = cures[0].apply(design) if cures else design
    if errors := codes(design):
        house = design.house_rules or registry.game(design.game).house_model()
        design = design.but(house_rules=house.but(waived=(*house.waived, *sorted(errors))))
    return design


def assert_fixes_keep_it_legal(design):
    report = evaluate(design)
    assert report.legal
    searching = design.game in SEARCHING
    # Elsewhere the checks' own fixes are tried, with no guard to hide a fault.
    findings = (*report.findings, *report.planned_findings) if searching else run(report.game.checks, report.facts)
    for found in {found.message: found for found in findings if found.fix and found.severity != "error"}.values():
        try:
            mended = found.fix.apply(design)
        except DesignError as error:
            assert searching and "no longer be legal" in error.reason
        else:
            assert not codes(mended), found


@pytest.mark.parametrize("kind", [*registry.GAMES, "fleet"])
@given(data=st.data())
def test_fixes_keep_any_legal_design_legal(kind, data):
    assert_fixes_keep_it_legal(made_legal(data.draw(designs(kind))))


@pytest.mark.parametrize("design", all_stock(), ids=lambda design: design.name)
def test_fixes_keep_the_stock_legal(design):
    assert_fixes_keep_it_legal(design)


@pytest.mark.parametrize("design", stock_of("slag"), ids=lambda design: design.name)
def test_fixes_keep_a_ship_legal_while_it_is_built_for_a_larger_size(design):
    if design.game == "slag":
        assert_fixes_keep_it_legal(design.but(target_size=stats(design)["size"] + 2))


def test_fuel_for_a_munition_stops_at_what_its_carrier_can_take():
    empty = craft("destroyer", munitions=[(2, munition("torpedo-3"))])
    free = stats(empty)["payload_limit"] - stats(empty)["payload"]

    def advice(spare):
        design = craft("destroyer", f"armor:{free - spare}", [(2, munition("torpedo-3"))])
        return design, next(found for found in evaluate(design).findings if found.message.startswith("In “Round”"))

    design, found = advice(5)
    assert found.fix.label == "Add 2 points of fuel" and stats(found.fix.apply(design))["mass"] == 99
    _, found = advice(1)
    assert found.fix is None and "no more in each" in found.message


def test_nothing_is_offered_that_there_is_no_mass_or_money_for():
    assert finding(craft("destroyer", "generator:8", antimatter=50), "terajoule.wasted-power").fix is None
    spent = TacshipDesign(name="Brick", damage_boxes=30)
    assert finding(spent, "tacship.no-thrust").fix is finding(spent, "tacship.no-weapon").fix is None
    base = PentagonDesign.of(name="Base", budget=32, options=["directional-screens"])
    assert finding(base, "pentagon-war.no-screens").fix is None
    assert finding(base.but(budget=33), "pentagon-war.no-screens").fix
    parts = {"size": "heavy", "guidance": "remote", "payload": "missile-rack", "propulsion": "solid"}
    rack = WeaponDesign.of(name="Rack", **parts, house_rules={"max_weapon_price": "5.7"})
    assert finding(rack, "junction.rack-room").fix is None
    assert finding(rack.but(house_rules={"max_weapon_price": "5.8"}), "junction.rack-room").fix


def test_a_fix_brings_what_it_needs_with_it():
    mended = fixed(slag(PICKET), "slag.no-jump-drive")
    assert not codes(mended) and {"JD", "AP"} <= {box.system for box in mended.boxes}


def test_the_guard_refuses_a_careless_fix(monkeypatch):
    careless = Checks()
    careless.advice("tacship.careless", "Design")(lambda _: [Fault("Slow.", fix=set_to("Speed up", ("thrust",), 99))])
    tacship = registry.game("tacship")
    monkeypatch.setattr(registry, "game", lambda _: replace(tacship, checks=(*tacship.checks, *careless)))
    with pytest.raises(DesignError, match=r"no longer be legal. A fighter may cost 30 points"):
        fixed(TacshipDesign(name="Dart", damage_boxes=2), "tacship.careless")
