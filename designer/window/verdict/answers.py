"""Keeps the answers to a design's fights, and has the missing ones worked out."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from designer.files.library import digest
from designer.window.controls.job_bar import JobBar
from designer.window.verdict.arena import Arena
from designer.window.verdict.work import Answer, Fight, Terms, fight_all
from rules.fleet.model import Fleet
from rules.model import Design

SETTLE_MILLISECONDS = 400
# Old answers are kept, so that Undo brings a verdict straight back.
MOST_KEPT = 500


def fighting_form(design: Design, idle_fields: Sequence[str] = ()) -> Design:
    """The design without what changes no battle. A verdict's notes call it by the name that it is given here."""
    if isinstance(design, Fleet):
        ships = tuple(
            it.model_copy(
                update={"names": (), "design": _cleared(it.design, idle_fields, name=it.design.name)},
            )
            for it in design.ships
        )
        return _cleared(design, (), name="your fleet", ships=ships)
    return _cleared(design, idle_fields, name="your ship")


def _cleared(design: Design, fields: Sequence[str], **others: Any) -> Design:
    known = type(design).model_fields
    defaults = {field: known[field].default for field in ("author", "notes", *fields) if field in known}
    return design.model_copy(update=defaults | others).without_locks()


class Answers(QObject):
    # An answer has come, or the work has started or stopped.
    changed = Signal()

    def __init__(self, parent: QObject, arena: Arena) -> None:
        super().__init__(parent)
        self.arena = arena
        self.bar = JobBar("Battles fought")
        self.fights: dict[str, Fight] = {}
        # Why the work stopped early, if it did.
        self.halted = ""
        # Other work has the cores, so none is started.
        self.held = False
        self._known: dict[str, Answer] = {}
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._settle.timeout.connect(self._start)
        self.bar.job.partial.connect(self._take)
        self.bar.job.finished.connect(self.changed)
        self.bar.job.failed.connect(lambda reason: self._halt(f"Stopped: {reason}"))
        self.bar.cancelled.connect(lambda: self._halt("Cancelled."))

    @property
    def busy(self) -> bool:
        return self._settle.isActive() or self.bar.job.running

    def get(self, key: str) -> Answer | None:
        return self._known.get(key)

    def ask(self, design: Design, opponents: Sequence[Design], terms: Terms) -> list[str]:
        """The key of each fight. Work that is under way goes on, if it is still what is wanted."""
        yours = fighting_form(design, self.arena.idle_fields)
        common = f"{digest(yours)} {sorted(terms.items())}"
        keys = [f"{common} {digest(opponent)}" for opponent in opponents]
        before = self.fights.keys()
        self.fights = {key: Fight((yours, it), dict(terms)) for key, it in zip(keys, opponents, strict=True)}
        if self.fights.keys() != before or not (self.busy or self.halted):
            self.resume()
        return keys

    def resume(self) -> None:
        self.pause()
        self.halted = ""
        if self._unfinished() and not self.held:
            self.bar.begin()
            self._settle.start()
        self.changed.emit()

    def pause(self) -> None:
        self._settle.stop()
        self.bar.stop()

    @property
    def waiting(self) -> bool:
        return self.held and bool(self._unfinished())

    def _unfinished(self) -> dict[str, Fight]:
        return {key: it for key, it in self.fights.items() if not (key in self._known and self._known[key].final)}

    def _start(self) -> None:
        fights = self._unfinished()
        self.bar.begin().start(fight_all, self.arena.judge, fights, [key for key in fights if key in self._known])

    def _take(self, answer: Answer) -> None:
        known = self._known.get(answer.key)
        if known is None or answer.final or answer.runs > known.runs:
            self._known[answer.key] = answer
            for key in [key for key in self._known if key not in self.fights][:-MOST_KEPT]:
                del self._known[key]
            self.changed.emit()

    def _halt(self, reason: str) -> None:
        self.pause()
        self.halted = reason
        self.changed.emit()
