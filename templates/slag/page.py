"""Where a ship and its panels go on the page: whichever arrangement draws the ship largest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from rules.slag.ship import Ship
from templates import layout, panels, swatches
from templates.paging import NEW_PAGE, key_height
from templates.panels import GUTTER, PAD, TRIM, Across, Down, Panel, Part
from templates.paper import Frame
from templates.shapes import Drawing
from templates.slag import drawing
from templates.slag.drawing import GOOD_PITCH, SMALLEST_PITCH
from templates.slag.outline import silhouette
from templates.slag.pieces import in_pieces

LARGEST_PITCH = 66.0
# Boxes this large leave no reason to try another arrangement.
ROOMY_PITCH = 38.0
NARROW_COLUMN = 206.0
SLIM_COLUMN = 150.0
# A plainer arrangement is kept unless another draws the ship this much larger.
WORTH_CHANGING = 1.1


class Systems:
    """The ship's own panel, at any size."""

    def __init__(self, ship: Ship, legend: bool = True) -> None:
        self.ship = ship
        self.legend = drawing.marks(ship) if legend else {}
        self.across, self.down = drawing.cells_across_and_down(ship)
        self._legends: dict[float, list[Drawing]] = {}

    def _words(self, width: float) -> list[Drawing]:
        if width not in self._legends:
            self._legends[width] = swatches.legend(self.legend, width)
        return self._legends[width]

    def _trim(self, width: float) -> float:
        return TRIM + sum(line.height + 1 for line in self._words(width - 2 * PAD))

    def pitch(self, width: float, height: float) -> float:
        return min(LARGEST_PITCH, (width - 2 * PAD) / self.across, (height - self._trim(width)) / self.down)

    def height(self, width: float, pitch: float) -> float:
        return self._trim(width) + self.down * pitch

    def panel(self, pitch: float, share: float = 1, note: str = "cross off what is lost or used up") -> Panel:
        def content(room: Frame) -> list[Drawing]:
            words = self._words(room.width)
            height = max(self.down * pitch + len(words), room.height - sum(line.height for line in words))
            return [layout.centred(display(room.width), room.width, height), *words]

        drawn: dict[float, Drawing] = {}

        def display(width: float) -> Drawing:
            return drawn.get(width) or drawn.setdefault(width, drawing.box_display(self.ship, pitch, width))

        return Panel("Systems", content, share=share, note=note)


class Plan(NamedTuple):
    pitch: float
    page: Part


def _tall(parts: Sequence[Part], width: float) -> float:
    """Their height in a column, with a gutter for each."""
    return sum(part.least_height(width) + GUTTER for part in parts)


def _split(parts: Sequence[Part], widths: tuple[float, float]) -> Iterator[tuple[list[Part], list[Part], float, float]]:
    """Each way to deal the parts into two columns, in order, with the columns' heights. The first part goes second."""
    heights = [[part.least_height(width) + GUTTER for width in widths] for part in parts]
    for sides in product((1, 0), repeat=len(parts) - 1):
        columns: tuple[list[Part], list[Part]] = [], []
        tall = [0.0, 0.0]
        for part, height, side in zip(parts, heights, (1, *sides), strict=True):
            columns[side].append(part)
            tall[side] += height[side]
        yield *columns, tall[0], tall[1]


def _balanced(parts: Sequence[Part], width: float, share: float = 1) -> tuple[Across, float]:
    """Two columns as near to one height as can be, and that height."""
    half = (width - GUTTER) / 2
    second, first, *heights = min(_split(parts, (half, half)), key=lambda split: max(split[2:]))
    return Across([Down(first), Down(second)], share=share), max(heights) - GUTTER


def _beside(systems: Systems, parts: Sequence[Part], frame: Frame, side: float) -> Plan | None:
    """The ship heads one column, over any panels for which the other has no room."""
    own = frame.width - GUTTER - side

    def merit(split: tuple[list[Part], list[Part], float, float]) -> tuple[int, float]:
        pitch = systems.pitch(own, frame.height - split[2])
        return round(pitch), -abs(systems.height(own, pitch) + split[2] - split[3])

    fitting = [split for split in _split(parts, (own, side)) if split[3] - GUTTER <= frame.height]
    if not fitting:
        return None
    under, other, used, _ = max(fitting, key=merit)
    pitch = systems.pitch(own, frame.height - used)
    return Plan(pitch, Across([Down([systems.panel(pitch), *under], share=own), Down(other, share=side)]))


def _above(systems: Systems, parts: Sequence[Part], frame: Frame) -> Plan:
    columns, height = _balanced(parts, frame.width)
    pitch = systems.pitch(frame.width, frame.height - height - GUTTER)
    return Plan(pitch, Down([systems.panel(pitch), replace(columns, grow=2)]))


