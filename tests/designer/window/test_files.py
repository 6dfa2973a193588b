import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from designer import api
from designer.files.export import FORMATS
from designer.window.controls import theme
from designer.window.panels.help import HelpDialog
from tests.sheets import page_texts
from tests.ships import slag, stock


def open_saved(player, path):
    api.save(slag("H"), path)
    player.paths.append(path)
    player.press("Ctrl+O", "Right")


def test_nothing_is_discarded_without_a_prompt(player, tmp_path):
    open_saved(player, tmp_path / "ship.json")
    player.type("s")
    player.answers += [None, None, "Save"]
    player.press("Ctrl+W")
    assert not player.window.close() and player.design == slag("H S")
    player.press("Ctrl+W")
    assert player.tab is None and len(player.asked) == 3 and api.load(tmp_path / "ship.json") == slag("H S")


def test_a_failed_save_keeps_the_design_open_and_says_so(player, tmp_path):
    player.open(slag("H"))
    player.type("s")
    player.answers.append("Save")
    player.paths.append(tmp_path / "no-such-folder" / "ship.json")
    player.press("Ctrl+W")
    assert "still open" in player.told[0] and player.tab.document.modified


def test_a_change_from_outside_is_noticed_before_it_is_overwritten(player, tmp_path):
    path = tmp_path / "ship.json"
    open_saved(player, path)
    player.type("s")
    api.save(slag("B"), path)
    player.answers += [None, "Overwrite"]
    player.press("Ctrl+S")
    assert api.load(path) == slag("B") and "changed by something else" in player.asked[0]
    player.press("Ctrl+S")
    assert api.load(path) == slag("H S")
    api.save(slag("PD"), path)
    player.press("Ctrl+Tab", "Ctrl+Tab")
    assert player.design == slag("PD") and not player.tab.document.modified


@pytest.mark.parametrize("form", FORMATS.values(), ids=list(FORMATS))
@pytest.mark.parametrize("name", ["Halberd", "Quiver"])
def test_whatever_is_copied_can_be_pasted(player, form, name):
    player.open(stock(name))
    player.menu(f"Copy {form.label}")
    player.press("Ctrl+Shift+V")
    assert len(player.window.tabs.design_tabs()) == 2 and player.design == stock(name) and player.tab.document.modified


def test_an_empty_or_foreign_clipboard_gets_a_plain_message(player):
    player.press("Ctrl+V")
    QApplication.clipboard().setText("<b>Shopping list</b>")
    player.press("Ctrl+V")
    assert "empty" in player.told[0] and "not a design" in player.told[1] and player.tab is None


def test_a_dropped_sheet_opens_but_is_never_saved_over(player, tmp_path):
    api.sheet(stock("Gnat"), tmp_path / "gnat.pdf")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(tmp_path / "gnat.pdf"))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(9, 99), *how))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 99), *how))
    assert player.design == stock("Gnat") and player.tab.document.path is None


def test_preview_and_export_share_one_pdf(player, tmp_path):
    player.open(stock("Quiver"))
    preview = player.show_page("Record sheet")
    player.qtbot.waitUntil(lambda: preview.view.pages is not None)
    content = player.export_pdf(tmp_path / "out.pdf")
    assert preview.view.pages.content == content
    player.press("F2")
    player.fill("Name", "Renamed")
    player.qtbot.waitUntil(lambda: "Renamed" in page_texts(preview.view.pages.content)[0])


def test_the_start_screen_opens_stock_and_recent_files(player, tmp_path):
    open_saved(player, tmp_path / "ship.json")
    player.press("Ctrl+W")
    start = player.window.start
    player.qtbot.waitUntil(lambda: start.stock.count() > 0)
    for view, expected in ((start.recent, "Test"), (start.stock, "CAM 117")):
        player.window.tabs.setCurrentWidget(start)
        view.setFocus()
        player.press("Home", "Return")
        assert player.design.name == expected


def test_help_lists_the_rulings_of_the_open_game(player):
    player.open(stock("Quiver"))
    player.press("F1")
    assert "Missile warheads" in player.window.findChild(HelpDialog).text.toPlainText()


@pytest.mark.parametrize("dark", [False, True])
def test_text_has_a_contrast_of_four_and_a_half(dark):
    def luminance(ink):
        channels = theme.color(ink, dark).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    texts, grounds = (
        ("ink", "muted", "accent", "error", "warning", "advice", "good"),
        ("window", "paper", "band", "button"),
    )
    pairs = [(text, ground) for text in texts for ground in grounds]
    pairs += [("ink", ground) for ground in ("box", "weapon", "engine", "defence", "shade")]
    pairs += [("on-highlight", "highlight"), ("good", "good-ground"), ("error", "error-ground")]
    for pair in pairs:
        low, high = sorted(map(luminance, pair))
        assert high / low >= 4.5, pair


def test_enter_presses_a_start_card_and_a_fix(player):
    player.window.start.cards["slag"].setFocus()
    player.press("Return", "F8", "Tab", "Return")
    assert [box.system for box in player.design.boxes] == ["H"]
