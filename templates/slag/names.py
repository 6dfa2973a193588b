"""The names that boxes bear under their codes."""

from collections import Counter

from catalog.slag import SYSTEMS, System
from rules.slag.model import Cell
from rules.slag.ship import Ship

LONGEST_NAME = 12
# For the systems whose names are too long for a box.
SHORT_NAMES = {
    "AA": "Ablative",
    "AC": "Control",
    "AF": "Field",
    "AG": "Antigrav",
    "AI": "Mind",
    "AM": "Antimatter",
    "AMM": "Missiles",
    "AMR": "Railgun",
    "AP": "Power",
    "BD": "Burp",
    "BP": "Boarders",
    "DC": "Repair",
    "DM": "Dogfight",
    "EC": "Jammer",
    "FB": "Bay",
    "FM": "Mines",
    "FP": "Pod",
    "FS": "Screen",
    "FT": "Torch",
    "GM": "Mines",
    "ID": "Guards",
    "JD": "Jump",
    "JG": "Gate",
    "K": "Kinetic",
    "KK": "Kinetic kill",
    "KM": "Dogfight",
    "L": "Laser",
    "ND": "Dampers",
    "OD": "Orion",
    "P": "Particle",
    "PA": "Accelerator",
    "PD": "Plasma",
    "RS": "Backup",
    "SD": "Drones",
    "SM": "Mines",
    "SR": "Streamline",
    "SS": "Scout",
    "TB": "Tractor",
}


def short_name(system: System) -> str:
    if system.code in SHORT_NAMES and system.name == SYSTEMS[system.code].name:
        return SHORT_NAMES[system.code]
    return system.name if len(system.name) <= LONGEST_NAME else f"{system.name[: LONGEST_NAME - 1].rstrip()}…"


def box_names(ship: Ship) -> dict[Cell, str]:
    """Bays, and racks that drop counters, are numbered to match their lines on the sheet."""
    names, bays, racks = {}, 0, Counter[str]()
    for part in ship.parts:
        name = short_name(part.system)
        if ship.berths_of(part.system):
            bays += 1
            name = f"{name} {bays}"
        elif part.system.drops_counters and ship.fitted[part.system.code] > 1:
            racks[part.system.code] += 1
            name = f"{name} {racks[part.system.code]}"
        names[part.cell] = name
    return names
