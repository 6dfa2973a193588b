"""A guided weapon and a ship from above, each a stack of named parts inside a hull that follows from them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catalog.junction.ships import SECTIONS
from catalog.junction.weapons import GUIDANCE
from rules.junction.ship.figures import brief_rating
from rules.junction.ship.ship import Ship
from rules.junction.weapon.guided import Guided
from rules.wording import printable
from templates import plating
from templates.plating import Deck
from templates.shapes import Drawing, Line, Rect, Shape, Text

GAP = 3.0
ACROSS = 4
MOST_UNITS, MOST_BOXES = 6, 36
LONGEST_NAME = 24
# From bow to stern.
DECKS = (
    ("sensors", "ecm", "uplinks"),
    ("weapons",),
    ("command", "others"),
    ("magazines", "vls", "catapults"),
    ("tanks",),
    ("jump_drives", "power_plants"),
    ("drives",),
)


class Bay(NamedTuple):
    """A named box."""

    name: str
    caption: str
    width: float
    height: float
    ink: str
    tag: str


class Body(NamedTuple):
    plates: list[Line]
    fittings: list[Shape]

    def drawing(self) -> Drawing:
        return plating.assembled(self.plates, self.fittings)


def _lines(name: str, width: float) -> list[str]:
    """On two lines, if it is long and has a space to break at. No font is loaded, so that thumbnails are quick."""
    name = printable(name)
    name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    spaces = [index for index, char in enumerate(name) if char == " "]
    if len(name) * 4.4 < width or not spaces:
        return [name]
    cut = min(spaces, key=lambda index: abs(index - len(name) / 2))
    return [name[:cut], name[cut + 1 :]]


def _bay_shapes(bay: Bay, left: float, top: float) -> Iterator[Shape]:
    yield Rect(left, top, bay.width, bay.height, bay.ink, weight=0.9, radius=3, tag=bay.tag)
    lines, middle = _lines(bay.name, bay.width), left + bay.width / 2
    y = top + bay.height / 2 - (9.5 * len(lines) + 8.5 * bool(bay.caption)) / 2 - 1.5
    for line in lines:
        y += 9.5
        yield Text(middle, y, line, 9, True, "center", max_width=bay.width - 4, tag=bay.tag)
    if bay.caption:
        yield Text(middle, y + 8.5, bay.caption, 7.5, False, "center", "muted", bay.width - 4, bay.tag)


def _stacked(rows: Sequence[Sequence[Bay]]) -> tuple[list[Deck], list[Shape]]:
    decks: list[Deck] = []
    shapes: list[Shape] = []
    for row in rows:
        top, height = decks[-1].bottom + GAP if decks else 0, max(bay.height for bay in row)
        decks.append(Deck(top, top + height, (sum(bay.width + GAP for bay in row) - GAP) / 2))
        left = -decks[-1].half_width
        for bay in row:
            shapes += _bay_shapes(bay, left, top + (height - bay.height) / 2)
            left += bay.width + GAP
    return decks or [Deck(0, 40, 20)], shapes


def _ship_bays(ship: Ship, section: str, largest: float, crowded: bool) -> Iterator[list[Bay]]:
    """The like units of each row of a section. Each grows with its volume, and many share one box."""
    rows, ink = ship.fitted(section), SECTIONS[section].ink
    if crowded and rows:
        count = sum(row.unit.count for row in rows)
        yield [Bay(SECTIONS[section].name, f"{count:,} in all", 70, 40, ink, section)]
        return
    for row in rows:
        scale, count, tag = math.sqrt(float(row.unit.volume) / largest), row.unit.count, f"{section}/{row.row + 1}"
        bay = Bay(row.name, brief_rating(row), 34 + 34 * scale, 31 + 22 * scale, ink, tag)
        if count > MOST_UNITS:
            yield [bay._replace(caption=f"{count:,} of them", width=bay.width + 20)]
        else:
            yield [bay._replace(tag=f"{tag}/{unit + 1}") for unit in range(count)]


def _balanced(groups: Sequence[Sequence[Bay]]) -> Iterator[list[Bay]]:
    """Rows in which pairs stand to port and starboard of the odd ones."""
    middle = [group[-1] for group in groups if len(group) % 2]
    pairs = [group[start : start + 2] for group in groups for start in range(0, len(group) - 1, 2)]
    while middle or pairs:
        row, middle = middle[:ACROSS], middle[ACROSS:]
        while pairs and len(row) + 2 <= ACROSS:
            port, starboard = pairs.pop(0)
            row = [port, *row, starboard]
        yield row


def ship_body(ship: Ship) -> Body:
    fitted = ship.fitted(*SECTIONS)
    largest = float(max((row.unit.volume for row in fitted), default=0)) or 1
    crowded = sum(row.unit.count if row.unit.count <= MOST_UNITS else 1 for row in fitted) > MOST_BOXES
    levels = ([group for key in keys for group in _ship_bays(ship, key, largest, crowded)] for keys in DECKS)
    decks, shapes = _stacked([row for level in levels for row in _balanced(level)])
    # Protection thickens the skin.
    skin = 5 + min(7, math.sqrt(ship.design.protection) / 2)
    exhaust = plating.nozzles(math.ceil(ship.total("acceleration", "drives")), decks[-1], skin)
    return Body([*exhaust, plating.hull(decks, skin, 24 + decks[0].half_width * 0.4)], shapes)


def _payload_rows(weapon: Guided, width: float) -> list[list[Bay]]:
    """A rack shows each of its places."""
    bulge = 8 * math.sqrt(weapon.payload.tenths[0])
    if not (weapon.rounds or weapon.rack_room):
        return [[Bay(weapon.payload.name, "payload", width + bulge, 44 + bulge, "weapon", "payload")]]
    names = [inner.name for inner in weapon.load for _ in range(min(inner.count, weapon.rack_room))]
    names = ["Mini-missile"] * weapon.rounds or (names + [""] * weapon.rack_room)[: weapon.rack_room]
    bays = [Bay(name, "", 48, 34, "weapon" if name else "box", f"rack/{place}") for place, name in enumerate(names)]
    return [bays[start : start + 2] for start in range(0, len(bays), 2)]


def weapon_body(weapon: Guided) -> Body:
    """The guidance shapes its nose, the payload its waist, delta-v its length, and acceleration its fins."""
    motor, width, skin = weapon.propulsion, 50 + 20 * weapon.size.column, 4.0
    decks, shapes = _stacked(
        [
            [Bay(weapon.guidance.name, "guidance", width - 4, 36, "defence", "guidance")],
            *_payload_rows(weapon, width),
            [Bay(motor.name, f"delta-v {motor.delta_v}", width, 40 + motor.delta_v, "engine", "motor")],
        ]
    )
    stern, span = decks[-1], motor.acceleration * 1.7
    root = stern.half_width + skin
    fin = [(root, stern.bottom - 52), (root + span, stern.bottom - 14), (root + span, stern.bottom + 14)]
    fins = plating.plate(plating.mirrored([*fin, (root, stern.bottom - 4)]))
    nose = 22 + 11 * list(GUIDANCE).index(weapon.guidance.id)
    return Body([fins, *plating.nozzles(1 + weapon.size.column, stern, skin), plating.hull(decks, skin, nose)], shapes)
