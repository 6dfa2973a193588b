"""Every Terajoule check. Most hold for the craft and for each munition inside it."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps

from rules.checks import Checks, Fault, Fix
from rules.fixes import remove_at, set_to
from rules.terajoule import edits, weapons
from rules.terajoule.craft import ANTIMATTER_STEP, MOST_ANTIMATTER, Craft, Installed
from rules.terajoule.model import TerajouleDesign
from rules.validation import pointer
from rules.wording import counted

LARGEST_MUNITION = 20

Test = Callable[[Craft], Iterable[Fault[TerajouleDesign]]]

checks = Checks[TerajouleDesign, Craft]()


def _at_any_depth(test: Test) -> Test:
    @wraps(test)
    def everywhere(design: Craft) -> Iterator[Fault[TerajouleDesign]]:
        for craft in design.everything():
            for fault in test(craft):
                message = f"In “{craft.name}”: {fault.message}" if craft.path else fault.message
                yield fault._replace(message=message, targets=fault.targets or (craft.row_pointer,))

    return everywhere


def _rows(rows: Iterable[Installed]) -> tuple[str, ...]:
    return tuple(pointer(row.path) for row in rows)


def _add(craft: Craft, system: str, points: int, label: str) -> Fix[TerajouleDesign] | None:
    if points < 1 or points * craft.ruleset.systems[system].mass > craft.room:
        return None
    return Fix(label, lambda design: edits.add_points(design, craft.path, system, points))


def _add_capacitors(craft: Craft, needed: int) -> Fix[TerajouleDesign] | None:
    return _add(craft, "capacitor", needed - craft.capacity, f"Add {counted(needed - craft.capacity, 'capacitor')}")


def _lighten(craft: Craft, excess: int) -> Fix[TerajouleDesign] | None:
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


@checks.error("terajoule.mass-limit", "Frames")
@_at_any_depth
def mass_limit(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The payload is within the frame's limit, in the craft and in every munition."""
    if craft.free_payload is not None and craft.free_payload < 0:
        excess = -craft.free_payload
        message = (
            f"A {craft.frame.name} frame carries {craft.payload_limit} mass; "
            f"this payload is {craft.payload}, {excess} over."
        )
        yield Fault(message, fix=_lighten(craft, excess))


