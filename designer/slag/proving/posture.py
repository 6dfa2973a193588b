"""The controls for how a ship is being run: its defence and its motion."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from designer.slag.proving import common
from designer.window.controls import widgets
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import Defence, Motion, defences_of
from rules.slag.narration.condition import MOTIONS, defence_name


class Posture(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, motion_label: str, defence_label: str) -> None:
        super().__init__(parent)
        self.motion_box = common.narrow_combo(motion_label, MOTIONS.items())
        self.defence_box = common.narrow_combo(defence_label)
        self._defences = [Defence("none")]
        for box in (self.motion_box, self.defence_box):
            box.currentIndexChanged.connect(self.changed)

    @property
    def motion(self) -> Motion:
        return list(MOTIONS)[self.motion_box.currentIndex()]

    @property
    def defence(self) -> Defence:
        return self._defences[self.defence_box.currentIndex()]

    def suit(self, board: Board) -> None:
        """Offers what a ship could be running, keeping the choice if it can."""
        self.motion_box.setItemText(0, "Holding station" if board.ship.is_base else MOTIONS["manoeuvring"])
        box, before = self.defence_box, self._defences
        chosen = _job(self.defence) if len(before) > 1 else None
        self._defences = list(dict.fromkeys([*defences_of(board), Defence("none")]))
        with QSignalBlocker(box):
            widgets.set_choices(box, enumerate(defence_name(board, defence) for defence in self._defences))
            box.setCurrentIndex(next((row for row, it in enumerate(self._defences) if _job(it) == chosen), 0))
        box.setEnabled(box.count() > 1)


def _job(defence: Defence) -> tuple[str, int]:
    """The same on any ship, whichever boxes its screens are."""
    return defence.running, defence.against_missiles.bit_count()
