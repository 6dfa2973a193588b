"""The ship's diagram, as large as the window allows."""

from designer.window.controls import widgets
from designer.window.controls.painting import DrawingView
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.junction.ship.model import ShipDesign
from rules.junction.ship.ship import Ship
from templates.junction.pictures import ship_body


class DiagramPage(Page[ShipDesign, Ship]):
    def __init__(self, document: Document[ShipDesign, Ship]) -> None:
        super().__init__(document)
        self.view = DrawingView("Diagram of this ship")
        about = widgets.label("Each component is a box that grows with its volume.", muted=True)
        self.setLayout(widgets.column(about, self.view, margin=8))

    def refresh(self) -> None:
        self.view.show_drawing(ship_body(self.document.report.facts).drawing())
