"""Mounts, layers and where boxes stand."""

from collections.abc import Iterator

from rules.checks import Checks, Fault, Fix
from rules.slag import fixes, layers
from rules.slag.cover import COVERING_LAYER, COVERS_NEEDED
from rules.slag.geometry import all_neighbours, edge_neighbours, pieces
from rules.slag.model import POD, SlagDesign
from rules.slag.ship import Part, Ship, targets
from rules.wording import counted, listed

checks = Checks[SlagDesign, Ship]()


@checks.error("slag.mount", "Weapon options")
def mount(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Only lasers, particle beams and grasers have a mount, and an array's damage is 1 or more."""
    for part in ship.parts:
        if part.box.mount == "standard":
            continue
        if not part.system.mountable:
            message = f"{part.system.name} cannot have a mount; only L, P and G can."
        elif part.box.mount == "array" and (damage := ship.damage_of(part) or 0) < 1:
            message = f"A defense array needs damage 1 or more; this {part.system.name} has {damage}."
        else:
            continue
        yield Fault(message, targets([part]), fixes.change("Use a standard mount", [part], mount="standard"))


@checks.error("slag.layer", "Aesthetics")
def layer(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Systems that face outward are external. Spine mounts and Plasma Accelerators are internal or core."""
    for part in ship.parts:
        inner = part.system.layer == "inner" or (part.box.mount == "spine" and part.system.mountable)
        if inner and part.layer == "external":
            message = f"{ship.label_of(part)} must be internal or core; it is external."
            yield Fault(message, targets([part]), fixes.change("Make it internal", [part], layer="internal"))
        elif part.layer != "external" and part.system.layer == "external" and not inner:
            unless = ", unless on a spine mount" if part.system.mountable else ""
            message = f"{part.system.name} must be external{unless}; this box is {part.layer}."
            yield Fault(message, targets([part]), fixes.move_outside(ship, part))


@checks.error("slag.dedicated", "Weapon options")
def dedicated(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A group is one spine weapon or PA and its APs, all internal or core, joined at edges or corners."""
    for members in ship.groups.values():
        if fault := _group_fault(members):
            yield fault


def _group_fault(members: list[Part]) -> Fault[SlagDesign] | None:
    weapons = [part for part in members if part.spine]
    if strangers := [part for part in members if not (part.spine or part.dedicated)]:
        message = (
            f"Only a spine weapon and its APs form a group; this one has {listed(p.system.code for p in strangers)}."
        )
        return Fault(message, targets(strangers), fixes.change("Take them out of the group", strangers, group=None))
    if len(weapons) != 1:
        message = f"A group of dedicated APs serves exactly 1 spine weapon; this one has {len(weapons)}."
        return Fault(message, targets(members), fixes.change("Mend the group", weapons[1:] or members, group=None))
    if outside := [part for part in members if part.layer == "external"]:
        message = f"A spine group must be internal or core; this one has {len(outside)} of {len(members)} external."
        return Fault(message, targets(outside), fixes.change("Make them internal", outside, layer="internal"))
    chains = pieces([part.cell for part in members], all_neighbours)
    if len(chains) > 1:
        joined = next(chain for chain in chains if weapons[0].cell in chain)
        loose = [part for part in members if part.cell not in joined]
        message = (
            f"Dedicated APs must be joined to their weapon in a chain; {len(loose)} of {len(members) - 1} cut off."
        )
        return Fault(message, targets([*weapons, *loose]), fixes.change("Free the loose APs", loose, group=None))
    return None


def _overfull(ship: Ship, name: str, limit: int, kept: int, reason: str) -> Iterator[Fault[SlagDesign]]:
    parts = [part for part in ship.body if part.layer == name]
    yield Fault(
        f"{reason} {counted(limit, f'{name} box', f'{name} boxes')}; this ship has {len(parts)}.",
        targets(parts),
        fixes.move_outward(parts, len(parts) - kept, name),
    )


@checks.error("slag.internal-limit", "Layering")
def internal_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """There is one internal box at most for every four external ones, pods aside."""
    if ship.layers["internal"] > ship.internal_limit:
        external = ship.layers["external"] + ship.boxes_to_come
        reason = counted(external, "external box allows", "external boxes allow")
        yield from _overfull(ship, "internal", ship.internal_limit, layers.internal_kept(ship), reason)


@checks.error("slag.core-limit", "Layering")
def core_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship of over 20 boxes may have a core box for every four internal ones; a base, for every two."""
    if ship.layers["core"] > ship.core_limit:
        small = not ship.is_base and len(ship.body) + ship.boxes_to_come <= 20
        reason = counted(ship.layers["internal"], "internal box allows", "internal boxes allow")
        limit = ship.core_limit
        yield from _overfull(ship, "core", limit, limit, "Having 20 boxes or fewer allows" if small else reason)


@checks.error("slag.connected", "System placement rules", to_do=True)
def connected(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """The boxes, pods aside, form one piece, joined edge to edge."""
    found = pieces([part.cell for part in ship.body])
    if len(found) > 1:
        yield Fault(
            f"A ship is 1 piece, joined edge to edge; this one is in {len(found)}. Corners and pods do not join.",
            targets(ship.at[cell] for piece in found[1:] for cell in piece),
        )


@checks.error("slag.cover", "System placement rules", to_do=True)
def cover(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Each internal box shares edges with two external boxes of its own, each core box with two internal."""
    for shortage in ship.cover.shortages:
        inner = [ship.at[cell] for cell in shortage.inner]
        names, outer = listed(map(ship.label_of, inner)), COVERING_LAYER[inner[0].layer]
        needed, found = COVERS_NEEDED * len(inner), len(shortage.outer)
        if len(inner) == 1:
            message = f"The {inner[0].layer} {names} needs {needed} {outer} boxes edge to edge with it; it has {found}."
        else:
            contested = listed(ship.label_of(ship.at[cell]) for cell in shortage.contested)
            message = (
                f"The {inner[0].layer} {names} need {needed} {outer} boxes, two each; they touch {found}. "
                f"No box covers two, and they compete for {contested}."
            )
        marked = [*inner, *(ship.at[cell] for cell in shortage.contested)]
        yield Fault(message, targets(marked), fixes.uncover(ship, shortage))


@checks.error("slag.pod-place", "Fuel Pod")
def pod_place(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Each Fuel Pod shares an edge with an external box that is not a pod."""
    for pod in ship.having(POD) if ship.count[POD] else ():
        beside = (ship.at[near] for near in edge_neighbours(pod.cell) if near in ship.at)
        if not any(part.code != POD and part.layer == "external" for part in beside):
            message = "A Fuel Pod must share an edge with 1 external box that is not a pod; this one touches 0."
            yield Fault(message, targets([pod]), fixes.move_pod(pod) if ship.layers["external"] else None)


@checks.error("slag.midline", "Midline")
def midline(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """The front and rear halves differ by one box at most, pods aside."""
    if ship.design.midline is None:
        return
    front = sum(map(ship.in_front, ship.body))
    rear = len(ship.body) - front
    if abs(front - rear) > 1:
        yield Fault(
            f"The halves may differ by 1 box; the front has {front} and the rear {rear}.",
            ("/midline",),
            Fix("Centre the midline", lambda design: design.but(midline=None)),
        )
