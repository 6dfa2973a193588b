from PySide6.QtCore import QPoint

from designer import api
from tests.chooser import choosing_file
from tests.sheets import pdf_text
from tests.ships import craft, munition, stock


def add(player, key, typed=None):
    player.pick(key)
    if typed is not None:
        player.type(str(typed))


def test_a_destroyer_with_torpedoes_is_built_overloaded_mended_saved_and_printed(player, tmp_path):
    player.new("terajoule")
    add(player, "system laser", 3)
    player.fix("terajoule.burn-and-fire")
    player.fix("terajoule.overheat")
    add(player, "frame torpedo-1", "Lance")
    add(player, "system nuke", 4)
    assert "In “Lance”" in player.finding("terajoule.mass-limit").message.text()
    player.click(player.finding("terajoule.mass-limit"), QPoint(8, 8))
    assert player.editor.current == ("munitions", 0)
    player.fill("Nuke points", 3)
    player.fill("Number carried", 8)
    assert player.report.stats["mass"] == 40 + 12 + 9 + 5 + 40 and not player.report.legal
    assert player.editor.bar.legend[-1][:2] == ("Left of 5", "0")
    player.click(player.control("‹ Back"))
    assert player.editor.bar.legend[-1][:2] == ("Over 100", "6")
    player.fix("terajoule.mass-limit")
    player.fix("terajoule.unused-payload")
    lance = munition("torpedo-1", "nuke:3", name="Lance")
    assert player.design == craft("destroyer", "laser:3 capacitor:9 heat-sink:5 fuel:4", [(6, lance)]).but(
        name="New craft"
    )
    assert sum(int(amount) for _, amount, swatch in player.editor.bar.legend if swatch) == 100

    player.save(tmp_path / "ship.json")
    assert api.load(tmp_path / "ship.json") == player.design
    text = pdf_text(player.export_pdf(tmp_path / "ship.pdf"))
    assert "L6 LANCE" in text and "Laser 9 energy, 6 heat" in text and "NOT LEGAL" not in text


def test_munitions_come_from_the_stock_or_a_file_and_a_new_frame_keeps_them(player, tmp_path):
    api.save(stock("Maul").but(name="Mine"), tmp_path / "mine.json")
    player.new("terajoule")
    add(player, "stock Pike", 3)
    with choosing_file(player, tmp_path / "mine.json"):
        add(player, "file")
    assert player.editor.row_widget(("munitions", 0)).gives.text() == "Holds Nuke 1 and Fuel 2"
    assert "7 more of these would fit" in player.editor.mass_grid.describe(40)
    player.choose("Frame", "Frigate", player.editor.row_widget(("frame",)))
    assert [(load.count, load.design.name) for load in player.design.munitions] == [(3, "Pike"), (1, "Mine")]
    assert player.report.stats["mass"] == 58 + 25
    player.click(player.control("Show what is inside", player.editor.row_widget(("munitions", 1))))
    add(player, "stock Slug")
    assert player.design.munitions[1].design.munitions[0].design.name == "Slug"


def test_the_plots_follow_the_rules_turn_by_turn(player):
    # Capacity 13, power 7, radiators 1, sinks 6. A burn takes 4 and makes 1; the laser takes 6 and makes 4.
    player.open(craft("destroyer", "laser:2 capacitor:9 generator:3 heat-sink:5"))
    page = player.show_page("Will it work?")

    def plotted(plot, series=0):
        return [value for _, value in plot.series[series].points[:6]]

    assert plotted(page.energy, 1) == [13, 3, 0, 3, 0, 3]
    assert plotted(page.energy) == [13, 10, 7, 10, 7, 10]
    assert plotted(page.heat) == [0, 4, 8, 8, 12, 12]
    assert plotted(page.fuel) == [20, 19, 18, 17, 16, 15]
    assert plotted(page.hits) == [5, 4, 3, 2, 1, 0]
    assert [mark[0] for mark in (*page.heat.marks, *page.energy.marks)] == [2, 3]
    assert "1 volley in 4 turns while coasting" in page.rate.text()
    player.choose("Movement", "Coast")
    assert plotted(page.energy) == [13] * 6 and plotted(page.heat) == [0, 3, 6, 9, 12, 15]


def test_the_plan_names_what_it_skips_and_can_be_made_for_a_munition(player):
    eye = munition("torpedo-2", "laser:1", name="Eye")
    player.open(craft("destroyer", "laser:4 laser:1 capacitor:8 generator:8", [(2, eye)]))
    page = player.show_page("Will it work?")

    def remarks():
        return [page.remarks.item(row).text() for row in range(page.remarks.count())]

    main, small, inside, flight = remarks()
    # Once the fuel is gone there is no burn, and the main laser takes it all.
    assert "The 1-point Laser is first skipped on turn 21" in small
    assert "The 4-point Laser is skipped on every turn with a burn" in main
    assert "In Eye: The 1-point Laser never fires" in inside and "5 burns for a delta-v of 20" in flight
    player.choose("Craft or munition", "Eye")
    assert [fuel for _, fuel in page.fuel.series[0].points[:7]] == [5, 4, 3, 2, 1, 0, 0]
    assert len(remarks()) == page.weapons.count() == 1 and "runs out of fuel on turn 6" in page.verdict.text()


def test_a_row_grows_when_its_words_need_more_lines(player):
    player.open(craft("destroyer", "railgun:1", [(1, munition("torpedo-1", name="A torpedo with a long name " * 3))]))
    row = player.editor.row_widget(("systems", 0))
    before = row.gives.height()
    player.fill("Railgun points", 2)
    player.qtbot.waitUntil(lambda: row.gives.height() > before)
    assert "long name at +10" in row.gives.text().replace("  ", " ") and row.cost.text() == "6"
