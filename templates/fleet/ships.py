"""A fleet's ships, numbered: as whole records, compact ones, or cards."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from templates import layout, typeface
from templates.fleet.packing import SPACING, Parcel, column_width
from templates.paging import key_height
from templates.paper import Frame
from templates.record import Posting, Recorder
from templates.registry import template
from templates.shapes import Drawing, Placed, Rect, Shape, Text

CARDS_DOWN = 4
CARD_GAP = 4.0
CARD_PAD = 3.0
CARD_HEAD = 21.0


def number_runs(vessels: Iterable[Vessel]) -> str:
    """Such as "#5–12 (Gnat), #13 Kestrel"."""
    runs = []
    for _, run in groupby(enumerate(vessels), lambda item: (item[1].squadron, item[1].number - item[0])):
        first, *rest = (vessel for _, vessel in run)
        runs.append(f"#{first.number}–{rest[-1].number} ({first.report.design.name})" if rest else first.label)
    return ", ".join(runs)


def _berth(roster: Roster, vessel: Vessel) -> str:
    """The bay comes first, since a card may cut the carrier's name short."""
    place = roster.places.get(vessel.number)
    return f"Bay {place.bay} of {roster.vessels[place.carrier - 1].label}" if place else ""


def posting(roster: Roster, vessel: Vessel) -> Posting:
    def bay_of(carried: Vessel) -> int:
        return roster.places[carried.number].bay

    design_name = vessel.report.design.name
    remarks = [f"{design_name} class" if vessel.name != design_name else "", _berth(roster, vessel)]
    by_bay = groupby(sorted(roster.carried.get(vessel.number, ()), key=bay_of), bay_of)
    aboard = {bay: number_runs(craft) for bay, craft in by_bay}
    return Posting(vessel.name, vessel.number, remarks, aboard, notes=not vessel.copy)


def compact_forms(roster: Roster, vessel: Vessel, frame: Frame, recorder: Recorder) -> list[Parcel]:
    """Its record in a column and across the page, or whichever of them it fits."""
    posted, forms = posting(roster, vessel), []
    for width in (column_width(frame), frame.width):
        block = recorder.compact(vessel.report, Frame(width, frame.height), posted)
        if block and block.height + key_height(len(block.key)) <= frame.height:
            forms.append(Parcel(block, (vessel.number,)))
    return forms


def _card(roster: Roster, vessel: Vessel, face: Drawing, size: Frame) -> Drawing:
    report, room = vessel.report, size.width - 2 * CARD_PAD - 2
    flags = ["" if report.legal else "NOT LEGAL", "" if report.house_rules is None else "House rules"]
    design_name = report.design.name if report.design.name != vessel.name else report.summary.kind
    about = " · ".join(filter(None, [*flags, _berth(roster, vessel) or design_name]))
    ink = "muted" if report.legal else "accent"
    shapes: list[Shape] = [
        Rect(0, 0, size.width, size.height, None, "tab", 0.8, 4),
        Text(CARD_PAD + 1, 11.5, typeface.elided(vessel.label, 8, room, True), 10, True, ink="tab", max_width=room),
        Text(CARD_PAD + 1, 19, typeface.elided(about, 6.5, room, not report.legal), 6.5, not report.legal, ink=ink),
        Placed(CARD_PAD, CARD_HEAD, face),
    ]
    return Drawing(size.width, size.height, shapes, face.key)


def _faces(reports: Sequence[Report], frame: Frame, codes: int = 0) -> tuple[Frame, list[Drawing | None]]:
    """The size of a card that leaves room for a key of so many codes, and each design's face for it."""
    height = (frame.height - key_height(codes) + SPACING) / CARDS_DOWN - SPACING
    size = Frame((column_width(frame) - CARD_GAP) / 2, height)
    inside = Frame(size.width - 2 * CARD_PAD, size.height - CARD_HEAD - CARD_PAD)
    cards = (template(report.game.id).card for report in reports)
    faces = [card(report, inside) if card else None for card, report in zip(cards, reports, strict=True)]
    needed = len({code for face in faces if face for code in face.key})
    return (size, faces) if key_height(needed) <= key_height(codes) else _faces(reports, frame, needed)


def card_pairs(roster: Roster, frame: Frame) -> list[Parcel]:
    """Every craft that is small enough for a card, two to a column. All are as tall as the tallest needs."""
    reports = {id(vessel.report): vessel.report for vessel in roster.vessels}
    size, faces = _faces(list(reports.values()), frame)
    tallest = max((face.height for face in faces if face), default=0)
    size = size._replace(height=min(size.height, CARD_HEAD + tallest + 2 * CARD_PAD))
    face_of = dict(zip(reports, faces, strict=True))
    cards = {
        vessel.number: _card(roster, vessel, face, size)
        for vessel in roster.vessels
        if (face := face_of[id(vessel.report)]) and vessel.number not in roster.carried
    }
    numbers = list(cards)
    pairs = [tuple(numbers[start : start + 2]) for start in range(0, len(numbers), 2)]
    return [Parcel(layout.beside([cards[it] for it in pair], CARD_GAP), pair) for pair in pairs]
