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

from designer.files import export, json_writer, reading
from designer.files.writing import write_file
from rules import report as reports
from rules.errors import DesignError, TooNewError
from rules.model import Design
from rules.parsing import resolve
from rules.report import Report
from templates.kit.choices import USUAL, Kit
from templates.paper import local_paper

__all__ = ["Design", "DesignError", "Report", "TooNewError", "evaluate", "load", "loads", "save", "sheet"]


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
    chosen = [designs] if isinstance(designs, Design) else list(designs)
    for design in chosen:
        resolve(design)
    write_file(Path(path), export.sheet_pdf(chosen, kit))
