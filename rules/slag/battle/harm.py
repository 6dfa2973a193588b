"""Lands hits on a ship, and follows up what they do: to its bays, its craft, and the ship itself."""

from collections import Counter

from rules.slag.battle import events
from rules.slag.battle.lifepods import get_lifepods_away
from rules.slag.battle.orders import IllegalOrderError
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit, id_of
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import Attack
from rules.slag.combat.numbering import first, members
from rules.slag.combat.upkeep import Change
from rules.slag.tactics.landing import explode, land


def split_screens(battle: Battle, unit: Unit, attack: Attack) -> None:
    """When it is first targeted in a turn."""
    screens = 0 if unit.now.screens_split else unit.ship.screens_up
    unit.now.screens_split = True
    if screens:
        count = battle.captain(unit).screens_against_missiles(battle, unit, attack)
        if not 0 <= count <= screens.bit_count():
            raise IllegalOrderError(f"{unit.id} has not {count} screens")
        chosen = first(count, screens)
        unit.ship = unit.ship._replace(defence=unit.ship.defence._replace(against_missiles=chosen))
        battle.tell(events.ScreensSplit(unit.id, screens.bit_count() - count, count, chosen))


def strike(
    battle: Battle, unit: Unit, by: Unit | None, label: str, attack: Attack, arc: Arc, hits: int, shot_down: int = 0
) -> None:
    """Lands those of `hits` that were not shot down."""
    before, results, strength = unit.ship.lost, Counter[str](), None
    taken: list[int] = []
    for remaining in range(hits - shot_down, 0, -1):
        if unit.ship.destroyed:
            break
        landed = land(unit.ship, attack, arc)
        strength = strength or landed.strength
        if landed.ship == unit.ship:
            results[landed.result] += remaining
            taken += [0] * remaining
            break
        results[landed.result] += 1
        taken.append(landed.ship.lost & ~unit.ship.lost)
        unit.ship = landed.ship
    boxes = unit.ship.lost & ~before
    battle.tell(
        events.Struck(
            unit.id,
            id_of(by),
            label,
            attack,
            hits,
            shot_down,
            **results,
            strength=strength,
            boxes=boxes,
            taken=tuple(taken),
        )
    )
    if by and by.side != unit.side and (boxes or unit.ship.destroyed):
        battle.drew_blood[by.side] = True
    reckon(battle, unit, before)


def reckon(battle: Battle, unit: Unit, lost_before: int) -> None:
    """Tells of the boxes that a ship has just lost, and of all that goes with them."""
    doomed = _wreck_bays(unit, lost_before)
    if boxes := unit.ship.lost & ~lost_before:
        battle.tell(events.Destroyed(unit.id, boxes))
    for craft in doomed:
        lose(battle, craft, "bay")
    if unit.ship.destroyed:
        lose(battle, unit, "rammed" if unit.ship.wear.crushed else "destroyed")


def _has_antimatter(craft: Unit) -> bool:
    return bool(craft.ship.intact("AM") & ~craft.ship.wear.shut_down)


def arm_bays(carrier: Unit) -> None:
    """Notes which bays would explode, after craft have come or gone."""
    armed = {1 << craft.bay for craft in carrier.aboard if _has_antimatter(craft)}
    carrier.ship = carrier.ship._replace(armed_bays=sum(armed))


def _wreck_bays(carrier: Unit, lost_before: int) -> list[Unit]:
    """The craft that go with their bays. The hit has set off one drive in each, and the rest go off here."""
    doomed: list[Unit] = []
    while wrecked := carrier.ship.armed_bays & carrier.ship.lost & ~lost_before:
        lost_before |= wrecked
        for bay in members(wrecked):
            craft = [craft for craft in carrier.aboard if craft.bay == bay]
            doomed += craft
            for _ in range(sum(map(_has_antimatter, craft)) - 1):
                carrier.ship = explode(carrier.ship, bay)
    if doomed:
        carrier.aboard = [craft for craft in carrier.aboard if craft not in doomed]
        arm_bays(carrier)
    return doomed


def lose(battle: Battle, unit: Unit, fate: events.Fate) -> None:
    if unit.status == "lost":
        return
    was_afloat, unit.status, unit.lost_in = unit.afloat, "lost", battle.turn
    battle.tell(events.ShipLost(unit.id, fate))
    for craft in list(unit.aboard):
        lose(battle, craft, "aboard")
    if unit.carrier and unit in unit.carrier.aboard:
        unit.carrier.aboard.remove(unit)
        arm_bays(unit.carrier)
    if was_afloat:
        battle.afloat[unit.side].remove(unit)
        if unit.ship.intact("LP") and fate not in ("gas giant", "off the map"):
            get_lifepods_away(battle, unit)


def spend(battle: Battle, unit: Unit, change: Change, use: events.Use) -> None:
    """Takes a change by which the ship's own crew uses boxes up."""
    boxes, unit.ship = change.ship.lost & ~unit.ship.lost, change.ship
    if boxes:
        battle.tell(events.UsedUp(unit.id, boxes, use))
