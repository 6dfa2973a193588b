"""Point defence and screens against missiles and mines, and point defence against boarders."""

from functools import lru_cache

from rules.slag.battle import events
from rules.slag.battle.harm import spend, split_screens, strike
from rules.slag.battle.lifepods import hit_lifepods
from rules.slag.battle.state import Battle, Salvo
from rules.slag.battle.unit import Unit
from rules.slag.combat import gunnery, upkeep
from rules.slag.combat.attacks import Attack
from rules.slag.combat.dice import average_hits
from rules.slag.combat.gunnery import Combatant
from rules.slag.tactics.landing import land

HITS_PER_BOARDER = 2


@lru_cache(maxsize=1 << 13)
def _defenders(defender: Combatant, for_another: bool) -> tuple[tuple[int, int, bool], ...]:
    """Each weapon that can be used for point defence: its box, its sum, and whether that uses it up."""
    parts = defender.ship.board.parts
    sums = ((box, gunnery.point_defence(defender, box, for_another=for_another)) for box in defender.ship.weapons)
    return tuple((box, total, parts[box].system.one_use) for box, total in sums if total is not None)


def _ready(battle: Battle, unit: Unit, *, racks: bool, for_another: bool = False) -> list[tuple[int, int]]:
    """The box and the sum of each gun, or each rack, that has not been fired at a ship."""
    ship, position = battle.combatant(unit)
    weapons = _defenders(Combatant(unit.now.after_first_volley or ship, position), for_another)
    return [(box, total) for box, total, one_use in weapons if one_use == racks and not unit.now.used >> box & 1]


def _hits_left(battle: Battle, unit: Unit, box: int, total: int) -> int:
    """A weapon that has been used for point defence can do nothing else this turn."""
    if box not in unit.now.stops_left:
        unit.now.stops_left[box] = battle.roll(total, defending=True)
    return unit.now.stops_left[box]


def _shoot_down(battle: Battle, unit: Unit, target: Unit, attack: Attack, hits: int, *, racks: bool) -> int:
    guarding, mines, stopped = unit is not target, attack.system.delivery == "mine", 0
    each = attack.system.hits_to_stop * (gunnery.GUARDING_COST if guarding else 1)
    for box, total in _ready(battle, unit, racks=racks, for_another=guarding):
        if stopped == hits:
            break
        # A weapon that could not stop one is not tried, and so is still free to fire.
        if not average_hits(total - each + 1, battle.setup.dice, defending=True):
            continue
        captain, committed = battle.captain(unit), box in unit.now.stops_left
        if racks and not committed:
            hoped = min(hits - stopped, total // each)
            if hoped < 1 or not captain.spends_rack(battle, unit, target, attack, hoped):
                continue
        elif mines and not (committed or captain.turns_on_mines(battle, unit, box, target, attack, hits - stopped)):
            continue
        if count := min(hits - stopped, _hits_left(battle, unit, box, total) // each):
            unit.now.stops_left[box] -= count * each
            stopped += count
            battle.tell(events.Defended(unit.id, target.id, 1 << box, count, "mines" if mines else "missiles"))
            spend(battle, unit, upkeep.expend(unit.ship, box), "point defence")
    return stopped


def own_defence(battle: Battle, unit: Unit, salvoes: list[Salvo]) -> list[int]:
    """The hits of each salvo that the ship's own guns stop."""
    return [
        _shoot_down(battle, unit, unit, salvo.attack, salvo.hits, racks=False) if _dangerous(unit, salvo) else 0
        for salvo in salvoes
    ]


def last_defence(battle: Battle, unit: Unit, salvoes: list[Salvo], stopped: list[int]) -> None:
    """Adds to `stopped` what friends in its sector stop, and then racks, of the hits that its screens would not."""
    friends = [friend for friend in battle.afloat[unit.side] if friend.sector == unit.sector and friend is not unit]
    screens = unit.ship.missile_screening - unit.ship.turn.missiles_stopped
    for index, salvo in enumerate(salvoes):
        left = salvo.hits - stopped[index] if _dangerous(unit, salvo) else 0
        screened = max(0, min(left, screens))
        screens, left = screens - screened, left - screened
        for racks, defenders in ((False, friends), (True, [unit, *friends])):
            for defender in defenders if left else ():
                count = _shoot_down(battle, defender, unit, salvo.attack, left, racks=racks)
                stopped[index], left = stopped[index] + count, left - count


def _dangerous(unit: Unit, salvo: Salvo) -> bool:
    return land(unit.ship, salvo.attack, salvo.arc).result != "warded" or unit.ship.field_up


def land_missiles(battle: Battle) -> None:
    """All defence is done before any hit lands, and each ship looks to itself before its friends."""
    if not battle.salvoes:
        return
    targets = {unit: battle.salvoes[unit] for unit in battle.by_initiative() if unit in battle.salvoes}
    stopped = {unit: own_defence(battle, unit, salvoes) for unit, salvoes in targets.items()}
    for unit, salvoes in targets.items():
        last_defence(battle, unit, salvoes, stopped[unit])
    for unit, salvoes in targets.items():
        unit.ship = unit.ship._replace(turn=unit.ship.turn._replace(footing=unit.ship.footing))
        for salvo, shot_down in zip(salvoes, stopped[unit], strict=True):
            if unit.afloat:
                strike(battle, unit, *salvo, shot_down)
    for pods in list(battle.lifepods):
        for salvo in battle.salvoes.get(pods, ()):
            hit_lifepods(battle, pods, salvo)


def mines_strike(battle: Battle, unit: Unit, salvo: Salvo) -> None:
    split_screens(battle, unit, salvo.attack)
    stopped = own_defence(battle, unit, [salvo])
    last_defence(battle, unit, [salvo], stopped)
    strike(battle, unit, *salvo, stopped[0])


def repel_boarders(battle: Battle, unit: Unit, strength: int) -> int:
    """The boarders' strength after the guns' unused point-defence hits, which count all together."""
    hits = stopped = 0
    weapons = 0
    for box, total in _ready(battle, unit, racks=False):
        if stopped < strength and (left := _hits_left(battle, unit, box, total)):
            taken = min(left, strength * HITS_PER_BOARDER - hits)
            unit.now.stops_left[box] -= taken
            hits, weapons = hits + taken, weapons | 1 << box
            stopped = hits // HITS_PER_BOARDER
    if stopped:
        battle.tell(events.Defended(unit.id, unit.id, weapons, stopped, "boarders"))
    return strength - stopped
