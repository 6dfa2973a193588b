"""The referee's view of the two volleys: arcs, the count of hits term by term, and who fires when."""

from tests.rules.slag.battle import referee_aliens as aliens
from tests.rules.slag.battle import referee_lifepods as lifepods
from tests.rules.slag.battle.referee_hits import Blow
from tests.rules.slag.battle.referee_map import arc, distance, require, rolls
from tests.rules.slag.battle.referee_ships import half_up

SPINE_PENALTY = {"ahead": 0, "front": 2, "side": 4, "rear": 6, "astern": 6}
STERN_PENALTY = {"astern": 0, "rear": 2, "side": 4, "front": 6, "ahead": 6}
RATING = ("sensors", "close_combat", "terrain", "arc")


def _arc_penalty(ship, weapon, seen):
    if weapon.mount == "spine" or weapon.code == "PA":
        return 2 if ship.is_base else (STERN_PENALTY if weapon.code == "PA" else SPINE_PENALTY)[seen]
    return 2 * (arc(seen) == ("rear" if weapon.front else "front"))


def _aim(table, ship, weapon, seen):
    sensors = min(ship.sensors(seen == "ahead") + table.drones_for(ship), ship.sensors_max)
    bonus = min(half_up(ship.size), ship.sensors_max - sensors) * weapon.system.extra_hits
    if weapon.system.dogfight:
        sensors = weapon.tech.dogfight_sensors
    bonus += half_up(ship.size) * (weapon.mount == "array")
    return {"sensors": sensors, "weapon": bonus, "arc": -_arc_penalty(ship, weapon, seen)}


def _sum(table, ship, weapon, target, seen):
    return _aim(table, ship, weapon, seen) | {
        "close_combat": 4 * (target.name in table.melee(ship)),
        "terrain": -table.cover(ship.sector, target.sector, weapon.system.delivery == "missile"),
        "size": target.target_size,
        "countermeasures": -target.countermeasures(ship),
        "silence": -5 * target.silent,
        "thrust": -target.turn.dodge,
        "distance": -distance(ship.sector, target.sector),
    }


def _target(table, event):
    return table.ships[event["target"]] if event["event"] == "fire" else lifepods.target(table, event)


def _rating(table, event):
    """As things now stand, for a shot that may be yet to come."""
    ship, target = table.ships[event["ship"]], _target(table, event)
    terms = _sum(table, ship, ship.boxes[event["weapons"][0]], target, event["bearing"])
    return sum(terms[name] for name in RATING)


def _take_up(table, ship, pointer):
    weapon = ship.boxes[pointer]
    require(weapon.system.delivery in ("gun", "missile") and ship.works(weapon), "only a working weapon is used")
    require(pointer not in ship.turn.used, "a weapon is used once a turn")
    ship.turn.used.add(pointer)
    return weapon


def _spend(table, ship, weapon):
    if weapon.system.one_use and weapon.pointer not in ship.gone:
        spent = [box for event in table.coming("used", ship=ship.name) for box in event["boxes"]]
        require(weapon.pointer in spent, "a rack that fires is used up")


def _in_order(table, ship, event):
    volley = event["volley"]
    if volley in ship.turn.volleys:
        require(volley == 2, "a ship fires one weapon in the first volley")
        require(table.firers[-1][2] is ship, "a ship fires all its other weapons together")
        return
    ship.turn.volleys.add(volley)
    best = {}
    for shot in (event, *(later for later in table.shots_to_come() if later["volley"] == volley)):
        best[shot["ship"]] = max(_rating(table, shot), best.get(shot["ship"], -99))
    mine = best.pop(ship.name)
    require(all(theirs <= mine for theirs in best.values()), "the higher sensor rating fires first")
    if any(theirs == mine and name[0] != ship.side for name, theirs in best.items()):
        tied = [firer.side for *rank, firer in table.firers if rank == [volley, mine]]
        due = ship.side != tied[-1] if tied else ship.side == table.initiative
        require(due, "tied ships fire alternately, from the side that won the initiative")
    if volley == 1:
        aliens.make_way(table, mine)
    table.firers.append((volley, mine, ship))


def _may_fire(table, ship, weapon, target):
    system = weapon.system
    require(target.in_play and target.side != ship.side, "a target is an enemy on the map")
    require(not system.close_only or target.name in table.melee(ship), "this weapon needs close combat")
    require(weapon.code != "PA" or ship.sector == target.sector, "a Plasma Accelerator reaches its own sector only")
    require(system.effect != "particle" or not (ship.atmosphere or target.atmosphere), "air stops particle beams")
    if system.delivery == "gun" and system.effect == "railgun":
        require(ship.atmosphere == target.atmosphere, "a railgun does not fire through the top of an atmosphere")
        require(weapon.code != "AMR" or not ship.atmosphere, "an Antimatter Railgun does not fire in an atmosphere")


