from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel

from designer import api
from designer.files.stock import stock_of
from tests.chooser import choosing_file
from tests.sheets import pdf_text, tagged_boxes

STOCK = {design.name: design for design in stock_of("junction")}


def test_from_an_empty_weapon_to_a_rack_on_paper(player, tmp_path):
    player.new("junction-weapon")
    player.choose("Size", "Heavy")
    for key in ("guidance remote", "payload missile-rack", "propulsion liquid", "new light"):
        player.pick(key)
    player.type("Sting")
    player.choose("Payload", "Casaba", player.editor.row_widget(("load", 0)))
    player.pick("stock Dart")
    player.type("4")
    assert not player.report.legal
    player.fix("junction.rack")
    assert [(row.count, row.design.name) for row in player.design.load] == [(1, "Sting"), (3, "Dart")]
    assert player.report.stats["price"] == 7.9
    text = pdf_text(player.export_pdf(tmp_path / "rack.pdf"))
    assert "Sting Light casaba, price 1" in text and "NOT LEGAL" not in text


def test_from_an_empty_ship_to_a_pdf(player, tmp_path):
    player.new("junction-ship")
    assert "not checked" in player.editor.banner.text() and "construction rules" in player.editor.banner.text()
    player.fill("Integrity", 400)
    player.choose("Stance", "Defending +4")
    player.fix("junction.command")
    player.fill("Volume", 10, player.editor.row_widget(("command", 0)))
    player.pick("stations damage-control")
    player.type("3")
    player.fill("Const", 70)
    player.pick("power_plants")
    player.type("12.5")
    player.fill("Energy made", 80)
    player.pick("magazines")
    player.type("8")
    player.fill("Light room", 2)
    player.pick("stock Ember")
    player.pick("stock Ember")
    assert not player.report.findings

    power = player.show_page("Critical tables").tree.topLevelItem(0)
    assert [[power.child(row).text(column) for column in range(3)] for row in range(2)] == [
        ["1–10", "Radiators Damaged", "13"],
        ["11–20", "Reactor Offline", "25"],
    ]
    player.save(tmp_path / "ship.json")
    assert api.load(tmp_path / "ship.json") == player.design
    text = pdf_text(player.export_pdf(tmp_path / "ship.pdf"))
    assert "11–20 Reactor Offline" in text and "Ember Light nuclear" in text and "NOT LEGAL" not in text


def test_a_rack_is_filled_aboard_a_ship_and_opens_in_its_own_tab(player):
    player.new("junction-ship")
    player.pick("new heavy")
    player.choose("Payload", "Missile rack")
    player.click(player.control("Add a weapon to this rack"))
    player.type("Inner")
    player.editor.go_to(("load", 0))
    player.menu("Open Weapon in Its Own Tab")
    assert player.design.game == "junction-weapon" and player.design.load[0].design.name == "Inner"


def test_only_a_guided_weapon_loads_from_a_file(player, tmp_path):
    player.new("junction-ship")
    for name in ("Sledge", "Example Frigate (illustration)"):
        api.save(STOCK[name], tmp_path / "chosen.json")
        with choosing_file(player, tmp_path / "chosen.json"):
            player.pick("file")
    assert [row.design.name for row in player.design.load] == ["Sledge"]
    assert "is not a Junction weapon" in player.told[0]


def test_a_ship_is_a_table_that_fits_a_laptop(player):
    player.new("junction-ship")
    for key in ("sensors", "power_plants", "command cic", "weapons laser", "vls", "catapults", "stock Dart"):
        player.pick(key)
    editor = player.editor

    def left(widget):
        return widget.mapTo(editor, QPoint()).x()

    paths = [(section, 0) for section in ("command", "sensors", "power_plants", "weapons", "vls", "catapults")]
    titles = [label for label in editor.list.findChildren(QLabel) if label.isVisible() and label.text() == "Shielding"]
    boxes = [player.control("Shielding", editor.row_widget(path)) for path in paths]
    assert len(titles) == 4 and len({left(widget) for widget in (*titles, *boxes)}) == 1
    assert editor.scroller.horizontalScrollBar().maximum() == 0
    for line in editor.list.rows:
        for label in line.findChildren(QLabel) if line.row.heading else ():
            assert label.fontMetrics().horizontalAdvance(label.text()) <= label.width(), label.text()

    editor.go_to(("weapons", 0, "volume"))
    for value in ("12", "5", "0", "50"):
        player.type(value)
        player.press("Tab")
    gun = player.design.weapons[0]
    assert (gun.volume, gun.energy, gun.attack) == (12, 5, 50)


def test_the_diagram_has_a_page_of_its_own_that_follows_the_design(player):
    player.new("junction-ship")
    player.pick("drives")
    view = player.show_page("Diagram").view
    assert view.height() > player.window.height() / 2
    assert list(tagged_boxes([view.drawing], "drives/")) == ["drives/1/1"]
