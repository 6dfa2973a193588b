"""What a system or munition gives a particular craft, in a few words."""

from collections import Counter
from collections.abc import Iterator

from rules.offers import Offer
from rules.paths import Path
from rules.terajoule import squares, upkeep, weapons
from rules.terajoule.craft import Craft, Installed
from rules.wording import counted, listed


def throws_text(craft: Craft, railgun: Installed) -> str:
    throws = (
        f"{throw.name} at +{throw.speed}" + (f", {throw.at_once} at once" if throw.at_once > 1 else "")
        for throw in weapons.throwable(craft, railgun)
    )
    return f"throws {listed(throws, 'or') or 'nothing aboard'}"


def reach_text(craft: Craft, railgun: Installed) -> str:
    """A railgun's whole rule, for the record sheet."""
    limit = weapons.heaviest_throw(railgun)
    return f"Takes mass up to {limit:,}, and {throws_text(craft, railgun)}. It may add less than that to the vector."


def system_text(craft: Craft, row: Installed) -> str:
    system, points = row.system, row.total_points
    fuel, blast = craft.fuel_a_point(system), f"{system.blast * points:,} damage"
    if system.blast and craft.has("ablative-nukes"):
        blast = counted(system.ablative_blast * points, "hit")
    words = [
        f"range {weapons.laser_range(row)}" if system.range else "",
        throws_text(craft, row) if system.throws else "",
        f"{row.energy} energy and {row.heat} heat a shot" if system.weapon else "",
        f"{blast} in its hex" if system.blast else "",
        f"makes {craft.power_a_point(system) * points} energy a turn" if system.power else "",
        f"stores {system.capacity * points} energy" if system.capacity else "",
        f"sheds {system.radiators * points} heat a turn" if system.radiators else "",
        f"stores {system.heat_sinks * points} heat" if system.heat_sinks else "",
        f"{fuel * points} fuel" if fuel else "",
        f"{points}d6 a turn in its hex, hitting on {upkeep.point_defense_roll(craft)}"
        if system.id == "point-defense"
        else "",
        f"{points}d6 a turn; a 6 removes a missile" if system.id == "ecm" else "",
        f"{points}d6 a hit; any 6 puts it on the armor" if system.id == "armor" else "",
    ]
    return "; ".join(filter(None, words)) or system.note


def banks_text(craft: Craft, row: Installed) -> str:
    """What one lost square takes out, where the bank size makes that more than a point."""
    if craft.design.bank_size == 1 or row.system.weapon:
        return ""
    banks = next((piece.units for piece in squares.pieces(craft, ()) if piece.system == row.system.id), ())
    sizes = listed(f"{count} of {mass} mass" for mass, count in Counter(banks).items())
    framed = ", with the frame's own" if sum(banks) > craft.points_of(row.system.id) * row.system.mass else ""
    return f"banks{framed}: {sizes}" if banks else ""


def lineage(munition: Craft, outermost: Craft) -> str:
    """Such as "Spark in Hive"."""
    carrier = munition.carrier
    return (
        munition.name
        if carrier is None or carrier is outermost
        else f"{munition.name} in {lineage(carrier, outermost)}"
    )


def contents_text(munition: Craft) -> str:
    systems = [f"{row.system.label} {row.total_points}" for row in munition.systems]
    loads = [f"{inner.count} × {inner.name}" for inner in munition.munitions]
    return f"holds {listed([*systems, *loads]) or 'nothing yet'}"


def launch_text(carrier: Craft, munition: Craft) -> str:
    """Nothing, if the carrier has no railgun."""
    guns = weapons.railguns(carrier)
    able = dict.fromkeys(gun.title for gun in guns if weapons.throw(carrier, gun, munition.name, munition.mass))
    return f"thrown by the {listed(able, 'or')}" if able else "too heavy for the railguns" if guns else ""


def munition_text(carrier: Craft, munition: Craft) -> str:
    free = carrier.free_payload
    words = [
        f"mass {munition.mass} each",
        f"acceleration {munition.acceleration}, {counted(munition.burns, 'burn')}",
        f"{free // munition.mass} more of these would fit" if free is not None and free >= munition.mass else "",
        launch_text(carrier, munition),
    ]
    return "; ".join(filter(None, words))


def frame_text(craft: Craft) -> str:
    payload = "any payload" if craft.payload_limit is None else f"a payload of {craft.payload_limit}"
    return f"acceleration {craft.frame.acceleration}, {craft.frame.fuel} fuel, and {payload}"


def row_text(craft: Craft, row: Path) -> str:
    """For one of its systems or loads of munitions, or else for its frame."""
    if row[:-1] == (*craft.path, "systems"):
        system = craft.systems[int(row[-1])]
        return "; ".join(filter(None, (system_text(craft, system), banks_text(craft, system))))
    if row[:-1] == (*craft.path, "munitions"):
        munition = craft.munitions[int(row[-1])]
        return f"{contents_text(munition)}; {munition_text(craft, munition)}"
    return f"part of the {craft.frame.name} frame"


def no_room(craft: Craft, mass: int) -> str:
    """Its words do not change with the room that is left, so that most edits leave the palette as it is."""
    free = craft.free_payload
    return "" if free is None or mass <= free else "too heavy to fit"


def system_offers(craft: Craft) -> Iterator[Offer]:
    for system in craft.ruleset.systems.values():
        yield Offer(
            f"system {system.id}",
            system.kind,
            system.name,
            f"{system.mass} mass",
            no_room(craft, system.mass),
            system.note,
        )
