"""One evaluation feeds the window, the sheets and the command line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Generic

from rules import registry
from rules.checks import SEVERITIES, Finding, Fix, run
from rules.errors import DesignError, quoted, suggestion
from rules.game import Figure, Game, Meter, Outlook, Summary
from rules.generics import D, F
from rules.wording import counted, number, printable

MOST_FOLLOW_UPS = 8


@dataclass(frozen=True)
class Report(Generic[D, F]):
    """A design's figures and findings. What only a display needs is worked out when asked for."""

    game: Game[D, F]
    design: D
    facts: F
    findings: tuple[Finding[D], ...]

    @property
    def legal(self) -> bool:
        return not self.count("error")

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    @property
    def verdict(self) -> str:
        text = "Legal" if self.legal else f"Not legal: {counted(self.count('error'), 'error')}"
        return f"{text}, {counted(warnings, 'warning')}" if (warnings := self.count("warning")) else text

    @property
    def house_rules(self) -> str | None:
        """The name of the house rules in use, if any are."""
        house = self.design.house_rules and self.design.house_rules.agreed()
        return None if house is None else house.name or "unnamed"

    @cached_property
    def stats(self) -> dict[str, Any]:
        return self.game.stats(self.facts)

    @cached_property
    def figures(self) -> Sequence[Figure]:
        return self.game.figures(self.facts)

    @cached_property
    def weapons(self) -> Counter[str] | None:
        """How many of each it has, or None for a kind of design that is never armed."""
        if self.game.weapons is None:
            return None
        counts: Counter[str] = Counter()
        for name, count in self.game.weapons(self.facts):
            counts[printable(name)] += count
        return +counts

    @cached_property
    def summary(self) -> Summary:
        return self.game.summary(self.facts)

    @property
    def cost_text(self) -> str:
        cost, partial = self.summary.cost, self.summary.partial
        unit = self.game.cost_unit.removesuffix("s") if cost == 1 else self.game.cost_unit
        return "" if cost is None else f"{'at least ' if partial else ''}{number(cost)} {unit}".strip()

    @cached_property
    def outlook(self) -> Outlook[F] | None:
        return self.game.outlook(self.facts) if self.game.outlook else None

    @property
    def planned(self) -> F:
        """The facts that the editor looks ahead to: the goal's, or else the real ones."""
        return self.outlook.facts if self.outlook else self.facts

    @cached_property
    def planned_findings(self) -> tuple[Finding[D], ...]:
        if self.outlook is None:
            return self.findings
        findings = _findings(self.game, self.design, self.planned)
        return _guarded(findings) if self.legal else findings

    @property
    def errors_until_grown(self) -> list[Finding[D]]:
        """The errors that the design has as it stands, but will not have at its goal."""
        at_goal = {finding.code for finding in _errors(self.planned_findings)}
        return [finding for finding in _errors(self.findings) if finding.code not in at_goal]

    @cached_property
    def meters(self) -> Sequence[Meter]:
        return self.game.meters(self.planned)

    def to_data(self) -> dict[str, Any]:
        data = {"game": self.game.id, "name": self.design.name, "legal": self.legal, "stats": self.stats}
        if self.house_rules is not None:
            data["house_rules"] = self.house_rules
        return {**data, "findings": [finding.to_data() for finding in self.findings]}


def evaluate(design: D) -> Report[D]:
    game = registry.game(design.game)
    facts = game.measure(design)
    findings = _findings(game, design, facts)
    return Report(game, design, facts, findings if _errors(findings) else _guarded(findings))


def _errors(findings: Iterable[Finding[D]]) -> list[Finding[D]]:
    return [finding for finding in findings if finding.severity == "error"]


def _guarded(findings: Iterable[Finding[D]]) -> tuple[Finding[D], ...]:
    """A legal design's findings, with fixes that cannot make it illegal."""
    return tuple(
        finding._replace(fix=Fix(finding.fix.label, _KeptLegal(finding.fix))) if finding.fix else finding
        for finding in findings
    )


@dataclass(frozen=True)
class _KeptLegal(Generic[D]):
    """Applies a fix, adds whatever that calls for in turn, and refuses a result that is still not legal."""

    fix: Fix[D]

    def __call__(self, design: D) -> D:
        return self.outcome(design)[0]

    def outcome(self, design: D) -> tuple[D, list[str]]:
        design = self.fix.apply(design)
        labels: list[str] = []
        while errors := _errors(evaluate(design).findings):
            follow_up = next((error.fix for error in errors if error.to_do and error.fix), None)
            if follow_up is None or len(labels) == MOST_FOLLOW_UPS:
                raise DesignError(f"the design would no longer be legal. {errors[0].message}")
            design = follow_up.apply(design)
            labels.append(follow_up.label)
        return design, labels


def outcome_of(fix: Fix[D], design: D) -> tuple[D, list[str]]:
    """The design after a fix, and the labels of any other fixes that came with it."""
    return fix.apply.outcome(design) if isinstance(fix.apply, _KeptLegal) else (fix.apply(design), [])


def by_severity(findings: Iterable[Finding[D]]) -> tuple[Finding[D], ...]:
    return tuple(sorted(findings, key=lambda finding: SEVERITIES.index(finding.severity)))


def _findings(game: Game[D, F], design: D, facts: F) -> tuple[Finding[D], ...]:
    findings = run((*game.checks, *game.more_checks(facts)), facts)
    if design.options:
        findings.extend(_option_findings(game, design))
    if design.house_rules and (waived := design.house_rules.waived):
        findings = [_waive(finding) if finding.code in waived else finding for finding in findings]
    return by_severity(findings)


def _waive(finding: Finding[D]) -> Finding[D]:
    return finding._replace(severity="advice", waived=True, message=f"Waived: {finding.message}", to_do=False)


def _option_findings(game: Game[D, F], design: D) -> Iterator[Finding[D]]:
    known = [option.id for option in game.options]
    allowed = design.house_rules.allowed_options if design.house_rules else None
    for index, option in enumerate(design.options):
        target = (f"/options/{index}",)
        fix = Fix[D]("Remove the option", partial(with_option, option=option, chosen=False))
        if option not in known:
            message = f"The option {quoted(option)} is unknown and does nothing. {suggestion(option, known)}"
            yield Finding(f"{game.id}.unknown-option", "warning", message.strip(), target, "Options", fix)
        elif allowed is not None and option not in allowed:
            message = f"The house rules do not allow the option {quoted(option)}."
            yield Finding("house.option", "error", message, target, "House rules", fix)


def with_option(design: D, option: str, chosen: bool) -> D:
    others = tuple(other for other in design.options if other != option)
    return design.but(options=(*others, option) if chosen else others)


def side_effects(before: Report[D], after: D) -> str:
    """How an edit would change the figures that players watch, looking ahead to any goal: "Size 1 → 2, cost 4 → 9"."""
    game = before.game
    old, new = game.stats(before.planned), game.stats(Report(game, after, game.measure(after), ()).planned)
    return ", ".join(
        f"{label} {number(old[key])} → {number(new[key])}" for key, label in game.watched if new[key] != old[key]
    )
