"""Two designs face to face: what each weapon does to the other ship, range by range."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.slag.model import SlagDesign
from rules.slag.proving import fire
from rules.slag.proving.attacks import MISSILES, NUCLEAR, Attack, attack_of
from rules.slag.proving.board import Board
from rules.slag.proving.condition import DEFENCE_SYSTEM, Condition, Wear, defences_of
from rules.slag.proving.fire import ARC_OF, Dice, Fighter, Stance
from rules.slag.proving.hit import Hit, State
from rules.slag.ship import Part, Ship

PLASMA_CLOSE_DAMAGE = 2


class Terms(NamedTuple):
    """What both ships share. With `close`, range 0 is close combat; with `as_one`, like weapons join."""

    close: bool = False
    dice: Dice = "none"
    as_one: bool = False


class Battery(NamedTuple):
    """Weapons that are alike and in one half. `hits` is by range, for all of them, averaged over any dice."""

    label: str
    weapons: int
    place: str
    attack: Attack
    # None for an explosion, which ignores the armor rating.
    strength: int | None
    gets_through: bool
    hits: tuple[float, ...]
    # The longest range at which a hit is at least as likely as not.
    reach: int | None
    note: str

    @property
    def aimed(self) -> bool:
        """Mines and boarders are not fired at a range."""
        return self.attack.effect != "boarding" and self.attack.code not in ("SM", "GM", "FM")

    def hits_at(self, distance: int) -> float:
        return self.hits[distance] if distance < len(self.hits) else 0.0


class Cover(NamedTuple):
    """Missiles that a ship can stop in a turn. Racks used so are spent."""

    guns: float
    racks: float
    for_another: float
    screens: int


class Broadside(NamedTuple):
    """One ship's fire at the other, and the other's answer to missiles."""

    batteries: list[Battery]
    target_cover: Cover

    @property
    def harmful(self) -> list[Battery]:
        return [battery for battery in self.batteries if battery.aimed and battery.gets_through]

    @property
    def reach(self) -> int | None:
        """The longest range at which it lands a hit that gets through."""
        return max((battery.reach for battery in self.harmful if battery.reach is not None), default=None)

    @property
    def ranges(self) -> int:
        return max((len(battery.hits) for battery in self.batteries), default=0)

    def hits_at(self, distance: int) -> float:
        """Hits that get through armor, before point defence."""
        return sum(battery.hits_at(distance) for battery in self.harmful)

    def missiles_at(self, distance: int) -> float:
        return sum(it.hits_at(distance) for it in self.harmful if it.attack.code in MISSILES)

    def missiles_stopped(self, distance: int) -> float:
        """By the target's guns and screens, keeping its own racks for attack."""
        guns, screens, stopped = self.target_cover.guns, float(self.target_cover.screens), 0.0
        missiles = [battery for battery in self.harmful if battery.attack.code in MISSILES]
        for battery in sorted(missiles, key=lambda it: it.attack.code in fire.TOUGH_MISSILES):
            each = 2 if battery.attack.code in fire.TOUGH_MISSILES else 1
            shot = min(battery.hits_at(distance), guns if each == 1 else guns // each)
            screened = min(battery.hits_at(distance) - shot, screens)
            guns, screens, stopped = guns - shot * each, screens - screened, stopped + shot + screened
        return stopped


class MatchUp(NamedTuple):
    yours: Broadside
    theirs: Broadside


def match_up(
    you: SlagDesign,
    other: SlagDesign,
    your_stance: Stance = Stance(),  # noqa: B008
    their_stance: Stance = Stance(),  # noqa: B008
    terms: Terms = Terms(),  # noqa: B008
) -> MatchUp:
    ours, theirs = Fighter(Ship(you), your_stance), Fighter(Ship(other), their_stance)
    return MatchUp(broadside(ours, theirs, terms), broadside(theirs, ours, terms))


def broadside(attacker: Fighter, target: Fighter, terms: Terms) -> Broadside:
    condition = _condition(target)
    batteries = [_battery(attacker, parts, attack, target, condition, terms) for attack, parts in _alike(attacker.ship)]
    return Broadside(batteries, _cover(target, condition, terms.dice))


def _condition(target: Fighter) -> Condition:
    board, defence = Board(target.ship), target.stance.defence
    if defence != "none" and defence not in defences_of(board):
        defence = defences_of(board)[0]
    silenced = target.stance.motion == "silent" and DEFENCE_SYSTEM.get(defence) == "FS"
    return Condition(board, "none" if silenced else defence)


def _place(ship: Ship, part: Part) -> str:
    return "spine" if part.spine else "front" if ship.in_front(part) else "rear"


def _alike(ship: Ship) -> Iterator[tuple[Attack, list[Part]]]:
    groups: dict[tuple[Attack, str, str, int], list[Part]] = {}
    for part in ship.body:
        if attack := attack_of(ship, part):
            groups.setdefault((attack, part.box.mount, _place(ship, part), part.level.rank), []).append(part)
    return ((key[0], parts) for key, parts in groups.items())


def _battery(
    attacker: Fighter, parts: list[Part], attack: Attack, target: Fighter, condition: Condition, terms: Terms
) -> Battery:
    ship, part, count = attacker.ship, parts[0], len(parts)
    if part.code == "PA" and terms.close:
        attack = attack._replace(power=attack.power + PLASMA_CLOSE_DAMAGE)
    hit = Hit(condition, attack, ARC_OF[target.stance.bearing])
    strength = None if attack.explodes else hit.strength(State()).total
    through, note = strength is None or strength >= 1, ""
    if attack.code in NUCLEAR and condition.running("dampers", 0):
        through = attack.effect == "missile" and not condition.can_move(0, Wear())
        note = "dampers stop the warhead"
    elif condition.running("field", 0) and attack.effect != "boarding":
        through = attack.explodes or attack.damage_to(target.ship.size) > target.ship.size
        note = f"fills a field that holds {condition.field_capacity}" if through else "the field ignores it"
    hits, reach = _by_range(attacker, part, count, target, terms) if attack.effect != "boarding" else ((), None)
    if attack.effect == "boarding":
        note = "the strength is the boxes that boarders take"
    elif part.system.drops_counters:
        note = note or "on a ship that moves through the counters"
    note = fire.obstacle(attacker, part, target, 0, terms.close) or note
    return Battery(ship.label_of(part), count, _place(ship, part), attack, strength, through, hits, reach, note)


def _by_range(
    attacker: Fighter, part: Part, count: int, target: Fighter, terms: Terms
) -> tuple[tuple[float, ...], int | None]:
    if part.system.drops_counters:
        laid = fire.mine_hits(target, count * attacker.ship.counters_dropped)
        return (float(max(0, laid or 0)),), None
    joined, volleys = (count - 1, 1) if terms.as_one else (0, count)
    point_blank = fire.hits(attacker, part, target, 0, terms.close)
    at_one = fire.hits(attacker, part, target, 1)
    hits: list[float] = []
    reach = None
    while True:
        distance = len(hits)
        # Past range 0 only the range itself changes the sum.
        total = point_blank if not distance else None if at_one is None else at_one - distance + 1
        total = None if total is None else total + joined
        average = volleys * fire.average_hits(total, terms.dice)
        if not average:
            return tuple(hits), reach
        hits.append(average)
        reach = distance if fire.likely_hit(total, terms.dice) else reach


def _cover(defender: Fighter, condition: Condition, dice: Dice) -> Cover:
    guns = racks = for_another = 0.0
    for _, parts in _alike(defender.ship):
        stopped = fire.average_hits(fire.point_defence(defender, parts[0]), dice, defending=True)
        if parts[0].system.one_use:
            racks += len(parts) * stopped
        else:
            guns += len(parts) * stopped
            for_another += len(parts) * (stopped // 2 if dice == "none" else stopped / 2)
    screens = condition.screens(0, Wear()) if condition.defence == "missile-screens" else 0
    return Cover(guns, racks, for_another, screens * (defender.ship.size + 1))
