"""What can be set on the selected boxes. The inspector and the context menu both show these."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from catalog.slag import TECH_LEVELS
from designer.slag.workspace import Workspace
from rules.slag import edits
from rules.slag.ship import Part

TECH_CHOICES = [(level.id, level.name) for level in TECH_LEVELS.values()]
MIXED = object()


class Setting(NamedTuple):
    """No choices means that it does not apply to this selection."""

    label: str
    choices: Sequence[tuple[Any, str]]
    value: object
    choose: Callable[[Any], object]


def _shared(parts: Sequence[Part], field: str) -> object:
    values = {getattr(part.box, field) for part in parts}
    return values.pop() if len(values) == 1 else MIXED


def _box_setting(
    workspace: Workspace, parts: Sequence[Part], field: str, choices: Sequence[tuple[Any, str]], edit: Any
) -> Setting:
    def choose(value: object) -> None:
        workspace.change_selected(f"Change {field}", lambda design, cells: edit(design, cells, value))

    return Setting(field.capitalize(), choices if parts else (), _shared(parts, field), choose)


def layer(workspace: Workspace) -> Setting:
    choices = [("external", "External"), ("internal", "Internal"), ("core", "Core")]
    return _box_setting(workspace, workspace.selected, "layer", choices, edits.set_layer)


def mount(workspace: Workspace) -> Setting:
    parts = [part for part in workspace.selected if part.system.mountable or part.box.mount != "standard"]
    choices = [("standard", "Standard"), ("spine", "Spine"), ("array", "Array")]
    return _box_setting(workspace, parts, "mount", choices, edits.set_mount)


def tech(workspace: Workspace) -> Setting:
    return _box_setting(workspace, workspace.selected, "tech", [(None, "As ship"), *TECH_CHOICES], edits.set_tech)


def dedicated_power(workspace: Workspace) -> Setting | None:
    """How many APs the selected spine weapon has, if just one is selected."""
    ship, weapons = workspace.ship, [part for part in workspace.selected if part.spine]
    if len(weapons) != 1:
        return None
    cell, count = weapons[0].cell, ship.power_for(weapons[0])
    most = max(count, len(edits.reachable_power(ship, cell)))
    choices = [(n, f"{n} dedicated" if most else "None beside it") for n in range(most + 1)]

    def dedicate(wanted: int) -> None:
        workspace.document.edit("Dedicate APs", lambda design: edits.set_dedicated_power(design, cell, wanted))

    return Setting("APs", choices, count, dedicate)


def _served_weapon(workspace: Workspace) -> Setting:
    ship, parts = workspace.ship, workspace.selected
    units = [part for part in parts if part.code == "AP"]
    spines = [part for part in ship.parts if part.spine] if units else []
    names = (
        f"{ship.label_of(part)} no. {index}" if len(spines) > 1 else ship.label_of(part)
        for index, part in enumerate(spines, 1)
    )
    group = _shared(units, "group")
    current = next((index for index, part in enumerate(spines) if part.box.group == group), MIXED) if group else None

    def serve(index: int | None) -> None:
        weapon = None if index is None else spines[index].cell
        workspace.document.edit("Dedicate APs", lambda design: edits.dedicate(design, workspace.selection, weapon))

    return Setting("Powers", [(None, "The ship"), *enumerate(names)] if units else (), current, serve)


def power(workspace: Workspace) -> Setting:
    """For a spine weapon, how many APs it has; for APs, which weapon they serve."""
    return dedicated_power(workspace) or _served_weapon(workspace)


SETTINGS = (layer, mount, tech, power)
