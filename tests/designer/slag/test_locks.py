import pytest

from designer import api
from designer.files import export
from designer.files.reading import read
from designer.slag.locking import padlocks
from rules.errors import DesignError
from rules.fleet import edits as fleet_edits
from rules.fleet.model import Fleet
from rules.report import evaluate
from rules.slag.advice.locks import with_locks, with_system_locks
from templates import sheets, svg
from tests.designer.slag.test_editor import click, context_menu
from tests.ships import SPINE_BEAM, slag

SHIP = slag(SPINE_BEAM)
BEAM, BRIDGE, PORT_RACK, STARBOARD_RACK = (1, 2), (4, 2), (2, 0), (2, 4)
LOCKED = with_system_locks(with_locks(SHIP, [BEAM, PORT_RACK, STARBOARD_RACK], True), ["JD", "H"], True)


def locked(player):
    return {box.cell for box in player.design.boxes if box.locked}


@pytest.mark.parametrize(
    "toggle",
    [
        lambda player: player.press("Ctrl+Shift+L"),
        lambda player: player.menu("Lock Box"),
        lambda player: context_menu(player, "Lock Box"),
        lambda player: player.click(player.control("Lock box")),
    ],
    ids=["key", "menu", "context menu", "inspector"],
)
def test_a_box_is_locked_and_unlocked(player, toggle):
    player.open(SHIP)
    click(player, BEAM)
    tick = player.control("Lock box")
    toggle(player)
    assert (locked(player), tick.isChecked(), player.design.to_data()["version"]) == ({BEAM}, True, 2)
    click(player, BRIDGE)
    assert not tick.isChecked()
    click(player, BEAM)
    toggle(player)
    assert (player.design, tick.isChecked(), player.design.to_data()["version"]) == (SHIP, False, 1)
    player.press("Ctrl+Z")
    assert (locked(player), tick.isChecked()) == ({BEAM}, True)


def test_a_system_lock_covers_every_box_of_the_kind_and_is_saved(player, tmp_path):
    player.open(SHIP)
    click(player, PORT_RACK)
    player.click(player.control("Lock system"))
    click(player, STARBOARD_RACK)
    assert player.control("Lock system").isChecked()
    player.press("Ctrl+Shift+L")
    assert padlocks(player.design) == {PORT_RACK: False, STARBOARD_RACK: True}
    player.save(tmp_path / "ship.json")
    assert api.load(tmp_path / "ship.json") == player.design
    player.menu("Unlock All")
    assert player.design == SHIP
    click(player, (0, 0))
    assert not player.control("Lock box").isEnabled()


def test_a_lock_follows_its_box_through_the_players_own_edits(player):
    player.open(SHIP)
    click(player, PORT_RACK)
    player.press("Ctrl+M", "Ctrl+Shift+L", "Ctrl+M")
    assert locked(player) == {PORT_RACK, STARBOARD_RACK}
    player.press("Ctrl+Up")
    assert locked(player) == {(1, 0), STARBOARD_RACK}
    player.press("Ctrl+C", "Up", "Ctrl+V")
    assert locked(player) == {(0, 0), (1, 0), STARBOARD_RACK}
    player.type("a")
    click(player, STARBOARD_RACK)
    player.press("Del")
    assert locked(player) == {(1, 0)}
    player.press("Ctrl+A", "Ctrl+Shift+L")
    assert len(locked(player)) == len(player.design.boxes)


@pytest.mark.parametrize("form", export.FORMATS)
def test_every_export_keeps_locks(form):
    assert read(export.FORMATS[form].write(LOCKED))[0].design == LOCKED


def test_typed_locks_count_from_one_and_must_name_a_box():
    assert b"Locked boxes: row 2 cell 3; row 3 cells 1, 5\nLocked systems: H, JD\n" in export.as_text(LOCKED)
    for header, reason in (("row 1 cell 1", "no box to lock in row 1, cell 1"), ("the beam", "Write it like")):
        with pytest.raises(DesignError, match=reason):
            read(f"Locked boxes: {header}\n.  S\nB  H\n.  PD".encode())


def test_locks_are_not_drawn_on_a_sheet():
    plain, with_padlocks = (svg.render(sheets.poster(evaluate(it)), "", "") for it in (SHIP, LOCKED))
    assert plain == with_padlocks


def test_locks_do_not_put_a_fleets_copy_out_of_date(player):
    source = player.open(LOCKED)
    fleet = player.open(fleet_edits.enlist(Fleet(name="Patrol"), SHIP))
    assert not fleet.document.outside_findings
    player.window.tabs.setCurrentWidget(source)
    click(player, BEAM)
    player.press("Del")
    player.window.tabs.setCurrentWidget(fleet)
    assert [finding.code for finding in fleet.document.outside_findings] == ["fleet.changed-source"]
