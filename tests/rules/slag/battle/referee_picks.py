"""The referee's search for picks, by both players and within the rules, that take just the boxes which a log names.

Each step is a function from a `Wreckage` to every wreckage that it could leave.
"""

from functools import partial, wraps
from typing import NamedTuple

FULL_SPLASH = 3


class Wreckage(NamedTuple):
    gone: frozenset
    # Whether Redundant Systems have stood in for a box during this hit.
    spared: bool = False
    # The boxes that have yet to explode.
    fuses: frozenset = frozenset()


def in_turn(wreckage, *steps):
    if not steps:
        yield wreckage
        return
    seen = set()
    for after in steps[0](wreckage):
        if after not in seen:
            seen.add(after)
            yield from in_turn(after, *steps[1:])


def while_it_lasts(step):
    """Nothing more happens to a ship that has lost its last Hull."""

    @wraps(step)
    def guarded(self, wreckage, *args, **named):
        return [wreckage] if self.layout.hull <= wreckage.gone else step(self, wreckage, *args, **named)

    return guarded


class Picks:
    def __init__(self, ship, named, craft_drives):
        """`craft_drives` counts the craft with Antimatter drives in each of its bays."""
        self.layout, self.size, self.craft_drives = ship.layout, ship.size, craft_drives
        self.start, self.goal = Wreckage(frozenset(ship.gone)), ship.gone | set(named)
        unstable = {pointer for pointer, box in self.layout.boxes.items() if box.system.explosive}
        self.explosive = (unstable | craft_drives.keys()) - ship.shut_down

    def explain(self, *steps):
        return any(after.gone == self.goal for after in in_turn(self.start, *steps, self.explosions))

    @while_it_lasts
    def give_up(self, wreckage, boxes):
        """One of these."""
        for box in sorted(boxes & self.goal - wreckage.gone):
            yield wreckage._replace(gone=wreckage.gone | {box}, fuses=wreckage.fuses | {box} & self.explosive)

    def strike(self, wreckage, box):
        if box in wreckage.gone:
            yield wreckage
            return
        yield from self.give_up(wreckage, {box})
        if not wreckage.spared:
            yield from self.give_up(wreckage._replace(spared=True), self.layout.having("RS") - {box})

    def _first_boxes(self, gone, arc, *, blast=False):
        layout, plates = self.layout, self.layout.armor - gone
        no_shelter = gone if blast else gone | plates
        bare = {box for box in layout.boxes if layout.outside(box) <= no_shelter}
        facing = bare & layout.halves[arc]
        return facing if facing - gone - plates else bare

    def _openings(self, gone, arc, picker, *, blast=False):
        """Each first box, and whether the owner picked it. An owner may always let the attacker pick."""
        if picker == "coup de grace":
            return [(box, False) for box in self.layout.surface - (set() if blast else self.layout.armor - gone)]
        boxes = self._first_boxes(gone, arc, blast=blast)
        return [(box, True) for box in boxes - gone if picker == "owner"] + [(box, False) for box in boxes]

    @staticmethod
    def _next(boxes, gone, owners_turn):
        """The owner picks an intact box. With none on offer, the attacker picks."""
        by_owner = owners_turn and bool(boxes - gone)
        return [(box, by_owner) for box in sorted(boxes - gone if by_owner else boxes)]

    def beam(self, wreckage, arc, picker, length):
        """A gun's hit. Only a beam that can go on is sent into wreckage while there is a box to take."""
        layout, gone, starts = self.layout, wreckage.gone, set()
        for box, by_owner in self._openings(gone, arc, picker):
            if box not in layout.armor - gone:
                starts.add((box, by_owner))
            elif (beside := layout.adjacent[box] & layout.surface - layout.armor) - gone:
                starts.update(self._next(beside, gone, not by_owner))
        if length == 1 and picker != "coup de grace":
            starts = {start for start in starts if start[0] not in gone}
        for box, by_owner in sorted(starts):
            for after in self.strike(wreckage, box):
                yield from self._onward(after, (box,), length - 1, not by_owner)
        if not starts:
            yield wreckage

    @while_it_lasts
    def _onward(self, wreckage, path, left, owners_turn):
        """In a layer at each step, and then out a layer at each step. The surface ends it."""
        layout, depths = self.layout, [self.layout.depth[box] for box in path]
        if not left or (len(path) > 1 and not depths[-1]):
            yield wreckage
            return
        allowed = {max(0, depths[-1] - 1)} | ({depths[-1] + 1} if depths == sorted(depths) else set())
        near = {box for box in layout.adjacent[path[-1]] - layout.armor - set(path) if layout.depth[box] in allowed}
        for box, by_owner in self._next(near, wreckage.gone, owners_turn):
            for after in self.strike(wreckage, box):
                yield from self._onward(after, (*path, box), left - 1, not by_owner)
        if not near:
            yield wreckage

    def ram(self, wreckage, arc, picker, length, antimatter):
        for box, by_owner in self._openings(wreckage.gone, arc, picker):
            first = [] if box in self.layout.armor else [partial(self.strike, box=box)]
            onward = partial(self._onward, path=(box,), left=length - 1, owners_turn=not by_owner)
            yield from in_turn(wreckage, *first, onward, *[partial(self._detonate, box=box)] * antimatter)

    def boarders(self, wreckage, arc, strength):
        doors = self._first_boxes(wreckage.gone, arc) - (self.layout.armor - wreckage.gone)
        return self._advance(wreckage, doors, frozenset(), strength, set())

    @while_it_lasts
    def _advance(self, wreckage, doors, path, left, tried):
        if not (left and doors):
            yield wreckage
            return
        layout = self.layout
        for box in sorted(doors, key=lambda box: (box in wreckage.gone, box)):
            for after in self.strike(wreckage, box):
                if (after, box, path) not in tried:
                    tried.add((after, box, path))
                    near = layout.adjacent[box] - path - (layout.armor - after.gone)
                    deeper = {it for it in near if layout.depth[it] - layout.depth[box] in (0, 1)}
                    yield from self._advance(after, deeper, path | {box}, left - 1, tried)

    def blast(self, wreckage, arc, picker, twice=False):
        for box in sorted({box for box, _ in self._openings(wreckage.gone, arc, picker, blast=True)}):
            again = partial(self._strike_again, first=box, before=wreckage.gone)
            yield from in_turn(wreckage, partial(self._detonate, box=box), *[again] * twice)

    def _detonate(self, wreckage, box):
        return in_turn(wreckage, partial(self.strike, box=box), partial(self._splash, centre=box))

    def _strike_again(self, wreckage, first, before):
        struck = wreckage.gone - before | {first}
        bared = {box for box in self.layout.boxes if self.layout.outside(box) & struck}
        for box in sorted(self.layout.nearest(first, bared) or {first}):
            yield from self._detonate(wreckage, box)

    def _splash(self, wreckage, centre, *, unmodified=False):
        layout, count = self.layout, FULL_SPLASH - (0 if unmodified else self.size // 2)
        within = {
            it for it in layout.in_line[centre] if count == FULL_SPLASH or layout.depth[it] == layout.depth[centre]
        }
        return self._spread(wreckage, within, count)

    @while_it_lasts
    def _spread(self, wreckage, within, left):
        if left <= 0 or within <= wreckage.gone:
            yield wreckage
            return
        for box in sorted(within - wreckage.gone):
            for after in [wreckage] if box in self.layout.armor else self.strike(wreckage, box):
                yield from self._spread(after, within - {box}, left - 1)

    @while_it_lasts
    def explosions(self, wreckage):
        if not wreckage.fuses:
            yield wreckage
        for box in sorted(wreckage.fuses):
            rack = self.layout.boxes[box].system.delivery == "missile"
            for after in self._splash(wreckage._replace(fuses=wreckage.fuses - {box}), box, unmodified=rack):
                yield from self.explosions(after)

    def burst(self, wreckage, field, count):
        """An overfilled Absorption Field."""
        layout = self.layout
        within = (layout.surface | layout.adjacent[field]) - layout.armor

        def one_more(before):
            if layout.hull <= before.gone or within <= before.gone:
                return [before]
            return [after for box in within - before.gone for after in self.strike(before, box)]

        reached = {wreckage._replace(gone=wreckage.gone | {field})}
        for _ in range(count):
            reached = {after for before in reached for after in one_more(before)}
        return reached

    def scorch(self, wreckage, boxes):
        """One box that an atmosphere takes."""
        return in_turn(wreckage._replace(spared=False), partial(self.give_up, boxes=boxes), self.explosions)

    def aftershocks(self, wreckage, settled):
        """A destroyed bay has exploded once, and does so again for each further craft with an Antimatter drive."""
        bays = sorted(self.craft_drives.keys() & wreckage.gone - settled)
        if not bays:
            yield wreckage
        for bay in bays:
            further = [partial(self._explode_again, bay=bay)] * (self.craft_drives[bay] - 1)
            yield from in_turn(wreckage, *further, partial(self.aftershocks, settled=settled | {bay}))

    def _explode_again(self, wreckage, bay):
        return self.explosions(Wreckage(wreckage.gone, fuses=frozenset([bay])))
