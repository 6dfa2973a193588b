"""What a crew will pay for. It never makes more heat than it can shed or store."""

from functools import lru_cache

from rules.terajoule.combat import turn
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Gun

# The hits of some lasers, each by distance.
Battery = tuple[range, ...]


def heat_to_spare(craft: CraftInPlay) -> int:
    return craft.radiators + craft.heat_sinks - craft.heat


def will_burn(craft: CraftInPlay) -> bool:
    heat = craft.layout.craft.frame.burn_heat
    return craft.can_burn and (not heat or heat <= heat_to_spare(craft))


def will_fire(craft: CraftInPlay, gun: Gun) -> bool:
    return craft.can_fire(gun) and (not gun.heat or gun.heat <= heat_to_spare(craft))


def lasers(craft: CraftInPlay) -> list[Gun]:
    """The largest first, which is the order in which they are paid for."""
    return sorted((gun for gun in craft.guns if gun.hits), key=lambda gun: -len(gun.hits))


@lru_cache(maxsize=4096)
def battery(craft: CraftInPlay) -> Battery:
    """The lasers that it would fire together just now."""
    found = []
    for gun in lasers(craft):
        if will_fire(craft, gun):
            craft = turn.fire(craft, gun)
            found.append(gun.hits)
    return tuple(found)


def hits_at(lasers: Battery, distance: int) -> int:
    return sum(hits[distance] for hits in lasers if distance < len(hits))


def next_turn(craft: CraftInPlay) -> CraftInPlay:
    return turn.generate(turn.radiate(craft))
