"""Puts the Slag! grid, its palette and its inspector together."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton, QWidget

from designer.slag.commands import GridCommands
from designer.slag.grid import Grid
from designer.slag.inspector import Inspector
from designer.slag.proving.plugin import ProvingTools
from designer.slag.settings import TECH_CHOICES
from designer.slag.workspace import Workspace
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.controls.palette import Palette
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.editor import Editor
from designer.window.document.fields import Choice, Number, bind
from designer.window.document.forms import Form
from designer.window.panels.forecast import Forecast
from rules import paths
from rules.slag import offers
from rules.slag.model import LARGEST_SIZE, SlagDesign
from rules.slag.places import place_words
from rules.slag.ship import Ship
from rules.wording import number, sentence

ROLES = [("warship", "Warship"), ("civilian", "Civilian"), ("base", "Base")]
SITES = [
    ("space", "Open space"),
    ("planet", "Planet"),
    ("moon", "Moon"),
    ("asteroids", "Asteroids"),
    ("gas-giant", "Gas giant"),
]
TARGET = Number(
    "Building for",
    ("target_size",),
    "The palette, the meters and the to-do list look ahead to this Size. Legality always uses the real Size.",
    maximum=LARGEST_SIZE,
    prefix="Size ",
    unset="Any Size",
)


def _tool(action: QAction, text: str, help: str) -> QToolButton:
    action.setIconText(text)
    action.setToolTip(widgets.tip(f"{help} {action.shortcut().toString()}".strip()))
    button = widgets.named(QToolButton(autoRaise=True), action.text().replace("&", ""))
    button.setDefaultAction(action)
    return button


class SlagEditor(Editor[SlagDesign, Ship]):
    parts: Palette

    def __init__(self, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        super().__init__(document, desk)
        self.workspace = workspace = Workspace(document, self)
        self.parts = Palette("", draggable=True)
        self.forecast = Forecast(document, "Hold a system over a cell, or drag a box, to see what it would change.")
        self.grid = Grid(workspace, self.forecast)
        self.grid_commands = commands = GridCommands(self.grid)
        self.inspector = Inspector(workspace, commands.locks)
        self.target = bind(document, TARGET)
        self.hint = widgets.OneLine(muted=True, ground="window")
        self.hint.setContentsMargins(8, 0, 8, 4)
        self.selecting = widgets.action(self, "Select and Move", lambda: workspace.take_stamp(None))
        self.selecting.setCheckable(True)
        bar = widgets.row(
            _tool(self.selecting, "Select", "Put the system down, to select and move boxes. Esc"),
            _tool(commands.mirror, "Mirror", "Place, move and change both sides at once. [ and ] move the axis."),
            _tool(commands.cover, "Cover", "Show which outer boxes protect each inner one."),
            widgets.STRETCH,
            widgets.label(TARGET.label),
            self.target.widget,
            widgets.STRETCH,
            *(
                _tool(action, text, action.text().replace("&", ""))
                for action, text in zip(commands.zooming, ("−", "+", "Fit"), strict=True)
            ),
            margin=4,
            spacing=4,
        )
        self.setLayout(widgets.column(bar, self.hint, self.grid, self.forecast, self.inspector, spacing=0))
        self.setFocusProxy(self.grid)
        self._proving = ProvingTools(self, document, desk)
        self._commands = [
            *commands.for_menu(),
            *self._proving.actions,
            widgets.action(self, "Propose a New Ship…", self._propose),
        ]
        self.come_forward_for(commands.on_grid)
        self.parts.picked.connect(self._picked)
        self.parts.entered.connect(self._entered)
        workspace.changed.connect(self._show_workspace)
        self.grid.refresh()

    def refresh(self) -> None:
        if self.workspace.stamp and offers.split_key(self.workspace.stamp)[0] not in self.workspace.ship.systems:
            self.workspace.stamp = None
        self.parts.show_offers(list(offers.offers(self.workspace.ship)))
        self.parts.advice.setText(
            f"Click or drag. Figures are for Size {offers.with_next_box(self.workspace.ship).size}."
        )
        self.target.follow(TARGET)
        self.grid.refresh()
        self._show_workspace()

    def _show_workspace(self) -> None:
        workspace = self.workspace
        self.selecting.setChecked(workspace.stamp is None)
        self.grid_commands.mirror.setChecked(workspace.mirror is not None)
        if workspace.stamp is None:
            self.parts.clear_choice()
        self.hint.setText(self._hint())
        self.inspector.refresh()
        place = sentence(place_words(workspace.cursor, workspace.ship.at))
        self.grid.setAccessibleDescription(f"{place}. {self.inspector.summary.text()}")

    def _hint(self) -> str:
        report, stamp = self.document.report, self.workspace.stamp
        ship, words = report.facts, []
        if stamp in self.parts.offers:
            words.append(f"Placing {self.parts.offers[stamp].name}; Esc to stop.")
        if ship.free_boxes:
            words.append(f"Size {ship.size} has room for {ship.free_boxes} more.")
        else:
            grown = ship.planned_for(ship.size + 1)
            words.append(
                f"Size {ship.size} is full: the next box makes it Size {grown.size}, cost {number(grown.cost)}."
            )
        if report.outlook and report.planned.size > ship.size:
            words.append(f"Labels look ahead to {report.outlook.goal}.")
        return " ".join(words)

    def _propose(self) -> None:
        # It loads the battles.
        from designer.slag.propose.ships import propose

        propose(self, self.desk)

    def _picked(self, key: str) -> None:
        self.wanted.emit()
        self.workspace.take_stamp(key)
        self.grid.setFocus()

    def _entered(self, key: str) -> None:
        """From the keyboard, a system goes straight into an empty cell under the cursor."""
        self._picked(key)
        if self.workspace.cursor not in self.workspace.ship.at:
            self.workspace.place(key, self.workspace.cursor)

    def add_fields(self, form: Form[SlagDesign, Ship]) -> None:
        form.add(Choice("Tech level", ("tech",), choices=TECH_CHOICES))
        form.add(Choice("Role", ("role",), choices=ROLES))
        form.add(Choice("Site", ("site",), choices=SITES), shown=lambda design: design.role == "base")
        form.add(TARGET)

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return self._proving.pages

    def commands(self) -> Sequence[QAction]:
        return self._commands

    def reveal(self, targets: Sequence[str]) -> None:
        design = self.document.design
        cells = [paths.get(design, path[:2]).cell for path in map(paths.from_pointer, targets) if path[0] == "boxes"]
        self.workspace.take_stamp(None)
        self.workspace.select(cells, cells[0] if cells else None)
        self.grid.keep_in_view(self.workspace.cursor)

    def copy(self) -> QMimeData | None:
        return self.grid_commands.copy()

    def paste(self, data: QMimeData) -> bool:
        return self.grid_commands.paste(data)

    def delete(self) -> None:
        self.grid_commands.delete()

    def select_all(self) -> None:
        self.workspace.select(self.workspace.ship.at)


EDITOR = SlagEditor
