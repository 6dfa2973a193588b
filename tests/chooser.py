"""Answers the dialog that chooses designs, as a player does."""

from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication


def shown(browser, heading="Design"):
    model = browser.model
    column = [column.heading for column in model.columns].index(heading)
    return [model.index(row, column).data() for row in range(model.rowCount())]


def click_row(player, browser, name, modifier=Qt.KeyboardModifier.ControlModifier):
    player.qtbot.waitUntil(lambda: name in shown(browser), timeout=60_000)
    cell = browser.model.index(shown(browser).index(name), 1)
    browser.table.scrollTo(cell)
    player.click(browser.table.viewport(), browser.table.visualRect(cell).center(), modifier)


@contextmanager
def answering(player, answer):
    """`answer` is given the dialog that the block opens. It is cancelled if it is still open after that."""
    outcome = []

    def run():
        if not (dialog := QApplication.activeModalWidget()):
            return
        timer.stop()
        try:
            player.activate(dialog)
            answer(dialog)
            outcome.append(None)
        except BaseException as error:
            outcome.append(error)
        if dialog.isVisible():
            dialog.reject()

    timer = QTimer(interval=0)
    timer.timeout.connect(run)
    timer.start()
    yield
    timer.stop()
    assert outcome, "no dialog opened"
    if outcome[0]:
        raise outcome[0]
    player.activate(player.window)


def choosing(player, *names):
    def answer(dialog):
        for name in names:
            click_row(player, dialog.browser, name)
        player.click(player.control("Choose", dialog))

    return answering(player, answer)


def choosing_file(player, path):
    player.paths.append(path)
    return answering(player, lambda dialog: player.click(player.control("Another File…", dialog)))
