"""What keys mean on each system and in each alphabet."""

import sys

from PySide6.QtGui import QKeyEvent, QKeySequence

Shortcut = str | QKeySequence.StandardKey

# Qt turns Ctrl into ⌘, and Meta into Control. ⌘Tab and ⌘M are the system's, and the key marked Delete is Backspace.
ON_MACOS = {
    "Ctrl+Tab": ("Meta+Tab",),
    "Ctrl+Shift+Tab": ("Meta+Shift+Tab",),
    "Ctrl+M": ("Ctrl+Shift+M",),
    "Del": ("Backspace", "Del"),
}
_LATIN = "qwertyuiop[]asdfghjkl;zxcvbnm"
# The scan codes of those keys on a PC. X11 and Wayland add 8.
_SCAN_CODES = dict(zip((*range(16, 28), *range(30, 40), *range(44, 51)), _LATIN, strict=True))
# The same keys in the Russian, Ukrainian and Greek layouts, for events that carry no scan code.
_BY_LETTER = {
    letter: latin
    for layout in ("йцукенгшщзхъфывапролджячсмить", "йцукенгшщзхїфівапролджячсмить", ";ςερτυθιοπ[]ασδφγηξκλ΄ζχψωβνμ")
    for letter, latin in zip(layout, _LATIN, strict=True)
    if letter.isalpha()
}
_LAST_LATIN_LETTER = "\u024f"


def keys_for(shortcut: Shortcut) -> list[QKeySequence]:
    if not isinstance(shortcut, str):
        return list(QKeySequence.keyBindings(shortcut))
    keys = ON_MACOS.get(shortcut, (shortcut,)) if sys.platform == "darwin" else (shortcut,)
    return [QKeySequence(key) for key in keys]


def latin_text(event: QKeyEvent) -> str:
    """What was typed, or in another alphabet, the Latin letter that is printed on the same key."""
    text = event.text()
    if not (text.isalpha() and text > _LAST_LATIN_LETTER):
        return text
    scan_code = event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    return _SCAN_CODES.get(scan_code) or _BY_LETTER.get(text.lower(), text)
