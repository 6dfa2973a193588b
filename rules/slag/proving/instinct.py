"""Sensible picks without looking ahead. They order the exact search and drive the estimates."""

from rules.slag.proving.board import members
from rules.slag.proving.goals import Goal
from rules.slag.proving.hit import Hit, State
from rules.slag.proving.steps import PASS, Ablate, BesideArmor, FirstBox, Shot, Splash, StandIn

# Costs to the owner, in boxes lost.
FATAL = 100.0
RISKY = 20.0
VITAL = 3.0
EXPLOSION = 2.0
# On a large ship the owner weighs only this many of the boxes that matter least.
SHORTLIST = 7


class Instinct:
    def __init__(self, hit: Hit, goal: Goal) -> None:
        self.hit = hit
        self.goal = goal
        self.board = board = hit.board
        self._value = [1 + VITAL * worth for worth in goal.worth]
        for inner, shelter in board.shelters:
            if inner & goal.vital and shelter:
                share = goal.worth[inner.bit_length() - 1] / shelter.bit_count()
                for box in members(shelter):
                    self._value[box] += share
        for box in members(hit.explosive):
            self._value[box] += EXPLOSION
        self._cheapest_first = sorted(range(len(board.parts)), key=self._value.__getitem__)
        small = board.ship.size <= 1
        self._splashed = [
            edges if small else edges & board.layers[depth]
            for edges, depth in zip(board.edges, board.depth, strict=True)
        ]
        self._splash_count = max(0, 3 + board.ship.damage_modifier)

    def pick(self, state: State) -> int:
        player, boxes, may_pass = state.offer
        if not (may_pass or boxes & boxes - 1):
            return boxes.bit_length() - 1
        costs = self._costs(state, SHORTLIST)
        return min(costs)[1] if player == "owner" else max(costs)[1]

    def ranked(self, state: State) -> list[int]:
        """Every pick worth trying, the likeliest to be best first."""
        player, boxes, may_pass = state.offer
        if not (may_pass or boxes & boxes - 1):
            return [boxes.bit_length() - 1]
        costs = self._costs(state, len(self._value))
        return [pick for _, pick in sorted(costs, reverse=player == "attacker")]

    def _costs(self, state: State, most: int) -> list[tuple[float, int]]:
        dead, wear, (step, *_), (player, boxes, may_pass), _ = state
        critical = self.goal.critical(dead, wear)
        if isinstance(step, FirstBox | BesideArmor):
            return self._first_costs(state, step.shot, critical, most)
        harmless = dead | (self.board.armor if isinstance(step, Splash) else 0)
        costs = []
        for box in members(boxes):
            cost = 0.0 if harmless >> box & 1 else FATAL if critical >> box & 1 else self._value[box]
            if self.board.depth[box] and not isinstance(step, Splash):
                # A chain that goes inward has further to run.
                cost += 1 + (player == "attacker" and bool(self.board.adjacent[box] & critical))
            costs.append((cost, box))
        if may_pass and isinstance(step, StandIn):
            costs.append((FATAL if critical >> step.box & 1 else self._value[step.box] - 0.5, PASS))
        elif may_pass and isinstance(step, Ablate):
            costs.append((RISKY, PASS))
        return costs

    def _first_costs(self, state: State, shot: Shot, critical: int, most: int) -> list[tuple[float, int]]:
        board, value, vital = self.board, self._value, self.goal.vital
        player, boxes, may_pass = state.offer
        dead, owner, blast = state.dead, player == "owner", shot.path == "blast"
        soft = ~dead & ~board.armor
        plates = 0 if blast else board.armor & ~dead
        reach = self._splash_count if blast else shot.length - 1
        nearby = self._splashed if blast else board.adjacent
        costs, safe = [], 0
        for box in self._cheapest_first:
            bit = 1 << box
            if not boxes & bit:
                continue
            cost = FATAL if critical & bit else 0.0 if dead & bit else value[box]
            if plates & bit:
                beside = board.adjacent[box] & board.external & soft
                cost = (FATAL if beside & critical else 2.0 + reach + VITAL) if owner else 0.5
            elif reach and (near := nearby[box] & soft):
                count = near.bit_count()
                if not blast:
                    # The other player picks next: the attacker what hurts most, the owner what hurts least.
                    cost += 1 + (reach > 1 and bool(near & ~board.external)) + 0.01 * count
                    if near & critical if owner else not near & ~critical:
                        cost += RISKY
                    elif near & vital if owner else not near & ~vital:
                        cost += 1
                elif owner:
                    taken = min(count, reach - (nearby[box] & board.armor & ~dead).bit_count())
                    cost += max(0, taken) + 0.01 * count + (taken > (near & ~vital).bit_count())
                    cost += RISKY if taken > (near & ~critical).bit_count() else 0
                else:
                    cost += min(count, reach) + min((near & vital).bit_count(), reach)
                    cost += RISKY if near & critical else 0
            if shot.strikes_twice and (inner := board.adjacent[box] & ~board.external & ~dead):
                cost += 1 + bool(inner & vital & board.edges[box]) * VITAL
            costs.append((cost, box))
            safe += cost < RISKY
            if owner and safe >= most:
                break
        # Passing helps only in a chain, where it gives the owner the second pick.
        if may_pass and reach and not blast:
            costs.append((FATAL + RISKY if boxes & critical else RISKY - 1, PASS))
        return costs
