"""The live preview of the record sheet."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QCheckBox

from designer.window import preferences
from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.page import Page
from designer.window.exchange.live_pages import LivePages
from designer.window.exchange.output import Output
from designer.window.exchange.remembered import kit_to_print
from designer.window.exchange.sending import send_out
from templates.kit.choices import CHOICES


class SheetPreview(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.live = LivePages(self, "width")
        self.view, self.note = self.live.view, self.live.note
        self.paper = widgets.combo("Paper", CHOICES["paper"].items())
        self.colour = QCheckBox("Colour")
        output = Output(self, document.said.emit)
        sends = {"Game Kit…": output.choose_kit, "Export PDF…": output.export_pdf, "Print…": output.print_sheet}
        buttons = [widgets.button(text, partial(send_out, self, document, send)) for text, send in sends.items()]
        bar = widgets.row(self.paper, self.colour, self.live.zoom, self.note, *buttons, margin=6)
        bar.setStretchFactor(self.note, 1)
        self.setLayout(widgets.column(bar, self.view, spacing=0))
        self.paper.activated.connect(self._chosen)
        self.colour.clicked.connect(self._chosen)

    def event(self, event: QEvent) -> bool:
        # The choices may have been changed in another tab, or in the kit's dialog.
        returned = event.type() in (QEvent.Type.Show, QEvent.Type.WindowActivate)
        if returned and self.live.kit != kit_to_print([self.document.design]):
            self._changed()
        return super().event(event)

    def refresh(self) -> None:
        designs = [self.document.design]
        kit = kit_to_print(designs)
        widgets.choose(self.paper, kit.paper)
        self.colour.setChecked(kit.colour)
        self.live.show(designs, kit)

    def _chosen(self) -> None:
        preferences.store("paper", self.paper.currentData())
        preferences.store("colour", self.colour.isChecked())
        self.refresh()
