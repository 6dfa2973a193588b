"""The window in which a fight behind a verdict is read, turn by turn."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from designer.play.play_on import PlayOnButton
from designer.terajoule.proving import work
from designer.terajoule.proving.damage_picture import damage_picture
from designer.terajoule.proving.track_view import TrackView
from designer.window.controls import theme, widgets
from designer.window.controls.painting import DrawingView
from designer.window.verdict.runs import run_choices
from designer.window.verdict.share_bar import SIDE_INKS
from designer.window.verdict.work import Fight
from rules.terajoule.narration import harm
from rules.terajoule.narration.account import Account, Line
from rules.terajoule.narration.scenes import Scene, State, scenes
from rules.terajoule.verdict.judge import replay
from rules.verdict import Verdict
from rules.wording import printable

TURN = Qt.ItemDataRole.UserRole
KEY = "Blue is yours, and red the opponent’s. A number on the line is so many munitions. Red crosses are new."


class CraftView(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.name, self.stores = widgets.OneLine(), widgets.OneLine(muted=True)
        self.name.setFont(widgets.scaled_font(self, 1.1, bold=True))
        self.name.ink = SIDE_INKS[side]
        self.picture = DrawingView("The opponent’s grid" if side else "Your grid", largest_scale=1.2)
        self.setLayout(widgets.column(self.name, self.stores, self.picture, spacing=3))

    def show_state(self, state: State) -> None:
        self.name.setText(printable(state.name))
        self.stores.setText(harm.stores(state.craft))
        self.picture.show_drawing(damage_picture(state.craft, state.latest))


class AccountDialog(QDialog):
    def __init__(self, parent: QWidget, fight: Fight, verdict: Verdict) -> None:
        super().__init__(parent)
        self.match = work.match_of(fight)
        self.scenes: list[Scene] = []
        self.setWindowTitle(" against ".join(printable(design.name) for design in fight.designs))
        self.runs = widgets.combo("Battle", run_choices(verdict))
        self.track, self.sides, key = TrackView(), [CraftView(0), CraftView(1)], widgets.OneLine(muted=True)
        key.setText(KEY)
        self.account = widgets.named(QListWidget(), "Account", wordWrap=True, spacing=2, iconSize=QSize(5, 13))
        self.account.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.back = widgets.button("Back", lambda: self.go_to(self.turn - 1))
        self.next = widgets.button("Next Turn", lambda: self.go_to(self.turn + 1))
        play_on = PlayOnButton(self, lambda: (work.ending, self.match, self.runs.currentData()))
        close = widgets.button("Close", self.close)
        top = widgets.row(self.runs, self.back, self.next, widgets.STRETCH, play_on, close)
        halves = widgets.row(
            self.account, widgets.column(self.track, widgets.row(*self.sides, spacing=10), key, spacing=8), spacing=10
        )
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        self.setLayout(widgets.column(top, halves, margin=8, spacing=8))
        self.resize(parent.window().width() * 9 // 10, parent.window().height() * 17 // 20)
        self.runs.currentIndexChanged.connect(self._load)
        self.account.currentItemChanged.connect(self._show)
        self._load()
        self.account.setFocus()

    @property
    def turn(self) -> int:
        """Its place among the scenes."""
        return int(self.account.currentItem().data(TURN))

    def _load(self) -> None:
        fight = replay(self.match, work.SEED, self.runs.currentData())
        self.scenes = list(scenes(fight))
        with QSignalBlocker(self.account):
            self.account.clear()
            for turn, scene in enumerate(self.scenes):
                self._add(scene.heading, turn)
                for line in scene.lines:
                    self._add(line.text, turn, line)
            self._add(Account(fight).ending(), len(self.scenes) - 1)
        self.go_to(0)

    def _add(self, text: str, turn: int, line: Line | None = None) -> None:
        """With no `line`, a heading."""
        item = QListWidgetItem(printable(text), self.account)
        item.setData(TURN, turn)
        item.setFont(widgets.scaled_font(self, bold=line is None or line.grave))
        if line:
            item.setData(Qt.ItemDataRole.DecorationRole, theme.color(SIDE_INKS[line.side]))
        else:
            item.setBackground(theme.color("shade"))

    def go_to(self, turn: int) -> None:
        row = sum(1 + len(scene.lines) for scene in self.scenes[:turn])
        self.account.setCurrentRow(row)
        self.account.scrollToItem(self.account.item(row), QListWidget.ScrollHint.PositionAtTop)

    def _show(self) -> None:
        scene = self.scenes[self.turn]
        self.track.show_scene(scene)
        for view, state in zip(self.sides, scene.shown, strict=True):
            view.show_state(state)
        self.back.setEnabled(self.turn > 0)
        self.next.setEnabled(self.turn + 1 < len(self.scenes))


def watch(parent: QWidget, fight: Fight, verdict: Verdict) -> None:
    dialog = AccountDialog(parent, fight, verdict)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setModal(True)
    dialog.show()
