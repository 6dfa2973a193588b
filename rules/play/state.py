"""A game counted out: each ship with its marks and what they come to, and the score."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from importlib import import_module
from typing import Any

from rules import limits, registry
from rules.errors import DesignError
from rules.identity import by_identity
from rules.model import Design
from rules.play import marks
from rules.play.marks import HITS_DUE, LOST, Marks
from rules.play.model import SIDES, Play, PlayedShip
from rules.play.tracker import Condition, Standing, Tracker
from rules.report import Report, evaluate
from rules.tacship.pilots import Pilot, flown_by
from rules.wording import counted, sentence

MOST_SHIPS = len(SIDES) * limits.FLEET_SHIPS


@by_identity(MOST_SHIPS + 100)
def _ready(design: Design, pilot: Pilot) -> tuple[Report, Tracker[Any]]:
    report = flown_by(pilot, evaluate(design))
    return report, import_module(registry.TRACKERS[design.game]).TRACKER(report.facts)


@lru_cache(maxsize=MOST_SHIPS)
def _tenths_for(tracker: Tracker[Any], damage: tuple[tuple[str, str], ...]) -> int:
    sound = {key: value for key, value in damage if (spot := tracker.spot(key)) and spot.lasting and spot.takes(value)}
    return tracker.condition(sound).tenths_lost or 0


class ShipState:
    """`marks` are those that mean something. The `strays` are kept as they were saved."""

    def __init__(self, saved: PlayedShip, design: Design) -> None:
        self.saved, self.id, self.side = saved, saved.id, saved.side
        self.report, self.tracker = _ready(design, saved.pilot)
        self.spot_count = len(self.tracker.spots)
        self.name = saved.name or design.name
        self.label = f"{self.id} {self.name}"
        sound: dict[str, str] = {}
        self.strays: list[str] = []
        for mark in saved.marks:
            key, _, value = mark.partition("=")
            if (spot := self.tracker.spot(key)) and spot.takes(value):
                sound[key] = value
            else:
                self.strays.append(mark)
        self.marks: Marks = sound

    @cached_property
    def condition(self) -> Condition:
        return self.tracker.condition(self.marks) if self.marks else self.tracker.as_built

    @property
    def tenths_marked(self) -> int:
        """What its marks come to, less those from an earlier game."""
        old = tuple(it for it in marks.read(self.saved.came_with).items() if it[0] in self.marks)
        return (self.condition.tenths_lost or 0) - (_tenths_for(self.tracker, old) if old else 0)

    @cached_property
    def tenths_lost(self) -> int | None:
        """In this game, whatever has since been repaired."""
        return None if self.condition.tenths_lost is None else max(0, self.tenths_marked + self.saved.mended_tenths)

    @property
    def hits_due(self) -> int:
        return marks.number_at(self.marks, HITS_DUE) if self.standing != "lost" else 0

    @cached_property
    def damage(self) -> list[str]:
        """The marked spots that last, in the design's order."""
        spots = self.tracker.spots if self.marks else {}
        return [key for key, spot in spots.items() if spot.lasting and key in self.marks]

    @cached_property
    def standing(self) -> Standing:
        now = self.condition
        if now.destroyed or LOST in self.marks:
            return "lost"
        return "crippled" if self.troubles else "damaged" if now.left < 1 else "whole"

    @property
    def troubles(self) -> list[str]:
        """What it could never do is no trouble."""
        return [it for it in self.condition.troubles if it not in self.tracker.as_built.troubles]

    @property
    def verdict(self) -> str:
        if self.hits_due:
            return f"Must take {counted(self.hits_due, 'hit')}"
        words = {"whole": "undamaged", "crippled": ", ".join(self.troubles)}
        return sentence(words.get(self.standing, self.standing))

    def value_at(self, spot: str) -> str | None:
        """What is marked there, or else what follows from the other marks."""
        value = self.marks.get(spot, self.condition.readings.get(spot))
        return None if value is None else str(value)

    def with_marks(self, new: Marks) -> PlayedShip:
        kept = (stray for stray in self.strays if stray.partition("=")[0] not in new)
        return self.saved.but(marks=(*marks.written(new), *kept))


