"""Sensible picks without looking ahead. They order the exact search, and play out the estimates."""

from rules.slag.combat.hit import HitState, explosion
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.combat.steps import PASS, BesideArmor, FirstBox, Shot, Soak, Splash, StandIn, splash
from rules.slag.tactics import weights
from rules.slag.tactics.barrage import Barrage
from rules.slag.tactics.goals import Goal

# On a large ship the owner weighs only this many of the boxes that matter least.
SHORTLIST = 7

Costs = list[tuple[float, int]]


class BoxPicker:
    """Gives each pick a cost to the owner, who takes the lowest. The attacker takes the highest."""

    def __init__(self, barrage: Barrage, goal: Goal) -> None:
        self.barrage, self.goal = barrage, goal
        ship = barrage.ship
        self.board = board = ship.board
        must_move = barrage.attack.system.delivery == "missile" and ship.can_move and not goal.stopping
        self._mobility = Goal(ship, "move") if must_move else None
        self.values = self._box_values()
        self._cheapest_first = sorted(members(board.body), key=self.values.__getitem__)
        blasts = barrage.attack.system.effect == "blast" or barrage.attack.antimatter
        self._splashes = [splash(board, box, "owner") for box in members(board.body if blasts else 0)]
        self._explosions = [(1 << box, explosion(ship, box, "owner")) for box in members(ship.explosive & board.body)]

    def _box_values(self) -> list[float]:
        board, worth = self.board, self.goal.worth
        values = [weights.ORDINARY + weights.VITAL * share for share in worth]
        for inner, shelter in board.shelters:
            for box in members(shelter if inner & self.goal.vital else 0):
                values[box] += weights.SHELTER * worth[inner.bit_length() - 1] / shelter.bit_count()
        for box in members(self.barrage.ship.explosive):
            values[box] += weights.EXPLOSION
        if self._mobility:
            for box in members(self._mobility.vital & ~board.hull):
                values[box] += weights.MOBILITY * self._mobility.worth[box]
        return values

    def pick(self, state: HitState) -> int:
        player, boxes, may_pass = state.prompt
        if not (may_pass or boxes & boxes - 1):
            return boxes.bit_length() - 1
        costs = self._costs(state, SHORTLIST)
        return min(costs)[1] if player == "owner" else max(costs)[1]

    def ranked(self, state: HitState) -> list[int]:
        """Every pick that can be best, the likeliest first."""
        player, boxes, may_pass = state.prompt
        if not (may_pass or boxes & boxes - 1):
            return [boxes.bit_length() - 1]
        return [pick for _, pick in sorted(self._costs(state, len(self.values)), reverse=player == "attacker")]

    def _dangers(self, ship: ShipInPlay) -> tuple[int, int]:
        """The boxes whose loss would end the fight, and those whose loss may: by exploding, or by stopping the ship."""
        fatal = self.goal.critical(ship)
        risky = self._mobility.critical(ship) if self._mobility and not self._mobility.met(ship) else 0
        for box, blast in self._explosions:
            if blast.left > 0 and blast.within & (fatal | risky):
                risky |= box
        return fatal, risky & ~ship.lost

    def _loss(self, box: int, harmless: int, fatal: int, risky: int) -> float:
        if harmless >> box & 1:
            return 0.0
        return weights.FATAL if fatal >> box & 1 else self.values[box] + weights.RISKY * (risky >> box & 1)

    def _costs(self, state: HitState, most: int) -> Costs:
        step = state.steps[0]
        if isinstance(step, FirstBox | BesideArmor):
            costs = self._first_box_costs(state, step.shot, most)
        else:
            costs = self._later_costs(state)
        return self._focused(state, costs) if state.prompt.player == "attacker" else costs

    def _focused(self, state: HitState, costs: Costs) -> Costs:
        board, step, focus = self.board, state.steps[0], self.goal.nearest(state.ship)
        goes_on = not isinstance(step, Splash) and not (isinstance(step, FirstBox) and step.shot.one_box)
        inside = focus & ~board.external if goes_on else 0
        return [
            (cost + weights.FOCUS * (focus >> box & 1) + weights.TOWARD_FOCUS * bool(board.adjacent[box] & inside), box)
            for cost, box in costs
        ]

    def _later_costs(self, state: HitState) -> Costs:
        ship, (step, *_), (player, boxes, may_pass), _ = state
        board, (fatal, risky) = self.board, self._dangers(ship)
        splashing = isinstance(step, Splash)
        harmless = ship.lost | (board.plates if splashing else 0)
        costs = []
        for box in members(boxes):
            cost = self._loss(box, harmless, fatal, risky)
            if player == "attacker" and board.depth[box] and not splashing and board.adjacent[box] & fatal:
                cost += weights.NEXT_IS_VITAL
            costs.append((cost, box))
        if may_pass and isinstance(step, StandIn):
            costs.append((self._loss(step.box, 0, fatal, risky) - weights.KEEPING_REDUNDANCY, PASS))
        elif may_pass and isinstance(step, Soak):
            costs.append((weights.RISKY, PASS))
        return costs

    def _first_box_costs(self, state: HitState, shot: Shot, most: int) -> Costs:
        ship, (player, boxes, may_pass) = state.ship, state.prompt
        owner = player == "owner"
        fatal, risky = self._dangers(ship)
        plates = 0 if shot.path == "blast" else self.board.plates & ~ship.lost
        costs, safe = [], 0
        for box in self._cheapest_first:
            if not boxes >> box & 1:
                continue
            if plates >> box & 1:
                cost = self._armor_cost(ship, box, fatal) if owner else weights.ATTACKER_PICKS_ARMOR
            else:
                cost = self._loss(box, ship.lost, fatal, risky)
                if shot.path == "blast":
                    cost += self._blast_cost(ship, box, shot, fatal | risky, owner)
                elif shot.length > 1:
                    cost += self._chain_cost(ship, box, shot, fatal | risky, owner)
            costs.append((cost, box))
            safe += cost < weights.RISKY
            if owner and safe >= most:
                break
        # Passing helps only in a chain, where it gives the owner the second pick.
        if may_pass and shot.length > 1:
            costs.append((weights.FATAL + weights.RISKY if boxes & fatal else weights.RISKY - weights.ORDINARY, PASS))
        return costs

    def _armor_cost(self, ship: ShipInPlay, plate: int, fatal: int) -> float:
        beside = self.board.adjacent[plate] & self.board.external & ~ship.lost
        return weights.FATAL if beside & fatal else weights.OWNER_PICKS_ARMOR

    def _chain_cost(self, ship: ShipInPlay, box: int, shot: Shot, dangerous: int, owner: bool) -> float:
        """Of a beam's or boarders' further boxes."""
        board, vital = self.board, self.goal.vital
        near = board.adjacent[box] & ~ship.lost & ~board.plates
        if not near:
            return 0.0
        cost = -weights.CHAIN_GAP * near.bit_count()
        # The attacker takes any box that hurts. The owner, picking next, is hurt only where every box does.
        attacker_next = owner or shot.path == "boarding"
        if near & dangerous if attacker_next else not near & ~dangerous:
            return cost + weights.RISKY
        return cost + weights.NEXT_IS_VITAL * bool(near & vital if attacker_next else not near & ~vital)

    def _blast_cost(self, ship: ShipInPlay, box: int, shot: Shot, dangerous: int, owner: bool) -> float:
        """Of the splash, which the same player picks, and of any second strike."""
        board, vital = self.board, self.goal.vital
        _, boxes, within = self._splashes[box]
        near, plates = within & ~ship.lost & ~board.plates, within & ~ship.lost & board.plates
        if owner:
            taken = max(0, min(near.bit_count(), boxes - plates.bit_count()))
            cost = weights.SPLASHED * taken - weights.SPLASH_GAP * near.bit_count()
            cost += weights.NEXT_IS_VITAL * (taken > (near & ~vital).bit_count())
            cost += weights.RISKY * (taken > (near & ~dangerous).bit_count())
        else:
            cost = weights.SPLASHED * max(0, min(near.bit_count(), boxes))
            cost += weights.NEXT_IS_VITAL * max(0, min((near & vital).bit_count(), boxes))
            cost += weights.RISKY * bool(boxes > 0 and near & dangerous)
        if shot.strikes_twice and (inner := board.adjacent[box] & ~board.external & ~ship.lost):
            cost += weights.SECOND_STRIKE + weights.SECOND_STRIKE_VITAL * bool(inner & vital & board.in_line[box])
        return cost
