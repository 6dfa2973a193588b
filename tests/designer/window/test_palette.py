"""The palette holds still."""

from designer.window.controls.display import Words
from tests.designer.window.test_forecast import point_at_part
from tests.ships import craft, slag


def places(palette):
    return palette.tree.geometry(), [palette.tree.visualItemRect(item) for item in palette.items.values()]


def test_rows_stay_in_place_as_the_payload_fills_and_that_is_said_once(player):
    player.open(craft("destroyer"))
    palette = player.editor.parts
    player.pick("system fuel")
    before = places(palette)
    assert palette.shared_notice.text() == ""
    player.type(str(player.report.stats["payload_limit"]))
    player.press("Tab")
    point_at_part(player, "system fuel")
    assert "Too heavy to fit" in palette.shared_notice.text() and palette.own_notice.text() == ""
    assert places(palette) == before


def test_a_part_with_an_obstacle_of_its_own_gives_it_when_pointed_at(player):
    player.open(slag("H"))
    point_at_part(player, "FP")
    assert "needs a torch of its own" in player.editor.parts.own_notice.text()
    point_at_part(player, "H")
    assert player.editor.parts.own_notice.text() == ""


def test_the_palette_shows_only_beside_the_design(player):
    tab = player.open(craft("destroyer"))
    pages = tab.pages.geometry()
    player.show_page("Will it work?")
    assert not player.editor.parts.isVisible() and not tab.side.isTabVisible(0) and tab.pages.geometry() == pages
    player.show_page("Design")
    assert player.editor.parts.isVisible()
    player.show_page("Will it work?")
    player.press("Ctrl+F")
    assert player.editor.isVisible() and player.editor.parts.search.hasFocus()


def test_no_name_is_cut_short_beside_its_figure_on_a_laptop(player, monkeypatch):
    shown = set()

    monkeypatch.setattr(Words, "paint", lambda words, _painter: shown.add(words.text))
    # With no Bridge, Auxiliary Control raises the sensor rating, and its row says so.
    player.open(slag("S H H H H\nM H H H PD\nA H H H A"))
    palette = player.editor.parts
    assert palette.offers["AC"].gives.startswith("sensors +")
    for key in palette.offers:
        palette.tree.scrollToItem(palette.items[key])
        palette.tree.viewport().repaint()
    assert {offer.name for offer in palette.offers.values() if not offer.folded} <= shown
