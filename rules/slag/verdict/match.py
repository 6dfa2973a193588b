"""Who fights whom, on what terms, and how one battle of theirs is played from a seed."""

from random import Random
from typing import NamedTuple

from rules.model import Design
from rules.slag.battle.forces import Force, force_of
from rules.slag.battle.play import play
from rules.slag.battle.setup import Setup
from rules.slag.battle.state import Battle
from rules.slag.captains.captain import DoctrineCaptain
from rules.slag.captains.doctrine import DOCTRINES

# Points count as equal within this ratio.
NEAR_ENOUGH = 1.15
# The dearer side is multiplied no further than this, and neither past so many ships.
MOST_OF_THE_DEARER = 3
MOST_SHIPS = 40


class Match(NamedTuple):
    """Each design is a ship or a fleet."""

    designs: tuple[Design, Design]
    copies: tuple[int, int] = (1, 1)
    setup: Setup = Setup()

    @property
    def forces(self) -> tuple[Force, Force]:
        return force_of(self.designs[0], self.copies[0]), force_of(self.designs[1], self.copies[1])

    @property
    def ships(self) -> int:
        """On both sides. A battle takes time in step with them."""
        return sum(len(force.ships) for force in self.forces)

    @property
    def swapped(self) -> "Match":
        return Match((self.designs[1], self.designs[0]), (self.copies[1], self.copies[0]), self.setup.swapped)

    def at_equal_points(self) -> "Match":
        """With the fewest copies of each that come to about the same points, or else as near as they can."""
        forces = self._replace(copies=(1, 1)).forces
        if forces[0].cost < forces[1].cost:
            return self.swapped.at_equal_points().swapped
        dearer, cheaper = forces
        options = []
        for count in range(1, max(1, min(MOST_OF_THE_DEARER, MOST_SHIPS // len(dearer.ships))) + 1):
            others = max(1, min(round(count * dearer.cost / cheaper.cost), MOST_SHIPS // len(cheaper.ships)))
            ratio = count * dearer.cost / (others * cheaper.cost)
            options.append((max(ratio, 1 / ratio, NEAR_ENOUGH), (count, others)))
        return self._replace(copies=min(options)[1])


class Bout(NamedTuple):
    """One battle: each side's doctrine by name, and the seed of all that is left to chance."""

    doctrines: tuple[str, str]
    seed: str


def fight(forces: tuple[Force, Force], setup: Setup, bout: Bout) -> Battle:
    rng = Random(bout.seed)
    first, second = (DoctrineCaptain(DOCTRINES[name], rng) for name in bout.doctrines)
    return play(forces, setup, (first, second), rng)
