"""The parts that every game's record shares: title, stat block, findings and notes."""

from collections.abc import Sequence
from dataclasses import replace

from rules.house.description import describe
from rules.report import Report
from templates import layout, typeface
from templates.paper import Frame
from templates.registry import template
from templates.shapes import Drawing, Placed, Rect, Text, label_in

MOST_FINDINGS = 12
MOST_REMARK_LINES = 20
STAMP_WIDTH = 78.0
SPACING = 9.0
NAME_SIZE = 16.0


def subtitle(report: Report) -> str:
    author = report.design.author
    title, kind = report.game.title, report.summary.kind
    parts = ["" if title.lower() in kind.lower() else title, kind, f"by {author}" if author else ""]
    if report.house_rules is not None:
        parts.append(f"House rules: {report.house_rules}")
    return " · ".join(part for part in parts if part)


def _name_and_kind(name: str, kind: str, room: float) -> Drawing:
    """On one line if they fit."""
    start = typeface.width(name, NAME_SIZE, True) + 10
    if start + typeface.width(kind, layout.BODY) <= room:
        return Drawing(room, 19, [Text(0, 16, name, NAME_SIZE, True), Text(start, 16, kind, ink="muted")])
    size = next((size for size in (NAME_SIZE, 13) if typeface.width(name, size, True) <= room), 10)
    return layout.stack([*layout.paragraph(name, room, size, bold=True), *layout.paragraph(kind, room, ink="muted")])


def title_block(report: Report, width: float, name: str | None = None, remarks: Sequence[str] = ()) -> Drawing:
    name = report.design.name if name is None else name
    room = width - (0 if report.legal else STAMP_WIDTH + 8)
    words = _name_and_kind(" ".join(name.split()), " ".join(subtitle(report).split()), room)
    shapes: list[Placed | Rect | Text] = [Placed(0, 0, words)]
    if not report.legal:
        stamp = Rect(width - STAMP_WIDTH, 1, STAMP_WIDTH, 18, weight=1.6, radius=2)
        shapes += [stamp, label_in(stamp, "NOT LEGAL", 10, bold=True)]
    main = [figure for figure in report.figures if figure.main]
    blocks = [Drawing(width, words.height + 4, shapes), layout.stat_strip(main, width), layout.gap(3)]
    others = [*remarks, *(f"{figure.label}: {figure.value}" for figure in report.figures if not figure.main)]
    lines = layout.paragraph(" · ".join(filter(None, others)), width, 7.5) if any(others) else []
    blocks += lines if len(lines) <= MOST_REMARK_LINES else [*lines[:MOST_REMARK_LINES], *layout.paragraph("…", width)]
    return replace(layout.stack([*blocks, layout.gap(2)]), keep_with_next=True)


def findings_blocks(report: Report, width: float) -> list[Drawing]:
    """What an opponent should know: errors, and what the house rules change or excuse."""
    blocks = []
    errors = [finding.message for finding in report.findings if finding.severity == "error"]
    if len(errors) > MOST_FINDINGS:
        errors[MOST_FINDINGS:] = [f"And {len(errors) - MOST_FINDINGS:,} more."]
    carried = report.design.house_rules
    house = [f"{label}: {value}" for label, value in describe(carried and carried.agreed(), report.game.id)]
    copied = [f"{label}: {value}" for label, value in describe(carried and carried.from_book(), report.game.id)]
    house += [finding.message for finding in report.findings if finding.waived][:MOST_FINDINGS]
    for title, lines in (("Why it is not legal", errors), ("House rules", house), ("From the rulebook", copied)):
        if lines:
            blocks.append(layout.heading(title, width))
            blocks += [block for line in lines for block in layout.paragraph(f"• {line}", width, 7.5)]
    return blocks


def below_title(report: Report, frame: Frame) -> list[Drawing]:
    return [*template(report.game.id).body(report, frame), *findings_blocks(report, frame.width)]


def notes_blocks(report: Report, width: float) -> list[Drawing]:
    notes = report.design.notes.strip()
    return [layout.gap(4), *layout.paragraph(f"Notes: {notes}", width, 7.5, ink="muted")] if notes else []


def record(report: Report, frame: Frame) -> list[Drawing]:
    title = title_block(report, frame.width)
    rest = Frame(frame.width, frame.height - title.height)
    return [title, *below_title(report, rest), *notes_blocks(report, frame.width)]
