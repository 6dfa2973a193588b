"""The window keeps a player's place, and leads to what must be done next."""

import pytest
from PySide6.QtCore import Qt

from designer.play.stroke_painter import area_of
from rules.play import setup
from templates import typeface
from tests.games import click, clicked, marked, marks_on, order, turn_to
from tests.ships import PICKET, slag, stock

BOOK_SHIP = slag(PICKET)


def test_overheating_brings_the_craft_to_the_front_and_offers_its_hits(player):
    player.open(clicked(setup.started(stock("Quiver"), stock("Quiver")), "heat=20", ship="B1"))
    player.press("Ctrl+T")
    reminder = player.editor.panel.reminder
    assert player.editor.seat.ship.id == "B1" and reminder.isVisible() and "overheated" in reminder.words.text()
    player.click(player.control("Take It Now"))
    player.click(player.control("Finish for Me"))
    assert not reminder.isVisible() and any(mark.startswith("square/") for mark in marks_on(player, "B1"))
    assert "for overheating" in player.design.log[-1].text


def test_a_hit_keeps_its_ship_in_front(player):
    player.open(setup.started(BOOK_SHIP, BOOK_SHIP))
    player.press("Ctrl+Shift+H")
    player.choose("Weapon", "Missiles")
    player.click(player.control("Step by Step"))
    click(player, "box/2,2")
    turn_to(player, "B1")
    assert player.editor.seat.ship.id == "A1" and "box/2,2" in player.editor.panel.hit.so_far
    player.click(player.control("Cancel"))
    turn_to(player, "B1")
    assert player.editor.seat.ship.id == "B1"


def test_a_launch_leads_to_the_card_and_each_ship_keeps_its_place(player):
    player.open(setup.started(stock("Quiver"), stock("Trebuchet")))
    bar = player.editor.view.verticalScrollBar()
    top = bar.value()
    order(player, "Launch")
    player.type("1")
    player.press("Return")
    assert any(mark.startswith("log/1/") and mark.endswith("/turn=1") for mark in marks_on(player, "A1"))
    assert (card := bar.value()) > top
    turn_to(player, "B1")
    assert bar.value() < card
    turn_to(player, "A1")
    assert bar.value() == card


@pytest.mark.parametrize("enemy", [BOOK_SHIP, stock("Kestrel")], ids=["the same design", "another"])
def test_a_game_opens_on_a_survivor_and_a_wreck_is_not_under_thrust(player, enemy):
    player.open(clicked(setup.started(BOOK_SHIP, enemy), "lost"))
    assert player.editor.seat.ship.id == "B1" and player.control("Moving").isVisible()
    turn_to(player, "A1")
    assert not player.editor.panel.gauges._controls["motion"].isVisible()


def test_a_cleared_repair_stays_cleared(player):
    player.open(marked(BOOK_SHIP, "box/0,1=used", "box/2,1"))
    page = player.show_page("Between games")
    page.bills.setCurrentItem(page.bills.topLevelItem(0).child(1))
    page.bills.setFocus()
    player.press("Space")
    player.click(page.repair)
    assert page.bills.topLevelItem(0).child(0).checkState(0) == Qt.CheckState.Unchecked
    assert page.total.text() == "Nothing is ticked."


def test_the_whole_of_a_left_aligned_note_is_repainted(player):
    player.open(marked(stock("Kestrel")))
    notes = [text for _, is_note, text in player.editor.view.sheet.figures if is_note and text.align == "left"]
    assert notes
    for text in notes:
        assert area_of(text).left() == text.x and area_of(text).width() >= typeface.extent(text)
