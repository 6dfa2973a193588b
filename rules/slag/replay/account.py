"""One turn of a battle in words. An attack and what came of it are told together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.slag.analysis.chains import box_names
from rules.slag.battle import events
from rules.slag.battle.score import score
from rules.slag.battle.state import Battle
from rules.slag.combat import hexes
from rules.slag.replay import sums
from rules.wording import counted, listed, number, printable, sentence

MOST_NAMED = 4
# What one ship does, and what several do.
MODES: dict[events.Mode | None, tuple[str, str]] = {
    "sprint": ("sprints", "sprint"),
    "drift": ("drifts", "drift"),
    "silent": ("runs silent", "run silent"),
    "power-up": ("powers up", "power up"),
    "burn": ("burns fuel for more thrust", "burn fuel for more thrust"),
    "push": ("pushes off with Antigrav", "push off with Antigrav"),
    "pulled": ("is pulled toward the gas giant", "are pulled toward the gas giant"),
    "launch": ("is launched", "are launched"),
}
FATES: dict[events.Fate, str] = {
    "destroyed": "is destroyed",
    "rammed": "is crushed by the ram",
    "ramming": "is destroyed by its own ram",
    "gas giant": "falls into the gas giant",
    "aboard": "is lost with its carrier",
    "bay": "is lost with its bay",
    "off the map": "counts as lost",
}
# Other uses are told with the attack or the repair that they belong to.
USES: dict[events.Use, str] = {"point defence": "spends {} on point defence", "vented": "vents {}"}


class Blow(NamedTuple):
    """An attack, as a map shows it. `by` is None for mines and the alien base."""

    by: str | None
    target: str
    missile: bool
    boxes: int


class Passage(NamedTuple):
    """`ships` are those that it is about, the one that acts first. `working` holds the sums."""

    text: str
    ships: tuple[str, ...] = ()
    working: str = ""
    blow: Blow | None = None
    # A ship's end, or the battle's.
    grave: bool = False


def names_of(battle: Battle) -> dict[str, str]:
    """Labelled as a game in play labels them. A duel needs no ids, but a name that both use says whose it is."""
    if len(battle.units) > 2:
        return {unit.id: f"{unit.id} {printable(unit.name)}" for unit in battle.units}
    yours, theirs = ({unit.name for unit in battle.units if unit.side == side} for side in (0, 1))
    return {
        unit.id: ("your ", "the enemy ")[unit.side] * (unit.name in yours & theirs) + printable(unit.name)
        for unit in battle.units
    }


def account(battle: Battle, turn: int) -> list[Passage]:
    passages = list(_Teller(battle, turn).passages())
    if turn == len(battle.log) - 1:
        passages.append(Passage(ending(battle), grave=True))
    return [passage._replace(text=sentence(passage.text)) for passage in passages]


def ending(battle: Battle) -> str:
    winner, points_lost, rescued, stand_off = score(battle)
    if stand_off:
        return "A stand-off: neither side has harmed the other."
    result = {0: "You win", 1: "You lose", None: "A draw"}[winner]
    pods = f" Lifepods rescued are worth {rescued[0]} to you and {rescued[1]} to it." * any(rescued)
    return f"{result}: you have lost {counted(points_lost[0], 'point')}, and it {number(points_lost[1])}.{pods}"


class _Teller:
    def __init__(self, battle: Battle, turn: int) -> None:
        self.happened, self.last_turn = battle.log[turn], battle.log[max(0, turn - 1)]
        self.turn, self.names, self.features = turn, names_of(battle), battle.features
        self.units = {unit.id: unit for unit in battle.units}
        self.untold = [event for event in self.happened if isinstance(event, events.Struck)]
        self.struck: Counter[str] = Counter()
        for event in self.untold:
            self.struck[event.ship] |= event.boxes

    def passages(self) -> Iterator[Passage]:
        if not self.turn:
            yield Passage("The sides take their places: yours at the bottom of the map, and the enemy at the top.")
            for sector, feature in self.features.items():
                yield Passage(f"Sector {hexes.label(sector)}: {feature}.")
        yield from self._movement()
        for event in self.happened:
            if passage := self._attack(event) or self._deed(event):
                yield passage
        if self.turn and not any(isinstance(event, events.Fired | events.Struck) for event in self.happened):
            yield Passage("Nobody fires.")

    def _movement(self) -> Iterator[Passage]:
        moves = [event for event in self.happened if isinstance(event, events.Moved)]
        yours, theirs = ({it.path[-1] for it in moves if self.units[it.ship].side == side} for side in (0, 1))
        gap = min((hexes.distance(one, other) for one in yours for other in theirs), default=None)
        apart = f"end {counted(gap, 'sector')} apart" if gap else "meet in one sector"
        for event in self.happened:
            if isinstance(event, events.Initiative):
                first = f"{('You have', 'The enemy has')[event.side]} the initiative."
                yield Passage(first + f" The sides move, and {apart}." * (gap is not None))
        doers: dict[tuple[int, str, str], list[str]] = {}
        for move in moves:
            deeds = [MODES[move.mode]] if move.mode in MODES else []
            if move.close and move.mode != "launch":
                closing = f"into close combat with {self.names[move.close]}"
                deeds.append((f"goes {closing}", f"go {closing}"))
            if move.atmosphere and move.mode != "launch" and self._was_outside(move):
                deeds.append(("enters the planet’s atmosphere", "enter the planet’s atmosphere"))
            for deed in deeds:
                doers.setdefault((self.units[move.ship].side, *deed), []).append(move.ship)
        for (_, *verbs), ships in doers.items():
            yield Passage(f"{self._all(ships)} {verbs[len(ships) > 1]}.", tuple(ships))

    def _was_outside(self, move: events.Moved) -> bool:
        """A base on a planet was inside from the start."""
        inside = any(isinstance(it, events.Moved) and it.ship == move.ship and it.atmosphere for it in self.last_turn)
        return len(move.path) > 1 or not (inside or self.units[move.ship].board.ship.is_base)

    def _all(self, ships: Sequence[str]) -> str:
        return listed((self.names[ship] for ship in ships), most=len(ships) if len(ships) <= MOST_NAMED else 3)

    def _boxes(self, ship: str, boxes: int) -> str:
        return box_names(self.units[ship].board, boxes)

    def _attack(self, event: events.Event) -> Passage | None:
        if isinstance(event, events.FiredOnLifepods):
            return self._shot_at_lifepods(event)
        if isinstance(event, events.Fired):
            return self._shot(event)
        if not (isinstance(event, events.Struck) and any(it is event for it in self.untold)):
            return None
        target, delivery = self.names[event.ship], event.attack.system.delivery
        by = None if delivery == "mine" else event.by
        if by is None:
            deed = f"{target} runs into mines" if delivery == "mine" else f"The alien base fires at {target}"
        else:
            rammed = events.Rammed(by, event.ship) in self.happened
            deed = f"{self.names[by]} {'rams' if rammed else 'boards'} {target}"
            deed = deed if rammed or delivery == "boarding" else f"{target} takes the shock of its own ram"
        ships = tuple(filter(None, (event.by, event.ship)))
        blow = Blow(by, event.ship, False, event.boxes.bit_count())
        return Passage(f"{deed}: {sums.outcome(event)}.", ships, self._harm(event), blow)

    def _shot(self, fired: events.Fired) -> Passage:
        board = self.units[fired.ship].board
        box = fired.weapons.bit_length() - 1
        shot = fired.ship, fired.target, board.label(box), fired.hits
        struck = next((it for it in self.untold if (it.by, it.ship, it.label, it.hits) == shot), None)
        if struck:
            self.untold = [it for it in self.untold if it is not struck]
        result = sums.outcome(struck) if struck else "it is gone before they land" if fired.hits else "no hits"
        text = f"{self._firing(fired)} at {self.names[fired.target]}: {result}."
        working = f"{sums.hit_working(fired, fired.weapon_count)} {self._harm(struck) if struck else ''}".strip()
        missile = board.parts[box].system.delivery == "missile"
        blow = Blow(fired.ship, fired.target, missile, struck.boxes.bit_count() if struck else 0)
        return Passage(text, (*fired.gunners, fired.target), working, blow)

    def _shot_at_lifepods(self, fired: events.Fired) -> Passage:
        result = counted(fired.hits, "hit") if fired.hits else "no hits"
        text = f"{self._firing(fired)} at the lifepods of {self.names[fired.target]}: {result}."
        return Passage(text, (*fired.gunners, fired.target), sums.hit_working(fired, fired.weapon_count))

    def _firing(self, fired: events.Fired) -> str:
        """Such as "Lance fires 2 × L5"."""
        label, count = self.units[fired.ship].board.label(fired.weapons.bit_length() - 1), fired.weapon_count
        return f"{self._all(fired.gunners)} {'fire' if fired.joined else 'fires'} {f'{count} × ' * (count > 1)}{label}"

    def _harm(self, struck: events.Struck) -> str:
        lost = f"Lost: {self._boxes(struck.ship, struck.boxes)}." if struck.boxes else ""
        return f"{sums.strength_working(struck)} {lost}".strip()

    def _deed(self, event: events.Event) -> Passage | None:
        if isinstance(event, events.Initiative) or not (
            deed := self._harm_done(event) or self._chore(event) or self._escape(event)
        ):
            return None
        return Passage(f"{self.names[event.ship]} {deed}.", (event.ship,), grave=isinstance(event, events.ShipLost))

    def _harm_done(self, event: events.Event) -> str:
        match event:
            case events.Defended() if event.against == "boarders":
                return f"shoots at the boarders, and takes {event.stopped} off their strength"
            case events.Defended() if event.protecting != event.ship:
                return f"guards {self.names[event.protecting]}, and stops {counted(event.stopped, 'hit')}"
            case events.Destroyed() if others := event.boxes & ~self.struck[event.ship]:
                return f"loses {self._boxes(event.ship, others)}"
            case events.ShipLost():
                return FATES[event.fate]
            case events.Boarded(target=None):
                return "boards the alien base, and shuts it down"
        return ""

    def _chore(self, event: events.Event) -> str:
        match event:
            case events.UsedUp() if event.use in USES:
                return USES[event.use].format(self._boxes(event.ship, event.boxes))
            case events.Repaired():
                return f"restores {self._boxes(event.ship, event.boxes)} with Damage Control"
            case events.ShutDown():
                return f"shuts down {self._boxes(event.ship, event.boxes)}"
            case events.Dropped():
                return f"drops {counted(event.count, event.kind[:-1])} in sector {hexes.label(event.sector)}"
            case events.Cleared():
                return f"clears the {event.kind} from its sector"
            case events.Recovered():
                return f"lands on {self.names[event.carrier]}"
        return ""

    def _escape(self, event: events.Event) -> str:
        match event:
            case events.Left() if event.safe:
                return "leaves the map by its own edge, and can jump to safety"
            case events.Left():
                return "drifts off the map"
            case events.LifepodsAway():
                return "gets its lifepods away"
            case events.LifepodsLost():
                cause = f"the fire of {self.names[event.by]}" if event.by else "mines"
                return f"loses its lifepods to {cause} in sector {hexes.label(event.sector)}"
            case events.LifepodsLeft():
                return "gets its lifepods off the map"
            case events.LifepodsRescued():
                return f"picks up the lifepods of {self.names[event.survivors_of]}"
        return ""
