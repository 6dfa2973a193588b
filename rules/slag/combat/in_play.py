"""A ship in play: one immutable value that answers for what still works."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.slag import formulas
from rules.slag.combat.arcs import Arc
from rules.slag.combat.board import Board
from rules.slag.combat.drives import Output
from rules.slag.combat.numbering import first, members

# "drifting" is also a ship that gives up its thrust to lie still.
Motion = Literal["manoeuvring", "sprinting", "drifting", "silent"]
Running = Literal["screens", "field", "dampers", "none"]


class Defence(NamedTuple):
    """Only one of screens, field and dampers runs. The screens in `against_missiles` do that; the rest are armor."""

    running: Running = "screens"
    against_missiles: int = 0


class Wear(NamedTuple):
    """What lasts from turn to turn, besides which boxes are lost."""

    # Of the lost boxes, those that were fired or used, and those that were vented.
    used_up: int = 0
    vented: int = 0
    shut_down: int = 0
    field_load: int = 0
    # Killed outright by a larger ship's ram.
    crushed: bool = False


class Throttle(NamedTuple):
    """How the engines are run this turn."""

    # Engines that are left cold to save fuel, and torches that burn a Fuel for double points.
    idle: int = 0
    doubled: int = 0
    # The Fuel and pods that have been burnt. They feed their engines until the turn ends.
    burnt: int = 0
    # Antigrav drives have terrain astern to push against.
    pushing: bool = False


class Footing(NamedTuple):
    """What decides who picks a missile's boxes, and whether it strikes twice."""

    can_move: bool
    has_usable_engine: bool


class ThisTurn(NamedTuple):
    """What ends with the turn."""

    missiles_stopped: int = 0
    # The Plasma Accelerators that have each dropped a screen, by their attacks' `source`.
    screens_dropped_by: tuple[str, ...] = ()
    ablated: bool = False
    venting: bool = False
    among_mines: bool = False
    throttle: Throttle = Throttle()
    # It has just stopped running silent.
    powering_up: bool = False
    # Settled before the turn's first missile lands.
    footing: Footing | None = None


