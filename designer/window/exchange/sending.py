"""Warns before a design that is out of date leaves the window."""

from collections.abc import Callable
from functools import reduce

from PySide6.QtWidgets import QWidget

from designer.window.controls import dialogs
from designer.window.document.document import Document
from rules.model import Design
from rules.wording import printable

MOST_LISTED = 5


def send_out(parent: QWidget, document: Document, send: Callable[[Design], object]) -> None:
    if findings := document.outside_findings:
        text = "\n\n".join(printable(finding.message) for finding in findings[:MOST_LISTED])
        answer = dialogs.ask(parent, "Out of date", text, "Update First", "Go On as It Is")
        if answer is None:
            return
        fixes = [finding.fix for finding in findings if finding.fix]
        if answer == "Update First":
            document.edit("Update the ships", lambda design: reduce(lambda it, fix: fix.apply(it), fixes, design))
    send(document.design)
