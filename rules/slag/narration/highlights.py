"""The three things most worth knowing from a table of weak spots."""

from collections.abc import Iterator
from math import inf
from operator import gt, lt
from typing import NamedTuple

from rules.slag.analysis.chains import Chain
from rules.slag.analysis.weak_spots import Figure, WeakSpots
from rules.slag.analysis.yardstick import Yardstick
from rules.slag.combat.arcs import ARCS
from rules.slag.tactics.goals import Aim
from rules.wording import counted

MOST_HIGHLIGHTS = 3
DEEDS: dict[Aim, str] = {"move": "stop", "fire": "disarm", "destroy": "destroy"}
QUICKEST: dict[Aim, str] = {"destroy": "Quickest kill", "fire": "Soonest disarmed", "move": "Soonest stopped"}


class Highlight(NamedTuple):
    """`others` is how the yardstick's ships compare, if there are any."""

    title: str
    text: str
    others: str
    subject: Figure | Chain


def highlights(table: WeakSpots, yardstick: Yardstick) -> list[Highlight]:
    found: dict[Figure | Chain, Highlight] = {}
    for highlight in _candidates(table, yardstick):
        found.setdefault(highlight.subject, highlight)
    return list(found.values())[:MOST_HIGHLIGHTS]


def _candidates(table: WeakSpots, yardstick: Yardstick) -> Iterator[Highlight]:
    """The most useful first."""
    kill = table.quickest("destroy")
    if kill:
        yield _told(QUICKEST["destroy"], table, yardstick, kill)
    if chain := next((chain for chain in table.chains if chain.fatal), None):
        alike = sum(any(it.fatal for it in other.chains) for other in yardstick.tables)
        others = f"Stock ships of Size {yardstick.size} with such a flaw: {alike} of {len(yardstick.tables)}."
        yield Highlight("Fatal flaw", chain.text, others if yardstick.tables else "", chain)
    standings = {figure: yardstick.standing(table, figure) for figure in table.under_fire if figure != kill}
    weak, strong = ([it for it in standings if side(standings[it], 1)] for side in (lt, gt))
    if weak:
        figure = min(weak, key=lambda it: (standings[it], table.spots[it].length))
        yield _told("Weakest for its Size", table, yardstick, figure)
    if strong:
        figure = max(strong, key=lambda it: (standings[it], it[2] == "destroy"))
        yield _told("Strongest for its Size", table, yardstick, figure)
    for aim, title in QUICKEST.items():
        if soonest := table.quickest(aim):
            yield _told(title, table, yardstick, soonest)


def _told(title: str, table: WeakSpots, yardstick: Yardstick, figure: Figure) -> Highlight:
    (code, arc, aim), spot = figure, table.spots[figure]
    weapon = next(attack.system.name for attack in table.attacks if attack.system.code == code)
    everywhere = all(table.spots[code, other, aim].hits == spot.hits for other in ARCS)
    source = f"{weapon} from {'any side' if everywhere else f'the {arc}'}"
    if spot.hits is None:
        text = f"{source} {'cannot' if spot.exact else 'probably cannot'} {DEEDS[aim]} it."
    else:
        text = f"{source}: {'' if spot.exact else 'about '}{counted(spot.hits, 'hit')} to {DEEDS[aim]} it."
    return Highlight(title, text, _others(yardstick, figure), figure)


def _others(yardstick: Yardstick, figure: Figure) -> str:
    hits = yardstick.hits(figure)
    mortal = [int(count) for count in hits if count < inf]
    if not hits:
        return ""
    stock = f"Stock ships of Size {yardstick.size}"
    if not mortal:
        return f"{stock}: never."
    span = f"{mortal[0]} to " * (mortal[0] < mortal[-1]) + counted(mortal[-1], "hit")
    immune = len(hits) - len(mortal)
    return f"{stock}: {span}" + (f", and never for {immune} of {len(hits)}." if immune else ".")
