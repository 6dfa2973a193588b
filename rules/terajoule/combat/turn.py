"""What a craft spends and regains in a turn. Whoever calls asks `can_burn` or `can_fire` first."""

from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Carried, Gun


def burn(craft: CraftInPlay) -> CraftInPlay:
    frame = craft.layout.craft.frame
    return craft.with_stores(
        craft.fuel - frame.burn_fuel, craft.energy - frame.burn_energy, craft.heat + frame.burn_heat
    )


def fire(craft: CraftInPlay, gun: Gun) -> CraftInPlay:
    return craft.with_stores(craft.fuel, craft.energy - gun.weapon.energy, craft.heat + gun.weapon.heat)


def launch(craft: CraftInPlay, carried: Carried) -> tuple[CraftInPlay, CraftInPlay]:
    """The carrier without it, and the munition."""
    return craft._replace(launched=craft.launched | carried.squares), CraftInPlay.fresh(carried.layout)


def radiate(craft: CraftInPlay) -> CraftInPlay:
    return craft.with_stores(craft.fuel, craft.energy, max(0, craft.heat - craft.radiators))


def heat_hits(craft: CraftInPlay) -> int:
    """After radiating: a hit for each point over the sinks. The heat stays."""
    return max(0, craft.heat - craft.heat_sinks)


def generate(craft: CraftInPlay) -> CraftInPlay:
    return craft.with_stores(craft.fuel, min(craft.capacity, craft.energy + craft.power), craft.heat)
