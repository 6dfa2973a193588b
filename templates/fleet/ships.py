"""A fleet's ships, numbered: as whole records, compact ones, or cards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from templates import layout, typeface
from templates.fleet.packing import SPACING, Form, Parcel, column_width
from templates.paging import key_height, running_head
from templates.paper import Frame
from templates.record import Posting, Recorder
from templates.registry import template
from templates.shapes import Drawing, Placed, Rect, Shape, Text
from templates.template import Carried

# An annex starts with a gutter, which is the rest of its head's room.
ANNEX_HEAD = 11.0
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
    return f"Bay {place.bay} of {roster.by_number[place.carrier].label}" if place else ""


def posting(roster: Roster, vessel: Vessel) -> Posting:
    def bay_of(carried: Vessel) -> int:
        return roster.places[carried.number].bay

    design_name = vessel.report.design.name
    remarks = [f"{design_name} class" if vessel.name != design_name else "", _berth(roster, vessel)]
    by_bay = groupby(sorted(roster.carried.get(vessel.number, ()), key=bay_of), bay_of)
    aboard = {bay: tuple(Carried(it.number, it.report.design.name) for it in craft) for bay, craft in by_bay}
    return Posting(vessel.name, vessel.number, remarks, aboard, notes=not vessel.copy)


def compact_forms(roster: Roster, vessel: Vessel, frame: Frame, recorder: Recorder, samples: bool) -> list[Form]:
    """Its record in a column and across the page, with any annex under it or apart: whichever of them fit a page."""
    posted, numbers = posting(roster, vessel), (vessel.number,)
    forms: list[Form] = []
    for width in (column_width(frame), frame.width):
        if not (block := recorder.compact(vessel.report, Frame(width, frame.height), posted)):
            continue
        if annex := recorder.annex(vessel.report, frame, samples):
            head = replace(running_head(vessel.label, annex.width), height=ANNEX_HEAD)
            forms.append((Parcel(layout.stack([block, annex]), numbers),))
            forms.append((Parcel(block, numbers), Parcel(layout.stack([head, annex]), numbers, annex=True)))
        else:
            forms.append((Parcel(block, numbers),))
    return [form for form in forms if all(it.height + key_height(len(it.key)) <= frame.height for it, *_ in form)]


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


def _face(report: Report, size: Frame) -> Drawing | None:
    """For a card of this size or, failing that, for one as wide as two."""
    card = template(report.game.id).card
    inside = Frame(size.width - 2 * CARD_PAD, size.height - CARD_HEAD - CARD_PAD)
    wide = inside._replace(width=inside.width + size.width + CARD_GAP)
    return (card(report, inside) or card(report, wide)) if card else None


def _faces(reports: Sequence[Report], frame: Frame, codes: int = 0) -> tuple[Frame, list[Drawing | None]]:
    """The size of a card that leaves room for a key of so many codes, and each design's face for it."""
    height = (frame.height - key_height(codes) + SPACING) / CARDS_DOWN - SPACING
    size = Frame((column_width(frame) - CARD_GAP) / 2, height)
    faces = [_face(report, size) for report in reports]
    needed = len({code for face in faces if face for code in face.key})
    return (size, faces) if key_height(needed) <= key_height(codes) else _faces(reports, frame, needed)


def cards(roster: Roster, frame: Frame) -> list[Parcel]:
    """Every craft that is small enough for a card, one or two to a column. All are as tall as the tallest needs."""
    reports = {id(vessel.report): vessel.report for vessel in roster.vessels}
    size, faces = _faces(list(reports.values()), frame)
    tallest = max((face.height for face in faces if face), default=0)
    size = size._replace(height=min(size.height, CARD_HEAD + tallest + 2 * CARD_PAD))
    face_of = dict(zip(reports, faces, strict=True))
    narrow, wide = {}, []
    for vessel in roster.vessels:
        if (face := face_of[id(vessel.report)]) is None or vessel.number in roster.carried:
            continue
        if face.width > size.width:
            wide.append(Parcel(_card(roster, vessel, face, size._replace(width=column_width(frame))), (vessel.number,)))
        else:
            narrow[vessel.number] = _card(roster, vessel, face, size)
    numbers = list(narrow)
    pairs = [tuple(numbers[start : start + 2]) for start in range(0, len(numbers), 2)]
    return [*wide, *(Parcel(layout.beside([narrow[it] for it in pair], CARD_GAP), pair) for pair in pairs)]
