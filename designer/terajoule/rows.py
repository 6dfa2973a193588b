"""A craft as rows of the budget editor, with its munitions folded away or opened out beneath it."""

from collections.abc import Iterator
from functools import partial

from designer.terajoule.workspace import Workspace
from designer.window.budget.rows import Fold, Row
from designer.window.document.fields import Choice, Number, Words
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


def _payload_rows(workspace: Workspace, craft: Craft, depth: int) -> Iterator[Row]:
    for row in craft.systems:
        name = row.system.name
        fields = [Number(f"{name} points", (*row.path, "points"), row.system.note, suffix=" pt")]
        if row.system.weapon or row.copies != 1:
            fields.append(Number(f"{name} count", (*row.path, "count"), "How many weapons like this.", prefix="× "))
        yield Row(row.path, name, fields, yields.row_text(craft, row.path), str(row.mass), True, depth)
    for munition in craft.munitions:
        path = munition.path[:-1]
        unfolded = path in workspace.unfolded
        yield Row(
            path,
            "",
            [Words("Munition name", (*munition.path, "name")), Number("Number carried", (*path, "count"), prefix="× ")],
            yields.munition_text(craft, munition) if unfolded else yields.contents_text(munition),
            str(munition.mass * munition.count),
            removable=True,
            depth=depth,
            more=[_frame_field(munition), _antimatter_field(munition)] if unfolded else (),
            fold=Fold(unfolded, partial(workspace.fold if unfolded else workspace.open, path)),
        )
        if unfolded:
            yield from _payload_rows(workspace, munition, depth + 1)


def craft_rows(workspace: Workspace) -> list[Row]:
    craft = workspace.document.report.facts
    gives, mass = yields.frame_text(craft), str(craft.frame.mass)
    frame_row = Row(("frame",), "Frame", [_frame_field(craft)], gives, mass, more=[_antimatter_field(craft)])
    return [frame_row, *_payload_rows(workspace, craft, 0)]
