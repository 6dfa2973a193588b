import pytest

from designer.files.stock import stock_of
from rules.report import evaluate
from tests.ships import codes, stats, stock

SHIPS = [design for design in stock_of("slag") if design.game == "slag"]


@pytest.mark.parametrize(
    ("name", "block"),
    [
        ("Sensor God", "Medium 4 25(1) 7(9) 2 1/0"),
        ("No See-um", "Medium 2 9(.6) 2(4) 6 0/0"),
        ("Space Brick", "Medium 4 25(1) 4 2 5/3"),
        ("Silent Runner", "Medium 4 25(1) 4(6) 4 3/0"),
        ("CAM 117", "Very Low 4(5) 17.4(.6) 3(5) 4(3) 1/0"),
        ("Michael", "Very Low 4 15(.6) 3(5) 2 3/0"),
    ],
)
def test_the_books_stat_blocks(name, block):
    figures = evaluate(stock(name)).figures
    assert " ".join(figure.value for figure in figures if figure.main and figure.label != "Dmg. mod.") == block


def test_the_shuttle_and_the_no_see_um():
    assert sorted(box.system for box in stock("Space Shuttle").boxes) == ["C", "C", "FP", "FT", "H", "SR"]
    assert stats(stock("No See-um"))["apparent_size"] == 0


@pytest.mark.parametrize("ship", [ship for ship in SHIPS if ship.role == "warship"], ids=lambda ship: ship.name)
def test_warships_are_armed_layered_full_and_without_warnings(ship):
    facts = evaluate(ship).facts
    assert any(part.system.weapon for part in facts.parts) and facts.layers["internal"] and not facts.free_boxes
    assert not codes(ship, "warning") and not facts.having("C", "Q")


def test_between_them_they_show_a_group_an_array_and_a_core():
    boxes = [box for ship in SHIPS for box in ship.boxes]
    assert any(box.group for box in boxes) and any(box.mount == "array" for box in boxes)
    assert any(box.layer == "core" for box in boxes)


def test_the_slag_fleets_cost_a_hundred():
    assert [stats(design)["cost"] for design in stock_of("slag") if design.game == "fleet"] == [100, 100]
