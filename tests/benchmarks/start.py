"""From launching a process to a painted window."""

import subprocess
import sys
from functools import partial

from catalog.loader import ROOT
from tests.benchmarks.timing import Result, medians

LEAVE = """
import os, resource
def leave():
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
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
USABLE = HULLWRIGHT.format(moment="StartScreen._list_stock = lambda self: leave()", files=[])
PICTURED = HULLWRIGHT.format(
    moment="StartScreen._list_stock = lambda self, fill=StartScreen._list_stock: (fill(self), self.repaint(), leave())",
    files=[],
)
WITH_A_SHIP = HULLWRIGHT.format(
    moment="StartScreen.showEvent = lambda self, event: QTimer.singleShot(2000, leave)",
    files=[str(ROOT / "slag" / "stock" / "sovereign.json")],
)


def megabytes(script):
    return float(subprocess.run([sys.executable, "-c", LEAVE + script], capture_output=True, check=True).stdout)


def results(_folder):
    usable, pictured, bare = medians(*(partial(megabytes, script) for script in (USABLE, PICTURED, BARE)), rounds=15)
    yield Result("start to a usable window", "bare Qt window, 20 models", usable, bare, "1.3×")
    yield Result("start to the stock's pictures", "the same", pictured, bare, "none")
    yield Result("memory with a ship open", "the same", megabytes(WITH_A_SHIP), megabytes(BARE), "150 MB", "MB")
