"""The Tacship record chart. It is short, so that several go on a page."""

from collections import Counter
from collections.abc import Iterator, Sequence

from catalog.tacship import MOUNTS, ORDNANCE, RATINGS
from rules.report import Report
from rules.tacship.fighter import Fighter, laser_name, speeds_turned_by
from rules.tacship.model import TacshipDesign
from rules.tacship.pilots import Flown
from templates import layout
from templates.layout import Column
from templates.paper import Frame
from templates.record import SPACING
from templates.shapes import Drawing, Rect, Shape, Text, label_in
from templates.tacship.arcs import MOST_NAMED, WIDTH, arc_diagram
from templates.template import Template

GUTTER = 10.0
DIAGRAM_HEIGHT = 104.0
LABEL = 54.0
TURNS = 20
TURN_COSTS_ACROSS = 10
MOST_TURN_COSTS = 30
HARDPOINTS_ACROSS = 8
MOST_HARDPOINTS = 200
MOST_PICTURED = 29


def _damage_boxes(highest: int, across: int, side: float, left: float = 0) -> Iterator[Drawing]:
    """The track from `highest` down to 0, which is black because it is the end."""
    for first in range(highest, -1, -across):
        shapes: list[Shape] = []
        for index, box in enumerate(range(first, max(-1, first - across), -1)):
            square = Rect(left + index * side, 0, side, side, "box" if box else "core", weight=0.9)
            shapes += [square, label_in(square, str(box), side * 0.45, bold=True, ink="ink" if box else "paper")]
        yield Drawing(left + across * side, side, shapes)


def _damage_track(boxes: int, width: float) -> list[Drawing]:
    side = (width - LABEL) / TURNS
    first, *rest = _damage_boxes(boxes, TURNS, side, LABEL)
    label = Text(0, side / 2 + 3, "Damage", 7.5, True)
    return [Drawing(first.width, first.height, [label, *first.shapes]), *rest, layout.gap(4)]


def _strip(lines: Sequence[tuple[str, Sequence[object], float]], width: float, across: int) -> Drawing:
    """Labelled lines of cells, each with its height. The first line is the heading."""
    cell, y = (width - LABEL) / across, 0.0
    shapes: list[Shape] = []
    for number, (label, values, height) in enumerate(lines):
        shapes.append(Text(0, y + height / 2 + 2.5, label, 7, max_width=LABEL - 4))
        for index, value in enumerate(values):
            box = Rect(LABEL + index * cell, y, cell, height, None if number else "band", "muted", 0.4)
            shapes += [box, label_in(box, str(value), 6.5)] if value != "" else [box]
        y += height
    return Drawing(width, y + 4, shapes)


def _turn_costs(thrust: int, width: float) -> Iterator[Drawing]:
    costs = range(1, min(thrust, MOST_TURN_COSTS) + 1)
    for start in range(0, len(costs), TURN_COSTS_ACROSS):
        shown = costs[start : start + TURN_COSTS_ACROSS]
        speeds = [f"{band[0]}–{band[-1]}" for band in map(speeds_turned_by, shown)]
        yield _strip([("At speed", speeds, 10), ("Turn cost", shown, 10)], width, TURN_COSTS_ACROSS)
    if thrust > MOST_TURN_COSTS:
        yield from layout.paragraph("Any faster, a hexside still costs a quarter of the speed, rounded up.", width, 7)


def _hardpoints(design: TacshipDesign, width: float) -> Iterator[Drawing]:
    loads = [ORDNANCE[item].name for item in design.ordnance]
    loads += [""] * (min(design.hardpoints, MOST_HARDPOINTS) - len(loads))
    for start in range(0, len(loads), HARDPOINTS_ACROSS):
        shown = loads[start : start + HARDPOINTS_ACROSS]
        ticks = [(label, [""] * len(shown), 11) for label in ("Armed", "Running")]
        yield _strip([("Hardpoint", shown, 11), *ticks], width, HARDPOINTS_ACROSS)
    if design.hardpoints > len(loads):
        yield from layout.paragraph(f"And {design.hardpoints - len(loads):,} more empty hardpoints.", width, 7)


def _chart(design: TacshipDesign, frame: Frame, initiative: int | None = None) -> list[Drawing]:
    room = frame.width - WIDTH - GUTTER
    box = Rect(66, 2, 22, 13, weight=0.9)
    filled_in = [label_in(box, str(initiative), 9, bold=True)] if initiative else []
    pilot = Drawing(WIDTH, 16, [Text(6, 11.5, "Pilot initiative", 7.5), box, *filled_in])
    tracks = [
        layout.gap(2),
        *_damage_track(design.damage_boxes, room),
        _strip([("Game turn", range(1, TURNS + 1), 10), ("Velocity", [""] * TURNS, 17)], room, TURNS),
        *_turn_costs(design.thrust, room),
        *_hardpoints(design, room),
    ]
    left = layout.stack([layout.shrunk(arc_diagram(design), WIDTH, DIAGRAM_HEIGHT), pilot])
    return layout.alongside(Drawing(WIDTH, left.height, left.shapes), tracks, GUTTER, frame.height / 2)


def body(report: Report[TacshipDesign, Fighter], frame: Frame) -> list[Drawing]:
    design = report.facts.design
    blocks = _chart(design, frame, report.facts.initiative if isinstance(report.facts, Flown) else None)
    if any(len({laser.power for laser in design.lasers if laser.mount == mount}) > MOST_NAMED for mount in MOUNTS):
        lasers = Counter(map(laser_name, design.lasers)).items()
        blocks += layout.table([Column("Laser", 3, "left"), Column("Number")], lasers, frame.width)
    return blocks


def picture(report: Report[TacshipDesign, Fighter]) -> Drawing:
    design = report.facts.design
    blocks = [arc_diagram(design), layout.gap(5)]
    if design.damage_boxes > MOST_PICTURED:
        return layout.stack([*blocks, Drawing(WIDTH, 12, [Text(0, 9, f"{design.damage_boxes:,} damage boxes", 9)])])
    return layout.stack([*blocks, *_damage_boxes(design.damage_boxes, 8, WIDTH / 8)])


def blank(frame: Frame) -> list[Drawing]:
    title = layout.blank_title("Tacship fighter", ("Points", "Survivability", "Thrust", "Turns up to"), frame.width)
    roomy = TacshipDesign(name="", damage_boxes=TURNS - 1, thrust=TURN_COSTS_ACROSS, hardpoints=HARDPOINTS_ACROSS)
    chart = layout.stack([title, *_chart(roomy, frame), layout.gap(SPACING)])
    return [chart] * int(frame.height // chart.height)


def contents(report: Report[TacshipDesign, Fighter]) -> Iterator[tuple[str, str]]:
    design = report.facts.design
    yield "Crew", str(design.crew)
    yield from ((rating.name, str(getattr(design, key))) for key, rating in RATINGS.items())
    carried = Counter([*map(laser_name, design.lasers), *(ORDNANCE[item].name for item in design.ordnance)])
    yield from ((name, str(count)) for name, count in carried.items())


# There is no card: one would have no room for the arcs and the turn costs, so a fleet prints whole charts.
TEMPLATE = Template(picture=picture, body=body, contents=contents, blank=blank, fills_page=True)
