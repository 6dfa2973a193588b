"""Edits to a fleet. Chosen berths follow their ships when the roster is renumbered."""

from collections.abc import Sequence

from rules import paths
from rules.fleet.model import Berth, Fleet, Squadron
from rules.model import Design


def _numbering(counts: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(squadron, copy) for squadron, count in counts for copy in range(count)]


def _with_squadrons(fleet: Fleet, kept: dict[int, Squadron]) -> Fleet:
    """`kept` holds the squadrons that remain, by their old index."""
    before = _numbering([(index, squadron.count) for index, squadron in enumerate(fleet.ships)])
    after = {ship: number for number, ship in enumerate(_numbering([(i, s.count) for i, s in kept.items()]), 1)}
    numbers = {0: 0} | {old: after[ship] for old, ship in enumerate(before, 1) if ship in after}
    berths = [
        Berth(ship=numbers[berth.ship], carrier=numbers[berth.carrier])
        for berth in fleet.berths
        if berth.ship in numbers and berth.carrier in numbers
    ]
    return fleet.but(ships=list(kept.values()), berths=berths)


def set_count(fleet: Fleet, index: int, count: int) -> Fleet:
    return _with_squadrons(fleet, dict(enumerate(fleet.ships)) | {index: fleet.ships[index].but(count=count)})


def dismiss(fleet: Fleet, index: int) -> Fleet:
    return _with_squadrons(fleet, {other: squadron for other, squadron in enumerate(fleet.ships) if other != index})


def squadron_for(fleet: Fleet, design: Design) -> int:
    return next((index for index, squadron in enumerate(fleet.ships) if squadron.design == design), len(fleet.ships))


def enlist(fleet: Fleet, design: Design) -> Fleet:
    index = squadron_for(fleet, design)
    if index < len(fleet.ships):
        return set_count(fleet, index, fleet.ships[index].count + 1)
    return paths.append(fleet, ("ships",), Squadron.of(design=design))


def rename(fleet: Fleet, index: int, copy: int, name: str) -> Fleet:
    names = list(fleet.ships[index].names)
    names += [""] * (copy + 1 - len(names))
    names[copy] = name
    while names and not names[-1]:
        names.pop()
    return paths.put(fleet, ("ships", index, "names"), names)


def set_berth(fleet: Fleet, ship: int, carrier: int | None) -> Fleet:
    """None leaves the choice to Hullwright."""
    others = [berth for berth in fleet.berths if berth.ship != ship]
    chosen = [] if carrier is None else [Berth(ship=ship, carrier=carrier)]
    return fleet.but(berths=sorted([*others, *chosen], key=lambda berth: berth.ship))
