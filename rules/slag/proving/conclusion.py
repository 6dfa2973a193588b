"""A match-up in words."""

from collections.abc import Iterator

from rules.slag.proving.matchup import Broadside, MatchUp
from rules.wording import counted, listed, number

PLURALS = {"L": "lasers", "G": "grasers", "P": "particle beams", "R": "railguns", "M": "missiles"}


def conclusion(match: MatchUp) -> list[str]:
    yours, theirs = match
    return [
        _reaches(yours.reach, theirs.reach),
        *_first(yours.reach, theirs.reach),
        *_blocked(yours, "Your"),
        *_blocked(theirs, "Its"),
        *_missiles(yours, "your", "it stops", "its"),
        *_missiles(theirs, "its", "you stop", "your"),
    ]


def _from(reach: int) -> str:
    return f"from {counted(reach, 'sector')}" if reach else "only in the same sector"


def _reaches(yours: int | None, theirs: int | None) -> str:
    if yours is None:
        return "Neither ship can harm the other." if theirs is None else f"You cannot harm it; it hits {_from(theirs)}."
    if theirs is None:
        return f"You hit {_from(yours)}; it cannot harm you."
    return f"You hit {_from(yours)}, it {f'from {theirs}' if yours and theirs else _from(theirs)}."


def _first(yours: int | None, theirs: int | None) -> Iterator[str]:
    if yours is None or theirs is None:
        return
    if yours == theirs:
        yield "Neither fires first: both open fire at the same range."
    else:
        yield f"{'You fire' if yours > theirs else 'It fires'} first, by {counted(abs(yours - theirs), 'sector')}."


def _blocked(broadside: Broadside, whose: str) -> Iterator[str]:
    passing = {battery.attack.code for battery in broadside.harmful}
    names = [
        battery.label if battery.attack.code in passing else PLURALS.get(battery.attack.code, battery.attack.name)
        for battery in broadside.batteries
        if battery.aimed and not battery.gets_through
    ]
    if names:
        yield f"{whose} {listed(dict.fromkeys(names))} cannot get through."


def _missiles(broadside: Broadside, whose: str, stopper: str, stoppers: str) -> Iterator[str]:
    fired = broadside.missiles_at(0)
    if not fired:
        return
    leaking = [
        distance
        for distance in range(broadside.ranges)
        if broadside.missiles_at(distance) - broadside.missiles_stopped(distance) >= 1
    ]
    stopped, racks = number(round(broadside.missiles_stopped(0), 1)), round(broadside.target_cover.racks, 1)
    text = f"Of {whose} {number(round(fired, 1))} missile hits at range 0 {stopper} {stopped}"
    text += f"; some get past {_from(max(leaking))}." if leaking else "; none gets past."
    yield text + (f" Spending {stoppers} own racks would stop up to {number(racks)} more." if racks and leaking else "")
