"""The palette holds still."""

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
    assert "The payload is full" in palette.shared_notice.text() and palette.own_notice.text() == ""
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
