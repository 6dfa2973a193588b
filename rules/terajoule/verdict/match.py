"""Who fights whom, on what terms, and how one fight of theirs is played from a seed."""

from typing import NamedTuple

from rules.model import Design
from rules.terajoule.battle.forces import Force, force_of
from rules.terajoule.battle.play import play
from rules.terajoule.battle.setup import Setup
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat.dice import SeededDice


class Match(NamedTuple):
    """Each design is a craft or a fleet."""

    designs: tuple[Design, Design]
    setup: Setup = Setup()

    @property
    def forces(self) -> tuple[Force, Force]:
        return force_of(self.designs[0]), force_of(self.designs[1])


def fight(forces: tuple[Force, Force], setup: Setup, seed: int, run: int) -> Fight:
    return play(forces, setup, SeededDice(f"{seed}/{run}"))
