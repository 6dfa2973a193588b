"""The referee's view of what an attack does, and of rams, boarding, losses and repairs."""

from collections import Counter
from contextlib import suppress
from copy import copy
from functools import partial

from tests.rules.slag.battle.referee_hits import Blow, Hit
from tests.rules.slag.battle.referee_map import Foul, arc, require
from tests.rules.slag.battle.referee_picks import Picks

ENDS = ("screened", "warded", "blocked", "through")


def _craft_drives(table, ship):
    aboard = (craft for craft in table.ships.values() if craft.carrier is ship and not craft.lost)
    return Counter(craft.bay.pointer for craft in aboard if craft.has_antimatter)


def hits(table, event):
    waiting = table.in_flight if event["attack"] == "missile" else table.due
    blow = next((blow for blow in waiting if blow.is_told_by(event)), None)
    require(blow, "hits come from a shot, a mine, a ram or boarders, and are as many as were counted")
    waiting.remove(blow)
    ship, landed = blow.target, sum(event[end] for end in ENDS)
    require(0 <= event["shot_down"] <= blow.hits - landed, "each hit comes to one end")
    require(blow.kind in ("missile", "mine") or not event["shot_down"], "only missiles are shot down")
    table.point_defence[ship.name] -= event["shot_down"]
    require(table.point_defence[ship.name] >= 0, "missiles are shot down by point defence")
    if blow.kind == "missile" and not ship.turn.footing:
        ship.turn.footing = ship.can_move, bool(ship.engines())
    ship.turn.mined |= blow.kind == "mine"
    taken = event.get("taken", [[]] * landed)
    require(len(taken) == landed, "each hit that lands has its boxes")
    after = _land_from_any_arc(table, blow, event, taken)
    ship.field_load, ship.turn = after.field_load, after.turn
    require(event["shot_down"] + landed == blow.hits or after.is_wreck, "every hit lands while its target lasts")
    if after.gone != ship.gone:
        require(table.to_come[:1] == table.coming("destroyed", ship=ship.name)[:1] != [], "what hits take is destroyed")
        table.struck = blow, after


def _land_from_any_arc(table, blow, event, taken):
    """The log does not say which arc was picked for a ram or a boarding between ships at rest."""
    *others, last = [blow.arc] if blow.arc else ["front", "rear", "side"]
    for side in others:
        with suppress(Foul):
            return _land(table, blow._replace(arc=side), event, taken)
    return _land(table, blow._replace(arc=last), event, taken)


def _land(table, blow, event, taken):
    """The target as the hits leave it. Each finds it as the last one did."""
    ship, ends, strengths = blow.target.snapshot(), Counter(), []
    ship.turn = copy(ship.turn)
    for boxes in taken:
        hit = Hit(blow, ship, boxes, _craft_drives(table, blow.target))
        ends[hit.land()] += 1
        strengths += [] if hit.strength is None else [hit.strength]
        ship.gone.update(boxes)
    strength = next(iter(strengths), None)
    require(event.get("strength") == strength, f"the strength of the hit is {strength}")
    require(all(event[end] == ends[end] for end in ENDS), f"the hits come to these ends: {dict(ends)}")
    return ship


def entry_toll(ship):
    return 0 if ship.screens else max(0, max(1, ship.size) - ship.count("SR"))


def destroyed(table, event):
    ship, boxes = table.ships[event["ship"]], set(event["boxes"])
    require(not ship.lost and not ship.gone & boxes, "a box is destroyed once")
    (blow, after), table.struck = table.struck or (None, ship), None
    picks = Picks(after, boxes, _craft_drives(table, ship))
    aftershocks = partial(picks.aftershocks, settled=ship.gone)
    if blow:
        table.harmed |= blow.by is not None and blow.by.side != ship.side
        as_told = after.gone <= ship.gone | boxes and picks.explain(aftershocks)
        require(as_told, "the boxes destroyed are those that the hits took, and their explosions")
    else:
        require(table.diving is ship, "boxes are destroyed by hits")
        table.diving, plates, toll = None, ship.layout.having("AA") - ship.gone, entry_toll(ship)
        scorch = partial(picks.scorch, boxes=plates or set(ship.layout.boxes))
        paid = picks.explain(*[scorch] * (min(1, toll) if plates else toll), aftershocks)
        require(paid, "an atmosphere takes a box for each Streamlining lacking, or one Ablative Armor")
    ship.gone |= boxes


