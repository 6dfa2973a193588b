"""The strip under an editor that says what an edit would change, before it is made."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from PySide6.QtWidgets import QSizePolicy

from designer.window.controls import theme
from designer.window.controls.display import Display, Item, Patch, words
from designer.window.controls.lettering import elided, width_of, wrapped
from designer.window.document.document import Document
from designer.window.document.part import Part
from rules.differences import Difference, difference, within
from rules.errors import DesignError
from rules.generics import D, F
from rules.report import Report
from rules.wording import printable

LINES, MARGIN = 4, 4
# A line's words and its ink.
Line = tuple[str, str]


def _fault_lines(change: Difference[D, F]) -> Iterator[Line]:
    for finding in change.brought:
        kind = "an error" if finding.severity == "error" else "a warning"
        yield f"{theme.GLYPHS[finding.severity]} Brings {kind}: {printable(finding.message)}", finding.severity
    for finding in change.mended:
        yield f"✓ Mends: {printable(finding.message)}", "good"


class Forecast(Display, Generic[D, F]):
    """Its size never changes, so nothing moves under the pointer. Any edit clears it."""

    def __init__(self, document: Document[D, F], advice: str) -> None:
        super().__init__("band")
        self.document, self.advice = document, advice
        self.shown: Difference[D, F] | None = None
        self._made_for = document.report
        self._changes: Sequence[str] = ()
        self._faults: Sequence[Line] = ()
        self.setAccessibleName("What would change")
        self.setFixedHeight(self.face.em(LINES) + 2 * MARGIN)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        document.changed.connect(self._clear_if_outdated)

    def show_edit(self, subject: str, edit: Callable[[D], D]) -> Report[D, F] | None:
        """Gives the report that the edit would lead to, unless it would be refused."""
        try:
            design = self.document.tried(edit)
        except DesignError as error:
            self._show(None, (), [(f"Not possible: {error.reason}", "error")])
            return None
        after = self.document.report_on(design)
        self._show_difference(subject, self.document.report, after)
        return after

    def show_since(self, subject: str, before: Report[D, F]) -> None:
        """For a drag, which edits as it goes and can still be called off."""
        if self.shown is None or self.shown.after is not self.document.report:
            self._show_difference(subject, before, self.document.report)

    def clear(self) -> None:
        self._show(None, (), ())

    def _clear_if_outdated(self) -> None:
        """The editor may have answered the edit first, with a forecast of the next one."""
        if self._made_for is not self.document.report:
            self.clear()

    def _show_difference(self, subject: str, before: Report[D, F], after: Report[D, F]) -> None:
        change = difference(before, after)
        if isinstance(self.document, Part):
            fleet_before, fleet_after = (self.document.whole_report_with(it.design) for it in (before, after))
            change = within(change, before, fleet_before, fleet_after)
        first, *others = change.changes or ["no figure changes"]
        self._show(change, [f"{printable(subject)}: {first}", *others], list(_fault_lines(change)))

    def _show(self, shown: Difference[D, F] | None, changes: Sequence[str], faults: Sequence[Line]) -> None:
        self.shown, self._made_for = shown, self.document.report
        if (changes, faults) != (self._changes, self._faults):
            self._changes, self._faults = changes, faults
            self.setAccessibleDescription("\n".join([", ".join(changes), *(text for text, _ in faults)]).strip())
            self.redraw()

    def lines(self, width: int) -> list[Line]:
        """The figures leave up to two lines for the faults, and the last of those counts any that do not fit."""
        figures = wrapped(tuple(self._changes), self.face, width, LINES - min(2, len(self._faults)))
        faults = self._faults[: LINES - len(figures)]
        lines = [(text, "ink") for text in figures]
        for index, (text, ink) in enumerate(faults, 1):
            unlisted = len(self._faults) - index if index == len(faults) else 0
            more = f" (and {unlisted:,} more)" if unlisted else ""
            room = width - width_of(more, self.face)
            lines.append((elided(text, self.face, room) + more, ink))
        return lines or [(self.advice, "muted")]

    def items(self, width: int, height: int) -> Iterator[Item]:
        room, line = width - 4 * MARGIN, self.face.height
        yield Patch((0, 0, width, 1), "faint")
        for index, (text, ink) in enumerate(self.lines(room)):
            yield words((2 * MARGIN, MARGIN + index * line, room, line), text, ink, self.face)
