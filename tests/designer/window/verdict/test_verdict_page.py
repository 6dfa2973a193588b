import json

import pytest

from designer import api
from designer.window import preferences
from rules.fleet.model import Fleet
from tests.chooser import choosing, choosing_file
from tests.rules.slag.targets import design, sized
from tests.ships import stock

HUNTER = sized(1, "L", "L", "S", "S", "B", "PD", "PD", name="Hunter")
# It has no weapon and no engine.
HULK = sized(1, "B", name="<b>Hulk</b>")


def keep_gauntlet(home, content, kind="ships"):
    home.mkdir(exist_ok=True)
    (home / f"gauntlet-slag-{kind}.json").write_text(content if isinstance(content, str) else json.dumps(content))


@pytest.fixture
def verdict_of(player):
    def show(ship):
        player.open(ship)
        player.menu("Verdict")
        return player.show_page("Proving ground").currentWidget()

    return show


def settle(player, page):
    player.qtbot.waitUntil(lambda: not page.answers.busy, timeout=120_000)


def names(page):
    return [line.opponent.name for line in page.lines]


def test_a_line_fills_in_and_follows_edits_but_not_a_rename(player, home, verdict_of):
    keep_gauntlet(home, {"opponents": [HULK.to_data()]})
    page = verdict_of(HUNTER)
    (line,) = page.lines
    assert (line.figures.text(), line.watch_button.isEnabled()) == ("Not fought yet", False)
    settle(player, page)
    assert (line.title.text(), line.headline.text()[:7]) == (HULK.name, "You win")
    assert (sum(line.bar.shares), line.bar.shares.losses) == (100, 0)
    assert "it is not legal" in line.figures.text()
    assert line.why.text()
    assert page.notice.text().startswith("Your ship is not legal.")
    player.fill("Name", "Renamed")
    assert (player.design.name, page.answers.busy, line.stale) == ("Renamed", False, False)
    player.choose("Tech level", "High")
    assert page.answers.busy
    assert line.figures.text().startswith("Out of date")
    player.press("Ctrl+Z")
    assert (page.answers.busy, line.stale) == (False, False)
    player.click(line.detail_button)
    assert player.show_page("Proving ground").currentWidget().opponent == HULK


def test_no_work_is_done_while_hidden_or_cancelled(player, verdict_of):
    page = verdict_of(HUNTER)
    assert page.answers.busy
    player.show_page("Design")
    assert not page.answers.busy
    player.show_page("Proving ground")
    player.click(player.control("Cancel"))
    player.fill("Name", "Renamed")
    assert (page.answers.busy, page.standing.text()) == (False, "No verdict")
    player.click(player.control("Go On"))
    assert page.answers.busy


def test_the_gauntlet_starts_as_the_stock_warships_and_bases_and_is_remembered(player, verdict_of, tmp_path):
    page = verdict_of(stock("Resolute"))
    assert {line.opponent.role for line in page.lines} == {"warship", "base"}
    usual = names(page)
    page.lines[0].setFocus()
    player.press("Down")
    player.click(player.control("Remove"))
    api.save(HULK, tmp_path / "hulk.json")
    with choosing_file(player, tmp_path / "hulk.json"):
        player.click(player.control("Add…"))
    other = verdict_of(HUNTER)
    assert set(names(other)) == {*usual, HULK.name} - {usual[1]}
    with choosing(player, "Space Brick"):
        player.click(player.control("Choose…"))
    assert names(other) == ["Space Brick"]
    player.choose("Against", "The gauntlet")
    player.answers.append("Reset")
    player.click(player.control("Reset"))
    assert set(names(other)) == set(usual)


def test_a_few_opponents_are_chosen_at_once_added_to_and_removed(player, verdict_of):
    page = verdict_of(HUNTER)
    with choosing(player, "Halberd", "Kestrel"):
        player.click(player.control("Choose…"))
    with choosing(player, "Kestrel", "Gnat"):
        player.click(player.control("Add…"))
    assert sorted(names(page)) == ["Gnat", "Halberd", "Kestrel"]
    assert (page.opponents_bar.against.currentText(), page.opponents_bar.scope.text()) == ("3 chosen", "Only here")
    for _ in range(2):
        player.click(player.control("Remove"))
    assert len(page.lines) == 1 and page.lines[0].remove_button.isHidden()
    player.choose("Against", "The gauntlet")
    assert (page.gauntlet.opponents, page.opponents_bar.scope.text()) == (page.gauntlet.usual, "Shared by all tabs")


def test_chosen_opponents_belong_to_their_tab_and_start_from_the_last_used(player, verdict_of):
    first = verdict_of(HUNTER)
    with choosing(player, "Halberd"):
        player.click(player.control("Choose…"))
    second = verdict_of(HULK)
    assert names(second) == ["Halberd"]
    with choosing(player, "Gnat"):
        player.click(player.control("Choose…"))
    with player.qtbot.assertNotEmitted(first.challenge_changed):
        player.press("Ctrl+Shift+Tab")
    assert first.isVisible() and (names(first), names(second)) == (["Halberd"], ["Gnat"])
    arrange = player.show_page("Arrange")
    player.tick("Aim at opponents")
    assert arrange.aim.gauntlet.opponents == (stock("Halberd"),)


def test_the_set_up_is_remembered_and_announced(player, verdict_of):
    page = verdict_of(HUNTER)
    player.click(player.control("Set-up"))
    with player.qtbot.waitSignal(page.challenge_changed):
        player.choose("Its terrain", "Asteroids")
    player.fill("Turns", 6)
    player.tick("About equal points")
    assert verdict_of(HULK).terms_line.text() == "Its terrain: asteroids · Turns: 6"


@pytest.mark.parametrize(
    ("saved", "count"), [("{", 2), ("[]", 2), ({"opponents": [3, "Gone", {"game": "x"}, "Gnat"], "narrowed": True}, 1)]
)
def test_damaged_memories_are_passed_over(player, home, saved, count):
    keep_gauntlet(home, saved, "fleets")
    preferences.store("battle-setup-slag", {"turns": -1, "map": [], "dice": "2d6"})
    player.open(stock("Battle Line"))
    page = player.show_page("Verdict").pages["slag"]
    assert len(page.lines) == count
    assert (page.terms["turns"], page.terms["map"], page.terms["dice"]) == (10, "by size", "2d6")


def test_a_fleet_with_nothing_to_field_is_told_so(player):
    player.new("fleet")
    assert player.show_page("Verdict").notice.isVisible()
    player.open(Fleet.of(name="Paper", ships=[{"count": 0, "design": design("H")}]))
    page = player.show_page("Verdict").pages["slag"]
    settle(player, page)
    assert all("has no ships to fight with" in line.why.text() for line in page.lines)
