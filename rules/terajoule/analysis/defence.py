"""The exact chance that a craft stops a salvo of like munitions, which all arrive in its hex together.

ECM and hits are shared out evenly, as crews do in a fight. Nukes go off before point defense fires.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from math import comb, prod
from typing import NamedTuple

from catalog import loader
from rules.terajoule.combat.defences import point_defense_needs
from rules.terajoule.combat.dice import DIE, no_six
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Layout
from rules.terajoule.craft import Craft
from rules.terajoule.crews.launching import is_escort
from rules.terajoule.crews.sharing import evenly
from rules.terajoule.crews.thrift import battery, hits_at
from rules.terajoule.hits import wear_by_hit
from rules.terajoule.model import TerajouleDesign

# ECM rolls on the turn of launch, and again on the turn of arrival.
USUAL_ECM_TURNS = 2
LARGEST_SALVO = 60
HEAVIEST_THREAT = 40
MOST_OWN_THREATS = 8
# So many dice score more hits than any threat has squares, to every digit of a float.
MOST_DICE = 1_000
NINE_IN_TEN = 0.9
# A chance this near to another is the same one, but for the rounding of floats.
ROUNDING = 1e-9


class Guard(NamedTuple):
    """What a craft brings to bear. `laser_hits` are in its own hex, from full and cold, without overheating."""

    ecm: int
    laser_hits: int
    point_defense: int
    needs: int

    @classmethod
    def of(cls, layout: Layout) -> "Guard":
        craft = CraftInPlay.fresh(layout)
        return cls(craft.ecm, hits_at(battery(craft), 0), craft.point_defense, point_defense_needs(layout.craft))

    def against(self, threat: Layout) -> "Guard":
        """Without what is of no use against it."""
        return self._replace(
            ecm=self.ecm if threat.kind == "missile" else 0, point_defense=0 if threat.nukes else self.point_defense
        )


class Defence(NamedTuple):
    """`stopped` is the chance that none of a salvo of 1, 2, 3… strikes."""

    name: str
    kind: str
    nuclear: bool
    guard: Guard
    stopped: list[float]

    @property
    def withstood(self) -> int:
        """The largest salvo that is wholly stopped nine times in ten."""
        return sum(chance >= NINE_IN_TEN - ROUNDING for chance in self.stopped)

    @property
    def overwhelming(self) -> int | None:
        """The smallest salvo of which some strike nine times in ten, or None if that is past the largest tried."""
        return next((size for size, chance in enumerate(self.stopped, 1) if _is_overwhelmed(chance)), None)


def _is_overwhelmed(stopped: float) -> bool:
    return 1 - stopped >= NINE_IN_TEN - ROUNDING


def _binomial(tries: int, chance: float) -> list[float]:
    return [comb(tries, count) * chance**count * (1 - chance) ** (tries - count) for count in range(tries + 1)]


def _survivors(shares: Sequence[int], survives: dict[int, float]) -> Iterator[tuple[list[int], float]]:
    """Each way that a step can go: the shares of those that come through it, in order, and its chance."""
    groups = [
        [([share] * count, chance) for count, chance in enumerate(_binomial(shares.count(share), survives[share]))]
        for share in dict.fromkeys(shares)
    ]
    for way in product(*groups):
        if chance := prod(chance for _, chance in way):
            yield [share for group, _ in way for share in group], chance


class _Salvo:
    def __init__(self, guard: Guard, threat: Layout) -> None:
        self.guard, self.threat = guard, threat
        # A nuke is stopped when it has no point left to set off, and a rammer only when it is destroyed.
        most, nukes = min(len(threat.squares), guard.laser_hits + guard.point_defense), threat.units_of("nuke")
        wears = islice(wear_by_hit(threat), most + 1)
        self._by_hits = [wear.all_lost(nukes) if threat.nukes else wear.wrecked for wear in wears]
        self.stopped, self._finished = cache(self._stopped), cache(self._finished_off)

    def _lives(self, hits: int) -> float:
        left = 1 - self._by_hits[min(hits, len(self._by_hits) - 1)]
        return left if left > ROUNDING else 0

    def _stopped(self, size: int, ecm_turns: int) -> float:
        if not size:
            return 1
        if ecm_turns and self.guard.ecm:
            dice = evenly(self.guard.ecm, size)
            ways = _survivors(dice, {share: no_six(share) for share in dice})
            return sum(chance * self.stopped(len(left), ecm_turns - 1) for left, chance in ways)
        hits = evenly(self.guard.laser_hits, size)
        return sum(
            chance * prod(map(self._finished, left, evenly(self.guard.point_defense, len(left) or 1)))
            for left, chance in _survivors(hits, {share: self._lives(share) for share in hits})
        )

    def _finished_off(self, hits: int, points: int) -> float:
        """The chance that so many points of point defense stop one that has lived through so many hits."""
        scores = [0.0] * points + [1.0]
        if self.threat.kind == "missile":
            scores = _binomial(min(points, MOST_DICE), (DIE + 1 - self.guard.needs) / DIE)
        return 1 - sum(chance * self._lives(hits + more) for more, chance in enumerate(scores)) / self._lives(hits)


def defence_against(layout: Layout, threat: Layout, ecm_turns: int = USUAL_ECM_TURNS) -> Defence:
    """For ever larger salvos, until one gets through nine times in ten."""
    salvo, stopped = _Salvo(Guard.of(layout).against(threat), threat), list[float]()
    while len(stopped) < LARGEST_SALVO and not (stopped and _is_overwhelmed(stopped[-1])):
        stopped.append(max(0, min(1, salvo.stopped(len(stopped) + 1, ecm_turns))))
    return Defence(threat.craft.name, threat.kind, bool(threat.nukes), salvo.guard, stopped)


@cache
def _stock() -> list[Craft]:
    files = (json.loads(content) for content in loader.stock("terajoule").values())
    return [Craft(TerajouleDesign.model_validate(data)) for data in files if data["game"] == "terajoule"]


def threats_to(craft: Craft) -> list[Layout]:
    """The stock's munitions that strike, and any others that the craft itself carries, the lightest first."""
    found: dict[object, Layout] = {}
    for munition in (*_stock(), *islice(craft.everything(), 1, MOST_OWN_THREATS + 1)):
        if munition.frame.kind != "ship" and munition.mass <= HEAVIEST_THREAT and not munition.munitions:
            layout = Layout(munition)
            if not is_escort(layout):
                found.setdefault((munition.frame.id, munition.blueprint.systems), layout)
    return sorted(found.values(), key=lambda layout: layout.craft.mass)


def defences_of(layout: Layout, ecm_turns: int = USUAL_ECM_TURNS) -> list[Defence]:
    return [defence_against(layout, threat, ecm_turns) for threat in threats_to(layout.craft)]