def _slim(systems: Systems, parts: Sequence[Part], frame: Frame) -> Plan | None:
    """A long, thin ship beside two narrow columns."""
    rest = 2 * NARROW_COLUMN + GUTTER
    own = frame.width - GUTTER - rest
    columns, height = _balanced(parts, rest, rest)
    pitch = systems.pitch(own, frame.height)
    return Plan(pitch, Across([systems.panel(pitch, own), columns])) if height <= frame.height else None


def _one_page(systems: Systems, parts: Sequence[Part], log: Panel, frame: Frame) -> Plan | None:
    half = (frame.width - GUTTER) / 2
    above_log = Frame(frame.width, frame.height - log.least_height(frame.width) - GUTTER)
    everything = [*parts, log]
    # Each arrangement with the widest that it lets the ship be, so that hopeless ones are not worked out.
    choices: Sequence[tuple[float, Frame, Callable[[], Plan | None]]] = (
        (half, above_log, lambda: _beside(systems, parts, above_log, half)),
        (half, frame, lambda: _beside(systems, everything, frame, half)),
        (frame.width - GUTTER - NARROW_COLUMN, above_log, lambda: _beside(systems, parts, above_log, NARROW_COLUMN)),
        (frame.width - GUTTER - NARROW_COLUMN, frame, lambda: _beside(systems, everything, frame, NARROW_COLUMN)),
        (frame.width, above_log, lambda: _above(systems, parts, above_log)),
        (frame.width, frame, lambda: _above(systems, everything, frame)),
        (frame.width - 2 * (GUTTER + NARROW_COLUMN), frame, lambda: _slim(systems, everything, frame)),
    )
    best: Plan | None = None
    for width, room, arranged in choices:
        if best and best.pitch >= ROOMY_PITCH:
            break
        least = best.pitch * (WORTH_CHANGING if best.pitch >= GOOD_PITCH else 1) if best else 0
        if systems.pitch(width, room.height) > least and (plan := arranged()) and plan.pitch > least:
            best = plan if room is frame else Plan(plan.pitch, Down([plan.page, replace(log, grow=0.12)]))
    return best


def _overview(ship: Ship) -> Panel:
    def content(room: Frame) -> list[Drawing]:
        words = swatches.legend(drawing.marks(ship), room.width)
        height = max(60, room.height - sum(line.height + 2 for line in words))
        return [
            layout.centred(layout.shrunk(silhouette(ship, "hull"), room.width, height - 4, 3), room.width, height),
            *words,
        ]

    return Panel("Outline", content, grow=3, note="its boxes are on the pages that follow")


def _two_pages(systems: Systems, parts: Sequence[Part], log: Panel, frame: Frame) -> list[Drawing]:
    """The ship takes the height of a page, with such panels beside it as there is room for."""
    pitch = systems.pitch(*frame)
    own = max(SLIM_COLUMN, systems.across * pitch + 2 * PAD + 0.01)
    rest, beside = frame.width - GUTTER - own, systems.pitch(own, frame.height)
    if rest >= NARROW_COLUMN and beside >= SMALLEST_PITCH:
        ship = systems.panel(beside, own)
        return panels.fill_page(Across([ship, Down([*parts, log], share=rest)]), frame)
    spare = frame.height - systems.height(frame.width, pitch) - GUTTER
    # A wide ship leaves room below it. The last panel is kept for the log's page.
    count = next((it for it in range(len(parts) - 1, 1, -1) if _balanced(parts[:it], frame.width)[1] <= spare), 0)
    below = [replace(_balanced(parts[:count], frame.width)[0], grow=2)] if count else []
    later = _balanced(parts[count:], frame.width)[0] if parts[count + 1 :] else parts[count]
    return [
        Down([systems.panel(pitch), *below]).draw(*frame),
        NEW_PAGE,
        *panels.fill_page(Down([replace(later, grow=2), log]), frame),
    ]


def full_page(ship: Ship, choices: Sequence[Sequence[Part]], log: Panel, frame: Frame) -> list[Drawing]:
    """One page, with the first choice of panels that leaves the boxes large enough; or else more pages."""
    systems = Systems(ship)
    if systems.pitch(*frame) < drawing.NAMED_PITCH + 3:
        frame = Frame(frame.width, frame.height - key_height(len(ship.fitted)))
    alone = systems.pitch(*frame)
    if alone < SMALLEST_PITCH:
        columns = _balanced([*choices[0], _overview(ship)], frame.width)[0]
        return [*panels.fill_page(Down([columns, replace(log, grow=0.2)]), frame), *in_pieces(ship, frame)]
    for parts in choices:
        plan = _one_page(systems, parts, log, frame)
        if plan and plan.pitch >= max(SMALLEST_PITCH, min(GOOD_PITCH, alone - 1)):
            return [plan.page.draw(*frame)]
    return _two_pages(systems, choices[0], log, frame)
