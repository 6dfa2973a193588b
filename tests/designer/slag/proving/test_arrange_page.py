from tests.rules.slag.targets import design

HEAP = design("S . B . L . M\n. . . . . . .\nH . H . PD . A")
PATIENCE = 30_000


def wait_for(qtbot, page):
    qtbot.waitUntil(lambda: not page.progress.job.running, timeout=PATIENCE)


def test_pin_arrange_choose_another_and_undo_it_all_at_once(player, qtbot, click_box):
    player.open(HEAP)
    page = player.show_page("Arrange")
    click_box(page.view, (0, 0))
    player.click(player.control("Arrange", page))
    wait_for(qtbot, page)
    first = player.design
    assert player.report.legal and HEAP.boxes[0] in first.boxes
    choices = player.control("Alternatives")
    player.click(choices.viewport(), choices.visualItemRect(choices.item(1)).center())
    assert player.report.legal and player.design != first
    player.click(player.control("More"))
    wait_for(qtbot, page)
    assert player.report.legal and page.seed.value() == 1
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


def test_pins_by_keyboard(player):
    player.open(HEAP)
    page = player.show_page("Arrange")
    page.view.setFocus()
    player.press("Right", "Space")
    assert page.view.accessibleDescription() == "Bridge, external, 1st row, 3rd column. Pinned."
    player.click(player.control("Unpin all"))
    assert not page.view.washes
