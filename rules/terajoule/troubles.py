"""Words for what a plan skips, and for how the munitions aboard would fare."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.terajoule import endurance, weapons, yields
from rules.terajoule.craft import Craft
from rules.terajoule.endurance import Skip, Turn
from rules.wording import counted, listed

LONGEST_FLIGHT = 200


class Remark(NamedTuple):
    text: str
    trouble: bool = True


def _why_skipped(craft: Craft, turn: Turn, skip: Skip) -> str:
    weapon, burn = skip.weapon, craft.frame.burn_energy if turn.burned else 0
    takes = f"it takes {weapon.energy} energy"
    if skip.unloaded:
        if weapons.throwable(craft, weapon):
            return f"is skipped from turn {turn.number}: all that it can throw is gone"
        return f"never fires: nothing aboard is of {weapons.heaviest_throw(weapon)} mass or less"
    if weapon.energy > craft.capacity:
        return f"never fires: {takes}, and the capacitors hold {craft.capacity}"
    if burn + weapon.energy > craft.capacity:
        return f"is skipped on every turn with a burn: {takes}, and a burn leaves {craft.capacity - burn} at most"
    before = turn.energy_before - burn
    causes = ["the burn"] * bool(burn) + ["earlier shots"] * (skip.stored < before)
    left = f"is left after {listed(causes)}" if causes else "has been recharged"
    return f"is first skipped on turn {turn.number}: {takes}, and only {skip.stored} {left}"


def skipped(craft: Craft, turns: Sequence[Turn]) -> Iterator[Remark]:
    """The first burn that cannot be paid for, and each weapon's first skip for each cause."""
    if unpaid := next((turn for turn in turns if turn.burn_unpaid), None):
        yield Remark(
            f"The burn is first skipped on turn {unpaid.number}: it takes {craft.frame.burn_energy} energy, "
            f"and only {unpaid.energy_before} is stored."
        )
    firsts: dict[object, tuple[Turn, Skip]] = {}
    for turn in turns:
        for skip in turn.skipped:
            firsts.setdefault((skip.weapon.path, skip.unloaded), (turn, skip))
    names = weapons.row_names(craft)
    for turn, skip in firsts.values():
        copies = skip.weapon.copies
        which = f" ({copies - skip.fired} of {copies})" if copies > 1 else ""
        yield Remark(f"The {names[skip.weapon.path]}{which} {_why_skipped(craft, turn, skip)}.")


def aboard(craft: Craft) -> Iterator[Remark]:
    """Each munition at any depth, if it burns and fires on every turn of its flight until its fuel is gone."""
    for munition in craft.everything():
        if munition is craft or not munition.count or munition.carrier is None:
            continue
        name = yields.lineage(munition, craft)
        launch = yields.launch_text(munition.carrier, munition) or "released"
        yield Remark(f"{name}: {launch}; {counted(munition.burns, 'burn')} for a delta-v of {munition.delta_v}.", False)
        flight = min(munition.burns, LONGEST_FLIGHT) or 1
        turns = endurance.simulate(munition, endurance.Plan(flight, munition.weapons, turns=flight))
        yield from (Remark(f"In {name}: {remark.text}") for remark in skipped(munition, turns))
        if hot := next((turn for turn in turns if turn.heat_hits), None):
            yield Remark(f"{name} overheats on turn {hot.number} of its flight.")
