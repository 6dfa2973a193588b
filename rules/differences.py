"""How two designs of one game differ: in their figures, and in their faults."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from rules.armament import rearming_text
from rules.checks import Finding
from rules.generics import D, F
from rules.report import Report, by_severity
from rules.wording import number

ABSENT = "none"


class Difference(NamedTuple, Generic[D, F]):
    """`changes` read like "Thrust 4 → 5", the weightiest first. `brought` and `mended` are errors and warnings."""

    after: Report[D, F]
    changes: Sequence[str]
    brought: Sequence[Finding[D]]
    mended: Sequence[Finding[D]]


def difference(before: Report[D, F], after: Report[D, F]) -> Difference[D, F]:
    old, new = _faults(before), _faults(after)
    changes = [
        *_figure_changes(before, after, main=True),
        *_weapon_changes(before, after),
        *_meter_changes(before, after),
        *_figure_changes(before, after, main=False),
    ]
    return Difference(after, changes, _beyond(new, old), _beyond(old, new))


def within(change: Difference[D, F], own_before: Report[D, F], before: Report, after: Report) -> Difference[D, F]:
    """Adds what a change to a ship does to its fleet, which goes from `before` to `after`: the points, and errors."""
    old, new = _fleet_errors(before, own_before), _fleet_errors(after, change.after)
    points = []
    cost, new_cost = before.summary.cost, after.summary.cost
    if cost is not None and new_cost is not None and cost != new_cost:
        agreed = "".join(f" of {number(meter.limit)}" for meter in after.meters[:1])
        points.append(change_text("Fleet points", number(cost), number(new_cost) + agreed))
    return change._replace(
        changes=[*points, *change.changes],
        brought=[*_beyond(new, old), *change.brought],
        mended=[*_beyond(old, new), *change.mended],
    )


def _fleet_errors(fleet: Report, ship: Report[D, F]) -> list[Finding[Any]]:
    """Without those that only repeat one of the ship's own."""
    errors = (finding for finding in fleet.findings if finding.severity == "error")
    return [error for error in errors if not any(own.message in error.message for own in ship.findings)]


def changed_values(old: Mapping[str, str], new: Mapping[str, str], absent: str = ABSENT) -> dict[str, tuple[str, str]]:
    """Each label whose value differs, with the value before and after."""
    pairs = {label: (old.get(label, absent), new.get(label, absent)) for label in {**new, **old}}
    return {label: (before, after) for label, (before, after) in pairs.items() if before != after}


def changed_figures(before: Report[D, F], after: Report[D, F], *, main: bool) -> dict[str, tuple[str, str]]:
    old, new = ({f.label: f.value for f in report.figures if f.main == main} for report in (before, after))
    return changed_values(old, new)


def change_text(label: str, old: str, new: str) -> str:
    """A label that ends in a number, such as "Boxes of Size 4", must not run into its figure."""
    return f"{label}{':' if label[-1].isdigit() else ''} {old} → {new}"


def _figure_changes(before: Report[D, F], after: Report[D, F], *, main: bool) -> Iterator[str]:
    return (change_text(label, *values) for label, values in changed_figures(before, after, main=main).items())


def _weapon_changes(before: Report[D, F], after: Report[D, F]) -> Iterator[str]:
    old, new = before.weapons, after.weapons
    if old is not None and new is not None and old != new:
        yield f"Weapons {rearming_text(old, new)}"


def _meter_changes(before: Report[D, F], after: Report[D, F]) -> Iterator[str]:
    earlier, figures = {meter.label: meter for meter in before.meters}, {figure.label for figure in after.figures}
    for meter in after.meters:
        old = earlier.get(meter.label, meter)
        if old.value != meter.value and meter.label not in figures:
            yield change_text(meter.label, number(old.value), number(meter.value))
        if old.limit != meter.limit:
            label = f"{meter.label} {'needed' if meter.minimum else 'limit'}"
            yield change_text(label, number(old.limit), number(meter.limit))


def _faults(report: Report[D]) -> Sequence[Finding[D]]:
    """Those that the editor lists: the goal's, and any other error that the design has as it stands."""
    planned = [finding for finding in report.planned_findings if finding.severity != "advice"]
    return by_severity([*planned, *report.errors_until_grown])


def _beyond(these: Sequence[Finding[D]], those: Sequence[Finding[D]]) -> list[Finding[D]]:
    """The faults that only `these` has. One that stays, with other numbers in its message, is the same fault."""
    if not (these and those):
        return list(by_severity(these))
    surplus = Counter((f.code, f.severity) for f in these) - Counter((f.code, f.severity) for f in those)
    known, found = {finding.message for finding in those}, []
    for finding in sorted(these, key=lambda finding: finding.message in known):
        if surplus[finding.code, finding.severity] > 0:
            surplus[finding.code, finding.severity] -= 1
            found.append(finding)
    return list(by_severity(found))
