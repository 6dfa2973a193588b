"""A Junction ship's sheet: its components, tracks, crew, critical tables and guided weapons."""

from collections import Counter
from collections.abc import Iterator

from catalog.junction.ships import CREW, MORALE, SECTIONS, SHIP
from rules.junction.ship import crew, criticals
from rules.junction.ship.figures import energy_budget, morale_working, rating_text
from rules.junction.ship.model import ShipDesign
from rules.junction.ship.ship import Ship
from rules.report import Report
from rules.wording import listed, number, sentence
from templates import layout
from templates.junction.cards import weapon_cards
from templates.junction.pictures import ship_picture
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import Drawing, Line, Rect, Shape, Text
from templates.template import Template

SIZE = 7.5
GUTTER = 12.0
CHECKLIST_WIDTH = 178.0
TURNS = 10
MOST_TANK_LINES = 8


def _note(text: str, width: float) -> list[Drawing]:
    return [layout.gap(2), *layout.paragraph(text, width, 6.5, ink="muted")]


def _components(ship: Ship, width: float) -> list[Drawing]:
    columns = [Column("Component", 4.4, "left"), Column("No.", 0.9), Column("Each", 8, "left")]
    columns += [Column("Volume", 1.3), Column("Energy", 1.3), Column("Shielding", 1.5), Column("Out", 1.2)]
    rows = [
        [
            row.name if row.name == row.kind else f"{row.name} ({row.kind})",
            f"{row.unit.count:,}",
            sentence(rating_text(ship, row)),
            number(row.unit.volume),
            number(ship.energy_each(row)) if row.unit.energy else "–",
            f"{row.unit.shielding:,}" if row.unit.shielding else "–",
            "☐" * row.unit.count if row.unit.count <= 4 else "____",
        ]
        for row in ship.fitted(*SECTIONS)
    ]
    uses = listed(f"{use} {number(amount)}" for use, amount in energy_budget(ship).shares if amount)
    energy = f"Energy: {number(ship.energy_made)} made a turn; everything at once takes {number(ship.energy_demand)}"
    return [
        layout.heading("Components", width),
        *layout.table(columns, rows, width, size=SIZE),
        layout.gap(2),
        *layout.paragraph(f"{energy} ({uses})." if uses else f"{energy}.", width, SIZE),
    ]


def _tank_lines(ship: Ship) -> list[tuple[str, str]]:
    """A line for each tank, or for each row of them where there are many."""
    tanks = [tank for tank in ship.design.tanks if tank.count]
    if sum(tank.count for tank in tanks) > MOST_TANK_LINES:
        return [(f"{t.count:,} × {t.name or 'tank'}: delta-v", number(t.delta_v * t.count)) for t in tanks]
    each = enumerate((tank for tank in tanks for _ in range(tank.count)), 1)
    return [(f"{tank.name or 'Tank'} {index}: delta-v", number(tank.delta_v)) for index, tank in each]


def _tracks(ship: Ship, width: float) -> list[Drawing]:
    design = ship.design
    lines = [("Integrity", f"{design.integrity:,}"), ("Armor Value", f"{design.armor_value:,}")]
    lines += [("Energy left", number(ship.energy_made)), *_tank_lines(ship), ("Crew fit", f"{ship.crew:,}")]
    columns = [Column("Turn", 3.4, "left"), Column("Start", 1.5), *(Column(str(n)) for n in range(1, TURNS + 1))]
    table = layout.table(
        columns, ([*line, *[""] * TURNS] for line in lines), width, size=SIZE, row_height=15, grid=True
    )
    rule = (
        f"Take Protection {design.protection:,} from each attack. What it absorbs comes off the Armor Value, the rest "
        "off Integrity. The share of Armor Value missing is the chance to bypass armor."
    )
    return [layout.heading("Tracks", width), *table, *_note(rule, width)]


