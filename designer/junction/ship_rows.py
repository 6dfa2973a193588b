"""A ship's hull, crew, morale, stations and components as the lines of a table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from catalog.junction.ships import COMMAND, CREW, JUMPS, MORALE, PROPELLANTS, SECTIONS, WEAPONS
from designer.junction.table import Column, Line, header
from designer.window.budget.rows import Row
from designer.window.document.fields import Choice, Field, Flag, Number, Words
from rules import limits
from rules.junction.ship import figures
from rules.junction.ship.crew import Post
from rules.junction.ship.model import HIGHEST_RATING, MORALE_REACH, Component, Gun
from rules.junction.ship.ship import Fitted, Ship
from rules.model import Model
from rules.paths import Path

# The sections whose components come in types.
TYPES: dict[str, Mapping[str, Any]] = {
    "command": COMMAND,
    "weapons": WEAPONS,
    "jump_drives": JUMPS,
    "tanks": PROPELLANTS,
}
HULL_FIELDS = ("volume", "signature", "integrity", "armor_value", "protection")
RATING_WIDTH, TICK_WIDTH = 5.8, 13
COMPONENT_COLUMNS = (
    Column("Type", 10.2),
    Column("No.", 2.8),
    Column("Volume", 3.9),
    Column("Energy", 3.7),
    Column("Shielding", 4),
)
_GUN_COLUMNS = (
    Column("Attack", 3.7),
    Column("Precision", 3.9),
    Column("Guaranteed", 4.9),
    Column("Probable", 3.9),
    Column("Special", 3.5),
)
# These have ratings of their own. All other components have one at most, and share a table.
_APART = {
    "Weapons": (("weapons",), _GUN_COLUMNS),
    "VLS, magazines": (("vls", "magazines"), (Column("Light", 3.7), Column("Heavy", 3.9))),
    "Catapults": (("catapults",), (Column("Velocity", 3.7), Column("Fire rate", 3.9))),
}
_SHARING = tuple(key for key in SECTIONS if not any(key in sections for sections, _ in _APART.values()))
COMPONENT_TABLES = {"Components": (_SHARING, (Column("Rating", 3.7),)), **_APART}
MORALE_COLUMNS = (Column("Base", 3.4), Column("Cause", 11), Column("Pay", 11), Column("Stance", 17))
STATION_COLUMNS = (Column("Level", 3.4), Column("Teams", 3.4))
LOAD_COLUMNS = (
    Column("No.", 3.4),
    Column("Size", 5.8),
    Column("Guidance", 11),
    Column("Payload", 11),
    Column("Propulsion", 11),
)


def _number(owner: Model, path: Path, name: str) -> Number:
    """Labelled and bounded as the model says."""
    info = type(owner).model_fields[name]
    bounds = (rule.le for rule in info.metadata if hasattr(rule, "le"))
    decimals = 2 if info.annotation is Decimal else 0
    return Number(info.title or name, (*path, name), info.description or "", maximum=next(bounds), decimals=decimals)


def _component_row(ship: Ship, row: Fitted) -> Line:
    unit, path, typed = row.unit, row.path, row.section in TYPES
    fields: list[Field] = [
        Words(f"{SECTIONS[row.section].unit} name", (*path, "name"), placeholder=SECTIONS[row.section].unit)
    ]
    if typed:
        fields.append(Choice("Type", (*path, "type"), choices=[(k, t.name) for k, t in TYPES[row.section].items()]))
    fields.append(Number("Number fitted", (*path, "count")))
    own = [name for name in type(unit).model_fields if name not in (*Component.model_fields, "type", "special")]
    fields += [_number(unit, path, name) for name in ("volume", "energy", "shielding", *own)]
    if isinstance(unit, Gun):
        kind = WEAPONS[unit.type]
        fields.append(Number(kind.special, (*path, "special"), kind.special, suffix=kind.suffix))
    return Line(path, "" if typed else row.kind, fields, figures.rating_text(ship, row), removable=True)


def _morale_rows(ship: Ship) -> Iterator[Row]:
    def worded(key: str) -> str:
        return f"{MORALE[key].name} {MORALE[key].change:+}"

    def choice(label: str, usual: tuple[str, str], *choices: tuple[str, str]) -> Choice:
        return Choice(label, ("situation", label.lower()), choices=[usual, *choices])

    outmatched = MORALE["defending"].change + MORALE["defending-outmatched"].change
    checklist = [
        choice("Cause", ("neutral", "Neither"), *((key, worded(key)) for key in ("just", "unjust"))),
        choice("Pay", ("normal", "Normal"), *((key, worded(key)) for key in ("bad", "double"))),
        choice(
            "Stance",
            ("neutral", "Neither"),
            ("defending", worded("defending")),
            ("defending-outmatched", f"Defending and outmatched {outmatched:+}"),
            ("attacking-outmatched", worded("attacking-outmatched")),
        ),
    ]
    ticks = [
        Flag("Friendly territory", ("situation", "friendly_territory"), worded("friendly-territory")),
        Flag("Damaged or depleted", ("situation", "depleted"), worded("depleted")),
        Flag("Brainwashed in fleet", ("situation", "brainwashed_in_fleet"), worded("brainwashed-in-fleet")),
    ]
    base = Number("Base morale", ("morale",), minimum=-MORALE_REACH, maximum=MORALE_REACH)
    line = Line(("morale",), f"Morale {ship.morale:+}", [base, *checklist], figures.morale_working(ship))
    yield from _table("Before battle", MORALE_COLUMNS, [line])
    yield Line(("situation",), "Situation", ticks).within([Column(tick.label, TICK_WIDTH) for tick in ticks])


def _station_row(post: Post) -> Line:
    name = post.type.name
    fields = [Number(f"{name} level", (*post.path, "level"), minimum=1, maximum=len(post.type.crew))]
    if post.type.output or post.teams > 1:
        fields.append(Number(f"{name} teams", (*post.path, "teams"), minimum=1, maximum=limits.CRAFT_SIZE))
    morale = "" if post.morale_needed is None else f" and morale {post.morale_needed}"
    return Line(post.path, name, fields, f"{post.effect}. Takes {post.crew_text}{morale}.", removable=True)


def _table(title: str, columns: Sequence[Column], lines: Sequence[Line]) -> Iterator[Row]:
    if lines:
        yield header(("header", title), title, columns)
    yield from (line.within(columns) for line in lines)


def _ratings(title: str, line: Line) -> Iterator[Row]:
    return _table(title, [Column(field.label, RATING_WIDTH) for field in line.fields], [line])


def ship_rows(ship: Ship) -> Iterator[Row]:
    yield from _ratings("Ship", Line(("volume",), "Hull", [_number(ship.design, (), name) for name in HULL_FIELDS]))
    for title, (sections, ratings) in COMPONENT_TABLES.items():
        lines = [_component_row(ship, row) for row in ship.rows if row.section in sections]
        yield from _table(title, (*COMPONENT_COLUMNS, *ratings), lines)
    kinds = [Number(name, ("crew", key), maximum=HIGHEST_RATING) for key, name in CREW.items()]
    yield from _ratings(
        "Crew", Line(("crew",), "Aboard", kinds, f"{ship.crew:,} aboard, {ship.crew_needed:,} needed at posts")
    )
    yield from _table("Combat stations", STATION_COLUMNS, [_station_row(post) for post in ship.posts])
    yield from _morale_rows(ship)


def load_table(rows: Iterable[Row]) -> Iterator[Row]:
    """Guided weapons, with their parts moved up into columns."""
    lines = [Line(*row._replace(fields=(*row.fields, *row.more), more=(), cost="")) for row in rows]
    return _table("Guided weapons", LOAD_COLUMNS, lines)
