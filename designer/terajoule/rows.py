"""A craft as rows of the budget editor, with its munitions folded away or opened out beneath it."""

from collections.abc import Iterator
from functools import lru_cache, partial

from designer.terajoule.workspace import Workspace
from designer.window.budget.rows import Fold, Row
from designer.window.document.fields import Choice, Number, Words
from rules.paths import Path
from rules.terajoule import yields
from rules.terajoule.craft import ANTIMATTER_STEP, MOST_ANTIMATTER, Craft
from rules.terajoule.model import TerajouleHouseRules
from rules.terajoule.ruleset import ruleset_for


@lru_cache(maxsize=256)
def _frame_field(path: Path, house: TerajouleHouseRules | None, current: str) -> Choice:
    frames = ruleset_for(house).frames.values()
    choices = [(frame.id, frame.name) for frame in frames if not path or frame.kind != "ship" or frame.id == current]
    return Choice("Frame", (*path, "frame"), "Changing the frame keeps the payload.", choices=choices)


@lru_cache(maxsize=256)
def _antimatter_field(path: Path, current: int) -> Choice:
    shares = sorted({*range(0, MOST_ANTIMATTER + 1, ANTIMATTER_STEP), current})
    help = "Each 5% adds 20% to acceleration, and 1 energy a turn for each mass of power supply. It has no mass."
    return Choice("Antimatter", (*path, "antimatter"), help, choices=[(share, f"{share}%") for share in shares])


def _frame_fields(craft: Craft) -> list[Choice]:
    return [
        _frame_field(craft.path, craft.design.house_rules, craft.frame.id),
        _antimatter_field(craft.path, craft.blueprint.antimatter),
    ]


@lru_cache(maxsize=1024)
def _system_fields(path: Path, name: str, note: str, counted: bool) -> list[Number]:
    points = Number(f"{name} points", (*path, "points"), note, suffix=" pt")
    count = Number(f"{name} count", (*path, "count"), "How many weapons like this.", prefix="× ")
    return [points, count] if counted else [points]


def _payload_rows(workspace: Workspace, craft: Craft, depth: int) -> Iterator[Row]:
    for row in craft.systems:
        name = row.system.name
        fields = _system_fields(row.path, name, row.system.note, row.system.weapon or row.copies != 1)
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
            more=_frame_fields(munition) if unfolded else (),
            fold=Fold(unfolded, partial(workspace.fold if unfolded else workspace.open, path)),
        )
        if unfolded:
            yield from _payload_rows(workspace, munition, depth + 1)


def craft_rows(workspace: Workspace) -> list[Row]:
    craft = workspace.document.report.facts
    gives, mass = yields.frame_text(craft), str(craft.frame.mass)
    frame, antimatter = _frame_fields(craft)
    frame_row = Row(("frame",), "Frame", [frame], gives, mass, more=[antimatter])
    return [frame_row, *_payload_rows(workspace, craft, 0)]
