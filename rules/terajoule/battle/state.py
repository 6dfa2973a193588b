"""A fight as it stands, and how harm is done in it."""

from copy import copy

from rules.terajoule.battle import events
from rules.terajoule.battle.forces import Force
from rules.terajoule.battle.setup import Setup
from rules.terajoule.combat.damage import take_hits
from rules.terajoule.combat.dice import Dice
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.unit import Unit

SIDES = "AB"


def is_crippled(craft: CraftInPlay) -> bool:
    """With no engine, and nothing left that it could fire or launch."""
    if craft.has_engine:
        return False
    most = craft.capacity if craft.power else craft.energy
    return not (craft.aboard or any(gun.hits and gun.energy <= most for gun in craft.guns))


class Fight:
    """Each pair of lists has one for each side."""

    def __init__(self, forces: tuple[Force, Force], setup: Setup, dice: Dice) -> None:
        self.setup, self.dice, self.turn, self.over = setup, dice, 0, False
        # The craft that the sides began with, whatever has become of them.
        self.fielded = [self._placed(force, side) for side, force in enumerate(forces)]
        # Those of them that are still in the fight.
        self.standing = [list(units) for units in self.fielded]
        # All that is still in it, with munitions.
        self.active = [list(units) for units in self.fielded]
        # Everything that has been on the map, by id.
        self.units = {unit.id: unit for units in self.fielded for unit in units}
        # The events of each turn. Nothing happens in turn 0.
        self.log: list[list[events.Event]] = [[]]

    def _placed(self, force: Force, side: int) -> list[Unit]:
        """Only the difference of speeds matters, so the second side starts at rest."""
        setup = self.setup
        lead, astern, speed = (setup.range, setup.spacing, 0) if side else (0, -setup.spacing, setup.closing)
        return [
            Unit(f"{SIDES[side]}{number}", name, side, layout.kind, CraftInPlay.fresh(layout), lead + n * astern, speed)
            for n, (name, layout, number) in enumerate(force.ships)
        ]

    def continued(self, dice: Dice) -> "Fight":
        """A copy that can be played on, with other dice."""
        fight = copy(self)
        fight.dice, fight.log = dice, list(self.log)
        twins = fight.units = {id: unit.copy() for id, unit in self.units.items()}
        for twin in twins.values():
            twin.carrier, twin.target = twin.carrier and twins[twin.carrier.id], twin.target and twins[twin.target.id]
        fight.fielded, fight.standing, fight.active = (
            [[twins[unit.id] for unit in units] for units in sides]
            for sides in (self.fielded, self.standing, self.active)
        )
        return fight

    def tell(self, event: events.Event) -> None:
        self.log[-1].append(event)

    def attackers(self, side: int) -> list[Unit]:
        """A side's munitions that are making for the enemy."""
        return [unit for unit in self.active[side] if unit.attacks]

    def add(self, munition: Unit) -> None:
        self.units[munition.id] = munition
        self.active[munition.side].append(munition)

    def remove(self, unit: Unit) -> None:
        for units in (self.active[unit.side], self.standing[unit.side]):
            if unit in units:
                units.remove(unit)

    def harm(self, unit: Unit, after: CraftInPlay, by: Unit, cause: events.Cause) -> None:
        if unit.craft.destroyed:
            return
        self.tell(events.Damaged(unit.id, by.id, cause, unit.craft, after))
        unit.craft = after
        if after.destroyed:
            self.tell(events.Lost(unit.id, "destroyed"))
            self.remove(unit)

    def hit(self, unit: Unit, hits: int, by: Unit, cause: events.Cause) -> None:
        if hits:
            self.harm(unit, take_hits(unit.craft, hits, self.dice), by, cause)
