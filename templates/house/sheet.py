"""House rules as a handout."""

from collections.abc import Iterator

from catalog.registry import KINDS
from rules.house.description import describe
from rules.house.model import RuleSet
from rules.report import Report
from templates import forms, layout, panels
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import Drawing
from templates.template import Template

COLUMNS = (Column("", 1, "left", bold=True), Column("", 2.2, "left"))
PICTURE = Frame(420, 500)
# A longer rule is set as a paragraph, which can run on to another page.
LONGEST_IN_TABLE = 1000


def body(report: Report[RuleSet, RuleSet], frame: Frame) -> list[Drawing]:
    blocks: list[Drawing] = []
    width = frame.width - 2 * panels.PAD
    for kind, section in report.facts.games.items():
        rules = list(describe(section, kind))
        rows = [(label, value) for label, value in rules if len(value) <= LONGEST_IN_TABLE]
        lines = forms.banded_table(COLUMNS, rows, width, size=10.5, row_height=19)
        for label, value in rules:
            lines += layout.paragraph(f"{label}: {value}", width, 10.5) if len(value) > LONGEST_IN_TABLE else []
        blocks += panels.running_panel(KINDS[kind].full_name, lines, frame)
    return blocks or layout.paragraph("Everything is by the book.", frame.width, 10.5)


def contents(report: Report[RuleSet, RuleSet]) -> Iterator[tuple[str, str]]:
    for kind, section in report.facts.games.items():
        yield from ((f"{KINDS[kind].full_name}, {label.lower()}", value) for label, value in describe(section, kind))


TEMPLATE = Template(picture=lambda report: layout.stack(body(report, PICTURE)[:3]), body=body, contents=contents)
