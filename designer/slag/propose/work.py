"""The searches, as jobs. It needs no Qt."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from designer.cores import sharing
from designer.files.library import designs_under
from designer.slag.proving.judging import SEED, gauntlet_of
from designer.window.verdict.work import Terms
from rules.errors import DesignError
from rules.fleet.model import Fleet
from rules.model import Design
from rules.report import evaluate
from rules.slag.advice.brief import Brief
from rules.slag.advice.proposal import OFFERED, Progress, Proposal
from rules.slag.advice.propose import propose
from rules.slag.advice.reinforce import left_out, reinforce
from rules.slag.model import SlagDesign


class Sources(NamedTuple):
    """The ships that a fleet may be filled with. The library is read in the job, since it may be large."""

    designs: Sequence[Design]
    library: Path | None


class Found(NamedTuple):
    """The best first."""

    proposals: list[Proposal]
    remark: str = ""


def design_ships(brief: Brief, opponents: Sequence[Design], terms: Terms, progress: Progress) -> Found:
    with sharing() as spread:
        found = propose(brief, gauntlet_of(opponents, terms), SEED, spread, progress, eager=True)
    if evaluate(found[0].design).summary.size != brief.size:
        return Found(found, f"No ship of Size {brief.size} has the must-haves, so these are smaller.")
    return Found(found, "There is no room for another kind of ship." if len(found) < OFFERED else "")


def fill_fleet(fleet: Fleet, sources: Sources, opponents: Sequence[Design], terms: Terms, progress: Progress) -> Found:
    own = (
        [it for it in designs_under(sources.library, stock=False) if isinstance(it, SlagDesign)]
        if sources.library
        else []
    )
    if not (own or sources.designs):
        where = (
            "your library has no Slag! ships" if sources.library else "there are no Slag! ships where you chose to look"
        )
        raise DesignError(f"{where}. Tick “The stock”, or save some ships to the library.")
    with sharing() as spread:
        ships = [*sources.designs, *own]
        found = reinforce(fleet, ships, gauntlet_of(opponents, terms), SEED, spread, progress, eager=True)
    empty = "Your library has no Slag! ships yet." if sources.library and not own else ""
    return Found(found, f"{left_out(ships, fleet)} {empty}".strip())
