"""The stat block's weapons, and its differences from a pinned design."""

import pytest

from rules import registry
from tests.ships import PICKET, craft, munition, slag, stock


def differences(player):
    status = player.tab.status
    readouts = (*status.tiles.readouts, *status.lines.readouts, *status.meters.readouts)
    return {readout.shown.label: readout.was for readout in readouts if readout.was}


def test_a_pinned_design_is_held_against_later_edits_and_other_tabs_of_its_game(player):
    player.open(slag(PICKET, name="Picket"))
    player.click(player.control("Pin as baseline"))
    assert differences(player) == {}
    player.pick("L")
    player.click(player.editor.grid.viewport(), player.editor.grid.position_of((2, 0)))
    assert differences(player) == {"Armor/Shields": "2/0", "Armor boxes": "2 of 2"}
    assert player.tab.status.rearming.shown == ("Changed", "+L3")
    first = player.tab

    player.open(craft("destroyer"))
    assert differences(player) == {} and player.control("Pin as baseline")
    player.open(slag(PICKET + " / . C ."))
    assert differences(player)["Size"] == "1" and player.tab.status.baseline.name.text() == "Baseline: Picket"
    player.click(player.control("Unpin"))
    player.window.tabs.setCurrentWidget(first)
    assert differences(player) == {} and not first.status.rearming.isVisible()


def test_a_list_of_weapons_that_wraps_only_beside_the_scroll_bar_settles(player):
    player.window.resize(1229, 691)
    player.open(stock("Halberd"))
    player.click(player.control("Pin as baseline"))
    row, col = next(box.cell for box in player.design.boxes if box.system == "AM")
    player.pick("AM")
    player.click(player.editor.grid.viewport(), player.editor.grid.position_of((row, col + 1)))
    rearming = player.tab.status.rearming
    for height in range(640, 740, 10):
        player.window.resize(1229, height)
        player.qtbot.wait(5)
    # At Size 4 every gun does 1 more damage.
    assert rearming.shown == ("Changed", "+P8s, +2 × L3D, −P7s, −2 × L2D") and rearming.isVisible()


def test_a_figure_that_only_the_baseline_has_is_still_shown(player):
    player.open(slag("H EC"))
    player.click(player.control("Pin as baseline"))
    player.open(slag("H C"))
    assert differences(player) == {"Apparent Size": "-1"}


@pytest.mark.parametrize(
    ("design", "listed"),
    [
        (slag(PICKET), "2 × M, R"),
        (slag("H L (Ps)"), "L2, P3s"),
        (craft("destroyer", "laser:3 laser:3 fuel:1", [(4, munition("missile"))]), "2 × 3-point Laser, 4 × Round"),
        (slag("H"), "none"),
    ],
)
def test_the_stat_block_lists_the_weapons(player, design, listed):
    assert player.open(design).status.weapons.accessibleName() == f"Weapons: {listed}"


@pytest.mark.parametrize("kind", registry.GAMES)
def test_every_game_lists_its_weapons(player, kind):
    assert player.open(registry.game(kind).new()).status.weapons.isVisible()
