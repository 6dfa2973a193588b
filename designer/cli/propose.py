"""hullwright propose: designs a Slag! ship to order, or fills a fleet."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from designer.advising import proposals, reinforcements
from designer.cli.advice import check_output, deliver, opponents_in
from designer.cli.advice_flags import MUST_HAVES
from designer.cli.inputs import designs_in, one_design
from designer.cli.streams import counting
from designer.files.library import designs_under
from designer.results import Suggestion
from rules import limits
from rules.errors import DesignError
from rules.fleet.model import Fleet
from rules.model import Design
from rules.slag.advice.brief import Brief


def run(arguments: Namespace) -> int:
    must_haves = {name: value for name in MUST_HAVES if (value := getattr(arguments, name)) is not None}
    if arguments.fleet and must_haves:
        raise DesignError("--fleet chooses among finished ships, so it takes neither --tech nor any must-have.")
    found = _fill_fleet(arguments) if arguments.fleet else _design_ship(arguments, must_haves)
    deliver(arguments, found[0].design, found)
    return 0


def _design_ship(arguments: Namespace, must_haves: dict[str, Any]) -> list[Suggestion]:
    if arguments.from_files:
        raise DesignError("--from names the ships to fill a fleet with. Name the fleet with --fleet.")
    if arguments.points is None:
        raise DesignError("give --points for a new ship, or --fleet for a fleet to fill.")
    opponents = opponents_in(arguments)
    check_output(arguments, None)
    with counting("Designing") as progress:
        return proposals(Brief(arguments.points, **must_haves), opponents, arguments.seed, arguments.cores, progress)


def _fill_fleet(arguments: Namespace) -> list[Suggestion]:
    fleet, opponents = _with_points(one_design(arguments.fleet), arguments.points), opponents_in(arguments)
    ships = _ships_in(arguments.from_files) if arguments.from_files else _library()
    check_output(arguments, arguments.fleet, arguments.from_files or ())
    with counting("Choosing ships") as progress:
        return reinforcements(fleet, ships, opponents, arguments.seed, arguments.cores, progress)


def _with_points(fleet: Design, points: float | None) -> Design:
    if not isinstance(fleet, Fleet):
        return fleet
    if points is None:
        if fleet.points is None:
            raise DesignError("the fleet has no agreed points to fill. Give them with --points.")
        return fleet
    if not (points.is_integer() and 0 < points <= limits.POINTS):
        raise DesignError(f"a fleet's points are a whole number from 1 to {limits.POINTS:,}.")
    return fleet.but(points=int(points))


def _ships_in(names: list[str]) -> list[Design]:
    """A fleet offers each of its designs."""
    designs = [design for name in names for design in designs_in(Path(name))]
    return [ship for design in designs for _, ship in design.designs_within() or [((), design)]]


def _library() -> Iterator[Design]:
    # Only Qt's settings know where the library is.
    from designer.window.preferences import library_folder

    return designs_under(library_folder(), stock=True)
