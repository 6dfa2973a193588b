"""A fight in words, turn by turn. Munitions that do the same thing share a line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from rules.terajoule.battle import events
from rules.terajoule.battle.score import score
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat.unit import Unit
from rules.terajoule.narration.harm import losses
from rules.wording import counted, listed

E = TypeVar("E")
MOST_LOSSES = 5
_LACKS = {"energy": "lacks the energy for", "heat": "would overheat, and holds", "a better shot": "saves"}
_CAUSES = {
    "laser": "Laser fire",
    "nuke": "The blast",
    "point defense": "Point defense",
    "ram": "Ramming",
    "heat": "Heat",
}


class Line(NamedTuple):
    """`side` is that of whoever acts, or is harmed. `grave` marks the loss of a fielded craft."""

    side: int
    text: str
    grave: bool = False


def _grouped(pairs: Iterable[tuple[E, str]]) -> Iterator[tuple[E, list[str]]]:
    groups: dict[E, list[str]] = {}
    for key, id in pairs:
        groups.setdefault(key, []).append(id)
    yield from groups.items()


def _at(distance: int) -> str:
    return f"at {counted(distance, 'hex', 'hexes')}" if distance else "in the same hex"


class Account:
    def __init__(self, fight: Fight) -> None:
        self.fight, self.units = fight, fight.units
        self._namesakes = Counter(unit.name for units in fight.fielded for unit in units)

    def name(self, id: str) -> str:
        unit = self.units[id]
        if unit.carrier:
            return f"{unit.name} {unit.craft.layout.id}".strip()
        return f"{unit.name} ({unit.id})" if self._namesakes[unit.name] > 1 else unit.name

    def _names(self, ids: Sequence[str]) -> str:
        kinds = _grouped((self.units[id].name, id) for id in ids)
        return listed(f"{len(alike)} × {name}" if alike[1:] else self.name(alike[0]) for name, alike in kinds)

    def _line(self, ids: Sequence[str], one: str, several: str, rest: str = "") -> Line:
        verb = one if len(ids) == 1 else several
        return Line(self.units[ids[0]].side, f"{self._names(ids)} {verb} {rest}".strip() + ".")

    def heading(self, turn: int) -> str:
        moves = [
            each for each in self.fight.log[turn] if type(each) is events.Moved and not self._is_munition(each.unit)
        ]
        places = [[each.position for each in moves if self.units[each.unit].side == side] for side in (0, 1)]
        gap = min((abs(one - other) for one in places[0] for other in places[1]), default=None)
        apart = "" if gap is None else f" · {counted(gap, 'hex', 'hexes')} apart" if gap else " · in the same hex"
        return f"Turn {turn}{apart}"

    def _is_munition(self, id: str) -> bool:
        return self.units[id].carrier is not None

    def lines(self, turn: int) -> list[Line]:
        """In the order of the steps."""
        happened, told = self.fight.log[turn], list[Line]()
        steps: list[list[events.Event]] = []
        for event in happened:
            if type(event) is events.Ended or (type(event) is events.Lost and event.fate == "destroyed"):
                continue
            if not steps or _step_of(event) != _step_of(steps[-1][0]):
                steps.append([])
            steps[-1].append(event)
        for step in steps:
            for tell in (self._moves, self._launches, self._jamming, self._shots, self._strikes, self._harm):
                told += tell(step)
        return told

    def _moves(self, step: Sequence[events.Event]) -> Iterator[Line]:
        moves = [event for event in step if type(event) is events.Moved]
        ships = {move.unit: move for move in moves if not self._is_munition(move.unit)}
        for move in (move for move in ships.values() if move.burn):
            side = self.units[move.unit].side
            gaps = [
                (other.position - other.speed) - (move.position - move.speed)
                for other in ships.values()
                if self.units[other.unit].side != side
            ]
            toward = min(gaps, key=abs, default=0) * move.burn
            way = "toward the enemy" if toward > 0 else "away from the enemy" if toward else ""
            yield self._line([move.unit], "burns", "", f"{abs(move.burn)} {way}")
        flying = [move for move in moves if move.unit not in ships and not self.units[move.unit].escort]
        for (_, burning), ids in _grouped(((self.units[it.unit].side, bool(it.burn)), it.unit) for it in flying):
            yield self._line(ids, "steers in", "steer in") if burning else self._line(ids, "coasts", "coast")

    def _launches(self, step: Sequence[events.Event]) -> Iterator[Line]:
        launches = (event for event in step if type(event) is events.Launched)
        for (id, target, gun, thrown), ids in _grouped(((it.unit, *it[2:]), it.munition) for it in launches):
            aim = "to guard it" if target == id else f"at {self.name(target)}"
            how = f", with {gun} adding {abs(thrown)}" if gun else ""
            yield self._line([id], "throws" if gun else "releases", "", f"{self._names(ids)} {aim}{how}")

    def _jamming(self, step: Sequence[events.Event]) -> Iterator[Line]:
        for side in (0, 1):
            if jams := [it for it in step if type(it) is events.Jammed and self.units[it.unit].side != side]:
                dice, removed = sum(len(it.rolls) for it in jams), [it.unit for it in jams if it.removed]
                result = f"removes {self._names(removed)}" if removed else "gets no 6"
                yield Line(side, f"ECM rolls {counted(dice, 'die', 'dice')}, and {result}.")

    def _shots(self, step: Sequence[events.Event]) -> Iterator[Line]:
        shots: dict[tuple[str, str, str], list[str]] = {}
        for event in step:
            if type(event) is events.Held:
                reason = " for a better shot" * (event.lack == "a better shot")
                yield self._line([event.unit], _LACKS[event.lack], "", event.gun + reason)
            elif type(event) is events.Fired or type(event) is events.Defended:
                how = (event.gun, f" {_at(event.distance)}") if type(event) is events.Fired else ("point defense", "")
                hits = counted(event.hits, "hit") if event.hits else "no hit"
                shots.setdefault((event.unit, *how), []).append(f"{hits} on {self.name(event.target)}")
        for (id, gun, where), scores in shots.items():
            yield self._line([id], "fires", "", f"{gun}{where}: {listed(scores)}")

    def _strikes(self, step: Sequence[events.Event]) -> Iterator[Line]:
        for (target, distance), ids in _grouped((it[1:], it.unit) for it in step if type(it) is events.Detonated):
            place = f"{counted(distance, 'hex', 'hexes')} from" if distance else "in the hex of"
            yield self._line(ids, "goes off", "go off", f"{place} {self.name(target)}")
        for (target, speed, hits), ids in _grouped((it[1:], it.unit) for it in step if type(it) is events.Rammed):
            each = " each" * (len(ids) > 1)
            yield self._line(ids, "rams", "ram", f"{self.name(target)} at {speed}, for {counted(hits, 'hit')}{each}")

    def _harm(self, step: Sequence[events.Event]) -> Iterator[Line]:
        rammers = {event.unit for event in step if type(event) is events.Rammed}
        harms: dict[str, events.Damaged] = {}
        for event in step:
            if type(event) is events.Damaged and event.unit not in rammers:
                harms[event.unit] = harms.get(event.unit, event)._replace(after=event.after)
        wrecks = [id for id, harm in harms.items() if harm.after.destroyed and self._is_munition(id)]
        for _, ids in _grouped((self.units[id].side, id) for id in wrecks):
            yield self._line(ids, "is destroyed", "are destroyed")
        yield from (self._damage(self.units[id], harm) for id, harm in harms.items() if id not in wrecks)
        for (_, fate), ids in _grouped(
            ((self.units[it.unit].side, it.fate), it.unit) for it in step if type(it) is events.Lost
        ):
            if fate == "missed":
                yield self._line(ids, "has nothing left to reach", "have nothing left to reach")
            else:
                yield from (
                    self._line([id], "is out, with no engine and no weapon", "")._replace(grave=True) for id in ids
                )

    def _damage(self, unit: Unit, harm: events.Damaged) -> Line:
        name, cause = self.name(unit.id), _CAUSES[harm.cause]
        if harm.after.destroyed:
            return Line(unit.side, f"{cause} destroys {name}.", True)
        squares = counted((harm.after.marked & ~harm.before.marked).bit_count(), "square")
        gone = losses(harm.before, harm.after)
        lost = listed(gone[:MOST_LOSSES] + ["more"] * bool(gone[MOST_LOSSES:])) or "nothing that still worked"
        return Line(unit.side, f"{cause} marks {squares} of {name}, which loses {lost}.")

    def ending(self) -> str:
        outcome, standing = score(self.fight), self.fight.standing
        lost = " against ".join(f"{mass:,}" for mass in outcome.points_lost)
        if outcome.stand_off:
            return "A stand-off: neither side is harmed."
        if outcome.winner is None:
            return f"A draw: mass lost {lost}." if all(standing) else "A draw: both sides are out of the fight."
        result = "You lose" if outcome.winner else "You win"
        return f"{result} on damage: mass lost {lost}." if all(standing) else f"{result} on turn {outcome.turns}."


_STEPS = {
    events.Moved: "move",
    events.Launched: "launch",
    events.Jammed: "ECM",
    events.Fired: "laser",
    events.Held: "laser",
    events.Detonated: "nuke",
    events.Defended: "point defense",
    events.Rammed: "ram",
}


def _step_of(event: events.Event) -> str:
    return event.cause if type(event) is events.Damaged else _STEPS.get(type(event), "end")
