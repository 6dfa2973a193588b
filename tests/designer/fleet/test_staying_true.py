import pytest
from PySide6.QtWidgets import QApplication

from designer import api
from designer.files.share_code import encode
from designer.window import preferences
from rules.fleet.model import Berth, Fleet, Squadron
from tests.chooser import choosing
from tests.sheets import pdf_text
from tests.ships import slag, stock

# Size 0 at Medium tech costs 1, and a sixth box makes it Size 1, which costs 4.
MIDGE = slag(". S .\nM H M\n. AM .", name="Midge")
ARMORED = slag(". S .\nM H A\n. AM .", name="Midge")
PATROL = Fleet(name="Patrol", ships=[Squadron(count=2, names=("Hawk",), design=MIDGE)])


def codes(player):
    return [finding.code for finding in player.report.findings]


def type_at(player, cell, code):
    player.editor.workspace.cursor = cell
    player.press("F6")
    player.type(code)


def more(player, row, command):
    player.editor.list.rows[row].buttons[2].setFocus()
    player.press("Space")
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(action for action in menu.actions() if command in action.text().replace("&", "")))
    player.press("Return")
    player.activate(player.window)


def test_a_ship_is_edited_inside_its_fleet_mended_and_printed(player, tmp_path):
    player.new("fleet")
    fleet = player.tab
    QApplication.clipboard().setText(f"{encode(MIDGE)} {encode(MIDGE)} {encode(stock('Rookery'))}")
    player.menu("Paste")
    player.press("F2")
    player.fill("Agreed points", 40)
    player.click(player.control("Edit", player.editor.list.rows[0]))
    type_at(player, (0, 0), "b")
    assert fleet.document.report.stats["cost"] == 2 * 4 + 36
    assert "✕ New fleet: 44 of 40 points. The agreed total is 40" in player.window.part_bar.standing.text()
    player.press("Ctrl+Z")
    type_at(player, (1, 2), "a")
    assert "✓ New fleet: 38 of 40 points." in player.window.part_bar.standing.text()
    player.paths.append(tmp_path / "fleet.json")
    player.press("Ctrl+S")
    assert api.load(tmp_path / "fleet.json").ships[0].design.in_file_order() == ARMORED
    player.click(player.control("◂ Back to the Fleet"))
    assert player.tab is fleet and not player.asked and not fleet.document.modified
    assert "A Armor" in pdf_text(player.export_pdf(tmp_path / "fleet.pdf"))
    assert api.load(tmp_path / "fleet.pdf").ships[0].design == ARMORED


def preview_of(player, key, cell):
    player.pick(key)
    player.hover(player.editor.grid.viewport(), player.editor.grid.position_of(cell))
    return player.editor.forecast.accessibleDescription()


def test_a_preview_in_a_fleets_ship_shows_what_it_does_to_the_fleet(player):
    fleet = player.open(PATROL.but(points=5)).document
    player.click(player.control("Edit"))
    assert "fleet" not in preview_of(player, "A", (1, 2)).lower()
    said = preview_of(player, "B", (0, 0))
    assert said.startswith("Bridge: Fleet points 2 → 8 of 5, Size 0 → 1")
    assert "Brings an error: The agreed total is 5 points; this fleet costs 8." in said
    assert "Brings an error: Size 1" in said and "is not legal" not in said
    assert fleet.report.stats["cost"] == 2


def test_a_preview_shows_the_fleets_error_that_it_would_mend(player):
    # A pod in the Bridge's place leaves five boxes: Size 0, which costs 1, and a fifth of that for the pod.
    player.open(Fleet(name="Patrol", points=3, ships=[Squadron(design=slag("B S .\nM H M\n. AM ."))]))
    player.click(player.control("Edit"))
    said = preview_of(player, "FP", (0, 0))
    assert "Fleet points 4 → 1.2 of 3" in said and "Mends: The agreed total is 3 points; this fleet costs 4." in said


