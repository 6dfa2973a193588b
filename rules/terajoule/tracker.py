"""A Terajoule craft in a game in play, with the munitions that it launches. The combat core does the work."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any

from rules import limits
from rules.play.marks import HITS_DUE, THIS_TURN, Marks, Spot, amount, box, changed, number_at, tick
from rules.play.table import Table
from rules.play.tracker import Condition, Order, Outcome, Setting, Tracker, share_left
from rules.terajoule import upkeep
from rules.terajoule.combat import damage, turn
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Carried, Gun, Layout, each_square
from rules.terajoule.craft import Craft
from rules.terajoule.marks import LAUNCHED, STORES, changes_for
from rules.terajoule.narration.harm import losses
from rules.terajoule.squares import MUNITION
from rules.terajoule.table_dice import TableDice
from rules.terajoule.totals import totals_of
from rules.wording import counted, listed

LOG = {"hex": "Hex", "vector-1": "Vector", "vector-2": "Vector, second part", "altitude": "Altitude", "climb": "Climb"}
MOST_HITS = 999
DESTROYED = "DESTROYED"
BURNED = f"{THIS_TURN}burned"
HITS, BLAST, OVERHEATING = range(3)
# No sheet's heat track reaches further than this from the last heat that is safe as built.
HEAT_REACH = 100


@lru_cache(maxsize=64)
def _heat_notes(craft: Craft, radiators: int, sinks: int) -> dict[str, str]:
    """Those of the heat track that damage has changed."""
    safe, built = upkeep.safe_heat(radiators, sinks), upkeep.safe_heat(craft.radiators, craft.heat_sinks)
    heats = range(max(safe + 1, built - HEAT_REACH), built + HEAT_REACH) if safe < built else ()
    return {f"heat/{heat}": upkeep.heat_note(heat, radiators, sinks) for heat in heats}


def _layouts(layout: Layout) -> Iterator[Layout]:
    yield layout
    for carried in layout.load:
        yield from _layouts(carried.layout)


class TerajouleTracker(Tracker[Craft]):
    orders_title = "Burn, Fire or Launch"
    loss_unit = ("mass", "mass")

    @cached_property
    def layouts(self) -> dict[str, Layout]:
        """By the munition's id, with the craft's own under ""."""
        return {layout.id: layout for layout in _layouts(Layout(self.facts))}

    @cached_property
    def _squares(self) -> dict[str, tuple[str, int]]:
        """Whose each square is, and its number in the core."""
        return {
            square.spot(owner): (owner, index)
            for owner, layout in self.layouts.items()
            for index, square in enumerate(layout.squares)
        }

    def own_spots(self) -> dict[str, Spot]:
        craft, spots = self.facts, {}
        for key, (owner, index) in self._squares.items():
            layout = self.layouts[owner]
            piece, roll = layout.squares[index].piece, layout.squares[index].roll
            leaves = piece.system == MUNITION or layout.nukes >> index & 1
            name = f"{piece.code} {piece.name}" if piece.system == MUNITION else piece.name
            states = {"": "hit"} | ({LAUNCHED: "launched"} if leaves else {})
            spots[key] = box(f"{owner} {name} (square {roll})".lstrip(), states)._replace(lasting=not owner)
        spots["fuel"] = amount("Fuel", craft.fuel, lasting=True, gauge=True)
        spots["energy"] = amount("Energy", craft.capacity, gauge=upkeep.uses_energy(craft))
        spots["heat"] = amount("Heat", limits.POINTS, gauge=upkeep.uses_energy(craft))
        if upkeep.uses_energy(craft):
            spots[HITS_DUE] = amount("Hits due for overheating", limits.POINTS, 1)
        spots |= {key: tick(gun.name, "fired this turn") for gun, key in self._fired.items()}
        return spots | {BURNED: tick("Engine", "burned this turn")}

    @cached_property
    def _fired(self) -> dict[Gun, str]:
        return {gun: f"{THIS_TURN}fired/{nth}" for nth, gun in enumerate(self.layouts[""].guns, 1)}

    def log_line(self, line: str) -> str | None:
        owner, _, column = line.rpartition("/")
        name = (LOG | STORES | ({"turn": "Turn"} if owner else {})).get(column)
        return f"{owner} {name}".lstrip() if name and owner in self.layouts and not line.startswith("/") else None

    def log_unit(self, line: str) -> str:
        """A munition's log starts whenever it is launched."""
        return "row" if "/" in line else "turn"

    def craft_of(self, marks: Marks, owner: str = "") -> CraftInPlay:
        """A munition's fuel is left to its log."""
        layout, marked, launched = self.layouts[owner], 0, 0
        for spot, state in marks.items():
            whose, index = self._squares.get(spot, (None, 0))
            if whose == owner and state:
                launched |= layout.unit_of[index] if layout.squares[index].piece.system == MUNITION else 1 << index
            elif whose == owner:
                marked |= 1 << index
        stores = zip(STORES, upkeep.at_start(layout.craft), strict=True)
        fuel, energy, heat = (full if owner else number_at(marks, key, full) for key, full in stores)
        return CraftInPlay(layout, fuel, energy, heat, launched=launched & ~marked).with_marks(marked)

    @cached_property
    def _untouched(self) -> dict[str, str]:
        """The totals of the craft and of every munition, as built."""
        totals = {f"{owner}/state": "Stowed" for owner in self.layouts if owner}
        for layout in self.layouts.values():
            totals |= totals_of(CraftInPlay.fresh(layout))
        return totals

    def _fates(self, touched: Sequence[CraftInPlay]) -> dict[str, str]:
        """Of the munitions that are no longer stowed."""
        fates = {it.layout.id: DESTROYED for it in touched if it.layout.id and it.destroyed}
        for carrier in touched:
            for carried in carrier.layout.load:
                if carried.squares & carrier.marked:
                    fates |= {it.id: DESTROYED for it in _layouts(carried.layout)}
                elif carried.squares & carrier.launched:
                    fates.setdefault(carried.id, "LAUNCHED")
        return fates

    def _implied(self, marks: Marks, touched: Sequence[CraftInPlay], fates: Mapping[str, str]) -> dict[str, str]:
        gone = (owner for owner, fate in fates.items() if fate == DESTROYED)
        implied = {square.spot(owner): "" for owner in gone for square in self.layouts[owner].squares}
        for craft in touched:
            owner = craft.layout.id
            for state, squares in (("", craft.knocked_out), (LAUNCHED, craft.launched)):
                implied |= {craft.layout.squares[index].spot(owner): state for index in each_square(squares)}
        return {spot: state for spot, state in implied.items() if spot not in marks}

    def condition(self, marks: Marks) -> Condition:
        craft = self.craft_of(marks)
        numbers = {"Mass": craft.mass, "Accel.": craft.acceleration, "Fuel": craft.fuel}
        numbers["Delta-v"] = craft.burns * craft.acceleration
        if upkeep.uses_energy(self.facts):
            numbers |= {"Capacitors": craft.capacity, "Power": craft.power}
            numbers |= {"Radiators": craft.radiators, "Heat sinks": craft.heat_sinks}
        owners = {self._squares[spot][0] for spot in marks if spot in self._squares}
        touched = [self.craft_of(marks, owner) if owner else craft for owner in sorted(owners)]
        fates = self._fates(touched)
        totals = self._untouched | {f"{owner}/state": fate for owner, fate in fates.items()}
        for each in touched:
            totals |= totals_of(each)
        totals |= _heat_notes(self.facts, craft.radiators, craft.heat_sinks)
        due = number_at(marks, HITS_DUE)
        armed = craft.guns or craft.aboard or craft.nukes
        return Condition(
            {label: f"{value:,}" for label, value in numbers.items()},
            share_left(craft.knocked_out.bit_count(), self.facts.mass),
            ["no engine"] * (not craft.has_engine) + ["no weapons"] * (not armed),
            craft.destroyed,
            {key: getattr(craft, key) for key in STORES},
            self._implied(marks, touched, fates),
            totals,
            10 * craft.mass_lost,
            reminder=f"It has overheated, and must take {counted(due, 'hit')}." if due else "",
        )

    def _in_flight(self, marks: Marks) -> list[Layout]:
        """The craft itself, and then each munition that has been launched."""
        launched = (self._squares[spot] for spot, state in marks.items() if state == LAUNCHED and spot in self._squares)
        codes = {self.layouts[owner].squares[index].piece.code for owner, index in launched}
        return [layout for key, layout in self.layouts.items() if not key or key in codes]

    def hit_settings(self, marks: Marks, enemies: Sequence[Tracker[Any]]) -> list[Setting]:
        targets = [f"{it.id} {it.craft.name}" if it.id else "The craft" for it in self._in_flight(marks)]
        kinds: dict[str, dict[str, int | None]] = {"Hits": {"blast": None}, "A nuke's blast": {"hits": None}}
        if HITS_DUE in marks:
            kinds["Overheating"] = {"blast": None, "hits": min(MOST_HITS, number_at(marks, HITS_DUE))}
        return [
            *([Setting("target", "On", choices=targets)] if targets[1:] else []),
            Setting("kind", "Kind", choices=list(kinds), presets=list(kinds.values())),
            Setting("hits", "Hits", 1, MOST_HITS),
            Setting("blast", "Damage", 1, limits.POINTS),
        ]

    def due_hit(self, marks: Marks) -> Mapping[str, int]:
        return {"kind": OVERHEATING, "hits": min(MOST_HITS, number_at(marks, HITS_DUE))}

    def take_hit(self, marks: Marks, chosen: Mapping[str, int], enemies: Sequence[Tracker[Any]], table: Table) -> Marks:
        overheating = chosen["kind"] == OVERHEATING
        craft = before = self.craft_of(marks, "" if overheating else self._in_flight(marks)[chosen.get("target", 0)].id)
        hits, blast = (1, chosen["blast"]) if chosen["kind"] == BLAST else (chosen["hits"], None)
        if overheating:
            marks = changed(marks, {HITS_DUE: max(0, number_at(marks, HITS_DUE) - hits) or None})
        for nth in range(1, hits + 1):
            if not craft.destroyed:
                craft = damage.take_hit(craft, TableDice(craft, table, f"Hit {nth}", blast), blast).craft
                table.so_far = changed(marks, changes_for(craft))
        what = f"A blast of {blast:,}" if blast else counted(hits, "hit") + " for overheating" * overheating
        what += f" on {craft.layout.id}" if craft.layout.id else ""
        squares = counted((craft.marked & ~before.marked).bit_count(), "square")
        table.say(f"{what} marked {squares}. Lost: {listed(losses(before, craft), most=20) or 'nothing more'}.")
        return changed(marks, changes_for(craft))

    def orders(self, marks: Marks) -> list[Order]:
        def once_a_turn(verb: str, what: str, done: str, after: Callable[[], CraftInPlay]) -> Order:
            label, words = f"{verb}{what}", f"{verb}s{what}."
            if done in marks:
                label, words = f"{label} again this turn", f"{verb}s{what} again: that is more than once this turn."
            return Order(label, lambda: Outcome(changed(marks, changes_for(after()) | {done: ""}), words))

        def launch(carrier: CraftInPlay, carried: Carried, name: str) -> Outcome:
            after = changed(marks, changes_for(turn.launch(carrier, carried)[0]))
            return Outcome(after, f"Launches {name}.", f"log/1/{carried.id}/turn")

        craft = self.craft_of(marks)
        orders = [once_a_turn("Burn", "", BURNED, partial(turn.burn, craft))] if craft.can_burn else []
        for gun in filter(craft.can_fire, craft.guns):
            orders.append(once_a_turn("Fire", f" {gun.name}", self._fired[gun], partial(turn.fire, craft, gun)))
        for carrier in (self.craft_of(marks, layout.id) for layout in self._in_flight(marks)):
            for carried in carrier.aboard:
                name = f"{carried.id} {carried.layout.craft.name}"
                orders.append(Order(f"Launch {name}", partial(launch, carrier, carried, name)))
        return orders

    def end_turn(self, marks: Marks, number: int) -> Outcome:
        """What it ends the turn with goes into its log, unless the player has written there."""
        craft = turn.generate(turn.radiate(self.craft_of(marks)))
        kept = STORES if upkeep.uses_energy(self.facts) else ["fuel"]
        row = {f"log/{number}/{key}": str(getattr(craft, key)) for key in kept}
        hits = turn.heat_hits(craft)
        words = f"Heat {craft.heat:,} is over its sinks: it must take {counted(hits, 'hit')}." if hits else ""
        due = min(limits.POINTS, number_at(marks, HITS_DUE) + hits) if HITS_DUE in self.spots else 0
        return Outcome(changed({**row, **marks}, changes_for(craft) | {HITS_DUE: due or None}), words)


TRACKER = TerajouleTracker
