"""A guided weapon's stat block and price, and its parts in words."""

from typing import Any

from catalog.junction.weapons import Guidance, Part, Payload
from rules.budget import Budget
from rules.game import Figure, Meter, Summary
from rules.junction.weapon.guided import Guided
from rules.wording import number


def stats(weapon: Guided) -> dict[str, Any]:
    return {
        "price": float(weapon.price),
        "durability": weapon.durability,
        "sensors": weapon.size.sensors,
        "acceleration": weapon.propulsion.acceleration,
        "delta_v": weapon.propulsion.delta_v,
    }


def kind_text(weapon: Guided) -> str:
    name = weapon.payload.name
    return f"{weapon.size.name} {name.lower() if name[1:].islower() else name}"


def summary(weapon: Guided) -> Summary:
    return Summary(kind_text(weapon), weapon.price, weapon.durability)


def part_text(weapon: Guided, part: Part) -> str:
    """What the part does on a weapon of this one's size."""
    if isinstance(part, Guidance):
        return f"Critical hits: {part.criticals}." + (f" Jammed: {part.jammed}." if part.jammed else "")
    if isinstance(part, Payload):
        defends = " PD: can be fired as point defence without an earlier launch."
        return part.effect[weapon.size.column] + (defends if part.point_defence[weapon.size.column] else "")
    return f"Acceleration {part.acceleration}, delta-v {part.delta_v}. {part.note}".strip()


def size_text(weapon: Guided) -> str:
    reach = f"Point defence reaches it within {weapon.size.point_defence_reach} hexes."
    return f"Sensors {weapon.size.sensors}, durability {weapon.durability}. {reach}"


def budget(weapon: Guided) -> Budget:
    shares = [(part.name, weapon.price_of(part)) for part in weapon.parts]
    limit = weapon.house.max_weapon_price if weapon.house else None
    return Budget("price", limit, [*shares, ("Load", weapon.load_price)])


def _price_working(weapon: Guided) -> str:
    return " + ".join(f"{number(price)} ({name})" for name, price in budget(weapon).shares if price) + "."


def figures(weapon: Guided) -> list[Figure]:
    by_size, by_motor = f"Set by the size: {weapon.size.name}.", f"Set by the propulsion: {weapon.propulsion.name}."
    return [
        Figure("Price", number(weapon.price), _price_working(weapon)),
        Figure("Durability", str(weapon.durability), "Set by the payload." if weapon.payload.durability else by_size),
        Figure("Sensors", str(weapon.size.sensors), by_size),
        Figure("Accel.", str(weapon.propulsion.acceleration), by_motor),
        Figure("Delta-v", str(weapon.propulsion.delta_v), by_motor),
    ]


def meters(weapon: Guided) -> list[Meter]:
    shown = []
    if weapon.rack_room or weapon.loaded:
        shown.append(Meter("Rack load", weapon.loaded, weapon.rack_room, "A heavy missile rack holds light weapons."))
    if (limit := budget(weapon).limit) is not None:
        shown.append(Meter("Price", float(weapon.price), float(limit), "The limit is a house rule."))
    return shown
