"""Edits to a ship."""

from rules import paths
from rules.junction.ship.model import ShipDesign, Station


def add_component(design: ShipDesign, section: str, type: str = "") -> ShipDesign:
    """Its ratings are all 0, for the player to enter: none can be known."""
    return paths.append(design, (section,), {"type": type} if type else {})


def add_station(design: ShipDesign, station: str) -> ShipDesign:
    return paths.append(design, ("stations",), Station.of(station=station))
