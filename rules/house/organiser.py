"""Checks a design against an organiser's house rules, which replace its own."""

from dataclasses import replace

from rules import paths, registry
from rules.checks import Finding
from rules.errors import DesignError, quoted
from rules.house.borrowing import with_parts_of
from rules.house.model import RULED_KINDS, RuleSet
from rules.model import Design, with_book_of
from rules.parsing import resolve
from rules.report import Report, by_severity, evaluate
from rules.validation import pointer


def as_rule_set(design: Design) -> RuleSet:
    """A set of house rules, or the ones that a design carries."""
    if isinstance(design, RuleSet):
        return design
    if design.house_rules is None:
        raise DesignError(f"{quoted(design.name)} is not a set of house rules, and carries none.")
    return RuleSet(name=design.house_rules.name).with_section(design.game, design.house_rules.but(name=""))


def _under(rule_set: RuleSet, design: Design, place: paths.Path = ()) -> tuple[Design, list[Finding]]:
    """A part that the set lacks is an error, but is borrowed from the design so that its figures still add up."""
    if design.game not in RULED_KINDS:
        return design, []
    ruled = design.but(house_rules=with_book_of(rule_set.for_design(design.game), design.house_rules))
    findings = [
        Finding(
            "house.unknown-part",
            "error",
            f"“{design.name}” uses the {part.kind} {quoted(part.name)}, which the organiser's rules do not have.",
            (pointer(place) + part.pointer,),
            "House rules",
        )
        for part in registry.game(design.game).unknown_parts(ruled)
    ]
    ruled = with_parts_of(ruled, design)
    for path, inner in design.designs_within():
        inner, more = _under(rule_set, inner, path)
        ruled, findings = paths.put(ruled, path, inner), findings + more
    resolve(ruled)
    return ruled, findings


def evaluate_under(rule_set: RuleSet, design: Design) -> Report:
    ruled, findings = _under(rule_set, design)
    report = evaluate(ruled)
    return replace(report, findings=by_severity([*findings, *report.findings]))
