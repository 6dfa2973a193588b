"""The referee's view of what a ship does as its move ends: counters, carried craft, and drives shut down."""

from collections import Counter

from tests.rules.slag.battle.referee_map import require


def berth(table, entry):
    ship, carrier = table.ships[entry["id"]], table.ships[entry["carrier"]]
    _stow(table, ship, carrier, carrier.boxes[entry["bay"]])


def _stow(table, ship, carrier, bay):
    require(bay.system.berths is not None, "craft are carried in bays")
    aboard = sum(other.carrier is carrier and other.bay == bay and not other.lost for other in table.ships.values())
    require(ship.side == carrier.side and ship.size <= bay.system.largest_berthed, "a bay takes small friends only")
    require(aboard < carrier.berths(bay), "a bay holds no more than its berths")
    ship.carrier, ship.bay, ship.sector = carrier, bay, None


def drop(table, event):
    ship, sector = table.acting(event), tuple(event["sector"])
    require(ship is table.latest and sector in ship.path, "counters are dropped along the ship's own move")
    (pointer,) = event["weapons"]
    rack = ship.boxes[pointer]
    require(rack.system.drops_counters and ship.works(rack), "counters come from a working rack")
    require((event["kind"] == "mines") == (rack.system.delivery == "mine"), "a rack drops its own kind of counter")
    ship.dropped[pointer] += event["count"]
    require(0 < ship.dropped[pointer] <= ship.size // 2 + 1, "a rack holds so many counters")
    if ship.dropped[pointer] == ship.size // 2 + 1:
        require(table.coming("used", ship=ship.name, boxes=[pointer]), "a rack is used up with its last counter")
    if event["kind"] == "drones":
        table.drones[ship.side, sector] += event["count"]
    else:
        require(not (ship.atmosphere and sector == ship.sector), "no mines are laid inside an atmosphere")
        kind = ship.side, rack.system, ship.damage(rack)
        table.mines[sector].setdefault(kind, []).extend([(ship, rack)] * event["count"])


def _handle(carrier, bay, ship, way):
    require(bay.pointer not in carrier.gone, "a destroyed bay is out of use")
    handled = carrier.turn.handled
    handled[way, bay.pointer] += 1
    if bay.code == "HG":
        require(handled[way, bay.pointer] == 1, "a Hangar launches one craft a turn, and recovers one")
    else:
        require(not (handled["launch", bay.pointer] and handled["recover", bay.pointer]), "a bay launches or recovers")
    ship.turn.handled = Counter({way: 1})


def launch(table, event):
    ship, carrier = table.ships[event["ship"]], table.ships[event["carrier"]]
    require(ship.carrier is carrier and not ship.lost and not ship.turn.moved, "a craft is launched from its carrier")
    require(carrier is table.latest and carrier.in_play, "a carrier launches at the end of its move")
    _handle(carrier, ship.bay, ship, "launch")
    require(table.coming("move", ship=ship.name, mode="launch"), "a launched craft stays in its sector")
    ship.carrier, ship.sector, ship.facing = None, carrier.sector, carrier.facing
    ship.came_from, ship.arrived, ship.atmosphere = carrier.came_from, carrier.arrived, carrier.atmosphere
    ship.grounded, ship.drift, ship.last_turn.silent = carrier.is_base and carrier.atmosphere, 0, False


def recover(table, event):
    ship, carrier = table.acting(event), table.ships[event["carrier"]]
    require(carrier.in_play and carrier.turn.stayed and carrier.sector == ship.sector, "a carrier waits for its craft")
    require(carrier is table.latest and ship.turn.moved, "a carrier recovers at the end of its move")
    require(not ship.turn.handled["launch"] and not ship.is_base, "a launched craft stays out for the turn")
    bay = carrier.boxes[event["bay"]]
    _stow(table, ship, carrier, bay)
    _handle(carrier, bay, ship, "recover")


def shut_down(table, event):
    ship = table.acting(event)
    require(ship is table.latest, "a drive is shut down at the end of its ship's move")
    require(all(ship.boxes[box].code == "AM" and box not in ship.gone for box in event["boxes"]), "only AM shuts down")
    ship.shut_down.update(event["boxes"])
