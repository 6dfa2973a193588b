from designer.house import defaults
from designer.pentagon_war.prices import PriceListDialog
from designer.window import preferences
from rules.fleet.model import Fleet
from rules.house.model import RuleSet
from rules.house.organiser import evaluate_under
from rules.pentagon_war.model import PentagonDesign
from rules.report import evaluate
from tests.designer.house.test_house_rules import accept, open_dialog
from tests.sheets import pdf_text
from tests.ships import codes


def priced(prices, **house):
    return PentagonDesign.of(name="Tug", boxes={"engine": 1}, house_rules={"prices": prices, **house})


def enter_prices(player, **prices):
    player.click(player.control("Price list…"))
    dialog = player.window.findChildren(PriceListDialog)[-1]
    player.activate(dialog)
    for name, price in prices.items():
        player.fill(name, price, dialog)
    accept(player, dialog)


def test_prices_alone_are_not_house_rules(player, tmp_path):
    craft = priced({"engine": 10}, name="Our house rules")
    player.open(craft)
    assert not player.tab.status.house.isVisible() and "house_rules" not in player.report.to_data()
    text = pdf_text(player.export_pdf(tmp_path / "craft.pdf"))
    assert "house rules" not in text.lower() and "engine 10" in text
    assert "fleet.house-rules" not in codes(Fleet.of(name="Tugs", ships=[{"design": craft}]), "advice")
    assert craft.to_data()["version"] == 1
    assert evaluate(priced({"engine": 10}, name="Club", points_limit=5)).house_rules == "Club"


def test_prices_in_older_settings_stay_through_changes_of_house_rules(player):
    preferences.store("house-rules/pentagon-war", [{"name": "Club", "points_limit": 50, "prices": {"engine": 10}}])
    player.new("pentagon-war")
    assert player.report.house_rules == "Club"
    dialog = open_dialog(player)
    player.click(player.control("Play by the Book", dialog))
    accept(player, dialog)
    assert player.design.house_rules.prices.engine == 10
    player.new("pentagon-war")
    assert player.report.house_rules is None and player.design.house_rules.prices.engine == 10


def test_a_friends_prices_never_replace_the_players_own(player):
    player.new("pentagon-war")
    enter_prices(player, Engine=10, Cargo=2)
    player.open(priced({"engine": 7}))
    enter_prices(player, Armor=3)
    theirs, mine = player.design.house_rules.prices, defaults.new_design("pentagon-war").house_rules.prices
    assert (theirs.engine, theirs.cargo, theirs.armor) == (7, 2, 3)
    assert (mine.engine, mine.cargo, mine.armor) == (10, 2, 3)


def test_a_craft_keeps_its_prices_unless_the_organiser_has_a_list():
    for section, points in (({"points_limit": 5}, 10), ({"prices": {"engine": 4}}, 4)):
        club = RuleSet.of(name="Club", games={"pentagon-war": section})
        assert evaluate_under(club, priced({"engine": 10})).stats["points"] == points
