"""Uses the window as a player does: by mouse and keyboard."""

from contextlib import nullcontext

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QFont,
    QFontDatabase,
    QHelpEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolTip, QWidget

from designer.window.controls import dialogs, theme
from designer.window.document.document import Document
from designer.window.shell.main_window import MainWindow
from templates import typeface
from tests.chooser import answering

LEFT = Qt.MouseButton.LeftButton


class Player:
    """Message boxes land in `told` and `asked`, and take `answers`. File dialogs: `proposed` and `paths`."""

    def __init__(self, qtbot, monkeypatch):
        self.qtbot = qtbot
        self.told, self.asked, self.answers, self.proposed, self.paths = [], [], [], [], []
        monkeypatch.setattr(dialogs, "tell", lambda _parent, _title, text: self.told.append(text))
        monkeypatch.setattr(dialogs, "ask", self._ask)
        monkeypatch.setattr(dialogs, "file_to_save", self._file_to_save)
        monkeypatch.setattr(dialogs, "folder_to_save", lambda *_: self.paths.pop(0))
        monkeypatch.setattr(dialogs, "files_to_open", lambda *_: [self.paths.pop(0)])
        theme.apply("light")
        # The same font on every machine, so that sizes are the same.
        QFontDatabase.addApplicationFont(str(typeface.FOLDER / typeface.FALLBACK))
        QApplication.setFont(QFont("DejaVu Sans", 9))
        self.window = None
        self.start()

    def start(self):
        self.window = MainWindow()
        self.window.showNormal()
        self.window.resize(1366, 740)
        self.activate(self.window)
        self.window.session.restore()

    def activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(window.isActiveWindow)

    def leave(self):
        self.window.session.journal.close()
        self.window.hide()
        self.window.deleteLater()
        QApplication.clipboard().clear()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _file_to_save(self, _parent, _title, proposed):
        self.proposed.append(proposed)
        return self.paths.pop(0)

    def _ask(self, _parent, _title, text, *_labels, **_how):
        self.asked.append(text)
        return self.answers.pop(0)

    @property
    def tab(self):
        return self.window.tabs.current

    @property
    def editor(self):
        return self.tab.editor

    @property
    def design(self):
        return self.tab.document.design

    @property
    def report(self):
        return self.tab.document.report

    def new(self, kind):
        self.window.tabs.setCurrentWidget(self.window.start)
        self.click(self.window.start.cards[kind])

    def open(self, design):
        self.window.tabs.add_document(Document(design))
        QApplication.processEvents()
        return self.tab

    def click(self, widget, position=None, modifier=Qt.KeyboardModifier.NoModifier):
        QApplication.processEvents()
        QTest.mouseClick(widget, LEFT, modifier, widget.rect().center() if position is None else position)
        QApplication.processEvents()

    def hover(self, widget, position):
        place, none = QPointF(position), Qt.MouseButton.NoButton
        move = QEvent.Type.MouseMove, place, widget.mapToGlobal(place), none, none, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(widget, QMouseEvent(*move))
        QApplication.processEvents()

    def tooltip_at(self, widget, position):
        QToolTip.hideText()
        QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, position, widget.mapToGlobal(position)))
        return QToolTip.text()

    def drag(self, widget, *positions):
        QTest.mousePress(widget, LEFT, pos=positions[0])
        for position in positions[1:]:
            QTest.mouseMove(widget, position)
        QTest.mouseRelease(widget, LEFT, pos=positions[-1])

    def hold_over(self, widget, position, data):
        """Drags `data` in from elsewhere. Gives the means to drop it."""
        how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        for event in (QDragEnterEvent, QDragMoveEvent):
            QApplication.sendEvent(widget, event(position, *how))
        return lambda: QApplication.sendEvent(widget, QDropEvent(QPointF(position), *how))

    def drop(self, widget, position, data):
        self.hold_over(widget, position, data)()

    def press(self, *shortcuts):
        """Keys such as "Down" or "Ctrl+S", sent to whatever has the focus."""
        for shortcut in shortcuts:
            key = QKeySequence(shortcut)[0]
            QTest.keyClick(self._focused(), key.key(), key.keyboardModifiers())
            QApplication.processEvents()

    def type(self, text):
        QTest.keyClicks(self._focused(), text)

    def _focused(self):
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.window

    def control(self, name, within=None):
        """The visible widget with this accessible name, or the button with this text."""
        QApplication.processEvents()
        for widget in (within or self.window).findChildren(QWidget):
            text = widget.text().replace("&", "") if isinstance(widget, QAbstractButton) else None
            if widget.isVisible() and name in (widget.accessibleName(), text):
                return widget
        raise LookupError(name)

    def fill(self, name, value, within=None):
        widget = self.control(name, within)
        widget.setFocus()
        QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClicks(widget, str(value))
        widget.clearFocus()

    def choose(self, name, text, within=None):
        """Steps a combo box to the entry that starts with `text`."""
        box = self.control(name, within)
        wanted = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert wanted >= 0, text
        for _ in range(box.count()):
            if box.currentIndex() != wanted:
                QTest.keyClick(box, Qt.Key.Key_Down if wanted > box.currentIndex() else Qt.Key.Key_Up)

    def tick(self, name, within=None):
        QTest.keyClick(self.control(name, within), Qt.Key.Key_Space)

    def menu(self, text):
        next(action for action in self.window.findChildren(QAction) if action.text().replace("&", "") == text).trigger()
        QApplication.processEvents()

    def pick(self, key):
        """Clicks a part in the palette."""
        palette = self.editor.parts
        self.tab.pages.setCurrentWidget(self.editor)
        self.tab.side.setCurrentIndex(0)
        palette.tree.scrollToItem(palette.items[key])
        self.click(palette.tree.viewport(), palette.tree.visualItemRect(palette.items[key]).center())

    def show_page(self, title):
        pages = self.tab.pages
        index = next(index for index in range(pages.count()) if pages.tabText(index) == title)
        self.click(pages.tabBar(), pages.tabBar().tabRect(index).center())
        return getattr(pages.currentWidget(), "content", pages.currentWidget())

    def finding(self, code):
        return next(row for row in self.tab.findings.rows if row.finding.code == code)

    def fix(self, code):
        self.click(self.finding(code).fix)

    def save(self, path):
        self.paths.append(path)
        self.press("Ctrl+Shift+S")

    def export_pdf(self, path):
        self.paths.append(path)
        with answering(self, lambda _: self.press("Return")) if self.design.game == "fleet" else nullcontext():
            self.press("Ctrl+E")
        return path.read_bytes()
