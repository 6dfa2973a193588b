"""A fleet's pages: its roster, its ships and its counters, as the kit asks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.fleet.model import Fleet
from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from templates import layout
from templates.fleet import ships
from templates.fleet.packing import SPACING, Form, Packed, Parcel, pack
from templates.fleet.sheet import roster_record
from templates.kit.choices import Kit
from templates.kit.heads import HEAD, strip_head
from templates.paging import Section, page_count
from templates.paper import Frame, Paper
from templates.record import Recorder
from templates.shapes import Drawing

# The roster's own number, which sorts before every ship's.
ROSTER = 0
# Ways to choose among a ship's forms. Each is tried on the whole fleet, and the first wins a tie.
PREFERENCES: tuple[Callable[[Form], tuple[float, ...]], ...] = (
    lambda form: (len(form), form[0].block.height),
    lambda form: (len(form), form[0].block.width * form[0].block.height),
    lambda form: (len(form), form[0].block.width),
    lambda form: (-len(form), form[0].block.width * form[0].block.height),
)
# The most of its page that a whole record gives up to counters.
FOOT_SHARE = 0.2


class _Run(NamedTuple):
    """Ships that start a page together: a packed page, or one whole record."""

    numbers: list[int]
    pages: Packed | Section

    def place(self, order: Mapping[int, int]) -> tuple[int, bool]:
        """A page of annexes follows the record of the first."""
        if isinstance(self.pages, Packed):
            return min((order[parcel.numbers[0]], parcel.annex) for parcel in self.pages.parcels)
        return order[self.numbers[0]], False


def _round_cutouts(
    parcels: Sequence[Parcel], frame: Frame, first: Parcel | None, cutouts: Drawing
) -> tuple[list[Packed], bool]:
    """The cut-outs take their room before smaller things do. They are left out if they end up alone."""
    reserved = Parcel(cutouts)
    pages = pack([*parcels, reserved], frame, first)
    host = next(page for page in pages if reserved in page.wide)
    host.wide.remove(reserved)
    host.foot = cutouts
    return [page for page in pages if page.parcels], bool(host.parcels)


def _tightest(
    forms: Sequence[Sequence[Form]], frame: Frame, first: Parcel | None, cutouts: Drawing | None
) -> tuple[list[Packed], bool]:
    """The packing with the fewest pages, and whether one of them has the cut-outs at its foot."""
    tries = []
    for preference in PREFERENCES:
        parcels = [parcel for choice in forms for parcel in min(choice, key=preference)]
        pages = pack(parcels, frame, first)
        # At a foot they can be cut off without harm to a record.
        host = cutouts and next((page for page in reversed(pages) if page.takes(cutouts)), None)
        if host:
            host.foot = cutouts
        tries.append((pages, bool(host)))
        if cutouts and not host and parcels and cutouts.height <= frame.height:
            tries.append(_round_cutouts(parcels, frame, first, cutouts))
    return min(tries, key=lambda tried: len(tried[0]) - tried[1])


class FleetPages:
    """With `samples`, a packed ship has a record for only one munition of each kind."""

    def __init__(
        self, report: Report[Fleet, Roster], kit: Kit, paper: Paper, cutouts: Sequence[Drawing], samples: bool = False
    ) -> None:
        self.report, self.kit, self.paper, self.cutouts, self.samples = report, kit, paper, cutouts, samples
        self.frame = Frame(paper.frame.width, paper.frame.height - HEAD)
        self.recorder = Recorder()
        self.cards = ships.cards(report.facts, self.frame) if kit.cards else []
        self.on_cards = {number for pair in self.cards for number in pair.numbers}
        forms, self.runs = self._records()
        # Its page numbers are not known yet, but they add nothing to its height.
        roster = layout.stack(self._roster({}))
        self.shares_page = bool(kit.roster) and roster.height <= self.frame.height
        first = Parcel(roster, (ROSTER,)) if self.shares_page else None
        pages, self.cutouts_placed = _tightest(forms, self.frame, first, layout.stack(cutouts) if cutouts else None)
        self.split = {parcel.numbers[0] for page in pages for parcel in page.parcels if parcel.annex}
        self.runs += map(self._run_for, pages)
        order = {ROSTER: 0, **report.facts.order}
        self.runs.sort(key=lambda run: run.place(order))
        if cutouts and not self.cutouts_placed and self.runs and (last := self._with_cutouts(self.runs[-1])):
            self.runs[-1], self.cutouts_placed = last, True

    def _records(self) -> tuple[list[list[Form]], list[_Run]]:
        """The forms that each thing to be packed may take, and the records that need pages of their own."""
        roster, recorder = self.report.facts, self.recorder
        forms: list[list[Form]] = [[(pair,)] for pair in self.cards]
        whole, packed = [], self.kit.ships == "packed"
        for vessel in roster.vessels:
            if self.kit.ships == "none" or vessel.number in self.on_cards:
                continue
            if packed and (compact := ships.compact_forms(roster, vessel, self.frame, recorder, self.samples)):
                forms.append(compact)
            else:
                whole.append(_Run([vessel.number], self._whole(vessel)))
        return forms, whole

    def _whole(self, vessel: Vessel, foot: float = 0) -> Section:
        frame = Frame(self.paper.frame.width, self.paper.frame.height - foot)
        return self.recorder.full(vessel.report, frame, ships.posting(self.report.facts, vessel))

    def _run_for(self, page: Packed) -> _Run:
        """A ship that is left with a page to itself may as well fill it."""
        only, *others = page.parcels
        first = only.numbers[0]
        if not (others or page.foot or first == ROSTER or first in self.on_cards or first in self.split):
            whole = self._whole(self.report.facts.by_number[first])
            if page_count([whole], self.paper) == 1:
                return _Run([first], whole)
        return _Run(page.numbers, page)

    def _with_cutouts(self, run: _Run) -> _Run | None:
        """A whole record, drawn shorter to leave its foot for a few counters, if that takes no further page."""
        foot = layout.stack([layout.gap(SPACING), *self.cutouts])
        if isinstance(run.pages, Packed) or foot.height > FOOT_SHARE * self.frame.height:
            return None
        record = self._whole(self.report.facts.by_number[run.numbers[0]], foot.height)
        # A key would stand below the counters, and be cut off with them.
        if any(block.key for block in record):
            return None
        shared = [*record, foot]
        return (
            _Run(run.numbers, shared)
            if page_count([shared], self.paper) <= page_count([run.pages], self.paper)
            else None
        )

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
