"""From launching a process to a painted window."""

import subprocess
import sys
from functools import partial

from catalog.loader import ROOT
from tests.benchmarks.timing import Result, medians

LEAVE = """
import os, resource, sys
def leave():
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
    for worker in getattr(sys.modules.get("multiprocessing"), "active_children", list)():
        worker.kill()
    os._exit(0)
"""
BARE = """
from pydantic import create_model
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
models = [create_model(f"Model{n}", name=(str, ""), count=(int, 0), parts=(list[int], [])) for n in range(20)]
class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, leave)
application = QApplication([])
window = Window()
window.resize(1366, 768)
window.show()
application.exec()
"""
# Runs the real entry point, and leaves at some moment in the start screen's life.
HULLWRIGHT = """
from designer.cli.main import main
from designer.window.shell import launch
def application(make=launch._application):
    from PySide6.QtCore import QTimer
    from designer.window.shell.start import StartScreen
    {moment}
    return make()
launch._application = application
main({files})
"""
# The click comes just after the first paint, so it queues behind whatever the window has put off until then.
ANSWERED = HULLWRIGHT.format(
    moment="""from designer.window.shell.start import Card
    StartScreen._new = lambda *_: leave()
    def paint_and_click(self, event, paint=Card.paintEvent):
        paint(self, event)
        QTimer.singleShot(1, self.click)
    Card.paintEvent = paint_and_click""",
    files=[],
)
PICTURED = HULLWRIGHT.format(
    moment="""def show(self, cards, fill=StartScreen._show_cards):
        fill(self, cards)
        self.repaint()
        cards and leave()
    StartScreen._show_cards = show""",
    files=[],
)
WITH_A_SHIP = HULLWRIGHT.format(
    moment="StartScreen.showEvent = lambda self, event: QTimer.singleShot(2000, leave)",
    files=[str(ROOT / "slag" / "stock" / "sovereign.json")],
)


def megabytes(script):
    process = subprocess.Popen(
        [sys.executable, "-c", LEAVE + script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    with process:
        return float(process.stdout.readline())


def results(_folder):
    answered, pictured, bare = medians(
        *(partial(megabytes, script) for script in (ANSWERED, PICTURED, BARE)), rounds=15
    )
    yield Result("start to the first answered click", "bare Qt window, 20 models", answered, bare, "1.3×")
    yield Result("start to the stock's pictures", "the same", pictured, bare, "none")
    yield Result("memory with a ship open", "the same", megabytes(WITH_A_SHIP), megabytes(BARE), "150 MB", "MB")
