"""Plays a battle from set-up to its end."""

from random import Random

from rules.slag.battle import events
from rules.slag.battle.aftermath import end_turn
from rules.slag.battle.assaults import ram_and_board
from rules.slag.battle.defence import land_missiles
from rules.slag.battle.deployment import deploy
from rules.slag.battle.forces import Force
from rules.slag.battle.harm import lose
from rules.slag.battle.movement import move_ships
from rules.slag.battle.orders import Captain
from rules.slag.battle.setup import Setup
from rules.slag.battle.state import Battle
from rules.slag.battle.volleys import fire_volleys


def play(forces: tuple[Force, Force], setup: Setup, captains: tuple[Captain, Captain], rng: Random) -> Battle:
    battle = deploy(forces, setup, captains, rng)
    for unit in battle.units:
        if unit.ship.destroyed:
            lose(battle, unit, "destroyed")
    while battle.turn < setup.turns and all(battle.afloat):
        play_turn(battle)
    return battle


def play_turn(battle: Battle) -> None:
    battle.turn += 1
    battle.initiative = battle.rng.randrange(2)
    battle.log.append([events.Initiative(battle.initiative)])
    move_ships(battle)
    fire_volleys(battle)
    land_missiles(battle)
    ram_and_board(battle)
    end_turn(battle)
