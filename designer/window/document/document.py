"""An open design: its value, its report, its undo history and its file."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic
from uuid import uuid4

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from designer.files import json_writer
from designer.files.reading import read_bytes
from designer.files.writing import write_file
from rules.checks import Finding
from rules.errors import DesignError
from rules.generics import D, F
from rules.parsing import resolve
from rules.report import Report, by_severity, evaluate


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _applied(change: Callable[[D], D], design: D) -> D:
    after = change(design)
    resolve(after)
    return after


class _Step(QUndoCommand, Generic[D]):
    """The only undo command: it holds the design before and after."""

    def __init__(self, text: str, before: D, after: D, show: Callable[[D], None], merge: object) -> None:
        super().__init__(text)
        self.before, self.after, self.show, self.merge = before, after, show, merge

    def redo(self) -> None:
        self.show(self.after)

    def undo(self) -> None:
        self.show(self.before)

    def id(self) -> int:
        return -1 if self.merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other.merge != self.merge:
            return False
        self.after = other.after
        self.setText(other.text())
        self.setObsolete(self.after == self.before)
        return True


class Document(QObject, Generic[D, F]):
    changed = Signal()
    file_changed = Signal()
    # A short message for the status bar, such as why an edit was refused.
    said = Signal(str)

    def __init__(self, design: D, path: Path | None = None, on_disk: str = "") -> None:
        super().__init__()
        self.id = uuid4().hex
        self.report: Report[D, F] = evaluate(design)
        self._last_evaluated = self.report
        # The edit that was last previewed, with the design before and after it.
        self._last_tried: tuple[object, D, D] = None, design, design
        self.path = path
        self.on_disk = on_disk
        self.history = QUndoStack(self)
        self.history.cleanChanged.connect(self.file_changed)
        self._run = 0
        # Findings that depend on what is outside the design, such as the files that a fleet's ships came from.
        self.look_outside: Callable[[D], Sequence[Finding[D]]] = lambda _: ()
        self.outside_findings: Sequence[Finding[D]] = ()

    @property
    def whole(self) -> "Document[Any]":
        """The document that is saved, when this one is only a part of it."""
        return self

    @property
    def design(self) -> D:
        return self.report.design

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    def mark_unsaved(self) -> None:
        self.history.resetClean()

    def edit(self, text: str, change: Callable[[D], D], merge: object = None) -> bool:
        """Applies a pure function as one undo step. Edits in a row with the same `merge` share a step.

        An edit that would make a design that cannot be opened again is refused, with the reason.
        """
        tried, before, after = self._last_tried
        try:
            if tried != change or before is not self.design:
                after = _applied(change, self.design)
        except DesignError as error:
            self.said.emit(f"Not done: {error.reason}")
            return False
        if after != self.design:
            run = None if merge is None else (self._run, merge)
            self.history.push(_Step(text, self.design, after, self._show, run))
        return True

    def tried(self, change: Callable[[D], D]) -> D:
        """The design that an edit would give, or else `DesignError`. The edit itself is then not worked out again."""
        after = _applied(change, self.design)
        self._last_tried = change, self.design, after
        return after

    def report_on(self, design: D) -> Report[D, F]:
        """The report that this document would show."""
        return self._report_with(design, self.look_outside(design))

    def _report_with(self, design: D, outside: Sequence[Finding[D]]) -> Report[D, F]:
        """An edit that was previewed is not evaluated again."""
        if design is not self._last_evaluated.design and design != self._last_evaluated.design:
            self._last_evaluated = evaluate(design)
        report = self._last_evaluated
        return replace(report, findings=by_severity((*outside, *report.findings))) if outside else report

    def end_run(self) -> None:
        """The next edit starts an undo step of its own."""
        self._run += 1

    def _show(self, design: D) -> None:
        self.outside_findings = self.look_outside(design)
        self.report = self._report_with(design, self.outside_findings)
        self.changed.emit()

    def look_again(self) -> None:
        """Call it when what `look_outside` finds may have changed."""
        if self.outside_findings or self.look_outside(self.design):
            self._show(self.design)

    def file_content(self) -> bytes:
        """What its file holds now: nothing, if that is gone or cannot be read."""
        try:
            return read_bytes(self.path) if self.path and self.path.is_file() else b""
        except (DesignError, OSError):
            return b""

    def is_as_left(self, content: bytes) -> bool:
        """Whether this is what the file held when it was opened or last saved."""
        return fingerprint(content) == self.on_disk

    def save(self, path: Path) -> None:
        content = json_writer.dumps(self.design)
        write_file(path, content)
        self.path = path.resolve()
        self.matches_disk(content)

    def matches_disk(self, content: bytes) -> None:
        self.on_disk = fingerprint(content)
        self.history.setClean()
        self.file_changed.emit()
