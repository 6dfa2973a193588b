"""The button that opens the end of a simulated battle as a game in play."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QDialog

from designer.play.starting import open_unsaved
from designer.window.controls import dialogs, widgets
from designer.window.controls.jobs import Job
from designer.window.document.desk import Desk
from rules.play.model import Play


class PlayOnButton(widgets.Button):
    """`work` gives a function that makes the game, and its arguments. The dialog closes when the game opens."""

    def __init__(self, dialog: QDialog, work: Callable[[], tuple[Any, ...]]) -> None:
        super().__init__("Open the End as a Game")
        self.dialog, self.job = dialog, Job(self)
        self.setToolTip("The ships with the damage that this battle leaves, to play on, print or repair.")
        self.setAutoDefault(False)
        self.clicked.connect(lambda: self.job.start(*work()))
        self.job.finished.connect(self._open)
        self.job.failed.connect(lambda reason: dialogs.tell(dialog, "Not opened", reason))
        dialog.finished.connect(self.job.cancel)

    def _open(self, play: Play) -> None:
        page = self.dialog.parentWidget()
        if page and (desk := page.window().findChild(Desk)):
            open_unsaved(desk, play)
            self.dialog.close()
