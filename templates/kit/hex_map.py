"""A numbered hex map, cut into sheets that join edge to edge. Until it is scaled, neighbouring hexes are 1 apart."""

from collections.abc import Iterator
from itertools import pairwise, product
from string import ascii_uppercase
from typing import NamedTuple

from rules.slag.combat import hexes
from templates import layout
from templates.kit.choices import Kit
from templates.kit.heads import HEAD, strip_head
from templates.paper import Frame
from templates.shapes import MM, Drawing, Line, Placed, Point, Shape, Text

# How many of the rules' pages of map there are each way.
PAGES_EACH_WAY = {"small": 1, "large": 2}
EDGE = 3**-0.5
COLUMN = 1.5 * EDGE
# The smallest hex that holds a square of side 1, whichever hexside it faces.
HEX_PER_COUNTER = (1 + 3**0.5) / 2
# Beyond a cut, for the name of the next sheet.
BORDER = 8.0
MARK = 4.0
_CORNERS = ((-EDGE, 0), (-EDGE / 2, -0.5), (EDGE / 2, -0.5), (EDGE, 0), (EDGE / 2, 0.5), (-EDGE / 2, 0.5), (-EDGE, 0))


class Span(NamedTuple):
    """The columns, or the rows, on one sheet, and where the sheet is cut before and after them."""

    lines: range
    start: float
    end: float


def _spans(count: int, step: float, ends: tuple[float, float], sheets: int) -> list[Span]:
    """As even as they go. A cut falls halfway between two columns or rows, and so on no number."""
    firsts = [count * sheet // sheets for sheet in range(sheets + 1)]
    cuts = [ends[0], *((first - 0.5) * step for first in firsts[1:-1]), ends[1]]
    return [Span(range(*lines), *cut) for lines, cut in zip(pairwise(firsts), pairwise(cuts), strict=True)]


def _borders(index: int, sheets: int) -> tuple[float, float]:
    """Before and after a sheet's piece of map. Only a cut edge has one."""
    return BORDER * (index > 0), BORDER * (index < sheets - 1)


def _clipped(one: Point, other: Point, across: Span, down: Span) -> tuple[Point, Point] | None:
    low, high = 0.0, 1.0
    for start, end, span in zip(one, other, (across, down), strict=True):
        if start != end:
            enters, leaves = sorted((cut - start) / (end - start) for cut in (span.start, span.end))
            low, high = max(low, enters), min(high, leaves)
        elif not span.start - 1e-6 <= start <= span.end + 1e-6:
            return None

    def along(part: float) -> Point:
        return one[0] + (other[0] - one[0]) * part, one[1] + (other[1] - one[1]) * part

    return (along(low), along(high)) if high - low > 1e-6 else None


class HexMap:
    def __init__(self, kit: Kit, frame: Frame) -> None:
        self.frame, self.scale = frame, kit.counter_size * MM * HEX_PER_COUNTER
        self.columns, self.rows = (PAGES_EACH_WAY[kit.map] * it for it in (hexes.PAGE_COLUMNS, hexes.PAGE_ROWS))
        self.across = self._fewest(self.columns, COLUMN, (-EDGE, (self.columns - 1) * COLUMN + EDGE), frame.width)
        self.down = self._fewest(self.rows, 1, (-0.5, self.rows), frame.height - HEAD)

    def _fewest(self, count: int, step: float, ends: tuple[float, float], room: float) -> list[Span]:
        def fits(spans: list[Span]) -> bool:
            return all(self._length(span) + sum(_borders(at, len(spans))) <= room for at, span in enumerate(spans))

        return next(filter(fits, (_spans(count, step, ends, sheets) for sheets in range(1, count + 1))))

    def _length(self, span: Span) -> float:
        return (span.end - span.start) * self.scale

    def _hexes(self, across: Span, down: Span) -> Iterator[Shape]:
        def on_paper(point: Point) -> Point:
            return (point[0] - across.start) * self.scale, (point[1] - down.start) * self.scale

        columns = range(max(0, across.lines.start - 1), min(self.columns, across.lines.stop + 1))
        edges: dict[Point, tuple[Point, Point] | None] = {}
        for column, row in product(columns, range(max(0, down.lines.start - 1), down.lines.stop)):
            sector = hexes.sector_at(column, row)
            x, y = hexes.centre(sector)
            for one, other in pairwise((x + dx, y + dy) for dx, dy in _CORNERS):
                # Two hexes share an edge, and it is drawn once.
                edges[round(one[0] + other[0], 2), round(one[1] + other[1], 2)] = _clipped(one, other, across, down)
            if column in across.lines and row in down.lines:
                yield Text(*on_paper((x, y - 0.37)), hexes.label(sector), self.scale * 0.1, align="center", ink="muted")
        yield from (Line([on_paper(end) for end in edge], "nozzle", 0.7) for edge in edges.values() if edge)

    def _seam(self, one: Point, other: Point, inward: Point, neighbour: str) -> Iterator[Shape]:
        """A line to cut on, with half of two diamonds. The neighbouring sheet has the other halves."""
        yield Line((one, other), "muted", 0.4, dashed=True)
        dx, dy = inward[0] * MARK, inward[1] * MARK
        for part in (0.25, 0.75):
            x, y = one[0] + (other[0] - one[0]) * part, one[1] + (other[1] - one[1]) * part
            yield Line(((x - dy, y - dx), (x + dx, y + dy), (x + dy, y + dx)), None, fill="tab")
            yield Text(x - dx * 1.1, y - dy * 1.1 + 2.3, neighbour, 6.5, True, "center", "muted", BORDER - 1)

    def _name(self, column: int, row: int) -> str:
        return f"{ascii_uppercase[column]}{row + 1}"

    def _sheet(self, column: int, row: int) -> Drawing:
        across, down = self.across[column], self.down[row]
        width, height = self._length(across), self._length(down)
        shapes = list(self._hexes(across, down))
        for one, other, (dx, dy) in (
            ((0.0, 0.0), (width, 0.0), (0, 1)),
            ((0.0, height), (width, height), (0, -1)),
            ((0.0, 0.0), (0.0, height), (1, 0)),
            ((width, 0.0), (width, height), (-1, 0)),
        ):
            if 0 <= column - dx < len(self.across) and 0 <= row - dy < len(self.down):
                shapes += self._seam(one, other, (dx, dy), self._name(column - dx, row - dy))
        plan = f"{len(self.across)} across and {len(self.down)} down, with A1 at the top left and north up"
        note = f"{plan}. Print at actual size, cut on the dashes and match the diamonds."
        (left, right), (top, bottom) = _borders(column, len(self.across)), _borders(row, len(self.down))
        piece = Drawing(
            left + width + right, top + height + bottom, [Placed(left, top, Drawing(width, height, shapes))]
        )
        head = strip_head(f"Map sheet {self._name(column, row)}", note, self.frame.width)
        return layout.stack([head, layout.centred(piece, self.frame.width)])

    def sheets(self) -> list[Drawing]:
        return [self._sheet(column, row) for row in range(len(self.down)) for column in range(len(self.across))]
