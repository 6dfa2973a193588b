"""One hit, from the defences that it meets to the last box that it takes."""

from typing import NamedTuple

from rules.slag.proving import attacks
from rules.slag.proving.attacks import MISSILES, NUCLEAR, Attack
from rules.slag.proving.board import Arc, members
from rules.slag.proving.condition import VENTED_ARMOR, Condition, Wear
from rules.slag.proving.steps import (
    PASS,
    Ablate,
    FieldBursts,
    FirstBox,
    Offer,
    Player,
    Shot,
    StandIn,
    Step,
    splash,
)

NOTHING = Offer("owner", 0)


class State(NamedTuple):
    """A ship's damage. In the middle of a hit, `steps` are still to come and `offer` is the first one's."""

    dead: int = 0
    wear: Wear = Wear()
    steps: tuple[Step, ...] = ()
    offer: Offer = NOTHING
    redundancy_used: bool = False


class Impact(NamedTuple):
    """What a hit does before anyone picks a box, and the same in words."""

    wear: Wear
    account: str
    steps: tuple[Step, ...] = ()
    burst_field: int = 0


class Strength(NamedTuple):
    """The sum that decides whether a hit gets through. Against boarders, `armor` is the defenders."""

    damage: int
    modifier: int
    armor: int
    screens: int

    @property
    def total(self) -> int:
        return self.damage + self.modifier - self.armor - self.screens


