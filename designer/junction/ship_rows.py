"""A ship's hull, crew, morale, stations and components as rows of the budget editor."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from catalog.junction.ships import COMMAND, CREW, JUMPS, MORALE, PROPELLANTS, SECTIONS, WEAPONS
from designer.window.budget.rows import Row
from designer.window.document.fields import Choice, Field, Flag, Number, Words
from rules import limits
from rules.junction.ship import figures
from rules.junction.ship.crew import Post
from rules.junction.ship.model import HIGHEST_RATING, MORALE_REACH, Component, Gun
from rules.junction.ship.ship import Fitted, Ship
from rules.model import Model
from rules.paths import Path
from rules.wording import number

# The sections whose components come in types.
TYPES: dict[str, Mapping[str, Any]] = {
    "command": COMMAND,
    "weapons": WEAPONS,
    "jump_drives": JUMPS,
    "tanks": PROPELLANTS,
}
HULL_FIELDS = ("volume", "signature", "integrity", "armor_value", "protection")


def _number(owner: Model, path: Path, name: str) -> Number:
    """Labelled and bounded as the model says."""
    info = type(owner).model_fields[name]
    bounds = (rule.le for rule in info.metadata if hasattr(rule, "le"))
    decimals = 2 if info.annotation is Decimal else 0
    return Number(info.title or name, (*path, name), info.description or "", maximum=next(bounds), decimals=decimals)


def _component_row(ship: Ship, row: Fitted) -> Row:
    unit, path = row.unit, row.path
    own = [name for name in type(unit).model_fields if name not in (*Component.model_fields, "type", "special")]
    more: list[Field] = [_number(unit, path, name) for name in ("volume", "energy", *own)]
    if isinstance(unit, Gun):
        kind = WEAPONS[unit.type]
        more.append(Number(kind.special, (*path, "special"), suffix=kind.suffix))
    more.append(_number(unit, path, "shielding"))
    fields: list[Field] = [Words(f"{SECTIONS[row.section].unit} name", (*path, "name"), placeholder=row.kind)]
    if row.section in TYPES:
        fields.append(Choice("Type", (*path, "type"), choices=[(k, t.name) for k, t in TYPES[row.section].items()]))
    fields.append(Number("Number fitted", (*path, "count"), prefix="× "))
    energy = number(ship.energy_each(row) * unit.count) if unit.energy else ""
    return Row(path, "", fields, figures.rating_text(ship, row), energy, removable=True, more=more)


def _morale_row(ship: Ship) -> Row:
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
        Flag("Friendly territory", ("situation", "friendly_territory"), worded("friendly-territory")),
        Flag("Damaged or depleted", ("situation", "depleted"), worded("depleted")),
        Flag("Brainwashed in fleet", ("situation", "brainwashed_in_fleet"), worded("brainwashed-in-fleet")),
    ]
    base = Number("Base morale", ("morale",), minimum=-MORALE_REACH, maximum=MORALE_REACH, prefix="base ")
    return Row(("morale",), f"Morale {ship.morale:+}", [base], figures.morale_working(ship), more=checklist)


def _station_row(post: Post) -> Row:
    name = post.type.name
    fields = [Number(f"{name} level", (*post.path, "level"), minimum=1, maximum=len(post.type.crew), prefix="level ")]
    if post.type.output or post.teams > 1:
        fields.append(Number(f"{name} teams", (*post.path, "teams"), minimum=1, maximum=limits.CRAFT_SIZE, prefix="× "))
    morale = "" if post.morale_needed is None else f" and morale {post.morale_needed}"
    return Row(post.path, name, fields, f"{post.effect}. Takes {post.crew_text}{morale}.", removable=True)


def ship_rows(ship: Ship) -> Iterator[Row]:
    yield Row(("volume",), "Hull", more=[_number(ship.design, (), name) for name in HULL_FIELDS])
    kinds = [Number(name, ("crew", key), maximum=HIGHEST_RATING) for key, name in CREW.items()]
    yield Row(("crew",), "Crew", gives=f"{ship.crew:,} aboard, {ship.crew_needed:,} needed at posts", more=kinds)
    yield _morale_row(ship)
    if ship.posts:
        yield Row(("stations",), "Combat stations", heading=True)
    yield from map(_station_row, ship.posts)
    for row in ship.rows:
        if row.row == 0:
            yield Row((row.section,), SECTIONS[row.section].name, heading=True)
        yield _component_row(ship, row)
