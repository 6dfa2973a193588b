"""The lightest plant that gives so many volleys.

Energy alone, or cooling alone, never allows fewer volleys than both together. So each half is sifted on its own, and
pairs of what is left are tried from the lightest up.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from heapq import merge
from itertools import product
from typing import NamedTuple

from rules.errors import DesignError
from rules.terajoule.combat.layout import PLANT
from rules.terajoule.craft import Craft
from rules.terajoule.tuning.duty import Duty, Store, energy_store, heat_store, volleys

# Past so many amounts of one system, which only a house frame has room for, they are tried in larger steps.
MOST_AMOUNTS = 64
# Points of each system, by its id.
Plant = dict[str, int]
Needs = Mapping[Duty, int]


class _Half(NamedTuple):
    mass: int
    points: tuple[tuple[str, int], ...]
    store: Store


class Search:
    """`bare` is the craft without any of the plant's systems, and `budget` the mass that they may have."""

    def __init__(self, bare: Craft, budget: int) -> None:
        self.bare, self.budget, self.systems, frame = bare, budget, bare.ruleset.systems, bare.frame
        self.gives = {system: getattr(self.systems[system], figure) for figure, system in PLANT.items()}
        self.gives["generator"] = bare.power_a_point(self.systems["generator"])
        self.gives["fuel"] = bare.fuel_a_point(self.systems["fuel"])
        for system, gives in self.gives.items():
            if not gives or self.systems[system].weapon:
                raise DesignError(f"the house rules give “{self.systems[system].name}” another job.")
        self._energy = self._halves(energy_store, "capacity", "power", frame.burn_energy, bare.volley_energy)
        self._cooling = self._halves(heat_store, "heat_sinks", "radiators", frame.burn_heat, bare.volley_heat)
        self._alone = cache(volleys)

    def _halves(
        self, store: Callable[[int, int, int, int], Store], holding: str, regaining: str, burn: int, volley: int
    ) -> list[_Half]:
        """None is heavier than what fires every turn while burning, since that cannot be bettered."""
        holder, regainer = PLANT[holding], PLANT[regaining]

        def figure(name: str, points: int) -> int:
            return int(getattr(self.bare, name) + self.gives[PLANT[name]] * points)

        def half(held: int, regained: int) -> _Half:
            mass = self.systems[holder].mass * held + self.systems[regainer].mass * regained
            made = store(figure(holding, held), figure(regaining, regained), burn, volley)
            return _Half(mass, ((holder, held), (regainer, regained)), made)

        def enough(name: str) -> int:
            return max(0, -((figure(name, 0) - burn - volley) // self.gives[PLANT[name]]))

        most = min(self.budget, half(enough(holding), enough(regaining)).mass)
        held, regained = (most // self.systems[system].mass for system in (holder, regainer))
        amounts = (range(0, each + 1, 1 + each // MOST_AMOUNTS) for each in (held, min(regained, enough(regaining))))
        every = (half(*points) for points in product(*amounts))
        # Of two that weigh the same, the one that regains more also serves a longer fight.
        return sorted((each for each in every if each.mass <= most), key=lambda each: (each.mass, -each.store.regains))

    def _fuel_for(self, needs: Needs) -> int:
        burns = max((duty.turns for duty, count in needs.items() if duty.burning and count), default=0)
        return max(0, -((self.bare.fuel - burns * self.bare.frame.burn_fuel) // self.gives["fuel"]))

    def lightest(self, needs: Needs) -> Plant | None:
        """With at least so many volleys on each duty. All the mass that is left goes to fuel."""
        room = self.budget - self._fuel_for(needs) * self.systems["fuel"].mass
        energy, cooling = (
            [half for half in halves if all(self._alone(duty, half.store) >= count for duty, count in needs.items())]
            for halves in (self._energy, self._cooling)
        )

        def with_cooling(first: _Half) -> Iterator[tuple[int, _Half, _Half]]:
            return ((first.mass + second.mass, first, second) for second in cooling)

        for mass, first, second in merge(*map(with_cooling, energy), key=lambda pair: pair[0]):
            if mass > room:
                break
            if all(volleys(duty, first.store, second.store) >= count for duty, count in needs.items()):
                return dict(first.points + second.points, fuel=(self.budget - mass) // self.systems["fuel"].mass)
        return None

    def best(self, *duties: Duty) -> Plant | None:
        """The most volleys on the first duty, and with those, the most on the next. None if it can fire none."""
        needs: dict[Duty, int] = {}
        for duty in duties:
            needs[duty] = self._most(duty, needs)
        return self.lightest(needs) if needs[duties[0]] else None

    def _most(self, duty: Duty, needs: Needs) -> int:
        return bisect_left(range(1, duty.turns + 1), True, key=lambda count: not self.lightest({**needs, duty: count}))
