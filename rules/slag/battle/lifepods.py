"""A lost ship's Lifepods: a craft of one box that may be hit, be picked up, or leave the map."""

from rules.slag.battle import events
from rules.slag.battle.forces import board_for
from rules.slag.battle.orders import IllegalOrderError, Move
from rules.slag.battle.state import Battle, Salvo
from rules.slag.battle.unit import Activity, Lifepods, Unit
from rules.slag.combat import gunnery
from rules.slag.combat.hexes import FACINGS, Sector, step
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.model import Box, SlagDesign
from rules.slag.tactics.landing import land

# The craft as a target: its one box is all that keeps it alive.
CRAFT = SlagDesign(name="Lifepods", boxes=(Box(row=0, col=0, system="H"),))


def get_lifepods_away(battle: Battle, wreck: Unit) -> None:
    pods = Lifepods(wreck.side, wreck.number, CRAFT.name, ShipInPlay(board_for(CRAFT)), wreck=wreck)
    pods.sector, pods.facing = wreck.sector, wreck.facing
    battle.lifepods.append(pods)
    battle.tell(events.LifepodsAway(pods.id, pods.sector, pods.facing))


def lifepods_in_play(battle: Battle) -> list[Lifepods]:
    """Those of a ship that was lost this turn were not there when the others moved and took aim."""
    return [pods for pods in battle.lifepods if pods.wreck.lost_in < battle.turn]


def mine_sums(battle: Battle, pods: Lifepods, sector: Sector) -> list[int]:
    """Of each field there. All mines are their enemies."""
    return [gunnery.mine_count(pods.ship.size, field.counters, pods.thrust) for field in battle.mines.get(sector, ())]


def move_lifepods(battle: Battle) -> None:
    for pods in list(battle.lifepods):
        pods.now = Activity(moved=True, dodge=pods.thrust)
        if pods.thrust:
            _move(battle, pods, battle.captain(pods).steer_lifepods(battle, pods))


def _move(battle: Battle, pods: Lifepods, move: Move) -> None:
    if not _allowed(pods, move):
        raise IllegalOrderError(f"the lifepods of {pods.id} cannot make {move}")
    if move.path and not battle.chart.holds(move.path[0]):
        _leave(battle, pods, move.path[0])
        return
    if move.path or move.facing != pods.facing:
        battle.tell(events.LifepodsMoved(pods.id, (pods.sector, *move.path), move.facing))
    pods.facing = move.facing
    if move.path:
        pods.now.came_from, pods.sector = pods.sector, move.path[0]
        _meet_mines(battle, pods)


def _allowed(pods: Lifepods, move: Move) -> bool:
    """Their one point of thrust takes them a sector ahead, with none left for a turn."""
    if not move.path:
        return move.facing in FACINGS
    return move.path == (step(pods.sector, pods.facing),) and move.facing == pods.facing


def _leave(battle: Battle, pods: Lifepods, beyond: Sector) -> None:
    pods.status = "left"
    battle.lifepods.remove(pods)
    battle.tell(events.LifepodsLeft(pods.id, beyond))
    if battle.chart.is_behind(pods.side, beyond):
        battle.waiting_lifepods.append(pods)


def _meet_mines(battle: Battle, pods: Lifepods) -> None:
    for total in mine_sums(battle, pods, pods.sector):
        if hits := battle.roll(total):
            _destroy(battle, pods, hits, None)
            return


def hit_lifepods(battle: Battle, pods: Lifepods, salvo: Salvo) -> None:
    if pods.afloat and land(pods.ship, salvo.attack, salvo.arc).ship.destroyed:
        _destroy(battle, pods, salvo.hits, salvo.by.id)


def _destroy(battle: Battle, pods: Lifepods, hits: int, by: str | None) -> None:
    pods.status = "lost"
    battle.lifepods.remove(pods)
    battle.tell(events.LifepodsLost(pods.id, pods.sector, hits, by))


def can_pick_up(unit: Unit, pods: Lifepods) -> bool:
    """Once it has moved."""
    return bool(unit.sector == pods.sector and unit.stayed and unit.ship.size and not unit.now.launched)


def pick_up_lifepods(battle: Battle, unit: Unit) -> None:
    for pods in lifepods_in_play(battle):
        if can_pick_up(unit, pods):
            battle.lifepods.remove(pods)
            _rescue(battle, unit, pods)


def save_waiting_lifepods(battle: Battle) -> None:
    """A ship that has left safely did so by its own edge, and can jump."""
    for pods in list(battle.waiting_lifepods):
        if friend := next((it for it in battle.units if it.side == pods.side and it.status == "left"), None):
            battle.waiting_lifepods.remove(pods)
            _rescue(battle, friend, pods)


def _rescue(battle: Battle, unit: Unit, pods: Lifepods) -> None:
    pods.status = "aboard"
    unit.rescued += pods.wreck.ship.size
    battle.tell(events.LifepodsRescued(unit.id, pods.id, pods.wreck.ship.size))
