import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.slag.proving.improve.work import answer
from rules.slag.advice.locks import with_locks
from tests.designer.window.verdict.test_verdict_page import keep_gauntlet
from tests.ships import SPINE_BEAM, SPINE_GRASER, slag, stock

SHIP, BEAM, BRIDGE = slag(SPINE_BEAM), (1, 2), (4, 2)
SWAP = "Swap spine Particle Beam (P8s) for spine Graser (G7s)"


@pytest.fixture
def panel_for(player, home):
    def show(ship):
        keep_gauntlet(home, {"opponents": ["Space Brick"], "chosen": ["Halberd"]})
        player.open(ship)
        player.press("Ctrl+I")
        return player.show_page("Proving ground").improve_panel

    return show


@pytest.fixture(scope="module")
def answers():
    return {}


@pytest.fixture
def advised(panel_for, answers):
    """The panel with its answer. The search is made once, and then handed over as its job would."""
    panel = panel_for(SHIP)
    search = panel.search
    search.bar.job.cancel()
    if search.asked not in answers:
        answers[search.asked] = answer(search.asked, lambda *_: None)
    search.bar.job.finished.emit(answers[search.asked])
    return panel


def settle(player, panel):
    player.qtbot.waitUntil(lambda: not panel.search.busy, timeout=240_000)


def try_to_apply(player, card):
    player.click(card)
    player.press("Return")


def test_the_graser_is_found_shown_applied_and_undone(player, panel_for):
    panel = panel_for(SHIP)
    verdict, best = panel.verdict, panel.cards[0]
    assert panel.search.bar.job.process_id and not verdict.answers.busy
    player.qtbot.waitUntil(best.isVisible, timeout=240_000)
    settle(player, panel)
    assert best.title.text() == SWAP and best.lines[0].startswith("Against Space Brick: stand-off → wins")
    assert (panel.drawing.changed_cells, panel.drawing.view.ship.at[BEAM].code) == ({BEAM}, "G")
    assert player.design == SHIP and not panel.again_button.isVisible()
    player.click(best.apply_button)
    assert player.design == slag(SPINE_GRASER) and "Applied" in best.remark.text()
    assert verdict.answers.busy and panel.again_button.isVisible()
    player.press("Ctrl+Z")
    assert player.design == SHIP and best.apply_button.isVisible()


def test_keys_choose_apply_and_close(player, advised):
    first, second, _ = advised.cards
    assert first.hasFocus()
    player.press("Down")
    assert (second.current, advised.drawing.changed_cells) == (True, second.advice.cells)
    player.press("Return")
    assert player.design.boxes == second.advice.design.boxes
    player.press("Up", "Return")
    assert player.design.boxes == second.advice.design.boxes
    player.press("Ctrl+Z", "Escape")
    assert not advised.isVisible()
    player.press("Return")
    assert first.isVisible() and not advised.search.busy


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda player: player.choose("Tech level", "High"), "The ship has changed"),
        (lambda player: player.choose("Against", "Halberd"), "The opponents have changed"),
        (lambda player: (player.click(player.control("Set-up")), player.tick("Drifting")), "The set-up has changed"),
    ],
    ids=["ship", "opponents", "terms"],
)
def test_outdated_advice_cannot_be_applied(player, advised, change, reason):
    change(player)
    before = player.design
    assert advised.status.text() == f"{reason}, so this advice is out of date."
    for card in advised.cards[:2]:
        try_to_apply(player, card)
        assert (player.design, card.apply_button.isVisible(), advised.drawing.changed_cells) == (before, False, set())
    player.click(advised.again_button)
    assert advised.search.busy and not advised.cards[0].isVisible()


def test_old_advice_stays_legible_and_a_double_click_does_not_cancel_the_new_search(player, advised):
    player.choose("Tech level", "High")
    assert advised.cards[0].title.isEnabled()
    player.click(advised.again_button)
    # The second click lands on what has taken the button's place.
    for send in (QTest.mouseDClick, QTest.mouseRelease):
        send(advised.search.bar.cancel_button, Qt.MouseButton.LeftButton)
    assert advised.search.busy
    player.click(advised.search.bar.cancel_button)
    assert not advised.search.busy


def test_advice_keeps_a_new_name_and_new_locks_and_breaks_none(player, advised, click_box):
    best, drawing = advised.cards[0], advised.drawing
    player.qtbot.waitUntil(lambda: advised.verdict.answers.bar.job.running)
    battles = advised.verdict.answers.bar.job.process_id
    click_box(drawing.view, BEAM)
    assert advised.verdict.answers.bar.job.process_id == battles
    assert (drawing.locks.text(), best.remark.text()) == ("Locked: Particle Beam.", "It would break a lock.")
    try_to_apply(player, best)
    assert player.design == with_locks(SHIP, [BEAM], True)
    click_box(drawing.view, BEAM)
    drawing.menu.popup(drawing.systems_button.pos())
    drawing.menu.setActiveAction(next(it for it in drawing.menu.actions() if it.text() == "Particle Beam"))
    player.press("Return")
    assert (drawing.locks.text(), best.apply_button.isVisible()) == ("Kept aboard: Particle Beam.", False)
    player.activate(player.window)
    player.press("Ctrl+Z")
    click_box(drawing.view, BRIDGE)
    player.fill("Name", "Renamed")
    player.click(best.apply_button)
    assert player.design == with_locks(slag(SPINE_GRASER), [BRIDGE], True).but(name="Renamed")


def test_a_search_is_cancelled_restarted_by_a_lock_and_stopped_by_an_edit(player, panel_for, click_box):
    panel = panel_for(SHIP)
    search = panel.search
    player.click(search.bar.cancel_button)
    assert (search.busy, panel.status.text(), panel.verdict.answers.busy) == (False, "Cancelled.", True)
    player.press("Escape")
    player.click(player.control("Improve"))
    click_box(panel.drawing.view, BEAM)
    player.qtbot.waitUntil(lambda: search.bar.job.running)
    assert search.asked.design.has_locks
    player.show_page("Design")
    player.press("F6", "Del")
    assert not (search.busy or panel.verdict.answers.busy)


def test_it_says_when_nothing_helps(player, panel_for):
    brick = stock("Space Brick")
    panel = panel_for(with_locks(brick, {box.cell for box in brick.boxes}, True))
    settle(player, panel)
    assert panel.status.text().startswith("Nothing helps") and "Unlocking" in panel.status.text()


def test_it_says_why_an_illegal_ship_is_not_improved(player, panel_for):
    panel = panel_for(SHIP.but(boxes=[box for box in SHIP.boxes if box.system != "H"]))
    settle(player, panel)
    assert panel.status.text().startswith("Only a legal ship can be improved.")


def test_the_verdicts_lines_make_room_and_come_back(player, advised):
    (line,) = advised.verdict.lines
    QApplication.processEvents()
    assert line.narrow and line.watch_button.isVisible()
    assert advised.verdict.width() <= player.tab.pages.width()
    player.window.resize(1024, 640)
    player.qtbot.waitUntil(lambda: not line.isVisible())
    player.window.resize(1366, 740)
    player.qtbot.waitUntil(line.isVisible)
    player.click(advised.close_button)
    player.qtbot.waitUntil(line.bar.isVisible)
