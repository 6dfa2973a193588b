"""The panels for firing: each weapon's total by arc, and the diagram of the arcs."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin

from rules.slag import reckoning
from rules.slag.combat import gunnery, hexes
from rules.slag.combat.arcs import Bearing
from rules.slag.reckoning import Battery
from rules.slag.ship import Part, Ship
from rules.wording import counted, minus, printable
from templates import forms, layout, phrases, typeface
from templates.panels import Panel
from templates.paper import Frame
from templates.shapes import Drawing, Line, Rect, Shape, Text
from templates.slag.names import short_name

HEADINGS: dict[Bearing, str] = {"ahead": "Spine", "front": "Front", "side": "Side", "rear": "Rear", "astern": "Astern"}
PLACES = {"front": "front half", "rear": "rear half", "rear spine": "faces aft"}
NAME_LINE, ABOUT_LINE = 11.5, 7.0
MOST_PADDING = 4.5
HEAD = 9.0
ROOM_FOR_BOTH_RATINGS = 50.0
ARC_REACH = 2
HEX = 15.5
# Each arc's letter, fill and lettering.
ARC_LOOKS: dict[Bearing, tuple[str, str, str]] = {
    "ahead": ("Sp", "tab", "on-tab"),
    "front": ("F", "internal", "ink"),
    "side": ("S", "paper", "ink"),
    "rear": ("R", "shade", "ink"),
    "astern": ("R", "shade", "ink"),
}


def effect_of(ship: Ship, part: Part) -> str:
    """What one hit is, such as "damage 7" or "as a railgun, damage 4"."""
    system, damage = part.system, ship.damage_of(part)
    if system.effect == "blast":
        return "ignores armor"
    if system.effect == "ram":
        return f"rams as Size {minus(system.body_size or 0)}"
    named = system.delivery == "gun" and (system.effect or "") in system.name.lower()
    return f"damage {damage}" if named else f"{system.effect}, damage {damage}"


def _about(ship: Ship, battery: Battery, placed: bool) -> str:
    system = battery.part.system
    words = [
        PLACES.get(battery.station, "") if placed else "",
        effect_of(ship, battery.part),
        "close combat only" if system.close_only else "own sector only" if battery.part.code == "PA" else "",
        f"bonus {battery.bonus}" if battery.bonus else "",
    ]
    return " · ".join(filter(None, words))


def _bearings(batteries: Sequence[Battery]) -> list[Bearing]:
    """Dead astern gets a column only where it differs from the rest of the rear."""
    aft = any(battery.hits["astern"] != battery.hits["rear"] for battery in batteries)
    return [bearing for bearing in HEADINGS if aft or bearing != "astern"]


def _name(ship: Ship, battery: Battery, more: str, place: Text) -> Text:
    """With how many there are, which falls in play."""
    name = ship.label_of(battery.part) + more
    if battery.weapons == 1:
        return place._replace(text=name)
    count = phrases.figure(battery.figure_id("weapons"))
    return place._replace(text=f"{battery.weapons} × {name}", tag=phrases.tag(f"{count} × {printable(name)}"))


def _rated_at(ship: Ship, room: float) -> Text:
    """The sensor ratings that the totals were worked from."""
    fresh = reckoning.as_built(ship)
    ratings = {"now/sensors": minus(fresh.sensors()), "now/spine": minus(fresh.sensors(spine=True))}
    pattern = f"at Sensors {phrases.figure('now/sensors')}"
    if len(set(ratings.values())) > 1 and room > ROOM_FOR_BOTH_RATINGS:
        pattern += f", spine {phrases.figure('now/spine')}"
    return Text(
        1.5, 6, phrases.filled(pattern, ratings), 6.5, ink="muted", max_width=room - 2, tag=phrases.tag(pattern)
    )


def _table(
    ship: Ship, batteries: Sequence[Battery], names: Sequence[Drawing], width: float, size: float
) -> list[Drawing]:
    """Each battery's totals, beside a drawing of its name that sets the row's height."""
    bearings, start = _bearings(batteries), names[0].width
    titles = [*(HEADINGS[bearing].upper() for bearing in bearings), "STOPS"]
    step = (width - start) / len(titles)
    xs = [start + step * (index + 0.5) for index in range(len(titles))]
    small = min(6.5, step / 3.3)
    heads = [Text(x, 6, title, small, True, "center", "muted", step - 1) for x, title in zip(xs, titles, strict=True)]
    header = Drawing(width, HEAD, [_rated_at(ship, start), *heads], keep_with_next=True)
    blocks = [header]
    for index, (battery, name) in enumerate(zip(batteries, names, strict=True)):
        totals = [*(battery.hits[bearing] for bearing in bearings), battery.stops]
        tags = [f"figure/{battery.figure_id(column)}" for column in (*bearings, "stops")]
        shapes: list[Shape] = [] if index % 2 else [Rect(0, 0, width, name.height, "band", None)]
        shapes += [*name.shapes, Line(((width - step, 0), (width - step, name.height)), "faint", 0.5)]
        shapes += (
            Text(x, name.height / 2 + size * 0.36, minus(total), size, True, "center", max_width=step - 1, tag=tag)
            for x, total, tag in zip(xs, totals, tags, strict=True)
        )
        blocks.append(Drawing(width, name.height, shapes, header=header))
    return blocks


def _twins(ship: Ship, batteries: Sequence[Battery]) -> list[bool]:
    """Which batteries share their label with another, so that they must say where they are."""
    labels = Counter(ship.label_of(battery.part) for battery in batteries)
    return [labels[ship.label_of(battery.part)] > 1 for battery in batteries]


def card_table(ship: Ship, width: float) -> list[Drawing]:
    batteries, room = reckoning.batteries(ship), width * 0.28
    names = [
        Drawing(room, 9.5, [_name(ship, it, f" {it.station}" * twin, Text(1.5, 7.3, "", 7, True, max_width=room - 2))])
        for it, twin in zip(batteries, _twins(ship, batteries), strict=True)
    ]
    return _table(ship, batteries, names, width, 7.5) if batteries else []


def card_key(ship: Ship) -> dict[str, str]:
    """What each gun's label means, such as L4s."""
    parts = (battery.part for battery in reckoning.batteries(ship))
    return {
        ship.label_of(part): f"{part.system.name}, {effect_of(ship, part)}" + ", spine mount" * part.spine
        for part in parts
        if part.system.mountable
    }


