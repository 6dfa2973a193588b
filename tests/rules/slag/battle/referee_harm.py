"""The referee's view of what hits do, and of rams, boarding, losses and repairs."""

from typing import NamedTuple

from tests.rules.slag.battle.referee_map import arc, require
from tests.rules.slag.battle.referee_ships import Account, Box

SPLASH = [3, 3, 2, 2, 1, 1]


class Blow(NamedTuple):
    """Hits that the rules call for. `kind` is how they arrive, or "entry" for the heat of an atmosphere."""

    by: Account | None
    target: Account
    kind: str
    hits: int
    weapon: Box | None = None
    arc: str | None = None
    damage: int | None = None

    @property
    def effect(self):
        return self.weapon.system.effect if self.weapon else {"gun": "graser"}.get(self.kind, self.kind)

    def is_told_by(self, event):
        told = event["ship"], event.get("by"), event["attack"], event["hits"]
        return told == (self.target.name, self.by and self.by.name, self.kind, self.hits)


def _strength(blow):
    ship, effect = blow.target, blow.effect
    if effect in ("blast", "boarding"):
        return blow.damage
    armor = ship.armor(blow.arc) + 2 * (ship.turn.vented and effect in ("laser", "particle"))
    if effect == "ram":
        body = blow.weapon.system.body_size if blow.weapon else blow.by.size
        return 10 + body - abs(body - ship.size) - armor
    screens = 0 if effect == "railgun" else ship.screen_rating
    shelter = armor // 2 + screens // 2 if effect == "graser" else armor + screens
    return (blow.weapon.system.fixed_damage if blow.damage is None else blow.damage) - ship.size // 2 - shelter


def hits(table, event):
    waiting = table.in_flight if event["attack"] == "missile" else table.due
    blow = next((blow for blow in waiting if blow.is_told_by(event)), None)
    require(blow, "hits come from a shot, a mine, a ram or boarders, and are as many as were counted")
    waiting.remove(blow)
    ship, outcomes = blow.target, [event[name] for name in ("shot_down", "screened", "warded", "blocked", "through")]
    require(min(outcomes) >= 0 and sum(outcomes) <= blow.hits, "each hit comes to one end")
    _check_defences(table, blow, event)
    if blow.arc is None and event.get("strength") == _strength(blow._replace(arc="front")):
        # The faster of two ships at rest picks the arcs of a ram.
        blow = blow._replace(arc="front")
    strength = _strength(blow)
    if "strength" in event and blow.effect != "blast":
        require(event["strength"] == strength, f"the strength of the hit is {strength}")
        drops_screens = blow.weapon and blow.weapon.code == "PA" and blow.damage > ship.screen_rating > 0
        if drops_screens:
            ship.turn.screens_dropped.add((blow.by.name, blow.weapon.pointer))
        # A field that bursts does harm whatever the strength.
        excused = drops_screens or (ship.running == "field" and ship.count("AF"))
        require((event["through"] > 0) == (strength > 0) or excused, "a hit gets through at strength 1 or more")
    table.struck = blow, event, strength
    told = table.to_come[0] if table.to_come else {}
    if sum(outcomes) < blow.hits:
        require(ship.lost or table.coming("lost", ship=ship.name), "every hit lands while its target lasts")
    exposed = any(not box.system.armor and box.code != "FP" for box in ship.intact)
    if event["through"] and blow.effect in ("laser", "railgun") and exposed and not ship.count("RS"):
        require(told.get("event") in ("destroyed", "lost"), "a hit that gets through does damage")


def _check_defences(table, blow, event):
    ship = blow.target
    if blow.kind in ("missile", "mine"):
        table.point_defence[ship.name] -= event["shot_down"]
        require(table.point_defence[ship.name] >= 0, "missiles are shot down by point defence")
        ship.turn.screened += event["screened"]
        screens = ship.missile_screens
        require(not event["screened"] or ship.turn.screened <= screens * (ship.size + 1), "a screen stops Size + 1")
    else:
        require(not event["shot_down"] and not event["screened"], "only missiles are shot down or screened")
    wards = ship.running in ("field", "dampers") or (ship.count("OD") and blow.arc == "rear")
    require(not event["warded"] or wards, "hits are warded off by a field, dampers or an Orion's stern")


def _most_boxes(blow, event, strength):
    """A bound on the boxes of one attack, where nothing aboard explodes."""
    if blow.effect == "blast":
        each = (1 + (SPLASH[blow.target.size : blow.target.size + 1] or [0])[0]) * (1 + (blow.kind == "missile"))
    else:
        # Each Armor that falls, and a screen that drops, lets later hits go deeper.
        each = {"laser": 1, "railgun": 1, "graser": 2}.get(blow.effect, strength + 3 * (blow.hits > 1))
    return event["through"] * each


def destroyed(table, event):
    ship = table.ships[event["ship"]]
    boxes = [ship.boxes[pointer] for pointer in event["boxes"]]
    require(not ship.lost and not ship.gone & set(event["boxes"]), "a box is destroyed once")
    blasts = any(box.system.explosive or box.system.berths is not None or box.code == "AF" for box in boxes)
    body = [box for box in boxes if box.code not in ("FP", "AA")]
    entry = next((blow for blow in table.due if blow.kind == "entry" and blow.target is ship), None)
    hit = table.struck and table.struck[1]
    if entry and not (hit and (hit["through"] or (hit["blocked"] and not body))):
        table.due.remove(entry)
        require(blasts or len(body) <= entry.hits, "an atmosphere takes a box for each Streamlining lacking")
    else:
        require(table.struck and table.struck[0].target is ship, "boxes are destroyed by hits")
        blow, told, _ = table.struck
        table.harmed |= blow.by is not None and blow.by.side != ship.side
        blasts |= blow.effect == "ram" and (ship.running == "dampers" or blow.by.count("AM") > 0)
        require(blasts or len(body) <= _most_boxes(*table.struck), "a hit destroys no more than its weapon can")
        require(
            blasts or blow.effect == "blast" or not any(box.code == "A" for box in body), "only a blast takes Armor"
        )
        require(sum(box.code == "FP" for box in boxes) <= told["blocked"] + told["through"], "a hit takes one pod")
    ship.gone.update(event["boxes"])
    table.struck = None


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
    ship.turn.rammed, target.turn.handled["rammed"] = True, ship.size > target.size
    theirs, back = map(arc, table.bearings(ship, target) or (None, None))
    table.due.append(Blow(ship, target, "ram", 1, arc=back))
    if ship.size < target.size:
        require(table.coming("lost", ship=ship.name), "a smaller rammer dies")
    else:
        table.due.append(Blow(target, ship, "ram", 1, arc=theirs))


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
    table.due.append(Blow(ship, target, "boarding", 1, damage=strength))


def lost(table, event):
    ship = table.ships[event["ship"]]
    carrier = ship.carrier
    antimatter = [other for other in table.ships.values() if carrier and other.bay == ship.bay and other.count("AM")]
    causes = {
        "destroyed": ship.is_wreck,
        "rammed": ship.turn.handled["rammed"],
        "ramming": ship.turn.rammed,
        "gas giant": table.terrain.get(ship.sector) == "gas giant" and not ship.engines(),
        "aboard": carrier and carrier.lost,
        "bay": antimatter and ship.bay.pointer in carrier.gone,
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
