"""What Arrange offers, and which of it to take first."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.slag.arrange.layout import Layout
from rules.slag.arrange.trade_offs import Remark, trade_offs, traits
from rules.slag.model import SlagDesign

AS_IT_IS = "Yours, as it was"


class Arrangement(NamedTuple):
    name: str
    design: SlagDesign
    score: float
    remarks: tuple[Remark, ...]
    # Whether it is fit to take the place of the player's own layout unasked.
    advised: bool


class Arranged(NamedTuple):
    """The one to take comes first. A legal design is among them, as `present`."""

    alternatives: list[Arrangement]
    present: Arrangement | None
    # Why the first is first, in whole sentences.
    summary: str


def ranked(others: Sequence[Arrangement], present: Arrangement, why: str = "") -> Arranged:
    """The player's own layout stands ahead of all that are not advised."""
    advised, rest = ([it for it in others if it.advised == wanted] for wanted in (True, False))
    if advised:
        summary = why or f"“{advised[0].name}” gains on your layout, and gives up nothing that Arrange measures."
    elif rest:
        summary = "Your layout stays, since each of the others gives something up."
    else:
        summary = "Your layout stays, since none was found that gains on it."
    return Arranged([*advised, present, *rest], present, summary)


def choices(layouts: Sequence[Layout], own: Layout | None) -> Arranged:
    """`layouts` come in the order of preference. Those that gain nothing on a legal design are left out."""
    if not own:
        fresh = [Arrangement(it.name, it.design, it.score, tuple(traits(it)), True) for it in layouts]
        return Arranged(fresh, None, f"“{fresh[0].name}” is legal; the old layout was not legal.")
    others = []
    for layout in layouts:
        remarks = tuple(trade_offs(own, layout))
        trends = {remark.trend for remark in remarks}
        if 1 in trends:
            advised = -1 not in trends and layout.score >= own.score
            others.append(Arrangement(layout.name, layout.design, layout.score, remarks, advised))
    present = Arrangement(AS_IT_IS, own.manifest.design, own.score, tuple(traits(own)), False)
    return ranked([it for it in others if it.advised or it.remarks[-1].trend < 0], present)
