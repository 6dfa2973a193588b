"""The referee's view of an alien base. Its shots are told only by their hits, so a miss leaves no event."""

from tests.rules.slag.battle.referee_hits import Blow
from tests.rules.slag.battle.referee_map import arc, bearing, distance, require, rolls, step

SENSORS, DAMAGE = 4, 6


def _targets(table):
    """They are settled as its turn to fire comes."""
    if table.alien_targets is None:
        table.alien_targets = []
        for base in sorted(table.alien_bases):
            near = [ship for ship in table.in_play if distance(ship.sector, base) < 2]
            table.alien_targets += [(base, ship) for ship in near if ship.size == max(other.size for other in near)]
    return table.alien_targets


def _possible_hits(table, base, ship):
    count = SENSORS + ship.target_size - ship.countermeasures(None) - 5 * ship.silent - ship.turn.dodge
    return rolls(table.setup["dice"], count - distance(ship.sector, base) - table.cover(base, ship.sector))


def fire(table, event):
    ship = table.acting(event)
    bases = [base for base, it in _targets(table) if it is ship and event["hits"] in _possible_hits(table, base, ship)]
    require(bases, "an alien base fires once at each of the largest ships within one sector")
    table.alien_targets.remove((bases[0], ship))
    origin = ship.came_from if ship.sector == bases[0] else ship.sector
    side = arc(bearing(ship.facing, step(origin, bases[0]))) if origin else "side"
    table.due.append(Blow(None, ship, "gun", event["hits"], arc=side, damage=DAMAGE))


def make_way(table, rating):
    """For a ship that fires in the first volley."""
    if rating < SENSORS:
        have_fired(table)
    else:
        require(table.alien_targets is None or not table.alien_bases, "an alien base waits for ratings of 4 or more")


def have_fired(table):
    for base, ship in _targets(table):
        require(0 in _possible_hits(table, base, ship), "an alien base does not hold its fire")
    table.alien_targets.clear()
