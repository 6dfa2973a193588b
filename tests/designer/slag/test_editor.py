from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer import api
from designer.slag.overlays import cover_marks, marked_cells
from tests.sheets import pdf_text
from tests.ships import PICKET, slag


def at(player, cell):
    return player.editor.grid.position_of(cell)


def click(player, *cells):
    for cell in cells:
        player.click(player.editor.grid.viewport(), at(player, cell))


def drag(player, *cells):
    player.drag(player.editor.grid.viewport(), *(at(player, cell) for cell in cells))


def drag_from_palette(player, key, cell):
    palette, viewport = player.editor.parts, player.editor.grid.viewport()
    player.drop(viewport, at(player, cell), palette.tree.mimeData([palette.items[key]]))


def context_menu(player, *texts):
    player.press("Shift+F10")
    for text in texts:
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(next(action for action in menu.actions() if action.text().replace("&", "") == text))
        QTest.keyClick(menu, Qt.Key.Key_Return)


def test_the_picket_is_built_broken_fixed_saved_reopened_and_printed(player, tmp_path):
    player.new("slag")
    player.pick("M")
    click(player, (0, 1), (1, 1))
    player.pick("A")
    click(player, (2, 0), (3, 2))
    player.press("Esc")
    for keys, code in (("Up", "r"), ("Left", "h2"), ("Down", "b2"), ("Left", "s"), ("Down Right", "h"), ("Down", "pd")):
        player.press(*keys.split())
        player.type(code)
    player.press("F2")
    player.fill("Name", "Picket")
    assert player.design == slag(PICKET, name="Picket")
    assert player.tab.status.badge.shown == (True, "Legal")
    assert "next box makes it Size 2, cost 9" in player.editor.hint.text()

    click(player, (2, 1))
    player.press("Del")
    assert player.finding("slag.hull-count").message.text() == "Size 1 with 1 engine needs 2 Hull; this ship has 1."
    assert marked_cells(player.editor.workspace)[4, 1] == "error"
    player.click(player.finding("slag.hull-count"), QPoint(8, 8))
    assert player.editor.workspace.selection == {(4, 1), (5, 1)}
    player.fix("slag.hull-count")
    assert player.report.legal

    mended = player.design
    player.save(tmp_path / "picket.json")
    player.press("Ctrl+W")
    player.paths.append(tmp_path / "picket.json")
    player.press("Ctrl+O")
    assert player.design == mended and not player.asked
    text = pdf_text(player.export_pdf(tmp_path / "picket.pdf"))
    assert all(words in text for words in ("Picket", "COST 4 0.4 a box", "THRUST 1", "ARMOR 2", "PD Plasma"))
    assert api.load(tmp_path / "picket.pdf") == mended


def test_a_very_low_tech_ship_and_a_base_by_drag_mirror_paste_and_a_spine_group(player):
    player.new("slag")
    player.press("F2")
    player.choose("Tech level", "Very Low")
    for key, cell in (("L spine", (1, 1)), ("AP", (2, 1)), ("S", (0, 1))):
        drag_from_palette(player, key, cell)
    player.click(player.control("Mirror Drawing"))
    for key, cells in (("H", [(1, 0)]), ("F", [(2, 0)]), ("FT", [(3, 0)]), ("B", [(3, 1)])):
        player.pick(key)
        click(player, *cells)
    player.press("Esc", "Ctrl+M")
    click(player, (1, 1))
    player.choose("APs", "1")
    assert player.design.boxes == slag(". S . / H (Ls:a) H / F (AP:a) F / FT B FT").boxes
    assert player.report.legal and player.report.stats["weapons"] == ["L5s"]

    drag(player, (-1, -1), (2, 2))
    player.press("Ctrl+C")
    player.new("slag")
    player.press("F2")
    player.choose("Role", "Base")
    player.choose("Site", "Asteroids")
    player.press("F6", "Ctrl+V", "Esc", "Down", "Down", "Down")
    player.type("a")
    player.press("Ctrl+D", "Ctrl+D")
    drag(player, (3, 2), (0, 1))
    click(player, (3, 0))
    player.type("b")
    assert player.design.boxes == slag(". A . / H (Ls:a) H / F (AP:a) F / B A S").boxes
    assert player.report.legal and player.report.stats["armor"] == 4


