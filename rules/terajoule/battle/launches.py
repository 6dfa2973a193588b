"""The first step of fire. A munition starts in its carrier's hex, with its vector."""

from collections import Counter
from itertools import groupby

from rules.terajoule.battle import events
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat import turn
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Carried, Gun
from rules.terajoule.combat.unit import Unit
from rules.terajoule.crews.launching import aims, is_escort, least_attacked, throwing
from rules.terajoule.crews.thrift import will_fire


def launch(fight: Fight) -> None:
    for side, units in enumerate(fight.active):
        carriers = [unit for unit in units if unit.craft.layout.load or unit.craft.layout.guns]
        if carriers and fight.standing[1 - side]:
            attackers = Counter(unit.target for unit in units if unit.target)
            for carrier in carriers:
                _Bay(fight, carrier, attackers).empty()


class _Bay:
    """One carrier's launches in this step."""

    def __init__(self, fight: Fight, carrier: Unit, attackers: Counter[Unit]) -> None:
        self.fight, self.carrier, self.attackers = fight, carrier, attackers
        self.foes = fight.standing[1 - carrier.side]

    def empty(self) -> None:
        for gun in self.carrier.craft.guns:
            if gun.weapon.system.throws and will_fire(self.carrier.craft, gun):
                self._throw(gun)
        for alike in self._racks():
            if is_escort(alike[0].layout):
                for carried in alike:
                    self._put_out(carried, self.carrier)
            elif choices := aims(self.carrier, CraftInPlay.fresh(alike[0].layout), self.foes):
                for carried in alike:
                    self._put_out(carried, least_attacked(choices, self.attackers).target)

    def _racks(self) -> list[list[Carried]]:
        return [list(alike) for _, alike in groupby(self.carrier.craft.aboard, lambda each: each.layout.craft)]

    def _throw(self, gun: Gun) -> None:
        """The first munition listed that gains by it, and last of all a point of the carrier's own Nuke."""
        carrier = self.carrier
        loads: list[tuple[CraftInPlay, list[Carried | None]]] = [
            (CraftInPlay.fresh(alike[0].layout), [*alike]) for alike in self._racks() if not is_escort(alike[0].layout)
        ]
        if nukes := carrier.craft.nukes:
            loads.append((turn.bare_nuke(carrier.craft.layout), [None] * nukes))
        for sample, alike in loads:
            if plan := throwing(carrier, gun, sample, self.foes, inert=alike[0] is None):
                carrier.craft = turn.fire(carrier.craft, gun)
                for carried in alike[: plan.at_once]:
                    target, course = least_attacked(plan.aims, self.attackers)
                    self._put_out(carried, target, gun.name, course.change)
                return

    def _put_out(self, carried: Carried | None, target: Unit, gun: str = "", thrown: int = 0) -> None:
        """With nothing `carried`, a point of Nuke."""
        carrier, ship = self.carrier, self.carrier.carrier or self.carrier
        carrier.craft, craft = turn.launch(carrier.craft, carried) if carried else turn.launch_nuke(carrier.craft)
        nukes_gone = (carrier.craft.launched & carrier.craft.layout.nukes).bit_count()
        munition = Unit(
            f"{ship.id} {carried.id}" if carried else f"{carrier.id} nuke {nukes_gone}",
            craft.layout.craft.name,
            carrier.side,
            # A ship that is carried is not legal, and flies as a torpedo would.
            "nuke" if not carried else "missile" if craft.layout.kind == "missile" else "torpedo",
            craft,
            carrier.position,
            carrier.speed + thrown,
            ship,
            target,
            escort=target is carrier,
        )
        self.attackers[target] += 1
        self.fight.add(munition)
        self.fight.tell(events.Launched(carrier.id, munition.id, target.id, gun, thrown))
