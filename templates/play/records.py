"""The records of a game's ships, for the screen and for paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.play.state import GameState, ShipState
from rules.wording import printable
from templates import forms, layout
from templates.paging import NEW_PAGE, Section, key_block
from templates.paper import PAPERS, Frame
from templates.play import pencil
from templates.play.targets import Markable
from templates.record import Posting, Recorder
from templates.shapes import Drawing
from templates.template import Carried

MOST_UNSHOWN = 60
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


def on_paper(game: GameState, frame: Frame, packed: bool) -> Iterator[Section]:
    """Packed records share pages; whole ones each start their own."""
    recorder, room = Recorder(), Frame(frame.width, frame.height - FOOTNOTE)
    for ship in game.ships:
        posted = posting(game, ship)
        posted = replace(posted, remarks=[*posted.remarks, f"Turn {game.play.turn}: {ship.verdict.lower()}"])
        if packed and (compact := recorder.compact(ship.report, room, posted)):
            yield [layout.gap(8), *_with_marks([compact], ship, frame.width)]
        else:
            yield from (
                [NEW_PAGE],
                _with_marks(recorder.full(ship.report, room, posted), ship, frame.width),
                [NEW_PAGE],
            )
