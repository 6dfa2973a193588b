"""A fight as plain data, an event to an object, for `hullwright battle --log`."""

from collections.abc import Iterator
from typing import Any

from rules.terajoule.battle import events
from rules.terajoule.battle.score import score
from rules.terajoule.battle.state import SIDES, Fight
from rules.terajoule.combat.layout import each_square
from rules.terajoule.narration.harm import square_name

NAMES: dict[type, str] = {
    events.Moved: "move",
    events.Launched: "launch",
    events.Jammed: "ecm",
    events.Fired: "fire",
    events.Held: "hold",
    events.Detonated: "detonate",
    events.Defended: "point-defense",
    events.Rammed: "ram",
    events.Damaged: "damage",
    events.Lost: "lost",
    events.Ended: "status",
}


def log_of(fight: Fight) -> Iterator[dict[str, Any]]:
    ships = [{"id": unit.id, "name": unit.name} for units in fight.fielded for unit in units]
    yield {"turn": 0, "event": "setup", **fight.setup._asdict(), "ships": ships}
    for turn, happened in enumerate(fight.log):
        for event in happened:
            yield {"turn": turn, "event": NAMES[type(event)], "ship": event.unit, **_fields(event)}
    winner, mass_lost, _, stand_off = score(fight)
    ending = {"points_lost": list(mass_lost), "stand_off": stand_off}
    yield {"turn": fight.turn, "event": "end", "winner": None if winner is None else SIDES[winner], **ending}


def _fields(event: events.Event) -> dict[str, Any]:
    if type(event) is events.Damaged:
        squares = (event.after.layout.squares[each] for each in each_square(event.after.marked & ~event.before.marked))
        return {"by": event.by, "cause": event.cause, "squares": list(map(square_name, squares))}
    if type(event) is events.Ended:
        return {"fuel": event.craft.fuel, "energy": event.craft.energy, "heat": event.craft.heat}
    return {name: value for name, value in event._asdict().items() if name != "unit" and value != ""}
