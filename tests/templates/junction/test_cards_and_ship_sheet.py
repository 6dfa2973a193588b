from itertools import product

import pytest

from catalog.junction.ships import SECTIONS
from catalog.junction.weapons import PAYLOADS, SIZES
from designer.files import export
from designer.files.stock import stock_of
from rules.junction.weapon.edits import as_carried
from rules.report import evaluate
from templates.junction.weapon import card
from templates.paper import PAPERS, Frame
from tests.sheets import assert_fits, pages_of, pdf_text

STOCK = {design.name: design for design in stock_of("junction")}
FRIGATE = STOCK["Example Frigate (illustration)"]


def text_of(design):
    return pdf_text(export.sheet_pdf([design], "a4"))


@pytest.mark.parametrize(("size", "payload"), list(product(SIZES, PAYLOADS)))
def test_every_payload_prints_and_fits_on_a_card(size, payload):
    weapon = STOCK["Dart"].but(size=size, payload=payload, guidance="home-on-jam", propulsion="solid")
    assert_fits(pages_of(weapon))
    assert card(evaluate(weapon), Frame(125, 150))


def test_a_kinetic_weapon_has_its_attack_by_speed():
    assert "1 2 5 10 15 20 30 40 60 80 Attack 1 4 25 100 225 400 900 1,600 3,600 6,400" in text_of(STOCK["Dart"])


def test_a_rack_has_a_card_for_each_weapon_inside():
    text = text_of(STOCK["Hornet Nest"])
    assert "Ember Light nuclear, price 1.3" in text and "Dart Light kinetic, price 0.3" in text


def test_a_ships_sheet_holds_what_play_needs():
    text = text_of(FRIGATE)
    for words in (
        "Integrity 1,500",
        "Tank 2: delta-v 30",
        "MORALE BEFORE BATTLE: +4",
        "Damage control 3 50 Bio or Const",
        "Propellant Leak Lose 3 delta-v a turn. 30",
        "Weapon Disabled The largest stops: Particle beam. 36",
        "Nerve center breach",
        "Ember, in Hornet Nest",
        "construction limits are not checked",
        "An illustration only",
    ):
        assert words in text


@pytest.mark.parametrize("paper", PAPERS)
def test_the_largest_ship_fits(paper):
    name, most = "W" * 200, {"count": 50, "volume": 20_000, "energy": 1_000_000}
    sections = {key: [unit.but(name=name, **most) for unit in getattr(FRIGATE, key)] * 9 for key in SECTIONS}
    rack = as_carried(STOCK["Hornet Nest"]).but(name=name)
    vast = FRIGATE.but(integrity=1_000_000, stations=FRIGATE.stations * 40, load=[{"count": 70, "design": rack}] * 40)
    assert_fits(pages_of(vast.but(**sections), paper))
