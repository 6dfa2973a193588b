from tests.rules.slag.targets import design, sized

PATIENCE = 30_000


def wait_for(qtbot, page):
    qtbot.waitUntil(lambda: page.result is not None and not page.progress.job.running, timeout=PATIENCE)


def test_the_table_the_heat_map_and_a_chain(player, ground, qtbot):
    page = ground("Weak Spots", design("L\nS\nC\nH\nAM"))
    wait_for(qtbot, page)
    # Lasers from the front: the owner has two boxes there, and gives up the weapon second.
    front_fire = page.table.item(0, 3)
    assert (page.table.verticalHeaderItem(0).text(), front_fire.text()) == ("Laser Cannon, damage 2", "2")
    player.click(page.table.viewport(), page.table.visualItemRect(front_fire).center())
    assert "cannot fire after 2 hits" in page.caption.text()
    assert [page.view.remark(cell) for cell in ((1, 0), (0, 0), (3, 0))] == [
        "Lost to hit 1.",
        "Lost to hit 2.",
        "Not lost.",
    ]
    assert page.chains.item(0).text().startswith("Fatal: One hit on an AM will take the last Hull")
    kill, flaw, _ = page.highlights.cards
    assert (kill.title.text(), flaw.title.text()) == ("Quickest kill", "Fatal flaw")
    qtbot.waitUntil(lambda: kill.others.text().startswith("Stock ships of Size 0"), timeout=PATIENCE)
    player.click(flaw)
    assert page.chains.currentRow() == 0
    player.tick("Attacker of the same Size and tech")
    player.fill("Attacker's Size", 3)
    wait_for(qtbot, page)
    assert page.table.verticalHeaderItem(0).text() == "Laser Cannon, damage 5"


def test_a_long_search_can_be_cancelled(player, ground, qtbot):
    page = ground("Weak Spots", sized(40, "L"))
    qtbot.waitUntil(lambda: page.progress.job.running)
    player.click(player.control("Cancel"))
    assert (page.progress.job.running, page.status.text()) == (False, "The search was cancelled.")
    player.click(player.control("Search again"))
    assert page.progress.job.running
    player.show_page("Design")
    assert not page.progress.job.running


def test_a_draft_with_no_hull_is_not_searched(ground):
    assert ground("Weak Spots", design("L")).status.text().startswith("Add a Hull first")
