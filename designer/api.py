"""Hullwright for scripts. These names keep working in later releases; everything else is internal.

from designer import api

design = api.load("picket.json")
report = api.evaluate(design)
print(report.legal, report.stats["cost"], [finding.message for finding in report.findings])
api.save(design.but(name="Picket II"), "picket-2.json")
api.sheet(design, "picket.pdf", paper="a4")
"""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, cast

from designer.files import export, json_writer, reading
from designer.files.writing import write_file
from designer.results import BattleResult, Suggestion
from rules import limits
from rules import report as reports
from rules.errors import DesignError, TooNewError
from rules.model import Design
from rules.parsing import resolve
from rules.report import Report
from templates.kit.choices import USUAL, Kit
from templates.paper import local_paper

__all__ = [
    "BattleResult",
    "Design",
    "DesignError",
    "Report",
    "Suggestion",
    "TooNewError",
    "arrange",
    "battle",
    "evaluate",
    "improve",
    "load",
    "loads",
    "propose",
    "save",
    "sheet",
]


def load(path: str | PathLike[str]) -> Design:
    """Reads a design or fleet in any form that Hullwright opens; from a PDF or a text with several, the first."""
    return reading.read_file(Path(path))[0].design


def loads(content: str | bytes) -> Design:
    """As `load`, from a file's content, a share code or a typed grid."""
    return reading.read(content.encode(errors="replace") if isinstance(content, str) else content)[0].design


def evaluate(design: Design) -> Report:
    """The design's `legal`, `stats` and `findings`; `to_data()` gives what `check --json` prints."""
    resolve(design)
    return reports.evaluate(design)


def save(design: Design, path: str | PathLike[str]) -> None:
    """Writes the design as JSON. If that fails, the old file stays."""
    resolve(design)
    write_file(Path(path), json_writer.dumps(design))


def sheet(
    designs: Design | Iterable[Design],
    path: str | PathLike[str],
    paper: str | None = None,
    *,
    colour: bool = False,
    roster: bool | None = None,
    ships: str | None = None,
    cards: bool | None = None,
    counters: bool | None = None,
    aid: bool | None = None,
    map: str = USUAL.map,
    side: int = USUAL.side,
    counters_show: str = USUAL.counters_show,
    counter_size: int = USUAL.counter_size,
) -> None:
    """Writes record sheets as a PDF. `paper` is "a4" or "letter", by default the locale's.

    The rest are the flags of `hullwright sheet`. Left alone, a fleet has its roster, packed ships, cards, counters and
    play aid, and a lone ship has its sheet.
    """
    kit = Kit(
        paper or local_paper(), colour, roster, ships, cards, counters, aid, map, side, counters_show, counter_size
    )
    write_file(Path(path), export.sheet_pdf(_resolved(designs), kit))


def battle(
    first: Design, second: Design, *, runs: int = 100, seed: int = 0, cores: int = 1, **terms: object
) -> BattleResult:
    """Fights two ships or fleets of one game many times.

    `terms` are the other flags of `hullwright battle` that set the fight up, as in `turns=12, equal_points=True`.
    With more `cores` than one, here and below, the script needs an `if __name__ == "__main__":` guard.
    """
    from designer.advising import result_of
    from designer.cli.battle_flags import terms_from_keywords
    from designer.cores import sharing
    from designer.referee import game_of, referee_of

    _check_count("runs", runs, 1, limits.BATTLE_RUNS)
    _check_count("cores", cores, 1, limits.CORES)
    referee = referee_of(game := game_of(_resolved([first, second])))
    match = referee.match((first, second), terms_from_keywords(game, terms))
    with sharing(cores) as spread:
        return result_of(referee.judge(match, runs, seed, spread))


def arrange(
    design: Design, against: Design | Iterable[Design] | None = None, *, seed: int = 0, cores: int = 1
) -> list[Suggestion]:
    """Legal layouts of a Slag! ship's systems, the one to take first. Locked boxes stay where they are.

    A legal design is among them, and is first if it is the best. Battles are fought only if opponents are given.
    """
    from designer.arranging import arrangements

    resolve(design)
    _check_count("cores", cores, 1, limits.CORES)
    return arrangements(design, () if against is None else _resolved(against), seed, cores)[0]


def improve(
    design: Design, against: Design | Iterable[Design] | None = None, *, seed: int = 0, cores: int = 1
) -> list[Suggestion]:
    """The changes that do most for a legal Slag! ship at no more cost, the best first. Empty if nothing helps.

    The opponents are the stock warships and bases, unless others are given.
    """
    from designer.advising import improvements

    resolve(design)
    _check_count("cores", cores, 1, limits.CORES)
    return improvements(design, None if against is None else _resolved(against), seed, cores)


def propose(
    points: float,
    against: Design | Iterable[Design] | None = None,
    *,
    tech: str = "medium",
    jump: bool | None = None,
    thrust: int = 0,
    fighters: int = 0,
    missiles: bool = True,
    systems: str | Iterable[str] = (),
    without: str | Iterable[str] = (),
    optional_systems: bool = False,
    seed: int = 0,
    cores: int = 1,
) -> list[Suggestion]:
    """A few new Slag! ships that differ in kind, the best first. The keywords are the flags of `hullwright propose`."""
    from designer.advising import proposals
    from rules.slag.advice.brief import Brief

    _check_count("thrust", thrust, 0, limits.SLAG_BOXES)
    _check_count("fighters", fighters, 0, limits.SLAG_BOXES)
    _check_count("cores", cores, 1, limits.CORES)
    required, forbidden = (tuple(it.split() if isinstance(it, str) else it) for it in (systems, without))
    brief = Brief(points, cast(Any, tech), jump, thrust, fighters, missiles, optional_systems, required, forbidden)
    return proposals(brief, None if against is None else _resolved(against), seed, cores)


def _resolved(designs: Design | Iterable[Design]) -> list[Design]:
    chosen = [designs] if isinstance(designs, Design) else list(designs)
    for design in chosen:
        resolve(design)
    return chosen


def _check_count(name: str, value: int, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise DesignError(f"give a whole number from {least} to {most:,}.", name)
