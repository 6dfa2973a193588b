"""Battles, Improve and Propose, as the commands and `designer.api` both give them."""

import json
from collections.abc import Callable, Iterable

from catalog.registry import KINDS
from catalog.slag import TECH_LEVELS
from designer.cores import sharing
from designer.opponents import MOST_OPPONENTS, can_fight, usual_opponents
from designer.results import BattleResult, Suggestion
from rules import limits
from rules.errors import DesignError, quoted, suggestion
from rules.fleet.model import Fleet
from rules.model import Design
from rules.slag.advice.brief import Brief
from rules.slag.advice.improve import improve
from rules.slag.advice.proposal import Proposal
from rules.slag.advice.propose import propose
from rules.slag.advice.reinforce import reinforce
from rules.slag.model import SlagDesign
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Verdict

GAME = "slag"
# Hears the steps done, and the steps in all.
Progress = Callable[..., object] | None


def result_of(verdict: Verdict) -> BattleResult:
    tally, (first, second) = verdict.tally, verdict.sides
    figures = tally.runs, tally.wins, tally.draws, tally.points_lost, tally.result
    plain_data = json.loads(json.dumps(verdict.to_data()))
    return BattleResult((first.title, second.title), *figures, tuple(verdict.lines()), plain_data)


def _what_it_is(design: Design) -> str:
    return f"{quoted(design.name)} is a {KINDS[design.game].full_name}"


def _check_side(design: Design) -> None:
    if isinstance(design, Fleet) and not design.ships:
        raise DesignError(f"the fleet {quoted(design.name)} has no ships to fight with.")
    _check_game(design)


def _check_game(design: Design) -> None:
    if not can_fight(design, GAME):
        ships = [ship for _, ship in design.designs_within()] or [design]
        stranger = next(ship for ship in ships if ship.game != GAME)
        raise DesignError(f"only Slag! ships and fleets can be used here, and {_what_it_is(stranger)}.")


def gauntlet_of(against: Iterable[Design] | None, *, fleets: bool = False) -> Gauntlet:
    """None stands for the usual opponents."""
    opponents = tuple(dict.fromkeys(usual_opponents(GAME, fleets=fleets) if against is None else against))
    if len(opponents) > MOST_OPPONENTS:
        raise DesignError(f"there are {len(opponents)} opponents; the limit is {MOST_OPPONENTS}.")
    for opponent in opponents:
        _check_side(opponent)
    return Gauntlet(opponents)


def improvements(
    design: Design, against: Iterable[Design] | None, seed: int, cores: int | None, progress: Progress = None
) -> list[Suggestion]:
    if not isinstance(design, SlagDesign):
        raise DesignError(f"only a Slag! ship can be improved, and {_what_it_is(design)}.")
    with sharing(cores) as spread:
        found = improve(design, gauntlet_of(against), seed, spread, progress)
    return [
        Suggestion(
            advice.title,
            advice.design,
            tuple(advice.lines),
            battles=tuple(result_of(it.after.verdict) for it in advice.comparisons),
            before=tuple(result_of(it.before.verdict) for it in advice.comparisons),
        )
        for advice in found
    ]


def proposals(
    brief: Brief, against: Iterable[Design] | None, seed: int, cores: int | None, progress: Progress = None
) -> list[Suggestion]:
    if not 0 < brief.points <= limits.POINTS:
        raise DesignError(f"the points must be a number above 0, and no more than {limits.POINTS:,}.")
    if brief.tech not in TECH_LEVELS:
        raise DesignError(f"{quoted(brief.tech)} is not a tech level. {suggestion(str(brief.tech), TECH_LEVELS)}")
    brief = brief._replace(systems=tuple(map(str.upper, brief.systems)), without=tuple(map(str.upper, brief.without)))
    with sharing(cores) as spread:
        found = propose(brief, gauntlet_of(against), seed, spread, progress)
    return [_offered(proposal) for proposal in found]


def reinforcements(
    fleet: Design,
    ships: Iterable[Design],
    against: Iterable[Design] | None,
    seed: int,
    cores: int | None,
    progress: Progress = None,
) -> list[Suggestion]:
    if not isinstance(fleet, Fleet):
        raise DesignError(f"only a fleet can be filled, and {_what_it_is(fleet)}.")
    if fleet.ships:
        _check_game(fleet)
    with sharing(cores) as spread:
        found = reinforce(fleet, list(ships), gauntlet_of(against, fleets=True), seed, spread, progress)
    return [_offered(proposal) for proposal in found]


def _offered(proposal: Proposal) -> Suggestion:
    record = [f"{proposal.record}."] if len(proposal.lines) > 1 else []
    return Suggestion(
        proposal.about, proposal.design, (*record, *proposal.lines), tuple(map(result_of, proposal.verdicts))
    )
