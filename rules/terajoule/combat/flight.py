"""How far burns carry a craft along a line."""


def carried_by_burns(acceleration: int, burns: int, turns: int) -> int:
    """The hexes gained in so many turns by burning on the first of them. A burn counts in its own turn's move."""
    coasting = max(0, turns - burns)
    return acceleration * (turns * (turns + 1) - coasting * (coasting + 1)) // 2


def outlasts(acceleration: int, burns: int, turns: int) -> int:
    """The most acceleration that a target can dodge with, every turn, and still be met after so many turns.

    The munition is aimed where the target would coast to. It moves after the target, and keeps its burns for the last
    turns: one spent sooner could be undone.
    """
    last = min(burns, turns)
    return carried_by_burns(acceleration, last, last) // carried_by_burns(1, turns, turns)
