"""The checks that hold for a fleet of any game."""

from collections.abc import Iterator

from rules.checks import Fault, advice, error, warning
from rules.fixes import set_to
from rules.fleet.muster import Muster
from rules.wording import counted, listed, number


@error("fleet.points", "Setup")
def points(muster: Muster) -> Iterator[Fault]:
    """The ships cost no more than the agreed points, or than the house rules allow."""
    fleet, cost = muster.fleet, f"{'at least ' if muster.partial else ''}{number(muster.cost)}"
    if fleet.points is not None and muster.cost > fleet.points:
        yield Fault(f"The agreed total is {fleet.points:,} points; this fleet costs {cost}.", ("/points",))
    if fleet.house_rules and (most := fleet.house_rules.max_points) is not None and muster.cost > most:
        yield Fault(f"The house rules allow {most:,} points; this fleet costs {cost}.")


@error("fleet.ship", "Setup")
def ship(muster: Muster) -> Iterator[Fault]:
    """Every ship is legal."""
    for index, report in muster.fielded:
        if not report.legal:
            others = report.count("error") - 1
            more = f" And {counted(others, 'more error')}." if others else ""
            yield Fault(
                f"“{report.design.name}” is not legal. {report.findings[0].message}{more}", (f"/ships/{index}",)
            )


@error("fleet.one-game", "Setup")
def one_game(muster: Muster) -> Iterator[Fault]:
    """All the ships are for one game."""
    titles = list(dict.fromkeys(game.title for game in muster.games))
    if len(titles) > 1:
        odd = (f"/ships/{index}" for index, report in enumerate(muster.reports) if report.game.title != titles[0])
        yield Fault(f"A fleet is for 1 game; this one has ships of {len(titles)}: {listed(titles)}.", tuple(odd))


@warning("fleet.partial-cost", "Setup")
def partial_cost(muster: Muster) -> Iterator[Fault]:
    """Every part has a price, so that the total is known."""
    if unpriced := [index for index, report in muster.fielded if report.summary.partial]:
        message = (
            f"The fleet costs at least {number(muster.cost)}: prices are missing in {counted(len(unpriced), 'design')}."
        )
        yield Fault(message, tuple(f"/ships/{index}" for index in unpriced))


@advice("fleet.house-rules", "House rules")
def house_rules(muster: Muster) -> Iterator[Fault]:
    """Ships are built by the book, or else an opponent is told."""
    if ruled := [(index, report) for index, report in muster.fielded if report.house_rules is not None]:
        names = listed(f"“{report.design.name}” ({report.house_rules})" for _, report in ruled)
        yield Fault(f"House rules are used by {names}.", tuple(f"/ships/{index}" for index, _ in ruled))


@advice("fleet.unspent", "Setup")
def unspent(muster: Muster) -> Iterator[Fault]:
    """The agreed points are all spent."""
    agreed = muster.fleet.points
    if agreed is not None and not muster.priced:
        yield Fault(
            "These ships have no price, so the agreed points do nothing.",
            ("/points",),
            set_to("Clear them", ("points",), None),
        )
    elif agreed is not None and not muster.partial and muster.cost < agreed:
        yield Fault(f"{number(agreed - muster.cost)} of the {agreed:,} points are unspent.")
