"""What every layout of one ship is judged by: the weapons that it faces, and what it needs in order to hit back."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from catalog.slag import SYSTEMS
from rules.model import Design
from rules.slag.analysis.weapons import harms, typical_impact
from rules.slag.battle.forces import force_of
from rules.slag.combat import gunnery
from rules.slag.combat.arcs import Bearing, arc_penalty
from rules.slag.combat.attacks import Attack, attack_of, standard_attack
from rules.slag.combat.board import Board
from rules.slag.combat.gunnery import Combatant
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.ship import Part, Ship

STANDARD_WEAPONS = ("M", "P", "L")
# How often the enemy lies where. To the side, a weapon's half makes no difference.
BEARING_SHARES: dict[Bearing, float] = {"front": 0.8, "rear": 0.2}
# A weapon that would score fewer waits for a better shot.
FEWEST_HITS = 4
# The systems that the sensor rating hangs on.
SIGHT = ("B", "AC", "AI", "S")
# By where a box stands, a guess at the share of a fight that is fought without it.
RISK = {"front": 0.2, "rear": 0.16, "internal": 0.08, "core": 0.02}


def is_aimed(part: Part) -> bool:
    """Whether its arcs of fire depend on the half that it is in."""
    return part.system.delivery in ("gun", "missile") and not part.spine


def post_of(ship: Ship, part: Part) -> str:
    return part.layer if part.layer != "external" else "front" if ship.in_front(part) else "rear"


class Yardstick:
    """With no opponents, the ship faces standard weapons of its own Size and tech, and fires at its twin."""

    def __init__(self, ship: Ship, opponents: Sequence[Design] = ()) -> None:
        self._ship, self._opponents = ship, opponents

    @cached_property
    def _whole(self) -> ShipInPlay:
        return ShipInPlay(Board(self._ship))

    @cached_property
    def _foes(self) -> Counter[ShipInPlay]:
        """Each with its share of its side, in thousandths of the points."""
        foes = Counter[ShipInPlay]()
        for force in map(force_of, self._opponents):
            for entrant in force.ships:
                foes[ShipInPlay(entrant.board)] += 1 + int(1000 * float(entrant.board.ship.cost) / force.cost)
        return foes

    @cached_property
    def their_attacks(self) -> list[Attack]:
        """Of the opponents' weapons that can harm the ship, those that they have most of, different sorts first."""
        weights = Counter[Attack]()
        for foe, share in self._foes.items():
            for box in foe.weapons:
                weights[attack_of(foe, box, close=True)._replace(source="")] += 1 + share // len(foe.weapons)
        harmful = [it for it, _ in weights.most_common() if harms(typical_impact(self._whole, [it], "front"))]
        sorts = [attack.system.effect for attack in harmful]
        leading = [attack for place, attack in enumerate(harmful) if sorts[place] not in sorts[:place]]
        return list(dict.fromkeys([*leading, *harmful]))[: len(STANDARD_WEAPONS)]

    @cached_property
    def attacks(self) -> list[Attack]:
        ship = self._ship
        return self.their_attacks or [standard_attack(SYSTEMS[it], ship.size, ship.level) for it in STANDARD_WEAPONS]

    @cached_property
    def _hits(self) -> float:
        """What all its weapons would score together, each in its best arc."""
        whole, targets = self._whole, self._foes or [self._whole]
        exposure = fmean(gunnery.exposure(Combatant(target), whole).total for target in targets)
        guns = [box for box in whole.weapons if whole.board.parts[box].system.delivery in ("gun", "missile")]
        aims = [gunnery.aim(Combatant(whole), box, "side") for box in guns]
        return sum(max(FEWEST_HITS, aim.total - aim.arc + exposure) for aim in aims)

    @cached_property
    def _stakes(self) -> dict[str, float]:
        """For a box of each system of sight, its share of the hits that the ship would lose with all of them."""
        whole = self._whole
        rating_lost = {code: whole.sensors() - whole.losing(whole.intact(code)).sensors() for code in SIGHT}
        return {
            code: min(1, lost * len(whole.weapons) / self._hits) / self._ship.count[code]
            for code, lost in rating_lost.items()
            if lost > 0 and self._hits
        }

    def counts(self, part: Part) -> bool:
        """Whether its place changes the readiness."""
        return is_aimed(part) or part.code in self._stakes

    def readiness(self, ship: Ship) -> float:
        """The share of its hits that a layout can expect to keep, for its arcs and for the risk to its sight."""
        share = 1.0
        for part in filter(self.counts, ship.body if self._hits else ()):
            if is_aimed(part):
                share -= sum(often * arc_penalty(ship, part, at) for at, often in BEARING_SHARES.items()) / self._hits
            else:
                share -= RISK[post_of(ship, part)] * self._stakes[part.code]
        # Sums in another order must not tell two layouts apart.
        return round(max(0.1, share), 6)
