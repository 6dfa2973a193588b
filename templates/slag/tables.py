"""The tables beside a ship's box display."""

from collections import Counter

from catalog.slag import SYSTEMS
from rules.slag import figures, losses, yields
from rules.slag.combat.arcs import ARC_OF, ARCS, BEARINGS, PENALTIES, Station, station_of
from rules.slag.ship import Part, Ship
from rules.wording import listed, number
from templates import layout
from templates.layout import Column
from templates.shapes import Drawing

SENSOR_COLUMN = 30.0
ROW_LABELS = 62.0
ROOM_FOR_NAMES = 280.0


def _effect(ship: Ship, part: Part) -> str:
    if (strength := ship.strength_of(part)) is not None:
        return f"str. {strength}"
    if (damage := ship.damage_of(part)) is not None:
        book = SYSTEMS.get(part.code)
        return (
            str(damage)
            if part.system.effect == (book.effect if book else "laser")
            else f"{damage} {part.system.effect}"
        )
    return "ram" if part.system.effect == "ram" else "missile"


def _station(ship: Ship, part: Part) -> Station | None:
    return station_of(ship, part) if part.system.delivery in ("gun", "missile") else None


def _hit_bonus(ship: Ship, part: Part) -> str:
    if part.system.dogfight:
        return f"sensors {part.level.dogfight_sensors}"
    return f"+{ship.extra_hits_of(part)}" if _station(ship, part) else "–"


def _penalties(stations: list[Station], width: float) -> list[Drawing]:
    """Dead ahead and dead astern get a column only where they differ from the rest of their arc."""
    rows = [PENALTIES[station] for station in stations]
    bearings = [it for it in BEARINGS if it in ARCS or any(row[it] != row[ARC_OF[it]] for row in rows)]
    columns = [Column("Arc penalty", 2.2, "left"), *(Column(bearing.capitalize(), 1.1) for bearing in bearings)]
    cells = [[station.capitalize(), *map(row.get, bearings)] for station, row in zip(stations, rows, strict=True)]
    return [layout.gap(3), *layout.table(columns, cells, width, size=6.5)] if stations else []


def weapons(ship: Ship, width: float) -> list[Drawing]:
    armed = [part for part in ship.parts if part.system.weapon and part.code != "SD"]
    rows = Counter(
        (
            ship.label_of(part),
            part.system.name,
            _station(ship, part) or "–",
            _effect(ship, part),
            _hit_bonus(ship, part),
        )
        for part in armed
    )
    if not rows:
        return []
    roomy = width >= ROOM_FOR_NAMES
    columns = [
        Column("Weapon", 3.4 if roomy else 1.4, "left"),
        Column("Arc", 1),
        Column("Damage", 1.3),
        Column("Hit bonus", 1.5),
    ]
    cells = [(f"{n} × {label}" + (f" ({name})" if roomy else ""), *rest) for (label, name, *rest), n in rows.items()]
    stations = dict.fromkeys(station for part in armed if (station := _station(ship, part)))
    return [layout.heading("Weapons", width), *layout.table(columns, cells, width), *_penalties([*stations], width)]


def _labelled(title: str, headings: list[str], width: float) -> list[Column]:
    share = (width - ROW_LABELS) / len(headings)
    return [Column(title, ROW_LABELS, "left"), *(Column(heading, share) for heading in headings)]


def thrust(ship: Ship, width: float) -> list[Drawing]:
    if ship.is_base or not ship.engines:
        return []
    steps = losses.thrust_steps(ship)
    spans = [str(step.most) if step.most == step.least else f"{step.most}–{step.least}" for step in steps]
    rows: list[list[object]] = [["Thrust", *(step.thrust for step in steps)]]
    if ship.count["FP"]:
        rows.append(["With pods on", *(step.with_pods for step in steps)])
    columns = _labelled("Points left", spans, width)
    each = listed(f"{code} {points}" for code, points in {(e.system.code, ship.points_of(e)): 0 for e in ship.engines})
    return [
        layout.heading("Thrust as engines are lost", width),
        *layout.table(columns, rows, width),
        layout.gap(1),
        *layout.paragraph(f"Points for each working engine: {each}.", width, 6.5, ink="muted"),
    ]


def sensors(ship: Ship, width: float) -> list[Drawing]:
    scouting = ship.count["SS"] and not ship.is_base
    rows = [
        [row.command, *(f"{r}({s})" if scouting else r for r, s in zip(row.ratings, row.spine, strict=True))]
        for row in losses.sensor_rows(ship)
    ]
    counts = [f"{count} S" for count in range(ship.count["S"], -1, -1)]
    blocks = [layout.heading("Sensors as S and B are lost", width)]
    across = int((width - ROW_LABELS) // (SENSOR_COLUMN * (1.3 if scouting else 1)))
    for start in range(0, len(counts), across):
        end = start + across
        columns = _labelled("Working", counts[start:end], width)
        blocks += layout.table(columns, ([row[0], *row[1:][start:end]] for row in rows), width)
    if scouting:
        note = "In brackets: the spine arc, while Scout Sensors work."
        blocks += [layout.gap(1), *layout.paragraph(note, width, 6.5, ink="muted")]
    return blocks


def stores(ship: Ship, width: float) -> list[Drawing]:
    blocks: list[Drawing] = []
    seen: Counter[str] = Counter()
    for part in ship.parts:
        code = part.system.code
        seen[code] += 1
        if part.system.drops_counters:
            label = f"{code} {seen[code]}" if ship.fitted[code] > 1 else code
            blocks += layout.ticks(f"{label} counters", [""] * ship.counters_dropped, width, label_width=ROW_LABELS)
    for code, count in ship.fitted.items():
        if ship.systems[code].one_use:
            blocks += layout.ticks(f"{code} used", range(1, count + 1), width, label_width=ROW_LABELS)
    for code, part in {part.system.code: part for part in ship.parts}.items():
        if text := yields.capacity(ship, part):
            blocks += layout.paragraph(f"{ship.fitted[code]} × {part.system.name}, each: {text}.", width, 7.5)
    return [layout.heading("Stores, bays and screens", width), *blocks] if blocks else []


def campaign(ship: Ship, width: float) -> list[Drawing]:
    prices: dict[str, list[str]] = {}
    for code in sorted(ship.fitted):
        prices.setdefault(number(figures.replacement_millions(ship, ship.systems[code])), []).append(code)
    replacing = "; ".join(f"{price} for {', '.join(codes)}" for price, codes in prices.items())
    text = " ".join([*figures.campaign_notes(ship), f"To replace a box, in millions: {replacing}." if prices else ""])
    return [layout.gap(1), *layout.paragraph(f"Campaign: {text}", width, 6.5, ink="muted")]


def all_tables(ship: Ship, width: float) -> list[Drawing]:
    return [block for section in (weapons, thrust, sensors, stores, campaign) for block in section(ship, width)]


def in_two_columns(ship: Ship, width: float) -> list[Drawing]:
    """The stores go under whichever column is the shorter."""
    columns = [layout.stack(weapons(ship, width)), layout.stack([*thrust(ship, width), *sensors(ship, width)])]
    shorter = min(columns, key=lambda column: column.height)
    filled = (layout.stack([column, *stores(ship, width)]) if column is shorter else column for column in columns)
    return [column for column in filled if column.height]
