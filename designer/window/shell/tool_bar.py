"""The tool bar, which redraws its icons when the theme changes."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar

from designer.window.controls.icons import icon


class ToolBar(QToolBar):
    def __init__(self) -> None:
        super().__init__("Tools", movable=False, iconSize=QSize(16, 16))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggleViewAction().setVisible(False)
        self.icons: dict[QAction, str] = {}

    def add(self, action: QAction, icon_name: str, text: str) -> None:
        self.icons[action] = icon_name
        action.setIcon(icon(icon_name))
        action.setIconText(text)
        action.setIconVisibleInMenu(False)
        self.addAction(action)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            for action, name in getattr(self, "icons", {}).items():
                action.setIcon(icon(name))
