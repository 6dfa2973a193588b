"""A ship's weapons in groups that are alike, and what one of their hits comes to."""

from rules.slag.combat import events
from rules.slag.combat.arcs import Arc, station_of
from rules.slag.combat.attacks import Attack, attack_of
from rules.slag.combat.impact import Impact, impact
from rules.slag.combat.in_play import ShipInPlay


def alike(ship: ShipInPlay) -> list[list[int]]:
    groups: dict[object, list[int]] = {}
    for box in ship.weapons:
        part, attack = ship.board.parts[box], attack_of(ship, box)._replace(source="")
        placed = part.box.mount, station_of(ship.board.ship, part), part.level
        groups.setdefault((attack, placed if part.system.delivery in ("gun", "missile") else None), []).append(box)
    return list(groups.values())


def harms(landed: Impact) -> bool:
    """Filling a field counts, since it bursts in the end."""
    return bool(landed.steps) or any(isinstance(event, events.Absorbed | events.Crushed) for event in landed.events)


def typical_impact(ship: ShipInPlay, attacks: list[Attack], arc: Arc) -> Impact:
    """The first hit's, unless that only drops a screen for the hits that follow."""
    ship = ship._replace(turn=ship.turn._replace(missiles_stopped=ship.missile_screening))
    for attack in (*attacks, attacks[0]):
        landed = impact(ship, attack, arc)
        if harms(landed) or events.ScreenDropped() not in landed.events:
            break
        ship = landed.ship
    return landed
