"""Takes the manual's pictures, of the real window and the real sheets."""

import os
import tempfile
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageOps, ImageQt
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QIcon
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from designer.files.export import sheet_pdf
from designer.files.stock import all_stock
from designer.slag.grid import Grid
from designer.window.controls import theme
from designer.window.document.document import Document
from designer.window.shell import application
from designer.window.shell.main_window import MainWindow
from designer.window.shell.tab import DesignTab
from designer.window.verdict.page import VerdictPage
from rules.model import Design
from rules.play import setup
from rules.play.edits import toggled, turn_ended
from rules.slag import edits
from templates.kit.choices import Kit

DOCS = Path(__file__).resolve().parent
PICTURES = DOCS / "pictures"
SCREEN = (1366, 768)
GAP, BACKDROP = 8, (160, 166, 178)
FLAGSHIP, ITS_OPPONENTS = "Resolute", ("Sensor God", "Silent Runner", "Space Brick")


def _stock(name: str) -> Design:
    return next(design for design in all_stock() if design.name == name)


def _grabbed(widget: QWidget, area: QRect | None = None) -> Image.Image:
    QTest.qWait(400)
    return ImageQt.fromqpixmap(widget.grab(area or widget.rect())).convert("RGB")


def _page(name: str, page: int, height: int, *, colour: bool = False) -> Image.Image:
    document = pypdfium2.PdfDocument(sheet_pdf([_stock(name)], Kit(colour=colour)))
    # Small type is ragged unless it is drawn large and then reduced.
    drawn: Image.Image = document[page % len(document)].render(scale=3).to_pil()
    return ImageOps.contain(drawn, (height, height), Image.Resampling.LANCZOS)


def _joined(pictures: list[Image.Image], *, across: bool) -> Image.Image:
    along = sum(it.width if across else it.height for it in pictures) + GAP * (len(pictures) - 1)
    whole = Image.new("RGB", (along, pictures[0].height) if across else (pictures[0].width, along), BACKDROP)
    at = 0
    for picture in pictures:
        whole.paste(picture, (at, 0) if across else (0, at))
        at += (picture.width if across else picture.height) + GAP
    return whole


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    return ImageOps.expand(_joined(pictures, across=True), GAP, BACKDROP)


def _opened(window: MainWindow, design: Design) -> DesignTab:
    document: Document[Any] = Document(design)
    return window.tabs.add_document(document)


def _editors(window: MainWindow) -> None:
    document: Document[Any] = _opened(window, _stock(FLAGSHIP)).document
    # A slip, so that the picture shows a finding and its fix.
    document.edit("Place", lambda design: edits.place(design, [(6, 3)], "R"))
    _grabbed(window).save(PICTURES / "slag.png", optimize=True)
    theme.apply("dark")
    _opened(window, _stock("Trebuchet"))
    _grabbed(window).save(PICTURES / "terajoule.png", optimize=True)
    theme.apply("light")


def _game(window: MainWindow) -> None:
    play = setup.started(_stock("Halberd"), _stock("Battle Line"))
    for marks in (
        (("A1", "box/2,1=used"), ("B4", "box/2,1=used")),
        (("A1", "box/3,0"), ("A1", "box/4,1"), ("B4", "box/1,1"), ("A1", "box/5,3")),
    ):
        for ship, mark in marks:
            play = toggled(play, ship, mark)
        play = turn_ended(play)
    _opened(window, play)
    _grabbed(window).save(PICTURES / "play.png", optimize=True)


def _verdict(tab: DesignTab) -> Image.Image:
    """Its heading and its lines, once every battle is fought."""
    next(action for action in tab.editor.commands() if action.text() == "Verdict").trigger()
    page = tab.findChild(VerdictPage)
    assert page
    page.gauntlet.listed = [_stock(name) for name in ITS_OPPONENTS]
    page.refresh()
    while page.answers.busy:
        QTest.qWait(200)
    QTest.qWait(400)
    top, last = page.standing.mapTo(page, QPoint()).y() - GAP, page.lines[-1]
    return _grabbed(page, QRect(0, top, page.width(), last.mapTo(page, last.rect().bottomLeft()).y() + GAP - top))


def _overview(window: MainWindow) -> None:
    """One ship: in the editor, in battle and on paper."""
    tab = _opened(window, _stock(FLAGSHIP))
    verdict = _verdict(tab)
    tab.pages.setCurrentIndex(0)
    window.resize(SCREEN[0] - (tab.width() - tab.pages.geometry().right()), 810)
    QTest.qWait(400)
    grid = tab.findChild(Grid)
    assert grid
    foot = grid.mapTo(tab, grid.viewport().geometry().bottomLeft()).y()
    editor = _grabbed(tab, QRect(tab.width() - verdict.width, 0, verdict.width, foot))
    screen = _joined([editor, verdict], across=False)
    sheet = _page(FLAGSHIP, 0, screen.height, colour=True)
    _side_by_side([screen, sheet]).save(PICTURES / "overview.png", optimize=True)


def _sheets() -> None:
    chosen = (("Sovereign", 0), ("Carrier Group", -3), ("Trebuchet", 0))
    pages = [_page(name, page, 842) for name, page in chosen]
    _side_by_side(pages).convert("L").save(PICTURES / "sheets.png", optimize=True)


def take_all() -> None:
    PICTURES.mkdir(exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["HULLWRIGHT_HOME"] = home
        QApplication([])
        QIcon(str(DOCS.parent / "packaging" / "hullwright.svg")).pixmap(256).save(str(application.ICON))
        theme.apply("light")
        window = MainWindow()
        window.showNormal()
        window.resize(*SCREEN)
        for photograph in (_editors, _game, _overview):
            photograph(window)
        window.session.journal.close()
    _sheets()
