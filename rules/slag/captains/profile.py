"""A ship as a captain sizes it up: its weapons, its defences, and what harm to it is worth in points."""

from functools import lru_cache
from typing import NamedTuple

from rules.slag.analysis.weapons import alike, typical_impact
from rules.slag.battle.volleys import LARGEST_JOINING
from rules.slag.combat import events, gunnery
from rules.slag.combat.arcs import BEARINGS, Arc
from rules.slag.combat.attacks import Attack, attack_of
from rules.slag.combat.gunnery import Combatant, Position
from rules.slag.combat.impact import deciding_boxes
from rules.slag.combat.in_play import Defence, ShipInPlay, ThisTurn, Wear
from rules.slag.combat.numbering import first
from rules.slag.combat.points import tenths_lost, whole_tenths
from rules.slag.combat.steps import FULL_SPLASH, FirstBox, Soak

# A ship tends to die when about this share of its boxes has gone, so a box is worth more than its own cost.
FATAL_SHARE = 0.62
# The boxes that a hit is guessed to take, besides its first.
SPLASH_TAKEN = 0.6
DEEP_BEAM_TAKEN = 0.25
SECOND_STRIKE = 1.9
# In boxes: a hit that only fills a field.
ABSORBED = 0.3


class Battery(NamedTuple):
    """Guns or racks that are alike. By bearing, `aim` is their share of the sum, and `ratings` their rank in fire."""

    boxes: int
    attack: Attack
    close_attack: Attack
    aim: tuple[int, ...]
    ratings: tuple[int, ...]
    # The missiles that one of them stops in a turn.
    stops: int

    @property
    def box(self) -> int:
        return self.boxes.bit_length() - 1


class Profile:
    """Terrain is left out, since it counts as so much range."""

    def __init__(self, combatant: Combatant) -> None:
        self.combatant = combatant
        self.ship = ship = combatant.ship
        self.dodge = combatant.dodge
        self.batteries = _batteries(combatant._replace(ship=ship._replace(lost=ship.lost & _arming(ship))))
        built = ship.board.ship
        self.box_points = float(built.cost_per_system)
        self.cost = whole_tenths(ship.board) / 10
        self.box_worth = self.cost / max(1, FATAL_SHARE * len(built.body))
        self.points_left = max(self.box_points, (whole_tenths(ship.board) - tenths_lost(ship)) / 10)
        # The missile hits that its screens stop, with none of them set to that, with one, and so on.
        self.screening = tuple(count * built.screen_capacity for count in range(ship.screens_up.bit_count() + 1))
        self.gun_stops = sum(it.stops * it.boxes.bit_count() for it in self.batteries if not it.attack.system.one_use)
        self.weapons = sum(battery.boxes for battery in self.batteries)
        # Whether it may fire as one with others of its design.
        self.small = ship.size <= LARGEST_JOINING
        self.has_orion = bool(ship.intact("OD"))
        self.has_missiles = any(it.attack.counts_as_missile for it in self.batteries)
        racks = (it for it in self.batteries if it.attack.system.one_use and it.stops)
        self.rack_stops = tuple(it.stops for it in racks for _ in range(it.boxes.bit_count()))
        self._worths: dict[tuple[Attack, Arc], tuple[float, ...]] = {}

    def worth_of(self, attack: Attack, arc: Arc) -> tuple[float, ...]:
        """The points that one hit is worth once it is past any missile defence, for each split of the screens."""
        worth = self._worths.get((attack, arc))
        if worth is None:
            ship = self.ship
            taken = _boxes_taken(ship._replace(lost=ship.lost & _deciding(ship.board, attack)), attack, arc)
            worth = self._worths[attack, arc] = tuple([boxes * self.box_worth for boxes in taken])
        return worth


_deciding = lru_cache(maxsize=1024)(deciding_boxes)


def _arming(ship: ShipInPlay) -> int:
    """The boxes whose loss changes its batteries."""
    board = ship.board
    return board.lone_guns | sum(board.gun_groups) | board.senses


@lru_cache(maxsize=1 << 13)
def _batteries(combatant: Combatant) -> tuple[Battery, ...]:
    ship, batteries = combatant.ship, []
    for boxes in alike(ship):
        box = boxes[0]
        if ship.board.parts[box].system.delivery in ("gun", "missile"):
            sums = [gunnery.aim(combatant, box, bearing) for bearing in BEARINGS]
            aim, ratings = tuple([it.total for it in sums]), tuple([it.rating for it in sums])
            attacks = attack_of(ship, box), attack_of(ship, box, close=True)
            stops = max(0, gunnery.point_defence(combatant, box) or 0)
            batteries.append(Battery(sum(1 << each for each in boxes), *attacks, aim, ratings, stops))
    return tuple(batteries)


@lru_cache(maxsize=1 << 14)
def _boxes_taken(ship: ShipInPlay, attack: Attack, arc: Arc) -> tuple[float, ...]:
    screens = ship.screens_up
    splits = (ship.defence._replace(against_missiles=first(n, screens)) for n in range(screens.bit_count() + 1))
    return tuple(_guess_boxes(ship._replace(defence=split), attack, arc) for split in splits)


def _guess_boxes(ship: ShipInPlay, attack: Attack, arc: Arc) -> float:
    landed = typical_impact(ship, [attack], arc)
    step = landed.steps[0] if landed.steps else None
    if not isinstance(step, FirstBox):
        absorbed = step or any(isinstance(event, events.Absorbed) for event in landed.events)
        return 1.0 if isinstance(step, Soak) else ABSORBED if absorbed else float(landed.ship.lost != ship.lost) / 2
    if step.shot.path == "blast":
        boxes = 1 + SPLASH_TAKEN * max(0, FULL_SPLASH + ship.board.ship.damage_modifier)
        return boxes * SECOND_STRIKE if step.shot.strikes_twice else boxes
    return min(step.shot.length, 2) + DEEP_BEAM_TAKEN * min(2, max(0, step.shot.length - 2))


@lru_cache(maxsize=1 << 14)
def profile(ship: ShipInPlay, dodge: int, drones: int = 0, atmosphere: bool = False) -> Profile:
    """Ships that differ only in how they came to be as they are share one profile."""
    turn = ThisTurn(venting=ship.turn.venting, throttle=ship.turn.throttle, powering_up=ship.turn.powering_up)
    plain = ship._replace(wear=Wear(shut_down=ship.wear.shut_down), turn=turn, defence=Defence(ship.defence.running))
    return _profile(Combatant(plain, Position("side", "open", atmosphere, drones, dodge)))


_profile = lru_cache(maxsize=1 << 13)(Profile)
