"""Cures for Terajoule's findings. None adds mass that the craft, or anything that carries it, has no room for."""

from rules import paths
from rules.checks import Fix
from rules.fixes import remove_at, set_to
from rules.terajoule import edits
from rules.terajoule.craft import Craft, Installed
from rules.terajoule.model import TerajouleDesign
from rules.wording import counted

Cure = Fix[TerajouleDesign] | None


def add(craft: Craft, system: str, points: int, label: str) -> Cure:
    if points < 1 or points * craft.ruleset.systems[system].mass > craft.room:
        return None
    return Fix(label, lambda design: edits.add_points(design, craft.path, system, points))


def _points_for(shortfall: int, each: int) -> int:
    """None at all, if house rules have replaced the system with one that does not help."""
    return -(-shortfall // each) if each and shortfall > 0 else 0


def store_energy(craft: Craft, energy: int) -> Cure:
    points = _points_for(energy - craft.capacity, craft.ruleset.systems["capacitor"].capacity)
    return add(craft, "capacitor", points, f"Add {counted(points, 'capacitor')}")


def make_energy(craft: Craft, energy: int) -> Cure:
    points = _points_for(energy - craft.power, craft.power_a_point(craft.ruleset.systems["generator"]))
    return add(craft, "generator", points, f"Add {counted(points, 'point')} of power")


def store_heat(craft: Craft, excess: int) -> Cure:
    points = _points_for(excess, craft.ruleset.systems["heat-sink"].heat_sinks)
    return add(craft, "heat-sink", points, f"Add {counted(points, 'heat sink')}")


def pay_for(craft: Craft, weapon: Installed, spent: int) -> Cure:
    """Capacitors for a shot on top of what is `spent` first, or else a smaller weapon whose mass buys them."""
    return store_energy(craft, spent + weapon.energy) or _scale_down(craft, weapon, spent)


def _scale_down(craft: Craft, weapon: Installed, spent: int) -> Cure:
    capacitor, room = craft.ruleset.systems["capacitor"], max(0, craft.room)
    for points in range(weapon.points - 1, 0, -1):
        smaller = weapon._replace(points=points)
        shortfall = spent + smaller.energy - craft.capacity
        added = _points_for(shortfall, capacitor.capacity)
        if added * capacitor.capacity >= shortfall and added * capacitor.mass <= room + weapon.mass - smaller.mass:
            return _trade(craft, smaller, added)
    return None


def _trade(craft: Craft, smaller: Installed, capacitors: int) -> Cure:
    def apply(design: TerajouleDesign) -> TerajouleDesign:
        design = paths.put(design, (*smaller.path, "points"), smaller.points)
        return edits.add_points(design, craft.path, "capacitor", capacitors) if capacitors else design

    more = f", and add {counted(capacitors, 'capacitor')}" if capacitors else ""
    return Fix(f"Lower it to {counted(smaller.points, 'point')}{more}", apply)


def throw_mass(craft: Craft, railgun: Installed, mass: int) -> Cure:
    larger = railgun._replace(points=_points_for(mass, railgun.system.throws))
    if larger.mass - railgun.mass > craft.room:
        return None
    return set_to(f"Raise it to {counted(larger.points, 'point')}", (*railgun.path, "points"), larger.points)


def lighten(craft: Craft, excess: int) -> Cure:
    """Drops fuel if that is enough, or else unloads munitions, or else takes a larger frame."""
    for row in craft.systems:
        if row.system.fuel and row.copies == 1 and row.mass >= excess:
            points = -(-excess // row.system.mass)
            if points == row.points:
                return remove_at("Remove the fuel tanks", row.path)
            return set_to(f"Remove {counted(points, 'point')} of fuel", (*row.path, "points"), row.points - points)
    unloadable = [munition for munition in craft.munitions if munition.mass * munition.count >= excess]
    if unloadable:
        munition = min(unloadable, key=lambda munition: -excess % munition.mass)
        count = -(-excess // munition.mass)
        return set_to(f"Unload {count} × {munition.name}", (*munition.path[:-1], "count"), munition.count - count)
    for frame in craft.ruleset.frames.values():
        if frame.kind == craft.frame.kind and (frame.mass_limit or 0) - frame.mass >= craft.payload:
            return set_to(f"Use the {frame.name} frame", (*craft.path, "frame"), frame.id)
    return None
