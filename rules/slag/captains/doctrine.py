"""The few ways in which a captain may go about a battle."""

from typing import NamedTuple

from rules.slag.battle.forces import Force


class Doctrine(NamedTuple):
    name: str
    # What a point taken counts for, against a point dealt.
    caution: float
    # What a sector nearer to its chosen range is worth, as a share of the harm that it can do.
    eagerness: float
    # Whether it makes for the range that it trades best at, or else for the one at which it hits hardest.
    keeps_range: bool = True
    # Whether it breaks off once it is ahead, unless it is winning the exchange.
    guards_lead: bool = True
    # The share of their best effect for which it keeps its missiles.
    patience: float = 0.6
    # What its own missiles count for in choosing a move. They fire only once.
    missile_weight: float = 0.6
    # Whether carriers launch at once and keep away, with the larger ships about them.
    screens: bool = False


STAND_OFF = Doctrine("stand off", caution=1.25, eagerness=0.06)
CLOSE_IN = Doctrine("close in", caution=0.45, eagerness=0.2, keeps_range=False, guards_lead=False)
STRIKE = Doctrine("strike with missiles", caution=0.8, eagerness=0.12, patience=0.15, missile_weight=1.5)
SCREEN = Doctrine("launch and screen", caution=0.8, eagerness=0.15, screens=True)
DOCTRINES = {doctrine.name: doctrine for doctrine in (STAND_OFF, CLOSE_IN, STRIKE, SCREEN)}


def doctrines_for(force: Force) -> list[Doctrine]:
    """Those that it has the means for."""
    missiles = any(part.system.delivery == "missile" for board in force.boards for part in board.parts)
    carried = any(entrant.carrier for entrant in force.ships)
    return [STAND_OFF, CLOSE_IN, *[STRIKE] * missiles, *[SCREEN] * carried]