@checks.error("terajoule.carried", "Systems")
@_at_any_depth
def carried(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """Only torpedoes and missiles are carried."""
    if craft.path and craft.frame.kind == "ship":
        unload = remove_at("Unload it", craft.path[:-1])
        yield Fault(f"Only torpedoes and missiles can be carried; this is a {craft.frame.name}.", fix=unload)


@checks.error("terajoule.antimatter", "Antimatter")
@_at_any_depth
def antimatter(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The fuel's antimatter share is 0 to 50%, in steps of 5."""
    share = craft.blueprint.antimatter
    if share > MOST_ANTIMATTER or share % ANTIMATTER_STEP:
        nearest, path = min(MOST_ANTIMATTER, share - share % ANTIMATTER_STEP), (*craft.path, "antimatter")
        message = f"Antimatter runs to {MOST_ANTIMATTER}% in steps of {ANTIMATTER_STEP}; this fuel has {share}%."
        yield Fault(message, (pointer(path),), set_to(f"Make it {nearest}%", path, nearest))


@checks.error("terajoule.house-limit", "House rules")
@_at_any_depth
def house_limit(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """Antimatter is within the house rules' cap, and a house torpedo frame within 20 mass."""
    cap = craft.design.house_rules.max_antimatter if craft.design.house_rules else None
    if cap is not None and craft.blueprint.antimatter > cap:
        allowed, path = cap - cap % ANTIMATTER_STEP, (*craft.path, "antimatter")
        message = f"The house rules allow {cap}% antimatter; this fuel has {craft.blueprint.antimatter}%."
        yield Fault(message, (pointer(path),), set_to(f"Make it {allowed}%", path, allowed))
    if craft.frame.kind == "torpedo" and (craft.frame.mass_limit or 0) > LARGEST_MUNITION:
        yield Fault(f"A torpedo frame may reach {LARGEST_MUNITION} mass; this one reaches {craft.frame.mass_limit}.")


@checks.warning("terajoule.cannot-fire", "The turn")
@_at_any_depth
def cannot_fire(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The capacitors hold enough to fire each weapon."""
    for weapon in craft.weapons:
        if weapon.energy > craft.capacity:
            message = f"A {weapon.title} takes {weapon.energy} energy to fire; the capacitors hold {craft.capacity}."
            yield Fault(message, _rows([weapon]), _add_capacitors(craft, weapon.energy))


@checks.warning("terajoule.burn-and-fire", "The turn")
@_at_any_depth
def burn_and_fire(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The capacitors pay for a burn and the cheapest weapon in one turn."""
    if craft.weapons:
        weapon = min(craft.weapons, key=lambda weapon: weapon.energy)
        needed = craft.frame.burn_energy + weapon.energy
        if needed > craft.capacity:
            message = (
                f"A burn and the {weapon.title} take {needed} energy in one turn; the capacitors hold {craft.capacity}."
            )
            yield Fault(message, _rows([weapon]), _add_capacitors(craft, needed))


@checks.warning("terajoule.overheat", "The turn")
@_at_any_depth
def overheat(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """From cold, one burn and one volley make no more heat than the radiators and sinks can take."""
    made, taken = craft.frame.burn_heat + craft.volley_heat, craft.radiators + craft.heat_sinks
    if made > taken:
        fix = _add(craft, "heat-sink", made - taken, f"Add {counted(made - taken, 'heat sink')}")
        yield Fault(
            f"A burn and a volley make {made} heat; radiators and sinks take {taken}.", _rows(craft.weapons), fix
        )


@checks.warning("terajoule.railgun-load", "Railgun")
@_at_any_depth
def railgun_load(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """Each railgun has a munition or nuke aboard that it can throw."""
    lightest = min((munition.mass for munition in craft.munitions if munition.count), default=None)
    for railgun in weapons.railguns(craft):
        if not (craft.total("blast") or (lightest is not None and lightest <= railgun.points)):
            aboard = "there is no munition aboard" if lightest is None else f"the lightest munition is {lightest}"
            fix = None
            if lightest and (lightest - railgun.points) * railgun.copies * railgun.system.mass <= craft.room:
                fix = set_to(f"Raise it to {counted(lightest, 'point')}", (*railgun.path, "points"), lightest)
            yield Fault(f"A {railgun.title} throws up to {railgun.points} mass; {aboard}.", _rows([railgun]), fix)


@checks.warning("terajoule.heavy-missile", "Frames")
@_at_any_depth
def heavy_missile(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """A missile is no heavier than the largest torpedo."""
    if craft.frame.kind == "missile" and craft.mass > LARGEST_MUNITION:
        yield Fault(f"This missile's mass is {craft.mass}; the largest torpedo's is {LARGEST_MUNITION}.")


@checks.advice("terajoule.unused-payload", "Frames")
@_at_any_depth
def unused_payload(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The payload is used up, since spare mass gains nothing."""
    free = craft.free_payload
    if free is not None and free > 0:
        message, room = f"{free} of {craft.payload_limit} payload mass is unused.", max(0, craft.room)
        points, label = room // craft.ruleset.systems["fuel"].mass, "Fill the rest with fuel"
        if room < free:
            message += f" Its carrier has room for {room or 'no'} more{' in each' if craft.count > 1 else ''}."
            label = f"Add {counted(points, 'point')} of fuel"
        yield Fault(message, fix=_add(craft, "fuel", points, label))


@checks.advice("terajoule.wasted-power", "The turn")
@_at_any_depth
def wasted_power(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The capacitors hold all that is generated in a turn."""
    if craft.power > craft.capacity:
        message = f"It makes {craft.power} energy a turn but stores {craft.capacity}; the rest is lost."
        yield Fault(message, fix=_add_capacitors(craft, craft.power))


@checks.advice("terajoule.slow-recharge", "The turn")
@_at_any_depth
def slow_recharge(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """A volley's energy is made again in one turn."""
    if craft.volley_energy > craft.power:
        wait = (
            f"{-(-craft.volley_energy // craft.power)} turns to recharge, coasting"
            if craft.power
            else "it never recharges"
        )
        message = f"A volley takes {craft.volley_energy} energy and it makes {craft.power} a turn: {wait}."
        yield Fault(message, _rows(craft.weapons))
