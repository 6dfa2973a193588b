"""Slag!'s own fleet rules: agreed limits, and a way to the battle for every ship."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.checks import Checks, Fault, Fix
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster, Vessel
from rules.game import FleetRules, Place
from rules.slag.checks.allowances import barred_tech
from rules.slag.checks.usefulness import must_be_carried
from rules.slag.model import Cell
from rules.slag.ship import Ship
from rules.wording import counted, listed

LARGEST_CARRIED = 1

checks = Checks[Fleet, Roster]()


def _ships(roster: Roster) -> dict[int, Ship]:
    return {vessel.number: vessel.report.facts for vessel in roster.vessels if isinstance(vessel.report.facts, Ship)}


class Bay(NamedTuple):
    name: str
    berths: int
    largest: int
    cell: Cell


@lru_cache(maxsize=256)
def bays(carrier: Ship) -> dict[int, Bay]:
    """Its boxes that carry ships, numbered from 1 in reading order."""
    parts = sorted((part for part in carrier.parts if carrier.berths_of(part.system)), key=lambda part: part.cell)
    bow = min((row for row, _ in carrier.at), default=0)
    found = {}
    for number, part in enumerate(parts, 1):
        row, col = part.cell
        from_left = sum(cell[0] == row and cell[1] <= col for cell in carrier.at)
        name = f"{part.system.code} in row {row - bow + 1}, box {from_left}"
        found[number] = Bay(name, carrier.berths_of(part.system), part.system.largest_berthed, part.cell)
    return found


def bays_for(carrier: object, ship: object) -> dict[int, str]:
    if not (isinstance(carrier, Ship) and isinstance(ship, Ship)) or ship.is_base:
        return {}
    return {number: bay.name for number, bay in bays(carrier).items() if bay.largest >= ship.size}


def _arrives(carrier: Ship) -> bool:
    return carrier.is_base or carrier.count["JD"] > 0


def assign(roster: Roster) -> dict[int, Place]:
    """The player's choices first; then those that need a berth, larger first; then other fighters."""
    ships = _ships(roster)
    sizes = range(LARGEST_CARRIED + 1)
    # The free berths of each carrier, by the largest Size that they take, and then by bay.
    room = {
        number: [{at: bay.berths for at, bay in bays(ship).items() if bay.largest == size} for size in sizes]
        for number, ship in ships.items()
        if ship.size > LARGEST_CARRIED and bays(ship)
    }
    places: dict[int, Place] = {}

    def board(number: int, carriers: Iterable[int], wanted: int | None = None) -> None:
        """Ships are spread over a carrier's bays, since a hit on a bay takes all that are in it."""
        for size, carrier in product(() if ships[number].is_base else sizes[ships[number].size :], carriers):
            free = room[carrier][size]
            if free and (bay := wanted or max(free, key=free.__getitem__)) in free:
                places[number] = Place(carrier, bay)
                free[bay] -= 1
                if not free[bay]:
                    del free[bay]
                return

    chosen = {berth.ship: berth for berth in roster.fleet.berths if berth.ship in ships}
    for berth in sorted(chosen.values(), key=lambda berth: (berth.bay is None, -ships[berth.ship].size)):
        board(berth.ship, room.keys() & {berth.carrier}, berth.bay)
    others = [number for number, ship in ships.items() if number not in chosen and ship.size <= LARGEST_CARRIED]
    jumping = [carrier for carrier in room if _arrives(ships[carrier])]
    for number in sorted(others, key=lambda number: -ships[number].size):
        if must_be_carried(ships[number]):
            board(number, jumping)
    for number in others:
        if ships[number].size == 0 and not _arrives(ships[number]) and not must_be_carried(ships[number]):
            board(number, room)
    return places


@checks.error("slag.fleet-jump", "Setup")
def jump_rule(roster: Roster) -> Iterator[Fault[Fleet]]:
    """A Medium or High tech ship has a Jump Drive, or a berth on a ship that has one or on a base."""
    ships = _ships(roster)
    stranded: dict[int, list[Vessel]] = {}
    for number, ship in ships.items():
        carrier = roster.carriers.get(number)
        if must_be_carried(ship) and not (carrier and _arrives(ships[carrier])):
            vessel = roster.by_number[number]
            stranded.setdefault(vessel.squadron, []).append(vessel)
    chosen = {berth.ship for berth in roster.fleet.berths}
    for index, vessels in stranded.items():
        size = roster.reports[index].facts.size
        arriving = (bay for ship in ships.values() if _arrives(ship) for bay in bays(ship).values())
        fitting = sum(bay.berths for bay in arriving if bay.largest >= size)
        wanting = sum(must_be_carried(ship) and size <= ship.size <= LARGEST_CARRIED for ship in ships.values())
        needs = counted(wanting, "ship needs", "ships need")
        why = f"Jump ships and bases have {counted(fitting, 'berth')} for Size {size}; {needs} one."
        if size > LARGEST_CARRIED:
            why = f"Berths take Size {LARGEST_CARRIED} at most, and this is Size {size}."
        elif fitting >= wanting and any(vessel.number in chosen for vessel in vessels):
            why = f"The choice of berth leaves {'them' if vessels[1:] else 'it'} with none."
        labels = listed((vessel.label for vessel in vessels), most=16)
        yield Fault(f"No Jump Drive and no berth: {labels}. {why}", (f"/ships/{index}",))


@checks.error("slag.fleet-berth", "Fighter Bay, Hangar")
def chosen_berth(roster: Roster) -> Iterator[Fault[Fleet]]:
    """A berth that the player chose exists, and is free and large enough."""
    fleet, vessels = roster.fleet, roster.by_number
    refused = [berth for berth in fleet.berths if berth.carrier and roster.carriers.get(berth.ship) != berth.carrier]
    if refused:

        def label(number: int) -> str:
            return vessels[number].label if number in vessels else f"#{number}, which is not in the fleet"

        wishes = (f"{label(b.ship)} on {label(b.carrier)}{f', in bay {b.bay}' if b.bay else ''}" for b in refused)
        kept = [berth for berth in fleet.berths if berth not in refused]
        yield Fault(
            f"No fitting berth is free for {listed(wishes)}.",
            tuple(dict.fromkeys(f"/ships/{vessels[b.ship].squadron}" for b in refused if b.ship in vessels)),
            Fix("Assign them automatically", lambda design: design.but(berths=kept)),
        )


@checks.error("slag.fleet-limit", "Setup")
def agreed_limits(roster: Roster) -> Iterator[Fault[Fleet]]:
    """Every ship keeps to the agreed tech levels, Size and optional systems."""
    fleet = roster.fleet
    for index, report in roster.fielded:
        ship, name, target = report.facts, f"“{report.design.name}”", (f"/ships/{index}",)
        if not isinstance(ship, Ship):
            continue
        if fleet.max_size is not None and ship.size > fleet.max_size:
            yield Fault(f"The agreed limit is Size {fleet.max_size}; {name} is Size {ship.size}.", target)
        if fleet.tech_levels is not None and (barred := barred_tech(ship, fleet.tech_levels)):
            yield Fault(f"{name}: the players agreed on {barred}.", target)
        if not fleet.optional_systems and (codes := [code for code in ship.fitted if ship.systems[code].optional]):
            yield Fault(f"The players agreed on no optional systems; {name} has {listed(codes)}.", target)


FLEET_RULES = FleetRules(tuple(checks), assign, bays_for)
