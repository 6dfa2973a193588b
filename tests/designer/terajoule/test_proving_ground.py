"""The Terajoule proving ground, used as a player would."""

import json

import pytest
from PySide6.QtWidgets import QApplication

from designer.terajoule.proving.account_dialog import AccountDialog
from designer.terajoule.proving.plugin import COMMANDS
from rules.terajoule.tuning.tune import as_built
from tests.ships import craft, stock
from tests.terajoule_play import FixedDice, squares

LANCER = "laser:4 laser:1 capacitor:8 generator:8 heat-sink:6 radiator:4 point-defense:3 armor:5 ecm:2"


@pytest.fixture
def proving(player, home):
    """With only so many opponents, to keep the first page quick."""

    def show(design, title, opponents=()):
        home.mkdir(exist_ok=True)
        (home / "gauntlet-terajoule-ships.json").write_text(json.dumps({"opponents": opponents}))
        player.open(design)
        ground = player.show_page("Proving ground")
        index = next(index for index in range(ground.count()) if ground.tabText(index) == title)
        player.click(ground.tabBar(), ground.tabBar().tabRect(index).center())
        return ground.currentWidget()

    return show


def worked(player, page):
    player.qtbot.waitUntil(lambda: not page.job.running, timeout=60_000)
    return page


def fought(player, page):
    player.qtbot.waitUntil(lambda: not page.answers.busy, timeout=120_000)
    return page.lines[0]


def row(table, name):
    found = next(row for row in range(table.rowCount()) if table.item(row, 0).text() == name)
    return [table.item(found, column).text() for column in range(1, table.columnCount())]


def account_of(player, line):
    player.click(line.watch_button)
    (dialog,) = (it for it in QApplication.topLevelWidgets() if isinstance(it, AccountDialog) and it.isVisible())
    return dialog, [dialog.account.item(row).text() for row in range(dialog.account.count())]


def test_the_verdict_follows_the_set_up_and_opens_an_account(player, proving):
    page = proving(stock("Quiver").but(name="<b>Mine</b>"), "Verdict", ["Lighthouse"])
    player.click(page.setup_button)
    player.fill("Closing speed", 0)
    line = fought(player, page)
    assert (line.headline.text(), "Closing speed: 0" in page.terms_line.text()) == ("You win 100%", True)
    assert "you lose 0 of 100 mass" in line.figures.text()
    dialog, told = account_of(player, line)
    assert told[:2] == ["Turn 1 · 30 hexes apart", "<b>Mine</b> releases 3 × Pike, 2 × Maul and Hive H1 at Lighthouse."]
    while dialog.next.isEnabled():
        player.click(dialog.next)
    assert (told[-1][:7], dialog.sides[1].stores.text()) == ("You win", "Destroyed")
    player.click(player.control("Open the End as a Game", dialog))
    player.qtbot.waitUntil(lambda: player.design.game == "play", timeout=60_000)
    assert (player.report.stats["ships_left"], player.report.stats["points_lost"]) == ([1, 0], [0, 100])


def test_a_fleet_has_a_verdict_and_an_account_too(player):
    player.open(stock("Task Force"))
    line = fought(player, player.show_page("Verdict").pages["terajoule"])
    dialog, told = account_of(player, line)
    assert "of 400 mass" in line.figures.text()
    assert any(text.startswith("Artemis (B2) releases") for text in told)
    dialog.close()


def test_damage_shows_each_weapon_and_what_armor_saves(player, proving):
    page = worked(player, proving(craft("destroyer", LANCER), "Damage"))
    assert len(row(page.table, "4-point Laser")) == 10
    # One hit marks six squares at most, and there are twelve of power. Five dice of armor miss 40 times in 100.
    assert row(page.table, "All power")[0] == "0%"
    assert "60% of the time" in page.armor.text()
    player.click(page.table.viewport(), page.table.visualItemRect(page.table.item(2, 3)).center())
    assert (page.plot.title.split(":")[0], len(page.plot.series)) == ("1-point Laser", 2)
    player.fill("Name", "Renamed")
    assert not page.job.running


def test_test_hits_mark_the_grid_and_leave_the_design_alone(player, proving):
    design = craft("destroyer", "laser:2")
    page = proving(design, "Test hits")
    page.dice = FixedDice(2, squares(page.craft, "LAS")[:1], squares(page.craft, "ENG")[-1:])
    blank = page.picture.grab().toImage()
    player.click(player.control("Roll a Hit"))
    assert page.headline.text() == "18 mass lost to 1 hit"
    assert page.log.item(0).text().endswith("Loses the engine and the Laser.")
    assert (row(page.table, "Acceleration"), page.picture.grab().toImage() == blank) == (["0", "3"], False)
    player.click(player.control("Clear"))
    assert (page.log.count(), row(page.table, "Acceleration"), player.design) == (0, ["3", "3"], design)


def test_defence_follows_the_turns_of_ecm(player, proving):
    page = worked(player, proving(craft("destroyer", "ecm:6"), "Defence"))
    assert row(page.table, "Spark")[:2] == ["Nuclear missile", f"{1 - (5 / 6) ** 12:.0%}"]
    assert row(page.table, "Pike")[1:] == ["0%", "none", "1 or more"]
    player.fill("Turns of ECM", 1)
    assert row(worked(player, page).table, "Spark")[1] == f"{1 - (5 / 6) ** 6:.0%}"


def test_reach_shows_a_munition_released_and_thrown(player, proving):
    page = proving(stock("Trebuchet"), "Reach")
    assert row(page.table, "Distance")[:2] == ["8", "16"]
    player.choose("Munition", "Spark, thrown")
    assert (row(page.table, "Distance")[:2], row(page.table, "Catches acceleration")[:2]) == (["18", "36"], ["8", "2"])


def test_a_tuning_is_applied_with_a_click_and_undone_in_one_step(player, proving):
    design = craft("destroyer", LANCER)
    page = worked(player, proving(design, "Tune"))
    assert page.headline.text().startswith("It cannot fire a whole volley")
    player.click(player.control("Apply Most volleys"))
    assert not page.body.isEnabled()
    assert player.report.legal and as_built(player.report.facts).merits.coasting
    worked(player, page)
    assert player.control("Apply Most volleys").text() == "Fitted"
    player.press("Ctrl+Z")
    assert player.design == design


def test_tune_says_why_it_has_nothing_to_offer(player, proving):
    page = worked(player, proving(stock("Quiver"), "Tune"))
    assert page.notice.text() == "It has no laser or railgun to tune for."


@pytest.mark.parametrize("command", COMMANDS)
def test_each_page_is_in_the_menu(player, proving, command):
    proving(craft("destroyer", LANCER), "Test hits")
    ground = player.editor.proving.page.content
    player.show_page("Design")
    player.menu(command)
    assert ground.isVisible() and ground.tabText(ground.currentIndex()).casefold() == command.casefold()
