"""A match-up in words."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.slag.analysis.matchup import Battery, Broadside, MatchUp, Terms, hits_at, match_up
from rules.slag.combat import events
from rules.slag.combat.gunnery import Combatant, Obstacle, may_close
from rules.wording import counted, listed, number

PLURALS = {"L": "lasers", "G": "grasers", "P": "particle beams", "R": "railguns", "M": "missiles"}
OBSTACLES: dict[Obstacle, str] = {
    "out of action": "out of action",
    "atmosphere": "not into or out of atmosphere, nor within it",
    "across atmosphere": "both ships must be on one side of the atmosphere",
    "close combat only": "close combat only",
    "own sector only": "its own sector only",
}
STOPPED_BY = {
    "stillness": "mines strike only a ship that moves by its own engines",
    "orion": "no missile hits an Orion Drive from the rear",
    "dampers": "dampers stop the warhead",
    "field": "the field ignores it",
}
USES = {"boarding": "the strength is the boxes that boarders take", "mine": "on a ship that moves through the counters"}


class Closing(NamedTuple):
    """The same two ships in close combat, and whether yours is the faster, which can force it."""

    match: MatchUp
    by_you: bool


def closing(you: Combatant, other: Combatant, terms: Terms) -> Closing | None:
    """None if they are in close combat already, or neither can force it."""
    if terms.close or not may_close(you, other):
        return None
    return Closing(match_up(you, other, terms._replace(close=True)), you.dodge > other.dodge)


def conclusion(match: MatchUp, close: Closing | None = None) -> list[str]:
    yours, theirs, cannot_close = match
    return [
        _headline(match, close),
        *_first_shot(match.ratings),
        *(["With equal thrust, neither can force close combat."] if cannot_close else []),
        *_blocked(yours, "Your"),
        *_blocked(theirs, "Its"),
        *_missiles(yours, "your", "it stops", "its"),
        *_missiles(theirs, "its", "you stop", "your"),
    ]


def note(battery: Battery) -> str:
    """What the figures alone do not say about a weapon."""
    if battery.obstacle:
        return OBSTACLES[battery.obstacle]
    for event in battery.impact.events:
        match event:
            case events.Stopped(by):
                return STOPPED_BY[by]
            case events.Absorbed(_, capacity):
                return f"fills a field that holds {capacity}"
            case events.WarheadDamped():
                return "dampers stop the warhead, so it hits as a ram"
    if battery.impact.ship.turn.screens_dropped_by:
        return "drops a screen for the turn"
    return USES.get(battery.attack.system.delivery or "", "")


def _from(reach: int) -> str:
    return f"from {counted(reach, 'sector')}" if reach else "only in the same sector"


def _headline(match: MatchUp, close: Closing | None) -> str:
    reaches = match.yours.reach, match.theirs.reach
    if close is None:
        return _reaches(*reaches)
    close_reaches = close.match.yours.reach, close.match.theirs.reach
    whose = [
        it
        for it, far, near in zip(("your", "its"), reaches, close_reaches, strict=True)
        if far is None and near is not None
    ]
    if not whose:
        return _reaches(*reaches)
    start = "At range, no fire gets through." if reaches == (None, None) else _reaches(*reaches)
    harms = "both do harm" if len(whose) > 1 else f"{whose[0]} fire gets through"
    return f"{start} In close combat, which {'you' if close.by_you else 'it'} can force, {harms}."


def _reaches(yours: int | None, theirs: int | None) -> str:
    if yours is None and theirs is None:
        return "A stalemate: neither ship’s fire gets through."
    you = "Your fire does no harm" if yours is None else f"You do harm {_from(yours)}"
    it = "its fire does none" if theirs is None else f"it does harm {_from(theirs)}"
    return f"{you}; {it}."


def _first_shot(ratings: tuple[int, int] | None) -> Iterator[str]:
    if ratings is None:
        return
    yours, theirs = ratings
    higher, lower = (str(rating).replace("-", "−") for rating in sorted(ratings, reverse=True))
    if yours == theirs:
        yield f"With both in range, the initiative decides who fires first: each has sensors {higher}."
    else:
        who = "you fire" if yours > theirs else "it fires"
        yield f"With both in range, {who} first: sensors {higher} against {lower}."


def _blocked(broadside: Broadside, whose: str) -> Iterator[str]:
    passing = {battery.attack.system for battery in broadside.harmful}
    stopped = ((it.label, it.attack.system) for it in broadside.batteries if it.aimed and not it.gets_through)
    names = [label if system in passing else PLURALS.get(system.code, system.name) for label, system in stopped]
    if names:
        yield f"{whose} {listed(dict.fromkeys(names))} cannot get through."


def _missiles(broadside: Broadside, whose: str, stopper: str, stoppers: str) -> Iterator[str]:
    missiles, mines, defence = broadside.missiles, broadside.mines, broadside.target_defence
    if fired := hits_at(missiles, 0):
        leaking = [at for at in range(broadside.ranges) if hits_at(missiles, at) - defence.stops(missiles, at) >= 1]
        text = f"Of {whose} {_tenths(fired)} missile hits at range 0 {stopper} {_tenths(defence.stops(missiles, 0))}"
        text += f"; some get past {_from(max(leaking))}." if leaking else "; none gets past."
        racks = f" Spending {stoppers} own racks would stop up to {_tenths(defence.racks)} more."
        yield text + (racks if defence.racks and leaking else "")
    if laid := hits_at(mines, 0):
        yield f"Of {whose} {_tenths(laid)} mine hits {stopper} {_tenths(defence.stops(mines, 0))}."


def _tenths(hits: float) -> str:
    return number(round(hits, 1))
