"""What still works on a damaged ship."""

from collections import Counter
from typing import Literal, NamedTuple

from rules.slag import formulas
from rules.slag.proving.attacks import fires
from rules.slag.proving.board import Board, members

# Only one of screens, field and dampers runs at a time, and screens do one of two jobs.
Defence = Literal["screens", "missile-screens", "field", "dampers", "none"]
DEFENCE_SYSTEM: dict[Defence, str] = {
    "screens": "FS",
    "missile-screens": "FS",
    "field": "AF",
    "dampers": "ND",
}
VENTED_ARMOR = 2


class Wear(NamedTuple):
    """All that a fight changes besides destroying boxes."""

    pods_lost: int = 0
    # Used Damage Control, fired racks, vented Fuel, and drives shut down for good.
    spent: int = 0
    field_load: int = 0
    # Killed outright by a larger ship's ram.
    crushed: bool = False
    # The rest last until the end of the turn.
    missiles_stopped: int = 0
    screens_down: int = 0
    ablated: bool = False
    venting: bool = False


class _Drive(NamedTuple):
    code: str
    points: int
    boxes: int
    group: int


class Condition:
    """Answers for one ship and one running defence, given the destroyed boxes and the wear."""

    def __init__(self, board: Board, defence: Defence = "screens") -> None:
        self.board = board
        self.defence = defence
        self.ship = ship = board.ship
        self._runs = board.having(DEFENCE_SYSTEM.get(defence, ""))
        self._power = board.where(lambda part: part.code == "AP" and not part.dedicated)
        self._fuel = board.having("F")
        self._antigrav = board.having("AG")
        self._torches_need_fuel = not (ship.size <= 1 and "atmosphere-only" in ship.design.options)
        self._plating = [(board.having(code), ship.systems[code].armor) for code in ship.armor_codes]
        self._drives = self._find_drives()
        self.engines = sum(drive.boxes for drive in self._drives)
        guns = [board.needs(part) for part in board.parts if fires(part.system)]
        self.lone_guns = sum(gun for gun in guns if gun.bit_count() == 1)
        self.gun_groups = list(dict.fromkeys(gun for gun in guns if gun.bit_count() > 1))
        # Sets of boxes that thrust depends on. Within a set, one box is as good as another.
        self.drive_sets = [drive.group or drive.boxes for drive in self._drives]
        self.drive_sets += [self._fuel] if board.having("FT", "OD") else []
        self.drive_sets += [self._power] if self._antigrav else []
        self.drive_boxes = self._runs if defence == "dampers" else 0
        for boxes in self.drive_sets:
            self.drive_boxes |= boxes
        self.defence_boxes = self._runs | (self._power | self._antigrav if self._runs else 0)
        self._moves: dict[tuple[int, int, int], bool] = {}

    def _find_drives(self) -> list[_Drive]:
        alike: dict[tuple[str, int, int], int] = {}
        for box, part in enumerate(self.board.parts):
            if part.system.engine_points is not None:
                group = self.board.needs(part) if part.box.group else 0
                key = part.code, self.ship.points_of(part), group
                alike[key] = alike.get(key, 0) | 1 << box
        drives = [_Drive(code, points, boxes, group) for (code, points, group), boxes in alike.items()]
        # Short supplies go to the Orion Drives, then to the strongest engines.
        return sorted(drives, key=lambda drive: (drive.code != "OD", -drive.points))

    def lost(self, dead: int, wear: Wear) -> bool:
        return wear.crushed or not self.board.hull & ~dead

    def can_fire(self, dead: int) -> bool:
        return bool(self.lone_guns & ~dead) or any(not group & dead for group in self.gun_groups)

    def can_move(self, dead: int, wear: Wear) -> bool:
        """Whether it has any thrust, with its pods left out and every AP given to its Antigrav."""
        key = dead & self.drive_boxes, wear.pods_lost, wear.spent
        moves = self._moves.get(key)
        if moves is None:
            moves = self._moves[key] = self.ship.thrust_from(sum(self.engine_points(dead, wear))) > 0
        return moves

    def engine_points(self, dead: int, wear: Wear) -> tuple[int, int]:
        """The points of the engines that work, and what the APs left over could add to Antigrav."""
        usable = ~(dead | wear.spent)
        damped = self.running("dampers", dead)
        power = max(0, (self._power & usable).bit_count() - damped)
        tanks = (self._fuel & usable).bit_count()
        fuel = tanks + len(self.board.pods) - wear.pods_lost
        points = lifting = 0
        for code, each, boxes, group in self._drives:
            count = 0 if group & dead else (boxes & usable).bit_count()
            if code == "OD":
                count = count if tanks else 0
                fuel -= count > 0
            elif code == "FT" and self._torches_need_fuel:
                count = max(0, min(count, fuel))
                fuel -= count
            elif code == "AG":
                count = min(count, power)
                power -= count
                lifting += count
            points += count * max(0, each - (damped and code != "AM"))
        return points, power if lifting else 0

    def thrust(self, dead: int, wear: Wear, *, pods: bool = False) -> int:
        size = self.size_with_pods(wear) if pods else self.ship.size
        return 0 if self.ship.is_base else formulas.thrust(self.engine_points(dead, wear)[0], size)

    def size_with_pods(self, wear: Wear) -> int:
        return formulas.size_of(len(self.ship.parts) - wear.pods_lost)

    def orion_in_use(self, dead: int, wear: Wear) -> bool:
        return bool(self.board.having("OD") & ~dead and self._fuel & ~(dead | wear.spent))

    def running(self, defence: Defence, dead: int) -> bool:
        return self.defence == defence and bool(self._runs & ~dead)

    def screens(self, dead: int, wear: Wear) -> int:
        """The screens that are up. Antigrav drives have first call on the APs."""
        if DEFENCE_SYSTEM.get(self.defence) != "FS":
            return 0
        powered = (self._power & ~dead).bit_count() > (self._antigrav & ~dead).bit_count()
        return max(0, (self._runs & ~dead).bit_count() - wear.screens_down) if powered else 0

    def armor(self, dead: int, *, from_ahead: bool = True) -> int:
        orion = 0 if from_ahead else formulas.ORION_ARMOR * (self.board.having("OD") & ~dead).bit_count()
        plating = sum([rating * (boxes & ~dead).bit_count() for boxes, rating in self._plating])
        return plating + orion + self.ship.free_armor

    def defenders(self, dead: int) -> int:
        parties = members(self.board.having("BP", "ID") & ~dead)
        return sum(max(0, self.ship.strength_of(self.board.parts[box]) or 0) for box in parties)

    def sensors(self, dead: int, *, spine: bool = False) -> int:
        working = Counter(self.board.parts[box].code for box in members(self.board.everything & ~dead))
        if self.ship.count["AI"] and not working["AI"]:
            working["B"] = 0
        return self.ship.sensors_from(working, spine=spine)

    @property
    def field_capacity(self) -> int:
        return self.ship.field_capacity


def defences_of(board: Board) -> list[Defence]:
    """What this ship could be running."""
    return [defence for defence, code in DEFENCE_SYSTEM.items() if board.having(code)] or ["none"]
