"""Will it work? Energy, heat and fuel, turn by turn, for a plan."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.terajoule.craft import Craft, Installed
from rules.terajoule.upkeep import at_start, heat_hits

LONGEST_SEARCH = 20_000


class Plan(NamedTuple):
    """Burn on the first `burn_turns` turns, and fire these weapons on turn 1 and every `interval` turns after."""

    burn_turns: int
    weapons: Sequence[Installed]
    interval: int = 1
    turns: int = 20


class Turn(NamedTuple):
    """`energy_low` is after burning and firing; the other figures are at the end of the turn."""

    number: int
    energy_low: int
    energy: int
    heat: int
    fuel: int
    heat_hits: int = 0
    short_of_energy: bool = False
    short_of_fuel: bool = False


def simulate(craft: Craft, plan: Plan) -> list[Turn]:
    """From turn 0, when the craft is full and cold."""
    frame = craft.frame
    fuel, energy, heat = at_start(craft)
    turns = [Turn(0, energy, energy, heat, fuel)]
    for number in range(1, plan.turns + 1):
        burning = number <= plan.burn_turns
        no_fuel = burning and fuel < frame.burn_fuel
        no_energy = burning and not no_fuel and energy < frame.burn_energy
        if burning and not (no_fuel or no_energy):
            energy, heat, fuel = energy - frame.burn_energy, heat + frame.burn_heat, fuel - frame.burn_fuel
        for weapon in plan.weapons if (number - 1) % plan.interval == 0 else ():
            fired = min(weapon.copies, energy // weapon.energy) if weapon.energy else weapon.copies
            no_energy |= fired < weapon.copies
            energy, heat = energy - fired * weapon.energy, heat + fired * weapon.heat
        heat = max(0, heat - craft.radiators)
        low, energy = energy, min(craft.capacity, energy + craft.power)
        turns.append(Turn(number, low, energy, heat, fuel, heat_hits(craft, heat), no_energy, no_fuel))
    return turns


def first_troubles(turns: Sequence[Turn]) -> list[tuple[int, str]]:
    troubles = (
        ("short_of_energy", "is short of energy"),
        ("heat_hits", "overheats"),
        ("short_of_fuel", "runs out of fuel"),
    )
    firsts = ((next((turn.number for turn in turns if getattr(turn, field)), 0), words) for field, words in troubles)
    return sorted(first for first in firsts if first[0])


def sustained_rate(craft: Craft, weapons: Sequence[Installed], *, burning: bool) -> Fraction:
    """Volleys a turn in the long run, firing all together whenever energy and heat allow. Fuel aside."""
    cost = sum(weapon.energy * weapon.copies for weapon in weapons)
    warmth = sum(weapon.heat * weapon.copies for weapon in weapons)
    burn_energy, burn_heat = (craft.frame.burn_energy, craft.frame.burn_heat) if burning else (0, 0)
    energy, heat, volleys = craft.capacity, 0, 0
    seen: dict[tuple[int, int], tuple[int, int]] = {}
    for turn in range(LONGEST_SEARCH):
        if (energy, heat) in seen:
            first_turn, first_volleys = seen[energy, heat]
            return Fraction(volleys - first_volleys, turn - first_turn)
        seen[energy, heat] = turn, volleys
        energy, heat = energy - burn_energy, heat + burn_heat - craft.radiators
        if energy < 0 or heat > craft.heat_sinks:
            return Fraction(0)
        if energy >= cost and heat + warmth <= craft.heat_sinks:
            energy, heat, volleys = energy - cost, heat + warmth, volleys + 1
        energy, heat = min(craft.capacity, energy + craft.power), max(0, heat)
    return Fraction(volleys, LONGEST_SEARCH).limit_denominator(100)
