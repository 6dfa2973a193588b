"""From launching a process to a painted window."""

import subprocess
import sys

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
HULLWRIGHT = """
from PySide6.QtCore import QTimer
from designer.cli.main import main
from designer.window.start import StartScreen
StartScreen.paintEvent = lambda self, event: QTimer.singleShot(0, leave)
main([])
"""
WITH_A_SHIP = """
from PySide6.QtCore import QTimer
from catalog.loader import ROOT
from designer.cli.main import main
from designer.window.start import StartScreen
StartScreen.showEvent = lambda self, event: QTimer.singleShot(2000, leave)
main([str(ROOT / "slag" / "stock" / "sovereign.json")])
"""


def megabytes(script):
    return float(subprocess.run([sys.executable, "-c", LEAVE + script], capture_output=True, check=True).stdout)


def results(_folder):
    times = medians(lambda: megabytes(HULLWRIGHT), lambda: megabytes(BARE), rounds=11)
    yield Result("start to a usable window", "bare Qt window, 20 models", *times, "1.3×")
    yield Result("memory with a ship open", "the same", megabytes(WITH_A_SHIP), megabytes(BARE), "150 MB", "MB")
