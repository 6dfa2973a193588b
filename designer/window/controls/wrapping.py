"""Fits a list of phrases into a set number of lines."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics


def wrapped(phrases: Sequence[str], metrics: QFontMetrics, width: int, most_lines: int) -> list[str]:
    """Joins them with commas, and breaks only between them. What does not fit is elided."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and (len(lines) == most_lines or metrics.horizontalAdvance(f"{lines[-1]}, {phrase},") <= width):
            lines[-1] += f", {phrase}"
        else:
            lines[-1:] = [f"{lines[-1]},", phrase] if lines else [phrase]
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines]
