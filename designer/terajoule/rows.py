"""A craft as rows of the budget editor, with its munitions opened out beneath it."""

from collections.abc import Callable, Iterator
from functools import partial

from designer.window.budget.rows import Row
from designer.window.document.fields import Choice, Number, Words
from rules.paths import Path
from rules.terajoule import yields
from rules.terajoule.craft import ANTIMATTER_STEP, MOST_ANTIMATTER, Craft


def _frame_field(craft: Craft) -> Choice:
    frames = craft.ruleset.frames.values()
    choices = [
        (frame.id, frame.name) for frame in frames if not craft.path or frame.kind != "ship" or frame is craft.frame
    ]
    return Choice("Frame", (*craft.path, "frame"), "Changing the frame keeps the payload.", choices=choices)


def _antimatter_field(craft: Craft) -> Choice:
    shares = sorted({*range(0, MOST_ANTIMATTER + 1, ANTIMATTER_STEP), craft.blueprint.antimatter})
    help = "Each 5% adds 20% to acceleration, and 1 energy a turn for each mass of power supply. It has no mass."
    return Choice("Antimatter", (*craft.path, "antimatter"), help, choices=[(share, f"{share}%") for share in shares])


def _payload_rows(craft: Craft, depth: int, fit_out: Callable[[Path], object]) -> Iterator[Row]:
    for row in craft.systems:
        name = row.system.name
        fields = [Number(f"{name} points", (*row.path, "points"), row.system.note, suffix=" pt")]
        if row.system.weapon or row.copies != 1:
            fields.append(Number(f"{name} count", (*row.path, "count"), "How many weapons like this.", prefix="× "))
        yield Row(row.path, name, fields, yields.system_text(craft, row), str(row.mass), True, depth)
    for munition in craft.munitions:
        path = munition.path[:-1]
        yield Row(
            path,
            "",
            [Words("Munition name", (*munition.path, "name")), Number("Number carried", (*path, "count"), prefix="× ")],
            yields.munition_text(craft, munition),
            str(munition.mass * munition.count),
            removable=True,
            depth=depth,
            more=[_frame_field(munition), _antimatter_field(munition)],
            buttons=[("Add parts to it", partial(fit_out, path))],
        )
        yield from _payload_rows(munition, depth + 1, fit_out)


def craft_rows(craft: Craft, fit_out: Callable[[Path], object]) -> list[Row]:
    frame = craft.frame
    payload = "any payload" if craft.payload_limit is None else f"a payload of {craft.payload_limit}"
    gives = f"acceleration {frame.acceleration}, {frame.fuel} fuel, and {payload}"
    frame_row = Row(("frame",), "Frame", [_frame_field(craft)], gives, str(frame.mass), more=[_antimatter_field(craft)])
    return [frame_row, *_payload_rows(craft, 0, fit_out)]
