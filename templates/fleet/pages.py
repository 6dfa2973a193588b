"""A fleet's pages: its roster, its ships and its counters, as the kit asks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.fleet.model import Fleet
from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from templates import layout
from templates.fleet import ships
from templates.fleet.packing import Packed, Parcel, pack
from templates.fleet.sheet import roster_record
from templates.kit.choices import Kit
from templates.kit.heads import HEAD, strip_head
from templates.paging import Section, page_count
from templates.paper import Frame, Paper
from templates.record import Recorder
from templates.shapes import Drawing

# The roster's own number, which sorts before every ship's.
ROSTER = 0
# Ways to choose between a ship's narrow record and its wide one. Each is tried on the whole fleet.
PREFERENCES: tuple[Callable[[Parcel], float], ...] = (
    lambda parcel: parcel.block.width * parcel.block.height,
    lambda parcel: parcel.block.width,
    lambda parcel: parcel.block.height,
)


class _Run(NamedTuple):
    """Ships that start a page together: a packed page, or one whole record."""

    numbers: list[int]
    pages: Packed | Section


def _tightest(
    forms: Sequence[Sequence[Parcel]], frame: Frame, first: Parcel | None, cutouts: Drawing | None
) -> tuple[list[Packed], bool]:
    """The packing with the fewest pages, and whether one of them has the cut-outs at its foot."""
    tries = []
    for preference in PREFERENCES:
        pages = pack([min(choice, key=preference) for choice in forms], frame, first)
        # At a foot they can be cut off without harm to a record.
        host = cutouts and next((page for page in reversed(pages) if page.takes(cutouts)), None)
        if host:
            host.foot = cutouts
        tries.append((pages, bool(host)))
    return min(tries, key=lambda tried: len(tried[0]) - tried[1])


class FleetPages:
    def __init__(self, report: Report[Fleet, Roster], kit: Kit, paper: Paper, cutouts: Sequence[Drawing]) -> None:
        self.report, self.kit, self.paper, self.cutouts = report, kit, paper, cutouts
        self.frame = Frame(paper.frame.width, paper.frame.height - HEAD)
        self.recorder = Recorder()
        self.cards = ships.card_pairs(report.facts, self.frame) if kit.cards else []
        self.on_cards = {number for pair in self.cards for number in pair.numbers}
        forms, self.runs = self._records()
        # Its page numbers are not known yet, but they add nothing to its height.
        roster = layout.stack(self._roster({}))
        self.shares_page = bool(kit.roster) and roster.height <= self.frame.height
        first = Parcel(roster, (ROSTER,)) if self.shares_page else None
        pages, self.cutouts_placed = _tightest(forms, self.frame, first, layout.stack(cutouts) if cutouts else None)
        self.runs += map(self._run_for, pages)
        self.runs.sort(key=lambda run: min(run.numbers))

    def _records(self) -> tuple[list[list[Parcel]], list[_Run]]:
        """The forms that each thing to be packed may take, and the records that need pages of their own."""
        roster, recorder = self.report.facts, self.recorder
        forms, whole = [[pair] for pair in self.cards], []
        for vessel in roster.vessels:
            if self.kit.ships == "none" or vessel.number in self.on_cards:
                continue
            if self.kit.ships == "packed" and (compact := ships.compact_forms(roster, vessel, self.frame, recorder)):
                forms.append(compact)
            else:
                whole.append(_Run([vessel.number], self._whole(vessel)))
        return forms, whole

    def _whole(self, vessel: Vessel) -> Section:
        return self.recorder.full(vessel.report, self.paper.frame, ships.posting(self.report.facts, vessel))

    def _run_for(self, page: Packed) -> _Run:
        """A ship that is left with a page to itself may as well fill it."""
        first, *others = page.numbers
        if not (others or page.foot or first == ROSTER or first in self.on_cards):
            whole = self._whole(self.report.facts.vessels[first - 1])
            if page_count([whole], self.paper) == 1:
                return _Run([first], whole)
        return _Run(page.numbers, page)

    def _roster(self, pages: Mapping[int, int]) -> list[Drawing]:
        return roster_record(self.report, self.frame, pages) if self.kit.roster else []

    def _page_numbers(self, page: int) -> dict[int, int]:
        if not self.shares_page:
            page += page_count([self._roster({})], self.paper)
        numbers = {}
        for run in self.runs:
            numbers.update(dict.fromkeys(run.numbers, page))
            page += 1 if isinstance(run.pages, Packed) else page_count([run.pages], self.paper)
        return numbers

    def sections(self, first_page: int) -> Iterator[Section]:
        """Each starts a page."""
        roster = self._roster(self._page_numbers(first_page)) if self.kit.roster else []
        note = self.report.summary.kind + ("" if self.report.legal else " · NOT LEGAL")
        head = strip_head(self.report.design.name, note, self.frame.width)
        if roster and not self.shares_page:
            yield roster
        for numbers, pages in self.runs:
            if not isinstance(pages, Packed):
                yield pages
            elif ROSTER in numbers:
                pages.wide[0] = Parcel(layout.stack(roster), (ROSTER,))
                yield [pages.drawing()]
            else:
                yield [head, pages.drawing()]
        if self.cutouts and not self.cutouts_placed:
            yield self.cutouts
