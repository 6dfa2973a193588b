"""What a craft spends and regains in a turn. Whoever calls asks `can_burn` or `can_fire` first."""

from functools import lru_cache

from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Carried, Gun, Layout
from rules.terajoule.craft import Craft
from rules.terajoule.model import Fitting, Munition


def burn(craft: CraftInPlay) -> CraftInPlay:
    frame = craft.layout.craft.frame
    return craft.with_stores(
        craft.fuel - frame.burn_fuel, craft.energy - frame.burn_energy, craft.heat + frame.burn_heat
    )


def fire(craft: CraftInPlay, gun: Gun) -> CraftInPlay:
    return craft.with_stores(craft.fuel, craft.energy - gun.energy, craft.heat + gun.heat)


def launch(craft: CraftInPlay, carried: Carried) -> tuple[CraftInPlay, CraftInPlay]:
    """The carrier without it, and the munition."""
    return craft._replace(launched=craft.launched | carried.squares), CraftInPlay.fresh(carried.layout)


def launch_nuke(craft: CraftInPlay) -> tuple[CraftInPlay, CraftInPlay]:
    """The carrier without one point of its Nuke, and that point."""
    point = craft.nuke_squares & -craft.nuke_squares
    return craft._replace(launched=craft.launched | point), bare_nuke(craft.layout)


@lru_cache(maxsize=64)
def bare_nuke(carrier: Layout) -> CraftInPlay:
    """A missile that has left its tank behind is just what a thrown nuke is: one square, which cannot burn."""
    blueprint = Munition.of(name="Nuke", frame="missile", systems=(Fitting.of(system="nuke", points=1),))
    layout = Layout(Craft(carrier.craft.design, blueprint))
    return CraftInPlay(layout, 0, 0, 0, launched=layout.every_square & ~layout.nukes)


def radiate(craft: CraftInPlay) -> CraftInPlay:
    return craft.with_stores(craft.fuel, craft.energy, max(0, craft.heat - craft.radiators))


def heat_hits(craft: CraftInPlay) -> int:
    """After radiating: a hit for each point over the sinks. The heat stays."""
    return max(0, craft.heat - craft.heat_sinks)


def generate(craft: CraftInPlay) -> CraftInPlay:
    return craft.with_stores(craft.fuel, min(craft.capacity, craft.energy + craft.power), craft.heat)
