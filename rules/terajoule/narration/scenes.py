"""A fight as a scene for each turn: where everything is, what is said of it, and how it leaves each craft."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.terajoule.battle import events
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.narration.account import Account, Line


class Marker(NamedTuple):
    side: int
    name: str
    position: int
    munition: bool
    lost: bool


class State(NamedTuple):
    """`latest` is the squares that were marked in this turn."""

    name: str
    craft: CraftInPlay
    latest: int


class Scene(NamedTuple):
    """`shown` has a craft for each side: the one that the turn harmed most, or else the one that was shown last."""

    heading: str
    lines: list[Line]
    markers: list[Marker]
    shown: list[State]


def scenes(fight: Fight) -> Iterator[Scene]:
    account, units = Account(fight), fight.units
    before = {unit.id: CraftInPlay.fresh(unit.craft.layout) for side in fight.fielded for unit in side}
    watched = [side[0].id for side in fight.fielded]
    for turn, happened in enumerate(fight.log[1:], 1):
        places = {event.unit: event.position for event in happened if type(event) is events.Moved}
        places |= {event.munition: places[event.unit] for event in happened if type(event) is events.Launched}
        lost = {event.unit for event in happened if type(event) is events.Lost}
        markers = [
            Marker(units[id].side, account.name(id), place, id not in before, id in lost)
            for id, place in places.items()
        ]
        after = {event.unit: event.craft for event in happened if type(event) is events.Ended}
        states = {id: State(account.name(id), craft, craft.marked & ~before[id].marked) for id, craft in after.items()}
        harm = {id: state.latest.bit_count() for id, state in states.items()}
        watched = [
            max((last, *(unit.id for unit in side)), key=harm.__getitem__)
            for last, side in zip(watched, fight.fielded, strict=True)
        ]
        yield Scene(account.heading(turn), account.lines(turn), markers, [states[id] for id in watched])
        before = after
