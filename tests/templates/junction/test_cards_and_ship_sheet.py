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
from templates.record import Recorder
from templates.shapes import MM
from templates.sheets import blank_pages
from tests.sheets import assert_fits, pages_of, pdf_text, tagged_boxes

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
        "+4 level 3 +3 level 2 +2 level 2 +1 level 1",
        "Energy is halved, from 200 to 100.",
        "The largest stops: Drive. Acceleration −3.",
        "To bypass armor, at Armor Value 810 720",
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


def test_the_morale_track_runs_down_to_the_target_under_every_setback():
    assert list(tagged_boxes(pages_of(FRIGATE), "morale=")) == [f"morale={value}" for value in range(4, 4 - 8, -1)]
    automatons = FRIGATE.but(crew={"automaton": 200}, stations=[])
    assert list(tagged_boxes(pages_of(automatons), "morale=")) == ["morale=2"]


def test_each_component_and_guided_weapon_has_a_box_of_its_own():
    pages = pages_of(FRIGATE)
    assert set(tagged_boxes(pages, "weapons/")) == {"weapons/1/1", "weapons/1/2", "weapons/2/1"}
    # Two racks of three Embers and a Dart.
    assert len(tagged_boxes(pages, "load/")) == 10 + 6 + 4 + 2 + 2 * (3 + 1)
    assert min(tagged_boxes(pages, "load/").values()) >= 6 * MM


@pytest.mark.parametrize("paper", PAPERS)
def test_the_ship_packs_on_to_one_page_and_its_blank_sheet_has_every_critical(paper):
    assert Recorder().compact(evaluate(FRIGATE), PAPERS[paper].frame) and len(pages_of(FRIGATE, paper)) == 2
    pages = blank_pages("junction-ship", PAPERS[paper])
    assert_fits(pages)
    assert len(pages) == 2 and len({tag.split("/")[1] for tag in tagged_boxes(pages, "critical/")}) == 15
