"""How far and how fast each munition gets by turn, and what a target must have to dodge it."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.terajoule.combat.flight import carried_by_burns, outlasts
from rules.terajoule.craft import Craft
from rules.terajoule.weapons import railguns, throw

TURNS = 10
MOST_FLIGHTS = 100


class Leg(NamedTuple):
    """The end of a turn of flight, measured from a carrier that coasts.

    `distance` and `speed` are for burning from the first turn. `outlasts` is for saving the burns for the chase.
    """

    turn: int
    distance: int
    speed: int
    outlasts: int


class Flight(NamedTuple):
    """`carrier` is the munition that it rides in, if any. `thrown` is the speed that a railgun gives it."""

    name: str
    carrier: str
    thrown: int
    acceleration: int
    burns: int

    def speed_after(self, turns: int) -> int:
        return self.thrown + self.acceleration * min(turns, self.burns)

    @property
    def legs(self) -> list[Leg]:
        thrown, acceleration, burns = self.thrown, self.acceleration, self.burns
        return [
            Leg(
                turn,
                thrown * turn + carried_by_burns(acceleration, burns, turn),
                self.speed_after(turn),
                outlasts(acceleration, burns, turn),
            )
            for turn in range(1, TURNS + 1)
        ]


def _burns(munition: Craft) -> int:
    """A house frame may need energy to burn, and have no way to pay."""
    return munition.burns if munition.capacity >= munition.frame.burn_energy else 0


def _throws(carrier: Craft, mass: int) -> list[int]:
    """The fastest that any of its railguns can throw that mass, if one can."""
    speeds = [able.speed for gun in railguns(carrier) if (able := throw(carrier, gun, "", mass))]
    return sorted(speeds)[-1:]


def flights(craft: Craft) -> Iterator[Flight]:
    """Of the craft itself if it is a munition, and of all that it carries, at any depth: released, then thrown."""
    if craft.frame.kind != "ship":
        yield Flight(craft.name, "", 0, craft.acceleration, _burns(craft))
    for carrier in craft.everything():
        inside = "" if carrier is craft else carrier.name
        for munition in (munition for munition in carrier.munitions if munition.count):
            for thrown in (0, *_throws(carrier, munition.mass)):
                yield Flight(munition.name, inside, thrown, munition.acceleration, _burns(munition))
        if carrier.total("blast"):
            yield from (Flight("A point of Nuke", inside, thrown, 0, 0) for thrown in _throws(carrier, 1))
