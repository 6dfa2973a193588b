"""Test fire: a fight that is played pick by pick and can be taken back. The design is never changed."""

from collections.abc import Collection
from typing import NamedTuple

from rules.game import Figure
from rules.slag.model import Cell, SlagDesign
from rules.slag.proving import steps
from rules.slag.proving.attacks import RAM, Attack, ram
from rules.slag.proving.board import Arc, Board, members
from rules.slag.proving.condition import VENTED_ARMOR, Condition, Defence, Wear, defences_of
from rules.slag.proving.goals import Aim, Goal
from rules.slag.proving.hit import Hit, State, picks
from rules.slag.proving.instinct import Instinct
from rules.slag.proving.play import good_pick
from rules.slag.proving.steps import PASS, Player
from rules.slag.ship import Ship

# Divided by the number of boxes: few enough steps that a pick is made while the player waits.
PICK_STEPS = 60_000
QUESTIONS: dict[type, str] = {
    steps.FirstBox: "the first box",
    steps.BesideArmor: "a box beside the Armor",
    steps.Beam: "the beam's next box",
    steps.Boarders: "the boarders' next box",
    steps.Splash: "a splash box",
    steps.SecondStrike: "where the missile strikes again",
    steps.RammerExplodes: "where the rammer's drive explodes",
    steps.Ablate: "an Ablative Armor to lose",
    steps.FieldBursts: "a box that the bursting field takes",
    steps.StandIn: "Redundant Systems to lose instead",
}


class Moment(NamedTuple):
    state: State = State()
    log: tuple[str, ...] = ()
    turn: int = 1
    hits: int = 0
    # The latest hit, and the state that it found.
    hit: Hit | None = None
    before: State = State()


