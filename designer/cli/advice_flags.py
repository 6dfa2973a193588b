"""The flags of `hullwright arrange`, `improve` and `propose`."""

from argparse import ArgumentParser
from pathlib import Path

from designer.cli.battle_flags import CORES, count
from rules import limits

# By their names in a Brief. Each is None unless it is given.
MUST_HAVES = ("tech", "jump", "thrust", "fighters", "missiles", "optional_systems", "systems", "without")


def _add_shared(command: ArgumentParser, usual_opponents: str) -> None:
    command.add_argument(
        "--against", nargs="+", action="extend", metavar="FILE", help=f"ships or fleets; by default, {usual_opponents}"
    )
    command.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.json", help="gets the best design")
    command.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same answer")
    command.add_argument("--cores", **CORES)


def add_arrange_flags(arrange: ArgumentParser) -> None:
    arrange.add_argument("file", type=Path, metavar="FILE")
    _add_shared(arrange, "standard weapons, and no battles")
    arrange.add_argument("--json", action="store_true", help="print every layout, with its design, as JSON")


def add_improve_flags(improve: ArgumentParser) -> None:
    improve.add_argument("file", type=Path, metavar="FILE")
    _add_shared(improve, "the stock warships and bases")
    improve.add_argument("--json", action="store_true", help="print every suggestion, with its design, as JSON")


def add_propose_flags(propose: ArgumentParser) -> None:
    propose.add_argument("--points", type=float, metavar="N", help="the most that it may cost")
    levels = ("very-low", "low", "medium", "high")
    propose.add_argument(
        "--tech", type=_level, choices=levels, metavar="LEVEL", help=f"{', '.join(levels)}; by default, medium"
    )
    _add_shared(propose, "the stock warships and bases, or for a fleet the stock fleets")
    propose.add_argument("--json", action="store_true", help="print every proposal, with its design, as JSON")

    ship = propose.add_argument_group("what the ship must have")
    jump = ship.add_mutually_exclusive_group()
    jump.add_argument("--jump", action="store_const", const=True, help="a Jump Drive, which is usual from Size 1")
    jump.add_argument("--no-jump", dest="jump", action="store_const", const=False, help="no Jump Drive")
    ship.add_argument("--thrust", **count(limits.SLAG_BOXES, 0, "at least this thrust"))
    ship.add_argument("--fighters", **count(limits.SLAG_BOXES, 0, "berths for so many ships of Size 0"))
    ship.add_argument("--no-missiles", dest="missiles", action="store_const", const=False, help="no missile racks")
    ship.add_argument("--systems", nargs="+", action="extend", metavar="CODE", help="a box for each code, as in FS FS")
    ship.add_argument("--without", nargs="+", action="extend", metavar="CODE", help="none of these systems")
    ship.add_argument("--optional-systems", action="store_const", const=True, help="it may use the optional systems")

    fleet = propose.add_argument_group("filling a fleet, in place of designing a ship")
    fleet.add_argument("--fleet", type=Path, metavar="FILE", help="fill it up to its agreed points, or to --points")
    fleet.add_argument(
        "--from",
        dest="from_files",
        nargs="+",
        action="extend",
        metavar="FILE",
        help="the ships to choose from; by default, the library with the stock",
    )


def _level(word: str) -> str:
    return word.lower().replace(" ", "-")
