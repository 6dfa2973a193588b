"""One design's tab: parts and details on the left, the editor in the middle, the verdict on the right."""

from functools import partial
from importlib import import_module

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QSplitter, QTabWidget, QWidget

from designer.registry import EDITORS
from designer.window import preferences
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.editor import Editor
from designer.window.document.fields import Notes, Words, member_flag
from designer.window.document.forms import Form
from designer.window.panels.baseline import Baselines
from designer.window.panels.findings import FindingsPanel
from designer.window.panels.status import StatusPanel
from rules import paths
from rules.checks import Finding


class DesignTab(QSplitter):
    _panels: tuple[QWidget, ...] = ()
    _room_needed: tuple[QSize, ...] = ()

    def __init__(self, document: Document, desk: Desk) -> None:
        super().__init__(childrenCollapsible=False)
        self.document = document
        document.setParent(self)
        self.side = widgets.named(QTabWidget(documentMode=True), "Parts and details")
        self.pages = widgets.named(QTabWidget(documentMode=True), "Views")
        self.editor: Editor = import_module(EDITORS[document.design.game]).EDITOR(document, desk)
        self.details = self._details()
        self.status = StatusPanel(document, Baselines.of(desk))
        self.findings = FindingsPanel(document)

        if self.editor.parts:
            self.side.addTab(self.editor.parts, self.editor.parts_title)
        self.side.addTab(widgets.scrolling(self.details, "Details"), document.report.game.noun.capitalize())
        self.pages.addTab(self.editor, self.editor.title)
        for page in (*self.editor.pages(), LazyPage("Record sheet", self._preview)):
            self.pages.addTab(page, page.title)
            page.wanted.connect(partial(self.pages.setCurrentWidget, page))
        for tabs in (self.side, self.pages):
            tabs.tabBar().setAccessibleName(tabs.accessibleName())
            tabs.tabBar().setExpanding(False)
        findings = widgets.scrolling(self.findings, "Findings")
        findings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        findings.setMinimumHeight(150)
        findings.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        verdict = widgets.holding(widgets.column(self.status, findings, margin=6))
        if self.editor.aside:
            self._put_aside(self.editor.aside, verdict, findings)
        verdict.setMinimumWidth(min(300, widgets.em(self, 18.5)))
        self._panels = self.side, self.pages, verdict
        for index, part in enumerate(self._panels):
            self.addWidget(part)
            self.setStretchFactor(index, index == 1)

        self._side_while_designing = 0
        self.pages.currentChanged.connect(self._show_palette_if_useful)
        self.findings.chosen.connect(self._reveal)
        self.editor.wanted.connect(lambda: self.pages.setCurrentWidget(self.editor))
        self.splitterMoved.connect(lambda: preferences.store("panels", self.sizes()))

    def _put_aside(self, aside: QWidget, verdict: QWidget, findings: QWidget) -> None:
        def show_findings() -> None:
            findings.setVisible(bool(self.document.report.findings))

        self.status.hide()
        column = verdict.layout()
        assert isinstance(column, QBoxLayout)
        column.insertWidget(0, aside, 1)
        findings.setMinimumHeight(110)
        self.document.changed.connect(show_findings)
        show_findings()

    def event(self, event: QEvent) -> bool:
        """A request for layout repaints the whole window, so it goes no further unless a panel needs other room."""
        if event.type() == QEvent.Type.LayoutRequest:
            needed = tuple(panel.minimumSizeHint() for panel in self._panels)
            before, self._room_needed = self._room_needed, needed
            if needed == before:
                return True
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        width = self.window().width()
        saved = preferences.items("panels", int)
        default = [min(widgets.em(self, 18), width * 2 // 9), 0, min(widgets.em(self, 20.5), width // 4)]
        left, _, right = saved if len(saved) == self.count() else default
        self.setSizes([left, max(1, width - left - right), right])

    def _show_palette_if_useful(self) -> None:
        """On other pages the details take its place, so that the tabs stay under the pointer."""
        designing = self.pages.currentWidget() is self.editor
        if self.editor.parts and designing != self.side.isTabVisible(0):
            if not designing:
                self._side_while_designing = self.side.currentIndex()
            self.side.setTabVisible(0, designing)
            self.side.setCurrentIndex(self._side_while_designing if designing else 1)

    def _details(self) -> Form:
        form = Form(self.document)
        form.add(Words("Name", ("name",)))
        form.add(Words("Author", ("author",)))
        self.editor.add_fields(form)
        options = self.document.report.game.options
        if options:
            form.add_heading("Options")
        for option in options:
            form.add(member_flag(option.label, ("options",), option.id, option.help))
        form.add(Notes("Notes", ("notes",)))
        return form

    def _preview(self) -> QWidget:
        # PDFium is slow to load.
        from designer.window.panels.preview import SheetPreview

        return SheetPreview(self.document)

    def show_details(self, path: paths.Path = ("name",)) -> bool:
        widget = self.details.widget_for(path)
        if widget:
            self.side.setCurrentIndex(self.side.count() - 1)
            widget.setFocus(Qt.FocusReason.ShortcutFocusReason)
        return widget is not None

    def show_parts(self) -> None:
        self.pages.setCurrentWidget(self.editor)
        self.side.setCurrentIndex(0)
        self.side.currentWidget().setFocus(Qt.FocusReason.ShortcutFocusReason)

    def show_editor(self) -> None:
        self.pages.setCurrentWidget(self.editor)
        self.editor.setFocus()

    def focus_findings(self) -> None:
        if self.findings.rows:
            self.findings.rows[0].setFocus()

    def _reveal(self, finding: Finding) -> None:
        first = paths.from_pointer(finding.targets[0]) if finding.targets else ()
        if not self.show_details(first[:1] if first[:1] == ("options",) else first):
            self.pages.setCurrentWidget(self.editor)
            self.editor.reveal(finding.targets)
