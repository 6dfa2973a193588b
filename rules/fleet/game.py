"""A fleet as the rest of Hullwright sees it."""

from collections import Counter
from decimal import Decimal
from typing import Any

from rules.budget import Budget
from rules.checks import checks_in
from rules.fleet import checks
from rules.fleet.model import Fleet, FleetHouseRules, check_count
from rules.fleet.muster import Muster
from rules.game import Figure, Game, Meter, Summary
from rules.wording import number


def _stats(muster: Muster) -> dict[str, Any]:
    return {
        "ships": len(muster.vessels),
        "cost": float(muster.cost) if muster.priced else None,
        "cost_is_partial": muster.partial,
        "points_limit": muster.fleet.points,
        "total_size": muster.total_size,
        "designs": [
            {"count": squadron.count, **report.to_data()}
            for squadron, report in zip(muster.fleet.ships, muster.reports, strict=True)
        ],
    }


def _figures(muster: Muster) -> list[Figure]:
    shown = [
        Figure("Ships", f"{len(muster.vessels):,}", "Every ship, carried craft too."),
        Figure("Designs", f"{len(muster.fielded):,}", "The different designs that they are built to."),
    ]
    if muster.priced:
        cost = f"{'≥ ' if muster.partial else ''}{number(muster.cost)}"
        shown.append(Figure("Cost", cost, "Each design's cost × its count. Carried craft cost theirs."))
        if muster.fleet.points is not None:
            shown.append(Figure("Agreed", f"{muster.fleet.points:,}", "The points that the players agreed on."))
    else:
        label = muster.games[0].size_label
        shown.append(Figure(f"Total {label.lower()}", f"{muster.total_size:,}", f"{label} of each design × its count."))
    return shown


def _meters(muster: Muster) -> list[Meter]:
    if muster.fleet.points is None or not muster.priced:
        return []
    label = "Points, at least" if muster.partial else "Points"
    return [Meter(label, float(muster.cost), muster.fleet.points, "The running total, against the agreed points.")]


def _summary(muster: Muster) -> Summary:
    kind = f"{muster.games[0].title} fleet" if muster.games else "Fleet"
    return Summary(kind, muster.cost if muster.priced else None, len(muster.vessels), muster.partial)


def budget(muster: Muster) -> Budget:
    shares: Counter[str] = Counter()
    for summary in (vessel.report.summary for vessel in muster.vessels):
        shares[summary.kind] += int((summary.cost or 0) * 100) if muster.priced else summary.size * 100
    amounts = [(kind, Decimal(hundredths) / 100) for kind, hundredths in shares.items()]
    if not muster.priced:
        return Budget(muster.games[0].size_label.lower(), None, amounts)
    return (
        Budget("points, at least", None, amounts) if muster.partial else Budget("points", muster.fleet.points, amounts)
    )


GAME = Game(
    id="fleet",
    model=Fleet,
    new=lambda: Fleet(name="New fleet", points=100),
    measure=Muster,
    checks=checks_in(checks),
    stats=_stats,
    figures=_figures,
    summary=_summary,
    meters=_meters,
    size_label="Ships",
    house_model=FleetHouseRules,
    check_limits=check_count,
    games_within=lambda muster: muster.games,
    more_checks=lambda muster: muster.rules.checks if muster.rules else (),
)