def test_typing_a_code_and_dragging_are_one_undo_step_each(player):
    player.open(slag("H"))
    player.press("Right")
    player.type("amm")
    drag(player, (0, 1), (1, 1), (1, 0), (0, 0))
    assert player.design == slag("AMM H")
    player.press("Ctrl+Z")
    assert player.design == slag("H AMM")
    player.press("Ctrl+Z")
    assert player.design == slag("H")
    player.press("Ctrl+Y")
    assert player.design == slag("H AMM")


def test_the_keyboard_moves_boxes_rows_and_the_midline(player):
    player.open(slag("S H / B PD"))
    player.press("Shift+Right", "Ctrl+Down")
    assert player.design == slag("B PD / S H")
    player.press("Ctrl+R", "Ctrl+K")
    assert player.design == slag("B . PD / . / S . H")
    player.press("Ctrl+Shift+R", "Ctrl+Shift+K", "Ctrl+Shift+Down")
    assert "the front has 3 and the rear 1" in player.finding("slag.midline").message.text()


def test_the_context_menu_sets_a_mount_and_the_box_goes_inside(player):
    player.open(slag("L H"))
    context_menu(player, "Mount", "Spine")
    assert player.design == slag("(Ls) H")


def test_dragging_the_midline(player):
    player.open(slag(PICKET))
    half = QPoint(0, player.editor.grid.pitch // 2)
    player.drag(player.editor.grid.viewport(), at(player, (2, 1)) + half, at(player, (3, 1)) + half)
    assert player.design.midline.row == 4 and not player.report.legal
    player.fix("slag.midline")
    assert player.design == slag(PICKET)


def test_growth_is_shown_before_a_box_is_placed_and_before_a_fix(player):
    player.open(slag(PICKET))
    player.pick("L")
    player.hover(player.editor.grid.viewport(), at(player, (0, 0)))
    said = player.editor.forecast.accessibleDescription()
    assert all(words in said for words in ("Size 1 → 2", "cost 4(.4) → 9(.6)", "Thrust 1 → 0", "Weapons +L4"))
    row = player.finding("slag.no-jump-drive")
    player.qtbot.waitUntil(row.effects.isVisible)
    assert "cost 4 → 9" in row.effects.text().replace("\xa0", " ") and player.design == slag(PICKET)


def test_the_mirror_applies_to_moves_by_mouse_and_by_key(player):
    player.open(slag("L H L / A B M"))
    player.click(player.control("Mirror Drawing"))
    drag(player, (0, 0), (0, -1), (-1, -1))
    assert {box.cell for box in player.design.boxes if box.system == "L"} == {(-1, -1), (-1, 3)}
    player.press("Ctrl+Right", "Ctrl+Down")
    assert player.design == slag("L H L / A B M")
    drag(player, (1, 0), (2, 0))
    assert player.design == slag("L H L / . B M / A"), "a different system is no twin"


def test_a_target_turns_errors_into_a_to_do_list(player):
    player.open(slag("L"))
    player.fill("Building for", 5, player.editor)
    assert player.design.target_size == 5 and player.editor.parts.offers["L"].gives == "L7"
    assert (
        player.finding("slag.hull-count").to_do and "needs 3 Hull" in player.finding("slag.hull-count").message.text()
    )
    assert not marked_cells(player.editor.workspace) and not player.tab.status.badge.shown[0]


def test_the_palette_is_searched_from_the_keyboard(player):
    player.new("slag")
    assert not player.editor.parts.items["AA"].parent().isExpanded()
    player.press("Ctrl+F")
    player.type("plasma d")
    player.press("Return", "Right", "Return")
    assert player.design.boxes == slag("PD PD").boxes


def test_contested_cover_is_drawn_toward_both_claimants(player):
    player.open(slag("H (H) A (B) S"))
    wedges = [shape.fill for shape in cover_marks(player.editor.workspace.ship, set(), 40) if hasattr(shape, "points")]
    assert sorted(wedges) == ["error", "error", "good", "good"]


def test_an_edit_past_a_limit_is_refused_with_the_reason(player):
    player.open(slag("H " * 1000))
    player.press("Down")
    player.type("h")
    assert len(player.design.boxes) == 1000 and "1,000 boxes" in player.window.statusBar().currentMessage()