def fire(table, event):
    ship, target = table.acting(event), _target(table, event)
    parties = [(table.acting(party), party["weapons"]) for party in (event, *event.get("joined", ()))]
    battery = [(firer, _take_up(table, firer, pointer)) for firer, pointers in parties for pointer in pointers]
    first, seen = battery[0][1], event["bearing"]
    require(len(battery) == 1 or event["volley"] == 2, "weapons that fire as one wait for the second volley")
    for firer, weapon in battery:
        _may_fire(table, firer, weapon, target)
        _spend(table, firer, weapon)
        alike = (weapon.system, weapon.mount, firer.damage(weapon)) == (first.system, first.mount, ship.damage(first))
        twin = firer is ship or (firer.size < 2 and firer.design == ship.design and firer.sector == ship.sector)
        require(alike and twin, "only identical weapons, on one ship or on identical craft, fire as one")
        theirs, back = table.bearings(firer, target) or (seen, event.get("arc"))
        as_told = theirs == seen and (event["event"] != "fire" or arc(back) == event["arc"])
        require(firer is not ship or as_told, "arcs follow from facings")
        require(_aim(table, firer, weapon, theirs) == _aim(table, ship, first, seen), "weapons fire as one in one arc")
    terms = _sum(table, ship, first, target, seen) | {"massed": len(battery) - 1}
    for name in terms.keys() | event["sum"].keys():
        require(event["sum"].get(name, 0) == terms.get(name), f"the count of hits has {name} {terms.get(name)}")
    if event.get("coup_de_grace"):
        require(terms["close_combat"] and not target.engines(), "a coup de grace is for a ship with no engine")
        require(not ship.turn.dodge, "a coup de grace uses no thrust")
        require(event["hits"] == len(battery), "in a coup de grace each weapon hits once")
    else:
        require(event["hits"] in rolls(table.setup["dice"], sum(terms.values())), "the hits are those counted")
    _in_order(table, ship, event)
    if event["event"] != "fire":
        if event["hits"] and (first.system.effect in ("blast", "ram") or ship.damage(first) > 0):
            target.fatal.append((ship.name, event["hits"], first.system.delivery))
    elif event["hits"]:
        damage = ship.damage(first, bool(terms["close_combat"]))
        blow = Blow(ship, target, first.system.delivery, event["hits"], first, event["arc"], damage)
        blow = blow._replace(coup_de_grace=event.get("coup_de_grace", False))
        (table.due if blow.kind == "gun" else table.in_flight).append(blow)


def screens(table, event):
    ship = table.acting(event)
    require(ship.turn.split is None, "screens are split once a turn")
    ship.turn.split = chosen = {box.pointer for box in ship.intact if box.code == "FS"} & set(event["boxes"])
    counts = event["as_armor"], event["against_missiles"]
    require(
        min(counts) >= 0 and counts == (ship.screens - len(chosen), len(chosen)), "a ship splits its working screens"
    )


def point_defence(table, event):
    """It works all turn, unless the weapon is lost in the first volley."""
    ship, ward = table.acting(event), table.ships[event["protecting"]]
    places = ward.path if event["against"] == "mines" else [ward.sector]
    require(ward.side == ship.side and ship.sector in places, "point defence guards its sector")
    earlier = (table.after_first_volley or table.ships)[ship.name]
    left = [_guard(table, earlier, pointer, ward is not ship) for pointer in event["weapons"]]
    cost = event["stopped"] * (2 if event["against"] == "boarders" or ward is not ship else 1)
    require(0 < cost <= sum(left), "point defence stops no more than its count")
    for pointer, hits in zip(event["weapons"], left, strict=True):
        table.point_defence[ship.name, pointer] += min(cost, hits)
        cost -= min(cost, hits)
        _spend(table, ship, ship.boxes[pointer])
    table.point_defence[ward.name] += event["stopped"]


def _guard(table, ship, pointer, for_another):
    """The most hits that a weapon can have left for point defence."""
    weapon = ship.boxes[pointer] if pointer in ship.turn.stops else _take_up(table, ship, pointer)
    require(weapon.system.effect != "particle" or not (for_another and ship.atmosphere), "air stops particle beams")
    most = max(rolls(table.setup["dice"], sum(_aim(table, ship, weapon, "side").values())))
    most = ship.turn.stops.setdefault(pointer, most * (2 if table.setup["dice"] == "2d6" else 1))
    return most - table.point_defence[ship.name, pointer]


def clear(table, event):
    ship, sector = table.acting(event), tuple(event["sector"])
    (pointer,) = event["weapons"]
    weapon = _take_up(table, ship, pointer)
    require(weapon.mount == "array" or weapon.code in ("R", "AMR"), "a Railgun or an array clears a sector")
    require(ship.turn.stayed and ship.sector == sector, "a ship clears the sector in which it starts and ends")
    require(table.reached("second volley") or not table.shots_to_come(), "a weapon that clears must survive the fire")
    if event["kind"] == "mines":
        table.mines[sector].clear()
    else:
        del table.drones["A" if ship.side == "B" else "B", sector]
