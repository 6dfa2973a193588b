"""The steps of fire after the launches. In each, both sides choose before any damage is taken."""

from collections import Counter
from collections.abc import Iterator

from rules.terajoule.battle import events
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat import turn
from rules.terajoule.combat.damage import take_hit, wrecked
from rules.terajoule.combat.defences import ECM_NEEDS, point_defense_needs
from rules.terajoule.combat.unit import Unit
from rules.terajoule.crews.gunnery import best_shot, waits
from rules.terajoule.crews.sharing import detonates, evenly, most_urgent
from rules.terajoule.crews.thrift import lasers, will_fire

# Who scores how many hits on whom.
Hits = tuple[Unit, int, Unit]


def jam(fight: Fight) -> None:
    """ECM reaches any missile, so a side pools its dice."""
    shares: list[tuple[Unit, int]] = []
    for side, units in enumerate(fight.active):
        missiles = [unit for unit in fight.active[1 - side] if unit.kind == "missile"]
        if missiles and (dice := sum(unit.craft.ecm for unit in units)):
            urgent = most_urgent(missiles)
            shares += zip(urgent, evenly(dice, len(urgent)), strict=True)
    for missile, dice in shares:
        if rolls := tuple(fight.dice.d6() for _ in range(dice)):
            fight.tell(events.Jammed(missile.id, rolls, removed := max(rolls) >= ECM_NEEDS))
            if removed:
                missile.craft = wrecked(missile.craft)
                fight.remove(missile)


def fire_lasers(fight: Fight) -> None:
    for target, hits, by in [hits for side in (0, 1) for hits in _laser_hits(fight, side)]:
        fight.hit(target, hits, by, "laser")


def _laser_hits(fight: Fight, side: int) -> Iterator[Hits]:
    if not (armed := [unit for unit in fight.active[side] if unit.craft.layout.guns]):
        return
    foes, munitions, given = fight.standing[1 - side], fight.attackers(1 - side), Counter[Unit]()
    for unit in armed:
        for gun in lasers(unit.craft):
            if not (shot := best_shot(unit, gun, foes, munitions, given)):
                break
            if not will_fire(unit.craft, gun):
                fight.tell(events.Held(unit.id, gun.name, "heat" if unit.craft.can_fire(gun) else "energy"))
            elif waits(unit, gun, shot, foes, munitions):
                fight.tell(events.Held(unit.id, gun.name, "a better shot"))
            else:
                unit.craft = turn.fire(unit.craft, gun)
                for target, hits in shot.hits.items():
                    given[target] += hits
                    fight.tell(events.Fired(unit.id, gun.name, target.id, shot.distance, hits))
                    yield target, hits, unit


def detonate(fight: Fight) -> None:
    """A blast harms all that is near, on either side."""
    blasts = [
        (unit, unit.target, unit.craft.blast)
        for side, units in enumerate(fight.active)
        for unit in units
        if unit.target and unit.craft.nuke_squares and detonates(unit, fight.standing[side], fight.standing[1 - side])
    ]
    for unit, target, _ in blasts:
        fight.tell(events.Detonated(unit.id, target.id, unit.distance_to(target)))
        unit.craft = wrecked(unit.craft)
        fight.remove(unit)
    for unit, _, blast in blasts:
        for other in fight.active[0] + fight.active[1]:
            if (distance := unit.distance_to(other)) >= len(blast):
                continue
            if unit.craft.layout.craft.has("ablative-nukes"):
                fight.hit(other, blast[distance], unit, "nuke")
            else:
                fight.harm(other, take_hit(other.craft, fight.dice, blast[distance]).craft, unit, "nuke")


def defend(fight: Fight) -> None:
    for target, hits, by in [hits for side in (0, 1) for hits in _point_defense_hits(fight, side)]:
        fight.hit(target, hits, by, "point defense")


def _point_defense_hits(fight: Fight, side: int) -> Iterator[Hits]:
    """Shared evenly among the munitions in the hex. With none there, it all goes on a ship."""
    enemies = fight.active[1 - side]
    places, given = {enemy.position for enemy in enemies}, Counter[Unit]()
    for unit in fight.active[side]:
        if unit.position not in places or not (points := unit.craft.point_defense):
            continue
        here = [enemy for enemy in enemies if enemy.position == unit.position]
        targets = sorted([enemy for enemy in here if enemy.attacks] or here[:1], key=given.__getitem__)
        needs = point_defense_needs(unit.craft.layout.craft)
        for target, share in zip(targets[:points], evenly(points, len(targets)), strict=False):
            given[target] += share
            rolls = tuple(fight.dice.d6() for _ in range(share)) if target.kind == "missile" else ()
            hits = sum(roll >= needs for roll in rolls) if rolls else share
            fight.tell(events.Defended(unit.id, target.id, rolls, hits))
            yield target, hits, unit


def ram(fight: Fight) -> None:
    rams = [
        (unit, target, speed)
        for side, units in enumerate(fight.active)
        for unit in units
        if (target := unit.target) in fight.standing[1 - side]
        and target
        and target.position == unit.position
        and target.craft.mass > unit.craft.mass
        and (speed := abs(unit.speed - target.speed))
    ]
    for unit, target, speed in rams:
        hits = unit.craft.ram_hits(speed)
        fight.tell(events.Rammed(unit.id, target.id, speed, hits))
        fight.hit(target, hits, unit, "ram")
        fight.hit(unit, hits, target, "ram")
