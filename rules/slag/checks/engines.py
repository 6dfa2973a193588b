"""Hull, thrust, fuel and power."""

from collections.abc import Iterator

from rules.checks import Checks, Fault
from rules.slag import fixes, formulas
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship, targets
from rules.wording import counted, listed

checks = Checks[SlagDesign, Ship]()


@checks.error("slag.hull-count", "Engines", to_do=True)
def hull_count(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship has Hull equal to half its Size, rounded up, plus its engines: at least 1, at most Size + 1."""
    if ship.count["H"] < ship.hull_required:
        yield Fault(
            f"Size {ship.size} with {counted(len(ship.engines), 'engine')} needs {ship.hull_required} Hull; "
            f"this ship has {ship.count['H']}.",
            targets(ship.having("H") + ship.engines),
            fixes.add(ship, "H", "Add the missing Hull", lambda now: now.count["H"] < now.hull_required),
        )


@checks.error("slag.thrust-cap", "Engines")
def thrust_cap(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Engine points less Size come to no more than 8 − Size, or 1 if that is less."""
    thrust, cap = ship.engine_points - ship.size, formulas.thrust_cap(ship.size)
    if thrust <= cap or ship.is_base:
        return
    message = f"{ship.engine_points} engine points at Size {ship.size} give thrust {thrust}; the cap is {cap}."
    needs_them_all = thrust - min(map(ship.points_of, ship.engines)) < 1
    fix = fixes.weaken_engines(ship, thrust - cap)
    if not (fix or needs_them_all):
        fix = fixes.remove_engines(ship, thrust - cap)
    if needs_them_all or "surplus-thrust" in ship.design.options:
        yield Fault(f"{message} The excess is wasted.", targets(ship.engines), fix, "warning")
    else:
        yield Fault(message, targets(ship.engines), fix)


def _too_slow(ship: Ship) -> bool:
    return ship.engine_points + ship.antigrav_boost - ship.size < 1


@checks.error("slag.thrust-low", "Engines", to_do=True)
def thrust_low(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A warship has thrust 1 or more, counting spare APs on Antigrav. For a civilian it is a warning."""
    if _too_slow(ship) and not ship.is_base:
        engine = ship.systems[fixes.plain_engine(ship)]
        yield Fault(
            f"Thrust 1 at Size {ship.size} takes {counted(ship.size + 1, 'engine point')}; "
            f"this ship has {ship.engine_points + ship.antigrav_boost}.",
            targets(ship.engines),
            fixes.add(ship, engine.code, f"Add the missing {engine.code}", _too_slow),
            "warning" if ship.design.role == "civilian" else None,
        )


@checks.warning("slag.thrust-pods", "Fuel Pod")
def thrust_pods(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship can move with its pods on."""
    if ship.thrust >= 1 and ship.thrust_with_pods < 1:
        yield Fault(
            f"With its pods on the ship is Size {ship.size_with_pods}, and its thrust falls from {ship.thrust} to 0.",
            targets(ship.having("FP")),
        )


@checks.error("slag.base-engine", "Engines")
def base_engine(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A base has no engine other than a Plasma Accelerator."""
    if ship.is_base and (engines := [part for part in ship.engines if part.code != "PA"]):
        yield Fault(
            f"A base may have no engine but a Plasma Accelerator; this one has {len(engines)}.",
            targets(engines),
            fixes.remove(engines, len(engines), "engine" if len(engines) == 1 else "engines"),
        )


@checks.error("slag.fuel", "Fusion Torch", to_do=True)
def fuel(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Each Fusion Torch has a Fuel or Fuel Pod of its own, and Orion Drives share one more Fuel."""
    if ship.short_of_fuel:
        users = [counted(ship.count["FT"], "Fusion Torch", "Fusion Torches")] if ship.count["FT"] else []
        users += ["the Orion Drives, which cannot use a pod"] if ship.count["OD"] else []
        pods = f" and {counted(ship.count['FP'], 'pod')}" if ship.count["FP"] else ""
        yield Fault(
            f"It takes {ship.fuel_required} Fuel to feed {listed(users)}; this ship has {ship.count['F']}{pods}.",
            targets(ship.having("FT", "OD", "F", "FP")),
            fixes.add(ship, "F", "Add the missing Fuel", lambda now: now.short_of_fuel),
        )


@checks.error("slag.pod-count", "Fuel Pod")
def pod_count(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship has no more Fuel Pods than Fusion Torches."""
    pods, torches = ship.count["FP"], ship.count["FT"]
    if pods > torches:
        yield Fault(
            f"A ship may have one Fuel Pod for each Fusion Torch; this one has {counted(pods, 'pod')} "
            f"and {counted(torches, 'torch', 'torches')}.",
            targets(ship.having("FP")),
            fixes.remove(ship.having("FP"), pods - torches, "FP"),
        )


@checks.error("slag.power", "Auxiliary Power Unit", to_do=True)
def power(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Each AG and JG has an undedicated AP, and the screens share another. A Jump Drive has some AP."""
    if ship.shared_power < ship.power_required:
        users = [f"{ship.count[code]} {code}" for code in ("AG", "JG", "FS") if ship.count[code]]
        yield Fault(
            f"It takes {ship.power_required} AP to power {listed(users)}; this ship has {ship.shared_power}"
            + (" not dedicated to a weapon." if ship.dedicated_power else "."),
            targets(ship.having("AG", "JG", "FS", "AP")),
            fixes.add(ship, "AP", "Add the missing AP", lambda now: now.shared_power < now.power_required),
        )
    elif ship.count["JD"] and not ship.count["AP"]:
        message = "A Jump Drive needs 1 AP to jump; this ship has 0."
        yield Fault(message, targets(ship.having("JD")), fixes.add(ship, "AP", "Add an AP"))


@checks.warning("slag.jump-power", "Jump Drive")
def jump_power(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A Jump Drive has a spare or dedicated AP, so that jumping shuts down no drive or screen."""
    if ship.count["JD"] and ship.count["AP"] and not (ship.spare_power or ship.dedicated_power):
        yield Fault(
            f"Jumping takes 1 AP, and 0 of this ship's {ship.count['AP']} are spare: a drive or screen must shut down.",
            targets(ship.having("JD", "AP")),
            fixes.add(ship, "AP", "Add a spare AP", lambda now: not now.spare_power),
        )


@checks.error("slag.orion-size", "Optional Ship Systems")
def orion_size(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Orion Drives are on ships of Size 3 and up."""
    if ship.count["OD"] and ship.size < 3:
        yield Fault(f"An Orion Drive needs Size 3 or more; this ship is Size {ship.size}.", targets(ship.having("OD")))
