"""Every ship of a fleet, numbered: whole records, and cards for those small enough."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from templates import layout, typeface
from templates.paging import NEW_PAGE, key_height
from templates.paper import Frame
from templates.record import SPACING, Posting, Recorder
from templates.registry import template
from templates.shapes import Drawing, Placed, Rect, Shape, Text

CARDS_ACROSS = CARDS_DOWN = 4
CARD_PAD = 3.0
CARD_HEAD = 19.0
USUAL_KEY = 16


def number_runs(vessels: Iterable[Vessel]) -> str:
    """Such as "#5–12 (Gnat), #13 Kestrel"."""
    runs = []
    for _, run in groupby(enumerate(vessels), lambda item: (item[1].squadron, item[1].number - item[0])):
        first, *rest = (vessel for _, vessel in run)
        runs.append(f"#{first.number}–{rest[-1].number} ({first.report.design.name})" if rest else first.label)
    return ", ".join(runs)


def carrier_text(roster: Roster, vessel: Vessel) -> str:
    place = roster.places.get(vessel.number)
    return f"Aboard {roster.vessels[place.carrier - 1].label}, bay {place.bay}" if place else ""


def _aboard(roster: Roster, carrier: Vessel) -> dict[int, str]:
    def bay_of(vessel: Vessel) -> int:
        return roster.places[vessel.number].bay

    aboard = sorted(roster.carried.get(carrier.number, ()), key=bay_of)
    return {bay: number_runs(vessels) for bay, vessels in groupby(aboard, bay_of)}


def _records(roster: Roster, vessels: list[Vessel], frame: Frame) -> Iterator[list[Drawing]]:
    recorder = Recorder()
    for vessel in vessels:
        design_name = vessel.report.design.name
        remarks = [f"Class: {design_name}" if vessel.name != design_name else "", carrier_text(roster, vessel)]
        posting = Posting(vessel.name, vessel.number, remarks, _aboard(roster, vessel), not vessel.copy)
        yield recorder.full(vessel.report, frame, posting)
        yield [layout.gap(SPACING)]


def _short_place(roster: Roster, vessel: Vessel) -> str:
    """The bay comes first, since a card may cut the carrier's name short."""
    place = roster.places.get(vessel.number)
    return f"Bay {place.bay} of {roster.vessels[place.carrier - 1].label}" if place else ""


def _card(roster: Roster, vessel: Vessel, face: Drawing, size: Frame) -> Drawing:
    report, room = vessel.report, size.width - 2 * CARD_PAD
    flags = ["" if report.legal else "NOT LEGAL", "" if report.house_rules is None else "House rules"]
    about = " · ".join(filter(None, [*flags, _short_place(roster, vessel) or report.design.name]))
    shapes: list[Shape] = [
        Rect(0, 0, size.width, size.height, weight=0.5),
        Text(CARD_PAD, 10, typeface.elided(vessel.label, 8, room, True), 8, True),
        Text(CARD_PAD, 17.5, typeface.elided(about, 6, room, not report.legal), 6, not report.legal, ink="muted"),
        Placed(CARD_PAD, CARD_HEAD + 1, face),
    ]
    return Drawing(size.width, size.height, shapes, face.key)


def _faces(reports: list[Report], frame: Frame, codes: int) -> tuple[Frame, list[Drawing | None]]:
    """The size of a card that leaves room for a key of so many codes, and each design's face for it."""
    size = Frame(frame.width / CARDS_ACROSS, (frame.height - key_height(codes)) / CARDS_DOWN - 0.01)
    inside = Frame(size.width - 2 * CARD_PAD, size.height - CARD_HEAD - CARD_PAD)
    cards = (template(report.game.id).card for report in reports)
    faces = [card(report, inside) if card else None for card, report in zip(cards, reports, strict=True)]
    needed = len({code for face in faces if face for code in face.key})
    return (size, faces) if needed <= codes else _faces(reports, frame, needed)


def ship_sections(roster: Roster, frame: Frame) -> Iterator[list[Drawing]]:
    size, faces = _faces(roster.reports, frame, USUAL_KEY)
    yield from _records(roster, [vessel for vessel in roster.vessels if not faces[vessel.squadron]], frame)
    cards = [_card(roster, vessel, face, size) for vessel in roster.vessels if (face := faces[vessel.squadron])]
    rows = [layout.beside(cards[start : start + CARDS_ACROSS]) for start in range(0, len(cards), CARDS_ACROSS)]
    for start in range(0, len(rows), CARDS_DOWN):
        page = rows[start : start + CARDS_DOWN]
        yield [NEW_PAGE, *page] if len(page) == CARDS_DOWN else page
