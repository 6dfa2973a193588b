"""The price list, which a player copies from the rulebook once."""

from decimal import Decimal

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from designer.house import defaults
from designer.house.fields import fields_for, unwrapped_form
from designer.window.controls import widgets
from designer.window.document.document import Document
from rules.model import HouseRules
from rules.pentagon_war.craft import Craft
from rules.pentagon_war.model import PentagonDesign, PentagonHouseRules, PriceList

Button = QDialogButtonBox.StandardButton
COLUMNS = 2
ADVICE = (
    "Points for one box, from your rulebook. They stay for every new craft. "
    "Repair, if it is not set, has the advanced rules' price."
)


def _prices_in(house: HouseRules | None) -> dict[str, Decimal]:
    prices = house.prices if isinstance(house, PentagonHouseRules) else PriceList()
    return {kind: price for kind, price in prices if price is not None}


def _priced(house: HouseRules | None, prices: dict[str, Decimal | None]) -> HouseRules | None:
    """The same house rules, if there are any, with this price list."""
    agreed = house and house.agreed()
    priced = (agreed or PentagonHouseRules()).but(prices=PriceList.of(**prices))
    return priced if agreed or priced.from_book() else None


class PriceListDialog(QDialog):
    """Shows the craft's prices, with the player's own where it has none."""

    def __init__(self, parent: QWidget, document: Document[PentagonDesign, Craft]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Price List")
        self.document = document
        self._mine = defaults.remembered(document.design.game)
        self._shown = _prices_in(self._mine) | _prices_in(document.design.house_rules)
        house = PentagonHouseRules(prices=PriceList.of(**self._shown))
        self.scratch: Document[PentagonDesign, Craft] = Document(PentagonDesign(name="", house_rules=house))
        self.scratch.setParent(self)
        forms = [unwrapped_form(self.scratch) for _ in range(COLUMNS)]
        for index, (kind, info) in enumerate(PriceList.model_fields.items()):
            form = forms[index * COLUMNS // len(PriceList.model_fields)]
            form.add(fields_for(info, ("house_rules", "prices", kind))[0])
        page = QWidget()
        page.setLayout(widgets.row(*forms, spacing=24))
        message = widgets.label(ADVICE, wrap=True)
        self.scratch.said.connect(message.setText)
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(widgets.column(message, widgets.scrolling(page, "Prices"), buttons, margin=10))
        wanted = QSize(widgets.em(self, 46), page.sizeHint().height() + widgets.em(self, 6))
        self.resize(wanted.boundedTo(parent.window().size()))

    def accept(self) -> None:
        """A friend's craft may have other prices: only those typed here replace the player's own."""
        prices = dict(self.scratch.report.facts.house.prices)
        typed = {kind: price for kind, price in prices.items() if price != self._shown.get(kind)}
        self.document.edit("Change prices", lambda design: design.but(house_rules=_priced(design.house_rules, prices)))
        defaults.remember(self.document.design.game, _priced(self._mine, prices | _prices_in(self._mine) | typed))
        super().accept()


def edit_prices(parent: QWidget, document: Document[PentagonDesign, Craft]) -> None:
    dialog = PriceListDialog(parent, document)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
