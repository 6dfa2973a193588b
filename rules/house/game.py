"""A set of house rules as the rest of Hullwright sees it."""

from collections import Counter
from collections.abc import Iterator

from rules.checks import Checks, Fault
from rules.errors import quoted, suggestion
from rules.game import Figure, Game, Summary
from rules.house.description import describe
from rules.house.model import KIND, RuleSet
from rules.house.waivers import waivable
from rules.model import HousePart

checks = Checks[RuleSet, RuleSet]()


@checks.warning("house.unknown-check", "House rules")
def unknown_check(rule_set: RuleSet) -> Iterator[Fault[RuleSet]]:
    """Every waived code is one of that game's checks."""
    for kind, section in rule_set.games.items():
        codes = [check.code for check in waivable(kind)]
        for code in (code for code in section.waived if code not in codes):
            yield Fault(f"No check has the code {quoted(code)}. {suggestion(code, codes)}", (f"/games/{kind}/waived",))


@checks.warning("house.repeated-part", "House rules")
def repeated_part(rule_set: RuleSet) -> Iterator[Fault[RuleSet]]:
    """No two added parts share a code or name."""
    for kind, section in rule_set.games.items():
        for field, value in section:
            keys = (
                Counter(part.key for part in value if isinstance(part, HousePart)) if isinstance(value, tuple) else {}
            )
            for key, count in keys.items():
                if count > 1:
                    yield Fault(
                        f"{count} parts are called {quoted(key)}; only the last counts.", (f"/games/{kind}/{field}",)
                    )


def _count(rule_set: RuleSet) -> int:
    return sum(len(list(describe(section, kind))) for kind, section in rule_set.games.items())


GAME = Game(
    id=KIND,
    model=RuleSet,
    new=lambda: RuleSet(name="Our house rules"),
    measure=lambda rule_set: rule_set,
    checks=tuple(checks),
    stats=lambda rule_set: {"games": list(rule_set.games), "rules": _count(rule_set)},
    figures=lambda rule_set: [
        Figure("Games", str(len(rule_set.games)), "The games that this set changes."),
        Figure("Rules", str(_count(rule_set)), "Its settings that differ from the book."),
    ],
    summary=lambda rule_set: Summary("House rules", None, _count(rule_set)),
    size_label="Rules",
)