class Hit:
    """Hits by one weapon from one arc. `armed_bays` says that bays hold craft with Antimatter drives."""

    def __init__(self, condition: Condition, attack: Attack, arc: Arc, *, armed_bays: bool = False) -> None:
        self.condition = condition
        self.board = board = condition.board
        self.attack = attack
        self.arc = arc
        self.explosive = board.explosive | (board.having("FB", "HG") if armed_bays else 0)
        # An impact depends on these boxes alone, so most hits of a long run share one.
        self._deciding = condition.defence_boxes | board.armor | board.having("OD")
        if attack.code in MISSILES:
            self._deciding |= condition.drive_boxes
        if attack.effect == "boarding":
            self._deciding |= board.having("BP", "ID")
        self._impacts: dict[tuple[int, Wear], Impact] = {}

    def begin(self, state: State) -> State:
        impact = self.impact(state)
        return self.settle(state.dead | impact.burst_field, impact.wear, impact.steps)

    def choose(self, state: State, pick: int) -> State:
        dead, wear, steps, (player, _, _), redundancy_used = state
        board, step = self.board, steps[0]
        struck, then = step.take(board, dead, pick, player)
        steps = then + steps[1:]
        if struck is not None and not dead >> struck & 1:
            spares = 0 if redundancy_used else board.redundant & ~dead
            if isinstance(step, StandIn):
                redundancy_used, player = pick != PASS, step.picker
            elif spares and not spares >> struck & 1 and not isinstance(step, Ablate):
                return self.settle(dead, wear, (StandIn(struck, player), *steps))
            dead |= 1 << struck
            if (self.explosive & ~wear.spent) >> struck & 1:
                steps = (*steps, self.explosion(struck, player))
        return self.settle(dead, wear, steps, redundancy_used)

    def explosion(self, box: int, player: Player) -> Step:
        return splash(self.board, box, player, unmodified=self.board.parts[box].code == "AMM")

    def settle(self, dead: int, wear: Wear, steps: tuple[Step, ...], redundancy_used: bool = False) -> State:
        """Moves on to the next step that has a box to offer, or to the end of the hit."""
        while steps and self.board.hull & ~dead:
            offer = steps[0].offer(self.board, dead)
            if offer.boxes:
                return State(dead, wear, steps, offer, redundancy_used)
            steps = steps[1:]
        return State(dead, wear)

    def strength(self, state: State, attack: Attack | None = None) -> Strength:
        attack, condition, ship = attack or self.attack, self.condition, self.board.ship
        if attack.effect == "boarding":
            return Strength(attack.power, ship.damage_modifier, condition.defenders(state.dead), 0)
        armor = condition.armor(state.dead, from_ahead=self.arc == "front")
        if attack.effect == "ram":
            return Strength(attack.damage_to(ship.size), 0, armor, 0)
        screened = condition.defence == "screens" and attack.effect != "railgun"
        screens = condition.screens(state.dead, state.wear) if screened else 0
        if attack.effect == "graser":
            armor, screens = armor // 2, screens // 2
        elif state.wear.venting and attack.effect != "railgun":
            armor += VENTED_ARMOR
        return Strength(attack.power, ship.damage_modifier, armor, screens)

    def impact(self, state: State) -> Impact:
        key = state.dead & self._deciding, state.wear
        impact = self._impacts.get(key)
        if impact is None:
            impact = self._impacts[key] = self._intercepted(state) or self._landed(state)
        return impact

    def _intercepted(self, state: State) -> Impact | None:
        """The end of a hit that never reaches the hull."""
        attack, condition, size = self.attack, self.condition, self.board.ship.size
        dead, wear = state.dead, state.wear
        if attack.code in MISSILES and self.arc == "rear" and condition.orion_in_use(dead, wear):
            return Impact(wear, "No missile hits from the rear while an Orion Drive is in use.")
        if condition.defence == "missile-screens" and (attack.code in MISSILES or attack.explodes):
            capacity, stopped = condition.screens(dead, wear) * (size + 1), wear.missiles_stopped + 1
            if stopped <= capacity:
                account = f"The screens stop it: {stopped} of {capacity} this turn."
                return Impact(wear._replace(missiles_stopped=stopped), account)
        if self._damped(dead) and (attack.effect == "mine" or condition.can_move(dead, wear)):
            return Impact(wear, "The dampers are on: the warhead does nothing.")
        if condition.running("field", dead) and attack.effect != "boarding":
            return self._absorbed(state)
        return None

    def _damped(self, dead: int) -> bool:
        return self.attack.code in NUCLEAR and self.condition.running("dampers", dead)

    def _absorbed(self, state: State) -> Impact:
        attack, size, capacity = self.attack, self.board.ship.size, self.condition.field_capacity
        if not attack.explodes and attack.damage_to(size) <= size:
            return Impact(state.wear, f"The field ignores damage of {size} or less.")
        load = state.wear.field_load + (2 if attack.explodes or attack.code in MISSILES else 1)
        if load <= capacity:
            return Impact(state.wear._replace(field_load=load), f"The field holds it: {load} of {capacity}.")
        field = next(members(self.board.having("AF") & ~state.dead))
        count = max(0, capacity - self.condition.armor(state.dead))
        account = f"The field is overfilled and bursts, taking {count} more with it."
        steps = (FieldBursts("owner", field, count),)
        return Impact(state.wear._replace(field_load=0), account, steps, 1 << field)

    def _landed(self, state: State) -> Impact:
        attack, wear, said = self.attack, state.wear, []
        if self._damped(state.dead):
            attack = attacks.standard_attack("K", 0, self.board.ship.level)
            said.append("The dampers stop the warhead, but the ship cannot dodge the missile itself.")
        if attack.effect != "boarding" and wear.pods_lost < len(self.board.pods):
            wear = wear._replace(pods_lost=wear.pods_lost + 1)
            said.append("A Fuel Pod is lost.")
        impact = self._blast(state, wear) if attack.explodes else self._pierce(state, wear, attack)
        return impact._replace(account=" ".join([*said, impact.account]))

    def _blast(self, state: State, wear: Wear) -> Impact:
        missile = self.attack.effect == "missile"
        adrift = missile and not self.condition.can_move(state.dead, state.wear)
        twice = missile and not self.condition.engines & ~(state.dead | wear.spent)
        shot = Shot("blast", strikes_twice=twice)
        first = FirstBox("attacker" if adrift else "owner", shot, self.board.facing(self.arc))
        account = "It ignores the armor rating."
        account += " The ship cannot move, so the attacker picks." if adrift else ""
        account += " With no engine left, it is struck twice." if twice else ""
        return Impact(wear, account, (Ablate(first) if self.board.having("AA") & ~state.dead else first,))

    def _pierce(self, state: State, wear: Wear, attack: Attack) -> Impact:
        strength = self.strength(state, attack)
        total, account = strength.total, _working(strength, attack)
        if attack.code == "PA" and attack.power > self.condition.screens(state.dead, wear) > 0:
            wear = wear._replace(screens_down=wear.screens_down + 1)
            account += " One screen drops for the turn."
        half = self.board.facing(self.arc)
        if total < 1:
            if attack.antimatter:
                account += " Only the rammer's Antimatter drive does harm."
                return Impact(wear, account, (FirstBox("attacker", Shot("blast"), half),))
            return Impact(wear, f"{account} Nothing gets through.")
        if attack.effect == "ram" and attack.power > self.board.ship.size:
            return Impact(wear._replace(crushed=True), f"{account} The larger rammer destroys the ship.")
        if attack.effect == "ram":
            first = FirstBox("attacker", Shot("ram", total, antimatter=attack.antimatter), half)
        elif attack.effect == "boarding":
            return Impact(wear, account, (FirstBox("owner", Shot("boarding", total), half),))
        else:
            length = {"particle": total, "graser": min(2, total)}.get(attack.effect, 1)
            first = FirstBox("owner", Shot("beam", length), half)
        if self.board.having("AA") & ~state.dead and not wear.ablated:
            return Impact(wear._replace(ablated=True), account, (first, Ablate()))
        return Impact(wear, account, (first,))


def _working(strength: Strength, attack: Attack) -> str:
    against = "defenders" if attack.effect == "boarding" else "armor"
    terms = ((-strength.modifier, "for Size"), (strength.armor, against), (strength.screens, "screens"))
    less = "".join(f" − {value} {name}" for value, name in terms if value)
    return f"Strength {strength.total}" + (f" ({strength.damage}{less})." if less else ".")


def picks(offer: Offer) -> list[int]:
    return [*members(offer.boxes), PASS] if offer.may_pass else list(members(offer.boxes))
