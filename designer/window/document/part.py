"""A design inside another, such as a fleet's ship, open in an editor of its own."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from designer.window.document.document import Document
from rules import paths
from rules.generics import D, F
from rules.model import Design
from rules.parsing import resolve
from rules.report import Report


class Part(Document[D, F]):
    """Each edit is an edit of the whole, so the two share one undo history and one file."""

    # The whole no longer holds this design.
    gone = Signal()

    def __init__(self, whole: Document, place: paths.Path) -> None:
        super().__init__(paths.get(whole.design, place))
        self._whole, self.place = whole, place
        self._held = self.design
        self._siblings = len(whole.design.designs_within())
        self.history = whole.history
        whole.changed.connect(self._follow)
        whole.file_changed.connect(self.file_changed)

    @property
    def whole(self) -> Document:
        return self._whole

    def edit(self, text: str, change: Callable[[D], D], merge: object = None) -> bool:
        def change_whole(whole: Design) -> Design:
            after = change(self.design)
            resolve(after)
            return paths.put(whole, self.place, after)

        return self._whole.edit(text, change_whole, None if merge is None else (self.id, merge))

    def whole_report_with(self, design: D) -> Report:
        """The report that the whole would show with this version in it."""
        if design is self.design:
            return self._whole.report
        return self._whole.report_on(paths.put(self._whole.design, self.place, design))

    def end_run(self) -> None:
        self._whole.end_run()

    def _follow(self) -> None:
        """A step that moves, adds or removes designs keeps the very same objects. Any other keeps the places."""
        within = dict(self._whole.design.designs_within())
        unchanged = [place for place, design in within.items() if design is self._held]
        siblings, self._siblings = self._siblings, len(within)
        if unchanged:
            self.place = self.place if self.place in unchanged else unchanged[0]
        elif siblings == len(within) and within[self.place].game == self.design.game:
            self._held = paths.get(self._whole.design, self.place)
            self._show(self._held)
        else:
            self._whole.changed.disconnect(self._follow)
            self.gone.emit()
