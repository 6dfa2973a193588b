"""The palette: what each system would give this ship now, and what stands in its way."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache

from catalog.slag import System
from rules.offers import Offer
from rules.slag import yields
from rules.slag.checks.allowances import SOLID_GROUND
from rules.slag.model import POD, Box, Mount, SlagDesign
from rules.slag.ruleset import exists_at, tech_range
from rules.slag.ship import Part, Ship

OPTIONAL_GROUP = "Optional systems"
SENSING = ("S", "SS", "B", "AC")
_LIMITS: dict[str, Callable[[Ship], int]] = {
    "FS": lambda ship: ship.screen_limit,
    "DC": lambda ship: ship.damage_control_limit,
    "RS": lambda ship: ship.redundant_limit,
    "AF": lambda _: 1,
}
_MOUNT_NAMES: dict[Mount, str] = {"standard": "", "spine": ", spine", "array": ", array"}


def split_key(key: str) -> tuple[str, Mount]:
    code, _, mount = key.partition(" ")
    return code, next((known for known in _MOUNT_NAMES if known == mount), "standard")


@lru_cache(maxsize=1)
def with_next_box(ship: Ship) -> Ship:
    """The ship as one more box will find it: a full Size is about to grow, unless it is the one being built for."""
    return ship if ship.free_boxes or ship.design.target_size == ship.size else ship.planned_for(ship.size + 1)


@lru_cache(maxsize=256)
def _sample(code: str, mount: Mount) -> Box:
    return Box(row=0, col=0, system=code, mount=mount)


def offers(planned: Ship) -> Iterator[Offer]:
    grown = with_next_box(planned)
    for system, offer in _listed(_what_sets_figures(planned), planned.size, grown.size):
        obstacle = _crowding(planned if offer.code == POD else grown, system) if system else ""
        yield offer._replace(obstacle=obstacle) if obstacle else offer


def _what_sets_figures(ship: Ship) -> SlagDesign:
    """The design without the boxes that change no figure in the palette. With mixed tech, any of them may."""
    if ship.other_tech:
        return ship.design
    return ship.design.model_copy(update={"boxes": tuple(part.box for part in ship.having(*SENSING, "TB"))})


@lru_cache(maxsize=1)
def _listed(design: SlagDesign, size: int, next_size: int) -> list[tuple[System | None, Offer]]:
    """Each system's row, which most edits leave as it was, with the system if other boxes could yet be in its way."""
    planned = Ship(design, size)
    grown = planned if next_size == size else planned.planned_for(next_size)
    levels = {group: planned.group_level(group) for group in ("sensors", "power")}
    rows = []
    for system in sorted(planned.systems.values(), key=lambda system: system.optional):
        ship = planned if system.code == POD else grown
        folded = system.optional and "optional-systems" not in design.options
        for mount in list(_MOUNT_NAMES)[: None if system.mountable else 1]:
            level = levels.get(system.tech_group or "", ship.level)
            part = Part((0, 0), 0, system.rule_code, "external", _sample(system.code, mount), system, level)
            gives, obstacle = _gives(ship, part), "optional systems are off" if folded else _obstacle(ship, part)
            offer = Offer(
                key=system.code if mount == "standard" else f"{system.code} {mount}",
                group=OPTIONAL_GROUP if folded else system.kind,
                name=system.name + _MOUNT_NAMES[mount],
                gives=gives,
                obstacle=obstacle,
                help=system.note if ship is planned else f"{system.note} {_in_a_swap(planned, part, gives)}".strip(),
                code=system.code,
                folded=folded,
            )
            rows.append((system if _can_be_crowded_out(system) and not obstacle else None, offer))
    return rows


def _in_a_swap(planned: Ship, part: Part, if_added: str) -> str:
    """A box that takes another's place leaves a full ship at its Size."""
    gives = _gives(planned, part)
    return "" if gives in ("", if_added) else f"In place of another box, at Size {planned.size}: {gives}."


def _gives(ship: Ship, part: Part) -> str:
    if part.code in SENSING:
        count = Counter({code: ship.count[code] + (code == part.code) for code in SENSING})
        spine = part.code == "SS"
        gain = ship.sensors_from(count, spine=spine) - ship.sensors_from(ship.count, spine=spine)
        return f"{'spine' if spine else 'sensors'} {gain:+}" if gain else ""
    if part.box.mount == "array" and (ship.damage_of(part) or 0) < 1:
        return ""
    if part.code == "TB":
        # Each beam aboard strengthens the new one.
        return f"strength {(ship.strength_of(part) or 0) + bool(ship.count['TB'])}"
    return yields.headline(ship, part)


def _can_be_crowded_out(system: System) -> bool:
    return bool(system.armor) or system.limit is not None or system.rule_code in (*_LIMITS, POD, "BP", "AI")


def _room(ship: Ship, system: System) -> tuple[int, int] | None:
    """How many the ship has, and how many it may have."""
    if system.armor:
        return ship.armor_boxes, ship.armor_limit
    if system.limit is not None and ship.fitted[system.code] >= system.limit:
        return ship.fitted[system.code], system.limit
    limit = _LIMITS.get(system.rule_code)
    return (ship.count[system.rule_code], limit(ship)) if limit else None


def _crowding(ship: Ship, system: System) -> str:
    """What the boxes aboard put in its way."""
    code = system.rule_code
    if (room := _room(ship, system)) and room[0] >= room[1]:
        return f"Size {ship.size} allows {room[1] or 'none'}"
    if code == POD and ship.count[POD] >= ship.count["FT"]:
        return "needs a torch of its own"
    if (code == "BP" and ship.count["AI"]) or (code == "AI" and ship.count["BP"]):
        return "an AI bars Boarding Parties"
    return ""


def _obstacle(ship: Ship, part: Part) -> str:
    """What the ship's Size, tech and role put in its way."""
    system, code, site = part.system, part.code, ship.design.site
    if not exists_at(system, part.level):
        return f"needs {tech_range(system)}"
    if ship.is_base and (code == "SS" or (system.engine_points is not None and code != "PA")):
        return "not for a base"
    if code == "OD" and ship.size < 3:
        return "needs Size 3"
    if system.berths is not None and not ship.berths_of(system):
        return f"needs Size {1 - system.berths}"
    if part.box.mount == "array" and (damage := ship.damage_of(part) or 0) < 1:
        return f"needs Size {ship.size + 1 - damage}"
    if code == "JG" and not (ship.is_base and site == "space"):
        return "only for a base in space"
    if code == "PA" and ship.is_base and site not in SOLID_GROUND:
        return "needs solid ground"
    return ""
