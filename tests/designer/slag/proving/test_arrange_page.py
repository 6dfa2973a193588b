from rules.slag.advice.locks import with_locks
from tests.chooser import choosing
from tests.rules.slag.targets import design

HEAP = design("S . B . L . M\n. . . . . . .\nH . H . PD . A")
STERN_CHASER = design(". S .\nH PD A\n. M .")
PATIENCE = 30_000


def wait_for(qtbot, page):
    qtbot.waitUntil(lambda: not page.progress.job.running, timeout=PATIENCE)


def rows(page):
    return [page.alternatives.item(row).text() for row in range(page.alternatives.count())]


def choose(player, row):
    choices = player.control("Alternatives")
    choices.scrollToItem(choices.item(row))
    player.click(choices.viewport(), choices.visualItemRect(choices.item(row)).center())


def test_lock_arrange_choose_another_and_undo_it_all_at_once(player, qtbot, click_box):
    player.open(HEAP)
    page = player.show_page("Arrange")
    click_box(page.view, (0, 0))
    assert player.design == (locked := with_locks(HEAP, [(0, 0)], True))
    player.click(player.control("Arrange", page))
    wait_for(qtbot, page)
    first = player.design
    assert player.report.legal and locked.boxes[0] in first.boxes
    choose(player, 1)
    assert player.report.legal and player.design != first
    offered = page.alternatives.layouts
    player.click(player.control("More Layouts"))
    wait_for(qtbot, page)
    assert player.report.legal and page.alternatives.layouts != offered
    player.press("Ctrl+Z")
    assert player.design == locked
    player.press("Ctrl+Z")
    assert (player.design, player.tab.document.modified) == (HEAP, False)


def test_a_broken_rule_is_named_and_complete_this_ship_mends_it(player, qtbot):
    player.open(design("S L FT"))
    player.press("Ctrl+Shift+A")
    page = player.show_page("Arrange")
    wait_for(qtbot, page)
    assert "Hull" in page.message.text() and "slag." not in page.message.text()
    player.click(player.control("Complete this ship"))
    assert player.report.legal
    assert page.message.text() in ("Added 1 Fuel and 1 Hull.", "Added 1 Hull and 1 Fuel.")
    player.press("Ctrl+Z")
    assert player.design == design("S L FT")


def test_a_large_ship_is_completed_in_another_process(player):
    player.open(design("C " * 90))
    player.menu("Complete This Ship")
    # Size 20 takes 10 Hull, and with the Bridge that makes 101 boxes.
    assert (player.report.stats["size"], len(player.design.boxes)) == (20, 101)


def test_cancel_and_edits_drop_the_work(player):
    player.open(HEAP)
    player.menu("Arrange")
    page = player.show_page("Arrange")
    player.click(player.control("Cancel"))
    assert (page.progress.job.running, player.design) == (False, HEAP)
    player.click(player.control("Arrange", page))
    player.tab.document.edit("Delete", lambda ship: ship.but(boxes=ship.boxes[1:]))
    assert not page.progress.job.running


def test_locks_by_keyboard_are_edits_that_can_be_undone(player):
    player.open(HEAP)
    page = player.show_page("Arrange")
    page.view.setFocus()
    player.press("Right", "Space")
    assert page.view.accessibleDescription() == "Bridge, external, 1st row, 3rd column. Locked."
    player.click(player.control("Unlock boxes"))
    assert player.design == HEAP and not page.view.washes
    player.press("Ctrl+Z")
    assert [box.system for box in player.design.boxes if box.locked] == ["B"]


def test_each_layout_says_what_it_gains_and_the_old_one_can_be_taken_back(player, qtbot):
    player.open(STERN_CHASER)
    player.menu("Arrange")
    page = player.show_page("Arrange")
    wait_for(qtbot, page)
    assert "Gain: Missiles to the front half" in page.alternatives.currentItem().text()
    assert player.design != STERN_CHASER and "One Undo" in page.message.text()
    choose(player, next(row for row, text in enumerate(rows(page)) if text.startswith("Your layout, unchanged")))
    assert (player.design, player.tab.document.modified) == (STERN_CHASER, False)
    assert "One Undo" not in page.message.text()


def test_after_the_shortcut_down_moves_through_the_layouts(player, qtbot):
    player.open(HEAP)
    player.press("Ctrl+Shift+A")
    page = player.show_page("Arrange")
    wait_for(qtbot, page)
    player.press("Down")
    assert player.design.boxes == page.alternatives.layouts[1].design.boxes


def test_aimed_at_an_opponent_it_fights_and_keeps_a_choice_made_meanwhile(player, qtbot):
    player.open(STERN_CHASER)
    page = player.show_page("Arrange")
    player.click(player.control("Aim at opponents"))
    qtbot.waitUntil(page.aim.opponents_bar.isVisible)
    assert player.window.minimumSizeHint().width() <= 960
    with choosing(player, "Needle"):
        player.click(player.control("Choose…", page))
    chosen = []

    def choose_early(so_far):
        if not chosen:
            row = max(row for row, it in enumerate(so_far.alternatives) if it != so_far.present)
            assert "Not yet tried in battle" in rows(page)[row]
            chosen.append(so_far.alternatives[row].design.boxes)
            choose(player, row)

    page.progress.job.partial.connect(choose_early)
    player.click(player.control("Arrange", page))
    wait_for(qtbot, page)
    assert [player.design.boxes] == chosen and "in battle" in page.message.text()
    assert any("Against Needle: " in text for text in rows(page))
    # The figures were for that opponent alone.
    player.choose("Against", "The gauntlet")
    assert not rows(page)
