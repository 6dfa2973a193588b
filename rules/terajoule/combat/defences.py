"""What ECM and point defense need to roll, and against what."""

from rules.terajoule.combat.dice import DIE
from rules.terajoule.craft import Craft

ECM_NEEDS = DIE


def point_defense_needs(defender: Craft) -> int:
    """Against a missile. On anything else, each point is a hit with no roll."""
    return DIE if defender.has("point-defense-on-6") else 4
