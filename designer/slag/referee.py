"""What Slag! gives `hullwright battle`."""

from collections.abc import Mapping
from typing import Any

from designer.referee import Referee
from rules.model import Design
from rules.slag.battle.setup import Setup
from rules.slag.model import SlagDesign
from rules.slag.verdict.ending import game_after
from rules.slag.verdict.judge import judge, replay
from rules.slag.verdict.log import log_of
from rules.slag.verdict.match import Match
from rules.slag.verdict.notes import CAVEAT


def _match(designs: tuple[Design, Design], flags: Mapping[str, Any]) -> Match:
    terms = {flag: value for flag, value in flags.items() if flag in Setup._fields}
    if "map" in terms:
        terms["map"] = terms["map"].replace("-", " ")
    if "terrain" in terms:
        terms["terrain"] = tuple(None if word == "none" else word.replace("-", " ") for word in terms["terrain"])
    match = Match(designs, setup=Setup(**terms))
    return match.at_equal_points() if flags.get("equal-points") else match


def _is_built_to_fight(ship: Design) -> bool:
    return isinstance(ship, SlagDesign) and ship.role != "civilian"


REFEREE = Referee(_match, judge, replay, log_of, CAVEAT, _is_built_to_fight, game_after)
