"""The referee's view of ships that leave the map."""

from tests.rules.slag.battle.referee_map import ahead_of, require

LOWEST = {"very-low", "low"}


def must_leave(table, ship):
    """A hulk that the drifting option holds against the edge, unless its tech level keeps it on the map."""
    helpless = table.setup["drifting"] and not (ship.engines() or ship.is_base) and ship.turn.mode != "pulled"
    free = ship.design.tech not in LOWEST or {other.design.tech for other in table.ships.values()} <= LOWEST
    return helpless and free and len(ship.path) == 1 and not table.holds(ahead_of(ship))


def leave(table, event):
    ship, beyond = table.ships[event["ship"]], tuple(event["sector"])
    hulk = ship.carrier or ship
    require(hulk is table.latest and must_leave(table, hulk), "nobody retreats before the agreed length")
    require(beyond == ahead_of(hulk) and not (ship.left or ship.lost), "a hulk drifts off straight ahead")
    safe = table.is_home(ship.side, beyond) and ship.can_jump
    require(event.get("safe", False) == safe, "a ship that leaves is safe only by its own edge, and if it can jump")
    if ship.carrier:
        require(safe and ship.bay.pointer not in hulk.gone, "a craft leaves its carrier only to jump")
    ship.left, ship.turn.stranded, ship.carrier = safe, not safe, None