def test_a_ships_tab_follows_its_row_and_closes_with_it(player):
    fleet = player.open(PATROL.but(ships=[*PATROL.ships, Squadron(design=stock("Kestrel"))]))
    player.click(player.control("Edit", player.editor.list.rows[0]))
    ship = player.tab
    player.press("Ctrl+Shift+Tab")
    more(player, 0, "Move Down")
    assert [row.row.title for row in player.editor.list.rows if row.current] == ["Midge"]
    player.click(player.control("Edit", player.editor.list.rows[1]))
    assert player.tab is ship
    type_at(player, (1, 2), "a")
    assert [row.design.in_file_order() for row in fleet.document.design.ships] == [stock("Kestrel"), ARMORED]
    player.press("Ctrl+Shift+Tab")
    player.click(player.control("Remove Midge"))
    assert player.window.tabs.design_tabs() == [fleet]


def test_closing_a_fleet_asks_once_and_closes_its_ships(player):
    player.open(PATROL)
    player.click(player.control("Edit"))
    type_at(player, (1, 2), "a")
    assert player.window.session.journal.flush()
    assert [api.load(file).game for file in player.window.session.journal.folder.glob("*.json")] == ["fleet"]
    player.answers.append("Discard")
    player.press("Ctrl+Shift+Tab", "Ctrl+W")
    assert len(player.asked) == 1 and not player.window.tabs.design_tabs()


@pytest.mark.parametrize("where", ["beside it", "library"])
def test_a_changed_file_is_a_finding_with_a_fix(player, tmp_path, where):
    folder = tmp_path if where == "beside it" else preferences.library_folder()
    folder.mkdir(parents=True, exist_ok=True)
    api.save(ARMORED, folder / "midge.json")
    api.save(PATROL, tmp_path / "patrol.json")
    player.window.files.open_paths([tmp_path / "patrol.json"])
    player.qtbot.waitUntil(lambda: "fleet.changed-source" in codes(player), timeout=60_000)
    message = player.finding("fleet.changed-source").message.text()
    assert "different in midge.json" in message and "Armor fitted 0 → 1" in message
    player.fix("fleet.changed-source")
    assert player.design.ships == (Squadron(count=2, names=("Hawk",), design=ARMORED),)
    assert "fleet.changed-source" not in codes(player)


@pytest.mark.parametrize(("answer", "printed"), [("Update First", ARMORED), ("Go On as It Is", MIDGE)])
def test_export_warns_of_a_changed_tab(player, tmp_path, answer, printed):
    player.open(PATROL)
    player.open(MIDGE)
    type_at(player, (1, 2), "a")
    player.press("Ctrl+Shift+Tab")
    player.answers.append(answer)
    player.export_pdf(tmp_path / "fleet.pdf")
    assert "different in its tab" in player.asked[0] and api.load(tmp_path / "fleet.pdf").ships[0].design == printed


def test_the_fleets_own_edit_or_choice_is_not_out_of_date(player):
    player.open(MIDGE)
    player.open(PATROL)
    player.click(player.control("Edit"))
    type_at(player, (1, 0), "l")
    player.press("Ctrl+W")
    assert "fleet.changed-source" not in codes(player)
    player.press("Ctrl+Shift+Tab")
    type_at(player, (1, 2), "a")
    player.press("Ctrl+Tab")
    assert "fleet.changed-source" in codes(player)
    more(player, 0, "Keep the Fleet's Version")
    assert "fleet.changed-source" not in codes(player)


@pytest.mark.parametrize(("answer", "designs"), [("Replace", [ARMORED]), ("Keep Both", [MIDGE, ARMORED])])
def test_adding_a_changed_ship_offers_to_replace_it(player, answer, designs):
    player.open(PATROL)
    QApplication.clipboard().setText(encode(ARMORED))
    player.answers.append(answer)
    player.menu("Paste")
    assert [row.design for row in player.design.ships] == designs and player.design.ships[0].names == ("Hawk",)


