"""A fleet's roster, then its ships, its counters and a play aid."""

from collections.abc import Iterator

from rules.fleet.model import Fleet
from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from rules.wording import number
from templates import layout, typeface
from templates.aids import play_aid
from templates.fleet.ships import number_runs, ship_sections
from templates.layout import Column
from templates.paging import NEW_PAGE
from templates.paper import Frame
from templates.registry import template
from templates.shapes import MM, Drawing, Line, Rect, Shape, Text
from templates.template import Template

COUNTER = 18 * MM
LONGEST_MANIFEST = 300


def _remarks(roster: Roster, vessel: Vessel) -> str:
    report, place = vessel.report, roster.places.get(vessel.number)
    aboard = number_runs(roster.carried.get(vessel.number, ()))
    remarks = [
        "" if report.legal else "NOT LEGAL",
        "" if report.house_rules is None else "House rules",
        f"Aboard #{place.carrier}, bay {place.bay}" if place else "",
        f"Carries {aboard if len(aboard) < LONGEST_MANIFEST else 'those listed on its sheet'}" if aboard else "",
    ]
    return ". ".join(filter(None, remarks))


def roster_table(report: Report[Fleet, Roster], frame: Frame) -> list[Drawing]:
    roster = report.facts
    size_label = roster.games[0].size_label if roster.games else "Size"
    columns = [Column("#", 0.7), Column("Ship", 3, "left"), Column("Design", 2.6, "left"), Column("Type", 2, "left")]
    columns += [
        Column(size_label, max(1, len(size_label) / 6.5)),
        Column("Cost", 1.2),
        Column("Remarks", 3.5, "left"),
        Column("Lost", 0.8),
    ]
    rows = []
    for vessel in roster.vessels:
        kind, cost, size, partial = vessel.report.summary
        price = "–" if cost is None else f"{'≥' if partial else ''}{number(cost)}"
        rows.append(
            [vessel.number, vessel.name, vessel.report.design.name, kind, size, price, _remarks(roster, vessel), "☐"]
        )
    return [layout.heading("Roster", frame.width), *layout.table(columns, rows, frame.width)]


def _counter(vessel: Vessel) -> Drawing:
    middle, room, summary = COUNTER / 2, COUNTER - 5, vessel.report.summary
    shapes: list[Shape] = [
        Rect(0, 0, COUNTER, COUNTER, weight=0.5, dashed=True),
        Line(((middle, 3), (middle + 6, 11), (middle - 6, 11)), fill="ink"),
        Text(middle, 28, str(vessel.number), 15, True, "center", max_width=room),
        Text(middle, 38, typeface.elided(vessel.name, 5, room), 6.5, align="center", max_width=room),
        Text(middle, 46, typeface.elided(summary.kind, 4.5, room), 5.5, False, "center", "muted", room),
    ]
    return Drawing(COUNTER, COUNTER, shapes)


def appendix(report: Report[Fleet, Roster], frame: Frame) -> Iterator[list[Drawing]]:
    roster = report.facts
    yield [layout.gap(14)]
    yield from ship_sections(roster, frame)
    if roster.vessels:
        counters = layout.flow(map(_counter, roster.vessels), frame.width, 0)
        yield [
            NEW_PAGE,
            layout.heading("Counters: cut along the dashes; the arrow is the bow", frame.width),
            layout.gap(4),
            *counters,
        ]
    for game in {game.folder: game for game in roster.games}.values():
        yield [NEW_PAGE, *play_aid(game, frame)]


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


TEMPLATE = Template(picture=picture, body=roster_table, contents=contents, appendix=appendix)
