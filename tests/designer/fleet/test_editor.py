from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer import api
from designer.files.share_code import encode
from rules.fleet.model import Fleet, Squadron
from tests.chooser import answering
from tests.sheets import pdf_text
from tests.ships import stock


def enlist(player, name):
    player.pick(next(key for key, offer in player.editor.parts.offers.items() if offer.name == name))


def test_a_fleet_is_built_named_berthed_and_printed(player, tmp_path):
    player.new("fleet")
    enlist(player, "Gnat")
    player.type("3")
    assert "#3 Gnat 3" in player.finding("slag.fleet-jump").message.text()
    enlist(player, "Rookery")
    QApplication.clipboard().setText(encode(stock("Ceres Watch")))
    player.menu("Paste")
    assert player.report.legal and player.report.stats["cost"] == 3 + 36 + 25
    player.click(player.control("▸ Names and berths"))
    player.fill("Name of ship 2", "Red Two")
    player.choose("Berth of ship 2", "#5")
    assert player.report.facts.carriers == {1: 4, 2: 5, 3: 4}
    text = pdf_text(player.export_pdf(tmp_path / "fleet.pdf"))
    assert "#2 Red Two Bay 1 of #5 Ceres Watch" in text and api.load(tmp_path / "fleet.pdf") == player.design


def test_a_long_export_can_be_cancelled(player, tmp_path):
    player.open(Fleet(name="Horde", ships=[Squadron(count=1000, design=stock("Halberd"))]))
    player.paths.append(tmp_path / "horde.pdf")

    def export_and_cancel(_):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        QTimer.singleShot(0, lambda: player.click(player.control("Cancel", QApplication.activeModalWidget())))

    with answering(player, export_and_cancel):
        player.press("Ctrl+E")
    assert not player.paths
    assert not (tmp_path / "horde.pdf").exists() and not player.told


def test_every_pasted_code_is_added_in_order_and_named(player):
    player.new("fleet")
    names = ["Kestrel", "Halberd", "Needle"]
    QApplication.clipboard().setText("My list:\n" + "\n".join(f"{name}: {encode(stock(name))}" for name in names))
    player.menu("Paste")
    assert [squadron.design.name for squadron in player.design.ships] == names
    assert player.window.statusBar().currentMessage() == "Added “Kestrel”, “Halberd” and “Needle”."
