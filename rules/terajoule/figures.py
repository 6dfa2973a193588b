"""The stat block, the meters and the mass budget, each with how it was worked out."""

from collections import Counter
from typing import Any

from rules.budget import Budget
from rules.differences import change_text, changed_values
from rules.game import Figure, Meter, Summary
from rules.terajoule.craft import Craft
from rules.terajoule.stowage import FRAME, MUNITIONS
from rules.wording import counted

_PLAIN_STATS = ("payload", "payload_limit", "acceleration", "fuel", "burns")
_PLANT_STATS = ("power", "capacity", "radiators", "heat_sinks", "volley_energy", "volley_heat")


def stats(craft: Craft) -> dict[str, Any]:
    return {
        "mass": craft.mass,
        "mass_limit": craft.frame.mass_limit,
        **{key: getattr(craft, key) for key in _PLAIN_STATS},
        "delta_v": craft.delta_v,
        **{key: getattr(craft, key) for key in _PLANT_STATS},
    }


def summary(craft: Craft) -> Summary:
    return Summary(craft.frame.name, None, craft.mass)


def figures(craft: Craft) -> list[Figure]:
    frame, steps = craft.frame, craft.antimatter_steps

    def added(label: str, value: int, from_frame: int, more: str = "") -> Figure:
        return Figure(label, str(value), f"{from_frame} from the frame + {value - from_frame} from systems{more}.")

    boost = f" + 20% for each antimatter step ({steps}), rounded down" if steps else ""
    shown = [
        Figure("Mass", str(craft.mass), f"{frame.mass} of frame + {craft.payload} of payload."),
        Figure("Accel.", str(craft.acceleration), f"{frame.acceleration} from the frame{boost}."),
        added("Fuel", craft.fuel, frame.fuel),
        Figure(
            "Delta-v",
            str(craft.delta_v),
            f"{counted(craft.burns, 'burn')} × acceleration {craft.acceleration}.",
        ),
    ]
    if frame.kind == "ship" or craft.power or craft.capacity or craft.weapons:
        antimatter = (
            f" and antimatter ({counted(steps, 'step')} × {craft.power_supply_mass} mass of power supply)"
            if steps
            else ""
        )
        shown += [
            added("Power", craft.power, frame.power, antimatter),
            added("Capacity", craft.capacity, frame.capacity),
            added("Radiators", craft.radiators, frame.radiators),
            added("Heat sinks", craft.heat_sinks, frame.heat_sinks),
        ]
    burn = f"{frame.burn_fuel} fuel" + (
        f", {frame.burn_energy} energy, {frame.burn_heat} heat" if frame.kind == "ship" else ""
    )
    shown.append(Figure("A burn", burn, f"Set by the frame. The fuel lasts {counted(craft.burns, 'burn')}.", False))
    if craft.weapons:
        volley = f"{craft.volley_energy} energy, {craft.volley_heat} heat"
        shown.append(Figure("A volley", volley, "Every laser and railgun fired once, with no burn.", False))
    if craft.blueprint.antimatter:
        working = "Each 5% adds 20% to acceleration, and 1 energy a turn for each mass of power supply."
        shown.append(Figure("Antimatter", f"{craft.blueprint.antimatter}%", working, False))
    return shown


def changes_text(before: Craft, after: Craft) -> str:
    old, new = ({figure.label: figure.value for figure in figures(craft) if figure.main} for craft in (before, after))
    changed = (change_text(label, *values) for label, values in changed_values(old, new, "0").items())
    return ", ".join(changed) or "no figure changes"


def meters(craft: Craft) -> list[Meter]:
    frame, shown = craft.frame, []
    if craft.payload_limit is not None:
        working = f"A mass limit of {frame.mass_limit}, less {frame.mass} of frame."
        shown.append(Meter("Payload", craft.payload, craft.payload_limit, working))
    if craft.weapons:
        shown += [
            Meter(
                "Volley energy", craft.volley_energy, craft.capacity, "Every weapon at once, against the capacitors."
            ),
            Meter(
                "Burn + volley heat",
                frame.burn_heat + craft.volley_heat,
                craft.radiators + craft.heat_sinks,
                "From cold, against radiators and heat sinks together.",
            ),
        ]
    return shown


def share_names(craft: Craft) -> list[str]:
    return [FRAME, MUNITIONS, *dict.fromkeys(system.kind for system in craft.ruleset.systems.values())]


def budget(craft: Craft) -> Budget:
    masses = Counter({FRAME: craft.frame.mass, MUNITIONS: craft.munition_mass})
    for row in craft.systems:
        masses[row.system.kind] += row.mass
    return Budget("mass", craft.frame.mass_limit, [(name, masses[name]) for name in share_names(craft)])
