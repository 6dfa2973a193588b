import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QScrollArea, QWidget

from designer.house.parts import PartList
from designer.house.section import SectionForm
from designer.window.controls.number_box import NumberBox
from rules import registry
from rules.house.model import RULED_KINDS, RuleSet
from tests.designer.house.test_house_rules import accept, open_dialog
from tests.sheets import pdf_text
from tests.ships import sized, slag, stock


def assert_roomy(holder):
    """Every field has its least size and lies within its parents, and nothing has to be scrolled sideways."""
    # Each level of nested layouts takes a turn of the event loop to settle.
    for _ in range(10):
        QApplication.processEvents()
    assert holder.window().width() <= 1366 and holder.window().height() <= 740
    for widget in holder.findChildren(QWidget):
        inner = isinstance(widget.parent(), NumberBox)
        if widget.isVisible() and not inner and isinstance(widget, QLineEdit | NumberBox | QComboBox | QAbstractButton):
            least = widget.minimumSizeHint()
            assert widget.height() >= least.height() and widget.width() >= least.width(), widget.accessibleName()
            assert widget.parent().rect().contains(widget.geometry()), widget.accessibleName()
    assert not any(
        area.horizontalScrollBar().maximum() for area in holder.findChildren(QScrollArea) if area.isVisible()
    )


def grow(player, holder):
    assert_roomy(holder)
    for parts in [parts for parts in holder.findChildren(PartList) if parts.isVisible()] * 3:
        player.click(parts.add)
        assert_roomy(holder)


@pytest.mark.parametrize("kind", RULED_KINDS)
def test_every_form_has_room_as_it_grows_and_shows_no_check_code(player, kind):
    player.open(registry.game(kind).new())
    dialog = open_dialog(player)
    grow(player, dialog)
    words = [widget.text() for kind in (QLabel, QAbstractButton) for widget in dialog.findChildren(kind)]
    assert not re.search(r"[a-z]\.[a-z]", "\n".join(words))
    dialog.reject()
    player.activate(player.window)
    player.open(RuleSet(name="Club").with_section(kind, registry.game(kind).house_model(allowed_options=())))
    assert player.editor.findChild(SectionForm).kind == kind
    grow(player, player.editor)


@pytest.mark.parametrize("kind", ["slag", "terajoule"])
def test_a_form_has_room_after_its_last_part_is_removed_and_another_added(player, kind):
    player.open(registry.game(kind).new())
    dialog = open_dialog(player)
    for name in ("Add to", "Remove from", "Add to"):
        player.click(player.control(f"{name} extra systems", dialog))
        assert_roomy(dialog)


def test_the_price_list_has_room(player):
    player.new("pentagon-war")
    player.click(player.control("Price list…"))
    assert_roomy(player.control("OK").window())


def test_a_rack_of_grasers_and_a_clamp_are_entered_placed_and_printed(player, tmp_path):
    player.open(sized(3, "H S B PD"))
    dialog = open_dialog(player)
    player.click(player.control("Add to extra systems", dialog))
    player.fill("Code", "gr", dialog)
    player.choose("Acts like", "Missiles", dialog)
    player.choose("Hits as", "Graser", dialog)
    player.fill("Damage", 4, dialog)
    player.click(player.control("Add to extra systems", dialog))
    player.fill("Code", "cl", dialog)
    player.choose("Acts like", "Hangar", dialog)
    player.fill("Ships carried", 1, dialog)
    player.fill("Rules text", "Lets go <b>at once</b>.", dialog)
    accept(player, dialog)
    rack, clamp = (player.report.facts.systems[code] for code in ("GR", "CL"))
    assert (rack.delivery, rack.effect, rack.fixed_damage, rack.layer) == ("missile", "graser", 4, "external")
    assert (rack.first_tech, rack.engine_points, rack.armor, clamp.weapon) == ("very-low", None, 0, False)
    player.press("F6")
    player.type("cl")
    text = pdf_text(player.export_pdf(tmp_path / "ship.pdf"))
    assert "holds 1 ship" in text and "Lets go <b>at once</b>." in text and not player.asked


@pytest.mark.parametrize(("answer", "code"), [(None, "X"), ("Replace It", "FS")])
def test_reusing_a_book_code_asks_first(player, answer, code):
    player.open(slag("FS"))
    dialog = open_dialog(player)
    player.click(player.control("Add to extra systems", dialog))
    player.choose("Acts like", "Fuel (F)", dialog)
    player.answers.append(answer)
    player.fill("Code", "fs", dialog)
    assert len(player.asked) == 1 and "Force Screen" in player.asked[0]
    assert player.control("Code", dialog).text() == code
    accept(player, dialog)
    assert player.design.house_rules.systems[0].code == code


def test_a_refusal_is_shown_until_the_next_edit(player):
    player.open(slag("FS"))
    dialog = open_dialog(player)
    player.click(player.control("Add to extra systems", dialog))
    player.type("scoop")
    player.qtbot.waitUntil(lambda: dialog.message.text().startswith("Not done"))
    player.fill("Code", "sco", dialog)
    player.qtbot.waitUntil(lambda: dialog.message.text().startswith("The design carries"))


def test_enter_asks_too_and_leaves_the_form_open_for_another_code(player):
    player.open(slag("FS"))
    dialog = open_dialog(player)
    player.click(player.control("Add to extra systems", dialog))
    player.answers.append("Use Another Code")
    player.type("fs")
    player.press("Return")
    assert len(player.asked) == 1 and dialog.isVisible()
    player.fill("Code", "fsc", dialog)
    accept(player, dialog)
    assert player.design.house_rules.systems[0].code == "FSC"


def test_a_terajoule_frame_asks_before_it_takes_a_book_name_and_prints_its_text(player, tmp_path):
    player.open(stock("Mercury"))
    name = player.report.facts.frame.name
    dialog = open_dialog(player)
    player.click(player.control("Add to extra frames", dialog))
    player.answers.append(None)
    player.fill("Name", player.design.frame, dialog)
    player.fill("Rules text", "Never lands.", dialog)
    accept(player, dialog)
    assert name in player.asked[0] and player.design.house_rules.frames[0].name == "Custom"
    assert "Never lands." in pdf_text(player.export_pdf(tmp_path / "craft.pdf"))
    assert player.design.to_data()["version"] == 2
