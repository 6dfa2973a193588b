"""The end of a battle as a game in play."""

from collections import Counter

from rules.play import edits, setup
from rules.play.marks import LOST, changed
from rules.play.model import Play
from rules.play.setup import Recruit
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.combat.in_play import ThisTurn
from rules.slag.fleet import bays
from rules.slag.marks import changes_for, store_of
from rules.slag.verdict.match import Match


def _marks(unit: Unit, gone_from: Counter[int]) -> dict[str, str]:
    """`gone_from` counts the craft that have left each bay."""
    ship = unit.ship._replace(turn=ThisTurn())
    changes = changes_for(ship) | {
        "rescued": unit.rescued or None,
        "antimatter-aboard": "" if ship.armed_bays else None,
    }
    if unit.status == "lost" and not ship.destroyed:
        changes[LOST] = ""
    for box, count in {**unit.dropped, **gone_from}.items():
        changes |= {f"{store_of(ship.board.parts[box].cell)}/{nth}": "" for nth in range(1, count + 1)}
    return changed({}, changes)


def _berthed(units: list[Unit]) -> list[Unit]:
    """Those that have a berth. A craft that is away keeps its last one, unless others have since filled that bay."""
    filled: Counter[tuple[Unit, int]] = Counter()
    berthed = []
    for unit in sorted(units, key=lambda unit: unit.status != "aboard"):
        if carrier := unit.carrier:
            filled[carrier, unit.bay] += 1
            if filled[carrier, unit.bay] <= carrier.board.ship.berths_of(carrier.board.parts[unit.bay].system):
                berthed.append(unit)
    return berthed


def _recruits(units: list[Unit]) -> list[Recruit]:
    berthed, recruits = _berthed(units), []
    for unit in units:
        away = Counter(craft.bay for craft in berthed if craft.carrier is unit and craft.status != "aboard")
        recruit = Recruit(unit.name, unit.board.ship.design, marks=_marks(unit, away), number=unit.number)
        if unit.carrier and unit in berthed:
            carrier = unit.carrier.board
            bay = next(nth for nth, it in bays(carrier.ship).items() if carrier.number[it.cell] == unit.bay)
            recruit = recruit._replace(carrier=units.index(unit.carrier) + 1, bay=bay)
        recruits.append(recruit)
    return recruits


def game_after(match: Match, battle: Battle) -> Play:
    """Its ships have the ids that they have in the battle's log."""
    play = setup.started().but(turn=battle.turn)
    for side, force in enumerate(match.forces):
        play = setup.joined(play, side, force.name, _recruits([it for it in battle.units if it.side == side]))
    losses = sorted((unit for unit in battle.units if unit.status == "lost"), key=lambda unit: unit.lost_in)
    play = edits.logged(play, (edits.entry(play, unit.id, "Lost.").but(turn=unit.lost_in) for unit in losses))
    departed = (unit for unit in battle.units if unit.status == "left")
    play = edits.logged(play, (edits.entry(play, unit.id, "Has left the map, and is safe.") for unit in departed))
    return edits.noted(play, "The simulated battle ended here.")
