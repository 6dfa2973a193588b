"""What a weapon does when it hits, whoever fires it."""

from typing import NamedTuple

from catalog.slag import MOUNT_DAMAGE, RAM, System, TechLevel
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.model import Mount

RAM_DAMAGE = 10


class Attack(NamedTuple):
    """`power` is a gun's damage, the boarders' strength, or the Size of a ramming body."""

    system: System
    power: int
    # A rammer with a working Antimatter drive.
    antimatter: bool = False
    # Tells one Plasma Accelerator from another, since each drops one screen a turn.
    source: str = ""
    coup_de_grace: bool = False
    # The ram that a larger rammer takes in return.
    owner_picks: bool = False

    @property
    def counts_as_missile(self) -> bool:
        """Point defence, screens and an Orion's stern stop these."""
        return self.system.delivery in ("missile", "mine")

    def damage_to(self, target_size: int) -> int:
        if self.system.effect == "ram":
            return RAM_DAMAGE + self.power - abs(self.power - target_size)
        return self.power


def standard_attack(system: System, size: int, level: TechLevel, mount: Mount = "standard") -> Attack:
    """A weapon of the catalog, or a ram, as a ship of some Size and tech would have it."""
    if system is RAM:
        return Attack(RAM, size)
    bonus = system.damage if system.damage is not None else system.strength
    if bonus is None:
        return Attack(system, system.body_size or system.fixed_damage or 0)
    return Attack(system, size + bonus + level.damage + (MOUNT_DAMAGE[mount] if system.mountable else 0))


def attack_of(ship: ShipInPlay, box: int, *, close: bool = False) -> Attack:
    """What one of a ship's `weapons` hits with. Its Boarding Parties attack all together."""
    part = ship.board.parts[box]
    system = part.system
    if system.effect == "boarding":
        return Attack(system, ship.strength_of(part.code))
    damage = (ship.board.ship.damage_of(part) or 0) + system.close_damage * close
    source = f"/boxes/{part.position}" if part.code == "PA" else ""
    return Attack(system, system.body_size or damage, source=source)


def ram_by(ship: ShipInPlay) -> Attack:
    return Attack(RAM, ship.size, antimatter=bool(ship.intact("AM") & ~ship.wear.shut_down))


def attacks_of(ship: ShipInPlay) -> list[Attack]:
    """Every different way in which a ship can harm another, at range and in close combat."""
    found = [attack_of(ship, box, close=close) for box in ship.weapons for close in (False, True)]
    return list(dict.fromkeys([*found, ram_by(ship)] if ship.can_move else found))
