"""Checks on a ship. Construction is not among them, since its rules are not held."""

from collections.abc import Iterable, Iterator

from catalog.junction.ships import CREW, SECTIONS, SHIP
from catalog.junction.weapons import SIZES
from rules import paths
from rules.checks import Checks, Fault, Fix
from rules.fixes import set_to
from rules.junction.ship import crew, edits
from rules.junction.ship.criticals import WEAPON_SECTIONS
from rules.junction.ship.model import HIGHEST_RATING, ShipDesign
from rules.junction.ship.ship import ENERGY_LEVEL, FULL_LEVEL, Fitted, Ship
from rules.junction.weapon.edits import trimmed
from rules.validation import pointer
from rules.wording import counted, listed, number

checks = Checks[ShipDesign, Ship]()


def _rows(rows: Iterable[Fitted]) -> tuple[str, ...]:
    return tuple(pointer(row.path) for row in rows)


def _recruit(ship: Ship, kinds: tuple[str, ...], people: int) -> Fix[ShipDesign] | None:
    """More of the kind that the ship has most of. Medevac's share grows with the crew, and is allowed for."""
    kind = max(kinds, key=lambda kind: getattr(ship.design.crew, kind))
    held = getattr(ship.design.crew, kind)
    for _ in range(10):
        if held + people > HIGHEST_RATING:
            break
        grown = Ship(paths.put(ship.design, ("crew", kind), held + people))
        needed = sum(demand.people for demand in crew.confined_to(grown.demands, kinds))
        short = needed - crew.headcount(grown.design.crew, kinds)
        if short <= 0:
            return set_to(f"Add {people:,} {CREW[kind]}", ("crew", kind), held + people)
        people += short
    return None


@checks.error("junction.command", "Command", to_do=True)
def command(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """A ship has a command module."""
    if not ship.modules:
        fix = Fix("Add a CIC", lambda design: edits.add_component(design, "command", "cic"))
        yield Fault("A ship needs at least 1 command module to act; this one has 0.", fix=fix)


@checks.error("junction.command-crew", "Command", to_do=True)
def command_crew(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """There are 6 crew for each civilian bridge and 20 for each CIC."""
    if ship.command_crew > ship.crew:
        yield Fault(
            f"Command takes {ship.command_crew:,} crew; the ship has {ship.crew:,}.",
            ("/crew", *(pointer(demand.path) for demand in ship.command_demands)),
            _recruit(ship, crew.ANYONE, ship.command_crew - ship.crew),
        )


@checks.error("junction.civilian-bridge", "Command")
def civilian_bridge(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """Weapons and ECM need a CIC or a Shipmind."""
    military = ship.fitted(*WEAPON_SECTIONS, "ecm")
    if military and ship.modules and not any(module.military for module in ship.modules):
        bridge, units = ship.fitted("command")[0], sum(row.unit.count for row in military)
        yield Fault(
            f"A civilian bridge runs 0 weapons or ECM; this ship has {units:,}: {listed(r.name for r in military)}.",
            _rows([bridge, *military]),
            set_to("Make the bridge a CIC", (*bridge.path, "type"), "cic"),
        )


@checks.error("junction.station-crew", "Combat stations")
def station_crew(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """There is crew of the right kinds for every station, besides those in command."""
    for kinds, needed, aboard, rows in crew.shortages(ship.demands, ship.design.crew) if ship.posts else ():
        names = [post.title for post in ship.posts if post.path in rows]
        names += ["command"] if any(row[0] == "command" for row in rows) else []
        takes = f"{listed(names)} {'take' if len(names) > 1 else 'takes'} {needed:,} {crew.kinds_text(kinds)}"
        fix = _recruit(ship, kinds, needed - aboard)
        yield Fault(f"{takes}; the ship has {aboard:,}.", (*map(pointer, rows), "/crew"), fix)


@checks.error("junction.station-morale", "Combat stations")
def station_morale(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """Stations at levels 2, 3 and 4 have morale of at least 2, 4 and 6."""
    allowed = 1 + sum(ship.morale >= needed for needed in SHIP.station_morale)
    for post in ship.posts:
        if post.level > allowed:
            message = f"{post.title} needs morale {post.morale_needed}; the ship has {ship.morale}."
            yield Fault(
                message, (pointer(post.path),), set_to(f"Make it level {allowed}", (*post.path, "level"), allowed)
            )


@checks.error("junction.room", "Guided weapons")
def room(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """The VLS and magazines have room for every guided weapon, light and heavy."""
    for size in SIZES:
        held, loaded = ship.room(size), ship.loaded(size)
        if loaded > held:
            yield Fault(
                f"The VLS and magazines hold {counted(held, f'{size} weapon')}; the ship carries {loaded:,}.",
                tuple(pointer(weapon.path[:-1]) for weapon in ship.load if weapon.size.id == size),
                set_to(f"Unload the last {loaded - held:,}", ("load",), trimmed(ship.design.load, held, size)),
            )


@checks.warning("junction.energy", "Energy")
def energy(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """The power plants can run everything at once."""
    if ship.energy_demand > ship.energy_made:
        message = (
            f"Everything at once takes {number(ship.energy_demand)} energy; the ship makes {number(ship.energy_made)}."
        )
        if ENERGY_LEVEL <= ship.engineering < FULL_LEVEL:
            message += f" Engineering can raise that to {number(ship.boosted(ship.energy_made))}."
        users = [row for row in ship.fitted(*SECTIONS) if row.unit.energy]
        yield Fault(message, _rows(sorted(users, key=lambda row: -ship.energy_each(row) * row.unit.count)[:3]))


@checks.warning("junction.hull-volume", "Ships")
def hull_volume(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """The components fit within the hull's volume, once that is entered."""
    if 0 < ship.design.volume < ship.fitted_volume:
        largest = sorted(ship.fitted(*SECTIONS), key=lambda row: -row.unit.volume * row.unit.count)[:3]
        yield Fault(
            f"The components take {number(ship.fitted_volume)} volume; the hull has {number(ship.design.volume)}.",
            ("/volume", *_rows(row for row in largest if row.unit.volume)),
        )


@checks.advice("junction.no-volume", "Critical hits")
def no_volume(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """Each component has its volume entered, since the critical tables go by it."""
    if rows := [row for row in ship.fitted(*SECTIONS) if not row.unit.volume and row.section != "others"]:
        names = listed(row.name for row in rows)
        yield Fault(f"The critical tables and uplinks go by volume, which is 0 for {names}.", _rows(rows))


@checks.advice("junction.ranges", "Weapons")
def ranges(ship: Ship) -> Iterator[Fault[ShipDesign]]:
    """A weapon's precision, guaranteed and probable ranges are in rising order."""
    for index, gun in enumerate(ship.design.weapons):
        entered = [gun.precision, gun.guaranteed, gun.probable]
        if entered != sorted(entered):
            precision, guaranteed, probable = sorted(entered)
            ordered = gun.but(precision=precision, guaranteed=guaranteed, probable=probable)
            name = Fitted("weapons", index, gun).name
            message = f"Ranges rise from precision to probable; {name} has {'/'.join(map(str, entered))}."
            yield Fault(message, (f"/weapons/{index}",), set_to("Put them in order", ("weapons", index), ordered))
