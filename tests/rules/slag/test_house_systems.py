from typing import get_args

import pytest

from catalog.slag import SYSTEMS
from designer import api
from designer.cli.main import main
from designer.files.export import FORMATS
from rules.errors import DesignError
from rules.fleet.model import Fleet
from rules.slag.combat.attacks import attack_of, attacks_of
from rules.slag.combat.board import Board
from rules.slag.combat.gunnery import Combatant, hit_sum, point_defence
from rules.slag.combat.impact import impact, strength
from rules.slag.combat.in_play import Defence, ShipInPlay
from rules.slag.model import IMITABLE, Hit, HouseSystem, SlagHouseRules
from rules.slag.ship import Ship
from tests.sheets import assert_fits, pages_of, placed_shapes
from tests.ships import codes, sized, slag, stats

RACK = {"code": "GR", "name": "Graser Rack", "acts_like": "M", "hits_as": "graser", "damage": 4}
CLAMP = {"code": "CL", "name": "Clamp", "acts_like": "HG", "carries": 1, "note": "Lets go in one turn."}


def with_house(design, system):
    """The design with the house system in place of each Quarters."""
    house = SlagHouseRules.of(systems=[system])
    code = house.systems[0].code
    boxes = [box.but(system=code) if box.system == "Q" else box for box in design.boxes]
    return design.but(house_rules=house, boxes=boxes)


def in_play(design, **state):
    return ShipInPlay(Board(Ship(design)), **state)


def printed(design):
    pages = pages_of(design)
    assert_fits(pages)
    return " ".join(shape.text for page in pages for shape, _ in placed_shapes(page) if hasattr(shape, "text"))


def conduct(design):
    ship, enemy = in_play(design), in_play(sized(3, "H S B PD PD L P M BP"))
    shots = [
        (hit_sum(Combatant(ship), box, Combatant(enemy), distance, True), point_defence(Combatant(ship), box))
        for box in ship.weapons
        for distance in (0, 1)
    ]
    dealt = [impact(enemy, attack, "front").events for attack in attacks_of(ship)]
    taken = [impact(ship, attack, "rear").events for attack in attacks_of(enemy)]
    return shots, dealt, taken, ship.thrust, ship.armor(), ship.sensors(), ship.explosive, ship.can_fire


@pytest.mark.parametrize("code", IMITABLE)
def test_a_system_that_changes_nothing_does_what_its_model_does(code):
    options = {"tech": "very-low" if code == "OD" else "high", "options": ["optional-systems"]}
    book = sized(3, f"{code} {code} H S B PD F AP", **options)
    house = with_house(sized(3, "Q Q H S B PD F AP", **options), HouseSystem(code="ZZ").with_value("acts_like", code))
    assert str(stats(house)).replace("ZZ", code) == str(stats(book))
    assert (codes(house), codes(house, "warning")) == (codes(book), codes(book, "warning"))
    assert conduct(house) == conduct(book)
    assert "ZZ" in printed(house)


@pytest.mark.parametrize("hit", get_args(Hit))
@pytest.mark.parametrize("code", [None, "H", "SD", *(code for code, system in SYSTEMS.items() if system.effect)])
def test_any_system_can_be_given_any_hit(code, hit):
    design = with_house(sized(2, "Q H S B PD"), {"code": "ZZ", "acts_like": code, "hits_as": hit})
    effect = "boarding" if code == "BP" else "blast" if hit == "missile" else hit
    assert attack_of(in_play(design), 0).system.effect == effect
    assert conduct(design) and "None" not in printed(design)


def test_a_rack_of_grasers_flies_as_a_missile_and_hits_as_a_graser():
    design = with_house(sized(2, "Q H S B PD"), RACK)
    attack = attack_of(in_play(design), 0)
    target = sized(2, "H PD PD A A A FS AP")
    # Damage 4, the damage modifier of -1, and half of 3 armor.
    assert strength(in_play(target), attack, "front").total == 2
    screened = in_play(target)._replace(defence=Defence("screens", in_play(target).board.screens))
    assert not impact(screened, attack, "front").steps and not attack.system.nuclear
    assert all(words in printed(design) for words in ("GR Graser Rack", "graser, damage 4", "acts like Missiles (M)"))


def test_with_no_damage_given_it_has_that_of_the_ships_own_graser():
    assert attack_of(in_play(with_house(sized(3, "Q H"), RACK | {"damage": None})), 0).power == 3


def test_changed_numbers_count_beside_the_books():
    plate = with_house(sized(2, "Q A H PD"), {"code": "HA", "acts_like": "A", "armor": 3})
    assert Ship(plate).armor == in_play(plate).armor() == 4 and in_play(plate, lost=1).armor() == 1
    torch = with_house(sized(0, "Q H"), {"code": "HT", "acts_like": "FT", "thrust": 5})
    assert Ship(torch).engine_points == 5 and in_play(torch).engine_points == 0


def test_a_limit_counts_only_the_house_system():
    assert "slag.house-limit" not in codes(with_house(sized(2, "Q M M"), RACK | {"limit": 1}))
    assert "slag.house-limit" in codes(with_house(sized(2, "Q Q"), RACK | {"limit": 1}))


@pytest.mark.parametrize(("riders", "size", "stranded"), [(1, None, False), (2, None, True), (1, 0, True)])
def test_a_clamp_carries_one_ship_whatever_the_carriers_size(riders, size, stranded):
    carrier = with_house(sized(5, "Q H JD AP"), CLAMP | {"carries_size": size})
    fleet = Fleet.of(name="Test", ships=[{"design": carrier}, {"count": riders, "design": sized(1, "H PD")}])
    assert ("slag.fleet-jump" in codes(fleet)) == stranded
    assert "holds 1 ship" in printed(carrier) and "Lets go in one turn." in printed(fleet)


def test_a_fighters_card_has_the_rules_text():
    fighter = with_house(slag("Q / H / PD"), RACK | {"note": "Fires once."})
    assert "Fires once." in printed(Fleet.of(name="Test", ships=[{"design": fighter}]))


def test_it_survives_typing_and_only_new_fields_need_version_2():
    design = with_house(sized(2, "Q H"), {"code": "HL", "acts_like": "L"})
    assert api.loads(FORMATS["text"].write(design)) == design and design.to_data()["version"] == 2
    assert with_house(sized(2, "Q H"), {"code": "HL", "damage": 3}).to_data()["version"] == 1


def test_a_file_that_reuses_a_book_code_still_replaces_that_system():
    ship = Ship(with_house(sized(2, "Q H"), {"code": "FS", "name": "Fuel Scoop"}))
    assert ship.systems["FS"].name == "Fuel Scoop" and ship.count["FS"] == 1


@pytest.mark.parametrize("fields", [{"acts_like": "ZZ"}, {"acts_like": "FP"}, {"code": "H", "acts_like": "M"}])
def test_what_cannot_be_imitated_is_refused(fields):
    with pytest.raises(DesignError, match="act like"):
        HouseSystem.of(**fields)


def test_a_ship_with_house_systems_is_arranged_and_proved(tmp_path):
    api.save(with_house(sized(1, "Q Q H H S B PD"), RACK), tmp_path / "ship.json")
    assert main(["prove", str(tmp_path / "ship.json")]) == 0
    assert main(["arrange", str(tmp_path / "ship.json"), "-o", str(tmp_path / "laid.json")]) == 0
    assert Ship(api.load(tmp_path / "laid.json")).fitted["GR"] == 2
