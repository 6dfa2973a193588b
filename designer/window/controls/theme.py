"""Light and dark colours, for widgets and for the inks that shapes name."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

Role = QPalette.ColorRole

# Each ink as (light, dark).
INKS = {
    "window": ("#f1f3f6", "#24282f"),
    "paper": ("#ffffff", "#181b20"),
    "band": ("#f4f6f9", "#20242b"),
    "button": ("#fbfcfd", "#343a44"),
    "ink": ("#1b2230", "#e8ebf0"),
    "muted": ("#535d6d", "#a9b2bf"),
    "faint": ("#c3c9d2", "#4a525e"),
    "grid": ("#e6e9ee", "#272c34"),
    "disabled": ("#8b93a0", "#79828f"),
    "highlight": ("#1f5fbf", "#2f66b8"),
    "on-highlight": ("#ffffff", "#ffffff"),
    "accent": ("#1a56b0", "#84b6ff"),
    "error": ("#b3261e", "#ff938a"),
    "warning": ("#835400", "#f2c465"),
    "advice": ("#535d6d", "#a9b2bf"),
    "good": ("#17683a", "#7fd89e"),
    "error-ground": ("#fce9e7", "#47262a"),
    "good-ground": ("#e2f4e8", "#1e3a2b"),
    "box": ("#ffffff", "#2d333c"),
    "shade": ("#d5dae2", "#444c58"),
    "weapon": ("#ecc3b4", "#74423a"),
    "engine": ("#fff6d9", "#443f2b"),
    "defence": ("#e6f0fc", "#293a4f"),
    "internal": ("#a9b2c0", "#6d7888"),
    "core": ("#434c5b", "#c2cad6"),
    "tab": ("#1b3a66", "#b7c9e4"),
    "on-tab": ("#ffffff", "#181b20"),
    "hull": ("#e6ebf3", "#222831"),
    "nozzle": ("#8494ab", "#596576"),
    "burnt": ("#252a33", "#07080a"),
    "mark": ("#c4160c", "#ff8a7e"),
    "danger": ("#f6bdb6", "#6b3236"),
    "caution": ("#ffe9b0", "#54471f"),
    "safe": ("#d9f0dc", "#1e3a2b"),
    "side-1": ("#1f5fbf", "#84b6ff"),
    "side-2": ("#c0301c", "#ff938a"),
    "side-3": ("#1c7a41", "#7fd89e"),
    "side-4": ("#d08a00", "#f2c465"),
    "side-1-tint": ("#d6e5fa", "#22344f"),
    "side-2-tint": ("#fbdad3", "#47262a"),
    "side-3-tint": ("#d7efdd", "#1e3a2b"),
    "side-4-tint": ("#fdeec4", "#443a1e"),
    "series-1": ("#1f5fbf", "#84b6ff"),
    "series-2": ("#b8420f", "#ff9f70"),
    "series-3": ("#17683a", "#7fd89e"),
    "series-4": ("#7a3fb0", "#cba6f7"),
    "series-5": ("#835400", "#f2c465"),
    "series-6": ("#0d6a75", "#72d4e0"),
}
SERIES = [ink for ink in INKS if ink.startswith("series")]
# Each severity has a shape as well as a colour.
GLYPHS = {"error": "✕", "warning": "!", "advice": "i"}
_ROLES = {
    "window": (Role.Window,),
    "paper": (Role.Base, Role.ToolTipBase),
    "band": (Role.AlternateBase,),
    "ink": (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText),
    "muted": (Role.PlaceholderText,),
    "highlight": (Role.Highlight, Role.Accent),
    "on-highlight": (Role.HighlightedText,),
    "accent": (Role.Link,),
}
# Fusion draws an outline by darkening the window's colour, and the focus by darkening the highlight. Both vanish on a
# dark ground. A menu is raised instead, since drop-down lists take their ground from its window colour.
_DARK_EDGES = {
    ("QCheckBox", "QRadioButton", "TickList", "Bills", "QLineEdit", "QAbstractSpinBox"): {Role.Window: "muted"},
    ("QComboBox", "QPushButton"): {Role.Highlight: "accent", Role.HighlightedText: "paper"},
    ("QMenu",): {Role.Base: "shade"},
}


@cache
def _color(ink: str, dark: bool) -> QColor:
    return QColor(INKS[ink][dark])


@cache
def is_dark() -> bool:
    """Every stroke of paint asks, and only `apply` changes the answer."""
    return QApplication.palette().window().color().lightness() < 128


def color(ink: str, dark: bool | None = None) -> QColor:
    return _color(ink, is_dark() if dark is None else dark)


@cache
def _wash(ink: str, alpha: int, dark: bool) -> QColor:
    translucent = QColor(color(ink, dark))
    translucent.setAlpha(alpha)
    return translucent


def wash(ink: str, alpha: int) -> QColor:
    return _wash(ink, alpha, is_dark())


def apply(choice: str) -> None:
    """`choice` is "light", "dark" or "system"."""
    system_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = choice == "dark" or (choice != "light" and system_dark)
    palette = QPalette(color("button", dark), color("window", dark))
    for ink, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, color(ink, dark))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, color("disabled", dark))
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("Fusion")
    is_dark.cache_clear()
    QApplication.setPalette(palette)
    for widget_classes, inks in _DARK_EDGES.items():
        own = QPalette(palette)
        for role, ink in inks.items() if dark else ():
            own.setColor(role, color(ink, dark))
        for widget_class in widget_classes:
            QApplication.setPalette(own, widget_class)  # type: ignore[arg-type]
