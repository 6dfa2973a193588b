"""Who won a fight. The book does not say, so all of this is by our ruling."""

from rules.terajoule.battle.state import Fight
from rules.terajoule.combat.unit import Unit
from rules.verdict import Outcome

# With both sides still in it, the winner has lost less than the other by this share of its mass.
MARGIN = 0.1


def mass_lost(unit: Unit) -> int:
    return unit.craft.mass_lost


def score(fight: Fight) -> Outcome:
    first, second = (sum(map(mass_lost, units)) for units in fight.fielded)
    standing = [side for side in (0, 1) if fight.standing[side]]
    winner = standing[0] if len(standing) == 1 else None
    if len(standing) == 2:
        masses = [sum(unit.craft.layout.craft.mass for unit in units) for units in fight.fielded]
        lead = round(second / masses[1] - first / masses[0], 9)
        winner = None if abs(lead) < MARGIN else int(lead < 0)
    return Outcome(winner, (first, second), fight.turn, stand_off=not (first or second))
