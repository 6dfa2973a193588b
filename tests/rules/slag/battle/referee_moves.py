"""The referee's view of set-up and movement."""

from itertools import pairwise

from tests.rules.slag.battle.referee_edges import must_leave
from tests.rules.slag.battle.referee_hits import Blow
from tests.rules.slag.battle.referee_map import (
    COVER,
    STEPS,
    arc,
    bearing,
    column_and_row,
    distance,
    require,
    rolls,
    step,
)
from tests.rules.slag.battle.referee_ships import COASTING, DEFENCES, NO_DODGING

# No base may be at a gas giant, so a draft that is stands in open space.
SITES = {"space": None, "gas-giant": None}
# The moves of craft whose carrier acts for them.
HANDLED = ("launch", "recover")


def placed(table, event):
    ship = table.acting(event)
    require(table.phase == "set-up" and ship.sector is None, "a ship is placed once, at the start")
    ship.sector, ship.facing = tuple(event["sector"]), tuple(event["facing"])
    if ship.is_base:
        require(all(other.is_base or not other.sector for other in table.in_play), "bases are placed first")
        require(table.holds(ship.sector), "a base is on the map")
        require(
            table.terrain.get(ship.sector) == SITES.get(ship.design.site, ship.design.site), "a base is on its site"
        )
        ship.atmosphere = ship.design.site == "planet"
        return
    chart, (column, row) = table.setup["map"], column_and_row(ship.sector)
    edge, inward = (chart["rows"], (0, -1)) if ship.side == "A" else (-1, (0, 1))
    # One with no thrust could never enter.
    edge += 0 if ship.thrust() else inward[1]
    require(row == edge and 0 <= column < chart["columns"], "a ship starts just off its own edge")
    require(ship.facing == inward, "a ship starts facing inward")


def move(table, event):
    ship, path = table.acting(event), [tuple(sector) for sector in event["path"]]
    turn, facing = ship.turn, tuple(event["facing"])
    require(not turn.moved, "a ship moves once a turn")
    require(path[0] == ship.sector, "a path starts where the ship stood")
    steps = [step(*pair) for pair in pairwise(path)]
    require({facing, *steps} <= STEPS, "a ship moves sector by sector, and faces a neighbour")
    require(all(map(table.holds, path[1:] or path)), "every ship enters the map, and none leaves")
    turn.moved, turn.mode, turn.stayed = True, event.get("mode"), path[0] == path[-1]
    turn.silent = event.get("silent", False)
    require(turn.silent == (turn.mode == "silent") or turn.mode in ("pulled", "recover"), "a silent ship has no thrust")
    turn.powering_up = ship.last_turn.silent and not turn.silent
    require(turn.powering_up == event.get("powering_up", False), "powering up takes the turn after silence")
    system = DEFENCES.get(event["running"])
    require(system is None or any(box.code == system for box in ship.boxes.values()), "it runs a defence that it has")
    ship.running = event["running"]
    _throttle(table, ship, event)
    if turn.mode == "launch":
        require(turn.handled["launch"] and not steps, "a launched craft stays in its sector")
    elif turn.mode == "recover":
        require(table.to_come[:1] == table.coming("recover", ship=ship.name) and not steps, "it is recovered at once")
        return
    else:
        _in_order(table, ship, event)
        (_coast if turn.mode in COASTING else _drive)(table, ship, steps, facing, event)
    sheltered = ship.atmosphere and event.get("atmosphere", False) and not steps
    ship.facing, ship.sector, ship.path = facing, path[-1], path
    ship.atmosphere, ship.grounded = event.get("atmosphere", False), ship.grounded and sheltered
    require(not ship.atmosphere or table.terrain.get(ship.sector) == "planet", "only a planet has an atmosphere")
    if steps:
        table.clock += 1
        ship.came_from, ship.arrived = path[-2], table.clock
    turn.dodge = ship.present_dodge
    table.latest = ship if turn.mode != "launch" else table.latest
    _declare_close(table, ship, event.get("close"))
    if turn.mode != "launch" and must_leave(table, ship):
        require(table.coming("leave", ship=ship.name), "a hulk drifts off the map")
    _meet_mines(table, ship, [] if sheltered else path[1:] or path)


def _throttle(table, ship, event):
    turn = ship.turn
    near = [at for at, kind in table.terrain.items() if kind in COVER and at != ship.sector]
    behind = "rear" in (arc(bearing(ship.facing, step(ship.sector, at))) for at in near)
    turn.pushing = behind and turn.mode != "launch"
    require(turn.pushing or turn.mode != "push", "Antigrav pushes against terrain in the rear arc")
    turn.idle, turn.doubled = event.get("idle", ()), event.get("doubled", ())
    require(all(ship.is_thirsty(ship.boxes[box]) for box in turn.idle), "engines are left cold to save Fuel")
    torches = {box.pointer for box in ship.running_engines if box.code == "FT" and box.tech.id != "very-low"}
    require(torches >= set(turn.doubled), "only a fed torch, above Very Low tech, is doubled")
    coasting = turn.mode in (*COASTING, "still", "recover") and not event["thrust"]
    require(coasting or event["thrust"] == ship.thrust(), "a ship has the thrust of its working engines")


