"""Says in a line how one version of a design differs from another."""

from designer.files.library import digest
from rules.differences import change_text, changed_figures, changed_values
from rules.model import Design
from rules.report import evaluate
from rules.wording import listed
from templates.registry import template

MOST_NAMED = 6
_DETAILS = {"author": "author", "notes": "notes", "options": "options", "house_rules": "house rules"}


def differences(old: Design, new: Design) -> str:
    before, after = evaluate(old), evaluate(new)
    figures, contents = changed_figures(before, after, main=True), template(old.game).contents
    counts = changed_values(dict(contents(before)), dict(contents(after)), absent="0")
    changes = [change_text(label, *values) for label, values in figures.items()]
    # A part may share its name with a figure, as Sensors do.
    changes += (
        change_text(f"{name} fitted", *values) for name, values in counts.items() if figures.get(name) != values
    )
    details = {field: getattr(old, field) for field in _DETAILS}
    if not changes and digest(new.model_copy(update=details)) != digest(old):
        changes.append("its layout or settings")
    changes += (f"its {words}" for field, words in _DETAILS.items() if getattr(old, field) != getattr(new, field))
    return listed(changes, most=MOST_NAMED)
