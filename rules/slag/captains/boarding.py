"""What a ram or a boarding would gain, in points."""

from functools import lru_cache

from rules.slag.battle.defence import HITS_PER_BOARDER
from rules.slag.captains.profile import Profile
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import attack_of, ram_by
from rules.slag.combat.impact import rammer_harmed
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.tactics.landing import land

# A ship that can still fire is worth this much more than its points.
STILL_ARMED = 1.5
# Between equals a ram turns on a few picks, so one that does not kill must promise this many times what it costs.
EVEN_RAM_ODDS = 3.0


def _harm(before: Profile, after: ShipInPlay) -> float:
    if after.destroyed:
        return before.points_left
    return min(before.points_left, (after.lost & ~before.ship.lost).bit_count() * before.box_worth)


@lru_cache(maxsize=1 << 12)
def ram_gain(rammer: Profile, target: Profile, own_arc: Arc = "front", their_arc: Arc = "side") -> float:
    ram = ram_by(rammer.ship)
    reply = rammer_harmed(target.ship, ram).attack
    lost = rammer.points_left if reply is None else _harm(rammer, land(rammer.ship, reply, own_arc).ship)
    struck = land(target.ship, ram, their_arc).ship
    if rammer.ship.can_fire:
        lost *= EVEN_RAM_ODDS if rammer.ship.size == target.ship.size and not struck.destroyed else STILL_ARMED
    return _harm(target, struck) - lost


def boarding_gain(boarder: Profile, target: Profile, point_defence: int) -> float:
    parties = boarder.ship.intact("BP")
    if not parties:
        return 0.0
    attack = attack_of(boarder.ship, parties.bit_length() - 1)
    attack = attack._replace(power=max(0, attack.power - point_defence // HITS_PER_BOARDER))
    return _harm(target, land(target.ship, attack, "side").ship) - parties.bit_count() * boarder.box_points


def assault_gain(attacker: Profile, target: Profile) -> float:
    """For a ship that is the faster, in close combat."""
    return max(0, ram_gain(attacker, target), boarding_gain(attacker, target, target.gun_stops // 2))
