"""The fleet editor: the budget editor, with designs for parts."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from designer.files.reading import names_of
from designer.files.stock import all_stock
from designer.fleet.actions import SquadronActions
from designer.fleet.enlisting import enlist, with_additions
from designer.fleet.rows import squadron_row, vessel_rows
from designer.registry import FILLERS, FLEET_FIELDS
from designer.window.budget.editor import BudgetEditor
from designer.window.budget.rows import Row
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.fields import Flag, Number
from designer.window.document.forms import Form
from designer.window.exchange.transfer import readings_in, tell_remarks
from designer.window.library import picker
from rules import limits, registry
from rules.budget import Budget
from rules.errors import DesignError
from rules.fleet import edits
from rules.fleet.game import budget
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.model import Design
from rules.offers import Offer
from rules.paths import Path
from rules.report import Report, evaluate
from rules.wording import number, printable
from templates.registry import template
from templates.shapes import Drawing

KEEP_NUMBERS = Flag(
    "Keep ship numbers",
    ("ships", "ids"),
    "Each ship keeps its number, whatever is moved or removed, so counters that you have printed stay right. "
    "Untick it to count the ships down the roster.",
    write=edits.keep_numbers,
    read=lambda fleet: fleet.keeps_numbers,
)


@cache
def _stock() -> list[Report]:
    return [evaluate(design) for design in all_stock() if design.game in registry.GAMES]


class FleetEditor(BudgetEditor[Fleet, Roster]):
    parts_title = "Ships"

    def __init__(self, document: Document[Fleet, Roster], desk: Desk) -> None:
        super().__init__(document, desk)
        # The designs whose ships are listed one by one.
        self._opened: set[str] = set()
        self._others: list[Design] = []
        self.squadrons = SquadronActions(self, document, desk)
        self.squadrons.moved.connect(self.go_to)
        self._fill_action = widgets.action(self, "Fill the Remaining Points…", self._fill)
        self.fill_button = widgets.button(self._fill_action.text(), self._fill, "Find ships to spend what is left on.")
        self._side.insertWidget(1, self.fill_button)

    @property
    def roster(self) -> Roster:
        return self.document.report.facts

    def _kinds(self) -> list[str]:
        """The kinds of design that belong with those already in the fleet."""
        folders = {game.folder for game in self.roster.games}
        return [game.id for game in registry.games() if game.folder in folders or not folders]

    def showEvent(self, event: Any) -> None:
        # Other tabs may have opened or changed meanwhile.
        self._stale = True
        super().showEvent(event)

    def refresh(self) -> None:
        super().refresh()
        self._fill_action.setEnabled(self._filler() is not None)
        self.fill_button.setVisible(self._filler() is not None)

    def _filler(self) -> str | None:
        """An empty fleet may become any game's."""
        games = {game.id for game in self.roster.games}
        return next((module for game, module in FILLERS.items() if games <= {game}), None)

    def _fill(self) -> None:
        if module := self._filler():
            import_module(module).fill(self, self.desk, self.document)

    def commands(self) -> Sequence[QAction]:
        return [self._fill_action]

    def offers(self) -> Sequence[Offer]:
        kinds = self._kinds()
        reports = [other.report for other in self.desk.documents if other.design.game in kinds and other.whole is other]
        self._others = [report.design for report in reports]
        return [
            Offer("library", "Your designs", "Choose a design…"),
            *(self._offer(f"open {index}", "Open tabs", report) for index, report in enumerate(reports)),
            *(
                self._offer(f"stock {index}", f"{report.game.title} stock", report)
                for index, report in enumerate(_stock())
                if report.game.id in kinds
            ),
        ]

    def _offer(self, key: str, group: str, report: Report) -> Offer:
        kind, cost, size, partial_cost = report.summary
        gives = (
            f"{report.game.size_label.lower()} {size}"
            if cost is None
            else f"{'≥ ' if partial_cost else ''}{number(cost)}"
        )
        return Offer(key, group, printable(report.design.name), gives, help=f"{kind}. {report.design.notes[:300]}")

    def _offered(self, key: str) -> list[Design]:
        source, _, index = key.partition(" ")
        if source == "library":
            return []
        return [self._others[int(index)] if source == "open" else _stock()[int(index)].design]

    def edit_for(self, key: str) -> Callable[[Fleet], Fleet] | None:
        designs = self._offered(key)
        # The player is asked what to do with a changed version of a ship, so that edit is not known yet.
        is_known = designs and edits.namesake_of(self.document.design, designs[0]) is None
        return partial(with_additions, designs=designs) if is_known else None

    def add(self, key: str) -> Path | None:
        designs = self._offered(key) or self._choose()
        if not enlist(self, self.document, designs):
            return None
        return "ships", edits.squadron_for(self.document.design, designs[-1])

    def _choose(self) -> list[Design]:
        return picker.choose_designs(self, self.desk, "Add to the Fleet", self._kinds())

    def paste(self, data: QMimeData) -> bool:
        try:
            readings = readings_in(data)
        except DesignError:
            return False
        designs = [reading.design for reading in readings]
        if not (all(design.game in self._kinds() for design in designs) and enlist(self, self.document, designs)):
            return False
        self.document.said.emit(f"Added {names_of(readings)}.")
        tell_remarks(self, "Added, with remarks", readings)
        return True

    def rows(self) -> Sequence[Row]:
        rows = []
        for index in range(min(len(self.roster.reports), self.list.most + 1)):
            rows.append(squadron_row(self.roster, index, list(self._buttons(index))))
            if self._is_opened(index):
                rows += vessel_rows(self.roster, index, partial(self.squadrons.split_off, index))
        return rows

    def _buttons(self, index: int) -> Iterator[tuple[str, Callable[[], object]]]:
        details = "Names and berths" if self.roster.rules else "Names"
        if self.document.design.ships[index].design.game == "tacship":
            details = "Pilots"
        yield "Edit", partial(self.squadrons.edit, index)
        yield f"{'▾' if self._is_opened(index) else '▸'} {details}", partial(self._toggle, index)
        yield "More…", partial(self._show_more, index)

    def _show_more(self, index: int) -> None:
        row = self.row_widget(("ships", index))
        self.squadrons.show_menu(index, row.buttons[-1] if row else self)

    def _is_opened(self, index: int) -> bool:
        return self.document.design.ships[index].design.name in self._opened

    def _toggle(self, index: int) -> None:
        self._opened ^= {self.document.design.ships[index].design.name}
        self.refresh()

    def remove(self, row: Row) -> None:
        self.current = None
        self.document.edit(f"Remove {row.title}", lambda fleet: edits.dismiss(fleet, int(row.path[1])))

    def budget(self) -> Budget:
        return budget(self.roster)

    def notice(self) -> str:
        return "" if self.roster.reports else "Click ships in the palette to add them, or paste a share code."

    def picture(self) -> Drawing:
        reports, index = self.roster.reports, int(self.current[1]) if self.current else 0
        return template(reports[index].game.id).picture(reports[index]) if index < len(reports) else Drawing(0, 0)

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [LazyPage("Verdict", self._verdict)]

    def _verdict(self) -> QWidget:
        # It loads a game's battles.
        from designer.fleet.verdict import FleetVerdict

        return FleetVerdict(self.document, self.desk)

    def add_fields(self, form: Form[Fleet, Roster]) -> None:
        form.add(Number("Agreed points", ("points",), maximum=limits.POINTS, unset="No limit"))
        form.add(KEEP_NUMBERS, lambda fleet: any(squadron.count for squadron in fleet.ships))
        for kind, module in FLEET_FIELDS.items():
            for field in import_module(module).FIELDS:
                form.add(field, partial(self._plays, kind))

    def _plays(self, kind: str, _fleet: Fleet) -> bool:
        return any(game.id == kind for game in self.roster.games)


EDITOR = FleetEditor
