import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from designer.window import preferences
from rules.fleet.model import Fleet, Squadron
from rules.play import setup
from tests.chooser import answering, choosing, click_row
from tests.games import click, marked, marks_on, turn_to
from tests.sheets import page_texts
from tests.ships import PICKET, slag, stock

BOOK_SHIP = slag(PICKET, name="Lance")


def test_three_turns_survive_a_kill_and_print_the_same_marks(player, tmp_path):
    command = [sys.executable, "-m", "tests.designer.play.turns", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as other:
        try:
            assert other.stdout.readline().strip() == b"played"
        finally:
            other.kill()
    preferences.store("paper", "a4")
    preferences.store("colour", False)
    player.answers.append("Recover")
    player.leave()
    player.start()
    tabs = {tab.document.design.name: tab for tab in player.window.tabs.design_tabs()}
    assert set(tabs) == {"Lance against Pike", "Gunboat against Target"}
    for name, tab in tabs.items():
        player.window.tabs.setCurrentWidget(tab)
        assert player.design.turn == 4
        player.activate(player.window)
        assert player.export_pdf(tmp_path / f"{name}, recovered.pdf") == (tmp_path / f"{name}.pdf").read_bytes()

    player.window.tabs.setCurrentWidget(tabs["Lance against Pike"])
    assert marks_on(player, "A1") == ("box/0,1=used", "box/5,1", "log/3/points=0.8")
    assert marks_on(player, "B1") == ("box/3,0", "box/3,1", "box/4,1")
    assert player.editor.score.text() == "A is ahead by 0.4 points"
    assert "Cannot move" in page_texts((tmp_path / "Lance against Pike.pdf").read_bytes())[0]
    player.window.tabs.setCurrentWidget(tabs["Gunboat against Target"])
    unlogged = [[mark for mark in marks_on(player, ship) if not mark.startswith("log/")] for ship in ("A1", "B1")]
    assert unlogged[0] == ["fuel=70", "square/P1/1=launched"] and "log/2/heat=1" in marks_on(player, "A1")
    assert unlogged[1] == ["heat=3", "hits-due=2", "square/ENGINE/10", "square/laser/1", "square/radiator/1"]


def test_a_game_starts_from_the_start_screen_an_open_design_or_the_file_menu(player):
    player.new("play")

    def both_sides(dialog):
        click_row(player, dialog.browser, "Battle Line")
        player.click(player.control("Choose", dialog))
        next_side.__enter__()

    next_side = choosing(player, "Gnat", "Kestrel")
    with answering(player, both_sides):
        player.click(player.control("Choose the Ships…"))
    next_side.__exit__(None, None, None)
    assert [ship.id for ship in player.design.ships][-3:] == ["A5", "B1", "B2"] and player.editor.view.isVisible()
    player.open(stock("Valkyrie"))
    with choosing(player, "Janus"):
        player.menu("Play With This…")
    assert player.design.name == "Valkyrie against Janus" and player.tab.document.modified
    with answering(player, lambda dialog: dialog.reject()):
        player.menu("Start a Game…")
    assert player.design.game == "play" and player.control("Choose the Ships…")


def test_the_keyboard_marks_clears_and_writes(player):
    player.open(marked(BOOK_SHIP))
    player.press("Down", "Down", "Space", "Down", "Left", "Return")
    assert marks_on(player, "A1") == ("box/1,1", "box/2,0")
    assert ("Armor", "1", True) in player.editor.panel.figures.shown
    player.press("Del", "Right", "Up", "Space")
    assert player.design == marked(BOOK_SHIP)
    click(player, "log/1/thrust")
    player.type("1")
    player.press("Tab")
    player.type("a")
    player.type("=b")
    player.press("Tab")
    player.type("never mind")
    player.press("Esc")
    assert marks_on(player, "A1") == ("log/1/thrust=1", "log/2/thrust=a=b")


def test_a_box_has_a_menu_of_its_other_marks(player):
    player.open(marked(BOOK_SHIP))
    player.press("Down")
    view = player.editor.view
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, view.pos(), view.pos()))
    player.press("Down", "Down", "Return")
    assert marks_on(player, "A1") == ("box/0,1=used",)


