from PySide6.QtWidgets import QDialog

from designer import api
from rules.pentagon_war.model import PentagonDesign
from tests.sheets import pdf_text


def test_from_an_empty_design_through_the_price_list_to_a_pdf(player, tmp_path):
    player.new("pentagon-war")
    for kind, count in (("forward-hull", 90), ("engine", 1), ("screen", 2)):
        player.pick(kind)
        player.type(str(count))
    player.tick("Directional")
    player.pick("suicide-bomb")
    player.fix("pentagon-war.no-control")
    player.fix("pentagon-war.engines")
    assert player.design.boxes == {"forward-hull": 90, "engine": 2, "screen": 2, "main-control": 1}
    assert player.report.cost_text == "at least 76 points" and "partial" in player.editor.banner.text()

    player.click(player.control("Price list…"))
    dialog = player.window.findChild(QDialog)
    player.activate(dialog)
    for name, price in (("Forward hull", 1), ("Engine", 10), ("Main control", 4)):
        player.fill(name, price, dialog)
    player.click(player.control("OK", dialog))
    player.activate(player.window)
    assert player.report.cost_text == "190 points" and not player.report.findings

    player.fill("Points agreed", 189)
    assert not player.report.legal
    player.press("Ctrl+Z")
    player.save(tmp_path / "craft.json")
    assert api.load(tmp_path / "craft.json") == player.design
    text = pdf_text(player.export_pdf(tmp_path / "craft.pdf"))
    assert "Directional screen" in text and "partial" not in text and "NOT LEGAL" not in text

    player.new("pentagon-war")
    player.pick("engine")
    assert player.report.cost_text == "10 points"


def test_radar_ratings_gun_types_and_extras_come_and_go(player):
    player.new("pentagon-war")
    empty = player.design
    for key in ("radar", "gun", "hyper-bomb", "special-electronics"):
        player.pick(key)
    player.fill("Ratings", "6 4 2")
    player.fill("Radiation", 2)
    assert player.design.boxes == {"radar": 3, "gun": 2} and player.report.facts.ecm_limit == 12
    for name in ("Radar", "Gun", "Hyper bomb", "Special electronics"):
        player.click(player.control(f"Remove {name}"))
    assert player.design == empty


def test_the_performance_page(player):
    player.open(PentagonDesign.of(name="Tug", manned=True, boxes={"cargo": 100, "engine": 3, "repair": 2, "gun": 4}))
    page = player.show_page("Performance")
    assert [line.split(":")[1].strip() for line in page.engines.text().splitlines()] == [
        "✓ even when evading",
        "✓",
        "✕ 1 short",
    ]
    assert page.strengths.text() == "10 at 0 hexes, 2 at 1 hex"
    assert "2 controls, 4 engines or capacitors, 4 weapons and 6 others" in page.repairs.text()
