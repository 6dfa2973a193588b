"""A fleet's roster, and its picture."""

from collections.abc import Iterator, Mapping
from itertools import compress
from typing import Any

from rules.fleet.model import Fleet
from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from rules.wording import number
from templates import forms, layout, panels, typeface
from templates.fleet.ships import number_runs
from templates.layout import Column
from templates.paper import Frame
from templates.record import findings_blocks, title_block
from templates.registry import template
from templates.shapes import Drawing, Rect, Text
from templates.template import Template

LONGEST_MANIFEST = 300
ROW = 12.5
LOST_WIDTH = 34.0


def _remarks(roster: Roster, vessel: Vessel) -> str:
    report, place = vessel.report, roster.places.get(vessel.number)
    aboard = number_runs(roster.carried.get(vessel.number, ()))
    remarks = [
        "" if report.legal else "NOT LEGAL",
        "" if report.house_rules is None else "House rules",
        f"Aboard #{place.carrier}, bay {place.bay}" if place else "",
        f"Carries {aboard if len(aboard) < LONGEST_MANIFEST else 'those listed on its record'}" if aboard else "",
    ]
    return ". ".join(filter(None, remarks))


def _row(roster: Roster, vessel: Vessel, page: object) -> list[object]:
    kind, cost, size, partial = vessel.report.summary
    price = "–" if cost is None else f"{'≥' if partial else ''}{number(cost)}"
    return [vessel.number, vessel.name, vessel.report.design.name, kind, size, price, _remarks(roster, vessel), page]


def _lost_box(row: Drawing, tag: str) -> Rect:
    return Rect(row.width + 3, 0, LOST_WIDTH - 3, row.height, stroke="muted", weight=0.5, tag=tag)


def _with_lost_boxes(table: list[Drawing]) -> list[Drawing]:
    """Each has room for a tick or for the points lost, and the last is for their total."""
    head, *rows = table
    width, middle = head.width + LOST_WIDTH, head.width + (LOST_WIDTH + 3) / 2
    title = Text(middle, head.height / 2 + 1.85, "LOST", 6.5, True, "center", "muted")
    blocks = [Drawing(width, head.height, [*head.shapes, title], keep_with_next=True)]
    total = Drawing(head.width, ROW, [Text(head.width, 9, "Lost in all", 8, True, "right")])
    for place, row in (*enumerate(rows, 1), ("total", total)):
        blocks.append(Drawing(width, row.height, [*row.shapes, _lost_box(row, f"lost/{place}")], header=blocks[0]))
    return blocks


def roster_table(report: Report[Fleet, Roster], frame: Frame, pages: Mapping[int, int] | None = None) -> list[Drawing]:
    """`pages` says where each ship's record is, by roster number."""
    roster, room = report.facts, frame.width - 2 * panels.PAD
    if not roster.vessels:
        return [*panels.running_panel("Roster", layout.paragraph("This fleet has no ships yet.", room), frame)]
    labels = {game.size_label for game in roster.games}
    size_label = labels.pop() if len(labels) == 1 else "Size"
    columns = [Column("#", 0.8, bold=True), Column("Ship", 2.8, "left", True), Column("Design", 2.4, "left")]
    columns += [Column("Type", 2.2, "left"), Column(size_label, max(1, len(size_label) / 6.5)), Column("Cost", 1.2)]
    columns += [Column("Remarks", 4.8, "left"), Column("Page", 0.8)]
    rows = [_row(roster, vessel, (pages or {}).get(vessel.number, "–")) for vessel in roster.vessels]
    # The Page column stays, so that the roster is as tall before its numbers are known as after.
    kept = [it.title == "Page" or any(row[at] not in ("", "–") for row in rows) for at, it in enumerate(columns)]
    columns, rows = list(compress(columns, kept)), [list(compress(row, kept)) for row in rows]
    table = forms.banded_table(columns, rows, room - LOST_WIDTH, size=8, row_height=ROW)
    return [*panels.running_panel("Roster", _with_lost_boxes(table), frame)]


def roster_record(report: Report[Any, Roster], frame: Frame, pages: Mapping[int, int]) -> list[Drawing]:
    title, notes = title_block(report, frame.width, counter=False), report.design.notes.strip()
    return [
        title,
        *roster_table(report, Frame(frame.width, frame.height - title.height), pages),
        *findings_blocks(report, frame.width),
        *([layout.gap(4), *forms.small_print(f"Notes: {notes}", frame.width)] if notes else []),
    ]


def picture(report: Report[Fleet, Roster]) -> Drawing:
    roster, tiles = report.facts, []
    for index, ship in roster.fielded[:12]:
        drawing = layout.shrunk(template(ship.game.id).picture(ship), 140, 170)
        name = typeface.elided(f"{roster.fleet.ships[index].count} × {ship.design.name}", 9, 140, True)
        caption = Drawing(140, 14, [Text(70, 10, name, 9, True, "center", max_width=140)])
        tiles.append(layout.stack([caption, layout.centred(drawing, 140)]))
    if len(roster.fielded) > len(tiles):
        tiles.append(
            Drawing(140, 14, [Text(70, 10, f"and {len(roster.fielded) - len(tiles)} more", 9, align="center")])
        )
    return layout.stack(layout.flow(tiles, 3 * 140 + 16))


def contents(report: Report[Fleet, Roster]) -> Iterator[tuple[str, str]]:
    return ((squadron.design.name, str(squadron.count)) for squadron in report.facts.fleet.ships)


TEMPLATE = Template(picture=picture, body=roster_table, contents=contents)
