"""Building on the grid. A Destroyer's frame fills squares 0 to 39."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtGui import QDragLeaveEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.window.controls import theme
from designer.window.controls.palette import PART_MIME
from tests.chooser import choosing_file
from tests.player import LEFT
from tests.screen import on_screen
from tests.ships import craft, munition, stock
from tests.strategies import designs

SHIP = craft("destroyer", "laser:2 capacitor:6 armor:4")


def middle(player, square):
    return player.editor.mass_grid.rect_of(square).center()


def edge(player, square):
    grid = player.editor.mass_grid
    return middle(player, square) + QPoint(grid.lattice.heading(grid.lattice.cell(square)[0]) * grid.pitch * 2 // 5, 0)


def hold_over(player, key, square):
    """Gives the means to drop it."""
    data = QMimeData()
    data.setData(PART_MIME, key.encode())
    return player.hold_over(player.editor.mass_grid.viewport(), middle(player, square), data)


def drop(player, key, square):
    hold_over(player, key, square)()
    QApplication.processEvents()


def pull(player, *places):
    """Gives the means to let go."""
    view = player.editor.mass_grid.viewport()
    QTest.mousePress(view, LEFT, pos=places[0])
    for place in places[1:]:
        QTest.mouseMove(view, place)
    return lambda: QTest.mouseRelease(view, LEFT, pos=places[-1])


def stretch(player, last, to):
    pull(player, edge(player, last), middle(player, to))()


def same(player, design):
    return player.design == design.but(name=player.design.name)


def colour_at(player, square):
    grid = player.editor.mass_grid
    return grid.viewport().grab().toImage().pixelColor(grid.rect_of(square).bottomLeft() + QPoint(12, -6))


def test_a_laser_ship_is_built_on_the_grid_alone_with_the_mouse(player):
    player.new("terajoule")
    for key, first, last, to in (
        ("capacitor", 40, 40, 51),
        ("generator", 52, 52, 63),
        ("radiator", 64, 65, 77),
        ("ecm", 78, 78, 81),
        ("armor", 82, 82, 91),
    ):
        drop(player, f"system {key}", first)
        stretch(player, last, to)
    drop(player, "system laser", 40)
    stretch(player, 43, 51)
    assert player.report.stats["mass"] == 104 and not player.report.legal
    player.click(player.editor.mass_grid.viewport(), middle(player, 91))
    assert player.editor.row_widget(("systems", 4)).current
    player.press("Del")
    pull(player, middle(player, 90), middle(player, 52))()
    assert same(player, craft("destroyer", "laser:3 armor:10 capacitor:12 generator:12 radiator:7"))
    assert player.report.stats["mass"] == 100 and player.report.verdict == "Legal"
    assert player.tab.document.history.count() == 14


def test_a_torpedo_carrier_is_built_on_the_grid_alone_with_the_keyboard(player):
    player.new("terajoule")
    player.press("F6", "End")
    for typed in ("pd3", "ecm", "tt", "nuke3", "sp2"):
        player.type(typed)
        player.press("Return")
    player.press("Esc")
    player.type("5")
    player.press("Return", "End")
    player.type("pike")
    player.press("Return", "Ctrl+Left", "Return", "Home", "PgDown", "PgDown")
    player.type("++-")
    player.press("Return")
    pike, torpedo = player.design.munitions
    assert player.design.systems == craft("destroyer", "point-defense:3 ecm:2").systems
    assert (pike.count, pike.design.name, torpedo.count, torpedo.design.frame) == (1, "Pike", 5, "torpedo-2")
    assert [(load.count, load.design.name) for load in torpedo.design.munitions] == [(2, "Spark")]
    assert player.report.stats["mass"] == 40 + 5 + 5 + 5 * 10 and player.report.legal


@pytest.mark.parametrize(
    ("key", "square", "systems"),
    [
        ("ecm", 5, "ecm:1 laser:2 capacitor:6 armor:4"),
        ("ecm", 47, "laser:2 ecm:1 capacitor:6 armor:4"),
        ("ecm", 54, "laser:2 capacitor:6 ecm:1 armor:4"),
        ("laser", 99, "laser:2 capacitor:6 armor:4 laser:1"),
        ("armor", 41, "armor:5 laser:2 capacitor:6"),
        ("capacitor", 57, "laser:2 armor:4 capacitor:7"),
        ("capacitor", 53, "laser:2 capacitor:7 armor:4"),
        ("capacitor", 80, "laser:2 capacitor:7 armor:4"),
    ],
)
def test_a_part_lands_where_it_is_dropped(player, key, square, systems):
    player.open(SHIP)
    drop(player, f"system {key}", square)
    assert same(player, craft("destroyer", systems))


def test_a_design_from_a_file_is_dropped_too(player, tmp_path):
    player.open(stock("Maul"))
    player.save(tmp_path / "maul.json")
    player.open(craft("destroyer", "", [(2, munition("missile"))]))
    with choosing_file(player, tmp_path / "maul.json"):
        drop(player, "file", 40)
    assert [load.design.name for load in player.design.munitions] == ["Maul", "Round"]


def test_escape_or_leaving_calls_off_any_gesture_and_stays_in_the_munition(player):
    design = craft("destroyer", "", [(2, munition("torpedo-3", "nuke:2 fuel:3"))])
    player.open(design)
    view, forecast = player.editor.mass_grid.viewport(), player.editor.forecast
    QTest.mouseDClick(view, LEFT, pos=middle(player, 42))
    for start in (edge(player, 7), middle(player, 6)):
        let_go = pull(player, start, middle(player, 12))
        assert forecast.shown
        player.press("Esc")
        let_go()
        assert not forecast.shown
    player.type("fuel")
    assert "Round: Mass 11 → 12, Fuel 25 → 30, Delta-v 48 → 60" in forecast.accessibleDescription()
    player.press("Esc")
    hold_over(player, "system ecm", 9)
    QApplication.sendEvent(view, QDragLeaveEvent())
    assert not forecast.shown and player.design == design and not player.tab.document.history.count()
    assert player.editor.trail.names.text() == "Test  ›  Round × 2"


def test_a_system_goes_when_dragged_off_or_shed_entirely_and_the_frame_never_does(player):
    player.open(SHIP)
    pull(player, middle(player, 50), middle(player, 50) + QPoint(400, 0))()
    stretch(player, 47, 12)
    player.click(player.editor.mass_grid.viewport(), middle(player, 3))
    player.press("Del", "+", "Ctrl+Right")
    assert same(player, craft("destroyer", "armor:4"))


def test_the_menu_previews_what_is_pointed_at(player):
    player.open(SHIP)
    player.press("F6", "PgDown", "Shift+F10", "Down")
    foreseen = player.editor.forecast.shown.after.design
    player.press("Return")
    assert player.design == foreseen and player.design.systems[0].points == 3


def test_a_torpedo_of_its_own_has_the_same_grid(player):
    player.open(craft("torpedo-2"))
    drop(player, "stock Spark", 4)
    stretch(player, 4, 8)
    drop(player, "system armor", 9)
    assert player.design.munitions[0].count == 3 and player.report.stats["mass"] == 10


def test_overload_goes_past_the_hundredth_square_and_shrinks_nothing(player):
    player.open(craft("destroyer", "armor:60"))
    grid = player.editor.mass_grid
    places = [grid.rect_of(square) for square in range(100)]
    assert grid.pitch >= 36 and colour_at(player, 103) == theme.color("paper")
    player.fill("Armor points", 400)
    QApplication.processEvents()
    assert [grid.rect_of(square) for square in range(100)] == places and grid.verticalScrollBar().maximum()
    swatches = {name: ink for name, _, ink in player.editor.bar.legend}
    assert colour_at(player, 103) == colour_at(player, 50) == theme.color(swatches["Defences"])
    assert colour_at(player, 0) == theme.color(swatches["Frame"])
    player.press("F6", "End")
    assert grid.viewport().rect().contains(grid.rect_of(440))


def test_a_square_has_its_tooltip_after_the_grid_has_scrolled(player):
    player.open(craft("destroyer", "armor:300 fuel:4"))
    grid = player.editor.mass_grid
    assert "Engine" in player.tooltip_at(grid.viewport(), middle(player, 0))
    grid.verticalScrollBar().setValue(grid.verticalScrollBar().maximum())
    assert grid.viewport().rect().contains(middle(player, 341))
    assert "Fuel Tanks, 4 mass" in player.tooltip_at(grid.viewport(), middle(player, 341))


def test_a_finding_marks_its_squares_and_leads_inside_a_folded_munition(player):
    bus = munition("torpedo-3", "", [(1, munition("missile", "laser:1", name="Eye"))], name="Bus")
    player.open(craft("destroyer", "armor:4", [(1, bus)]))
    grid, rows = player.editor.mass_grid, player.editor.list

    def marked(square):
        image = grid.viewport().grab().toImage()
        return image.pixelColor(grid.rect_of(square).topLeft() + QPoint(grid.pitch // 2, 1)) == theme.color("warning")

    assert [row.row.depth for row in rows.rows] == [0, 0, 0] and marked(45) and not marked(41)
    player.click(player.finding("terajoule.cannot-fire"), QPoint(8, 8))
    assert [row.row.depth for row in rows.rows] == [0, 0, 0, 1, 2]
    assert player.editor.trail.names.text() == "Test  ›  Bus  ›  Eye"
    assert "takes 3 energy to fire" in grid.describe(2)
    player.click(player.control("Fold it away", rows.rows[2]))
    assert len(rows.rows) == 3 and player.editor.trail.names.text() == "Test"


def test_every_gesture_ends_in_the_design_that_it_previewed_as_one_step(player):
    @settings(max_examples=8)
    @given(designs("terajoule"), st.integers(0, 1000))
    def run(design, seed):
        tab, chance = player.open(design), random.Random(seed)
        editor, history = tab.editor, tab.document.history
        for _ in range(8):
            last = editor.workspace.last_square
            one, other = chance.randint(0, min(last, editor.workspace.craft.mass)), chance.randint(0, last)
            editor.mass_grid.keep_in_view(one)
            before, steps, roll = player.design, history.count(), chance.random()
            if roll < 0.4:
                finish = hold_over(player, chance.choice(list(editor.parts.offers)[:-1]), one)
            else:
                ends = [run.end - 1 for run in editor.workspace.runs if run.mass]
                start = edge(player, chance.choice(ends)) if roll < 0.7 else middle(player, one)
                finish = pull(player, start, middle(player, one), middle(player, other))
            shown = editor.forecast.shown
            assert player.design == before
            finish()
            assert player.design == (shown.after.design if shown else before)
            assert history.count() == steps + (player.design != before)
        history.setIndex(0)
        player.press("Ctrl+W")

    run()


def test_repainting_only_what_changed_leaves_nothing_stale(player):
    player.open(stock("Trebuchet"))
    view = player.editor.mass_grid.viewport()
    player.press("F6")
    for key in ("PgDown", "-", "Return", "Ctrl+Right", "Esc", "PgDown", "Del", "Ctrl+Z"):
        player.press(key)
        patched = on_screen(view)
        view.update()
        assert patched == on_screen(view), key


def test_undoing_the_open_munition_goes_back_to_its_carrier_for_good(player):
    player.open(SHIP)
    drop(player, "frame torpedo-1", 70)
    assert player.editor.trail.names.text() == "Test  ›  Torpedo Mk.I"
    player.press("Ctrl+Z")
    drop(player, "stock Pike", 70)
    assert player.editor.trail.names.text() == "Test" and len(player.editor.list.rows) == 5
