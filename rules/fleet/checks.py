"""The checks that hold for a fleet of any game."""

from collections.abc import Iterator

from rules import paths
from rules.checks import Checks, Fault
from rules.fixes import set_to
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.wording import counted, listed, number

checks = Checks[Fleet, Roster]()


@checks.error("fleet.points", "Setup")
def points(roster: Roster) -> Iterator[Fault[Fleet]]:
    """The ships cost no more than the agreed points, or than the house rules allow."""
    fleet, cost = roster.fleet, f"{'at least ' if roster.partial else ''}{number(roster.cost)}"
    if fleet.points is not None and roster.cost > fleet.points:
        yield Fault(f"The agreed total is {counted(fleet.points, 'point')}; this fleet costs {cost}.", ("/points",))
    if fleet.house_rules and (most := fleet.house_rules.max_points) is not None and roster.cost > most:
        yield Fault(f"The house rules allow {counted(most, 'point')}; this fleet costs {cost}.")


@checks.error("fleet.ship", "Setup")
def ship(roster: Roster) -> Iterator[Fault[Fleet]]:
    """Every ship is legal."""
    for index, report in roster.fielded:
        if not report.legal:
            others = report.count("error") - 1
            more = f" And {counted(others, 'more error')}." if others else ""
            yield Fault(
                f"“{report.design.name}” is not legal. {report.findings[0].message}{more}", (f"/ships/{index}",)
            )
    for vessel in roster.vessels:
        if not vessel.report.legal and roster.reports[vessel.squadron].legal:
            path = f"/ships/{vessel.squadron}/pilots/{vessel.copy}"
            reload = set_to("Give it the design's ordnance", (*paths.from_pointer(path), "ordnance"), None)
            yield Fault(f"{vessel.label} is not legal. {vessel.report.findings[0].message}", (path,), reload)


@checks.error("fleet.one-game", "Setup")
def one_game(roster: Roster) -> Iterator[Fault[Fleet]]:
    """All the ships are for one game."""
    titles = list(dict.fromkeys(game.title for game in roster.games))
    if len(titles) > 1:
        odd = (f"/ships/{index}" for index, report in enumerate(roster.reports) if report.game.title != titles[0])
        yield Fault(f"A fleet is for 1 game; this one has ships of {len(titles)}: {listed(titles)}.", tuple(odd))


@checks.warning("fleet.partial-cost", "Setup")
def partial_cost(roster: Roster) -> Iterator[Fault[Fleet]]:
    """Every part has a price, so that the total is known."""
    if unpriced := [index for index, report in roster.fielded if report.summary.partial]:
        message = (
            f"The fleet costs at least {number(roster.cost)}: prices are missing in {counted(len(unpriced), 'design')}."
        )
        yield Fault(message, tuple(f"/ships/{index}" for index in unpriced))


@checks.advice("fleet.house-rules", "House rules")
def house_rules(roster: Roster) -> Iterator[Fault[Fleet]]:
    """Ships are built by the book, or else an opponent is told."""
    if ruled := [(index, report) for index, report in roster.fielded if report.house_rules is not None]:
        names = listed(f"“{report.design.name}” ({report.house_rules})" for _, report in ruled)
        yield Fault(f"House rules are used by {names}.", tuple(f"/ships/{index}" for index, _ in ruled))


@checks.advice("fleet.unspent", "Setup")
def unspent(roster: Roster) -> Iterator[Fault[Fleet]]:
    """The agreed points are all spent."""
    agreed = roster.fleet.points
    if agreed is not None and not roster.priced:
        yield Fault(
            "These ships have no price, so the agreed points do nothing.",
            ("/points",),
            set_to("Clear them", ("points",), None),
        )
    elif agreed is not None and not roster.partial and roster.cost < agreed:
        yield Fault(f"The fleet leaves {number(agreed - roster.cost)} of the {counted(agreed, 'point')} unspent.")
