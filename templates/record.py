"""A design's record, at full size or compact: the parts that every game shares, round what its template draws."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules.house.description import describe
from rules.registry import GAMES
from rules.report import Report
from templates import forms, layout, masthead, panels, swatches, typeface
from templates.masthead import Stat
from templates.paging import RUNNING_HEAD
from templates.paper import Frame
from templates.registry import template
from templates.shapes import Drawing, Line, Placed, Text
from templates.template import Aboard, Template

MOST_FINDINGS = 12
MOST_REMARK_LINES = 20
# Findings and notes stay on the first page while they take no more than this much of it.
CLOSING_SHARE = 0.16


@dataclass(frozen=True)
class Posting:
    """What a fleet adds to one ship's record."""

    name: str = ""
    number: int | None = None
    remarks: Sequence[str] = ()
    aboard: Aboard = field(default_factory=dict)
    notes: bool = True

    def name_for(self, report: Report) -> str:
        return " ".join((self.name or report.design.name).split())

    def label_for(self, report: Report) -> str:
        return self.name_for(report) if self.number is None else f"#{self.number} {self.name_for(report)}"


ALONE = Posting()


def subtitle(report: Report, remarks: Sequence[str] = ()) -> str:
    form, author = template(report.game.id), report.design.author
    parts = [form.about(report) if form.about else report.summary.kind, *remarks, f"by {author}" if author else ""]
    if report.house_rules is not None:
        parts.append(f"House rules: {report.house_rules}")
    return " ".join(" · ".join(filter(None, parts)).split())


def _stats(report: Report) -> tuple[Sequence[Stat], str]:
    """The strip, and a line of the lesser figures for a game that does not choose its own."""
    if chosen := template(report.game.id).stats:
        return chosen(report), ""
    others = " · ".join(f"{figure.label}: {figure.value}" for figure in report.figures if not figure.main)
    return [Stat(figure.label, figure.value) for figure in report.figures if figure.main], others


def title_block(report: Report, width: float, posting: Posting = ALONE, counter: bool = True) -> Drawing:
    has_counter = counter and report.game.id in GAMES
    number = str(posting.number or "") if has_counter else None
    about = subtitle(report, posting.remarks)
    title = masthead.big_title(posting.name_for(report), about, report.game.title, width, number, report.legal)
    stats, others = _stats(report)
    lines = layout.paragraph(others, width, 7.5) if others else []
    if len(lines) > MOST_REMARK_LINES:
        lines[MOST_REMARK_LINES:] = layout.paragraph("…", width)
    strip = masthead.stat_strip(stats, width, wears=template(report.game.id).wears)
    whole = layout.stack([title, strip, *lines, layout.gap(3)])
    return replace(whole, keep_with_next=True, owner=posting.label_for(report))


def _findings(report: Report) -> list[tuple[str, list[str]]]:
    """What an opponent should know: errors, and what the house rules change or excuse."""
    errors = [finding.message for finding in report.findings if finding.severity == "error"]
    if len(errors) > MOST_FINDINGS:
        errors[MOST_FINDINGS:] = [f"And {len(errors) - MOST_FINDINGS:,} more."]
    carried = report.design.house_rules
    house = [f"{label}: {value}" for label, value in describe(carried and carried.agreed(), report.game.id)]
    copied = [f"{label}: {value}" for label, value in describe(carried and carried.from_book(), report.game.id)]
    house += [finding.message for finding in report.findings if finding.waived][:MOST_FINDINGS]
    return [("Why it is not legal", errors), ("House rules", house), ("From the rulebook", copied)]


def _listings(listings: Sequence[tuple[str, list[str]]], frame: Frame) -> list[Drawing]:
    blocks: list[Drawing] = []
    for title, lines in listings:
        words = [block for line in lines for block in layout.paragraph(f"• {line}", frame.width - 2 * panels.PAD, 8)]
        blocks += panels.running_panel(title, words, frame)
    return blocks


def findings_blocks(report: Report, width: float) -> list[Drawing]:
    return _listings(_findings(report), Frame(width, 300))


def _form_for(report: Report, posting: Posting) -> Template[Any, Any]:
    form = template(report.game.id)
    return form.carrying(posting.aboard) if form.carrying and posting.aboard else form


