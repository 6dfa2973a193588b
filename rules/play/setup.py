"""Who is in a game: starting one, and ships that join or leave."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules import limits, paths
from rules.errors import DesignError
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster, Vessel
from rules.model import Design
from rules.play import marks
from rules.play.marks import Marks
from rules.play.model import SIDES, Play, PlayedShip
from rules.tacship.pilots import NO_PILOT, Pilot

NEW_NAME = "New game"


class Recruit(NamedTuple):
    """`carrier` counts from 1 among those that join with it. So does its `number`, unless it brings one."""

    name: str
    design: Design
    pilot: Pilot = NO_PILOT
    carrier: int | None = None
    bay: int = 1
    marks: Marks = {}
    number: int | None = None


def _recruit(roster: Roster, vessel: Vessel) -> Recruit:
    squadron = roster.fleet.ships[vessel.squadron]
    recruit = Recruit(vessel.name, squadron.design, squadron.pilot_of(vessel.copy), number=vessel.number)
    place = roster.places.get(vessel.number)
    return recruit._replace(carrier=roster.order[place.carrier], bay=place.bay) if place else recruit


def recruits_of(design: Design) -> list[Recruit]:
    if not isinstance(design, Fleet):
        return [Recruit(design.name, design)]
    roster = Roster(design)
    if not roster.vessels:
        raise DesignError(f"the fleet “{design.name}” has no ships to play with.")
    return [_recruit(roster, vessel) for vessel in roster.vessels]


def _short(name: str) -> str:
    return name[: limits.NAME_LENGTH]


def with_design(play: Play, design: Design) -> tuple[Play, int]:
    """The game holding this design, and the design's number in it."""
    if design not in play.designs:
        play = play.but(designs=(*play.designs, design))
    return play, play.designs.index(design) + 1


def joined(play: Play, side: int, name: str, recruits: Sequence[Recruit]) -> Play:
    """They are numbered on from the side's highest. The first to join give their `name` to the side."""
    own = [ship.number for ship in play.ships if ship.side == side]
    if len(own) + len(recruits) > limits.FLEET_SHIPS:
        raise DesignError(f"a side may have {limits.FLEET_SHIPS:,} ships at most.")
    start, letter, numbers = max(own, default=0), SIDES[side], {}
    for design in {id(recruit.design): recruit.design for recruit in recruits}.values():
        play, numbers[id(design)] = with_design(play, design)
    ids = [f"{letter}{start + (recruit.number or place)}" for place, recruit in enumerate(recruits, 1)]
    new = (
        PlayedShip.of(
            id=ship,
            name=_short(recruit.name),
            design=numbers[id(recruit.design)],
            carrier=recruit.carrier and ids[recruit.carrier - 1],
            bay=recruit.bay,
            pilot=recruit.pilot,
            marks=marks.written(recruit.marks),
        )
        for ship, recruit in zip(ids, recruits, strict=True)
    )
    ships = tuple(sorted((*play.ships, *new), key=lambda ship: (ship.side, ship.number)))
    return play.but(ships=ships) if own else _with_side_named(play, side, name).but(ships=ships)


def _title(play: Play) -> str:
    return _short(" against ".join(filter(None, play.sides))) or NEW_NAME


def _with_side_named(play: Play, side: int, name: str) -> Play:
    """The game's own name follows, unless a player has chosen one."""
    named = paths.put(play, ("sides", side), _short(name))
    return named.but(name=_title(named)) if play.name == _title(play) else named


def with_forces(play: Play, side: int, designs: Sequence[Design]) -> Play:
    """Each is a ship or a fleet."""
    for design in designs:
        play = joined(play, side, design.name, recruits_of(design))
    return play


def started(*sides: Design) -> Play:
    play = Play(name=NEW_NAME)
    for side, design in enumerate(sides):
        play = with_forces(play, side, [design])
    return play


def with_ships(play: Play, ships: Iterable[PlayedShip]) -> Play:
    """Just these, and no design or berth that they do not need."""
    kept = list(ships)
    ids = {ship.id for ship in kept}
    numbers = {old: new for new, old in enumerate(sorted({ship.design for ship in kept}), 1)}
    return play.but(
        designs=tuple(play.designs[old - 1] for old in numbers),
        ships=tuple(
            ship.but(design=numbers[ship.design], **({} if ship.carrier in ids else {"carrier": None, "bay": 1}))
            for ship in kept
        ),
        log=tuple(line for line in play.log if line.ship is None or line.ship in ids),
    )


def without_ship(play: Play, ship: str) -> Play:
    return with_ships(play, (each for each in play.ships if each.id != ship))
