"""The changes that might make a ship better: swaps, mounts, layers, moves, and boxes that it has room for."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rules.slag import edits, fixes
from rules.slag.advice.fittings import Fitting, useful_fittings
from rules.slag.advice.locks import is_replaceable
from rules.slag.arrange.complete import lacking
from rules.slag.arrange.manifest import Manifest, is_engine, may_be_inner
from rules.slag.geometry import all_neighbours
from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Part, Ship

# The boxes that are tried in the place of each new system, the least missed first.
VICTIMS_TRIED = 2
# One of these may do nothing where two pass a threshold.
COME_IN_PAIRS = ("A", "S", "EC", "M")
MOST_FOLLOWING = 2


class Change(NamedTuple):
    """Changes with the same `idea` are ways to do one thing, and only one of them is offered."""

    idea: object
    design: SlagDesign


class Changes:
    """`rate` says how good a design looks. What comes out may still be illegal, or break a lock."""

    def __init__(self, design: SlagDesign, rate: Callable[[SlagDesign], float]) -> None:
        self.design, self.ship = design, Ship(design)
        self.fittings = useful_fittings(self.ship)
        self.movable = [part for part in self.ship.body if not part.box.locked]
        free = [part for part in self.movable if is_replaceable(self.ship, part)]
        kinds = {self._kind(part): part for part in free if not self._is_needed(part)}
        without = {kind: rate(edits.place(design, [part.cell], "C")) for kind, part in kinds.items()}
        # The boxes that it can spare, the least missed first.
        self.spare = sorted((it for it in free if self._kind(it) in without), key=lambda it: -without[self._kind(it)])
        self.replaceable = free

    def _kind(self, part: Part) -> object:
        return Fitting.of(part.box), part.dedicated, part.system.weapon and self.ship.in_front(part)

    def _is_needed(self, part: Part) -> bool:
        return lacking(Ship(edits.place(self.design, [part.cell], "C"))) != lacking(self.ship) or (
            part.code == "S" and self.ship.count["S"] == 1
        )

    def __iter__(self) -> Iterator[Change]:
        for source in (self._like_for_like, self._new_systems, self._power, self._moves, self._layers):
            for idea, design in source():
                whole = self._completed(design)
                if whole and whole != self.design and (neat := self._engines_astern(whole)):
                    yield Change(idea, neat)

    def _engines_astern(self, design: SlagDesign) -> SlagDesign | None:
        """A new engine in the front half changes places with the rearmost box that may move, if there is one."""
        old = {part.cell for part in self.ship.engines}
        engines = {part.cell for part in Ship(design).engines}
        for cell in sorted(engines - old):
            ship = Ship(design)
            if not ship.in_front(engine := ship.at[cell]):
                continue
            free = [it for it in ship.body if it.layer == "external" and not (it.box.locked or it.box.group)]
            astern = [it for it in free if not (ship.in_front(it) or is_engine(it))]
            if not astern:
                return None
            design = fixes.exchanged(design, engine, max(astern, key=lambda it: it.cell[0]))
        return design

    def _swapped(self, parts: Sequence[Part], fitting: Fitting) -> SlagDesign:
        return edits.place(self.design, [part.cell for part in parts], *fitting)

    def _like_for_like(self) -> Iterator[Change]:
        """A weapon for a weapon, or an engine for an engine: one, or all that are alike."""
        groups: dict[Fitting, list[Part]] = {}
        for part in self.replaceable:
            if part.system.weapon or part.system.engine_points is not None:
                groups.setdefault(Fitting.of(part.box), []).append(part)
        for (old, parts), new in product(groups.items(), self.fittings):
            system, was = self.ship.systems[new.code], parts[0].system
            alike = system.effect if was.weapon else system.engine_points is not None
            if alike and new != old and (new.mount != "spine" or old.mount == "spine" or new.code == old.code):
                yield Change(new, self._swapped(parts[:1], new))
                if len(parts) > 1 and old.mount == new.mount:
                    yield Change(new, self._swapped(parts, new))

    def _new_systems(self) -> Iterator[Change]:
        """In a box that is free, or else in the place of what it would miss least."""
        for fitting in self.fittings:
            for count in (1, 2) if fitting.code in COME_IN_PAIRS else (1,):
                if self.ship.free_boxes >= count and fitting.mount != "spine":
                    yield Change(fitting, self._added(fitting, count))
                victims = self._victims(fitting)
                if count > 1:
                    yield from [Change(fitting, self._swapped(victims[:count], fitting))] if victims[1:] else []
                    continue
                different = {self._kind(part): part for part in reversed(victims)}
                for part in sorted(different.values(), key=victims.index)[:VICTIMS_TRIED]:
                    yield Change(fitting, self._swapped([part], fitting))

    def _victims(self, fitting: Fitting) -> list[Part]:
        """A spine weapon is best put where there is cover already, and anything else where none is lost."""
        system = self.ship.systems[fitting.code]
        inner = fitting.mount == "spine" or system.layer == "inner"
        others = [part for part in self.spare if Fitting.of(part.box) != fitting]
        if inner:
            return sorted(others, key=lambda part: part.layer == "external")
        return [part for part in others if part.layer == "external" or system.layer == "any"]

    def _added(self, fitting: Fitting, count: int) -> SlagDesign:
        design = self.design
        for _ in range(count):
            design = fixes.add_box(design, fitting.code)
        cells = {box.cell for box in design.boxes} - self.ship.at.keys()
        return edits.set_mount(design, cells, fitting.mount)

    def _power(self) -> Iterator[Change]:
        """One more AP for a spine weapon."""
        for weapon in (part for part in self.movable if part.spine):
            group = self.ship.groups.get(weapon.box.group or "", [weapon])
            beside = {cell for part in group for cell in all_neighbours(part.cell)}
            for part in [part for part in self.spare if part.cell in beside and part not in group][:VICTIMS_TRIED]:
                yield Change("power", edits.dedicate(self._swapped([part], Fitting("AP")), [part.cell], weapon.cell))

    def _moves(self) -> Iterator[Change]:
        """A weapon of the rear half changes places with something ahead that has no arc."""
        outer = [part for part in self.movable if part.layer == "external"]
        astern = [part for part in outer if part.system.effect and not self.ship.in_front(part)]
        ahead = [it for it in outer if self.ship.in_front(it) and not it.system.weapon and it.code not in ("S", "SS")]
        for weapon, other in zip({Fitting.of(it.box): it for it in astern}.values(), reversed(ahead), strict=False):
            yield Change("forward", fixes.exchanged(self.design, weapon, other))

    def _layers(self) -> Iterator[Change]:
        """Something vital goes inside: where it stands, or in the place of something less so."""
        importance = Manifest(self.design).importance
        vital = {
            it.code: it for it in self.movable if it.layer == "external" and may_be_inner(it) and importance(it) > 1
        }
        inside = [it for it in self.movable if it.layer != "external" and not (it.spine or it.box.group)]
        for part in vital.values():
            yield Change("shelter", edits.set_layer(self.design, [part.cell], "internal"))
            for other in [other for other in inside if importance(other) < importance(part)][:1]:
                yield Change("shelter", fixes.exchanged(self.design, part, other))

    def _completed(self, design: SlagDesign) -> SlagDesign | None:
        """With the Hull, fuel or power that the change calls for, if there is a place for them."""
        changed: set[Cell] = {box.cell for box in set(design.boxes) - set(self.design.boxes)}
        victims = (part for part in self.spare if part.cell not in changed and not (part.spine or part.box.group))
        for _ in range(MOST_FOLLOWING + 1):
            ship = Ship(design)
            code = lacking(ship)
            if code is None or (code == "B" and not self.ship.count["B"]):
                return design
            if ship.free_boxes:
                design = fixes.add_box(design, code)
            elif victim := next((part for part in victims if part.code != code), None):
                design = edits.place(design, [victim.cell], code)
        return None
