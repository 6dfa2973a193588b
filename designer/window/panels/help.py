"""Help: each game's rulings and checks, the keys, and the credits."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QTextBrowser, QWidget

from designer import manual
from designer.window.controls import widgets


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget, topic: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Hullwright Help")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        pages = manual.pages()
        self.topics = widgets.named(QListWidget(), "Topics", maximumWidth=widgets.em(self, 12))
        self.topics.addItems([page.title for page in pages.values()])
        self.text = widgets.named(QTextBrowser(), "Help text", openLinks=False)
        self.text.document().setDocumentMargin(12)
        texts = [page.markdown for page in pages.values()]
        self.topics.currentRowChanged.connect(lambda row: self.text.setMarkdown(texts[row]))
        self.topics.setCurrentRow(list(pages).index(topic) if topic in pages else 0)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.setLayout(widgets.column(widgets.row(self.topics, self.text), buttons, margin=10))
        self.resize(min(980, parent.width()), min(640, parent.height()))
