"""The sorts of ship that Propose designs, and what it calls them."""

from collections.abc import Callable
from typing import NamedTuple

from rules.slag import formulas
from rules.slag.advice.fittings import Fitting
from rules.slag.ship import Ship


class Kind(NamedTuple):
    """`shortfall` says how far a ship is from being one. `names` go by Size, and then start again."""

    name: str
    blurb: str
    shortfall: Callable[[Ship], int]
    starts_with: tuple[Fitting, ...]
    names: str

    def name_at(self, size: int) -> str:
        names = self.names.split()
        return names[size % len(names)]


def _racks(ship: Ship) -> int:
    return sum(part.system.delivery == "missile" for part in ship.parts)


def _spines(ship: Ship) -> int:
    return sum(part.spine for part in ship.parts)


def _guns(ship: Ship) -> int:
    """Arrays are for defence."""
    return sum(part.system.delivery == "gun" and part.box.mount == "standard" for part in ship.parts)


def _too_armored(ship: Ship) -> int:
    return max(0, ship.armor_boxes - (ship.armor_limit + 1) // 2)


def _short_of_guns(ship: Ship) -> int:
    return max(0, ship.size // 2 + 1 - _guns(ship)) + max(0, _racks(ship) - _guns(ship) // 2)


def _unarmed(ship: Ship) -> bool:
    return not (_spines(ship) or _guns(ship) or _racks(ship))


KINDS = (
    Kind(
        "Lancer",
        "built round a spine weapon",
        lambda ship: (not _spines(ship)) + _too_armored(ship) + max(0, _racks(ship) - 2),
        (Fitting("L", "spine"),),
        "Dart Stiletto Rapier Javelin Partisan Glaive Sarissa Claymore",
    ),
    Kind(
        "Gunship",
        "a battery of guns, and no spine",
        lambda ship: _spines(ship) + _short_of_guns(ship),
        (Fitting("L"),) * 2,
        "Whippet Terrier Lurcher Bulldog Wolfhound Mastiff Kodiak Cerberus",
    ),
    Kind(
        "Missile ship",
        "strikes in salvoes",
        lambda ship: _spines(ship) + max(0, ship.size + 2 - _racks(ship)),
        (Fitting("M"),) * 3,
        "Wasp Sling Quiver Longbow Arbalest Ballista Mangonel Trebuchet",
    ),
    Kind(
        "Raider",
        "speed in the place of armor",
        lambda ship: formulas.thrust_cap(ship.size) - ship.thrust + ship.armor_boxes + _spines(ship) + _unarmed(ship),
        (Fitting("L"),),
        "Swift Merlin Goshawk Peregrine Osprey Harrier Condor Roc",
    ),
    Kind(
        "Ironclad",
        "all the armor that it may carry",
        lambda ship: max(1, ship.armor_limit) - ship.armor_boxes + _unarmed(ship),
        (Fitting("L"), Fitting("A")),
        "Rivet Buckler Palisade Bulwark Rampart Barbican Bastion Citadel",
    ),
)
# For must-haves that leave room for none of those.
AUXILIARY = Kind(
    "Auxiliary",
    "built round its must-haves",
    lambda ship: 0,
    (Fitting("L"),),
    "Skiff Pinnace Ketch Packet Caravel Carrack Galleon Argosy",
)


def armament(ship: Ship) -> str:
    """What it mainly fights with."""
    return "spine" if _spines(ship) else "missiles" if _racks(ship) > _guns(ship) else "guns"


def character(ship: Ship) -> tuple[str, bool]:
    """Ships that share this would strike a player as one kind, whatever they are called."""
    return armament(ship), bool(_too_armored(ship))
