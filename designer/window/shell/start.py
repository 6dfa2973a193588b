"""The start screen: a new design by game, recent files, and the stock."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QGridLayout, QListView, QListWidget, QListWidgetItem, QSizePolicy, QTabBar, QWidget

from catalog.registry import FOLDERS, KINDS
from designer.files.stock import stock_of
from designer.registry import PROPOSERS
from designer.window import preferences
from designer.window.controls import theme, widgets
from designer.window.shell.file_commands import FileCommands
from designer.window.shell.propose_commands import propose
from rules.report import evaluate
from rules.wording import printable

CARDS_ACROSS = 5
PROPOSE_BLURB = "Name the points, and get ships that are proved in battle."
# What the first game's pictures need, in parts that each load in a few hundredths of a second.
SLOW_MODULES = ("catalog.slag", "rules.slag.game", "importlib.metadata", "PIL.Image", "reportlab.pdfbase.ttfonts")
PATH = Qt.ItemDataRole.UserRole


class Card(widgets.Button):
    """A button with a title and a line of explanation."""

    def __init__(self, title: str, blurb: str) -> None:
        super().__init__(title)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleDescription(blurb)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        heading, words = (
            widgets.label(title, bold=True, scale=1.1, wrap=True),
            widgets.label(blurb, muted=True, wrap=True),
        )
        self.setLayout(widgets.column(heading, words, widgets.STRETCH, margin=10, spacing=2))

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def minimumSizeHint(self) -> QSize:
        return QWidget.minimumSizeHint(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.color("accent" if lit else "faint"), 2 if lit else 1))
            painter.setBrush(theme.color("band" if self.isDown() else "paper"))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(1.5, 1.5, -1.5, -1.5), 6, 6)


class StartScreen(QWidget):
    def __init__(self, files: FileCommands, show_library: Callable[[], object]) -> None:
        super().__init__()
        self.files = files
        self.cards: dict[str, Card] = {}
        grid = QGridLayout()
        for kind, about in KINDS.items():
            self.cards[kind] = card = Card(f"New {about.full_name}", about.blurb)
            card.clicked.connect(partial(self._new, kind))
        proposing = [Card(f"Propose a {KINDS[game].full_name}", PROPOSE_BLURB) for game in PROPOSERS]
        for game, card in zip(PROPOSERS, proposing, strict=True):
            card.clicked.connect(partial(self._propose, game))
        for index, card in enumerate([*self.cards.values(), *proposing]):
            grid.addWidget(card, *divmod(index, CARDS_ACROSS))
            grid.setColumnStretch(index % CARDS_ACROSS, 1)

        self.recent = widgets.named(
            QListWidget(), "Recent files", spacing=2, textElideMode=Qt.TextElideMode.ElideMiddle
        )
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.itemActivated.connect(lambda item: self.files.open_paths([Path(item.data(PATH))]))
        self.games = widgets.named(QTabBar(), "Game of the stock designs", drawBase=False, expanding=False)
        for folder, title in FOLDERS.items():
            self.games.setTabData(self.games.addTab(title), folder)
        self.stock = self._stock_list()
        for view in (self.recent, self.stock):
            view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._steps: Iterator[object] | None = None
        self._stepper = QTimer(self, interval=1)
        self._stepper.timeout.connect(self._step)
        self.stock.viewport().installEventFilter(self)
        self.games.currentChanged.connect(self._list_stock)

        banner = widgets.row(
            widgets.label("Hullwright", scale=2, bold=True),
            widgets.label(
                "Ship design for tabletop space wargames. Paste a share code or drop a file to open it.",
                muted=True,
                wrap=True,
            ),
            spacing=16,
        )
        banner.setStretch(1, 1)
        library = widgets.button("Open the Library", show_library)
        stock_title = widgets.row(widgets.label("Stock designs", bold=True), self.games, spacing=12)
        stock_title.setStretch(1, 1)
        recent = widgets.column(widgets.label("Recent files", bold=True), self.recent, library)
        recent.setStretchFactor(self.recent, 1)
        lists = widgets.row(
            recent,
            widgets.column(stock_title, self.stock, spacing=0),
            spacing=12,
        )
        lists.setStretch(0, 1)
        lists.setStretch(1, 3)
        layout = widgets.column(banner, grid, lists, margin=16, spacing=12)
        layout.setStretch(2, 1)
        self.setLayout(widgets.column(widgets.scrolling(widgets.holding(layout), "Start")))

    def _stock_list(self) -> QListWidget:
        stock = widgets.named(QListWidget(), "Stock designs", wordWrap=True, uniformItemSizes=True)
        stock.setViewMode(QListView.ViewMode.IconMode)
        stock.setMovement(QListView.Movement.Static)
        stock.setResizeMode(QListView.ResizeMode.Adjust)
        stock.setMinimumHeight(210)
        stock.setIconSize(QSize(124, 124))
        stock.setGridSize(QSize(max(134, widgets.em(self, 8.5)), 136 + widgets.em(self, 4.1)))
        stock.itemActivated.connect(lambda item: self.files.open_copy(stock_of(self._folder)[stock.row(item)]))
        return stock

    def _new(self, kind: str, _checked: bool = False) -> None:
        self.files.new(kind)

    def _propose(self, game: str, _checked: bool = False) -> None:
        propose(self.files.tabs, game)

    def showEvent(self, event: QShowEvent) -> None:
        self.recent.clear()
        for path in preferences.recent_files():
            item = QListWidgetItem(f"{printable(path.name)}  ({printable(path.parent.name)})", self.recent)
            item.setToolTip(widgets.tip(printable(str(path))))
            item.setData(PATH, str(path))
        if not self.recent.count():
            QListWidgetItem("None yet.", self.recent).setFlags(Qt.ItemFlag.NoItemFlags)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The window appears first, and the pictures follow.
        if event.type() == QEvent.Type.Paint and self._steps is None:
            self._list_stock()
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._steps = None

    @property
    def _folder(self) -> str:
        return str(self.games.tabData(self.games.currentIndex()))

    def _list_stock(self) -> None:
        self._steps = self._drawing_steps(self._folder)
        self._stepper.start()

    def _step(self) -> None:
        if self._steps is None or next(self._steps, None) is None:
            self._stepper.stop()

    def _drawing_steps(self, folder: str) -> Iterator[object]:
        """The player's clicks are answered between one step and the next."""
        self.stock.clear()
        yield from map(import_module, SLOW_MODULES)
        from designer.window.controls.painting import thumbnail
        from templates.registry import template

        designs = stock_of(folder)
        yield designs
        for report in map(evaluate, designs):
            drawing = template(report.game.id).picture(report)
            picture = thumbnail(drawing, self.stock.iconSize(), self.devicePixelRatioF())
            text = "\n".join(filter(None, (report.design.name, report.summary.kind, report.cost_text)))
            item = QListWidgetItem(QIcon(picture), text, self.stock)
            item.setSizeHint(self.stock.gridSize() - QSize(4, 4))
            item.setToolTip(widgets.tip(f"{report.design.notes}\nDouble-click to open a copy."))
            yield item
