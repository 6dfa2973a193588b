"""A fix says beforehand what it will do, and then does that."""

from tests.ships import PICKET, slag


def promise(player, code):
    row = player.finding(code)
    player.qtbot.waitUntil(row.effects.isVisible)
    return row.effects.text().replace("\xa0", " ")


def test_a_fix_looks_ahead_to_the_size_being_built_for(player):
    player.open(slag("H", target_size=4))
    assert promise(player, "slag.thrust-low") == "At Size 4, changes thrust 0 → 2"
    player.fix("slag.thrust-low")
    assert player.report.planned.thrust == 2


def test_a_fix_names_what_comes_with_it(player):
    player.open(slag(PICKET))
    assert "To stay legal it will also" in promise(player, "slag.no-jump-drive")
    player.fix("slag.no-jump-drive")
    assert player.report.legal and player.report.facts.count["JD"] == 1
    player.press("Ctrl+Z")
    assert player.design == slag(PICKET)


def test_a_fix_that_would_break_an_agreed_limit_says_so_and_cannot_be_pressed(player):
    design = slag(PICKET, house_rules={"max_size": 1})
    player.open(design)
    assert "The house rules allow Size 1" in promise(player, "slag.no-jump-drive")
    assert not player.finding("slag.no-jump-drive").fix.isEnabled()
    player.fix("slag.no-jump-drive")
    assert player.design == design
