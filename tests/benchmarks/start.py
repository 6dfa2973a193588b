"""From launching a process to a painted window."""

import subprocess
import sys
from functools import partial
from statistics import median

from catalog.loader import ROOT
from tests.benchmarks.timing import Result, medians

LEAVE = """
import os, resource
def leave(figure=None):
    print(figure or resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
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
# The click comes once the start screen is painted and has set about the stock's pictures.
ANSWERED = HULLWRIGHT.format(
    moment="""StartScreen._new = lambda *_: leave()
    def _list_stock(self, begin=StartScreen._list_stock):
        begin(self)
        QTimer.singleShot(0, self.cards["slag"].click)
    StartScreen._list_stock = _list_stock""",
    files=[],
)
# The click comes just as the first step of that begins, so it must wait.
KEPT_WAITING = HULLWRIGHT.format(
    moment="""StartScreen._new = lambda *_: leave()
    def _drawing_steps(self, folder, steps=StartScreen._drawing_steps):
        QTimer.singleShot(0, self.cards["slag"].click)
        yield from steps(self, folder)
    StartScreen._drawing_steps = _drawing_steps""",
    files=[],
)
# Leaves with the longest step's time in place of the memory.
PICTURED = HULLWRIGHT.format(
    moment="""import time
    def _drawing_steps(self, folder, steps=StartScreen._drawing_steps):
        times = [time.perf_counter()]
        for step in steps(self, folder):
            times.append(time.perf_counter())
            yield step
        self.repaint()
        leave(1000 * max(later - earlier for earlier, later in zip(times, times[1:])))
    StartScreen._drawing_steps = _drawing_steps""",
    files=[],
)
WITH_A_SHIP = HULLWRIGHT.format(
    moment="StartScreen.showEvent = lambda self, event: QTimer.singleShot(2000, leave)",
    files=[str(ROOT / "slag" / "stock" / "sovereign.json")],
)


def figure_from(script):
    done = subprocess.run([sys.executable, "-c", LEAVE + script], capture_output=True, check=True, timeout=60)
    return float(done.stdout)


def results(_folder):
    scripts = ANSWERED, KEPT_WAITING, PICTURED, BARE
    answered, waiting, pictured, bare = medians(*(partial(figure_from, script) for script in scripts), rounds=25)
    yield Result("start to the first answered click", "bare Qt window, 20 models", answered, bare, "1.3×")
    yield Result("the same, if it lands as a step begins", "the same", waiting, bare, "none")
    yield Result("start to the stock's pictures", "the same", pictured, bare, "none")
    pause = median(figure_from(PICTURED) for _ in range(9))
    yield Result("the longest wait for a click until then", "the same", pause, bare, "none")
    yield Result("memory with a ship open", "the same", figure_from(WITH_A_SHIP), figure_from(BARE), "150 MB", "MB")
