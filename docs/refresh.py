"""Remakes the manual's generated pages and its pictures. With --pages, only the pages."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from designer import manual
from designer.files.export import sheet_pdf
from designer.files.stock import all_stock
from rules.model import Design

DOCS = Path(__file__).resolve().parent
PICTURES = DOCS / "pictures"
SCREEN = (1366, 768)


def _stock(name: str) -> Design:
    return next(design for design in all_stock() if design.name == name)


def write_pages() -> None:
    for name, text in manual.reference_files().items():
        (DOCS / name).parent.mkdir(exist_ok=True)
        (DOCS / name).write_text(text, encoding="utf-8")


def photograph_window() -> None:
    from PySide6.QtGui import QIcon
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from designer.window.controls import theme
    from designer.window.document.document import Document
    from designer.window.shell import application
    from designer.window.shell.main_window import MainWindow
    from rules.play import setup
    from rules.play.edits import toggled
    from rules.slag import edits

    QApplication([])
    QIcon(str(DOCS.parent / "packaging" / "hullwright.svg")).pixmap(256).save(str(application.ICON))
    window = MainWindow()
    window.showNormal()
    window.resize(*SCREEN)
    for picture, name, colours in (("slag", "Resolute", "light"), ("terajoule", "Trebuchet", "dark")):
        theme.apply(colours)
        document: Document[Any] = window.tabs.add_document(Document(_stock(name))).document
        if picture == "slag":
            # A slip, so that the picture shows a finding and its fix.
            document.edit("Place", lambda design: edits.place(design, [(6, 3)], "R"))
        QTest.qWait(400)
        window.grab().save(str(PICTURES / f"{picture}.png"))
    theme.apply("light")
    play = setup.started(_stock("Halberd"), _stock("Battle Line"))
    for mark in ("box/0,2", "box/2,1=used", "box/3,0", "box/4,1", "box/6,1"):
        play = toggled(play, "A1", mark)
    window.tabs.add_document(Document(toggled(play, "B4", "box/2,1=used").but(turn=3)))
    QTest.qWait(400)
    window.grab().save(str(PICTURES / "play.png"))
    window.session.journal.close()


def photograph_sheets() -> None:
    import pypdfium2
    from PIL import Image

    chosen = (("Sovereign", 0), ("Carrier Group", -3), ("Trebuchet", 0))
    documents = [(pypdfium2.PdfDocument(sheet_pdf([_stock(name)], "a4")), page) for name, page in chosen]
    # Small type is ragged unless it is drawn large and then reduced.
    drawn = [document[page % len(document)].render(scale=3, grayscale=True) for document, page in documents]
    pages = [picture.to_pil().reduce(3) for picture in drawn]
    width, height = pages[0].width + 8, pages[0].height + 16
    strip = Image.new("L", (len(pages) * width + 8, height), 160)
    for index, page in enumerate(pages):
        strip.paste(page, (8 + index * width, 8))
    strip.save(PICTURES / "sheets.png", optimize=True)


if __name__ == "__main__":
    write_pages()
    if "--pages" not in sys.argv:
        PICTURES.mkdir(exist_ok=True)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["HULLWRIGHT_HOME"] = home
            photograph_window()
        photograph_sheets()
