from rules.terajoule.craft import Craft
from rules.terajoule.manifest import manifest
from tests.ships import craft, munition, stock


def ids(design):
    return [found.id for found in manifest(Craft(design))]


def test_an_id_is_an_initial_and_a_number():
    assert ids(stock("Quiver")) == ["P1", "P2", "P3", "M1", "M2", "H1", "S1", "S2", "S3", "S4", "S5", "S6"]
    assert ids(stock("Trebuchet"))[9:11] == ["S10", "SL1"]
    assert ids(stock("Buckler")) == ["OU1"]


def test_numbers_run_on_from_one_carrier_to_the_next():
    bus = munition("torpedo-1", "", [(2, munition("missile", name="Dart"))], name="Bus")
    found = manifest(Craft(craft("destroyer", "", [(2, bus), (0, munition("missile", name="None"))])))
    assert [(each.id, each.inside) for each in found] == [
        *[("B1", ""), ("D1", "B1"), ("D2", "B1")],
        *[("B2", ""), ("D3", "B2"), ("D4", "B2")],
    ]


def test_ids_stay_short_and_distinct_whatever_the_names():
    names = ["魚雷", "7", "Round", "Round", *(f"Type {number}" for number in range(60))]
    found = ids(craft("destroyer", "", [(1, munition("missile", name=name)) for name in names]))
    assert len(set(found)) == len(names) and max(map(len, found)) == 3