class Trial:
    """`automatic` names the players whom the program plays, and `aim` what its attacker is after."""

    def __init__(self, design: SlagDesign) -> None:
        self.ship = Ship(design)
        self.board = Board(self.ship)
        self.condition = Condition(self.board, defences_of(self.board)[0])
        self.automatic: Collection[Player] = ()
        self.aim: Aim = "fight"
        self.armed_bays = False
        self._history = [Moment()]

    @property
    def now(self) -> Moment:
        return self._history[-1]

    @property
    def state(self) -> State:
        return self.now.state

    @property
    def lost(self) -> bool:
        return self.condition.lost(self.state.dead, self.state.wear)

    @property
    def ready(self) -> bool:
        """Whether the ship is between hits, and still there."""
        return not (self.state.steps or self.lost)

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    def run_defence(self, defence: Defence) -> None:
        self.condition = Condition(self.board, defence)

    def undo(self) -> None:
        if self.can_undo:
            self._history.pop()

    def restart(self) -> None:
        del self._history[1:]

    def fire(self, attack: Attack, arc: Arc) -> None:
        if self.ready:
            now, hit = self.now, Hit(self.condition, attack, arc, armed_bays=self.armed_bays)
            entry = f"Hit {now.hits + 1}: {attack.title}, from the {arc}. {hit.impact(now.state).account}"
            state = hit.begin(now.state)
            if hit.impact(now.state).steps and not state.steps and state.dead == now.state.dead:
                entry += " No box is left that it can reach."
            entry += self._rammers_fate(attack)
            begun = Moment(state, (*now.log, entry), now.turn, now.hits + 1, hit, now.state)
            self._history.append(self._played_on(begun))

    def _rammers_fate(self, attack: Attack) -> str:
        if attack.code != RAM:
            return ""
        if attack.power < self.ship.size:
            return " The smaller rammer is destroyed."
        return f" The rammer takes a ram of damage {ram(self.ship.size).damage_to(attack.power)} in return."

    def pick(self, pick: int) -> None:
        """Takes a box that is on offer, or PASS."""
        if self.state.steps and pick in picks(self.state.offer):
            self._history.append(self._played_on(self._picked(self.now, pick)))

    def pick_well(self) -> None:
        if self.state.steps:
            self.pick(self._advice(self.now))

    @property
    def offered(self) -> list[Cell]:
        return self.board.cells(self.state.offer.boxes)

    @property
    def question(self) -> str:
        if not self.state.steps:
            return ""
        return f"The {self.state.offer.player} picks {QUESTIONS[type(self.state.steps[0])]}."

    @property
    def pass_label(self) -> str:
        """What declining would mean, if the owner may decline."""
        if not self.state.offer.may_pass:
            return ""
        return "Let the attacker pick" if isinstance(self.state.steps[0], steps.FirstBox) else "Take the damage"

    def _advice(self, moment: Moment) -> int:
        assert moment.hit
        goal = Goal(moment.hit.condition, self.aim)
        if goal.met(moment.before.dead, moment.before.wear):
            goal = Goal(moment.hit.condition, "destroy")
        boxes = len(self.board.parts)
        effort = PICK_STEPS // boxes if boxes <= 50 else 0
        return good_pick(Instinct(moment.hit, goal), moment.state, moment.before, effort)

    def _played_on(self, moment: Moment) -> Moment:
        """Makes the picks that are forced, and those that are the program's."""
        while moment.state.steps:
            possible = picks(moment.state.offer)
            if len(possible) == 1:
                moment = self._picked(moment, possible[0], forced=True)
            elif moment.state.offer.player in self.automatic:
                moment = self._picked(moment, self._advice(moment))
            else:
                return moment
        if self.condition.lost(moment.state.dead, moment.state.wear):
            return moment._replace(log=(*moment.log, "The ship is lost."))
        return moment

    def _picked(self, moment: Moment, pick: int, *, forced: bool = False) -> Moment:
        assert moment.hit
        before, board = moment.state, self.board
        after = moment.hit.choose(before, pick)
        who, step = f"The {before.offer.player}", before.steps[0]
        if pick == PASS:
            entry = f"{who} {'lets the attacker pick' if isinstance(step, steps.FirstBox) else 'takes the damage'}."
        else:
            entry = f"{who} {'must pick' if forced else 'picks'} {board.label(pick)} as {QUESTIONS[type(step)]}"
            if before.dead >> pick & 1:
                entry += ": already destroyed."
            elif after.dead >> pick & 1:
                entry += ": destroyed."
            else:
                entry += ": unharmed." if board.armor >> pick & 1 else "."
        for box in members(after.dead & ~before.dead):
            entry += f" {board.label(box)} is destroyed." if box != pick else ""
            entry += " It explodes." if (moment.hit.explosive & ~after.wear.spent) >> box & 1 else ""
        return moment._replace(state=after, log=(*moment.log, f"    {entry}"))

    def _record(self, entry: str, dead: int, wear: Wear, turns: int = 0) -> None:
        now = self.now
        self._history.append(Moment(State(dead, wear), (*now.log, entry), now.turn + turns, now.hits))

    def end_turn(self) -> None:
        if self.ready:
            dead, wear = self.state[:2]
            load = max(0, wear.field_load - (self.ship.size + 1))
            self._record(f"Turn {self.now.turn + 1}.", dead, Wear(wear.pods_lost, wear.spent, load), 1)

    def _unused(self, *codes: str) -> int:
        return self.board.having(*codes) & ~self.state.dead & ~self.state.wear.spent if self.ready else 0

    @property
    def repairable(self) -> int:
        """What Damage Control could mend or reload now."""
        if not self._unused("DC"):
            return 0
        racks = self.board.where(lambda part: part.system.one_use and part.code != "DC")
        return self.state.dead & ~self.board.having("AM") | self.state.wear.spent & racks

    def repair(self, box: int) -> None:
        if self.repairable >> box & 1:
            dead, wear = self.state[:2]
            crew = 1 << next(members(self._unused("DC")))
            mending = dead >> box & 1
            # One use does one thing: a rack that was fired and then destroyed comes back empty.
            spent = (wear.spent if mending else wear.spent ^ 1 << box) | crew
            entry = f"Damage Control {'repairs' if mending else 'reloads'} {self.board.label(box)}."
            self._record(entry, dead & ~(1 << box), wear._replace(spent=spent))

    @property
    def expendable(self) -> int:
        """Racks that could be fired off, and Antimatter drives that could be shut down."""
        racks = [code for code in self.ship.count if self.ship.systems[code].one_use and code not in ("DC", "BP")]
        return self._unused("AM", *racks)

    def expend(self, box: int) -> None:
        if self.expendable >> box & 1:
            dead, wear = self.state[:2]
            label = self.board.label(box)
            entry = "AM is shut down for good." if label == "AM" else f"{label} is fired, and now empty."
            self._record(entry, dead, wear._replace(spent=wear.spent | 1 << box))

    @property
    def can_vent(self) -> bool:
        bombs = 1 if self._unused("OD") else 0
        return self._unused("F").bit_count() > bombs and not self.state.wear.venting

    def vent(self) -> None:
        if self.can_vent:
            dead, wear = self.state[:2]
            spent = wear.spent | 1 << next(members(self._unused("F")))
            entry = f"A Fuel is vented: +{VENTED_ARMOR} armor against lasers and particle beams this turn."
            self._record(entry, dead, wear._replace(spent=spent, venting=True))

    @property
    def destroyed(self) -> list[Cell]:
        pods = self.board.pods[len(self.board.pods) - self.state.wear.pods_lost :]
        dead = self.board.everything if self.state.wear.crushed else self.state.dead
        return self.board.cells(dead) + [pod.cell for pod in pods]

    @property
    def verdict(self) -> str:
        dead, wear = self.state[:2]
        if self.lost:
            return "The ship is lost." if self.board.hull else "A ship with no Hull is already lost."
        moves, fires = self.condition.can_move(dead, wear), self.condition.can_fire(dead)
        if moves == fires:
            return "The ship can move and fire." if moves else "The ship can neither move nor fire."
        return "The ship can move, but not fire." if moves else "The ship can fire, but not move."

    def figures(self, state: State | None = None) -> list[Figure]:
        """The stat block as the damage leaves it."""
        dead, wear = (state or self.state)[:2]
        ship, board, condition = self.ship, self.board, self.condition
        points, boost = condition.engine_points(dead, wear)
        thrust = str(condition.thrust(dead, wear))
        thrust += f"({condition.thrust(dead, wear, pods=True)})" if wear.pods_lost < len(board.pods) else ""
        spare = f" APs left over can add {boost} to Antigrav." if boost else ""
        sensors, spine = condition.sensors(dead), condition.sensors(dead, spine=True)
        armor = f"{condition.armor(dead)}/{condition.screens(dead, wear)}"
        guns = [
            ship.label_of(part)
            for box, part in enumerate(board.parts)
            if part.system.weapon and not (board.needs(part) & dead or wear.spent >> box & 1)
        ]
        shown = [
            Figure("Hull", str((board.hull & ~dead).bit_count()), "The ship dies with its last Hull."),
            Figure("Thrust", thrust, f"{points} points from working engines − Size {ship.size}.{spare}"),
            Figure("Sensors", f"{sensors}({spine})" if spine != sensors else str(sensors), "From what is left."),
            Figure("Armor/Shields", armor, "Armor that is left, and screens that are up."),
            Figure("Weapons", " ".join(guns) or "none", "Those that still work."),
        ]
        if board.pods:
            shown.append(Figure("Pods", str(len(board.pods) - wear.pods_lost), "One is lost with every hit."))
        if condition.running("field", dead):
            load = f"{wear.field_load} of {condition.field_capacity}"
            shown.append(Figure("Field", load, f"It sheds {ship.size + 1} a turn."))
        return shown
