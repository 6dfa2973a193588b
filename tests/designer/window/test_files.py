import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from designer import api
from designer.files.export import FORMATS
from designer.files.share_code import encode
from designer.window import preferences
from designer.window.controls import dialogs, theme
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
    player.drop(player.window, QPoint(9, 99), data)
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


@pytest.mark.parametrize("content", [None, b"", b"{", b"Shopping list"])
@pytest.mark.parametrize("closing", ["Ctrl+W", "Ctrl+Q"])
def test_a_file_that_is_lost_from_outside_counts_as_unsaved(player, tmp_path, content, closing):
    path = tmp_path / "ship.json"
    open_saved(player, path)
    path.unlink() if content is None else path.write_bytes(content)
    player.answers += ["Save", "Overwrite"]
    player.press(closing)
    assert "last copy" in player.asked[0] and api.load(path) == slag("H")


def test_a_renamed_ship_may_be_a_new_variant(player, tmp_path):
    parent, variant = tmp_path / "ship.json", tmp_path / "Heron Mk.2.json"
    open_saved(player, parent)
    player.press("F2")
    player.fill("Name", "Heron Mk.2")
    player.answers += [None, "New Variant…"]
    player.paths.append(variant)
    player.press("Ctrl+S", "Ctrl+S")
    assert "“Test” to “Heron Mk.2”" in player.asked[0] and player.proposed == [variant]
    assert (api.load(parent).name, api.load(variant).name) == ("Test", "Heron Mk.2")
    player.fill("Name", "Heron II")
    player.answers.append("Overwrite")
    player.press("Ctrl+S", "Ctrl+S")
    assert len(player.asked) == 3 and api.load(variant).name == "Heron II"


@pytest.mark.parametrize(
    ("typed", "suffix", "saved"),
    [("Heron Mk.2", ".json", "Heron Mk.2.json"), ("Heron Mk.2", ".pdf", "Heron Mk.2.pdf"), ("A.PDF", ".pdf", "A.PDF")],
)
def test_a_dot_in_a_name_is_no_suffix(qapp, tmp_path, monkeypatch, typed, suffix, saved):
    def type_name():
        field = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
        field.clear()
        QTest.keyClicks(field, typed)
        QTest.keyClick(field, Qt.Key.Key_Return)

    QTimer.singleShot(0, type_name)
    assert dialogs.file_to_save(None, "Save", tmp_path / f"ship{suffix}") == tmp_path / saved
    if typed != saved:
        (tmp_path / saved).touch()
        monkeypatch.setattr(dialogs, "ask", lambda *_: None)
        QTimer.singleShot(0, type_name)
        assert dialogs.file_to_save(None, "Save", tmp_path / f"ship{suffix}") is None


def test_an_export_does_not_divert_the_next_save(player, tmp_path):
    player.open(slag("H"))
    player.export_pdf(tmp_path / "out.pdf")
    player.save(None)
    player.export_pdf(tmp_path / "again.pdf")
    assert player.proposed[1:] == [preferences.library_folder() / "Test.json", tmp_path / "Test.pdf"]


def test_a_reply_opens_every_ship_with_the_newest_in_front(player):
    QApplication.clipboard().setText(f"{encode(stock('Halberd'))}\n\nYou wrote:\n> {encode(stock('Kestrel'))}")
    player.press("Ctrl+V")
    assert player.design.name == "Halberd" and len(player.window.tabs.design_tabs()) == 2
    assert player.window.statusBar().currentMessage() == "Opened “Halberd” and “Kestrel”."
