"""What the grid and the rows share: the craft that is open, the selection, the cursor and the change on show."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from designer.terajoule import changes
from designer.terajoule.changes import Change
from designer.terajoule.lattice import lattice_of
from designer.window.document.document import Document
from designer.window.panels.forecast import Forecast
from rules.paths import Path
from rules.report import Report
from rules.terajoule import edits, figures, stowage
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.stowage import MUNITIONS, Run


def craft_at(whole: Craft, path: Path) -> Craft:
    """The innermost craft that a path leads to or into."""
    inner = (munition for munition in whole.munitions if path[: len(munition.path)] == munition.path)
    return craft_at(found, path) if (found := next(inner, None)) else whole


class Held(Protocol):
    """A gesture that is under way. `keys` says what the keyboard does while it lasts."""

    keys: str
    change: Change | None

    def drag(self, square: int, *, outside: bool = False) -> None:
        """The pointer is on a square, or `outside` the grid and nearest to that square."""

    def step(self, steps: int) -> None: ...

    def set_amount(self, amount: int) -> None: ...


class Workspace(QObject):
    # The selection, the open craft or a fold has changed.
    navigated = Signal()
    # Only the cursor or the preview has.
    changed = Signal()
    # The path of a field that the player asked to type in.
    field_wanted = Signal(object)

    def __init__(self, forecast: Forecast[TerajouleDesign, Craft]) -> None:
        super().__init__(forecast)
        self.forecast = forecast
        self.document: Document[TerajouleDesign, Craft] = forecast.document
        self.selected: Path | None = None
        self.cursor = 0
        # The rows of the munitions whose insides are listed.
        self.unfolded: set[Path] = set()
        self.gesture: Held | None = None
        self.by_keyboard = False
        self.previewed: tuple[Change, Report[TerajouleDesign, Craft]] | None = None
        self._opened: Path = ()

    @property
    def craft(self) -> Craft:
        """The design itself, or the munition that is open inside it."""
        return craft_at(self.document.report.facts, self._opened)

    @property
    def runs(self) -> Sequence[Run]:
        return stowage.runs_of(self.craft)

    @property
    def selected_run(self) -> Run | None:
        """None for the frame, which the grid cannot change."""
        return next((run for run in self.runs if run.row == self.selected and not run.fixed), None)

    @property
    def last_square(self) -> int:
        lattice = lattice_of(self.craft)
        return lattice.rows_for(self.craft.mass) * lattice.across - 1

    def settle(self) -> None:
        """After any edit or change of craft: what was held is gone, and the grid may be shorter."""
        self.gesture, self.cursor = None, min(self.cursor, self.last_square)

    def go_to(self, square: int) -> None:
        square = min(square, self.last_square)
        run = stowage.run_at(self.runs, square)
        self.cursor, before, self.selected = square, self.selected, run.row if run else None
        (self.changed if self.selected == before else self.navigated).emit()

    def reach(self, row: Path) -> None:
        """Selects a row at any depth, and opens the craft that it is in. An open munition's own row is its frame."""
        if row != stowage.frame_row(self.craft):
            self._show(craft_at(self.document.report.facts, row).path)
        self.selected = row
        self._follow_selection()
        self.navigated.emit()

    def open(self, row: Path) -> None:
        """Goes inside the munition of a row, to its first free square. With no row, it goes to the design itself."""
        self._show((*row, "design") if row else ())
        self.selected, self.cursor = row or None, self.craft.mass
        self.navigated.emit()

    def enter(self) -> None:
        """Opens the selected munition. For anything else, goes to its field."""
        run = self.selected_run
        if run and run.kind == MUNITIONS:
            self.open(run.row)
        elif self.selected:
            self.field_wanted.emit(edits.amount_path(run.row) if run else (*self.craft.path, "frame"))

    def close(self) -> None:
        """Goes back out to the carrier, and folds the munition away."""
        if row := self.craft.path[:-1]:
            self.fold(row)

    def fold(self, row: Path) -> None:
        self.unfolded.discard(row)
        if self._opened[: len(row)] == row:
            self._opened, self.selected = row[:-2], row
            self._follow_selection()
        self.navigated.emit()

    def _show(self, craft: Path) -> None:
        self._opened = craft
        self.unfolded |= {craft[: length - 1] for length, step in enumerate(craft, 1) if step == "design"}

    def _follow_selection(self) -> None:
        runs = [run for run in self.runs if run.row == self.selected and run.mass]
        if runs and not runs[0].start <= self.cursor < runs[-1].end:
            self.cursor = runs[0].start

    def hold(self, gesture: Held, *, by_keyboard: bool = False) -> None:
        self.gesture, self.by_keyboard = gesture, by_keyboard
        if by_keyboard:
            self.changed.emit()

    def let_go(self) -> None:
        """Calls off the gesture, and whatever is previewed."""
        if self.gesture or self.previewed:
            self.gesture = None
            self.preview(None)

    def finish(self) -> None:
        """Applies what the gesture last showed, as one undo step."""
        change, self.gesture, before = self.gesture and self.gesture.change, None, self.document.report
        if change:
            self.apply(change)
        if self.document.report is before:
            self.preview(None)

    def delete(self) -> None:
        if self.gesture:
            self.let_go()
        elif run := self.selected_run:
            before = self.document.report
            self.apply(changes.removing(run))
            self.forecast.show_since(f"Removed {run.name}", before)

    def preview(self, change: Change | None) -> None:
        self.previewed = None
        if change is None:
            self.forecast.clear()
        elif report := self.forecast.show_edit(change.text, change.edit):
            self.previewed = change, report
            if (craft := self.craft).carrier:
                # The strip has the figures of the whole design, so those of the open munition go before them.
                own = figures.changes_text(craft, craft_at(report.facts, craft.path))
                self.forecast.show_edit(f"{change.text}. {craft.name}: {own}. In all", change.edit)
        self.changed.emit()

    def apply(self, change: Change) -> None:
        # Undo may have taken the open munition away, and another must not be opened for coming in its place.
        self._opened = self.craft.path
        rows = (*self._opened, "munitions")
        loads, selected = self.craft.blueprint.munitions, self.selected
        # Chosen first, so that the page is refreshed only once.
        self.selected = change.row
        if not self.document.edit(change.text, change.edit):
            self.selected = selected
        elif change.opens and change.row:
            self._forget_folds(rows)
            self.open(change.row)
        elif loads != self.craft.blueprint.munitions and self._forget_folds(rows):
            self.navigated.emit()
        cursor = self.cursor
        self._follow_selection()
        if self.cursor != cursor:
            self.changed.emit()

    def _forget_folds(self, rows: Path) -> bool:
        """Folds go by place in a list, so they do not outlast a change to it. Says whether there were any."""
        stale = {row for row in self.unfolded if row[: len(rows)] == rows}
        self.unfolded -= stale
        return bool(stale)
