"""The figures that a record prints for a craft or a munition, as they stand in play."""

from rules.terajoule import upkeep
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.weapons import blast_by_distance
from rules.wording import counted

# No record lists a blast further out than this.
MOST_DISTANCES = 32


def totals_of(craft: CraftInPlay) -> dict[str, str]:
    """By the ids that its record gives them."""
    numbers = {
        "mass": craft.mass,
        "acceleration": craft.acceleration,
        "fuel": craft.tanks,
        "capacitor": craft.capacity,
        "generator": craft.power,
        "radiator": craft.radiators,
        "heat-sink": craft.heat_sinks,
        "safe-heat": upkeep.safe_heat(craft.radiators, craft.heat_sinks),
        "volley-energy": sum(gun.energy for gun in craft.guns),
        "volley-heat": sum(gun.heat for gun in craft.guns),
    }
    if craft.layout.nukes:
        blast, reach = dict(enumerate(craft.blast)), len(blast_by_distance(craft.layout.craft))
        numbers |= {f"blast/{away}": blast.get(away, 0) for away in range(min(reach, MOST_DISTANCES))}
    dice = {"armor": craft.armor, "ecm": craft.ecm, "point-defense": craft.point_defense}
    words = {key: f"{value:,}" for key, value in numbers.items()} | {key: f"{count}d6" for key, count in dice.items()}
    words["nuke"] = counted(craft.nukes, "point")
    return {upkeep.figure_id(key, craft.layout.id): value for key, value in words.items()}