class ShipInPlay(NamedTuple):
    """`lost` holds every box that is destroyed or used up, pods too. `armed_bays` hold craft with Antimatter drives."""

    board: Board
    lost: int = 0
    wear: Wear = Wear()
    turn: ThisTurn = ThisTurn()
    defence: Defence = Defence()
    motion: Motion = "manoeuvring"
    armed_bays: int = 0

    def losing(self, boxes: int) -> "ShipInPlay":
        # Searches spend much of their time here, and `_replace` takes three times as long.
        return ShipInPlay(self.board, self.lost | boxes, *self[2:])

    def intact(self, *codes: str) -> int:
        return self.board.having(*codes) & ~self.lost

    def works(self, box: int) -> bool:
        """A spine weapon is out while any box of its group is."""
        return not self.board.needed_by[box] & self.lost

    @property
    def size(self) -> int:
        return self.board.ship.size

    @property
    def size_with_pods(self) -> int:
        return formulas.size_of((self.board.body | self.board.pods & ~self.lost).bit_count())

    @property
    def destroyed(self) -> bool:
        return self.wear.crushed or not self.board.hull & ~self.lost

    @property
    def explosive(self) -> int:
        """The boxes that explode when they are destroyed."""
        return (self.board.explosive | self.armed_bays) & ~self.wear.shut_down

    @property
    def weapons(self) -> list[int]:
        """The boxes that can still attack another ship."""
        return [box for box, part in enumerate(self.board.parts) if part.system.effect and self.works(box)]

    @property
    def can_fire(self) -> bool:
        board = self.board
        return bool(board.lone_guns & ~self.lost) or any(not group & self.lost for group in board.gun_groups)

    @property
    def _output(self) -> Output:
        return self.board.drives.output(self._out_of_use, self.damped)

    @property
    def _out_of_use(self) -> int:
        return self.lost & ~self.turn.throttle.burnt | self.wear.shut_down

    @property
    def _throttled(self) -> Output:
        drives, idle = self.board.drives, self.turn.throttle.idle
        out_of_use = self._out_of_use | idle
        if idle and (orions := self.intact("OD")) and not orions & ~idle:
            # Cold Orion Drives keep their Fuel: bombs feed no torch.
            out_of_use |= first(1, drives.tanks & ~out_of_use)
        return drives.output(out_of_use, self.damped)

    @property
    def running_engines(self) -> int:
        """Those that are intact and fed, and not left cold."""
        return self._throttled.running

    @property
    def engine_points(self) -> int:
        """Of the engines that are intact and fed, with the APs that power nothing else given to Antigrav."""
        points, usable, free_power, running = self._throttled
        throttle, board = self.turn.throttle, self.board
        if "AG" in usable:
            points += free_power - bool(self.screens_up) + throttle.pushing * (running & board.having("AG")).bit_count()
        for torch in members(running & throttle.doubled):
            points += max(0, board.ship.points_of(board.parts[torch]) - self.damped)
        return points

    @property
    def thrust(self) -> int:
        """With its pods on."""
        thrust = 0 if self.board.ship.is_base else formulas.thrust(self.engine_points, self.size_with_pods)
        return thrust // 2 if self.turn.powering_up else thrust

    @property
    def can_move(self) -> bool:
        """Whether it has any thrust, with its pods left out and its screens' AP given to Antigrav too."""
        points, usable, free_power, _ = self._output
        return self.board.ship.thrust_from(points + free_power if "AG" in usable else points) > 0

    @property
    def has_usable_engine(self) -> bool:
        return bool(self._output.usable) and not self.board.ship.is_base

    @property
    def can_jump(self) -> bool:
        """A jump takes an AP from any other duty."""
        return bool(self.intact("JD") and self.intact("AP"))

    @property
    def footing(self) -> Footing:
        return self.turn.footing or Footing(self.can_move, self.has_usable_engine)

    @property
    def orion_in_use(self) -> bool:
        return self.under_way and "OD" in self._throttled.usable

    @property
    def under_way(self) -> bool:
        """Whether it is moving by its own engines. The mines that wreck them never shorten its move."""
        return self.motion in ("manoeuvring", "sprinting") and (self.turn.among_mines or self.can_move)

    @property
    def damped(self) -> bool:
        return self._running("dampers", self.board.dampers)

    @property
    def field_up(self) -> bool:
        return self._running("field", self.board.field)

    @property
    def screens_up(self) -> int:
        """Antigrav drives have first call on the APs."""
        screens = self.board.screens
        up = screens & ~self.lost if self._running("screens", screens) and self._output.free_power else 0
        return first(up.bit_count() // 2, up) if self.turn.powering_up else up

    def _running(self, defence: str, boxes: int) -> bool:
        return bool(boxes & ~self.lost) and self.defence.running == defence and self.motion != "silent"

    @property
    def screen_rating(self) -> int:
        """The screens that count as armor."""
        as_armor = self.screens_up & ~self.defence.against_missiles
        return max(0, as_armor.bit_count() - len(self.turn.screens_dropped_by))

    @property
    def missile_screening(self) -> int:
        """The missile hits that its screens can stop in this whole turn."""
        return (self.screens_up & self.defence.against_missiles).bit_count() * self.board.ship.screen_capacity

    def armor(self, arc: Arc = "front") -> int:
        plating = sum([rating * (boxes & ~self.lost).bit_count() for boxes, rating in self.board.plating])
        orion = 0 if arc == "front" else formulas.ORION_ARMOR * self.intact("OD").bit_count()
        return plating + orion + self.board.ship.free_armor

    def strength_of(self, *codes: str) -> int:
        """Of its working Boarding Parties or Intruder Defense, all together."""
        ship, parts = self.board.ship, self.board.parts
        return sum(max(0, ship.strength_of(parts[box]) or 0) for box in members(self.intact(*codes)))

    @property
    def has_bridge(self) -> bool:
        """A ship that has lost its last AI counts as having none."""
        return bool(self.intact("B")) and (bool(self.intact("AI")) or not self.board.having("AI"))

    @property
    def commanded(self) -> bool:
        """Whether it can use drones, and is known to its own side's mines."""
        return self.size == 0 or self.has_bridge or bool(self.intact("AC"))

    def sensors(self, *, spine: bool = False) -> int:
        rating = _sensors(self.board, self.lost & self.board.senses, spine)
        return min(rating, rating // 2) if self.motion == "silent" or self.turn.powering_up else rating


@lru_cache(maxsize=1 << 12)
def _sensors(board: Board, lost: int, spine: bool) -> int:
    ship = ShipInPlay(board, lost)
    working = Counter({code: ship.intact(code).bit_count() for code in ("S", "SS", "AC")})
    working["B"] = ship.has_bridge
    return board.ship.sensors_from(working, spine=spine)


def defences_of(board: Board) -> list[Defence]:
    """What this ship could be running: each split of its screens, its field, its dampers, or else nothing."""
    screens = [1 << box for box in members(board.screens)]
    choices = [Defence("screens", sum(screens[:count])) for count in range(len(screens) + 1)] if screens else []
    choices += [Defence("field")] if board.field else []
    choices += [Defence("dampers")] if board.dampers else []
    return choices or [Defence("none")]
