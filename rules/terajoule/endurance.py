"""Will it work? Energy, heat and fuel, turn by turn, for a plan."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.terajoule.craft import Craft, Installed
from rules.terajoule.upkeep import at_start, heat_hits
from rules.terajoule.weapons import heaviest_throw, magazine

LONGEST_SEARCH = 20_000


class Plan(NamedTuple):
    """Burn on the first `burn_turns` turns, and fire these weapons on turn 1 and every `interval` turns after."""

    burn_turns: int
    weapons: Sequence[Installed]
    interval: int = 1
    turns: int = 20


class Skip(NamedTuple):
    """A shot that the plan called for. `fired` copies did fire, and left `stored` energy for the rest."""

    weapon: Installed
    fired: int
    stored: int
    unloaded: bool


class Turn(NamedTuple):
    """`energy_low` is after burning and firing; the other figures are at the end of the turn."""

    number: int
    energy_low: int
    energy: int
    heat: int
    fuel: int
    heat_hits: int = 0
    burned: bool = False
    burn_unpaid: bool = False
    short_of_fuel: bool = False
    skipped: Sequence[Skip] = ()
    energy_before: int = 0

    @property
    def short_of_energy(self) -> bool:
        return self.burn_unpaid or any(not skip.unloaded for skip in self.skipped)

    @property
    def short_of_munitions(self) -> bool:
        return any(skip.unloaded for skip in self.skipped)


class _Racks:
    """What is left to throw. A railgun takes one at a time, the first listed that it can."""

    def __init__(self, craft: Craft) -> None:
        self.shots = magazine(craft)
        self.left = [shot.number for shot in self.shots]

    def load(self, weapon: Installed, wanted: int) -> int:
        """Gives how many of its copies could be loaded."""
        if not weapon.system.throws:
            return wanted
        loaded = 0
        for index in self._suiting(weapon):
            taken = min(self.left[index], wanted - loaded)
            self.left[index] -= taken
            loaded += taken
        return loaded

    def empty_for(self, weapon: Installed) -> bool:
        return bool(weapon.system.throws) and not self._suiting(weapon)

    def _suiting(self, railgun: Installed) -> list[int]:
        limit = heaviest_throw(railgun)
        return [index for index, shot in enumerate(self.shots) if self.left[index] and shot.mass <= limit]


def simulate(craft: Craft, plan: Plan) -> list[Turn]:
    """From turn 0, when the craft is full and cold."""
    frame, racks = craft.frame, _Racks(craft)
    fuel, energy, heat = at_start(craft)
    turns = [Turn(0, energy, energy, heat, fuel)]
    for number in range(1, plan.turns + 1):
        burning = number <= plan.burn_turns
        no_fuel = burning and fuel < frame.burn_fuel
        unpaid = burning and not no_fuel and energy < frame.burn_energy
        if burned := burning and not (no_fuel or unpaid):
            energy, heat, fuel = energy - frame.burn_energy, heat + frame.burn_heat, fuel - frame.burn_fuel
        skipped = []
        for weapon in plan.weapons if (number - 1) % plan.interval == 0 else ():
            fired = racks.load(weapon, min(weapon.copies, energy // weapon.energy) if weapon.energy else weapon.copies)
            energy, heat = energy - fired * weapon.energy, heat + fired * weapon.heat
            if fired < weapon.copies:
                skipped.append(Skip(weapon, fired, energy, racks.empty_for(weapon)))
        heat = max(0, heat - craft.radiators)
        low, energy = energy, min(craft.capacity, energy + craft.power)
        hits, before = heat_hits(craft, heat), turns[-1].energy
        turns.append(Turn(number, low, energy, heat, fuel, hits, burned, unpaid, no_fuel, skipped, before))
    return turns


def first_troubles(turns: Sequence[Turn]) -> list[tuple[int, str]]:
    troubles = (
        ("short_of_energy", "is short of energy"),
        ("short_of_munitions", "has nothing to throw"),
        ("heat_hits", "overheats"),
        ("short_of_fuel", "runs out of fuel"),
    )
    firsts = ((next((turn.number for turn in turns if getattr(turn, field)), 0), words) for field, words in troubles)
    return sorted(first for first in firsts if first[0])


def sustained_rate(craft: Craft, weapons: Sequence[Installed], *, burning: bool) -> Fraction:
    """Volleys a turn in the long run, firing all together whenever energy and heat allow. Fuel and munitions aside."""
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
