"""Junction's counters: one for each guided weapon that is carried, those in racks too."""

from collections.abc import Iterable, Iterator

from rules.junction.weapon.guided import Guided
from rules.tabletop import Store, StoreKind

KIND_BY_PAYLOAD: dict[str, StoreKind] = {"decoy": "decoy", "inertial-mine": "mine"}
KIND_BY_SIZE: dict[str, StoreKind] = {"light": "missile", "heavy": "torpedo"}


def stores_in(load: Iterable[Guided]) -> Iterator[Store]:
    for weapon in load:
        for _ in range(weapon.count):
            yield Store(KIND_BY_PAYLOAD.get(weapon.payload.id, KIND_BY_SIZE[weapon.size.id]), weapon.name)
            yield from stores_in(weapon.load)
