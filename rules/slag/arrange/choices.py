"""What Arrange offers, and which of it to take first."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.slag.arrange.layout import Layout
from rules.slag.arrange.trade_offs import Remark, trade_offs, traits, weakens_astern
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.verdict import Verdict

AS_IT_IS = "Your layout, unchanged"


class Arrangement(NamedTuple):
    name: str
    design: SlagDesign
    remarks: tuple[Remark, ...]
    # Whether it is fit to take the place of the player's own layout unasked.
    advised: bool = False
    # If it has fought: a verdict for each opponent, and the same for the player's own layout.
    battles: tuple[Verdict, ...] = ()
    before: tuple[Verdict, ...] = ()


class Arranged(NamedTuple):
    """The one to take comes first. A legal design is among them, as `present`."""

    alternatives: list[Arrangement]
    present: Arrangement | None
    # Why the first is first, in whole sentences.
    summary: str


# Called with the steps done and the steps in all, and with the layouts so far whenever those have changed.
Progress = Callable[[int, int, Arranged | None], object]


def quick_choice(layout: Layout) -> Arranged:
    """Something to take while the search goes on."""
    quick = Arrangement("Quick layout", layout.design, (Remark(0, "Legal, but not tuned"),))
    return Arranged([quick], None, "Arranging…")


def ranked(others: Sequence[Arrangement], present: Arrangement) -> Arranged:
    """The player's own layout stands ahead of all that are not advised."""
    advised, rest = ([it for it in others if it.advised == wanted] for wanted in (True, False))
    if advised:
        astern = weakens_astern(Ship(present.design), Ship(advised[0].design))
        price = "only some fire astern" if astern else "nothing that Arrange measures"
        summary = f"“{advised[0].name}” gains on your layout, and gives up {price}."
    elif rest:
        summary = "Your layout is the best that was found: each of the others gives something up."
    else:
        summary = "Your layout is the best that was found: no other gains on it."
    return Arranged([*advised, present, *rest], present, summary)


def choices(layouts: Sequence[Layout], own: Layout | None) -> Arranged:
    """`layouts` come in the order of preference. Those that gain nothing on a legal design are left out."""
    layouts = _outdone_last(layouts)
    if not own:
        fresh = list(_told_apart([Arrangement(it.name, it.design, traits(it), advised=True) for it in layouts]))
        return Arranged(fresh, None, f"“{fresh[0].name}” is legal; the old layout was not legal.")
    others = []
    for layout in layouts:
        remarks = trade_offs(own, layout)
        trends = {remark.trend for remark in remarks}
        # One that scores less for reasons too slight to tell would pass for a pure gain.
        if 1 in trends and (-1 in trends or layout.score >= own.score):
            others.append(Arrangement(layout.name, layout.design, remarks, advised=-1 not in trends))
    others.sort(key=lambda it: not it.advised)
    return ranked(list(_told_apart(others)), Arrangement(AS_IT_IS, own.manifest.design, traits(own)))


def _outdone_last(layouts: Sequence[Layout]) -> list[Layout]:
    """A layout is outdone if another gains on it and loses nothing."""

    def is_outdone(layout: Layout) -> bool:
        trends = ({remark.trend for remark in trade_offs(layout, other)} for other in layouts if other is not layout)
        return any(1 in it and -1 not in it for it in trends)

    return sorted(layouts, key=is_outdone)


def _told_apart(arrangements: Sequence[Arrangement]) -> Iterator[Arrangement]:
    seen = Counter[str]()
    for it in arrangements:
        seen[it.name] += 1
        yield it if seen[it.name] == 1 else it._replace(name=f"{it.name} {seen[it.name]}")
