"""One cell of a typed grid, such as `(P7s:a@H)`: layer, code, damage, mount, group and tech."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from catalog.slag import TECH_LEVELS, System
from rules.errors import DesignError, quoted, suggestion
from rules.slag.ship import MOUNT_LETTER, Part, Ship

OPEN_SPACE = frozenset(("", ".", "..", "...", "…", "·", "•", "-", "–", "—", "_"))
_CELL = re.compile(
    r"(?P<open>[(\[]?)(?P<code>[A-Z]{1,20})(?P<damage>-?[0-9]{1,4})?(?P<mount>[SD]?)"
    r"(?::(?P<group>[A-Z]{1,3}))?(?:@(?P<tech>[VLMH]))?(?P<close>[)\]]?)(?::(?P<late_group>[A-Z]{1,3}))?"
)
_LAYERS = {"": "external", "()": "internal", "[]": "core"}
_MOUNTS = {letter.upper(): mount for mount, letter in MOUNT_LETTER.items()}
_TECH = {level.letter: level.id for level in TECH_LEVELS.values()}


class TypedCell(NamedTuple):
    fields: dict[str, Any]
    damage: int | None


def _match(text: str) -> re.Match[str] | None:
    return _CELL.fullmatch(text.upper().replace("−", "-"))


def _code_and_mount(match: re.Match[str], systems: Mapping[str, System]) -> tuple[str, str]:
    """A system's own code wins: PD is a Plasma Drive, but LD is a laser array."""
    code = match["code"]
    if code not in systems and code[-1] in _MOUNTS and code[:-1] in systems and systems[code[:-1]].mountable:
        return code[:-1], code[-1]
    return code, match["mount"]


def system_of(text: str, systems: Mapping[str, System]) -> System | None:
    """A number after a system that has no damage, as in K9, is more likely a name."""
    match = _match(text)
    system = systems.get(_code_and_mount(match, systems)[0]) if match else None
    return system if match and system and (system.mountable or match["mount"] or not match["damage"]) else None


def read_cell(text: str, systems: Mapping[str, System]) -> TypedCell:
    match = _match(text)
    if not match:
        raise DesignError(f"{quoted(text)} is not a box. A box is typed like H, (B), [H], L5, L2D or (P7s:a).")
    layer = _LAYERS.get(match["open"] + match["close"])
    if layer is None:
        raise DesignError(f"the brackets of {quoted(text)} do not match.")
    code, mount = _code_and_mount(match, systems)
    if code not in systems:
        names = {system.name: system.code for system in systems.values()}
        raise DesignError(f"unknown system {quoted(code)}. {suggestion(code, systems, names)}")
    fields = {"system": code, "layer": layer, "mount": _MOUNTS[mount], "tech": _TECH.get(match["tech"])}
    damage = None if match["damage"] is None else int(match["damage"])
    return TypedCell({**fields, "group": match["group"] or match["late_group"]}, damage)


def write_cell(ship: Ship, part: Part) -> str:
    box, text = part.box, ship.label_of(part)
    if box.mount != "standard" and not part.system.mountable:
        text += f"{ship.damage_of(part) or 0}{MOUNT_LETTER[box.mount]}"
    text += (f":{box.group}" if box.group else "") + (f"@{part.level.letter}" if box.tech else "")
    brackets = next(pair for pair, layer in _LAYERS.items() if layer == box.layer)
    return f"{brackets[:1]}{text}{brackets[1:]}"
