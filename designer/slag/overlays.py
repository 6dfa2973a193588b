"""What the editor draws over a ship: findings, cover, the selection and the mirror's axis."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF

from designer.slag.workspace import Workspace
from designer.window.controls.theme import GLYPHS
from rules.slag.geometry import edge_neighbours
from rules.slag.model import Cell
from rules.slag.ship import Ship
from templates.shapes import Line, Rect, Shape, Text, label_in, outline


def cell_rect(cell: Cell, pitch: float, inset: float = 0) -> Rect:
    side = pitch - 2 * inset
    return Rect(cell[1] * pitch + inset, cell[0] * pitch + inset, side, side, radius=pitch * 0.06)


def _badge(x: float, y: float, glyph: str, ink: str, pitch: float) -> Iterator[Shape]:
    side = pitch * 0.28
    disc = Rect(x - side / 2, y - side / 2, side, side, ink, "paper", 1, side / 2)
    yield from (disc, label_in(disc, glyph, side * 0.72, bold=True, ink="paper"))


def marked_cells(workspace: Workspace) -> dict[Cell, str]:
    """The worst severity that each box is marked with. Things still to do mark nothing."""
    report = workspace.document.report
    marks: dict[Cell, str] = {}
    for finding in report.planned_findings:
        if finding.severity != "advice" and not (finding.to_do and report.outlook):
            for target in finding.targets:
                if target.startswith("/boxes/"):
                    marks.setdefault(report.design.boxes[int(target[7:])].cell, finding.severity)
    return marks


def finding_mark(severity: str, cell: Cell, pitch: float) -> Iterator[Shape]:
    return _badge((cell[1] + 0.17) * pitch, (cell[0] + 0.17) * pitch, GLYPHS[severity], severity, pitch)


def _arrow(outer: Cell, inner: Cell, ink: str, pitch: float) -> Line:
    """A wedge on the edge that two boxes share, pointing at the one that is covered."""
    down, right = inner[0] - outer[0], inner[1] - outer[1]
    x, y = outer[1] + 0.5 + right / 2, outer[0] + 0.5 + down / 2
    corners = ((0.17, 0), (-0.13, 0.16), (-0.13, -0.16))
    points = [
        ((x + along * right + aside * down) * pitch, (y + along * down + aside * right) * pitch)
        for along, aside in corners
    ]
    return Line(points, "paper", 1, fill=ink)


def cover_marks(ship: Ship, shown: set[Cell] | None, pitch: float) -> Iterator[Shape]:
    """Wedges for the inner boxes in `shown` (None for all), and always for those that are short of cover."""
    short = {cell for shortage in ship.cover.shortages for cell in shortage.inner}
    contested = {cell: shortage for shortage in ship.cover.shortages for cell in shortage.contested}
    for outer, inner in ship.cover.protects.items():
        if outer not in contested and (shown is None or inner in short or inner in shown or outer in shown):
            yield _arrow(outer, inner, "good", pitch)
    for cell, shortage in contested.items():
        yield from (_arrow(cell, near, "error", pitch) for near in edge_neighbours(cell) if near in shortage.inner)
        yield cell_rect(cell, pitch, pitch * 0.06)._replace(stroke="error", weight=2, dashed=True)
        yield from _badge((cell[1] + 0.83) * pitch, (cell[0] + 0.83) * pitch, "?", "error", pitch)


def guides(workspace: Workspace, extent: QRectF, pitch: float) -> Iterator[Shape]:
    if workspace.mirror is not None:
        x, top, bottom = (workspace.mirror + 1) / 2 * pitch, extent.top() - 30, extent.bottom() + 30
        yield Line(((x, top * pitch), (x, bottom * pitch)), "series-4", 1.5, dashed=True)
    if workspace.ship.parts:
        yield from end_marks(extent, pitch)


def end_marks(extent: QRectF, pitch: float) -> tuple[Text, Text]:
    """Ahead of the hull, and behind it."""
    centre, size = extent.center().x() * pitch, max(10, pitch * 0.24)
    return (
        Text(centre, extent.top() * pitch - size * 0.5, "▲ FRONT", size, True, "center", "muted"),
        Text(centre, extent.bottom() * pitch + size * 1.2, "▼ REAR", size, True, "center", "muted"),
    )


def grips(workspace: Workspace, lines: Iterable[Shape], pitch: float) -> Iterator[Shape]:
    """The handles at the ends of the midline among `lines`, the selection's outline and the cursor's corners."""
    side = pitch * 0.22
    for midline in (line for line in lines if isinstance(line, Line) and line.tag == "midline"):
        for x, y in (midline.points[0], midline.points[-1]):
            yield Rect(x - side / 2, y - side / 2, side, side, "paper", "accent", 2, side / 2)
    selected = [part.cell for part in workspace.selected]
    yield from (edge._replace(stroke="accent") for edge in outline(selected, pitch, 3))
    yield from cursor_corners(workspace.cursor, pitch, "accent", 5)


def cursor_corners(cell: Cell, pitch: float, ink: str, weight: float) -> Iterator[Shape]:
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
        x, y = (cell[1] + across) * pitch, (cell[0] + down) * pitch
        arm_x, arm_y = x + (0.5 - across) * pitch * 0.5, y + (0.5 - down) * pitch * 0.5
        yield Line(((arm_x, y), (x, y), (x, arm_y)), ink, weight)
