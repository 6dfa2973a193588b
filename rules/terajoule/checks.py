"""Every Terajoule check. Most hold for the craft and for each munition inside it."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps

from rules.checks import Checks, Fault
from rules.fixes import remove_at, set_to
from rules.terajoule import fixes, weapons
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
        yield Fault(message, fix=fixes.lighten(craft, excess))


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
            yield Fault(message, _rows([weapon]), fixes.pay_for(craft, weapon, 0))


@checks.warning("terajoule.burn-and-fire", "The turn")
@_at_any_depth
def burn_and_fire(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """For each weapon, the capacitors pay for a burn and that weapon in one turn."""
    burn = craft.frame.burn_energy
    for weapon in craft.weapons:
        if burn + weapon.energy > craft.capacity:
            message = (
                f"The {weapon.title} can never fire after a burn: together they take {burn + weapon.energy} energy, "
                f"and the capacitors hold {craft.capacity}."
            )
            yield Fault(message, _rows([weapon]), fixes.pay_for(craft, weapon, burn))


@checks.warning("terajoule.overheat", "The turn")
@_at_any_depth
def overheat(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """From cold, one burn and one volley make no more heat than the radiators and sinks can take."""
    made, taken = craft.frame.burn_heat + craft.volley_heat, craft.radiators + craft.heat_sinks
    if made > taken:
        message = f"A burn and a volley make {made} heat; radiators and sinks take {taken}."
        yield Fault(message, _rows(craft.weapons), fixes.store_heat(craft, made - taken))


@checks.warning("terajoule.railgun-load", "Railgun")
@_at_any_depth
def railgun_load(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """Each railgun has a munition or nuke aboard that it can throw."""
    for railgun in weapons.railguns(craft):
        if not weapons.throwable(craft, railgun):
            lightest = min((shot.mass for shot in weapons.magazine(craft)), default=None)
            aboard = "there is no munition aboard" if lightest is None else f"the lightest munition is {lightest}"
            fix = None if lightest is None else fixes.throw_mass(craft, railgun, lightest)
            yield Fault(
                f"A {railgun.title} throws up to {weapons.heaviest_throw(railgun)} mass; {aboard}.",
                _rows([railgun]),
                fix,
            )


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
        yield Fault(message, fix=fixes.add(craft, "fuel", points, label))


@checks.advice("terajoule.wasted-power", "The turn")
@_at_any_depth
def wasted_power(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The capacitors hold all that is generated in a turn."""
    if craft.power > craft.capacity:
        message = f"It makes {craft.power} energy a turn but stores {craft.capacity}; the rest is lost."
        yield Fault(message, fix=fixes.store_energy(craft, craft.power))


@checks.advice("terajoule.split-volley", "The turn")
@_at_any_depth
def split_volley(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """The capacitors hold enough to fire every weapon in one turn."""
    if craft.volley_energy > craft.capacity:
        message = (
            f"A volley takes {craft.volley_energy} energy and the capacitors hold {craft.capacity}, "
            "so it can never be fired whole."
        )
        yield Fault(message, _rows(craft.weapons), fixes.store_energy(craft, craft.volley_energy))


@checks.advice("terajoule.slow-recharge", "The turn")
@_at_any_depth
def slow_recharge(craft: Craft) -> Iterator[Fault[TerajouleDesign]]:
    """A volley that the capacitors can pay for is made good in one turn."""
    if craft.power < craft.volley_energy <= craft.capacity:
        wait = (
            f"{-(-craft.volley_energy // craft.power)} turns to recharge, coasting"
            if craft.power
            else "it never recharges"
        )
        message = f"A volley takes {craft.volley_energy} energy and it makes {craft.power} a turn: {wait}."
        yield Fault(message, _rows(craft.weapons), fixes.make_energy(craft, craft.volley_energy))
