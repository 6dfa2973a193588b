"""Checks on guided weapons. Each holds at any depth, so a ship runs them on its load too."""

from collections.abc import Iterator
from typing import Any, Protocol

from catalog.junction.weapons import SIZES
from rules import paths
from rules.checks import Checks, Fault, Fix
from rules.fixes import set_to
from rules.junction.weapon import edits
from rules.junction.weapon.guided import Guided
from rules.validation import pointer
from rules.wording import counted, number


class Arsenal(Protocol):
    """A guided weapon or a ship."""

    def everything(self) -> Iterator[Guided]: ...


# Their fixes go by path, in a weapon or a ship alike.
checks = Checks[Any, Arsenal]()


def _called(weapon: Guided) -> str:
    return f"“{weapon.name}”" if weapon.path else "this weapon"


def _rows(rack: Guided) -> tuple[str, ...]:
    return tuple(pointer(weapon.path[:-1]) for weapon in rack.load)


def _own_row(weapon: Guided) -> tuple[str, ...]:
    return (pointer(weapon.path[:-1] or ("payload",)),)


def _rack_faults(weapon: Guided) -> Iterator[Fault[Any]]:
    load_path = (*weapon.path, "load")
    if weapon.loaded and not weapon.rack_room:
        kind = f"{weapon.size.name} {weapon.payload.name}".lower()
        message = f"Only a heavy missile rack has a load; {_called(weapon)} is a {kind} with {weapon.loaded:,} aboard."
        yield Fault(message, _rows(weapon), set_to("Unload it", load_path, ()))
        return
    if weapon.loaded > weapon.rack_room:
        kept = edits.trimmed(weapon.blueprint.load, weapon.rack_room)
        message = f"A heavy rack holds {weapon.rack_room} weapons; {_called(weapon)} has {weapon.loaded:,}."
        yield Fault(message, _rows(weapon), set_to(f"Keep the first {weapon.rack_room}", load_path, kept))
    for inner in weapon.load:
        if inner.count and inner.size is not SIZES["light"]:
            message = f"A rack holds only light weapons; {_called(weapon)} has {inner.count:,} heavy “{inner.name}”."
            yield Fault(message, _own_row(inner), set_to("Make it light", (*inner.path, "size"), "light"))


@checks.error("junction.rack", "Guided weapons")
def rack(arsenal: Arsenal) -> Iterator[Fault[Any]]:
    """Only a heavy missile rack has a load, of at most four weapons, all light."""
    for weapon in arsenal.everything():
        yield from _rack_faults(weapon)


@checks.error("junction.house-limit", "House rules")
def house_limit(arsenal: Arsenal) -> Iterator[Fault[Any]]:
    """No guided weapon costs more than the house rules allow."""
    for weapon in arsenal.everything():
        limit = weapon.house.max_weapon_price if weapon.house else None
        if limit is not None and weapon.count and weapon.price > limit:
            message = (
                f"The house rules allow a price of {number(limit)}; {_called(weapon)} costs {number(weapon.price)}."
            )
            yield Fault(message, _own_row(weapon))


def _fill(weapon: Guided) -> Fix[Any] | None:
    """With more of its last light weapon, unless that would pass the house rules' price."""
    free = weapon.rack_room - weapon.loaded
    last = next((inner for inner in reversed(weapon.load) if inner.size is SIZES["light"]), None)
    limit = weapon.house.max_weapon_price if weapon.house else None
    if limit is not None and weapon.price + free * (last or Guided(edits.plain(), None)).price > limit:
        return None
    if last:
        return set_to(f"Add {free} × {last.name}", (*last.path[:-1], "count"), last.count + free)
    row = {"count": free, "design": edits.plain()}
    return Fix(
        f"Load {counted(free, 'plain kinetic weapon')}",
        lambda design: paths.append(design, (*weapon.path, "load"), row),
    )


@checks.advice("junction.rack-room", "Guided weapons")
def rack_room(arsenal: Arsenal) -> Iterator[Fault[Any]]:
    """A heavy missile rack is full."""
    for weapon in arsenal.everything():
        if weapon.loaded < weapon.rack_room:
            message = (
                f"A heavy rack holds {counted(weapon.rack_room, 'weapon')}; {_called(weapon)} has {weapon.loaded}."
            )
            yield Fault(message, _own_row(weapon), _fill(weapon))
