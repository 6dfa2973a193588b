"""Counters for ships, for what they launch or drop, and for terrain. They are drawn 100 across, and then scaled."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from rules.fleet.roster import Roster, Vessel
from rules.report import Report
from rules.tabletop import Glimpse, Store, Terrain
from templates import layout, typeface
from templates.kit import symbols
from templates.kit.choices import Kit
from templates.record import silhouette
from templates.shapes import Drawing, Line, Placed, Rect, Shape, Text

SPAN = 100.0
MIDDLE = SPAN / 2
FLANK = 9.0
# The width between the flanks, less a margin.
INSIDE = SPAN - 2 * FLANK - 6
# For one ship. A magazine of thousands would bury the kit.
MOST_STORES = 200
_EDGE = Rect(0, 0, SPAN, SPAN, None, "muted", 0.8)
_BOW = Line(((MIDDLE, 3), (MIDDLE + 12, 17), (MIDDLE - 12, 17)), None, fill="ink")


class Counter(NamedTuple):
    """`name` gives away no more than the face does."""

    name: str
    face: Drawing


def _caption(text: str, y: float = 95, bold: bool = False) -> Text:
    return Text(MIDDLE, y, typeface.elided(text, 9.5, INSIDE, bold), 12.5, bold, "center", max_width=INSIDE)


def _within(picture: Drawing, top: float, bottom: float) -> Placed:
    fitted = layout.shrunk(picture, INSIDE, bottom - top, largest=SPAN)
    return Placed(MIDDLE - fitted.width / 2, (top + bottom - fitted.height) / 2, fitted)


def _corner(text: str, size: float) -> Text:
    return Text(FLANK + 2.5, 22, text, size, True, max_width=25)


class _Side:
    """Draws one side's counters. What they have in common is drawn once."""

    def __init__(self, kit: Kit) -> None:
        self.name, self.secret = kit.side_name, kit.counters_show == "known"
        self.ink, self.tint = f"side-{kit.side}", f"side-{kit.side}-tint"
        flank = symbols.side_pattern(kit.side, self.ink, FLANK, SPAN)
        self.blank = Placed(
            0, 0, Drawing(SPAN, SPAN, [Placed(0, 0, flank), Placed(SPAN - FLANK, 0, flank), _EDGE, _BOW])
        )
        self._outlines: dict[int, Placed] = {}
        self._stores: dict[tuple[int | None, Store], Counter] = {}

    def _outline(self, squadron: int, report: Report) -> Placed:
        if squadron not in self._outlines:
            self._outlines[squadron] = _within(silhouette(report, self.ink), 24, 83)
        return self._outlines[squadron]

    def _seen(self, glimpse: Glimpse) -> list[Shape]:
        size = f"Size {glimpse.size}".replace("-", "−")
        engines = glimpse.engines or ("No engine",)
        lines = engines if len(engines) <= 3 else (*engines[:2], f"and {len(engines) - 2} more")
        top = 95 - 11 * (len(lines) - 1)
        return [
            _within(symbols.plain_ship(self.ink), 23, top - 31),
            Text(MIDDLE, top - 13, size, 18, True, "center", max_width=INSIDE),
            *(_caption(line, top + 11 * index) for index, line in enumerate(lines)),
        ]

    def ship(self, vessel: Vessel) -> Counter:
        report, glimpse = vessel.report, vessel.report.game.tabletop.glimpse
        name = f"{self.name} {vessel.number:02}"
        if self.secret and glimpse:
            shapes = self._seen(glimpse(report.facts))
        else:
            name += f" {vessel.name}"
            shapes = [self._outline(vessel.squadron, report), _caption(vessel.name, bold=True)]
        return Counter(name, Drawing(SPAN, SPAN, [self.blank, _corner(str(vessel.number), 24), *shapes]))

    def store(self, vessel: Vessel, store: Store) -> Counter:
        """Those that are alike are one value. A hidden ship's do not say which ship carries them."""
        owner = None if self.secret and vessel.report.game.tabletop.glimpse else vessel.number
        if (owner, store) not in self._stores:
            self._stores[owner, store] = self._drawn(owner, store)
        return self._stores[owner, store]

    def _drawn(self, owner: int | None, store: Store) -> Counter:
        """Its own mark stands large, where no ship's number does, and its owner's number small."""
        picture = symbols.store_symbol(store.kind, self.tint)
        shapes: list[Shape] = [self.blank, _corner(f"#{owner}" if owner else "", 14), _caption(store.name)]
        if store.mark:
            shapes += [_within(picture, 21, 63), Text(MIDDLE, 82, store.mark, 21, True, "center", max_width=INSIDE)]
        else:
            shapes.append(_within(picture, 25, 79))
        words = self.name, f"{owner:02}" if owner else "", store.mark, store.name
        return Counter(" ".join(filter(None, words)), Drawing(SPAN, SPAN, shapes))


def _stores(vessel: Vessel) -> Iterable[Store]:
    return vessel.report.game.tabletop.stores(vessel.report.facts)


def fleet_counters(roster: Roster, kit: Kit) -> Iterator[Counter]:
    """The ships, and then their stores."""
    side = _Side(kit)
    yield from map(side.ship, roster.vessels)
    for vessel in roster.vessels:
        yield from (side.store(vessel, store) for store in islice(_stores(vessel), MOST_STORES))


def short_of_counters(roster: Roster) -> list[Vessel]:
    return [vessel for vessel in roster.vessels if any(islice(_stores(vessel), MOST_STORES, None))]


def _neutral(name: str, picture: Drawing) -> Counter:
    return Counter(name, Drawing(SPAN, SPAN, [_EDGE, _within(picture, 6, 81), _caption(name, bold=True)]))


def terrain_counter(terrain: Terrain) -> Counter:
    return _neutral(terrain.name, symbols.terrain_symbol(terrain.kind))


def turn_marker() -> Counter:
    return _neutral("Turn", symbols.hourglass())
