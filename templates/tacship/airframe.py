"""The fighter from above. Its fuselage holds the damage track, and its wings the hardpoints."""

import math
from collections.abc import Sequence

from catalog.tacship import FIGHTER, MOUNTS, ORDNANCE
from rules.tacship.model import TacshipDesign
from rules.tacship.odds import Hull
from templates import plating
from templates.plating import Deck
from templates.shapes import Drawing, Line, Rect, Shape, Text

BOX, PITCH = 30.0, 32.5
POD = 38.0
MOST_BOXES, MOST_PODS, MOST_LASERS = 48, 12, 5
FASTEST_LOOK = 14


def roll_captions(design: TacshipDesign) -> dict[int, str]:
    """For each damage box, the rolls that start a hit there."""
    rolls = Hull(design.damage_boxes, design.survivability).rolls_by_box()
    return {box: f"roll {on[0]}" + f"–{on[-1]}" * (len(on) > 1) for box, on in rolls.items()} | {0: "destroyed"}


def loads_of(design: TacshipDesign, most: int) -> list[str]:
    """What each hardpoint holds, or "" for nothing."""
    named = [ORDNANCE[item].name for item in design.ordnance[:most]]
    return named + [""] * (min(design.hardpoints, most) - len(named))


def _named(x: float, top: float, value: str, caption: str, ink: str = "ink", tag: object = None) -> list[Shape]:
    return [
        Text(x, top + (16.5 if caption else 20), value, 14, True, "center", ink, BOX - 4, tag),
        Text(x, top + 25.5, caption, 6.3, False, "center", "muted" if ink == "ink" else ink, BOX - 3, tag),
    ]


class Airframe:
    """Thrust lengthens the nose and sweeps the wings; survivability thickens the skin."""

    def __init__(self, design: TacshipDesign, rolls: bool = True) -> None:
        self.design = design
        self._captions = roll_captions(design) if rolls else {}
        self._decks: list[Deck] = []
        self._barrels: list[Line] = []
        self._fittings: list[Shape] = []
        pace = min(design.thrust, FASTEST_LOOK) / FASTEST_LOOK
        skin = 4 + 1.5 * min(max(design.survivability, 0), FIGHTER.most_survivability)
        self._nose = 18 + 44 * pace
        self._cockpit()
        self._lasers("fixed")
        self._lasers("fore-turret")
        waist = len(self._decks)
        self._damage_track()
        self._lasers("aft-turret")
        wings = self._wings(self._decks[waist:], skin, pace)
        exhaust = plating.nozzles(min(3, -(-design.thrust // FIGHTER.speed_per_turn_point)), self._decks[-1], skin)
        self.plates = [*self._barrels, wings, *exhaust, plating.hull(self._decks, skin, self._nose)]

    def drawing(self) -> Drawing:
        return plating.assembled(self.plates, self._fittings)

    def _deck(self, places: int, width: float = PITCH, height: float = PITCH) -> tuple[list[float], float]:
        """Adds a deck, and gives the middle of each place on it, and its top."""
        top = self._decks[-1].bottom if self._decks else 0
        self._decks.append(Deck(top, top + height, places * width / 2))
        return [(index - (places - 1) / 2) * width for index in range(places)], top

    def _cockpit(self) -> None:
        _, top = self._deck(1, 16, 8 + 18 * self.design.crew)
        for seat in range(self.design.crew):
            self._fittings.append(Rect(-6, top + 18 * seat, 12, 16.5, "core", radius=5.5))

    def _lasers(self, mount: str) -> None:
        powers = sorted((laser.power for laser in self.design.lasers if laser.mount == mount), reverse=True)
        if not powers:
            return
        places, top = self._deck(min(len(powers), MOST_LASERS), height=PITCH + 3)
        # The strongest go nearest the keel.
        for x, power in zip(sorted(places, key=abs), powers, strict=False):
            if MOUNTS[mount].turret:
                self._fittings.append(Line(plating.disc(x, top + BOX / 2, BOX / 2 + 0.7), weight=0.9, fill="weapon"))
                self._fittings += _named(x, top - 1.5, str(power), "turret")
                continue
            tip = -8 * min(power, FIGHTER.most_laser_power) + (10 if x else -self._nose)
            # Off the keel, a barrel stands outboard of its box's middle, to clear the cockpit.
            bore = x + math.copysign(8, x) if x else 0
            barrel = [(bore + 2.2, top), (bore + 1.4, tip), (bore - 1.4, tip), (bore - 2.2, top)]
            self._barrels.append(plating.plate(barrel, "nozzle", 1))
            self._fittings.append(Rect(x - BOX / 2, top, BOX, BOX, "weapon", weight=0.9, radius=3))
            self._fittings += _named(x, top, str(power), "laser")

    def _damage_track(self) -> None:
        boxes = self.design.damage_boxes
        if boxes > MOST_BOXES:
            _, top = self._deck(3, height=4 * PITCH)
            self._fittings += _named(0, top + PITCH, f"{boxes:,}", "boxes")
            return
        across = 2 if boxes < 12 else 3 if boxes < 28 else 4
        track = range(boxes + 1)
        for start in reversed(track[::across]):
            row = track[start : start + across][::-1]
            places, top = self._deck(len(row))
            for x, box in zip(places, row, strict=True):
                tag = f"damage/{box}"
                self._fittings.append(
                    Rect(x - BOX / 2, top, BOX, BOX, "box" if box else "core", "ink", 0.9, 3, tag=tag)
                )
                self._fittings += _named(x, top, str(box), self._captions.get(box, ""), "ink" if box else "paper", tag)

    def _wings(self, body: Sequence[Deck], skin: float, pace: float) -> Line:
        loads = loads_of(self.design, MOST_PODS)
        root = max(deck.half_width for deck in self._decks) + skin
        pairs = -(-len(loads) // 2)
        tiers = 2 if pairs > 2 else 1
        stations = -(-pairs // tiers)
        span = 16 + (PITCH + 2) * max(0.7, stations)
        tip_chord = tiers * (POD + 2) + 2 if loads else 26
        chord = max(tip_chord + 30, (body[-1].bottom - body[0].top) * 0.72)
        trailing = body[-1].bottom - 14
        leading = trailing - chord
        # How far astern of the root's trailing edge the tip's lies.
        sweep = span * (pace - 0.42)
        for index, load in enumerate(loads):
            station, tier = divmod(index // 2, tiers)
            out = 2 + (station + 0.5) * (PITCH + 2)
            middle = trailing + (sweep * out - (chord * (span - out) + tip_chord * out) / 2) / span
            self._pod((root + out) * (1 if index % 2 else -1), middle + (tier - tiers / 2) * (POD + 2), index, load)
        tip = [(root + span, trailing + sweep - tip_chord), (root + span, trailing + sweep)]
        return plating.plate(
            plating.mirrored([(0, leading - 20), (root, leading), *tip, (root, trailing), (0, trailing)])
        )

    def _pod(self, x: float, top: float, index: int, load: str) -> None:
        tag = f"hardpoint/{index + 1}"
        self._fittings.append(Rect(x - BOX / 2, top, BOX, POD, "defence", weight=0.9, radius=9, tag=tag))
        self._fittings += _named(x, top + 3, str(index + 1), load, tag=tag)
