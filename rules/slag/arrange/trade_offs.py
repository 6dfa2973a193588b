"""What one layout gains and loses against another, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.slag.arrange.layout import Layout
from rules.slag.arrange.yardstick import RISK, SIGHT, is_aimed, post_of
from rules.slag.combat.arcs import PENALTIES
from rules.slag.geometry import bounds
from rules.slag.ship import Part, Ship
from rules.wording import counted, listed, number

# Less than this, in hits and in flaws, is not told.
NOTICEABLE_HITS = 0.3
NOTICEABLE_FLAWS = 4
LASTS = {"move": "Keeps moving", "fire": "Keeps firing", "destroy": "Stays alive"}
POSTS = {"front": "outside at the front", "rear": "outside at the rear", "internal": "inside", "core": "in the core"}
TRENDS = {1: "Gain: ", -1: "Loss: ", 0: ""}
WRONG_HALF = PENALTIES["rear"]["front"]


class Remark(NamedTuple):
    """`trend` is 1 for a gain, -1 for a loss, and 0 for a plain fact."""

    trend: int
    text: str

    @property
    def line(self) -> str:
        """For where there is no mark or colour to show the trend."""
        return f"{TRENDS[self.trend]}{self.text}."


def trade_offs(before: Layout, after: Layout) -> tuple[Remark, ...]:
    """The gains first."""
    tidier = [Remark(1, "A tidier shape")] if after.flaws <= before.flaws - NOTICEABLE_FLAWS else []
    remarks = [*_lasting(before, after), *_arcs(before.ship, after.ship), *_sight(before, after), *tidier]
    remarks += _round_locks(before.ship, after.ship)
    return tuple(sorted(remarks, key=lambda remark: -remark.trend))


def traits(layout: Layout) -> tuple[Remark, ...]:
    """For a layout that is compared with none."""
    ship = layout.ship
    texts = [f"{LASTS[aim]} for {_hits(hits)}" for aim, hits in layout.lasting.items()]
    if astern := _astern(ship):
        texts.append(f"{_named(astern)} in the rear half")
    elif any(map(is_aimed, ship.body)):
        texts.append("No weapon in the rear half")
    texts += [f"{name} {_places(posts)}" for name, posts in _posts(layout).items()]
    return tuple(Remark(0, text) for text in texts)


def _hits(hits: float) -> str:
    return counted(round(hits, 1), "hit")


def _lasting(before: Layout, after: Layout) -> Iterator[Remark]:
    for aim, hits in after.lasting.items():
        old, new = round(before.lasting[aim], 1), round(hits, 1)
        if round(abs(new - old), 1) >= NOTICEABLE_HITS:
            trend, word = (1, "up") if new > old else (-1, "down")
            yield Remark(trend, f"{LASTS[aim]} for {_hits(new)}, {word} from {number(old)}")


def _weapon_name(ship: Ship, part: Part) -> str:
    """With its label, where mounts and tech can make two of a name differ."""
    return f"{part.system.name} ({ship.label_of(part)})" if part.system.mountable else part.system.name


def _astern(ship: Ship) -> Counter[str]:
    return Counter(_weapon_name(ship, part) for part in ship.body if is_aimed(part) and not ship.in_front(part))


def _named(weapons: Counter[str]) -> str:
    return listed((name if count == 1 else f"{count} × {name}" for name, count in sorted(weapons.items())), most=4)


def weakens_astern(before: Ship, after: Ship) -> bool:
    return bool(_astern(before) - _astern(after))


def _arcs(before: Ship, after: Ship) -> Iterator[Remark]:
    old, new = _astern(before), _astern(after)
    if moved := old - new:
        hits = WRONG_HALF * moved.total()
        yield Remark(1, f"{_named(moved)} to the front half: {hits} more hits ahead")
        yield Remark(0, f"Moving weapons forward costs {hits} hits astern")
    if moved := new - old:
        hits = WRONG_HALF * moved.total()
        yield Remark(-1, f"{_named(moved)} to the rear half: {hits} fewer hits ahead, {hits} more astern")


def _round_locks(before: Ship, after: Ship) -> Iterator[Remark]:
    """A locked box keeps its cell of the grid, which need not be the same place in a new outline."""
    locked = [part for part in before.body if part.box.locked]
    if not locked:
        return
    (row, col), places = locked[0].cell, []
    for top, left, bottom, right in (bounds(part.cell for part in ship.body) for ship in (before, after)):
        places.append({"row": (row - top + 1, bottom - top + 1), "column": (col - left + 1, right - left + 1)})
    old, new = places
    moves = [
        f"{line} {new[line][0]} of {new[line][1]}, from {at} of {of}"
        for line, (at, of) in old.items()
        if (at, of) != new[line]
    ]
    if moves:
        yield Remark(0, f"Laid out round the locked {locked[0].system.name}, which is now in {'; '.join(moves)}")


def _posts(layout: Layout) -> dict[str, Counter[str]]:
    """Where the Bridge stands, and the other boxes that its sensor rating hangs on, by their system's name."""
    ship, posts = layout.ship, dict[str, Counter[str]]()
    for part in (part for code in SIGHT for part in ship.having(code)):
        if layout.manifest.yardstick.counts(part) or (part.code == "B" and ship.size >= 1):
            posts.setdefault(part.system.name, Counter())[post_of(ship, part)] += 1
    return posts


def _places(posts: Counter[str]) -> str:
    return listed(words for post, words in POSTS.items() if posts[post])


def _risk(posts: Counter[str]) -> float:
    return round(sum(RISK[post] for post in posts.elements()), 6)


def _sight(before: Layout, after: Layout) -> Iterator[Remark]:
    old_posts = _posts(before)
    for name, posts in _posts(after).items():
        left, taken = old_posts[name] - posts, posts - old_posts[name]
        if safer := _risk(left) - _risk(taken):
            if {*left, *taken} == {"front", "rear"}:
                how = f"{'away from' if safer > 0 else 'open to'} fire from ahead"
            else:
                how = f"{'safer' if safer > 0 else 'more exposed'} than {_places(left)}"
            yield Remark(1 if safer > 0 else -1, f"{_named(Counter({name: taken.total()}))} {_places(taken)}, {how}")
