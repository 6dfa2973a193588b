"""A fleet as the rest of Hullwright sees it."""

from collections import Counter
from decimal import Decimal
from typing import Any

from rules.budget import Budget
from rules.fleet import checks
from rules.fleet.model import Fleet, FleetHouseRules, check_count
from rules.fleet.roster import Roster
from rules.game import Figure, Game, Meter, Summary
from rules.wording import number


def _stats(roster: Roster) -> dict[str, Any]:
    return {
        "ships": len(roster.vessels),
        "cost": float(roster.cost) if roster.priced else None,
        "cost_is_partial": roster.partial,
        "points_limit": roster.fleet.points,
        "total_size": roster.total_size,
        "designs": [
            {"count": squadron.count, **report.to_data()}
            for squadron, report in zip(roster.fleet.ships, roster.reports, strict=True)
        ],
    }


def _figures(roster: Roster) -> list[Figure]:
    shown = [
        Figure("Ships", f"{len(roster.vessels):,}", "Every ship, carried craft too."),
        Figure("Designs", f"{len(roster.fielded):,}", "The different designs that they are built to."),
    ]
    if roster.priced:
        cost = f"{'≥ ' if roster.partial else ''}{number(roster.cost)}"
        shown.append(Figure("Cost", cost, "Each design's cost × its count. Carried craft cost theirs."))
        if roster.fleet.points is not None:
            shown.append(Figure("Agreed", f"{roster.fleet.points:,}", "The points that the players agreed on."))
    else:
        label = roster.games[0].size_label
        shown.append(Figure(f"Total {label.lower()}", f"{roster.total_size:,}", f"{label} of each design × its count."))
    return shown


def _meters(roster: Roster) -> list[Meter]:
    if roster.fleet.points is None or not roster.priced:
        return []
    label = "Points, at least" if roster.partial else "Points"
    return [Meter(label, float(roster.cost), roster.fleet.points, "The running total, against the agreed points.")]


def _summary(roster: Roster) -> Summary:
    kind = f"{roster.games[0].title} fleet" if roster.games else "Fleet"
    return Summary(kind, roster.cost if roster.priced else None, len(roster.vessels), roster.partial)


def budget(roster: Roster) -> Budget:
    shares: Counter[str] = Counter()
    for summary in (vessel.report.summary for vessel in roster.vessels):
        shares[summary.kind] += int((summary.cost or 0) * 100) if roster.priced else summary.size * 100
    amounts = [(kind, Decimal(hundredths) / 100) for kind, hundredths in shares.items()]
    if not roster.priced:
        return Budget(roster.games[0].size_label.lower(), None, amounts)
    return (
        Budget("points, at least", None, amounts) if roster.partial else Budget("points", roster.fleet.points, amounts)
    )


GAME = Game(
    id="fleet",
    model=Fleet,
    new=lambda: Fleet(name="New fleet", points=100),
    measure=Roster,
    checks=tuple(checks.checks),
    stats=_stats,
    figures=_figures,
    summary=_summary,
    meters=_meters,
    size_label="Ships",
    house_model=FleetHouseRules,
    check_limits=check_count,
    games_within=lambda roster: roster.games,
    more_checks=lambda roster: roster.rules.checks if roster.rules else (),
)
