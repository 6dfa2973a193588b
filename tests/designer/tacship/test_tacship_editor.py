from designer import api
from designer.files.stock import stock_of
from tests.sheets import pdf_text

VALKYRIE = next(design for design in stock_of("tacship") if design.name == "Valkyrie")


def cells(table, row):
    return [item.text() for column in range(table.columnCount()) if (item := table.item(row, column))]


def test_from_an_empty_design_to_a_pdf(player, tmp_path):
    player.new("tacship")
    for name, value in (("Damage boxes", 10), ("Survivability", 2), ("Thrust", 8), ("Hardpoints", 3)):
        player.fill(name, value)
    for key in ("fixed 2", "aft-turret 1", "missile", "missile"):
        player.pick(key)
    player.choose("Ordnance 2", "Decoy")
    assert not player.report.legal
    player.fix("tacship.turret-crew")
    assert player.report.legal and player.report.stats["points"] == 30
    assert (player.design.crew, player.design.ordnance) == (2, ("missile", "decoy"))
    player.save(tmp_path / "fighter.json")
    assert api.load(tmp_path / "fighter.json") == player.design
    text = pdf_text(player.export_pdf(tmp_path / "fighter.pdf"))
    assert "Two-man fighter" in text and "1 Missile 2 Decoy" in text and "NOT LEGAL" not in text


def test_the_players_can_agree_on_another_total(player):
    player.open(VALKYRIE.but(thrust=18))
    player.tab.show_details()
    player.fill("Points total", 40)
    assert player.report.legal and player.tab.status.house.isVisible()
    player.fill("Points total", 30)
    assert player.design.house_rules is None


def test_the_odds_follow_the_design(player):
    player.open(VALKYRIE.but(damage_boxes=2, survivability=0))
    page = player.show_page("What the points buy")
    assert cells(page.chances, 1) == ["5.0%", "100%"]
    assert cells(page.trades, 0)[3] == "1.95"
    assert cells(page.damage, 0)[::10] == ["4", "2"]
    player.pick("survivability")
    page = player.show_page("What the points buy")
    assert cells(page.chances, 1) == ["0%", "100%"]
