"""Asks for files and reads the designs in them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from designer.files.reading import read_file
from designer.window.controls import dialogs
from designer.window.exchange.transfer import tell_remarks
from rules.errors import DesignError
from rules.model import Design


def designs_from_files(parent: QWidget, title: str, wanted: str, suits: Callable[[Design], bool]) -> list[Any]:
    """The player is told of any file that cannot be read, or is not `wanted`."""
    designs = []
    for path in dialogs.files_to_open(parent, title):
        try:
            readings = read_file(path)
            tell_remarks(parent, "Read, with remarks", readings)
            for reading in readings:
                if not suits(reading.design):
                    raise DesignError(f"“{reading.design.name}” is not {wanted}.")
                designs.append(reading.design)
        except DesignError as error:
            dialogs.tell_unreadable(parent, path, error)
    return designs
