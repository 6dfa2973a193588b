"""Rams and boarding, once fire is over."""

from rules.slag.battle import events
from rules.slag.battle.defence import repel_boarders
from rules.slag.battle.harm import lose, spend, strike
from rules.slag.battle.orders import IllegalOrderError
from rules.slag.battle.postures import dodge_of
from rules.slag.battle.sighting import bearing_of
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit, id_of
from rules.slag.combat import upkeep
from rules.slag.combat.arcs import ARC_OF
from rules.slag.combat.attacks import attack_of, ram_by
from rules.slag.combat.impact import rammer_harmed
from rules.slag.combat.numbering import members

ALIEN_BASE_STRENGTH = 3


def _within_grasp(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemies in close combat with it that have less thrust than it has now."""
    if not unit.afloat or unit not in battle.melees:
        return []
    thrust = dodge_of(unit.ship, unit.atmosphere)
    close = (enemy for enemy in battle.enemies(unit) if battle.in_close_combat(unit, enemy))
    return [enemy for enemy in close if dodge_of(enemy.ship, enemy.atmosphere) < thrust]


def _allowed(unit: Unit, target: Unit | None, targets: list[Unit]) -> Unit | None:
    if target and target not in targets:
        raise IllegalOrderError(f"{unit.id} cannot reach {target.id}")
    return target


def ram_and_board(battle: Battle) -> None:
    if not (battle.melees or battle.features):
        return
    for unit in battle.by_initiative():
        targets = _within_grasp(battle, unit)
        if targets and (target := _allowed(unit, battle.captain(unit).rams(battle, unit, targets), targets)):
            _ram(battle, unit, target)
    for unit in battle.by_initiative():
        if not (unit.afloat and unit.ship.intact("BP")):
            continue
        targets = _within_grasp(battle, unit)
        if targets and (target := _allowed(unit, battle.captain(unit).boards(battle, unit, targets), targets)):
            _board(battle, unit, target)
        elif battle.features.get(unit.sector) == "alien base" and unit.sector not in battle.silenced_bases:
            _silence_base(battle, unit)


def _ram(battle: Battle, unit: Unit, target: Unit) -> None:
    battle.tell(events.Rammed(unit.id, target.id))
    attack = ram_by(unit.ship)
    reply = rammer_harmed(target.ship, attack).attack
    strike(battle, target, unit, "ram", attack, ARC_OF[bearing_of(battle, target, unit)], 1)
    if reply is None:
        battle.drew_blood[target.side] = True
        lose(battle, unit, "ramming")
    else:
        strike(battle, unit, target, "ram", reply, ARC_OF[bearing_of(battle, unit, target)], 1)


def _send_boarders(battle: Battle, unit: Unit, target: Unit | None) -> None:
    battle.tell(events.Boarded(unit.id, id_of(target), unit.ship.strength_of("BP")))
    for party in members(unit.ship.intact("BP")):
        spend(battle, unit, upkeep.expend(unit.ship, party), "boarding")


def _board(battle: Battle, unit: Unit, target: Unit) -> None:
    party = unit.ship.intact("BP").bit_length() - 1
    attack = attack_of(unit.ship, party)
    _send_boarders(battle, unit, target)
    attack = attack._replace(power=repel_boarders(battle, target, attack.power))
    strike(battle, target, unit, unit.board.label(party), attack, ARC_OF[bearing_of(battle, target, unit)], 1)


def _silence_base(battle: Battle, unit: Unit) -> None:
    if unit.ship.strength_of("BP") >= ALIEN_BASE_STRENGTH and battle.captain(unit).boards_alien_base(battle, unit):
        _send_boarders(battle, unit, None)
        battle.silenced_bases.add(unit.sector)
