import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QProgressDialog

from designer import api
from designer.files import export
from designer.window.exchange import printing
from tests.sheets import page_texts
from tests.ships import stock


@pytest.fixture
def printer(qapp, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    return printer


@pytest.mark.parametrize(
    ("pages", "copies", "collate", "reverse", "expected"),
    [
        ("", 1, True, False, "123"),
        ("", 2, True, False, "123123"),
        ("", 2, False, True, "332211"),
        ("1,3-9", 1, True, True, "31"),
    ],
)
def test_the_dialogs_choices_set_the_pages(printer, pages, copies, collate, reverse, expected):
    printer.setPageRanges(QPageRanges.fromString(pages))
    printer.setCopyCount(copies)
    printer.setCollateCopies(collate)
    printer.setPageOrder(QPrinter.PageOrder.LastPageFirst if reverse else QPrinter.PageOrder.FirstPageFirst)
    assert printing.page_order(printer, 3) == [int(page) - 1 for page in expected]


def test_each_copy_is_printed(player, printer, tmp_path):
    printer.setCopyCount(2)
    assert printing.print_pdf(player.window, printer, export.blank_pdf("slag", "a4")).startswith("Printed")
    assert len(page_texts((tmp_path / "printed.pdf").read_bytes())) == 2


def test_a_range_past_the_end_prints_nothing(player, printer, tmp_path):
    printer.setFromTo(5, 6)
    with pytest.raises(api.DesignError, match="no page 5-6: this sheet has 1 page"):
        printing.print_pdf(player.window, printer, export.blank_pdf("slag", "a4"))
    assert not (tmp_path / "printed.pdf").exists()


def test_cancelling_needs_no_help_from_the_printer(player, printer, tmp_path, monkeypatch):
    def render_and_cancel(pages, index, scale, render=printing.PdfPages.image):
        player.window.findChild(QProgressDialog).cancel()
        return render(pages, index, scale)

    monkeypatch.setattr(printing.PdfPages, "image", render_and_cancel)
    content = export.sheet_pdf([stock("Gnat"), stock("Quiver")], "a4")
    assert "Nothing was sent" in printing.print_pdf(player.window, printer, content)
    assert not (tmp_path / "printed.pdf").exists()
