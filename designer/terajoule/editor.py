"""The Terajoule editor: the grid of the craft or munition that is open, beside the rows of the whole design."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from designer.terajoule import changes
from designer.terajoule.endurance import EndurancePage
from designer.terajoule.grid import MassGrid
from designer.terajoule.grid_painter import INKS
from designer.terajoule.proving.plugin import ProvingTools
from designer.terajoule.rows import craft_rows
from designer.terajoule.trail import Trail
from designer.terajoule.workspace import Workspace, craft_at
from designer.window.budget.bar import BudgetBar
from designer.window.budget.rows import Row
from designer.window.budget.rows_editor import RowsEditor
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.controls.palette import Palette
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.fields import Number
from designer.window.document.forms import Form
from designer.window.library import picker
from rules import paths
from rules.budget import Budget
from rules.model import Design
from rules.offers import Offer
from rules.paths import Path
from rules.terajoule import edits, figures
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.stowage import MUNITIONS

# In heights of a line of text: the least that the rows need, and the page's width below which they go under the grid.
ROWS_WIDTH, NARROW = 23, 40
MARGIN, SPACING = 6, 8


class TerajouleEditor(RowsEditor[TerajouleDesign, Craft]):
    def __init__(self, document: Document[TerajouleDesign, Craft], desk: Desk) -> None:
        parts = Palette("Drag a part to the grid, or click it.", draggable=True)
        super().__init__(document, desk, parts, BudgetBar(INKS, columns=2))
        self.forecast.advice = "Drag a part to the grid, or type its name there, to see what it would change."
        self.workspace = workspace = Workspace(self.forecast)
        self.mass_grid = MassGrid(workspace)
        self.trail = Trail(workspace)
        self.fit_out = widgets.action(self, "&Fit Out This Munition", workspace.enter)
        self.open_munition = widgets.action(self, "Open Munition in Its &Own Tab", self._open_munition)
        self.back = widgets.action(self, "Back to the &Carrier", workspace.close, "Esc")
        self._munition_commands = [self.fit_out, self.back, self.open_munition]
        self.come_forward_for([self.fit_out, self.back])
        self.proving = ProvingTools(self, document, desk)
        self._halves = widgets.row(self.mass_grid, widgets.column(self.bar, self.scroller, spacing=2), spacing=SPACING)
        page = widgets.column(self.trail, self._halves, margin=MARGIN, spacing=3)
        self.setLayout(widgets.column(page, self.forecast, spacing=0))
        self.setFocusProxy(self.mass_grid)
        workspace.navigated.connect(self._follow)
        workspace.field_wanted.connect(self.go_to)
        self.mass_grid.menu_requested.connect(self._context_menu)
        # A dialog must not open while the drop is still going on.
        self.mass_grid.dropped.connect(self._dropped, Qt.ConnectionType.QueuedConnection)

    @property
    def current(self) -> Path | None:
        return self.workspace.selected

    @current.setter
    def current(self, row: Path | None) -> None:
        self.workspace.selected = row

    def rows(self) -> Sequence[Row]:
        return craft_rows(self.workspace)

    def budget(self) -> Budget:
        return figures.budget(self.workspace.craft)

    def offers(self) -> Sequence[Offer]:
        return list(changes.offers(self.workspace.craft))

    def refresh(self) -> None:
        workspace = self.workspace
        workspace.settle()
        super().refresh()
        run = workspace.selected_run
        self.fit_out.setEnabled(run is not None and run.kind == MUNITIONS)
        self.back.setEnabled(bool(workspace.craft.path))
        self.open_munition.setEnabled(self.fit_out.isEnabled() or self.back.isEnabled())

    def foresee(self) -> None:
        """A part pointed at in the palette shows on the grid, unless something else is held there."""
        workspace, offer = self.workspace, self.parts.pointed_at
        if not workspace.gesture:
            workspace.preview(offer and changes.adding(workspace.craft, offer.key))

    def _follow(self) -> None:
        self.refresh()
        self.mass_grid.keep_in_view(self.workspace.cursor)
        if self.current:
            self.scroll_to(self.current)

    def activate(self, row: Row) -> None:
        if row.path != self.current:
            self.workspace.reach(row.path)

    def add(self, key: str) -> Path | None:
        if key == changes.FROM_A_FILE:
            self._load_chosen(None)
        elif change := changes.adding(self.workspace.craft, key):
            self.workspace.apply(change)
        run = self.workspace.selected_run
        return edits.amount_path(run.row) if run else self.current

    def _dropped(self, key: str, square: int) -> None:
        self.parts.clear_choice()
        if key == changes.FROM_A_FILE:
            self._load_chosen(square)

    def _load_chosen(self, square: int | None) -> None:
        def suits(design: Design) -> bool:
            return isinstance(design, TerajouleDesign) and Craft(design).frame.kind != "ship"

        for chosen in picker.choose_designs(
            self, self.desk, "Load a Torpedo or Missile", ["terajoule"], several=False, suits=suits
        ):
            if isinstance(chosen, TerajouleDesign):
                self.workspace.apply(changes.loading(self.workspace.craft, chosen, square))

    def remove(self, row: Row) -> None:
        self.workspace.fold(row.path)
        self.workspace.reach(row.path)
        self.workspace.delete()

    def delete(self) -> None:
        self.workspace.delete()

    def reveal(self, targets: Sequence[str]) -> None:
        """Opens the craft that the finding is about, so that its squares and its rows are there to be shown."""
        if targets:
            path = paths.from_pointer(targets[0])
            self.workspace.open(craft_at(self.document.report.facts, (*path, "design")).path[:-1])
            self.go_to(path)

    def _open_munition(self) -> None:
        munition = craft_at(self.workspace.craft, (*(self.current or ()), "design"))
        self.desk.copy_wanted.emit(edits.as_design(self.document.design, munition.blueprint))

    def _context_menu(self, position: QPoint) -> None:
        """Each edit is previewed while it is pointed at."""
        workspace, menu = self.workspace, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        offered: dict[QAction, changes.Change] = {}
        if run := workspace.selected_run:
            amounts = (amount for amount in (run.amount + 1, run.amount - 1) if amount > 0)
            for change in (*(changes.resizing(run, amount) for amount in amounts), changes.removing(run)):
                offered[menu.addAction(widgets.caption(change.text, 60))] = change
        menu.addSeparator()
        menu.addActions([action for action in self._munition_commands if action.isEnabled()])
        menu.hovered.connect(lambda action: workspace.preview(offered.get(action)))
        menu.aboutToHide.connect(workspace.let_go)
        menu.triggered.connect(lambda action: workspace.apply(offered[action]) if action in offered else None)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(position)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The grid takes the width that its height can use, and the rows have the rest."""
        narrow = self.width() < widgets.em(self, NARROW)
        self._halves.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)
        room = self.width() - 2 * MARGIN - SPACING
        height = self.height() - self.forecast.height() - self.trail.height() - 2 * MARGIN
        grid = min(self.mass_grid.width_for(height), room - widgets.em(self, ROWS_WIDTH))
        for index, share in enumerate((3, 2) if narrow else (grid, room - grid)):
            self._halves.setStretch(index, max(1, share))

    def commands(self) -> Sequence[QAction]:
        return [*self._munition_commands, *self.proving.actions]

    def add_fields(self, form: Form[TerajouleDesign, Craft]) -> None:
        form.add(
            Number("Bank size", ("bank_size",), "One lost square takes out a bank of this many points.", minimum=1)
        )

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [LazyPage("Will it work?", lambda: EndurancePage(self.document)), self.proving.page]


EDITOR = TerajouleEditor
