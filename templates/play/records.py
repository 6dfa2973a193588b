"""The records of a game's ships, for the screen and for paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.play.state import GameState, ShipState
from rules.wording import printable
from templates import forms, layout
from templates.fleet.packing import Parcel, column_width, pack
from templates.paging import NEW_PAGE, Section, key_block, key_height
from templates.paper import PAPERS, Frame
from templates.play import pencil
from templates.play.targets import Markable
from templates.record import Posting, Recorder
from templates.shapes import Drawing
from templates.template import Carried

MOST_UNSHOWN = 60
# With more ships left than this, their records are packed unless the player says otherwise.
MOST_WITH_A_PAGE_EACH = 6
# What is kept clear below a record for marks that have no place on it.
FOOTNOTE = 20.0


def posting(game: GameState, ship: ShipState) -> Posting:
    bays: dict[int, list[Carried]] = {}
    for other in game.sides[ship.side]:
        if other.saved.carrier == ship.id:
            bays.setdefault(other.saved.bay, []).append(Carried(other.saved.number, other.report.design.name))
    design, carrier = ship.report.design.name, ship.saved.carrier
    remarks = [
        ship.id,
        f"{design} class" if design != ship.name else "",
        f"Bay {ship.saved.bay} of {carrier}" if carrier else "",
    ]
    aboard = {bay: tuple(bays[bay]) for bay in sorted(bays)}
    return Posting(ship.name, ship.saved.number, remarks, aboard, notes=False)


def on_screen(ship: ShipState, posted: Posting, recorder: Recorder) -> Markable:
    """Its pages run together as one."""
    frame = PAPERS["a4"].frame
    record = layout.stack(recorder.full(ship.report, frame, posted))
    return Markable(layout.stack([record, key_block(record.key, frame.width)]), ship.tracker)


def unshown(ship: ShipState, sheets: Sequence[Markable]) -> list[str]:
    """In words, the marks that have no place on these drawings."""
    told = []
    for key, value in ship.marks.items():
        spot = ship.tracker.spot(key)
        if spot and not any(sheet.shows(key, value) for sheet in sheets):
            told.append(printable(spot.told(value)))
    return told


def _with_marks(blocks: Sequence[Drawing], ship: ShipState, width: float) -> list[Drawing]:
    sheets = [Markable(block, ship.tracker) for block in blocks]
    drawn = [block if block is NEW_PAGE else pencil.marked(it, ship) for block, it in zip(blocks, sheets, strict=True)]
    if others := unshown(ship, sheets):
        more = f" And {len(others) - MOST_UNSHOWN:,} more." if others[MOST_UNSHOWN:] else ""
        words = f"Also marked: {'; '.join(others[:MOST_UNSHOWN])}.{more}"
        drawn += [layout.gap(3), *layout.paragraph(words, width, forms.SMALL, bold=True, ink=pencil.INK)]
    return drawn


class _Printer:
    """Draws the ships' records with their marks."""

    def __init__(self, game: GameState, frame: Frame) -> None:
        self.game, self.frame, self.recorder = game, frame, Recorder()
        self.room = Frame(frame.width, frame.height - FOOTNOTE)

    def _posting(self, ship: ShipState) -> Posting:
        posted = posting(self.game, ship)
        return replace(posted, remarks=[*posted.remarks, f"Turn {self.game.play.turn}: {ship.verdict.lower()}"])

    def whole(self, ship: ShipState) -> list[Drawing]:
        return _with_marks(self.recorder.full(ship.report, self.room, self._posting(ship)), ship, self.frame.width)

    def _compact(self, ship: ShipState) -> Drawing | None:
        """With its munitions' records under it, and in a column if it can be. None if no page holds that."""
        frame, annex = self.frame, self.recorder.annex(ship.report, self.frame)
        for width in (frame.width,) if annex else (column_width(frame), frame.width):
            if compact := self.recorder.compact(ship.report, Frame(width, self.room.height), self._posting(ship)):
                block = layout.stack(_with_marks([compact, annex] if annex else [compact], ship, width))
                if block.height + key_height(len(block.key)) <= frame.height:
                    return block
        return None

    def packed(self, ships: Sequence[ShipState]) -> Iterator[Section]:
        """A ship that is left with a page to itself may as well fill it."""
        blocks = [self._compact(ship) for ship in ships]
        yield from (self.whole(ship) for ship, block in zip(ships, blocks, strict=True) if block is None)
        parcels = [Parcel(block, (place,)) for place, block in enumerate(blocks) if block]
        for page in sorted(pack(parcels, self.frame), key=lambda page: min(page.numbers)):
            first, *others = page.numbers
            whole = [] if others else self.whole(ships[first])
            fills_it = whole and sum(block.height for block in whole) <= self.frame.height
            yield whole if fills_it else [page.drawing()]


def on_paper(game: GameState, frame: Frame, form: str | None) -> Iterator[Section]:
    """Each starts a page, and the sides share none. A lost ship has no record, unless every ship is lost."""
    ships, printer = [ship for ship in game.ships if ship.standing != "lost"] or game.ships, _Printer(game, frame)
    if form == "pages" or (form is None and len(ships) <= MOST_WITH_A_PAGE_EACH):
        yield from map(printer.whole, ships)
        return
    for side in range(len(game.sides)):
        yield from printer.packed([ship for ship in ships if ship.side == side])
