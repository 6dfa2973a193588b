"""The end of a battle as a game in play."""

from collections import Counter

from rules.play import edits, setup
from rules.play.marks import LOST, changed
from rules.play.model import Play
from rules.play.setup import Recruit
from rules.slag.battle.forces import Force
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


def _recruits(force: Force, units: list[Unit]) -> list[Recruit]:
    gone: list[Counter[int]] = [Counter() for _ in units]
    for entrant, unit in zip(force.ships, units, strict=True):
        if entrant.carrier and unit.status != "aboard":
            gone[entrant.carrier - 1][entrant.bay] += 1
    recruits = []
    for entrant, unit, left in zip(force.ships, units, gone, strict=True):
        recruit = Recruit(unit.name, unit.board.ship.design, marks=_marks(unit, left), number=unit.number)
        if entrant.carrier:
            carrier = units[entrant.carrier - 1].board
            bay = next(nth for nth, it in bays(carrier.ship).items() if carrier.number[it.cell] == entrant.bay)
            recruit = recruit._replace(carrier=entrant.carrier, bay=bay)
        recruits.append(recruit)
    return recruits


def game_after(match: Match, battle: Battle) -> Play:
    """Its ships have the ids that they have in the battle's log."""
    play = setup.started().but(turn=battle.turn)
    for side, force in enumerate(match.forces):
        play = setup.joined(play, side, force.name, _recruits(force, [it for it in battle.units if it.side == side]))
    losses = sorted((unit for unit in battle.units if unit.status == "lost"), key=lambda unit: unit.lost_in)
    play = edits.logged(play, (edits.entry(play, unit.id, "Lost.").but(turn=unit.lost_in) for unit in losses))
    return edits.noted(play, "The simulated battle ended here.")