def used(table, event):
    ship, use = table.acting(event), event["use"]
    for box in (ship.boxes[pointer] for pointer in event["boxes"]):
        require(box.pointer not in ship.gone, "only an intact box is used up")
        if use in ("burnt", "vented"):
            require(box.code in ("F", "FP"), "only Fuel is burnt or vented")
        elif use == "emptied":
            require(ship.dropped[box.pointer] == ship.size // 2 + 1, "a rack is used up with its last counter")
        elif use == "repair":
            require(box.code == "DC" and ship.turn.handled["repairs"] > 0, "Damage Control is used up by a repair")
            ship.turn.handled["repairs"] -= 1
        else:
            require(box.system.one_use and (use == "boarding" or box.pointer in ship.turn.used), "it was used")
        if use == "burnt":
            ship.turn.burnt.append(box)
        if use == "vented":
            require(not ship.turn.moved, "Fuel is vented before moving")
            ship.turn.vented = True
            ship.beyond_repair.add(box.pointer)
        ship.gone.add(box.pointer)


def _grapple(table, ship, target):
    require(target.in_play and target.side != ship.side and target.name in table.melee(ship), "it needs close combat")
    require(ship.present_dodge > target.present_dodge, "it needs more thrust after fire")


def ram(table, event):
    ship, target = table.acting(event), table.ships[event["target"]]
    _grapple(table, ship, target)
    require(not ship.turn.rammed, "a ship rams once a turn")
    ship.turn.rammed = True
    theirs, back = map(arc, table.bearings(ship, target) or (None, None))
    table.due.append(Blow(ship, target, "ram", 1, arc=back, antimatter=ship.has_antimatter))
    if ship.size < target.size:
        require(table.coming("lost", ship=ship.name), "a smaller rammer dies")
    else:
        reply = Blow(target, ship, "ram", 1, arc=theirs, antimatter=target.has_antimatter)
        table.due.append(reply._replace(recoil=ship.size > target.size))


def board(table, event):
    ship = table.acting(event)
    sent = [ship.boxes[box] for told in table.coming("used", ship=ship.name, use="boarding") for box in told["boxes"]]
    require(sent and all(box.code == "BP" for box in sent), "boarders are Boarding Parties, and are used up")
    if "target" not in event:
        require(ship.sector in table.alien_bases and ship.troops(sent) >= 3, "strength 3 shuts the alien base down")
        table.alien_bases.remove(ship.sector)
        return
    target = table.ships[event["target"]]
    _grapple(table, ship, target)
    require(event["strength"] == ship.troops(sent), "boarders have the strength of their parties")
    defenders = target.troops(box for box in target.intact if box.code in ("BP", "ID"))
    shot = sum(told["stopped"] for told in table.coming("point-defence", protecting=target.name, against="boarders"))
    strength = event["strength"] - shot - defenders - target.size // 2
    _, back = table.bearings(ship, target) or (None, None)
    table.due.append(Blow(ship, target, "boarding", 1, arc=arc(back), damage=strength))


def lost(table, event):
    ship = table.ships[event["ship"]]
    carrier = ship.carrier
    berthed = [other for other in table.ships.values() if carrier and (other.carrier, other.bay) == (carrier, ship.bay)]
    causes = {
        "destroyed": ship.is_wreck,
        "rammed": ship.turn.crushed,
        "ramming": ship.turn.rammed,
        "gas giant": table.terrain.get(ship.sector) == "gas giant" and not ship.engines(),
        "off the map": ship.turn.stranded,
        "aboard": carrier and carrier.lost,
        "bay": any(other.has_antimatter for other in berthed) and ship.bay.pointer in carrier.gone,
    }
    require(not ship.lost and causes[event["fate"]], "a ship is lost only for cause")
    table.harmed |= event["fate"] in ("rammed", "ramming")
    ship.lost = True


def repaired(table, event):
    ship = table.acting(event)
    (box,) = (ship.boxes[pointer] for pointer in event["boxes"])
    require(box.pointer in ship.gone - ship.beyond_repair, "a repair is of a lost box, but not of vented Fuel")
    require(box.code not in ("AM", "FP", "DC"), "AM, pods and Damage Control cannot be repaired")
    require(table.coming("used", ship=ship.name, use="repair"), "a repair uses up a Damage Control")
    ship.turn.handled["repairs"] += 1
    ship.gone.remove(box.pointer)
    ship.dropped[box.pointer] = 0
