"""Asks for files and reads the designs in them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from designer.files.reading import read_file
from designer.window.controls import dialogs
from designer.window.exchange.transfer import MOST_REMARKS, tell_remarks
from rules.errors import DesignError
from rules.model import Design
from rules.wording import printable


def read_chosen_files(parent: QWidget, title: str, objection: Callable[[Design], str]) -> list[Design]:
    """The player is told of any file that cannot be read, and of the `objection` to any design that is left out."""
    found = []
    for path in dialogs.files_to_open(parent, title):
        try:
            readings = read_file(path)
        except DesignError as error:
            dialogs.tell_unreadable(parent, path, error)
            continue
        objections = [(reading, objection(reading.design)) for reading in readings]
        refusals = [printable(f"“{reading.design.name}” {why}.") for reading, why in objections if why]
        if refusals:
            dialogs.tell(parent, "Left out", "\n".join(refusals[:MOST_REMARKS]))
        taken = [reading for reading, why in objections if not why]
        tell_remarks(parent, "Read, with remarks", taken)
        found += [reading.design for reading in taken]
    return found


def designs_from_files(parent: QWidget, title: str, wanted: str, suits: Callable[[Design], bool]) -> list[Any]:
    return read_chosen_files(parent, title, lambda it: "" if suits(it) else f"is not {wanted}")