def _closing(report: Report, width: float, posting: Posting) -> list[Drawing]:
    unlisted = {} if template(report.game.id).carrying else posting.aboard
    bays = [f"Bay {bay}: {', '.join(map(str, craft))}" for bay, craft in unlisted.items()]
    carries = _listings([("Carries", bays)], Frame(width, 300))
    notes = report.design.notes.strip() if posting.notes else ""
    remarks = [layout.gap(4), *forms.small_print(f"Notes: {notes}", width)] if notes else []
    return [*carries, *findings_blocks(report, width), *remarks]


class Recorder:
    """Draws records. Ships of one design share a drawing, which keeps a large fleet quick and its file small."""

    def __init__(self) -> None:
        self._bodies: dict[object, tuple[Report, list[Drawing]]] = {}
        self._compacts: dict[object, tuple[Report, Drawing | None]] = {}
        self._annexes: dict[object, tuple[Report, Drawing | None]] = {}

    def full(self, report: Report, frame: Frame, posting: Posting = ALONE) -> list[Drawing]:
        title, closing = title_block(report, frame.width, posting), _closing(report, frame.width, posting)
        below = sum(block.height for block in closing)
        kept = below if below <= frame.height * CLOSING_SHARE else 0
        room = Frame(frame.width, frame.height - max(title.height, RUNNING_HEAD) - kept)
        key = id(report), room, *posting.aboard.items()
        if key not in self._bodies:
            self._bodies[key] = report, _form_for(report, posting).body(report, room)
        return [title, *self._bodies[key][1], *closing]

    def compact(self, report: Report, frame: Frame, posting: Posting = ALONE) -> Drawing | None:
        """One block as wide as the frame and as tall as it needs; None if the frame cannot hold it."""
        label = posting.label_for(report)
        title = masthead.small_title(label, subtitle(report, posting.remarks), frame.width, report.legal)
        strip = masthead.stat_strip(_stats(report)[0], frame.width, 13, template(report.game.id).wears)
        head = [title, strip, layout.gap(1.5)]
        closing = _closing(report, frame.width, replace(posting, notes=False))
        room = Frame(frame.width, frame.height - sum(block.height for block in (*head, *closing)))
        key = id(report), room, *posting.aboard.items()
        if key not in self._compacts:
            self._compacts[key] = report, _compact_body(_form_for(report, posting), report, room)
        body = self._compacts[key][1]
        if body is None or body.height > room.height + 0.01:
            return None
        return replace(_keyed_in_title(layout.stack([*head, body, *closing]), title, report.legal), owner=label)

    def annex(self, report: Report, frame: Frame, samples: bool = False) -> Drawing | None:
        """What must be printed as well as the compact record, if anything. It may be taller than the frame."""
        key, draw = (id(report), frame, samples), template(report.game.id).annex
        if key not in self._annexes:
            blocks = draw(report, frame, samples) if draw else []
            self._annexes[key] = report, layout.stack(blocks) if blocks else None
        return self._annexes[key][1]


def _keyed_in_title(whole: Drawing, title: Drawing, legal: bool) -> Drawing:
    """The marks of its key stand at the end of its title if they fit there, which spares the page a line."""
    marks = {mark: meaning for mark, meaning in whole.key.items() if mark in swatches.SWATCHES}
    words = (shape for shape in title.shapes if isinstance(shape, Text))
    used = max(shape.x + typeface.extent(shape) for shape in words) + 2 * panels.GUTTER
    lines = swatches.legend(marks, title.width)
    if not legal or len(lines) != 1 or used + lines[0].width > title.width:
        return whole
    key = {code: name for code, name in whole.key.items() if code not in marks}
    return replace(whole, shapes=[*whole.shapes, Placed(title.width - lines[0].width, 5.5, lines[0])], key=key)


def _compact_body(form: Template[Any, Any], report: Report, room: Frame) -> Drawing | None:
    if room.height <= 0:
        return None
    if form.compact:
        return form.compact(report, room)
    return form.card(report, room) if form.card else None


def record(report: Report, frame: Frame) -> list[Drawing]:
    return Recorder().full(report, frame)


def silhouette(report: Report, ink: str) -> Drawing:
    """The design's outline, bow up, or an arrowhead for a game that draws none."""
    if drawn := template(report.game.id).silhouette:
        return drawn(report, ink)
    return Drawing(24, 30, [Line(((12, 0), (24, 30), (12, 23), (0, 30)), weight=1, fill=ink)])
