import sys
from decimal import Decimal

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from designer import api
from designer.files.typed_numbers import readings
from designer.house.dialog import HouseRulesDialog
from designer.window.controls.keyboard import keys_for
from designer.window.controls.number_box import NumberBox
from designer.window.shell.shortcut_guard import menu_actions
from rules.fleet.model import Berth, Fleet, Squadron
from tests.ships import slag, stock

DRIVEN = '{"version": 1, "game": "junction-ship", "name": "X", "drives": [{"volume": 36, "acceleration": 3}]}'


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2.5", ["2.5"]),
        ("2,5", ["2.5"]),
        ("0,125", ["0.125"]),
        ("1.234,5", ["1234.5"]),
        ("1,234.5", ["1234.5"]),
        ("1\u202f234", ["1234"]),
        ("1'234'567", ["1234567"]),
        ("−２", ["-2"]),
        ("1,500", ["1500", "1.5"]),
        ("1,2,3", []),
        ("12x", []),
    ],
)
def test_what_a_number_can_mean(text, meant):
    assert readings(text) == [Decimal(value) for value in meant]


@pytest.fixture(params=["de_DE", "en_US"])
def driven(request, player):
    usual = QLocale()
    QLocale.setDefault(QLocale(request.param))
    player.open(api.loads(DRIVEN))
    yield player.control("Accel.")
    QLocale.setDefault(usual)


@pytest.mark.parametrize("typed", ["2.5", "2,5"])
def test_either_mark_is_taken_and_shown_one_way(player, driven, typed):
    player.fill("Accel.", typed)
    assert player.design.drives[0].acceleration == Decimal("2.5") and driven.text() == "2.5"


@pytest.mark.parametrize(("answer", "value"), [("2.5", "2.5"), (None, "3")])
def test_an_ambiguous_number_is_asked_about_before_it_is_saved(player, driven, tmp_path, answer, value):
    driven.setFocus()
    player.press("Ctrl+A")
    player.type("2,500")
    player.answers.append(answer)
    player.save(tmp_path / "ship.json")
    assert player.asked == ["Is “2,500” 2500 or 2.5?"]
    assert api.load(tmp_path / "ship.json").drives[0].acceleration == Decimal(value)


@pytest.mark.parametrize(("typed", "why"), [("2x", "not a number"), ("2.5555", "decimal places"), ("-1", "not from 0")])
def test_what_is_not_taken_is_said_and_changes_nothing(player, driven, typed, why):
    player.fill("Accel.", typed)
    assert player.design == api.loads(DRIVEN) and why in player.window.statusBar().currentMessage()


def test_a_half_typed_count_destroys_nothing(player):
    names = tuple(f"Red {number}" for number in range(10))
    ships = [Squadron(design=stock("Rookery")), Squadron(count=10, names=names, design=stock("Gnat"))]
    fleet = Fleet(name="Decks", ships=ships, berths=[Berth(ship=ship, carrier=1) for ship in range(2, 12)])
    player.open(fleet)
    player.fill("Number of Gnat", 12)
    assert (player.design.ships[1].count, player.design.ships[1].names, player.design.berths) == (
        12,
        names,
        fleet.berths,
    )
    player.press("Ctrl+Z")
    assert player.design == fleet


def test_a_price_that_is_not_set_takes_typing_after_a_click(player):
    player.open(stock("Quiver"))
    player.menu("House Rules…")
    dialog = player.tab.findChild(HouseRulesDialog)
    player.activate(dialog)
    box = next(box for box in dialog.findChildren(NumberBox) if box.isVisible() and box.form.unset)
    player.click(box.lineEdit())
    player.type("7")
    assert box.value() == 7


@pytest.mark.parametrize("keys", ["зв", "πδ", "ЗВ"])
def test_a_code_is_typed_on_a_cyrillic_or_greek_keyboard(player, keys):
    player.new("slag")
    for letter in keys:
        press = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter)
        QApplication.sendEvent(QApplication.focusWidget(), press)
    assert player.design.boxes == slag("PD").boxes


@pytest.mark.parametrize("kind", [QLineEdit, QPlainTextEdit, NumberBox, QComboBox])
def test_every_shortcut_of_the_window_works_from_every_kind_of_field(player, kind):
    player.open(stock("Quiver"))
    player.press("F2")
    field = next(
        widget
        for widget in player.tab.findChildren(QWidget)
        if isinstance(widget, kind) and widget.isVisible() and widget.accessibleName()
    )
    fired, wanted = [], []
    for action in menu_actions(player.window.menuBar()):
        if action.shortcuts() and action.text().replace("&", "") not in (
            "Cut",
            "Copy",
            "Paste",
            "Delete",
            "Select All",
        ):
            action.triggered.disconnect()
            action.triggered.connect(lambda _=False, action=action: fired.append(action.text()))
            action.setEnabled(True)
            for key in action.shortcuts():
                field.setFocus()
                player.press(key.toString())
                wanted.append(action.text())
    assert fired == wanted and "&Export PDF…" in fired


def test_macos_keeps_its_own_keys(qapp, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert QKeySequence("Backspace") in keys_for("Del")
    assert all(QKeySequence(key) not in keys_for(key) for key in ("Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+M"))
