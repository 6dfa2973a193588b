"""A Junction ship's sheet: the ship, its systems, crew and log, and then its critical hits and guided weapons."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from catalog.junction.ships import CREW, SECTIONS, SHIP
from rules.junction.ship import crew
from rules.junction.ship.figures import morale_working
from rules.junction.ship.model import ShipDesign
from rules.junction.ship.ship import Ship
from rules.report import Report
from rules.wording import number
from templates import forms, layout, panels, plating
from templates.junction import tables
from templates.junction.blank import blank
from templates.junction.cards import weapon_cards
from templates.junction.pictures import ship_body
from templates.panels import Across, Down, Panel
from templates.paper import Frame
from templates.shapes import Drawing
from templates.template import Template

MOST_TANK_LINES = 4
NARROWEST_COMPACT = 400.0
UNCHECKED = "The ratings are as the player entered them. Ship construction limits are not checked."
PICKING = f"a d3 picks the table, and a d{SHIP.faces} the row"


def _tank_lines(ship: Ship) -> dict[str, str]:
    """A line for each tank, or one for them all where there are many."""
    tanks = [tank for tank in ship.design.tanks if tank.count]
    if sum(tank.count for tank in tanks) > MOST_TANK_LINES:
        return {"delta-v": f"Delta-v {number(ship.delta_v)}"}
    each = enumerate((tank for tank in tanks for _ in range(tank.count)), 1)
    return {f"tank-{index}": f"Tank {index}: delta-v {number(tank.delta_v)}" for index, tank in each}


def _log(ship: Ship) -> Panel:
    design = ship.design
    lines = {"integrity": f"Integrity {design.integrity:,}", "armor-value": f"Armor Value {design.armor_value:,}"}
    lines |= {"energy": f"Energy {number(ship.energy_made)}", **_tank_lines(ship), "crew": f"Crew {ship.crew:,}"}
    return Panel("Turns", partial(tables.log, lines), note="write what is left")


def _morale(ship: Ship) -> Panel:
    return Panel("Morale", partial(tables.morale, crew.morale_range(ship.design)), note=morale_working(ship))


def _systems(ship: Ship) -> Panel:
    note = f"all at once take {number(ship.energy_demand)} of {number(ship.energy_made)} energy"
    return Panel("Systems", partial(tables.systems, ship), grow=2, note=note)


def _first_page(ship: Ship) -> Down:
    picture = ship_body(ship).drawing()
    shown = Panel("Ship", lambda room: [plating.filling(picture, room, 300, 1.6)], note="cross off what stops")
    crewed = Panel("Stations", partial(tables.stations, ship), note=tables.crew_text(ship))
    absorbed = f"Protection takes {ship.design.protection:,} of each attack off the Armor Value, the rest off Integrity"
    struck = Panel("Taking a hit", partial(tables.chances, ship), grow=0, note=absorbed)
    top = Across([shown, Down([_systems(ship), crewed, _morale(ship)], share=1.75)], grow=3)
    return Down([top, _log(ship), struck])


def body(report: Report[ShipDesign, Ship], frame: Frame) -> list[Drawing]:
    ship, inner = report.facts, Frame(frame.width - 2 * panels.PAD, 0)
    moved = crew.fixed_morale(ship.design.crew) is None
    situation = tables.checklist(crew.ticked_lines(ship.design), inner) if moved else []
    return [
        *panels.fill_page(_first_page(ship), frame),
        *panels.running_panel("Critical hits", tables.critical_hits(ship, inner), frame, PICKING),
        *panels.running_panel("Guided weapons", list(weapon_cards(ship.load, inner.width)), frame),
        *panels.running_panel("Morale before battle", situation, frame),
        layout.gap(3),
        *forms.small_print(UNCHECKED, frame.width),
    ]


def compact(report: Report[ShipDesign, Ship], frame: Frame) -> Drawing | None:
    """One page at most: no picture, and the guided weapons in brief."""
    ship = report.facts
    if frame.width < NARROWEST_COMPACT:
        return None
    side = [Panel("Stations", partial(tables.stations, ship))]
    if ship.load:
        side.append(Panel("Guided weapons", partial(tables.launches, ship)))
    hits = Panel("Critical hits", partial(tables.critical_hits, ship), note=PICKING)
    tracks = Across([replace(_log(ship), share=1.6), _morale(ship)])
    return Down([Across([_systems(ship), Down(side, share=1.3)]), hits, tracks]).draw(frame.width)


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


TEMPLATE = Template(
    picture=lambda report: ship_body(report.facts).drawing(),
    body=body,
    contents=contents,
    compact=compact,
    silhouette=lambda report, ink: plating.silhouette(ship_body(report.facts).plates, ink),
    blank=blank,
)
