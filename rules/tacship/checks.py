"""Every Tacship check."""

from collections.abc import Iterator

from catalog.tacship import FIGHTER, MOUNTS, ORDNANCE, RATINGS
from rules import paths
from rules.checks import Checks, Fault, Fix
from rules.fixes import set_to
from rules.limits import LIST_LENGTH
from rules.tacship.fighter import Fighter, laser_cost, laser_name
from rules.tacship.model import Laser, TacshipDesign
from rules.wording import counted, listed

checks = Checks[TacshipDesign, Fighter]()


def _boxes(count: int) -> str:
    return counted(count, "damage box", "damage boxes")


def _save_points(fighter: Fighter, excess: int) -> Fix[TacshipDesign] | None:
    design = fighter.design
    boxes, thrust = (-(-excess // RATINGS[key].cost) for key in ("damage_boxes", "thrust"))
    if design.damage_boxes - boxes >= FIGHTER.least_boxes:
        return set_to(f"Remove {_boxes(boxes)}", ("damage_boxes",), design.damage_boxes - boxes)
    if design.thrust > thrust:
        return set_to(f"Remove {thrust} thrust", ("thrust",), design.thrust - thrust)
    return None


@checks.error("tacship.points", "Design")
def points(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """A fighter costs at most 30 points, or the total that the players agreed."""
    if fighter.unspent < 0:
        excess = -fighter.unspent
        message = (
            f"A fighter may cost {counted(fighter.design.points_limit, 'point')}; this one costs {fighter.points}."
        )
        bought = [f"/{key}" for key, cost in fighter.costs.items() if cost]
        bought += [f"/lasers/{index}" for index in range(len(fighter.design.lasers))]
        yield Fault(message, tuple(bought), _save_points(fighter, excess))


@checks.error("tacship.damage-boxes", "Design", to_do=True)
def damage_boxes(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """A fighter has at least 1 damage box."""
    if fighter.design.damage_boxes < FIGHTER.least_boxes:
        message = f"A fighter needs at least {_boxes(FIGHTER.least_boxes)}; this one has {fighter.design.damage_boxes}."
        yield Fault(message, ("/damage_boxes",), set_to("Add a damage box", ("damage_boxes",), FIGHTER.least_boxes))


@checks.error("tacship.survivability", "Design")
def survivability(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """Survivability is 0 to +4."""
    held = fighter.design.survivability
    if held != (nearest := min(max(held, 0), FIGHTER.most_survivability)):
        message = f"Survivability runs from 0 to +{FIGHTER.most_survivability}; this fighter has {held:+}."
        yield Fault(message, ("/survivability",), set_to(f"Make it {nearest:+}", ("survivability",), nearest))


@checks.error("tacship.laser-power", "Design")
def laser_power(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """A laser's power is 1, 2 or 3."""
    for index, laser in enumerate(fighter.design.lasers):
        if laser.power != (nearest := min(max(laser.power, 1), FIGHTER.most_laser_power)):
            message = f"A laser's power runs from 1 to {FIGHTER.most_laser_power}; laser {index + 1} has {laser.power}."
            fix = set_to(f"Make it a Laser-{nearest}", ("lasers", index, "power"), nearest)
            yield Fault(message, (f"/lasers/{index}/power",), fix)


@checks.error("tacship.turret-crew", "Design")
def turret_crew(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """Only a two-man fighter has turrets."""
    design = fighter.design
    turrets = {index: laser for index, laser in enumerate(design.lasers) if MOUNTS[laser.mount].turret}
    if turrets and design.crew < FIGHTER.turret_crew:
        names = listed(map(laser_name, turrets.values()))
        yield Fault(
            f"A turret needs a crew of {FIGHTER.turret_crew}; this fighter has {design.crew}, with {names}.",
            (*(f"/lasers/{index}" for index in turrets), "/crew"),
            set_to("Add a second crewman, for free", ("crew",), FIGHTER.turret_crew),
        )


@checks.error("tacship.ordnance", "Ordnance")
def ordnance(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """Each missile, mine or decoy has a hardpoint."""
    design, excess = fighter.design, -fighter.empty_hardpoints
    if excess > 0:
        loaded = len(design.ordnance)
        if excess * RATINGS["hardpoints"].cost <= fighter.unspent:
            fix = set_to(f"Add {counted(excess, 'hardpoint')}", ("hardpoints",), loaded)
        else:
            fix = set_to(f"Unload the last {excess}", ("ordnance",), design.ordnance[: design.hardpoints])
        message = f"This ordnance needs {counted(loaded, 'hardpoint')}; the fighter has {design.hardpoints}."
        yield Fault(message, tuple(f"/ordnance/{index}" for index in range(design.hardpoints, loaded)), fix)


@checks.warning("tacship.no-thrust", "Movement", to_do=True)
def no_thrust(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """A fighter has some thrust."""
    if not fighter.design.thrust:
        message = "It takes at least 1 thrust to turn or change speed; this fighter has 0."
        fix = set_to("Add a thrust point", ("thrust",), 1) if RATINGS["thrust"].cost <= fighter.unspent else None
        yield Fault(message, ("/thrust",), fix)


@checks.warning("tacship.no-weapon", "Combat", to_do=True)
def no_weapon(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """A fighter has a laser, a missile or a mine, or an empty hardpoint for one."""
    design = fighter.design
    if not (design.lasers or fighter.empty_hardpoints > 0 or any(ORDNANCE[item].weapon for item in design.ordnance)):
        laser = Laser(power=1)
        fix = Fix[TacshipDesign]("Add a fixed Laser-1", lambda design: paths.append(design, ("lasers",), laser))
        message = "It takes at least 1 laser, missile or mine to do damage; this fighter has 0."
        yield Fault(message, fix=fix if laser_cost(laser) <= fighter.unspent else None)


@checks.advice("tacship.unspent", "Design")
def unspent(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """All the points are spent, since spare ones gain nothing."""
    if fighter.unspent > 0:
        design = fighter.design
        boxes = min(fighter.unspent // RATINGS["damage_boxes"].cost, fighter.highest_hit - design.damage_boxes)
        useful = 0 < boxes <= FIGHTER.die + FIGHTER.most_survivability - design.damage_boxes
        fix = set_to(f"Add {_boxes(boxes)}", ("damage_boxes",), design.damage_boxes + boxes) if useful else None
        yield Fault(f"It spends only {fighter.points:,} of {counted(design.points_limit, 'point')}.", fix=fix)


@checks.advice("tacship.empty-hardpoints", "Ordnance")
def empty_hardpoints(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """Every hardpoint is loaded, since ordnance is free."""
    design = fighter.design
    if fighter.empty_hardpoints > 0:
        loaded = (*design.ordnance, *["missile"] * fighter.empty_hardpoints)
        fix = set_to("Load missiles", ("ordnance",), loaded) if len(loaded) <= LIST_LENGTH else None
        message = f"Ordnance is free, and fills {len(design.ordnance)} of {counted(design.hardpoints, 'hardpoint')}."
        yield Fault(message, ("/hardpoints",), fix)


@checks.advice("tacship.unreachable-boxes", "Damage")
def unreachable_boxes(fighter: Fighter) -> Iterator[Fault[TacshipDesign]]:
    """No damage box is above 20 + survivability, where no hit can reach it."""
    boxes, highest = fighter.design.damage_boxes, max(FIGHTER.least_boxes, fighter.highest_hit)
    if boxes > highest:
        fix = set_to(f"Remove {_boxes(boxes - highest)}", ("damage_boxes",), highest)
        yield Fault(f"No hit starts above box {highest}; this fighter has {boxes:,}.", ("/damage_boxes",), fix)
