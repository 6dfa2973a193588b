"""What a weapon does when it hits, whoever fires it."""

from typing import Literal, NamedTuple

from catalog.slag import MOUNT_DAMAGE, SYSTEMS, System, TechLevel
from rules.slag.model import Mount
from rules.slag.ruleset import exists_at
from rules.slag.ship import Part, Ship

Effect = Literal["laser", "graser", "particle", "railgun", "missile", "mine", "ram", "boarding"]

RAM = "ram"
RAM_DAMAGE = 10
EFFECTS: dict[str, Effect] = {
    "L": "laser",
    "G": "graser",
    "P": "particle",
    "R": "railgun",
    "M": "missile",
    "SM": "mine",
    "BP": "boarding",
    "PA": "particle",
    "AMM": "missile",
    "AMR": "railgun",
    "DM": "missile",
    "KM": "ram",
    "K": "ram",
    "KK": "railgun",
    "GM": "graser",
    "FM": "railgun",
}
MISSILES = frozenset({"M", "AMM", "DM", "KM", "K", "KK"})
NUCLEAR = frozenset({"M", "SM", "DM"})
BODY_SIZE = {"K": -1, "KM": -2}
MAIN_KINDS = ("L", "G", "P", "R", "M", "SM", RAM, "BP")


class Attack(NamedTuple):
    """`power` is a gun's damage, a boarding party's strength, or the Size of a ramming body."""

    code: str
    name: str
    effect: Effect
    power: int = 0
    # A rammer with a working Antimatter drive.
    antimatter: bool = False

    @property
    def explodes(self) -> bool:
        return self.effect in ("missile", "mine")

    @property
    def power_name(self) -> str:
        return {"ram": "Size", "boarding": "strength"}.get(self.effect, "damage")

    @property
    def title(self) -> str:
        fixed = self.explodes or self.code in BODY_SIZE
        return self.name if fixed else f"{self.name}, {self.power_name} {self.power}"

    def damage_to(self, target_size: int) -> int:
        if self.effect == "ram":
            return RAM_DAMAGE + self.power - abs(self.power - target_size)
        return self.power


def effect_of(system: System) -> Effect | None:
    """None for a system that cannot harm a ship. A house rule's weapon hits as a laser does."""
    if system is SYSTEMS.get(system.code):
        return EFFECTS.get(system.code)
    return "laser" if system.weapon else None


def fires(system: System) -> bool:
    return effect_of(system) not in (None, "boarding")


def ram(size: int, antimatter: bool = False) -> Attack:
    return Attack(RAM, "Ram", "ram", size, antimatter)


def standard_attack(code: str, size: int, level: TechLevel, mount: Mount = "standard") -> Attack:
    """A catalog weapon, or a ram, as a ship of some Size and tech would have it."""
    if code == RAM:
        return ram(size)
    system = SYSTEMS[code]
    bonus = system.damage if system.damage is not None else system.strength
    if bonus is None:
        power = BODY_SIZE.get(code, system.fixed_damage or 0)
    else:
        power = size + bonus + level.damage + (MOUNT_DAMAGE[mount] if system.mountable else 0)
    return Attack(code, system.name, EFFECTS[code], power)


def main_attacks(size: int, level: TechLevel, mount: Mount = "standard") -> list[Attack]:
    """One of each kind of weapon that exists at a tech level."""
    codes = [code for code in MAIN_KINDS if code == RAM or exists_at(SYSTEMS[code], level)]
    return [standard_attack(code, size, level, mount) for code in codes]


def attack_of(ship: Ship, part: Part) -> Attack | None:
    effect = effect_of(part.system)
    if effect is None:
        return None
    if effect == "ram":
        power = BODY_SIZE[part.code]
    else:
        power = (ship.strength_of(part) if effect == "boarding" else ship.damage_of(part)) or 0
    return Attack(part.code, part.system.name, effect, power)


def attacks_of(ship: Ship) -> list[Attack]:
    """Every different way in which a ship can harm another."""
    found = [attack for part in ship.body if (attack := attack_of(ship, part))]
    rams = [ram(ship.size, ship.count["AM"] > 0)] if ship.body and not ship.is_base else []
    return list(dict.fromkeys(found + rams))
