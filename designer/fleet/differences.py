"""Says in a line how one version of a design differs from another."""

from rules.model import Design
from rules.report import evaluate
from rules.wording import listed
from templates.registry import template

MOST_NAMED = 6
_DETAILS = {"author": "author", "notes": "notes", "options": "options", "house_rules": "house rules"}


def _counts_and_figures(design: Design) -> dict[str, str]:
    report = evaluate(design)
    figures = {figure.label: figure.value for figure in report.figures if figure.main}
    return figures | dict(template(design.game).contents(report))


def differences(old: Design, new: Design) -> str:
    before, after = _counts_and_figures(old), _counts_and_figures(new)
    changes = [
        f"{label} {before.get(label, '0')} → {after.get(label, '0')}"
        for label in before | after
        if before.get(label) != after.get(label)
    ]
    details = {field: getattr(old, field) for field in _DETAILS}
    if not changes and new.model_copy(update=details).in_file_order() != old.in_file_order():
        changes.append("its layout or settings")
    changes += (f"its {words}" for field, words in _DETAILS.items() if getattr(old, field) != getattr(new, field))
    return listed(changes, most=MOST_NAMED)
