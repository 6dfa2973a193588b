"""Opens the window, or says what the machine lacks. Qt would only abort."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from designer.memory import without_collecting

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

NO_DISPLAY = """Hullwright cannot open its window, because there is no display.
Run it from a desktop session, or connect with `ssh -X`.
These work without one: hullwright check, sheet, export, arrange, prove and schema. See hullwright --help."""

NO_LIBRARIES = """Hullwright cannot open its window: {cause}
Check that DISPLAY names a running desktop, and that Qt's system libraries are installed.
  Debian, Ubuntu: sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 \\
      libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
  Fedora: sudo dnf install mesa-libEGL libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms
The commands, such as hullwright check and hullwright sheet, work without them."""


def qt_loads() -> bool:
    """Says what to install if it does not."""
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        print(NO_LIBRARIES.format(cause=error), file=sys.stderr)
        return False
    return True


def open_window(files: Sequence[Path]) -> int:
    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if sys.platform == "linux" and not has_display:
        print(NO_DISPLAY, file=sys.stderr)
        return 2
    with without_collecting():
        # PySide reads the source of each module that is imported after it, so pydantic and the readers load first.
        import_module("designer.files.stock")
        if not qt_loads():
            return 2
        application = _application()
        window = import_module("designer.window.shell.application").start(application, files)
        # What is loaded by now stays for good, so no later collection need look at it.
        gc.freeze()
    status = application.exec()
    del window
    return status


def _application() -> "QApplication":
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    def explain_failure(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(NO_LIBRARIES.format(cause="Qt could not reach the display."), file=sys.stderr, flush=True)
            os._exit(2)
        print(message, file=sys.stderr)

    qInstallMessageHandler(explain_failure)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return application
