import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from designer import api
from designer.slag.proving.arena import ARENA
from designer.window import preferences
from designer.window.verdict.gauntlet import Gauntlet
from rules.fleet.model import Fleet, Squadron
from rules.slag.ship import Ship
from tests.chooser import choosing
from tests.ships import stock

FILL = "Fill the Remaining Points…"


@pytest.fixture(autouse=True)
def short_battles(player):
    preferences.store("battle-setup-slag", {"turns": 3, "equal points": False})
    for fleets in (False, True):
        gauntlet = Gauntlet(ARENA, fleets=fleets)
        gauntlet.listed = [stock("Kestrel"), stock("Gnat")]
        gauntlet.save()


def opened(player):
    QApplication.processEvents()
    dialog = QApplication.activeModalWidget()
    player.activate(dialog)
    return dialog


def proposing(player):
    player.menu("Propose a Slag! Ship…")
    return opened(player)


def filling(player, points=12, ships=("Kestrel",)):
    player.open(Fleet(name="Patrol", points=points, ships=[Squadron(design=stock(name)) for name in ships]))
    player.click(player.control(FILL))
    return opened(player)


def finished(player, dialog):
    assert dialog.bar.job.running
    player.qtbot.waitUntil(lambda: not dialog.bar.job.running, timeout=180_000)
    return dialog.cards


def pick(button, *path):
    menu = button.menu()
    for text in path:
        action = next(action for action in menu.actions() if action.text() == text)
        menu = action.menu()
    action.trigger()


def test_a_ship_is_proposed_from_the_start_screen_by_keyboard_and_opens_unsaved(player):
    player.click(player.control("Propose a Slag! ship"))
    dialog = opened(player)
    player.type("10")
    assert dialog.form.remark.text() == "Size 2, a frigate of 9 points. Size 3 costs 16."
    player.press("Tab", "Tab", "Tab")
    player.type("3")
    player.press("Tab", "Tab", "Space")
    pick(dialog.form.wishes.require_button, "Structure", "Damage Control")
    pick(dialog.form.wishes.forbid_button, "Engines", "Antimatter drive")
    player.press("Return")
    cards = finished(player, dialog)
    assert len({card.proposal.details[0] for card in cards}) == len(cards) >= 2
    for card in cards:
        ship = Ship(card.proposal.design)
        assert api.evaluate(ship.design).legal and ship.cost == 9 and ship.thrust >= 3
        assert ship.count["DC"] and not ship.count["M"] + ship.count["AM"]
        assert [verdict.sides[1].name for verdict in card.proposal.verdicts] == ["Kestrel", "Gnat"]
        assert card.picture.isVisible() and card.bar.shares and "so far" not in card.standing.text()
    (best,) = (card for card in cards if card.badge.isVisible())
    assert best.proposal.merit == max(card.proposal.merit for card in cards)
    player.tick("Show each opponent", dialog)
    assert player.control("Gnat", best) and not best.picture.isVisible()

    player.click(cards[1].take_button)
    assert not dialog.isVisible() and player.design == cards[1].proposal.design
    assert player.tab.document.modified and player.tab.document.path is None
    player.menu("Propose a New Ship…")
    assert opened(player) is dialog and all(card.isVisible() for card in cards)
    player.fill("Points", 16, dialog)
    assert "what you asked before" in dialog.status.text()


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"Points": "0.5"}, "The smallest Medium tech ship costs 1, which is more than 0.5."),
        ({"Least thrust": 9}, "No ship may have more than thrust 8."),
        ({"Points": 4, "Fighters": 2}, "A carrier needs Size 2, which 4 points will not pay for."),
    ],
)
def test_an_impossible_wish_is_named_as_it_is_typed(player, fields, words):
    dialog = proposing(player)
    for name, value in fields.items():
        player.fill(name, value, dialog)
    player.press("Return")
    assert dialog.notice.text() == words and not dialog.go_button.isEnabled() and not dialog.bar.job.running


def test_a_wish_that_only_the_search_can_rule_out_is_named_too(player):
    dialog = proposing(player)
    player.fill("Points", 9, dialog)
    player.fill("Fighters", 14, dialog)
    player.click(dialog.go_button)
    assert not finished(player, dialog)
    assert "Size 2 has 15 boxes, and the must-haves take 15" in dialog.notice.text()


def test_the_search_stops_on_cancel_on_a_change_and_on_closing(player):
    dialog = proposing(player)
    for stop in (
        lambda: player.click(player.control("Cancel", dialog)),
        lambda: player.tick("No missiles", dialog),
        lambda: player.press("Escape"),
    ):
        player.click(dialog.go_button)
        assert dialog.bar.job.running and dialog.bar.isVisible()
        stop()
        assert not dialog.bar.job.running and not dialog.bar.isVisible()
    assert not dialog.isVisible()


