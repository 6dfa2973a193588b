"""What damage and heat do: the figures that fall as squares are lost, and the tracks."""

from collections.abc import Sequence

from rules.terajoule import upkeep, yields
from rules.terajoule.craft import Craft
from rules.terajoule.game import GAME
from rules.terajoule.upkeep import Working
from rules.wording import listed
from templates import forms, layout, phrases
from templates.forms import Step
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Shape, Text
from templates.terajoule.armament import NOW_WIDTH

BUILT_WIDTH = 23.0
TALLEST_ROW = 44.0
HEAT_ROWS = 3
# The least of the heat track that lies past the sinks.
PAST_THE_SINKS = 3


def _row(figure: Working, built: str, width: float, height: float, banded: bool) -> Drawing:
    """A low row has no room to say what its figure does."""
    room, middle = width - NOW_WIDTH - BUILT_WIDTH - 5, height / 2
    box = min(NOW_WIDTH, height - 2.4)
    shapes: list[Shape] = [Rect(0, 0, width, height, "band", None)] if banded else []
    if height < 18:
        shapes.append(Text(2, middle + 3, figure.name, 8.5, True, max_width=room))
    else:
        shapes.append(Text(2, middle - 1, figure.name, 8.5, True, max_width=room))
        shapes.append(Text(2, middle + 7, figure.use, 6.5, ink="muted", max_width=room))
    shapes += [
        Text(
            width - NOW_WIDTH - 2 - BUILT_WIDTH / 2, middle + 3.8, built, 10.5, True, "center", "ink", BUILT_WIDTH - 1
        ),
        forms.now_box(width - NOW_WIDTH - 1, middle - box / 2, NOW_WIDTH, box, upkeep.figure_id(figure.system)),
    ]
    return Drawing(width, height, shapes)


def figure_rows(figures: Sequence[tuple[Working, str]], frame: Frame, least_row: float = 19.5) -> list[Drawing]:
    """Each figure as built, beside a box for what is left of it."""
    width = frame.width
    heads = (("BUILT", width - NOW_WIDTH - 2 - BUILT_WIDTH / 2), ("NOW", width - 1 - NOW_WIDTH / 2))
    head = Drawing(width, 8, [Text(x, 5.5, title, 6.5, True, "center", "muted") for title, x in heads])
    height = max(least_row, min(TALLEST_ROW, (frame.height - head.height) / len(figures)))
    return [head, *(_row(*pair, width, height, index % 2 == 0) for index, pair in enumerate(figures))]


def figures_of(craft: Craft) -> list[tuple[Working, str]]:
    """With each figure as it is printed."""
    return [
        *((figure, f"{figure.value:,}") for figure in upkeep.stores(craft)),
        *((figure, f"{figure.value}d6") for figure in upkeep.defences(craft)),
    ]


def remarks(craft: Craft) -> list[str]:
    """House systems and options, which an opponent should know of."""
    rows = (row for row in craft.systems if row.total_points and row.system.kind == "House systems")
    lines = [f"{row.system.name}: {yields.system_text(craft, row)}." for row in rows if not row.system.weapon]
    options = [option.label for option in GAME.options if craft.has(option.id)]
    options += [f"Banks of {craft.design.bank_size}"] if craft.design.bank_size > 1 else []
    return [*lines, *([f"Options: {listed(options)}."] if options and not craft.carrier else [])]


def still_working(craft: Craft, frame: Frame) -> list[Drawing]:
    lines = ["Take 1 off for each outline that is hit, or 5 for one marked ×5, and so on."]
    if craft.points_of("point-defense"):
        lines.append("A die of point defense may instead score 1 hit on a craft in the hex.")
    notes = [layout.gap(2), *forms.small_print(" ".join([*lines, *remarks(craft)]), frame.width)]
    room = Frame(frame.width, frame.height - sum(note.height for note in notes))
    return [*figure_rows(figures_of(craft), room), *notes]


def at_a_glance(craft: Craft, frame: Frame) -> list[Drawing]:
    """For a compact record."""
    notes = [block for line in remarks(craft) for block in forms.small_print(line, frame.width)]
    return [*figure_rows(figures_of(craft), Frame(frame.width, 0), 12.5), *notes]


def order_of_fire(frame: Frame) -> list[Drawing]:
    steps = layout.paragraph(" › ".join(upkeep.FIRE_STEPS), frame.width, bold=True)
    ram = "If it rams a heavier craft, both take its mass in hits for each point by which their vectors differ."
    return forms.spread(
        [steps, forms.small_print(f"Damage is taken after each step. {ram}", frame.width)], frame.height
    )


def cells(steps: Sequence[Step], width: float, tag: str) -> list[Drawing]:
    """A track that spans the width."""
    across = _across(width)
    cell = (width + forms.CELL_GAP) / across - forms.CELL_GAP
    return forms.track("", steps, width, tag, label_width=0, cell_width=cell, size=9)


def _across(width: float) -> int:
    return int((width + forms.CELL_GAP) // (forms.TICK + forms.CELL_GAP))


def heat_track(craft: Craft, width: float) -> list[Drawing]:
    """It runs past what is safe, to the end of a row. A long one starts just short of that."""
    across, safe = _across(width), upkeep.safe_heat(craft.radiators, craft.heat_sinks)
    first = max(0, safe + PAST_THE_SINKS + 1 - HEAT_ROWS * across)
    rows = min(HEAT_ROWS, -(-(max(upkeep.hottest_turn(craft), safe + PAST_THE_SINKS) + 1 - first) // across))
    notes = {it: upkeep.heat_note(it, craft.radiators, craft.heat_sinks) for it in range(first, first + rows * across)}
    steps = [
        Step(heat, fill="danger" if heat > safe else "box", tag=f"heat={heat}", note=note, figure=f"heat/{heat}")
        for heat, note in notes.items()
    ]
    rule = "Each point over that is a hit. The cells show this {}."
    printed, in_play = (rule.format(words.lower()) for words in (phrases.AS_BUILT, phrases.AS_MARKED))
    return [
        *cells(steps, width, "heat"),
        *figure_rows([(upkeep.SAFE_HEAT, f"{safe:,}")], Frame(width, 0)),
        *layout.paragraph(printed, width, forms.SMALL, ink="muted", pattern=in_play),
    ]
