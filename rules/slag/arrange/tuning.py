"""Improves a layout by exchanging boxes, keeping it legal, as ready to fight, and no less like a ship."""

from collections.abc import Callable
from random import Random

from rules.slag.arrange.layout import Layout
from rules.slag.arrange.manifest import kind_of, may_be_inner, must_be_inner
from rules.slag.model import Cell

# Most exchanges are refused on sight, and cost next to nothing beside one that is scored.
PROPOSALS_PER_TRIAL = 12
# Besides weapons and vital systems, these change the score by where they stand.
ARMOR_AND_EXPLOSIVES = ("A", "AA", "AM", "AMM", "AMR")


def tune(layout: Layout, trials: int, random: Random, tick: Callable[[], object]) -> Layout:
    """Scores at most `trials` exchanges, and calls `tick` after each."""
    pinned = layout.manifest.pinned
    movable = [cell for cell in layout.layers if cell not in pinned and not layout.seats[cell].box.group]
    tried = {layout.picture()}
    for _ in range(trials * PROPOSALS_PER_TRIAL if len(movable) > 1 else 0):
        scoring = [cell for cell in movable if _affects_score(layout, cell)] or movable
        changed = _exchanged(layout, random.choice(scoring), random.choice(movable), set(movable))
        if changed is None or changed.flaws > layout.flaws or (picture := changed.picture()) in tried:
            continue
        if changed.readiness < layout.readiness:
            continue
        tried.add(picture)
        if changed.beats(layout):
            layout = changed
        tick()
        if len(tried) > trials:
            break
    return layout


def _affects_score(layout: Layout, cell: Cell) -> bool:
    part, manifest = layout.seats[cell], layout.manifest
    vital = manifest.importance(part) == 2 or manifest.yardstick.counts(part)
    return vital or part.system.weapon or part.code in ARMOR_AND_EXPLOSIVES


def _exchanged(layout: Layout, one: Cell, other: Cell, movable: set[Cell]) -> Layout | None:
    """Exchanges two boxes, and the two opposite them if that keeps like facing like."""
    seats = dict(layout.seats)
    if kind_of(seats[one].box) == kind_of(seats[other].box):
        return None
    swaps = [(one, other)]
    twins = layout.mirror(one), layout.mirror(other)
    if len({one, other, *twins}) == 4 and movable.issuperset(twins):
        swaps.append(twins)
    for first, second in swaps:
        if not _may_exchange(layout, first, second):
            return None
        seats[first], seats[second] = seats[second], seats[first]
    inside = [cell for cell, layer in layout.layers.items() if layer != "external"]
    had_hull = any(layout.seats[cell].code == "H" for cell in inside)
    return None if had_hull and not any(seats[cell].code == "H" for cell in inside) else layout.reseated(seats)


def _may_exchange(layout: Layout, one: Cell, other: Cell) -> bool:
    if (layout.layers[one] == "external") == (layout.layers[other] == "external"):
        return True
    inner, outer = (other, one) if layout.layers[one] == "external" else (one, other)
    leaving, entering = layout.seats[inner], layout.seats[outer]
    importance = layout.manifest.importance
    deserved = importance(entering) >= importance(leaving) - (leaving.code == "H")
    return deserved and may_be_inner(entering) and not must_be_inner(leaving)
