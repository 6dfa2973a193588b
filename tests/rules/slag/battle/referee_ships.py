"""The referee's own account of a ship: its boxes, which of them are gone, and the figures that follow."""

from collections import Counter
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from catalog.slag import TECH_LEVELS, System, TechLevel
from rules.slag.ruleset import systems_for
from tests.rules.slag.battle.referee_layout import Layout

COASTING = ("drift", "silent", "pulled")
NO_DODGING = (*COASTING, "sprint", "still")
DEFENCES = {"screens": "FS", "field": "AF", "dampers": "ND"}
MOUNT_DAMAGE = {"standard": 0, "spine": 2, "array": -3}
LAYERS = ["external", "internal", "core"]


def half_up(number):
    return -(-number // 2)


def size_of(boxes):
    return max(0, -(-boxes // 5) - 1)


class Box(NamedTuple):
    pointer: str
    code: str
    system: System
    tech: TechLevel
    mount: str
    group: str | None
    front: bool
    cell: tuple[int, int]
    depth: int


def _front_half(design):
    if design.midline:
        return {box.cell for box in design.boxes if design.midline.is_front(box.cell)}
    cells = sorted(box.cell for box in design.boxes if box.system != "FP")
    fewer = len(cells) // 2
    ends_a_row = fewer and cells[fewer - 1][0] != cells[fewer][0]
    return set(cells[: fewer if ends_a_row else half_up(len(cells))])


class Orders:
    """What a ship has done in one turn."""

    def __init__(self):
        self.moved = self.vented = self.stayed = self.powering_up = self.rammed = False
        self.mode = self.close = self.split = None
        self.dodge = self.screened = 0
        # The Plasma Accelerators that have each dropped one of its screens.
        self.screens_dropped = set()
        self.idle = self.doubled = ()
        # Fuel that is burnt feeds its engine for the rest of the turn.
        self.burnt = []
        self.pushing = self.silent = self.mined = self.crushed = self.stranded = False
        # Whether it could move, and whether it had an engine, as the turn's first missile landed.
        self.footing = None
        # Whether a breach has cost it an Ablative Armor. One that a missile took may have soaked it, so both may hold.
        self.ablated = {False}
        self.used, self.volleys = set(), set()
        # The most that each weapon which is given to point defence can stop.
        self.stops = {}
        self.handled = Counter()


class Account:
    def __init__(self, name, design):
        systems, front = systems_for(design), _front_half(design)
        self.name, self.side, self.design = name, name[0], design
        self.tech, self.is_base = TECH_LEVELS[design.tech], design.role == "base"
        self.boxes = {}
        for index, box in enumerate(design.boxes):
            system, tech, pointer = systems[box.system], TECH_LEVELS[box.tech or design.tech], f"/boxes/{index}"
            mount = box.mount if system.mountable else "standard"
            place = box.cell in front, box.cell, LAYERS.index(box.layer)
            self.boxes[pointer] = Box(pointer, system.rule_code, system, tech, mount, box.group, *place)
        self.body = sum(box.code != "FP" for box in self.boxes.values())
        self.size = size_of(self.body)
        self.breathes_air = "atmosphere-only" in design.options and self.size < 2
        self.gone, self.shut_down, self.beyond_repair = set(), set(), set()
        self.dropped = Counter()
        self.sector = self.facing = self.came_from = self.carrier = self.bay = None
        self.arrived = self.drift = self.field_load = 0
        self.lost = self.left = self.atmosphere = self.grounded = False
        self.running = next((running for running, code in DEFENCES.items() if self.count(code)), "none")
        self.turn, self.last_turn = Orders(), Orders()

    @cached_property
    def layout(self):
        return Layout(self.boxes)

    def snapshot(self):
        twin = copy(self)
        twin.gone = set(self.gone)
        return twin

    @property
    def in_play(self):
        return not (self.lost or self.left) and self.carrier is None

    @property
    def intact(self):
        return [box for box in self.boxes.values() if box.pointer not in self.gone]

    def count(self, *codes):
        return sum(box.code in codes for box in self.intact)

    def group_of(self, box):
        leads = box.group and (box.mount == "spine" or box.code == "PA")
        return [other for other in self.boxes.values() if leads and other.group == box.group]

    def power_for(self, box):
        return sum(other.code == "AP" for other in self.group_of(box))

    def works(self, box):
        return not {box.pointer, *(other.pointer for other in self.group_of(box))} & self.gone

    @property
    def has_antimatter(self):
        return any(box.code == "AM" and box.pointer not in self.shut_down for box in self.intact)

    @property
    def can_jump(self):
        return self.count("JD") > 0 and self.count("AP") > 0

    @property
    def is_wreck(self):
        return not self.count("H")

    @property
    def target_size(self):
        return size_of(self.body + self.count("FP"))

    @property
    def silent(self):
        return self.turn.silent

    @property
    def free_power(self):
        dedicated = sum(box.code == "AP" and bool(box.group) for box in self.intact)
        return max(0, self.count("AP") - dedicated - self.damped)

    @property
    def damped(self):
        return self.running == "dampers" and self.count("ND") > 0 and not self.silent

    def _points(self, box):
        tech = 0 if box.system.ignores_tech else box.tech.engine
        damped = self.damped and box.code != "AM"
        return max(0, box.system.engine_points + tech + self.power_for(box) - damped)

    def engines(self, cold=()):
        """Those that are intact and fed, strongest first."""
        engines = [box for box in self.intact if box.system.engine_points is not None and self.works(box)]
        engines = [box for box in engines if box.pointer not in (*cold, *self.shut_down)]
        fuel = [box.code for box in (*self.intact, *self.turn.burnt) if box.code in ("F", "FP")]
        bombs = "F" in fuel and self.count("OD") > 0
        torches = len(engines) if self.breathes_air else len(fuel) - bombs
        feeds = {"FT": torches, "AG": self.free_power, "OD": len(engines) * bombs}
        fed = []
        for box in sorted(engines, key=self._points, reverse=True):
            if feeds.get(box.code, 1) > 0:
                fed.append(box)
                if box.code in feeds:
                    feeds[box.code] -= 1
        return [] if self.is_base else fed

    @property
    def running_engines(self):
        return self.engines(self.turn.idle)

    def is_thirsty(self, box):
        """Whether it burns Fuel in every turn of use."""
        return box.code == "OD" or (box.code == "FT" and box.tech.id == "very-low" and not self.breathes_air)

    def thrust(self):
        engines = self.running_engines
        points = sum(self._points(box) * (1 + (box.pointer in self.turn.doubled)) for box in engines)
        if drives := sum(box.code == "AG" for box in engines):
            points += self.free_power - drives - (self.screens > 0) + drives * self.turn.pushing
        return max(0, min(points - self.target_size, max(1, 8 - self.target_size))) // (1 + self.turn.powering_up)

    @property
    def clumsy(self):
        return self.atmosphere and not self.screens and self.count("SR") < max(1, self.size)

    @property
    def present_dodge(self):
        thrust = 0 if self.turn.mode in NO_DODGING else self.thrust()
        return min(thrust, 1) if self.clumsy else thrust

    @property
    def can_move(self):
        """With its pods left out, and every AP given to Antigrav."""
        engines = self.engines()
        drives = sum(box.code == "AG" for box in engines)
        return sum(map(self._points, engines)) + (self.free_power - drives if drives else 0) > self.size

    @property
    def screens(self):
        if self.running != "screens" or self.silent or self.free_power <= self.count("AG"):
            return 0
        return self.count("FS") // (1 + self.turn.powering_up)

    @property
    def missile_screens(self):
        return min(self.screens, len((self.turn.split or set()) - self.gone))

    @property
    def screen_rating(self):
        return max(0, self.screens - self.missile_screens - len(self.turn.screens_dropped))

    @property
    def sensor_tech(self):
        group = [
            box.tech
            for box in self.boxes.values()
            if box.system.tech_group == "sensors" or (box.code == "AP" and box.group)
        ]
        return min(group, key=lambda tech: tech.rank, default=self.tech)

    @property
    def sensors_max(self):
        return 2 * (self.size + 1) + self.sensor_tech.sensors_max

    @property
    def has_bridge(self):
        mindless = not self.count("AI") and any(box.code == "AI" for box in self.boxes.values())
        return self.count("B") > 0 and not mindless

    @property
    def commanded(self):
        return self.size == 0 or self.has_bridge or self.count("AC") > 0

    def sensors(self, dead_ahead=False):
        dishes, backup = self.count("S"), self.count("AC") > 0
        leaderless = 0 if self.size == 0 or self.has_bridge else 1 if backup else 2
        if dead_ahead and self.count("SS") and not self.is_base:
            rating = self.size + 2 + (max(dishes, 1) - 1) // 2 - leaderless
        elif dishes:
            rating = self.size + (dishes - 1) // 2 - leaderless
        else:
            rating = -2 - (0 if backup else leaderless)
        rating = min(rating + self.sensor_tech.sensors, self.sensors_max)
        return min(rating, rating // 2) if self.silent or self.turn.powering_up else rating

    def countermeasures(self, attacker):
        cunning = self.count("AI") > 0 and self.turn.dodge > 0
        points = min(2, self.count("EC")) + cunning + self.silent
        sources = [box.tech for box in self.intact if box.code == ("EC" if self.count("EC") else "AI")]
        tech = max(sources, key=lambda tech: tech.rank, default=self.tech)
        return max(0, points + tech.rank - (attacker.sensor_tech if attacker else tech).rank) if points else 0

    def armor(self, arc):
        rocks = 2 * (self.is_base and self.design.site == "asteroids")
        plates = 0 if arc == "front" else 2 * self.count("OD")
        return sum(box.system.armor for box in self.intact) + self.tech.free_armor + rocks + plates

    def damage(self, box, close=False):
        if box.system.damage is None:
            return box.system.fixed_damage
        extra = MOUNT_DAMAGE[box.mount] + self.power_for(box) + box.system.close_damage * close
        return self.size + box.system.damage + box.tech.damage + extra

    def troops(self, boxes):
        return sum(max(0, self.size + box.system.strength + box.tech.damage) for box in boxes)

    def berths(self, box):
        room = max(0, self.size + box.system.berths)
        return (box.system.fixed_berths or room) if room else 0

    def _price(self, tech):
        return Fraction(round(Fraction((self.size + 1) * tech.cost_tenths, 5)), 10)

    @property
    def points_lost(self):
        if not self.lost:
            return sum(self._price(self.boxes[pointer].tech) for pointer in self.gone)
        included = self._price(self.tech)
        extras = sum(self._price(box.tech) - included * (box.code != "FP") for box in self.boxes.values())
        return Fraction((self.size + 1) ** 2 * self.tech.cost_tenths, 10) + extras