def test_one_ship_is_split_off_with_its_name_and_bay(player, tmp_path):
    fleet = player.open(PATROL.but(ships=[*PATROL.ships, Squadron(design=stock("Rookery"))]))
    player.click(player.control("▸ Names and berths"))
    player.choose("Bay", "3: FB")
    player.click(player.control("Make it a variant"))
    assert player.design == MIDGE.but(name="Midge Mk 2")
    assert [vessel.name for vessel in fleet.document.report.facts.vessels] == ["Midge 2", "Hawk", "Rookery"]
    assert fleet.document.design.berths == (Berth(ship=1, carrier=3, bay=3),)
    player.press("Ctrl+W")
    assert "#1 Hawk Bay 3 of #3 Rookery" in pdf_text(player.export_pdf(tmp_path / "fleet.pdf"))


def test_ships_keep_their_numbers_on_paper_until_the_player_counts_them_anew(player, tmp_path):
    player.open(PATROL.but(ships=[*PATROL.ships, Squadron(design=stock("Kestrel"))]))
    more(player, 0, "Move Down")
    player.press("F2")
    assert player.control("Keep ship numbers").isChecked()
    printed = pdf_text(player.export_pdf(tmp_path / "kept.pdf"))
    assert printed.index("3 Kestrel") < printed.index("1 Hawk")
    more(player, 0, "Number the Ships in Order")
    assert not player.control("Keep ship numbers").isChecked()
    printed = pdf_text(player.export_pdf(tmp_path / "counted.pdf"))
    assert printed.index("1 Kestrel") < printed.index("2 Hawk")
    assert player.design.to_data()["version"] == 1


def test_a_chosen_bay_that_no_longer_fits_is_still_shown_and_is_named_as_the_cause(player):
    frigate = MIDGE.but(boxes=slag(". S .\nM H M\nH AM .").boxes)
    ships = [Squadron(design=frigate), Squadron(design=stock("Rookery"))]
    player.open(Fleet(name="Patrol", ships=ships, berths=[Berth(ship=1, carrier=2, bay=4)]))
    player.click(player.control("▸ Names and berths"))
    assert player.control("Bay").currentText() == "4: does not fit"
    assert player.finding("slag.fleet-jump").finding.message.endswith("The choice of berth leaves it with none.")


def test_each_pilot_has_an_initiative_and_a_load(player, tmp_path):
    fighter = api.loads('{"version": 1, "game": "tacship", "name": "Dart", "damage_boxes": 5, "hardpoints": 2}')
    player.open(Fleet(name="Wing", ships=[Squadron(count=2, design=fighter.but(ordnance=["missile"]))]))
    player.click(player.control("▸ Pilots"))
    second = player.editor.list.rows[2]
    player.fill("Initiative", 5, second)
    player.fill("Mines", 2, second)
    assert "#2 Dart 2 is not legal" in player.finding("fleet.ship").message.text()
    player.fill("Missiles", 0, second)
    first_chart, second_chart = pdf_text(player.export_pdf(tmp_path / "wing.pdf")).split("PILOT INITIATIVE")[1:3]
    assert player.report.legal and "Missile" in first_chart and "Mine" not in first_chart
    assert second_chart.startswith(" 5") and "1 Mine 2 Mine" in second_chart


def test_a_new_variant_is_a_copy_under_a_new_name(player):
    player.open(MIDGE)
    player.press("Ctrl+Shift+N", "Ctrl+Shift+N")
    assert [tab.document.design for tab in player.window.tabs.design_tabs()] == [
        MIDGE.but(name=name) for name in ("Midge", "Midge Mk 2", "Midge Mk 3")
    ]


def test_a_row_takes_another_design_and_keeps_its_names(player):
    player.open(PATROL)
    with choosing(player, "Kestrel"):
        more(player, 0, "Replace with Another Design")
    assert player.design.ships == (Squadron(count=2, names=("Hawk",), design=stock("Kestrel")),)
