"""The stat block and meters, each with how it was worked out."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from catalog.slag import System
from rules.game import Figure, Meter, Summary
from rules.slag import formulas, layers
from rules.slag.ship import Ship
from rules.wording import counted, number


def stats(ship: Ship) -> dict[str, Any]:
    return {
        "systems": len(ship.body),
        "size": ship.size,
        "size_with_pods": ship.size_with_pods,
        "apparent_size": ship.size - ship.countermeasures,
        "class": formulas.class_of(ship.size),
        "damage_modifier": ship.damage_modifier,
        "cost_per_system": float(ship.cost_per_system),
        "cost": float(ship.cost),
        "credits_millions": float(ship.credits_millions),
        "hull_required": ship.hull_required,
        "thrust_cap": formulas.thrust_cap(ship.size),
        "thrust": ship.thrust,
        "thrust_with_pods": ship.thrust_with_pods,
        "sensors": ship.sensors,
        "sensors_spine": ship.sensors_spine,
        "sensors_max": ship.sensors_max,
        "armor": ship.armor,
        "shields": ship.count["FS"],
        "weapons": [ship.label_of(part) for part in ship.parts if part.system.mountable],
    }


def summary(ship: Ship) -> Summary:
    kind = {"base": "Base", "civilian": "Civilian"}.get(ship.design.role, formulas.class_of(ship.size))
    return Summary(kind, ship.cost, ship.size)


def figures(ship: Ship) -> list[Figure]:
    return [
        *_stat_block(ship),
        *_size_and_thrust_variants(ship),
        *_other_variants(ship),
        *_breakaway(ship),
        _credits(ship),
    ]


def play_variants(ship: Ship) -> list[Figure]:
    """The figures that apply only when a player chooses: doubled torches, and the parts of a ship that splits."""
    return [*_torch_variant(ship), *_breakaway(ship)]


def _bracketed(value: int, variant: int, shown: object) -> str:
    return f"{value}({variant})" if shown else str(value)


def _stat_block(ship: Ship) -> Iterator[Figure]:
    size, pods, level = ship.size, ship.count["FP"], ship.level
    factor = number(level.cost_tenths / 10)
    yield Figure("Tech", level.name, f"Cost factor {factor}. Boxes at another level: {len(ship.other_tech)}.")
    yield Figure(
        "Size",
        _bracketed(size, ship.size_with_pods, pods),
        f"{counted(len(ship.body), 'box', 'boxes')} ÷ 5, rounded up, − 1 = {size}: a {formulas.class_of(size)}."
        + (f" In brackets: with its {counted(pods, 'pod')} counted." if pods else ""),
    )
    yield Figure("Dmg. mod.", str(ship.damage_modifier), f"Half of Size {size}, rounded down, comes off each hit.")
    yield Figure(
        "Ship cost",
        f"{number(ship.cost)}({number(ship.cost_per_system).lstrip('0')})",
        _cost_working(ship, factor),
    )
    scouting = ship.count["SS"] and not ship.is_base
    yield Figure("Sensors", _bracketed(ship.sensors, ship.sensors_spine, scouting), _sensor_working(ship))
    yield Figure("Thrust", _bracketed(ship.thrust, ship.thrust_with_pods, pods), _thrust_working(ship))
    yield Figure(
        "Armor/Shields",
        f"{ship.armor}/{ship.count['FS']}",
        f"{ship.armor - ship.free_armor} from armor boxes + {ship.free_armor} from tech and site = {ship.armor}. "
        f"Shields: {counted(ship.count['FS'], 'Force Screen')}.",
    )


def _cost_working(ship: Ship, factor: str) -> str:
    hull = Decimal((ship.size + 1) ** 2 * ship.level.cost_tenths) / 10
    pods = ship.cost_per_system * ship.count["FP"]
    extras = [(pods, "pods"), (ship.cost - hull - pods, "boxes at other tech levels")]
    added = "".join(f" {'+' if cost > 0 else '−'} {number(abs(cost))} for {what}" for cost, what in extras if cost)
    return (
        f"(Size {ship.size} + 1)² × {factor}{added} = {number(ship.cost)}. In brackets, the cost per system: "
        f"({ship.size} + 1) ÷ 5 × {factor}."
    )


def _sensor_working(ship: Ship) -> str:
    count = ship.count["S"]
    steps = [
        f"Size {ship.size} + {(count - 1) // 2} for {counted(count, 'Sensors box', 'Sensors boxes')}"
        if count
        else "−2 with no Sensors"
    ]
    penalty = formulas.command_penalty(ship.size, ship.count["B"] > 0, ship.count["AC"] > 0)
    if penalty and (count or not ship.count["AC"]):
        steps.append(f"−{penalty} with no Bridge")
    if ship.sensor_level.sensors:
        steps.append(f"{ship.sensor_level.sensors:+} for {ship.sensor_level.name} tech")
    scouts = " In brackets: the spine arc, where Scout Sensors start from Size + 2."
    return f"{', '.join(steps)}; at most {ship.sensors_max}.{scouts if ship.count['SS'] and not ship.is_base else ''}"


def _thrust_working(ship: Ship) -> str:
    if ship.is_base:
        return "A base does not move."
    engines = Counter((engine.system.code, ship.points_of(engine)) for engine in ship.engines)
    sums = " + ".join(f"{count} {code} × {points}" for (code, points), count in engines.items()) or "no engines"
    pods = f" In brackets: at Size {ship.size_with_pods}, with pods on." if ship.count["FP"] else ""
    return (
        f"{counted(ship.engine_points, 'engine point')} ({sums}) − Size {ship.size}, "
        f"held between 0 and the cap of {formulas.thrust_cap(ship.size)}.{pods}"
    )


def _size_and_thrust_variants(ship: Ship) -> Iterator[Figure]:
    if ship.countermeasures:
        working = f"Size {ship.size} − {ship.countermeasures} for EC (two at most) and a moving AI."
        yield Figure("Apparent Size", str(ship.size - ship.countermeasures), working, False)
    yield from _boosted(ship, "Thrust, spare APs on AG", ship.antigrav_boost, "spare APs")
    yield from _torch_variant(ship)


def _torch_variant(ship: Ship) -> Iterator[Figure]:
    return _boosted(ship, "Thrust, torches doubled", ship.torch_boost, "burning one Fuel for each torch")


def _boosted(ship: Ship, label: str, boost: int, cause: str) -> Iterator[Figure]:
    if boost and not ship.is_base:
        working = f"{counted(ship.engine_points, 'engine point')} + {boost} from {cause} − Size {ship.size}, capped."
        yield Figure(label, str(ship.thrust_from(ship.engine_points + boost)), working, False)


def _other_variants(ship: Ship) -> Iterator[Figure]:
    if drives := ship.count["OD"]:
        working = f"{ship.armor} + {formulas.ORION_ARMOR} for each of {counted(drives, 'Orion Drive')}."
        yield Figure("Armor, side and rear", str(ship.armor + formulas.ORION_ARMOR * drives), working, False)
    tech = " + 1 for High tech" if ship.sensor_level.sensors_max else ""
    yield Figure("Sensor maximum", str(ship.sensors_max), f"2 × (Size {ship.size} + 1){tech}.", False)


def _breakaway(ship: Ship) -> Iterator[Figure]:
    rows = sorted({part.cell[0] for part in ship.having("BK")})
    for order, row in enumerate(rows, 1):
        name = f"BK {order}" if len(rows) > 1 else "BK"
        for side, sign in (("Ahead of", -1), ("Behind", 1)):
            parts = [part for part in ship.body if (part.cell[0] - row) * sign > 0]
            points = sum(ship.points_of(part) for part in parts if part.system.engine_points is not None)
            size = formulas.size_of(len(parts))
            value = f"Size {size}, thrust {0 if ship.is_base else formulas.thrust(points, size)}"
            yield Figure(
                f"{side} {name}",
                value,
                f"{counted(len(parts), 'box', 'boxes')} and {counted(points, 'engine point')}.",
                False,
            )


def _credits(ship: Ship) -> Figure:
    civilian = ", halved for a civilian" if ship.design.role == "civilian" else ""
    working = f"{len(ship.body)}² boxes × {number(ship.level.cost_tenths / 10)}{civilian}, in millions."
    return Figure("Credits", f"{number(ship.credits_millions)} M", working, False)


def campaign_notes(ship: Ship) -> Iterator[str]:
    """Endurance and supply, for play that lasts longer than a battle."""
    for code, level in dict.fromkeys((engine.code, engine.level) for engine in ship.engines):
        if code == "FT":
            yield f"Each FT uses one Fuel in {counted(level.torch_turns or 1, 'turn')}."
        elif code in ("PD", "AM", "PA") and level.drive_turns:
            yield f"Each {code} runs {level.drive_turns} turns, then needs a Fuel."
    stores = ship.count["C"] + ship.count["DC"]
    yield f"Supplies: {stores * ship.level.supply_days} days, at {ship.level.supply_days} for each C or DC."
    for level in dict.fromkeys(drive.level for drive in ship.having("JD")):
        if level.jump_parsecs:
            yield f"A jump covers {counted(level.jump_parsecs, 'parsec')} in 10 days."


def replacement_millions(ship: Ship, system: System) -> Decimal:
    share = Decimal("0.1") if system.stores else Decimal(2) if system.military else Decimal("0.5")
    return ship.credits_millions / max(1, len(ship.body)) * share


def meters(ship: Ship) -> list[Meter]:
    size, count = ship.size, ship.count
    fuel = count["F"] + count["FP"]
    shown = [
        Meter(
            f"Boxes of Size {size}",
            len(ship.body),
            formulas.boxes_at(size),
            "Five boxes a Size. Pods do not count.",
        ),
        Meter(
            "Hull",
            count["H"],
            ship.hull_required,
            f"Half of Size {size}, rounded up, + {counted(len(ship.engines), 'engine')}; from 1 to {size + 1}.",
            minimum=True,
        ),
        Meter("Internal", ship.layers["internal"], layers.most_internal(ship), "One for every four external boxes."),
    ]
    if (core := layers.most_core(ship)) or ship.layers["core"]:
        working = "One for every two internal boxes." if ship.is_base else "One for every four internal boxes."
        shown.append(Meter("Core", ship.layers["core"], core, working))
    if not ship.is_base:
        thrust = max(0, ship.engine_points - size)
        shown.append(Meter("Thrust", thrust, formulas.thrust_cap(size), _thrust_working(ship)))
    power = max(ship.power_required, 1 if count["JD"] and not ship.dedicated_power else 0)
    working = "Undedicated APs, against one for each AG and JG, one for all screens, and one to jump."
    shown.append(Meter("Power", ship.shared_power, power, working, minimum=True))
    if ship.fuel_required:
        working = "One for each Fusion Torch, and one for all Orion Drives."
        shown.append(Meter("Fuel", fuel, ship.fuel_required, working, minimum=True))
    shown.append(Meter("Armor boxes", ship.armor_boxes, ship.armor_limit, "Size + 1, or Size at Very Low tech."))
    return shown
