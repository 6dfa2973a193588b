"""What the players agree on before a fight."""

from typing import NamedTuple


class Setup(NamedTuple):
    # In hexes, between the two leading craft.
    range: int = 30
    # In hexes a turn.
    closing: int = 6
    turns: int = 20
    # The hexes from each craft of a fleet to the next behind it. At 3, a 1-point nuke harms only one.
    spacing: int = 3
