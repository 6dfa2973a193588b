"""The two volleys: who fires when, and what a shot does."""

from catalog.slag import SYSTEMS
from rules.slag.battle import events
from rules.slag.battle.harm import spend, split_screens, strike
from rules.slag.battle.lifepods import hit_lifepods, lifepods_in_play
from rules.slag.battle.orders import IllegalOrderError, Shot
from rules.slag.battle.sighting import bearing_of, hit_sum, is_coup_de_grace, unfired
from rules.slag.battle.state import Battle, Salvo
from rules.slag.battle.unit import Lifepods, Unit
from rules.slag.combat import gunnery, upkeep
from rules.slag.combat.arcs import ARC_OF
from rules.slag.combat.attacks import Attack, attack_of
from rules.slag.combat.gunnery import HitSum
from rules.slag.combat.hexes import Sector, bearing, distance, offset
from rules.slag.combat.numbering import members

ALIEN_GRASER = Attack(SYSTEMS["G"], 6)
ALIEN_SENSORS = 4
ALIEN_RANGE = 1
# Ships of different Sizes, or larger than this, do not fire as one.
LARGEST_JOINING = 1


def fire_volleys(battle: Battle) -> None:
    _Volley(battle, 1).fire()
    for unit in battle.by_initiative():
        unit.now.after_first_volley = unit.ship
    _Volley(battle, 2).fire()


class _Volley:
    """Ranks each ship by the best shot that it means to make, and asks again whenever that may have changed."""

    def __init__(self, battle: Battle, number: int) -> None:
        self.battle, self.number = battle, number
        self.plans: dict[Unit, tuple[int, list[Shot]]] = {}
        # Those whose plans were made after the last shot.
        self.fresh: set[Unit] = set()
        self.tie_goes_to = battle.initiative
        self.last_rating: int | None = None
        for unit in battle.by_initiative():
            unit.now.rank = None
            self._plan(unit)

    def _plan(self, unit: Unit) -> None:
        shots = self.battle.captain(unit).shots(self.battle, unit, self.number) if unit.afloat else []
        shots = shots[:1] if self.number == 1 else shots
        self.fresh.add(unit)
        if shots:
            unit.now.rank = rank = max(_summed(self.battle, unit, shot).rating for shot in shots)
            self.plans[unit] = rank, shots
        else:
            self.plans.pop(unit, None)
            unit.now.done_firing = self.number == 2

    def _next(self) -> Unit | None:
        while self.plans:
            best = max(rating for rating, _ in self.plans.values())
            tied = [unit for unit, (rating, _) in self.plans.items() if rating == best]
            side = self.tie_goes_to if best == self.last_rating else self.battle.initiative
            unit = next((unit for unit in tied if unit.side == side), tied[0])
            if unit in self.fresh:
                return unit
            self._plan(unit)
        return None

    def fire(self) -> None:
        bases = _alien_bases(self.battle) if self.number == 1 and self.battle.features else []
        while (unit := self._next()) or bases:
            if bases and not (unit and self.plans[unit][0] >= ALIEN_SENSORS):
                _alien_fire(self.battle, bases.pop())
            elif unit:
                self.last_rating, shots = self.plans.pop(unit)
                self.tie_goes_to = 1 - unit.side
                self._fire_all(unit, shots)
            self.fresh.clear()

    def _fire_all(self, unit: Unit, shots: list[Shot]) -> None:
        while shots:
            shot, *shots = shots
            _fire(self.battle, unit, shot, self.number)
            if self.number == 2 and not shot.target.afloat:
                shots = self.battle.captain(unit).shots(self.battle, unit, self.number)
        unit.now.done_firing = self.number == 2


def _summed(battle: Battle, unit: Unit, shot: Shot) -> HitSum:
    summed = hit_sum(battle, unit, shot.weapons.bit_length() - 1, shot.target)
    if summed is None:
        raise IllegalOrderError(f"{unit.id} cannot use that weapon on {shot.target.id}")
    return summed


