"""The checks that house rules may waive, and what a player calls them."""

from collections.abc import Iterable
from typing import Any

from rules import registry
from rules.checks import Check
from rules.errors import quoted


def waivable(kind: str) -> list[Check[Any, Any]]:
    """A fleet answers to every game's fleet checks as well as its own."""
    game = registry.game(kind)
    others = [] if kind in registry.GAMES else registry.games()
    return [*game.checks, *(check for other in others if other.fleet_rules for check in other.fleet_rules.checks)]


def waived_rules(kind: str, codes: Iterable[str]) -> list[str]:
    """The rule that each code stands for."""
    rules = {check.code: check.rule for check in waivable(kind)}
    return [rules.get(code) or f"{quoted(code)}, which is no check that Hullwright knows." for code in codes]
