"""The window in which the battles behind a verdict are watched."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QSplitter, QWidget

from designer.play.play_on import PlayOnButton
from designer.slag.proving import common, judging
from designer.slag.proving.replay.account_list import AccountList
from designer.slag.proving.replay.map_view import MapView
from designer.slag.proving.replay.side_view import SideView
from designer.slag.proving.replay.transport import Transport
from designer.window.controls import widgets
from designer.window.controls.jobs import Job
from designer.window.verdict.runs import run_choices
from designer.window.verdict.work import Fight
from rules.slag.replay.frames import Replay
from rules.verdict import Verdict
from rules.wording import printable

KEY = "Solid arrow: guns · Dashed: missiles · Thin: no harm · −3: boxes lost · Band: the path"


class ReplayDialog(QDialog):
    def __init__(self, parent: QWidget, fight: Fight, verdict: Verdict) -> None:
        super().__init__(parent)
        self.fight, self.verdict = fight, verdict
        self.replay: Replay | None = None
        you, other = verdict.sides
        titles = printable(you._replace(name=fight.designs[0].name).title), printable(other.title)
        self.setWindowTitle(" against ".join(titles))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.runs = common.narrow_combo("Battle", run_choices(verdict), 20)
        self.following = common.narrow_combo("Ship to follow", letters=16)
        self.whole_map = widgets.button("Whole Map", self._show, "Otherwise the view keeps to the action.")
        self.whole_map.setCheckable(True)
        self.map, self.account, self.transport = MapView(), AccountList(), Transport()
        self.sides = [SideView(side, title) for side, title in enumerate(titles)]
        why = f" Why: {'; '.join(verdict.reasons)}." if verdict.reasons else ""
        self.why = widgets.label(printable(f"The verdict: {verdict.tally.to_you}.{why}"), wrap=True)
        self.job = Job(self)
        self.play_on = PlayOnButton(self, lambda: (judging.ending, fight, verdict, self.runs.currentData()))
        self._lay_out()
        self._connect()
        self.resize(parent.window().size() * 0.95)
        self._fetch()

    def _lay_out(self) -> None:
        key = widgets.OneLine(muted=True)
        key.setText(KEY)
        key.setFont(widgets.scaled_font(self, 0.9))
        details = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        details.addWidget(widgets.holding(widgets.row(*self.sides)))
        details.addWidget(self.account)
        details.setSizes([1100, 1000])
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(widgets.holding(widgets.column(self.map, key, spacing=3)))
        halves.addWidget(details)
        halves.setSizes([1000, 1000])
        close = widgets.button("Close", self.close)
        top = widgets.row(self.runs, self.following, self.whole_map, widgets.STRETCH, self.play_on, close)
        layout = widgets.column(top, self.why, halves, self.transport, margin=8)
        layout.setStretchFactor(halves, 1)
        self.setLayout(layout)
        self.transport.setFocus()

    def _connect(self) -> None:
        self.runs.currentIndexChanged.connect(self._fetch)
        self.job.finished.connect(self._begin)
        self.job.failed.connect(lambda reason: self._load(None, f"It cannot be shown: {reason}"))
        self.finished.connect(self.job.cancel)
        self.finished.connect(self.transport.pause)
        self.transport.changed.connect(self._show)
        self.following.currentIndexChanged.connect(self._show)
        self.account.itemSelectionChanged.connect(self._single_out)
        self.map.clicked.connect(self._follow)
        for view in self.sides:
            view.clicked.connect(self._follow)

    def _fetch(self) -> None:
        self._load(None, "Setting up the battle…")
        self.job.start(judging.replay_run, self.fight, self.verdict, self.runs.currentData())

    def _begin(self, replay: Replay) -> None:
        self._load(replay)
        self.transport.toggle()

    def _load(self, replay: Replay | None, notice: str = "") -> None:
        self.replay = self.map.replay = replay
        self.map.notice = notice
        ships = [(ship, f"Follow {actor.name}") for ship, actor in replay.cast.items()] if replay else []
        with QSignalBlocker(self.following):
            widgets.set_choices(self.following, [(None, "All ships"), *ships])
        self.transport.load([any(it.blow for it in frame.passages) for frame in replay.frames] if replay else [])

    def _follow(self, ship: str | None) -> None:
        self.account.clearSelection()
        widgets.choose(self.following, ship)

    def _single_out(self) -> None:
        chosen = self.account.chosen
        self.map.singled_out = chosen.blow if chosen else None
        self.map.update()
        if chosen and self.transport.playing:
            self.transport.pause()

    def _show(self) -> None:
        moment, followed = self.transport.moment, self.following.currentData()
        self.map.moment, self.map.followed, self.map.shows_all = moment, followed, self.whole_map.isChecked()
        self.map.update()
        self.account.show_turn(self.replay, moment.turn, followed)
        for view in self.sides:
            view.show_turn(self.replay, moment.settled, followed)


def watch(parent: QWidget, fight: Fight, verdict: Verdict) -> None:
    dialog = ReplayDialog(parent, fight, verdict)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setModal(True)
    dialog.show()
