"""Why a run of fights went as it did, in plain words."""

from collections.abc import Iterator

from rules.terajoule.battle.forces import Force
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.crews.launching import is_escort
from rules.terajoule.crews.thrift import battery, lasers
from rules.terajoule.verdict.runs import Ledger
from rules.verdict import VOICES, Tally
from rules.wording import counted, listed

MOST_REASONS = 4
# A weapon is named if it did this share of what the best did.
MAIN_WEAPON = 0.3
MOST_NAMES = 3
OFTEN = 0.3
NEARLY_ALWAYS = 0.8
# In mass a fight: less than this is no harm to speak of.
A_SCRATCH = 1.0
_WEAPONS = {"laser": "lasers", "point defense": "point defense", "nuke": "{} nukes", "ram": "{} rams"}
_DEFENCES = {"ECM": "ECM", "laser": "lasers", "point defense": "point defense"}


class _Side:
    """What one side did, on average."""

    def __init__(self, side: int, force: Force, ledger: Ledger, runs: int) -> None:
        self.ours, self.theirs = VOICES[side], VOICES[1 - side]
        self.means = {(what, how): count / runs for (own, what, how), count in ledger.items() if own == side and count}
        craft = [CraftInPlay.fresh(layout) for layout in force.layouts]
        self.has_lasers = any(map(lasers, craft))
        self.has_munitions = any(not is_escort(carried.layout) for each in craft for carried in each.aboard)
        self.is_munition = any(each.layout.kind != "ship" and not is_escort(each.layout) for each in craft)
        self.can_fire = any(map(battery, craft))
        self.reach = max((len(hits) - 1 for each in craft for hits in battery(each)), default=0)
        self.acceleration = min(each.acceleration for each in craft)
        self.harm = sum(map(self.mean, _WEAPONS))

    def mean(self, what: str) -> float:
        return sum(mean for (kind, _), mean in self.means.items() if kind == what)

    def weapons(self) -> Iterator[str]:
        if self.harm < A_SCRATCH:
            return
        ranked = sorted(_WEAPONS, key=self.mean, reverse=True)
        main = [what for what in ranked[:2] if self.mean(what) >= MAIN_WEAPON * self.mean(ranked[0])]
        names = f" and {self.ours.owner} ".join(_WEAPONS[what].format(self._munitions(what)) for what in main)
        mass = max(1, round(sum(map(self.mean, main))))
        yield f"{self.theirs.does('lose')} {mass:,} mass a fight to {self.ours.owner} {names}"

    def _munitions(self, weapon: str) -> str:
        counts = {how: mean for (what, how), mean in self.means.items() if what == f"{weapon} by"}
        return listed(sorted(counts, key=lambda name: (-counts[name], name))[:MOST_NAMES])

    def fate(self) -> Iterator[str]:
        if (share := self.means.get(("out", "crippled"), 0)) >= OFTEN:
            yield f"{self.ours.is_} left with no engine and no weapon in {share:.0%} of fights"

    def failings(self, other: "_Side") -> Iterator[str]:
        ours, theirs = self.ours, self.theirs
        if not (self.has_lasers or self.has_munitions or self.is_munition) and self.harm < A_SCRATCH:
            yield f"{ours.subject} {'has' if ours.ending else 'have'} nothing to attack with"
        if self.has_lasers and not self.can_fire:
            yield f"{ours.subject} cannot fire a laser, for want of capacitors or cooling"
        elif self.has_lasers and self.mean("laser") < A_SCRATCH:
            if self.mean("out") >= NEARLY_ALWAYS:
                yield f"{ours.is_} out before {ours.owner} lasers can reach {theirs.object}"
            elif other.acceleration > self.acceleration:
                figures = f"acceleration {other.acceleration} against {self.acceleration}"
                yield f"{theirs.does('keep')} out of {ours.owner} lasers’ reach, with {figures}"
            else:
                yield f"{ours.owner} lasers never reach {theirs.object}"
        if self.has_munitions and not self.mean("launched"):
            yield f"{ours.does('get')} no launch that could arrive"
        for lack, words in (("heat", f"or {ours.subject} would overheat"), ("energy", "for want of energy")):
            if (held := self.means.get(("held", lack), 0)) >= max(1 / 2, self.mean("fired") / 3):
                yield f"{ours.does('hold')} {counted(max(1, round(held)), 'laser shot')} a fight, {words}"

    def defences(self, other: "_Side") -> Iterator[str]:
        if launched := round(other.mean("launched")):
            stopped = round(self.mean("stopped"))
            means = [words for how, words in _DEFENCES.items() if self.means.get(("stopped", how), 0) >= 1 / 4]
            share = f"{stopped or 'none'} of {self.theirs.owner} {launched} munitions"
            share = (
                f"all that {self.theirs.subject} launch{'es' * bool(self.theirs.ending)}"
                if stopped == launched
                else share
            )
            if launched > 1 or stopped:
                yield f"{self.ours.does('stop')} {share}" + (f", with {listed(means)}" if stopped and means else "")

    def edge(self, other: "_Side") -> Iterator[str]:
        if self.mean("first blood") >= NEARLY_ALWAYS and self.mean("laser") and 0 < other.reach < self.reach:
            lead = counted(self.reach - other.reach, "hex", "hexes")
            yield f"{self.ours.does('outrange')} {self.theirs.object} by {lead}"


def reasons(forces: tuple[Force, Force], tally: Tally, ledger: Ledger) -> tuple[str, ...]:
    first, second = (_Side(side, force, ledger, tally.runs) for side, force in enumerate(forces))
    if tally.result == "loses":
        first, second = second, first
    if tally.result in ("wins", "loses"):
        found = [
            *first.weapons(),
            *second.fate(),
            *second.defences(first),
            *second.failings(first),
            *first.edge(second),
        ]
        found += [*first.defences(second), *(second.weapons() if second.harm >= MAIN_WEAPON * first.harm else ())]
    else:
        found = ["each side usually puts the other out"] * (min(first.mean("out"), second.mean("out")) >= NEARLY_ALWAYS)
        found += [*first.weapons(), *second.weapons(), *first.defences(second), *second.defences(first)]
        found += [*first.failings(second), *second.failings(first)]
    return tuple(found[:MOST_REASONS])
