from designer import api
from designer.house.dialog import HouseRulesDialog
from rules.house.waivers import waived_rules
from tests.ships import slag, stock


def open_dialog(player):
    player.menu("House Rules…")
    dialog = player.tab.findChildren(HouseRulesDialog)[-1]
    player.activate(dialog)
    return dialog


def accept(player, dialog):
    player.click(player.control("OK", dialog))
    player.activate(player.window)


def test_a_system_is_added_and_a_check_waived_without_touching_a_file(player):
    player.open(slag("S"))
    dialog = open_dialog(player)
    player.click(player.control("Add to extra systems", dialog))
    for name, value in (("Code", "ion"), ("Name", "Ion Drive"), ("Thrust", 4)):
        player.fill(name, value, dialog)
    player.click(player.control(f"Waive: {waived_rules('slag', ['slag.hull-count'])[0]}", dialog).parent())
    player.tick("Use for new designs", dialog)
    accept(player, dialog)
    player.press("F6", "Right")
    player.type("ion")
    assert player.report.legal and player.report.stats["thrust"] == 4
    assert player.tab.status.house.isVisible() and player.finding("slag.hull-count").source.text().startswith("Waived")

    dialog = open_dialog(player)
    player.click(player.control("Play by the Book", dialog))
    player.click(player.control("OK", dialog))
    assert "unknown system “ION”" in player.told[0] and dialog.isVisible()
    dialog.reject()
    player.activate(player.window)
    player.new("slag")
    assert player.editor.parts.offers["ION"].gives == "4 thrust"


def test_an_organiser_writes_a_set_shares_it_and_checks_entries(player, tmp_path):
    player.new("house-rules")
    player.choose("Rules for", "Terajoule")
    player.fill("Most antimatter (%)", 0)
    player.click(player.control("Add to extra frames"))
    player.fill("Mass limit", 150)
    player.save(tmp_path / "club.json")
    assert api.load(tmp_path / "club.json").games["terajoule"].frames[0].mass_limit == 150

    api.save(stock("Mercury"), tmp_path / "entry.json")
    page = player.show_page("Check entries")
    player.paths.append(tmp_path / "entry.json")
    player.click(player.control("Choose Files…"))
    player.qtbot.waitUntil(lambda: page.results.topLevelItemCount() == 1, timeout=30_000)
    assert "allow 0% antimatter; this fuel has 5%" in page.results.topLevelItem(0).child(0).text(0)

    player.open(stock("Mercury"))
    dialog = open_dialog(player)
    player.paths.append(tmp_path / "club.json")
    player.click(player.control("Load from File…", dialog))
    accept(player, dialog)
    assert not player.report.legal