def _full_table(ship: Ship, batteries: Sequence[Battery], frame: Frame) -> list[Drawing]:
    room = frame.width - min(25 * (len(_bearings(batteries)) + 1), frame.width * 0.55)
    abouts = [
        typeface.wrap(_about(ship, battery, twin), 6.5, room - 3)
        for battery, twin in zip(batteries, _twins(ship, batteries), strict=True)
    ]
    spare = frame.height - HEAD - sum(NAME_LINE + ABOUT_LINE * len(lines) for lines in abouts)
    pad = min(MOST_PADDING, max(0, spare / len(batteries) / 2))
    names = []
    for battery, lines in zip(batteries, abouts, strict=True):
        place = Text(3, pad + 8.6, "", 9, True, max_width=room - 4)
        words = [_name(ship, battery, f"  {short_name(battery.part.system)}", place)]
        words += (Text(3, pad + 15.8 + ABOUT_LINE * n, line, 6.5, ink="muted") for n, line in enumerate(lines))
        names.append(Drawing(room, NAME_LINE + ABOUT_LINE * len(lines) + 2 * pad, words))
    return _table(ship, batteries, names, frame.width, 11)


def _as_sensors_fall(ship: Ship, batteries: Sequence[Battery]) -> str:
    words = "All, Stops too, fall as far as the Sensors rating does."
    if ship.count["SS"] and not ship.is_base:
        words = "The Spine column falls as far as the spine rating does, and the others as far as Sensors."
    held = {ship.extra_hits_of(it.part) for it in batteries if reckoning.bonus_is_held(ship, it)}
    if not held:
        return words
    return f"{words} But a rack or railgun has that rating + {max(held)}, held to {ship.sensors_max}, less its arc."


def _rules_of_fire(ship: Ship, batteries: Sequence[Battery]) -> str:
    together = gunnery.firing_as_one(0, 2)
    lines = [
        f"Close combat adds {gunnery.CLOSE_COMBAT_BONUS}.",
        f"Like weapons firing as one add {counted(together, 'hit')} for each after the first."
        if any(it.weapons > 1 for it in batteries)
        else "",
        "Stops: the missiles that it can shoot down instead.",
        _as_sensors_fall(ship, batteries),
        f"The ship with the highest{', bonus aside,' if any(it.bonus for it in batteries) else ''} fires first.",
    ]
    return " ".join(filter(None, lines))


def weapons_panel(ship: Ship, *, brief: bool = False) -> Panel | None:
    batteries = reckoning.batteries(ship)

    def content(room: Frame) -> list[Drawing]:
        words = (
            [layout.gap(1), *layout.paragraph(_as_sensors_fall(ship, batteries), room.width, 6.5, ink="muted")]
            if brief
            else [
                layout.gap(3),
                *layout.paragraph("Hits = this number + the target’s “to hit” − range", room.width, 9, bold=True),
                *forms.small_print(_rules_of_fire(ship, batteries), room.width),
            ]
        )
        above = Frame(room.width, room.height - sum(block.height for block in words))
        return [*_full_table(ship, batteries, above), *words]

    note = "hits = this + target’s “to hit” − range" if brief else "for one weapon"
    return Panel("Weapons", content, grow=len(batteries) / 5, note=note) if batteries else None


@cache
def arc_diagram() -> Drawing:
    radius, reach = HEX / 3**0.5, range(-ARC_REACH, ARC_REACH + 1)
    width, height = 2 * (hexes.centre((ARC_REACH, 0))[0] * HEX + radius), (2 * ARC_REACH + 1) * HEX
    corners = [(radius * cos(turn * pi / 3), radius * sin(turn * pi / 3)) for turn in range(6)]
    shapes: list[Shape] = []
    for sector in ((q, r) for q in reach for r in reach if 0 < hexes.distance((0, 0), (q, r)) <= ARC_REACH):
        letter, fill, ink = ARC_LOOKS[hexes.bearing(hexes.NORTH, sector)]
        across, down = hexes.centre(sector)
        x, y = width / 2 + across * HEX, height / 2 + down * HEX
        shapes.append(Line([(x + dx, y + dy) for dx, dy in corners], "ink", 0.4, fill=fill))
        shapes.append(Text(x, y + 2.5, letter, 7, True, "center", ink))
    arrow = [(width / 2 + dx, height / 2 + dy) for dx, dy in ((0, -6.5), (4.5, 5), (0, 2.5), (-4.5, 5))]
    return Drawing(width, height, [*shapes, Line(arrow, None, fill="ink")])


def arcs_panel() -> Panel:
    def content(room: Frame) -> list[Drawing]:
        diagram = arc_diagram()
        return [layout.centred(layout.shrunk(diagram, room.width, room.height or diagram.height, 1.5), *room)]

    return Panel("Arcs", content, share=0.72)
