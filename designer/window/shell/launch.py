"""Opens the window, or says what the machine lacks. Qt would only abort."""

import builtins
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from rules.memory import without_collecting

if TYPE_CHECKING:
    from designer.window.shell.application import Application

NO_DISPLAY = """Hullwright cannot open its window, because there is no display.
Run it from a desktop session, or connect with `ssh -X`.
These work without one: hullwright check, sheet, export, arrange, prove and schema. See hullwright --help."""

ADVICE = {
    "linux": """Check that DISPLAY names a running desktop, and that Qt's system libraries are installed.
  Debian, Ubuntu: sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 \\
      libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
  Fedora: sudo dnf install mesa-libEGL libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms""",
    "win32": """The window needs 64-bit Windows 10 or 11, and the Microsoft Visual C++ Redistributable (x64).
If you have both, unpack or install Hullwright again: a virus scanner may have taken one of its files.""",
    "darwin": """The window needs a version of macOS that Apple still updates.
If you have one, unpack or install Hullwright again.""",
}
_ERROR_ICON = 0x10


def explain_failure(cause: object) -> None:
    text = (
        f"Hullwright cannot open its window: {cause}\n{ADVICE.get(sys.platform, ADVICE['linux'])}\n"
        "The commands, such as hullwright check and hullwright sheet, work without the window."
    )
    if sys.stderr is not None:
        print(text, file=sys.stderr, flush=True)
    elif sys.platform == "win32":
        # hullwright-app has no console, and there is no Qt to make a dialog.
        import_module("ctypes").windll.user32.MessageBoxW(None, text, "Hullwright", _ERROR_ICON)
    if sys.platform == "darwin" and not (sys.stderr and sys.stderr.isatty()):
        script = 'on run argv\ndisplay alert "Hullwright" message (item 1 of argv) giving up after 60\nend run'
        import_module("subprocess").call(["/usr/bin/osascript", "-e", script, text])


def qt_loads() -> bool:
    """Says what to install if it does not."""
    plain_import = builtins.__import__
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        explain_failure(error)
        return False
    # PySide would read the source of every module that is imported from now on, to look for features that we never use.
    builtins.__import__ = plain_import
    return True


def open_window(files: Sequence[Path]) -> int:
    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if sys.platform == "linux" and not has_display:
        print(NO_DISPLAY, file=sys.stderr)
        return 2
    with without_collecting():
        if not qt_loads():
            return 2
        application = _application()
        window = application.start(files)
        # What is loaded by now stays for good, so no later collection need look at it.
        gc.freeze()
    status = application.exec()
    del window
    return status


def _application() -> "Application":
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    from designer.window.shell.application import Application

    def pass_on(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            explain_failure("Qt could not reach the display.")
            os._exit(2)
        print(message, file=sys.stderr)

    qInstallMessageHandler(pass_on)
    application = Application(sys.argv[:1])
    qInstallMessageHandler(None)
    return application