state_of = by_identity(MOST_SHIPS + 100)(ShipState)


def _counted_out(play: Play) -> Iterator[ShipState]:
    """It stops at the limit, before a small file of huge designs can take long."""
    boxes, designs = 0, play.designs
    for saved in play.ships:
        yield (ship := state_of(saved, designs[saved.design - 1]))
        if (boxes := boxes + ship.spot_count) > limits.GAME_BOXES:
            raise DesignError(f"the ships have more than {limits.GAME_BOXES:,} boxes, the limit for a game.", "/ships")


class GameState:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.ships = list(_counted_out(play))
        self.reports = list({id(ship.report): ship.report for ship in self.ships}.values())
        self.games = list({report.game.id: report.game for report in self.reports}.values())

    @cached_property
    def by_id(self) -> dict[str, ShipState]:
        return {ship.id: ship for ship in self.ships}

    @cached_property
    def sides(self) -> list[list[ShipState]]:
        return [[ship for ship in self.ships if ship.side == side] for side in range(len(SIDES))]

    def enemies_of(self, ship: ShipState) -> list[Tracker[Any]]:
        """One for each design."""
        return list(dict.fromkeys(other.tracker for other in self.sides[1 - ship.side]))

    @cached_property
    def points_lost(self) -> list[Decimal] | None:
        """By side. None in a game that counts no losses."""
        lost = [0, 0]
        for ship in self.ships:
            if (tenths := ship.tenths_lost) is None:
                return None
            lost[ship.side] += tenths
        return [Decimal(tenths) / 10 for tenths in lost] if self.ships else None

    @cached_property
    def lead(self) -> Decimal:
        """Side A's, in points; below 0 if it is behind."""
        first, second = self.points_lost or (Decimal(0), Decimal(0))
        gained = sum(it.condition.tenths_gained * (1 - 2 * it.side) for it in self.ships if it.standing != "lost")
        return second - first + Decimal(gained) / 10

    @property
    def is_scored(self) -> bool:
        return all(self.sides) and self.points_lost is not None and self.ships[0].tracker.losses_decide

    @property
    def loss_label(self) -> str:
        return sentence(f"{self.ships[0].tracker.loss_unit[1]} lost") if self.ships else ""

    @property
    def leader(self) -> int | None:
        lead = self.lead if self.is_scored else 0
        return int(lead < 0) if lead else None

    @property
    def score_text(self) -> str:
        gone = [SIDES[side] for side, it in enumerate(self.sides) if it and all(s.standing == "lost" for s in it)]
        end = "Neither side has a ship left" if gone[1:] else f"{gone[0]} has no ships left" if gone else ""
        if not self.is_scored:
            return end
        if (leader := self.leader) is None:
            return f"{end}: a draw" if end else "Level on points"
        margin = counted(abs(self.lead), "point")
        return f"{end}: {SIDES[leader]} wins by {margin}" if end else f"{SIDES[leader]} is ahead by {margin}"

    def afloat(self, side: int) -> int:
        return len([ship for ship in self.sides[side] if ship.standing != "lost"])


game_state = by_identity(4)(GameState)


def _broken_links(play: Play) -> Iterator[tuple[str, str]]:
    ids, designs = [ship.id for ship in play.ships], len(play.designs)
    known = set(ids)
    repeats = len(known) < len(ids)
    for index, ship in enumerate(play.ships):
        if repeats and ids.index(ship.id) < index:
            yield f"two ships have the id {ship.id}.", f"/ships/{index}/id"
        if ship.design > designs:
            yield f"{ship.id} has design {ship.design}, but the game holds {designs}.", f"/ships/{index}/design"
        if ship.carrier and (ship.carrier not in known or ship.carrier == ship.id):
            yield f"{ship.id} cannot be aboard {ship.carrier}: there is no such other ship.", f"/ships/{index}/carrier"


def check_game(play: Play) -> None:
    for reason, place in _broken_links(play):
        raise DesignError(reason, place)
    if (marked := sum([len(ship.marks) for ship in play.ships])) > limits.GAME_MARKS:
        raise DesignError(f"the game has {marked:,} marks; the limit is {limits.GAME_MARKS:,}.", "/ships")
    game_state(play)