def test_a_hit_is_one_step_to_undo_and_can_be_called_off(player):
    player.open(fresh := setup.started(BOOK_SHIP, BOOK_SHIP))
    player.press("Ctrl+Shift+H")
    player.choose("Weapon", "Missiles")
    player.click(player.control("Step by Step"))
    click(player, "box/5,1")
    click(player, "box/2,2")
    assert player.editor.panel.hit.so_far["box/2,2"] == "" and player.design == fresh
    player.press("Esc")
    assert not player.editor.view.offered and all(it.style != "cross" for it in player.editor.view.strokes)
    player.click(player.control("All for Me"))
    assert any(mark.startswith("box/") for mark in marks_on(player, "A1"))
    turn_to(player, "B1")
    player.press("Ctrl+Z")
    assert player.design == fresh and player.editor.seat.ship.id == "A1"


def test_a_hit_can_be_taken_with_the_keyboard_alone(player):
    player.open(setup.started(stock("Lancer")))
    player.press("Ctrl+Shift+H")
    player.type("2")
    player.press("Tab", "Space")
    for die in "1124":
        player.type(die)
        player.press("Return")
    assert marks_on(player, "A1") == ("engine/1", "forward-hull/1")


def test_a_reset_leaves_nothing_behind(player):
    player.open(fresh := setup.started(stock("Quiver")))
    before = player.editor.panel.figures.shown
    click(player, "square/fuel/1")
    player.fill("Heat", 9)
    player.press("Ctrl+T")
    player.menu("Reset the Whole Game")
    assert player.design == fresh and not player.editor.panel.log.lines.text()
    assert (player.control("Heat").value(), player.editor.panel.figures.shown) == (0, before)


def test_the_strip_shows_a_hundred_ships_at_once(player):
    fifty = Fleet(name="Fifty", ships=(Squadron(count=50, design=stock("Valkyrie")),))
    player.open(setup.started(fifty, fifty))
    turn_to(player, "B50")
    click(player, "damage/0")
    assert player.editor.strip.scores[1].text() == "49 of 50 left"
    for view in player.editor.strip.lists:
        assert view.viewport().rect().contains(view.visualRect(view.ships.index(49)))


def test_between_games_repairs_some_refits_and_goes_on(player):
    player.open(marked(BOOK_SHIP, "box/0,1=used", "box/2,1"))
    page = player.show_page("Between games")
    assert page.total.text() == "Side A: 2 repairs for 25 million credits."
    page.bills.setCurrentItem(page.bills.topLevelItem(0).child(1))
    page.bills.setFocus()
    player.press("Space")
    assert page.bills.topLevelItem(0).checkState(0) == Qt.CheckState.PartiallyChecked
    player.click(page.repair)
    player.click(page.next)
    assert (player.design.name, marks_on(player, "A1")) == ("Lance, game 2", ("box/2,1",))
    assert player.tab.document.modified
    player.answers.append("Refit")
    page = player.show_page("Between games")
    with choosing(player, "Kestrel"):
        player.click(page.refit)
    assert "million credits" in player.asked[-1] and player.design.designs == (stock("Kestrel"),)


def test_the_log_on_screen_loses_the_line_of_each_mark_that_is_taken_back(player):
    player.open(marked(BOOK_SHIP))
    boxes = ["box/0,1", "box/1,1", "box/2,0", "box/2,2"]
    for box in boxes:
        click(player, box)
    lines = player.editor.panel.log.lines.text().splitlines()
    assert len(lines) == len(boxes)
    for place in (1, 0, 1, 0):
        click(player, boxes.pop(place))
        del lines[place]
        assert player.editor.panel.log.lines.text() == "\n".join(lines)


def test_a_long_log_shows_its_end_scrolls_back_and_is_copied_whole(player, qtbot):
    player.open(marked(BOOK_SHIP))
    log = player.editor.panel.log
    for number in range(1, 41):
        qtbot.keyClicks(log.note, f"<b>Note {number}")
        qtbot.keyClick(log.note, Qt.Key.Key_Return)
    bar = log.lines.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0 and log.lines.accessibleDescription() == "T1  <b>Note 40"
    end = log.lines.viewport().grab().toImage()
    qtbot.keyClick(log.lines, Qt.Key.Key_PageUp)
    assert bar.value() < bar.maximum() and log.lines.viewport().grab().toImage() != end
    log.lines.actions()[0].trigger()
    assert QApplication.clipboard().text().splitlines() == [f"T1  <b>Note {number}" for number in range(1, 41)]
