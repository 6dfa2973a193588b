"""The end of a fight as a game in play."""

from rules.play import edits, setup
from rules.play.marks import changed
from rules.play.model import Play
from rules.play.setup import Recruit
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat.unit import Unit
from rules.terajoule.marks import changes_for
from rules.terajoule.verdict.match import Match


def _recruit(fight: Fight, unit: Unit, number: int) -> Recruit:
    """A thrown nuke has no record of its own."""
    changes = changes_for(unit.craft)
    for munition in fight.units.values():
        if munition.carrier is unit and munition.craft.layout.id:
            changes |= changes_for(munition.craft)
    return Recruit(unit.name, unit.craft.layout.craft.design, marks=changed({}, changes), number=number)


def game_after(match: Match, fight: Fight) -> Play:
    play = setup.started().but(turn=fight.turn)
    for side, (force, units) in enumerate(zip(match.forces, fight.fielded, strict=True)):
        recruits = [_recruit(fight, unit, entrant.number) for unit, entrant in zip(units, force.ships, strict=True)]
        play = setup.joined(play, side, force.name, recruits)
    return edits.noted(play, "The simulated battle ended here.")
