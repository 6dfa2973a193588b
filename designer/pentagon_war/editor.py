"""The Pentagon War editor: the budget editor, with a count for each kind of box and the way to the price list."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from catalog.pentagon_war import BOXES, EXTRAS
from designer.pentagon_war.performance import PerformancePage
from designer.pentagon_war.prices import edit_prices
from designer.pentagon_war.rows import BOMB_FIELDS, craft_rows
from designer.window.budget.editor import BudgetEditor
from designer.window.budget.rows import Row
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules.budget import Budget
from rules.offers import Offer
from rules.paths import Path
from rules.pentagon_war import edits, figures
from rules.pentagon_war.craft import Craft
from rules.pentagon_war.model import PentagonDesign
from rules.report import with_option
from rules.wording import counted, number


class PentagonEditor(BudgetEditor[PentagonDesign, Craft]):
    parts_title = "Boxes"

    def __init__(self, document: Document[PentagonDesign, Craft], desk: Desk) -> None:
        super().__init__(document, desk)
        self.price_list = widgets.action(self, "&Price List…", lambda: edit_prices(self, document))
        self.back_button.setText("Price list…")
        self.back_button.clicked.connect(self.price_list.trigger)
        self.back_button.show()

    @property
    def craft(self) -> Craft:
        return self.document.report.facts

    def rows(self) -> Sequence[Row]:
        return list(craft_rows(self.craft))

    def budget(self) -> Budget:
        return figures.points_budget(self.craft)

    def notice(self) -> str:
        if unpriced := self.craft.bill.unpriced:
            return f"The cost is partial: no price for {counted(len(unpriced), 'kind')} of box, marked “?”."
        return "Every box has a price." if self.craft.counts else "Enter box prices once, from your rulebook."

    def offers(self) -> Sequence[Offer]:
        offers = []
        for kind, box in BOXES.items():
            price = self.craft.bill.price_of(kind)
            gives = "unpriced" if price is None else f"{number(price)} pt"
            help = (
                f"{box.note} Mass {box.mass}; adds {figures.fraction_text(self.craft.blast_of(kind))} to an explosion."
            )
            offers.append(Offer(kind, box.group, box.name, gives, "", help.strip(), box.code))
        obstacles = {
            "suicide-bomb": "one at most" if self.craft.design.suicide_bombs else "",
            "hyper-bomb": "" if self.craft.counts["missile"] else "needs a missile",
        }
        return offers + [
            Offer(key, "Extras", extra.name, f"{extra.price:,} pt", obstacles.get(key, ""), extra.note)
            for key, extra in EXTRAS.items()
        ]

    def edit_for(self, key: str) -> Callable[[PentagonDesign], PentagonDesign]:
        if key in BOXES:
            return lambda design: edits.add_boxes(design, key)
        if field := BOMB_FIELDS.get(key):
            return lambda design: design.but(**{field: getattr(design, field) + 1})
        return lambda design: with_option(design, key, True)

    def add(self, key: str) -> Path | None:
        self.apply(key)
        if key in BOXES:
            return ("boxes", key)
        if field := BOMB_FIELDS.get(key):
            return (field,)
        return ("options", len(self.document.design.options) - 1)

    def remove(self, row: Row) -> None:
        self.current, field = None, str(row.path[0])
        if field == "boxes":
            self.document.edit(f"Remove {row.title}", lambda design: edits.remove_kind(design, str(row.path[1])))
        elif field in BOMB_FIELDS.values():
            self.document.edit(f"Remove {row.title}", lambda design: design.but(**{field: 0}))
        else:
            super().remove(row)

    def commands(self) -> Sequence[QAction]:
        return [self.price_list]

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [LazyPage("Performance", lambda: PerformancePage(self.document))]


EDITOR = PentagonEditor
