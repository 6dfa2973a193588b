"""A lost ship's Lifepods: a craft of one box that mines may strike and ships may pick up."""

from rules.slag.battle import events
from rules.slag.battle.orders import IllegalOrderError, Move
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Lifepods, Unit
from rules.slag.combat import gunnery
from rules.slag.combat.hexes import FACINGS, Sector, step

SIZE = 0


def mine_sums(battle: Battle, pods: Lifepods, sector: Sector) -> list[int]:
    """Of each field there. All mines are their enemies."""
    return [gunnery.mine_count(SIZE, field.counters, pods.thrust) for field in battle.mines.get(sector, ())]


def move_lifepods(battle: Battle) -> None:
    for pods in [pods for pods in battle.lifepods if pods.thrust]:
        move = battle.captain(pods.wreck).steer_lifepods(battle, pods)
        if not _allowed(battle, pods, move):
            raise IllegalOrderError(f"the lifepods of {pods.wreck.id} cannot make {move}")
        if move.path or move.facing != pods.facing:
            battle.tell(events.LifepodsMoved(pods.wreck.id, (pods.sector, *move.path), move.facing))
        pods.facing = move.facing
        for sector in move.path:
            pods.sector = sector
            _meet_mines(battle, pods)


def _allowed(battle: Battle, pods: Lifepods, move: Move) -> bool:
    """Their one point of thrust takes them a sector ahead, with none left for a turn."""
    if not move.path:
        return move.facing in FACINGS
    ahead = step(pods.sector, pods.facing)
    return move.path == (ahead,) and move.facing == pods.facing and battle.chart.holds(ahead)


def _meet_mines(battle: Battle, pods: Lifepods) -> None:
    for total in mine_sums(battle, pods, pods.sector):
        if hits := battle.roll(total):
            battle.lifepods.remove(pods)
            battle.tell(events.LifepodsLost(pods.wreck.id, pods.sector, hits))
            return


def pick_up_lifepods(battle: Battle, unit: Unit) -> None:
    """The pods of a ship that was lost this turn were not there when the rescuer moved."""
    if not (unit.stayed and unit.ship.size) or unit.now.launched:
        return
    for pods in [pods for pods in battle.lifepods if pods.sector == unit.sector and pods.wreck.lost_in < battle.turn]:
        battle.lifepods.remove(pods)
        unit.rescued += pods.wreck.ship.size
        battle.tell(events.LifepodsRescued(unit.id, pods.wreck.id, pods.wreck.ship.size))
