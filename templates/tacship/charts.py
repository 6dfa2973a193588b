"""What goes in the panels of a fighter's record chart."""

from collections import Counter
from collections.abc import Iterator

from catalog.tacship import FIGHTER, MOUNTS, PLAY
from rules.tacship.fighter import Fighter, speeds_text
from rules.tacship.model import TacshipDesign
from templates import forms, layout, plating
from templates.forms import Step
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import Drawing, Line, Placed, Rect, Shape, Text, label_in
from templates.tacship.airframe import loads_of, roll_captions

RADIUS = 40.0
MOST_TURN_COSTS = 32
MOST_HARDPOINTS = 200
HARDPOINT_WIDTH = 32.0


def _arcs(fighter: Fighter) -> Drawing:
    """The most damage that it can deal in each direction."""
    shapes: list[Shape] = []
    for arc, start, y in (("Fore arc", 180, -17), ("Aft arc", 0, 27)):
        power = fighter.firepower(arc)
        shapes += [
            Line(plating.disc(0, 0, RADIUS, start, start + 180, 5), "muted", 0.6, fill="weapon" if power else "box"),
            Text(
                0,
                y - 4 * (y < 0),
                f"{arc}: {f'{power:,}' if power else 'none'}",
                8,
                bool(power),
                "center",
                max_width=54,
            ),
        ]
    ahead = fighter.firepower("Straight ahead")
    shapes += [
        Line(plating.mirrored([(0, -11), (7, 9), (0, 5)]), fill="ink"),
        Line(plating.mirrored([(0, -RADIUS - 8), (4.5, -RADIUS)]), fill="ink" if ahead else "box"),
        Text(0, -RADIUS - 11, f"Straight ahead: {ahead:,}", 8.5, True, "center", max_width=2 * RADIUS),
    ]
    return Drawing(2 * RADIUS + 2, 2 * RADIUS + 21, [Placed(RADIUS + 1, RADIUS + 20, Drawing(0, 0, shapes))])


def laser_table(design: TacshipDesign, width: float, size: float = 9) -> list[Drawing]:
    counts = Counter((laser.mount, laser.power) for laser in design.lasers)
    rows = [(MOUNTS[mount].name, count, f"{power:,}") for (mount, power), count in counts.items()]
    columns = [Column("Mount", 1.6, "left"), Column("Guns", bold=True), Column("Damage", 1.2, bold=True)]
    return forms.banded_table(columns, rows or [("None", "", "")], width, size=size, row_height=size * 1.55)


def lasers(fighter: Fighter, frame: Frame) -> list[Drawing]:
    table = laser_table(fighter.design, frame.width, 11)
    rule = layout.paragraph(f"Each gun hits if a d{FIGHTER.die} is at least the range.", frame.width, 10, bold=True)
    words = [*table, layout.gap(4), *rule]
    room = Frame(frame.width, frame.height - layout.stack(words).height - 6)
    return [plating.filling(_arcs(fighter), room, 100), layout.gap(6), *words]


def turning_track(fighter: Fighter, width: float, cell: float, size: float) -> list[Drawing]:
    costs = range(1, min(fighter.design.thrust, MOST_TURN_COSTS) + 1)
    steps = [Step(cost, f"speed {speeds_text(cost)}", "band", f"turn-cost={cost}") for cost in costs]
    return forms.track("", steps, width, "turn-cost", label_width=0, cell_width=cell, cell_height=size * 1.5, size=size)


def turning(fighter: Fighter, frame: Frame) -> list[Drawing]:
    if not fighter.design.thrust:
        return forms.small_print("With no thrust it cannot turn.", frame.width)
    track = turning_track(fighter, frame.width, (frame.width + forms.CELL_GAP) / 4 - forms.CELL_GAP, 13)
    note = "The thrust for one hexside, and the hexes to fly before the next."
    return forms.spread([track, forms.small_print(note, frame.width)], frame.height)


def hardpoints(design: TacshipDesign, width: float) -> Iterator[Drawing]:
    """A column for each, with boxes to tick when it is armed and when it is running."""
    loads, label = loads_of(design, MOST_HARDPOINTS), 38.0
    across = int((width - label) // HARDPOINT_WIDTH)
    for start in range(0, len(loads), across):
        shapes: list[Shape] = [Text(0, 21, "Armed", 8.5, True), Text(0, 40, "Running", 8.5, True)]
        for index, load in enumerate(loads[start : start + across], start):
            x = label + (index - start) * HARDPOINT_WIDTH
            head = Rect(x, 0, HARDPOINT_WIDTH - 2, 7)
            shapes.append(label_in(head, f"{index + 1} {load}".strip(), 7.5, ink="muted"))
            for y, state in ((9, "armed"), (28, "running")):
                shapes.append(
                    Rect(x, y, head.width, forms.TICK, "box", weight=0.7, radius=2, tag=f"{state}/{index + 1}")
                )
        yield Drawing(width, 48, shapes)
    if design.hardpoints > len(loads):
        yield from forms.small_print(f"And {design.hardpoints - len(loads):,} more empty hardpoints.", width)


def ordnance(design: TacshipDesign, frame: Frame) -> list[Drawing]:
    rows = [
        ("Missile", f"Starts {PLAY.missile_ahead} ahead; flies once, at your speed + {PLAY.missile_speed}."),
        ("Mine", f"Laid {PLAY.mine_astern} astern; goes off within {PLAY.mine_reach}."),
        ("Damage", "In its hex, {}; next to it, {}; two hexes away, {} point.".format(*PLAY.blast)),
        ("Decoy", f"Within {PLAY.decoy_reach}. Works unless the missile's d{FIGHTER.die} beats yours."),
    ]
    table = forms.banded_table([Column("", 1, "left", True), Column("", 5, "left")], rows, frame.width, size=8)
    return forms.spread([list(hardpoints(design, frame.width)), table], frame.height)


def damage_track(design: TacshipDesign, width: float) -> list[Drawing]:
    """The boxes in a row, where there is no airframe to hold them."""
    captions, boxes = roll_captions(design), range(design.damage_boxes, -1, -1)
    steps = [Step(box, captions.get(box, "").removeprefix("roll "), tag=f"damage/{box}") for box in boxes[:-1]]
    steps.append(Step(0, "lost", "danger", tag="damage/0"))
    return forms.track("", steps, width, "damage", label_width=0, cell_width=18, size=9.5)
