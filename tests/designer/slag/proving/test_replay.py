from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QPoint, QPointF
from PySide6.QtWidgets import QApplication

from designer.slag.proving import judging
from designer.slag.proving.arena import TERMS
from designer.slag.proving.replay import tokens
from designer.slag.proving.replay.camera import Camera
from designer.slag.proving.replay.dialog import watch
from designer.window.verdict.work import Fight
from rules.report import evaluate
from rules.slag.battle.chart import Chart
from rules.slag.combat.hexes import FACINGS
from rules.slag.replay.frames import Actor, Frame, Marker, Replay
from tests.rules.slag.targets import design, sized
from tests.ships import stock

HUNTER = sized(1, "L", "L", "S", "S", "B", "PD", "PD", name="Hunter")
HULK = sized(1, "B", name="<b>Hulk</b>")


@pytest.fixture
def watching(player):
    def show(yours, theirs):
        fight = Fight((yours, theirs), {term.key: term.default for term in TERMS} | {"its terrain": "asteroids"})
        watch(player.window, fight, judging.verdict(fight, 4, map, None))
        dialog = QApplication.activeModalWidget()
        player.activate(dialog)
        player.qtbot.waitUntil(lambda: dialog.replay is not None, timeout=60_000)
        return dialog

    return show


def test_a_battle_is_played_stepped_and_scrubbed(player, watching):
    dialog = watching(HUNTER, HULK)
    transport, verdict, last = dialog.transport, dialog.verdict, len(dialog.replay.frames) - 1
    assert "(typical)" in dialog.runs.currentText()
    assert dialog.replay.score.points_lost == verdict.outcomes[verdict.typical_run].points_lost
    assert transport.playing
    player.qtbot.waitUntil(lambda: 0 < transport.moment.moved < 1)
    dialog.map.repaint()
    player.press("Space", "Home", "Right")
    assert (transport.playing, transport.caption.text()) == (False, f"Turn 1 of {last}")
    player.click(transport.slider, QPoint(transport.slider.width() - 4, 6))
    assert transport.moment.turn == 2
    player.press("End")
    assert dialog.account.passages[-1].text.startswith("You win")
    assert dialog.sides[1].losses() == "4 of 4 points lost"
    row = next(row for row, passage in enumerate(dialog.account.passages) if passage.blow)
    player.click(dialog.account.viewport(), dialog.account.visualItemRect(dialog.account.item(row)).center())
    assert dialog.map.singled_out[:2] == ("A1", "B1")
    player.click(player.control("‹ Back", dialog))
    assert (transport.moment.turn, dialog.map.singled_out) == (last - 1, None)
    player.press("Home")
    hulk = next(token.at for token in dialog.map.tokens() if token.ships == ("B1",))
    assert dialog.map.describe(hulk).startswith(HULK.name)
    player.click(dialog.map, hulk.toPoint())
    assert (dialog.following.currentText(), dialog.sides[1].enlarged) == (f"Follow {HULK.name}", "B1")
    player.choose("Battle", dialog.runs.itemText(1), dialog)
    player.qtbot.waitUntil(lambda: dialog.replay is not None, timeout=60_000)
    assert len(dialog.replay.frames) - 1 == verdict.outcomes[dialog.runs.currentData()].turns
    player.press("Escape")
    assert QApplication.activeModalWidget() is None


def test_a_stand_off_gives_the_verdicts_reason(watching):
    assert "stand-off. Why: you have no guns or missiles" in watching(HULK, HULK).why.text()


def test_ships_have_the_labels_of_the_game_that_the_battle_opens_as(watching):
    dialog = watching(stock("Halberd"), HUNTER)
    game = evaluate(judging.ending(dialog.fight, dialog.verdict, dialog.runs.currentData())).facts
    labels = {ship: actor.name for ship, actor in dialog.replay.cast.items()}
    assert labels == {ship.id: ship.label for ship in game.ships}
    assert labels["B2"] == "B2 Hunter 2"
    dialog.repaint()


def test_a_blank_ship_has_lost_before_it_starts(player, watching):
    dialog = watching(design(""), HULK)
    player.press("Space", "Right")
    dialog.repaint()
    assert (dialog.transport.playing, dialog.account.passages[-1].text[:8]) == (False, "You lose")


@pytest.mark.parametrize("pitch", [15, 90])
def test_like_ships_stack_and_the_stacks_of_a_sector_stand_apart(pitch):
    facings = [FACINGS[0], *FACINGS]
    cast = {f"A{number}": Actor(0, "Hunter", HUNTER) for number in range(len(facings))}
    markers = {ship: Marker((3, 3), facing, ((3, 3),)) for ship, facing in zip(cast, facings, strict=True)}
    replay = Replay(cast, Chart(12, 16), {}, [Frame(markers, {}, (0, 0), [])], None)
    placed = tokens.at_rest(replay, 0, Camera(pitch, QPointF()))
    assert [(len(it.ships), round(it.angle) % 360) for it in placed] == [(2, 0), *((1, 60 * n) for n in range(1, 6))]
    assert all(QLineF(one.at, other.at).length() >= one.length for one, other in combinations(placed, 2))


def test_a_battles_end_opens_as_a_game_in_play(player, watching):
    dialog = watching(HUNTER, HULK)
    lost = dialog.replay.score.points_lost
    player.click(player.control("Open the End as a Game", dialog))
    player.qtbot.waitUntil(lambda: player.tab is not None, timeout=60_000)
    assert tuple(player.report.stats["points_lost"]) == lost and player.tab.document.modified
    assert QApplication.activeModalWidget() is None
