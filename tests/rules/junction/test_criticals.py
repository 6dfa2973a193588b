"""The three d20 tables, worked by hand from the rulings."""

from decimal import Decimal

from hypothesis import given

from rules.junction.ship import criticals
from rules.junction.ship.model import ShipDesign
from rules.junction.ship.ship import Ship
from tests.strategies import designs


def table(name, **fields):
    return criticals.tables(Ship(ShipDesign.of(name="Test", **fields)))[name]


def rows(entries):
    return [(entry.faces_text, entry.hit.name, entry.hit.repair) for entry in entries]


def test_spare_faces_go_by_largest_remainder_and_ties_to_the_earlier_row():
    def share(*weights):
        return criticals.share_faces([*map(Decimal, weights)])

    assert share(1, 1, 1) == [7, 7, 6]
    assert share(1, 1000) == [1, 19]
    # Of 17 spare faces, the quotas are 1.7, 3.4 and 11.9.
    assert share(1, 2, 7) == [3, 4, 13]


def test_the_power_table():
    # The volumes, 40 + 15 + 15 + 50 + 30, give each row a tenth of its volume in spare faces.
    entries = table(
        "Power",
        tanks=[{"count": 2, "volume": 20, "delta_v": 30}],
        power_plants=[{"volume": 10}, {"name": "Main pile", "volume": 20}],
        drives=[{"count": 2, "volume": 25}],
        jump_drives=[{"type": "standard", "volume": 30}],
    )
    assert rows(entries) == [
        ("1–5", "Propellant Leak", 14),
        ("6–8", "Radiators Damaged", 30),
        ("9–10", "Reactor Offline", 40),
        ("11–16", "Engine Offline", 50),
        ("17–20", "Jump Offline", 60),
    ]
    assert entries[0].hit.effect == "Lose 3 delta-v a turn."
    assert "Main pile" in entries[2].hit.effect


def test_the_systems_table():
    entries = table(
        "Systems",
        sensors=[{"volume": 1.5}],
        ecm=[{"volume": 1.5}],
        weapons=[{"type": "laser", "volume": 2}],
        vls=[{"volume": 5}],
        magazines=[{"volume": 3}],
        command=[{"type": "cic", "volume": 2}],
        uplinks=[{"volume": 90}],
    )
    assert rows(entries) == [
        ("1–3", "Sensors Damaged", 2),
        ("4–5", "ECM Damaged", 2),
        ("6–13", "Weapon Disabled", 10),
        ("14–17", "Magazine Hit", None),
        ("18–20", "Command Hit", None),
    ]
    assert "also a Magazine Hit" in entries[2].hit.effect


def test_the_personnel_table_goes_by_crew_assigned():
    stations = [{"station": "medbay", "level": 2}, {"station": "damage-control", "level": 2, "teams": 2}]
    entries = table("Personnel", stations=stations)
    assert rows(entries) == [("1–13", "Damage control breach", None), ("14–20", "Medbay breach", None)]
    assert [entry.hit.effect for entry in entries] == ["30% casualties: 15 of 50.", "50% casualties: 13 of 25."]


def test_solid_propellant_leaks_once_and_chemical_fuel_is_hazardous():
    def leak(*types):
        return table("Power", tanks=[{"type": kind, "volume": 3, "delta_v": 20} for kind in types])[0].hit.effect

    assert leak("orion-bombs") == "Lose 1 delta-v, once only."
    assert leak("chemical-fuel", "fissile-pellets").endswith("Fissile pellets: once only. Hazardous: chemical fuel.")


@given(designs("junction-ship"))
def test_a_table_is_empty_or_covers_each_face_once(design):
    for entries in criticals.tables(Ship(design)).values():
        assert [face for entry in entries for face in entry.faces] in ([], list(range(1, 21)))


def test_each_percent_of_integrity_rounded_up_is_a_tenth_of_a_chance():
    assert list(criticals.damage_for_chance(250).values()) == [2, 5, 7, 10, 12, 15, 17, 20, 22, 25]
    assert {chance: most for chance, most in criticals.damage_for_chance(25).items() if most} == {40: 1, 80: 2}