def _check(battle: Battle, unit: Unit, shot: Shot, volley: int) -> None:
    target, gunners = shot.target, ((unit, shot.weapons), *shot.joined)
    as_one = shot.weapons.bit_count() > 1 or shot.joined
    wingmen = all(ship.board is unit.board and ship.sector == unit.sector for ship, _ in shot.joined)
    too_soon = isinstance(target, Lifepods) and target not in lifepods_in_play(battle)
    broken = {
        "has no such enemy": not target.afloat or target.side == unit.side or too_soon,
        "has used that weapon": any(weapons & ~unfired(ship) or not ship.afloat for ship, weapons in gunners),
        "fires as one in the first volley": volley == 1 and as_one,
        "joins weapons that differ": as_one and not _alike(battle, gunners, target),
        "joins ships that may not": shot.joined and not (wingmen and unit.ship.size <= LARGEST_JOINING),
    }
    if any(broken.values()):
        raise IllegalOrderError(f"{unit.id} {next(reason for reason, found in broken.items() if found)}")


def _alike(battle: Battle, gunners: tuple[tuple[Unit, int], ...], target: Unit) -> bool:
    kinds = {
        (attack_of(it.ship, box)._replace(source=""), hit_sum(battle, it, box, target), bearing_of(battle, it, target))
        for it, weapons in gunners
        for box in members(weapons)
    }
    return len(kinds) == 1


def _fire(battle: Battle, unit: Unit, shot: Shot, volley: int) -> None:
    _check(battle, unit, shot, volley)
    target, box, gunners = shot.target, shot.weapons.bit_length() - 1, ((unit, shot.weapons), *shot.joined)
    summed, weapons = _summed(battle, unit, shot), sum(boxes.bit_count() for _, boxes in gunners)
    attack = attack_of(unit.ship, box, close=battle.in_close_combat(unit, target))
    if coup := is_coup_de_grace(unit, target):
        attack, hits = attack._replace(coup_de_grace=True), weapons
    else:
        hits = battle.roll(gunnery.firing_as_one(summed.total, weapons))
    lies, arc = bearing_of(battle, unit, target), ARC_OF[bearing_of(battle, target, unit)]
    joined = tuple((ship.id, boxes) for ship, boxes in shot.joined)
    split_screens(battle, target, attack)
    fired = events.FiredOnLifepods if isinstance(target, Lifepods) else events.Fired
    battle.tell(fired(volley, unit.id, target.id, shot.weapons, hits, summed, lies, arc, joined, coup))
    for ship, boxes in gunners:
        ship.now.used |= boxes
        for rack in members(boxes) if attack.system.one_use else ():
            spend(battle, ship, upkeep.expend(ship.ship, rack), "fired")
    if hits:
        _deliver(battle, target, Salvo(unit, unit.board.label(box), attack, arc, hits))


def _deliver(battle: Battle, target: Unit, salvo: Salvo) -> None:
    if salvo.attack.counts_as_missile:
        battle.salvoes.setdefault(target, []).append(salvo)
    elif isinstance(target, Lifepods):
        hit_lifepods(battle, target, salvo)
    else:
        strike(battle, target, *salvo)


def _alien_bases(battle: Battle) -> list[Sector]:
    return [
        site
        for site, feature in battle.features.items()
        if feature == "alien base" and site not in battle.silenced_bases
    ]


def _alien_fire(battle: Battle, base: Sector) -> None:
    near = [unit for unit in battle.by_initiative() if distance(base, unit.sector) <= ALIEN_RANGE]
    largest = max((unit.ship.size for unit in near), default=0)
    for unit in (unit for unit in near if unit.ship.size == largest):
        seen_from = unit.now.came_from if unit.sector == base else unit.sector
        arc = ARC_OF[bearing(unit.facing, offset(seen_from, base))] if seen_from else "side"
        apart = distance(base, unit.sector)
        cover = gunnery.TERRAIN_PENALTY[battle.terrain(unit.sector)]
        if hits := battle.roll(ALIEN_SENSORS + gunnery.exposure(battle.combatant(unit), None).total - apart - cover):
            split_screens(battle, unit, ALIEN_GRASER)
            strike(battle, unit, None, f"G{ALIEN_GRASER.power}", ALIEN_GRASER, arc, hits)
