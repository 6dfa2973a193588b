"""Edits to a fleet. A ship keeps its name, its pilot and its berth through all of them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rules import paths
from rules.fleet.model import Berth, Fleet, Squadron
from rules.model import Design
from rules.tacship.pilots import NO_PILOT, Pilot
from rules.variants import as_variant

T = TypeVar("T")


class _Row(NamedTuple):
    """A squadron, with the roster number that each of its ships had before the edit. New ships come last, with none."""

    squadron: Squadron
    numbers: Sequence[int]


def _rows(fleet: Fleet) -> list[_Row]:
    return [_Row(*row) for row in zip(fleet.ships, fleet.numbers(), strict=True)]


def _with_ids(fleet: Fleet, rows: Sequence[_Row], keep: bool) -> Fleet:
    return fleet.but(ships=[it.squadron.but(ids=it.numbers[: it.squadron.count] if keep else ()) for it in rows])


def _with_rows(fleet: Fleet, rows: Sequence[_Row], keep: bool = False) -> Fleet:
    """Berths follow their ships, which keep their numbers if they are asked to, or have ids already."""
    if keep or fleet.keeps_numbers:
        edited = _with_ids(fleet, rows, keep=True)
        # The second pass writes down the numbers that new ships have taken.
        return _berthed(_with_ids(edited, _rows(edited), keep=True), rows)
    return _berthed(_with_ids(fleet, rows, keep=False), rows)


def _berthed(edited: Fleet, rows: Sequence[_Row]) -> Fleet:
    numbers = {0: 0}
    for before, after in zip(rows, edited.numbers(), strict=True):
        numbers |= zip(before.numbers, after, strict=False)
    berths = [
        berth.but(ship=numbers[berth.ship], carrier=numbers[berth.carrier])
        for berth in edited.berths
        if berth.ship in numbers and berth.carrier in numbers
    ]
    return edited.but(berths=sorted(berths, key=lambda berth: berth.ship))


def _rearranged(fleet: Fleet, rows: Sequence[_Row]) -> Fleet:
    """Ids need format version 2, so they are given only once a ship would otherwise change its number."""
    numbers = [number for row in rows for number in row.numbers]
    return _with_rows(fleet, rows, keep=numbers != sorted(numbers))


def keep_numbers(fleet: Fleet, keep: bool) -> Fleet:
    """Gives each ship its number as an id, or takes the ids away, so that ships count down the roster."""
    rows = _rows(fleet)
    return _berthed(_with_ids(fleet, rows, keep), rows)


def set_count(fleet: Fleet, index: int, count: int) -> Fleet:
    rows = _rows(fleet)
    rows[index] = rows[index]._replace(squadron=fleet.ships[index].but(count=count))
    return _with_rows(fleet, rows)


def dismiss(fleet: Fleet, index: int) -> Fleet:
    rows = _rows(fleet)
    del rows[index]
    return _with_rows(fleet, rows)


def move(fleet: Fleet, index: int, to: int) -> Fleet:
    rows = _rows(fleet)
    rows.insert(to, rows.pop(index))
    return _rearranged(fleet, rows)


def replace(fleet: Fleet, index: int, design: Design) -> Fleet:
    # No two rows may share one object, since an open editor knows its row by that.
    return paths.put(fleet, ("ships", index, "design"), design.model_copy())


def split_off(fleet: Fleet, index: int, copy: int) -> Fleet:
    """One ship gets a row of its own, just below, and a copy of the design under a new name."""
    rows = _rows(fleet)
    squadron, numbers = rows[index]
    variant = as_variant(squadron.design, [other.design.name for other in fleet.ships])

    def row_of(copies: Sequence[int], design: Design) -> _Row:
        # A name that was only a number in the squadron is written down, or it would change.
        names = [squadron.name_of(one) for one in copies]
        pilots = _trimmed([squadron.pilot_of(one) for one in copies], NO_PILOT)
        made = Squadron.of(count=len(copies), names=names, pilots=pilots, design=design)
        return _Row(made, [numbers[one] for one in copies])

    others = [one for one in range(squadron.count) if one != copy]
    rows[index : index + 1] = row_of(others, squadron.design), row_of([copy], variant)
    return _rearranged(fleet, rows)


def squadron_for(fleet: Fleet, design: Design) -> int:
    """Locks do not make it another design."""
    same = design.without_locks().in_file_order()
    found = (index for index, squadron in enumerate(fleet.ships) if squadron.design.name == design.name)
    held = (index for index in found if fleet.ships[index].design.without_locks().in_file_order() == same)
    return next(held, len(fleet.ships))


def namesake_of(fleet: Fleet, design: Design) -> int | None:
    """The row that holds another design of this name, unless some row holds this very one."""
    kinds = [(squadron.design.game, squadron.design.name) for squadron in fleet.ships]
    is_new = squadron_for(fleet, design) == len(fleet.ships)
    return kinds.index((design.game, design.name)) if is_new and (design.game, design.name) in kinds else None


def enlist(fleet: Fleet, design: Design) -> Fleet:
    index = squadron_for(fleet, design)
    if index < len(fleet.ships):
        return set_count(fleet, index, fleet.ships[index].count + 1)
    return _with_rows(fleet, [*_rows(fleet), _Row(Squadron.of(design=design), ())])


def _trimmed(items: list[T], blank: T) -> list[T]:
    while items and items[-1] == blank:
        items.pop()
    return items


def _with_one(items: Sequence[T], copy: int, item: T, blank: T) -> list[T]:
    padded = [*items, *[blank] * (copy + 1 - len(items))]
    padded[copy] = item
    return _trimmed(padded, blank)


def rename(fleet: Fleet, index: int, copy: int, name: str) -> Fleet:
    return paths.put(fleet, ("ships", index, "names"), _with_one(fleet.ships[index].names, copy, name, ""))


def set_pilot(fleet: Fleet, index: int, copy: int, pilot: Pilot) -> Fleet:
    return paths.put(fleet, ("ships", index, "pilots"), _with_one(fleet.ships[index].pilots, copy, pilot, NO_PILOT))


def set_berth(fleet: Fleet, ship: int, carrier: int | None, bay: int | None = None) -> Fleet:
    """None leaves the choice to Hullwright."""
    others = [berth for berth in fleet.berths if berth.ship != ship]
    chosen = [] if carrier is None else [Berth(ship=ship, carrier=carrier, bay=bay)]
    return fleet.but(berths=sorted([*others, *chosen], key=lambda berth: berth.ship))