def _checklist(ship: Ship) -> Drawing:
    width, ticked = CHECKLIST_WIDTH, crew.ticked_lines(ship.design)
    blocks = [layout.heading(f"Morale before battle: {ship.morale:+}", width)]
    if crew.fixed_morale(ship.design.crew) is not None:
        return layout.stack([*blocks, *layout.paragraph(morale_working(ship), width, SIZE)])
    lines = [("", "Base morale", ship.design.morale), *((key, line.name, line.change) for key, line in MORALE.items())]
    for key, name, change in lines:
        shapes: list[Shape] = [
            Text(11, 7.5, name, 7, max_width=width - 32),
            Text(width, 7.5, f"{change:+}".replace("-", "−"), 7, key in ticked, "right"),
        ]
        shapes += [Rect(0, 1.5, 7, 7)] if key else []
        shapes += [Line(((1.3, 5), (3, 7.2), (6, 2.6)), weight=1.1)] if key in ticked else []
        blocks.append(Drawing(width, 9.5, shapes))
    return layout.stack(blocks)


def _crew(ship: Ship, frame: Frame) -> list[Drawing]:
    width = frame.width - CHECKLIST_WIDTH - GUTTER
    aboard = listed(f"{count:,} {name}" for key, name in CREW.items() if (count := getattr(ship.design.crew, key)))
    rows = [["Command", "", f"{ship.command_crew:,} crew", ""]] if ship.command_crew else []
    rows += [[post.type.name, str(post.level), post.crew_text, sentence(post.effect)] for post in ship.posts]
    columns = [
        Column("Station", 3, "left"),
        Column("Level", 1.2),
        Column("Crew", 3.6, "left"),
        Column("Effect", 5, "left"),
    ]
    blocks = [
        layout.heading("Crew and stations", width),
        *layout.paragraph(f"{aboard or 'No crew'}; {ship.crew_needed:,} at posts.", width, SIZE),
        layout.gap(2),
        *(layout.table(columns, rows, width, size=SIZE) if rows else []),
        *_note(f"Station levels 2, 3 and 4 need morale {listed(map(str, SHIP.station_morale))}.", width),
    ]
    return layout.alongside(_checklist(ship), blocks, GUTTER, frame.height / 2)


def _criticals(ship: Ship, width: float) -> Drawing:
    chances = criticals.damage_for_chance(ship.design.integrity)
    columns = [Column("Chance of a critical", 2.8, "left"), *(Column(f"{chance}%") for chance in chances)]
    dealt = ["Integrity dealt, up to", *("–" if most is None else f"{most:,}" for most in chances.values())]
    blocks = [
        layout.heading("Critical hits", width),
        *layout.table(columns, [dealt], width, size=SIZE, grid=True),
        *_note("Each full 100% is one for certain. A d3 picks the table, and a d20 the row.", width),
    ]
    for face, (name, entries) in enumerate(criticals.tables(ship).items(), 1):
        columns = [
            Column("d20"),
            Column(f"{face}: {name}", 3.2, "left"),
            Column("Effect", 8, "left"),
            Column("Repair points", 1.9),
        ]
        rows = [[entry.faces_text, entry.hit.name, entry.hit.effect, entry.repair_text] for entry in entries]
        again = [["1–20", "No row", "Roll again.", ""]]
        blocks += [layout.gap(4), *layout.table(columns, rows or again, width, size=SIZE)]
    return layout.stack(blocks)


def body(report: Report[ShipDesign, Ship], frame: Frame) -> list[Drawing]:
    ship, width = report.facts, frame.width
    return [
        *_components(ship, width),
        *_tracks(ship, width),
        *_crew(ship, frame),
        _criticals(ship, width),
        *weapon_cards("Guided weapons", ship.load, width),
        *_note("The ratings are as the player entered them. Ship construction limits are not checked.", width),
    ]


def contents(report: Report[ShipDesign, Ship]) -> Iterator[tuple[str, str]]:
    ship, design = report.facts, report.facts.design
    yield from (("Integrity", f"{design.integrity:,}"), ("Armor Value", f"{design.armor_value:,}"))
    counts = Counter[str]()
    for row in ship.fitted(*SECTIONS):
        counts[row.name] += row.unit.count
    for weapon in ship.load:
        counts[weapon.name] += weapon.count
    counts.update({f"{name} crew": getattr(design.crew, key) for key, name in CREW.items()})
    yield from ((name, f"{count:,}") for name, count in counts.items() if count)
    yield from ((post.title, post.crew_text) for post in ship.posts)


TEMPLATE = Template(picture=lambda report: ship_picture(report.facts), body=body, contents=contents)