def test_the_form_is_remembered(player):
    dialog = proposing(player)
    player.fill("Points", "12.6", dialog)
    player.choose("Tech level", "High", dialog)
    player.choose("Jump Drive", "No", dialog)
    for _ in range(3):
        pick(dialog.form.wishes.require_button, "Defences", "Force Screen")
    player.click(player.control("Drop 3 × Force Screen", dialog))
    pick(dialog.form.wishes.require_button, "Weapons", "Graser")
    pick(dialog.form.wishes.forbid_button, "Weapons", "Graser")
    player.leave()
    player.start()
    assert proposing(player).form.brief == (12.6, "high", False, 0, 0, True, False, ("FS", "FS"), ("G",))


def test_a_damaged_memory_gives_the_usual_form(player):
    saved = {"points": "many", "tech": [], "thrust": -4, "fighters": 1e99, "systems": [{}, "ZZ"], "without": 3}
    preferences.store("propose-slag", saved)
    assert proposing(player).form.brief == (16, "medium", None, 0, 0, True, False, (), ())


def test_the_opponents_are_the_verdict_pages(player):
    dialog = proposing(player)
    for name in ("Kestrel", "Gnat"):
        pick(dialog.remove_button, name)
    assert "gauntlet is empty" in dialog.notice.text() and not dialog.go_button.isEnabled()
    player.control("Choose…", dialog).setFocus()
    with choosing(player, "Space Brick"):
        player.press("Return")
    assert dialog.go_button.isEnabled() and Gauntlet(ARENA, fleets=False).opponents == [stock("Space Brick")]


def test_the_start_screen_does_not_load_the_search():
    script = "import sys, designer.window.shell.main_window; sys.exit(any('advice' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_fleet_is_filled_from_every_source_in_one_step(player):
    preferences.library_folder().mkdir(parents=True, exist_ok=True)
    api.save(stock("Kestrel").but(name="Shelved"), preferences.library_folder() / "shelved.json")
    player.open(stock("Kestrel").but(name="Opened"))
    dialog, before = filling(player), player.design
    assert dialog.remark.text() == "4 points spent, 8 left."
    player.tick("The stock", dialog)
    player.press("Return")
    cards = {card.title.text(): card for card in finished(player, dialog)}
    assert set(cards) == {"Add 2 × Kestrel", "Add 2 × Opened", "Add 2 × Shelved"}
    assert all(len(card.proposal.verdicts) == 2 for card in cards.values())
    player.click(cards["Add 2 × Shelved"].take_button)
    assert [(it.design.name, it.count) for it in player.design.ships] == [("Kestrel", 1), ("Shelved", 2)]
    assert player.report.legal and player.report.stats["cost"] == 12
    player.activate(player.window)
    player.press("Ctrl+Z")
    assert player.design == before


def test_an_empty_fleet_with_no_limit_is_asked_for_one_and_filled_from_the_stock(player):
    dialog = filling(player, None, ())
    assert "no points limit" in dialog.notice.text() and not dialog.go_button.isEnabled()
    player.type("4")
    player.press("Return")
    card = finished(player, dialog)[0]
    assert dialog.footnote.text().startswith("Your library has no Slag! ships yet.")
    player.click(card.take_button)
    assert player.design.points == 4 and player.report.legal and 0 < player.report.stats["cost"] <= 4


@pytest.mark.parametrize(("points", "words"), [(4, "has spent all of its agreed points"), (3, "is 1 point over")])
def test_a_fleet_with_nothing_left_is_told_so(player, points, words):
    dialog = filling(player, points)
    assert words in dialog.notice.text() and not dialog.go_button.isEnabled()


@pytest.mark.parametrize(
    ("unticked", "words"),
    [
        (["The stock"], "No legal ship on offer fits the 2 points left. The cheapest costs 4."),
        (["The stock", "The fleet's own designs"], "Your library has no Slag! ships."),
    ],
)
def test_a_fleet_that_cannot_be_filled_is_told_why(player, unticked, words):
    dialog = filling(player, 6)
    for name in unticked:
        player.tick(name, dialog)
    player.click(dialog.go_button)
    assert not finished(player, dialog) and dialog.notice.text().startswith(words)


def test_another_games_fleet_is_not_offered_it(player):
    player.new("tacship")
    player.menu("Add to Fleet…")
    assert player.design.game == "fleet" and not player.editor.fill_button.isVisible()
