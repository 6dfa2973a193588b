"""Slag!'s own fleet rules: agreed limits, and a way to the battle for every ship."""

from collections.abc import Iterator

from rules.checks import Checks, Fault, Fix
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.game import FleetRules
from rules.slag.checks.allowances import barred_tech
from rules.slag.checks.usefulness import must_be_carried
from rules.slag.ship import Ship
from rules.wording import counted, listed

LARGEST_CARRIED = 1

checks = Checks[Fleet, Roster]()


def _ships(roster: Roster) -> dict[int, Ship]:
    return {vessel.number: vessel.report.facts for vessel in roster.vessels if isinstance(vessel.report.facts, Ship)}


def berths(carrier: Ship) -> list[int]:
    """How many berths it has, by the largest Size that they take."""
    room = [0] * (LARGEST_CARRIED + 1)
    for code, count in carrier.count.items():
        room[carrier.systems[code].largest_berthed] += count * carrier.berths_of(carrier.systems[code])
    return room


def can_carry(carrier: object, ship: object) -> bool:
    return (
        isinstance(carrier, Ship) and isinstance(ship, Ship) and not ship.is_base and any(berths(carrier)[ship.size :])
    )


def _arrives(carrier: Ship) -> bool:
    return carrier.is_base or carrier.count["JD"] > 0


def assign(roster: Roster) -> dict[int, int]:
    """The player's choices first; then those that need a berth, larger first; then other fighters."""
    ships = _ships(roster)
    room = {number: free for number, ship in ships.items() if ship.size > LARGEST_CARRIED and any(free := berths(ship))}
    carriers: dict[int, int] = {}

    def board(number: int, carrier: int, size: int) -> bool:
        if size < ships[number].size or ships[number].is_base or not room.get(carrier, [0] * (size + 1))[size]:
            return False
        room[carrier][size] -= 1
        carriers[number] = carrier
        return True

    chosen = {berth.ship: berth.carrier for berth in roster.fleet.berths if berth.ship in ships}
    others = [number for number, ship in ships.items() if number not in chosen and ship.size <= LARGEST_CARRIED]
    needy = [number for number in others if must_be_carried(ships[number])]
    fighters = [number for number in others if ships[number].size == 0 and not _arrives(ships[number])]
    sizes = range(LARGEST_CARRIED + 1)
    for number in sorted(chosen, key=lambda number: -ships[number].size):
        any(board(number, chosen[number], size) for size in sizes)
    jumping = [carrier for carrier in room if _arrives(ships[carrier])]
    for number in sorted(needy, key=lambda number: -ships[number].size):
        any(board(number, carrier, size) for size in sizes for carrier in jumping)
    for number in (number for number in fighters if not must_be_carried(ships[number])):
        any(board(number, carrier, size) for size in sizes for carrier in room)
    return carriers


@checks.error("slag.fleet-jump", "Setup")
def jump_rule(roster: Roster) -> Iterator[Fault[Fleet]]:
    """A Medium or High tech ship has a Jump Drive, or a berth on a ship that has one or on a base."""
    ships = _ships(roster)
    stranded: dict[int, list[str]] = {}
    for number, ship in ships.items():
        carrier = roster.carriers.get(number)
        if must_be_carried(ship) and not (carrier and _arrives(ships[carrier])):
            vessel = roster.vessels[number - 1]
            stranded.setdefault(vessel.squadron, []).append(vessel.label)
    for index, labels in stranded.items():
        size = roster.reports[index].facts.size
        fitting = sum(sum(berths(ship)[size:]) for ship in ships.values() if _arrives(ship))
        wanting = sum(must_be_carried(ship) and ship.size <= LARGEST_CARRIED for ship in ships.values())
        needy = counted(wanting, "ship needs", "ships need")
        why = f"Jump ships and bases have {counted(fitting, 'berth')} for Size {size}; {needy} one."
        if size > LARGEST_CARRIED:
            why = f"Berths take Size {LARGEST_CARRIED} at most, and this is Size {size}."
        yield Fault(f"No Jump Drive and no berth: {listed(labels, most=16)}. {why}", (f"/ships/{index}",))


@checks.error("slag.fleet-berth", "Fighter Bay, Hangar")
def chosen_berth(roster: Roster) -> Iterator[Fault[Fleet]]:
    """A berth that the player chose exists, and is free and large enough."""
    fleet, count = roster.fleet, len(roster.vessels)
    refused = [berth for berth in fleet.berths if berth.carrier and roster.carriers.get(berth.ship) != berth.carrier]
    if refused:

        def label(number: int) -> str:
            return roster.vessels[number - 1].label if 1 <= number <= count else f"#{number}, which is not in the fleet"

        kept = [berth for berth in fleet.berths if berth not in refused]
        yield Fault(
            f"No fitting berth is free for {listed(f'{label(b.ship)} on {label(b.carrier)}' for b in refused)}.",
            tuple(
                dict.fromkeys(f"/ships/{roster.vessels[b.ship - 1].squadron}" for b in refused if 1 <= b.ship <= count)
            ),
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
        if not fleet.optional_systems and (codes := [code for code in ship.count if ship.systems[code].optional]):
            yield Fault(f"The players agreed on no optional systems; {name} has {listed(codes)}.", target)


FLEET_RULES = FleetRules(tuple(checks), assign, can_carry)
