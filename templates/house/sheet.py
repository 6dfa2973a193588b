"""House rules as a handout."""

from collections.abc import Iterator

from catalog.registry import KINDS
from rules.house.description import describe
from rules.house.model import RuleSet
from rules.report import Report
from templates import layout
from templates.paper import Frame
from templates.shapes import Drawing
from templates.template import Template


def body(report: Report[RuleSet, RuleSet], frame: Frame) -> list[Drawing]:
    blocks = []
    for kind, section in report.facts.games.items():
        blocks.append(layout.heading(KINDS[kind].full_name, frame.width))
        for label, value in describe(section, kind):
            blocks += layout.paragraph(f"• {label}: {value}", frame.width, 9)
    return blocks or layout.paragraph("Everything is by the book.", frame.width, 9)


def contents(report: Report[RuleSet, RuleSet]) -> Iterator[tuple[str, str]]:
    for kind, section in report.facts.games.items():
        yield from ((f"{KINDS[kind].full_name}, {label.lower()}", value) for label, value in describe(section, kind))


TEMPLATE = Template(picture=lambda report: layout.stack(body(report, Frame(420, 0))[:80]), body=body, contents=contents)
