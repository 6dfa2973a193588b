"""A battle as plain data, an event to an object, for `hullwright battle --log`."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from rules.slag.battle import events
from rules.slag.battle.score import score
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import SIDES, Unit
from rules.slag.combat.gunnery import firing_as_one
from rules.slag.combat.numbering import members

NAMES: dict[type, str] = {
    events.Placed: "placed",
    events.Initiative: "initiative",
    events.Moved: "move",
    events.Fired: "fire",
    events.FiredOnLifepods: "lifepods-fire",
    events.ScreensSplit: "screens",
    events.Defended: "point-defence",
    events.Struck: "hits",
    events.Destroyed: "destroyed",
    events.UsedUp: "used",
    events.Repaired: "repaired",
    events.ShutDown: "shut-down",
    events.ShipLost: "lost",
    events.Left: "leave",
    events.Dropped: "drop",
    events.Cleared: "clear",
    events.Rammed: "ram",
    events.Boarded: "board",
    events.Launched: "launch",
    events.Recovered: "recover",
    events.LifepodsAway: "lifepods",
    events.LifepodsMoved: "lifepods-move",
    events.LifepodsLost: "lifepods-lost",
    events.LifepodsLeft: "lifepods-leave",
    events.LifepodsRescued: "rescue",
}


def log_of(battle: Battle) -> Iterator[dict[str, Any]]:
    units = {unit.id: unit for unit in battle.units}
    yield _opening(battle)
    for turn, happened in enumerate(battle.log):
        for event in happened:
            yield {"turn": turn, "event": NAMES[type(event)], **_fields(event, units)}
    winner, points_lost, rescued, stand_off = score(battle)
    ending = {"points_lost": list(points_lost), "rescued": list(rescued), "stand_off": stand_off}
    yield {"turn": battle.turn, "event": "end", "winner": None if winner is None else SIDES[winner], **ending}


def _opening(battle: Battle) -> dict[str, Any]:
    ships = [{"id": unit.id, "name": unit.name} | _berth(unit) for unit in battle.units]
    terrain = [{"sector": list(sector), "kind": kind} for sector, kind in battle.features.items()]
    terms = {"turns": battle.setup.turns, "dice": battle.setup.dice, "drifting": battle.setup.drifting}
    return {"turn": 0, "event": "setup", "map": battle.chart._asdict(), "terrain": terrain, **terms, "ships": ships}


def _berth(unit: Unit) -> dict[str, str]:
    if not unit.first_berth:
        return {}
    carrier, bay = unit.first_berth
    return {"carrier": carrier.id, "bay": _pointers(carrier, 1 << bay)[0]}


def _pointers(unit: Unit, boxes: int) -> list[str]:
    return [f"/boxes/{unit.board.parts[box].position}" for box in members(boxes)]


def _fields(event: events.Event, units: dict[str, Unit]) -> dict[str, Any]:
    """What is absent or false is left out."""
    data = {field.name: getattr(event, field.name) for field in fields(event)}
    for name in data.keys() & {"boxes", "weapons"}:
        data[name] = _pointers(units[data["ship"]], data[name])
    for name in data.keys() & {"idle", "doubled"}:
        data[name] = _pointers(units[data["ship"]], data[name]) or None
    match event:
        case events.Initiative():
            data["side"] = SIDES[event.side]
        case events.Fired():
            terms = event.sum._asdict() | {"massed": firing_as_one(0, event.weapon_count)}
            data["sum"] = {term: value for term, value in terms.items() if value}
            data["joined"] = [
                {"ship": ship, "weapons": _pointers(units[ship], boxes)} for ship, boxes in event.joined
            ] or None
            if isinstance(event, events.FiredOnLifepods):
                del data["arc"]
        case events.Recovered():
            data["bay"] = _pointers(units[event.carrier], 1 << event.bay)[0]
        case events.Struck():
            data["attack"] = event.attack.system.delivery
            data["strength"] = event.strength and event.strength.total
            data["taken"] = [_pointers(units[event.ship], boxes) for boxes in event.taken] if event.boxes else None
            # The "destroyed" event that follows names them.
            del data["boxes"]
    return {name: _plain(value) for name, value in data.items() if value is not None and value is not False}


def _plain(value: object) -> object:
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
