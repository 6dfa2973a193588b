"""Says in a line how one version of a design differs from another."""

from rules.model import Design
from rules.report import evaluate
from rules.wording import listed
from templates.registry import template

MOST_NAMED = 6
_DETAILS = {"author": "author", "notes": "notes", "options": "options", "house_rules": "house rules"}


def _changes(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    return {
        label: f"{before.get(label, '0')} → {after.get(label, '0')}"
        for label in before | after
        if before.get(label) != after.get(label)
    }


def differences(old: Design, new: Design) -> str:
    reports = evaluate(old), evaluate(new)
    figures = _changes(*({it.label: it.value for it in report.figures if it.main} for report in reports))
    counts = _changes(*(dict(template(old.game).contents(report)) for report in reports))
    changes = [f"{label} {change}" for label, change in figures.items()]
    # A part may share its name with a figure, as Sensors do.
    changes += (f"{name} fitted {change}" for name, change in counts.items() if figures.get(name) != change)
    details = {field: getattr(old, field) for field in _DETAILS}
    if not changes and new.model_copy(update=details).in_file_order() != old.in_file_order():
        changes.append("its layout or settings")
    changes += (f"its {words}" for field, words in _DETAILS.items() if getattr(old, field) != getattr(new, field))
    return listed(changes, most=MOST_NAMED)