def _in_order(table, ship, event):
    """The thrust of a later move is checked when that move is."""

    def rank(told):
        return -1 if told.get("mode") in (*COASTING, "still") else told["thrust"], -table.ships[told["ship"]].size

    mine = rank(event)
    waiting = [(rank(later), later["ship"][0]) for later in table.coming("move") if later.get("mode") not in HANDLED]
    require(all(mine <= theirs for theirs, _ in waiting), "drifters move first, then the slowest, then the larger")
    if any(theirs == mine and side != ship.side for theirs, side in waiting):
        last = next((side for theirs, side in reversed(table.movers) if theirs == mine), table.initiative)
        require(ship.side != last, "tied movers alternate, from the side that lost the initiative")
    table.movers.append((mine, ship.side))


def _adrift(table, ship):
    return table.setup["drifting"] and not (ship.thrust() or ship.turn.idle or ship.is_base or ship.grounded)


def _coast(table, ship, steps, facing, event):
    inside = event.get("atmosphere", False)
    dives = inside and (bool(steps) or not ship.atmosphere)
    table.diving = ship if dives else None
    if ship.turn.mode == "pulled":
        giants = [at for at, kind in table.terrain.items() if kind == "gas giant"]
        require(giants and len(steps) <= 1 and not ship.engines(), "a gas giant pulls a ship with no engine one sector")
        before, after = (min(distance(at, giant) for giant in giants) for at in (ship.sector, event["path"][-1]))
        require(after == max(0, before - 1) and not inside, "a gas giant pulls toward itself")
    else:
        speed = ship.thrust() if table.turn == 1 and ship.silent else ship.drift
        require(len(steps) + dives <= max(speed, _adrift(table, ship)), "a ship drifts no further than it sprinted")
        require(set(steps) <= {ship.facing}, "a ship drifts straight ahead")
        ship.drift = 0 if inside else max(ship.drift, len(steps) * (table.turn == 1))
    steers = ship.engines() and len(steps) <= _adrift(table, ship)
    require(facing == ship.facing or ship.is_base or steers, "a drifting ship does not turn")


def _drive(table, ship, steps, facing, event):
    inside = event.get("atmosphere", False)
    dives, lifts = inside and (bool(steps) or not ship.atmosphere), ship.grounded and (bool(steps) or not inside)
    cost = len(steps) + dives + lifts
    require(not _adrift(table, ship), "with the option, a ship with no thrust drifts")
    pulled = "gas giant" in table.terrain.values() and not ship.engines() and not ship.is_base
    require(not pulled, "a gas giant pulls a ship with no engine")
    require(cost <= event["thrust"], "a ship moves no further than its thrust")
    require(not steps or steps[0] == ship.facing, "a ship moves into the sector that it faces")
    if steps and cost == event["thrust"]:
        require(facing == steps[-1], "a ship does not turn after its last point of thrust")
    require(facing == ship.facing or ship.engines() or ship.is_base, "a ship with no engine cannot turn")
    require(ship.turn.mode != "still" or not steps, "a ship that lies still does not move")
    ship.drift = 0
    if ship.turn.mode == "sprint":
        require({facing, *steps} == {ship.facing}, "a sprint is a straight line")
        ship.drift = len(steps)
    table.diving = ship if dives else None


def _declare_close(table, ship, name):
    if name is None:
        return
    other = table.ships[name]
    require(other is not ship and other.in_play and other.sector == ship.sector, "close combat is within a sector")
    theirs = other.turn.dodge
    for later in table.coming("move", ship=name):
        theirs = 0 if later.get("mode") in NO_DODGING else min(later["thrust"], 1 if other.clumsy else later["thrust"])
    finishing = ship.turn.mode == "still" and ship.thrust() and not other.engines()
    require(other.side == ship.side or theirs < ship.turn.dodge or finishing, "close combat is declared by the faster")
    ship.turn.close = name


def _meet_mines(table, ship, sectors):
    """They lie in space, so no atmosphere slows the ship. Each side's mines of one kind strike together."""
    if ship.turn.mode not in (*COASTING, "still", "launch") and ship.can_move:
        dodge = 0 if ship.turn.mode == "sprint" else ship.thrust()
        table.minefields = [(ship, dodge, laid) for sector in sectors for laid in table.mines[sector].values()]


def next_minefield(table, event):
    """Calls for the hits of the next mines to strike. Each field finds the ship as the last one left it."""
    while table.minefields:
        ship, dodge, laid = table.minefields.pop(0)
        layer, rack = laid[0]
        if ship.lost or (layer.side == ship.side and ship.commanded):
            continue
        possible = rolls(table.setup["dice"], ship.target_size + len(laid) - dodge)
        theirs = event and event["by"] == layer.name and event["label"].startswith(rack.system.code)
        if theirs and event["hits"] in possible:
            table.due.append(Blow(layer, ship, "mine", event["hits"], rack, "side", layer.damage(rack)))
            return
        require(0 in possible, "mines strike a ship that moves among them")


def end_movement(table):
    """The thrust that counts against fire is fixed before the Fuel goes."""
    table.link_ships()
    for ship in table.in_play:
        require(ship.turn.moved, "every ship on the map has a move each turn")
        under_way = ship.turn.mode not in (*COASTING, "still", "launch")
        lit = [box.code for box in ship.running_engines if ship.is_thirsty(box) or box.pointer in ship.turn.doubled]
        bombs = "OD" in lit
        owed = (lit.count("FT") + bombs) * under_way
        burnt = [box for event in table.coming("used", ship=ship.name, use="burnt") for box in event["boxes"]]
        require(len(burnt) == owed, f"{ship.name} owes {owed} Fuel for the engines that burn it")
        pods = sum(ship.boxes[box].code == "FP" for box in burnt)
        require(pods == min(ship.count("FP"), owed - bombs * under_way), "pods are burnt first")
