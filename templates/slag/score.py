"""The panels that are filled in as a battle goes on: points lost, and the log of turns."""

from collections.abc import Sequence
from functools import cache

from rules.slag import reckoning
from rules.slag.ship import Ship
from rules.wording import number
from templates import forms, layout
from templates.panels import Panel
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Shape, Text

LABELS = 64.0
NARROWEST_COLUMN = 21.0
LOG_ROW = 13.5
LOG_GAP = 4.0
RECKONER = 24.5
MODES = "Mode: note close combat, a sprint, a drift or silent running."


def _counts(boxes: int, columns: int) -> Sequence[int]:
    """Every count if there is room, or else a few from which the rest can be added up."""
    if boxes <= columns:
        return range(1, boxes + 1)
    choices = ([*range(1, 10), *range(10, 100, 5)], [1, 2, 3, 4, 5, *range(10, 100, 10)], [1, 2, 3, 5, 10, 20, 50, 100])
    usable = [[count for count in choice if count < boxes] for choice in choices]
    return next((choice for choice in usable if len(choice) <= columns), usable[-1][:columns])


def reckoner(ship: Ship, width: float) -> Drawing:
    """Boxes lost against the points that they count for."""
    last = 26.0
    counts = _counts(len(ship.parts), int((width - LABELS - last) // NARROWEST_COLUMN))
    step = (width - LABELS - last) / max(1, len(counts))
    cells = [(str(count), number(reckoning.points_for(ship, count)), step) for count in counts]
    shapes: list[Shape] = [
        Rect(0, 9.5, width, 13, "band", None),
        Text(3, 7, "Boxes lost or used", 7.5, ink="muted", max_width=LABELS - 5),
        Text(3, 19.2, "Points", 8.5, True),
    ]
    x = LABELS
    for count, points, room in [*cells, ("ship", number(ship.cost), last)]:
        shapes += [
            Text(x + room / 2, 7, count, 7.5, False, "center", "muted"),
            Text(x + room / 2, 19.2, points, 8.5, True, "center", max_width=room - 2),
        ]
        x += room
    return Drawing(width, RECKONER, shapes)


def _other_levels(ship: Ship) -> str:
    return " ".join(
        f"A {level} tech box counts {number(points)}."
        for level, points in reckoning.points_at_other_levels(ship).items()
    )


def points_line(ship: Ship) -> str:
    each = f"Each box lost or used counts {number(ship.cost_per_system)}; the whole ship, {number(ship.cost)}."
    return f"{each} {_other_levels(ship)}".strip()


def _log_rows(ship: Ship) -> dict[str, str]:
    rows = {
        "thrust": ("Thrust, mode", not ship.is_base),
        "screens": ("Screens as armor", ship.count["FS"]),
        "field": ("Field holds", ship.count["AF"]),
        "point-defence": ("Point defence", any(part.system.delivery in ("gun", "missile") for part in ship.parts)),
        "missiles": ("Missile hits due", True),
        "points": ("Points lost", True),
    }
    return {key: label for key, (label, used) in rows.items() if used}


def turns_panel(ship: Ship) -> Panel:
    rows = _log_rows(ship)
    others = f"{'' if ship.is_base else MODES} {_other_levels(ship)}".strip()

    @cache
    def words(width: float) -> Drawing:
        return layout.stack(forms.small_print(others, width) if others else [])

    def below_log(width: float) -> float:
        return LOG_GAP + RECKONER + words(width).height

    def content(room: Frame) -> list[Drawing]:
        log = forms.turn_log(
            rows, Frame(room.width, room.height - below_log(room.width)), label_width=LABELS, least_row=LOG_ROW
        )
        return [log, layout.gap(LOG_GAP), reckoner(ship, room.width), words(room.width)]

    def measure(width: float) -> float:
        return forms.LOG_HEAD + len(rows) * LOG_ROW + below_log(width)

    return Panel("Turns and score", content, grow=0.5, note="the side that loses fewer points wins", measure=measure)
