"""A Slag! ship in a game in play. The combat core does the work."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property, partial
from typing import Any

from catalog.slag import RAM
from rules.play.marks import Marks, Spot, cell_spot, changed, number_at
from rules.play.table import PASS, Pick, Table
from rules.play.tracker import Condition, Order, Outcome, Quote, Setting, Tracker, share_left
from rules.slag import losses, reckoning
from rules.slag.analysis.trial import advice
from rules.slag.analysis.weak_spots import MAIN_KINDS
from rules.slag.combat import hit, steps, upkeep
from rules.slag.combat.arcs import ARCS, Arc
from rules.slag.combat.attacks import Attack, attacks_of, standard_attack
from rules.slag.combat.board import Board
from rules.slag.combat.gunnery import Combatant
from rules.slag.combat.impact import impact
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.combat.points import tenths_lost
from rules.slag.figures import replacement_millions
from rules.slag.last_move import LastMove
from rules.slag.marks import LOG, changes_for, defences, ship_of, spots_of
from rules.slag.narration import fight
from rules.slag.narration.game_log import GameLog
from rules.slag.ship import Part, Ship
from rules.slag.tactics.barrage import Barrage
from rules.slag.totals import Totals
from rules.wording import counted, listed, minus, number, sentence, signed

POWERS = ("damage", "strength", "Size")
MOST_POWER, MOST_HITS = 999, 99
MOST_ENEMY_WEAPONS = 30
MOVED_WITH = "It moved with thrust {}, which counts against fire until the turn ends."


class SlagTracker(Tracker[Ship]):
    price_unit = ("million credits", "million credits")
    orders_title = "Fire, Repair or Vent"
    losses_decide, gains = True, ("rescued",)

    @cached_property
    def board(self) -> Board:
        return Board(self.facts)

    @cached_property
    def _totals(self) -> Totals:
        return Totals(ShipInPlay(self.board))

    def own_spots(self) -> dict[str, Spot]:
        return spots_of(self.board)

    def log_line(self, line: str) -> str | None:
        return LOG.get(line)

    def _spots(self, boxes: int) -> list[str]:
        return [cell_spot(cell) for cell in self.board.cells(boxes)]

    @cached_property
    def _moved(self) -> LastMove:
        return LastMove(self.board)

    def settled(self, before: Marks, after: Marks) -> Marks:
        return self._moved.settled(before, after)

    def warning(self, marks: Marks, spot: str, value: str) -> str:
        if value or spot in marks or spot not in self._parts:
            return ""
        box = self.board.number[self._parts[spot].cell]
        explosive = ship_of(self.board, marks).explosive if "antimatter-aboard" in marks else self.board.explosive
        if explosive >> box & 1:
            return "It explodes: mark a missile hit on that box."
        is_bay = self.board.ship.berths_of(self._parts[spot].system)
        return "Any craft in it are out of use until it is repaired." if is_bay else ""

    def condition(self, marks: Marks) -> Condition:
        board, ship = self.board, ship_of(self.board, marks)
        moved_with = None if "thrust" in marks else self._moved.dodge(marks)
        terms = reckoning.to_hit(ship, moved_with)
        tracks = {
            "thrust": ship.thrust,
            "thrust-without-pods": losses.thrust_without_pods(ship),
            "sensors": ship.sensors(),
            "armor": ship.armor(),
            "screens": ship.screens_up.bit_count(),
            "jamming": -terms.countermeasures,
        }
        now = {key: number_at(marks, key, value) for key, value in tracks.items()}
        dodge = now["thrust"] if "thrust" in marks and ship.motion == "manoeuvring" else -terms.thrust
        terms = terms._replace(thrust=-dodge, countermeasures=-now["jamming"])
        figures = {
            "Hull": str(ship.intact("H").bit_count()),
            **{label: minus(now[label.lower()]) for label in ("Thrust", "Sensors", "Armor")},
            **({"Screens": str(now["screens"])} if board.screens else {}),
            "To hit": signed(terms.total),
            "Weapons": str(len(ship.weapons)),
        }
        out = sum(group for group in board.gun_groups if group & ship.lost) & ~ship.lost
        return Condition(
            figures,
            share_left((ship.lost & ~ship.wear.used_up & ~ship.wear.vented).bit_count(), len(board.parts)),
            ["cannot move"] * (not ship.can_move) + ["cannot fire"] * (not ship.can_fire),
            ship.destroyed,
            tracks | {"motion": "manoeuvring", "defence": next(iter(defences(board))), "field-load": 0},
            dict.fromkeys(self._spots(out), ""),
            self._totals.of(ship, terms),
            tenths_lost(ship),
            10 * number_at(marks, "rescued"),
            "" if moved_with in (None, Combatant(ship).dodge) else MOVED_WITH.format(moved_with),
        )

    @cached_property
    def _own_attacks(self) -> list[Attack]:
        return [attack._replace(source="") for attack in attacks_of(ShipInPlay(self.board))]

    def _attacks(self, enemies: Sequence[Tracker[Any]]) -> dict[str, Attack]:
        """The other side's weapons, and then any kind as a ship like this one would have it."""
        theirs = (attack for it in enemies if isinstance(it, SlagTracker) for attack in it._own_attacks)
        rams_last = sorted(dict.fromkeys(theirs), key=lambda attack: attack.system is RAM)
        named = {fight.attack_title(it) + " with antimatter" * it.antimatter: it for it in rams_last}
        ship = self.facts
        kinds = dict.fromkeys([*MAIN_KINDS, *(system for system in ship.systems.values() if system.effect)])
        offered = dict(list(named.items())[:MOST_ENEMY_WEAPONS])
        for attack in (standard_attack(it, ship.size, ship.level) for it in kinds):
            power = fight.power_name(attack)
            offered.setdefault(f"{attack.system.name}, any {power}" if power else attack.system.name, attack)
        return offered

    def hit_settings(self, marks: Marks, enemies: Sequence[Tracker[Any]]) -> list[Setting]:
        attacks = self._attacks(enemies)
        powers = [
            {name: max(0, it.power) if name == fight.power_name(it) else None for name in POWERS}
            for it in attacks.values()
        ]
        return [
            Setting("weapon", "Weapon", choices=list(attacks), presets=powers),
            *(Setting(name, sentence(name), 0, MOST_POWER) for name in POWERS),
            Setting("arc", "From the", choices=ARCS),
            Setting("hits", "Hits", 1, MOST_HITS),
        ]

    def take_hit(self, marks: Marks, chosen: Mapping[str, int], enemies: Sequence[Tracker[Any]], table: Table) -> Marks:
        attack, arc = list(self._attacks(enemies).values())[chosen["weapon"]], ARCS[chosen["arc"]]
        attack = attack._replace(power=chosen[power]) if (power := fight.power_name(attack)) else attack
        ship = ship_of(self.board, marks)
        if attack.counts_as_missile:
            ship = ship._replace(turn=ship.turn._replace(footing=ship.footing))
        table.say(f"{counted(chosen['hits'], 'hit')}: {fight.attack_title(attack)}, from the {arc}.")
        log = self._log(table.said)
        for _ in range(chosen["hits"]):
            if not ship.destroyed:
                ship = self._one_hit(marks, ship, attack, arc, table, log)
        return self._struck(marks, ship, attack)

    def _struck(self, marks: Marks, ship: ShipInPlay, attack: Attack) -> Marks:
        """Mines strike during the move, so the thrust that they take is lost at once."""
        after = changed(marks, changes_for(ship))
        return after if attack.system.delivery == "mine" else self.settled(marks, after)

    def _one_hit(
        self, marks: Marks, ship: ShipInPlay, attack: Attack, arc: Arc, table: Table, log: GameLog
    ) -> ShipInPlay:
        def good_pick(state: hit.HitState) -> str:
            pick = advice(Barrage(ship, attack, arc), state)
            return PASS if pick == steps.PASS else self._spots(1 << pick)[0]

        landed = impact(ship, attack, arc)
        log.impact(landed.events)
        state = hit.begin(landed)
        while state.steps:
            table.so_far = self._struck(marks, state.ship, attack)
            offered = dict(zip(self._spots(state.prompt.boxes), members(state.prompt.boxes), strict=True))
            question = Pick(fight.question(state), list(offered), partial(good_pick, state), fight.pass_label(state))
            pick = offered.get(table.pick(question), steps.PASS)
            before, state = state, hit.choose(state, pick)
            # The picks themselves would crowd the log; what they destroy is enough.
            log.tell(list(hit.events_of(before, pick, state))[1:])
        return state.ship

    def _log(self, said: list[str]) -> GameLog:
        return GameLog(self.board, lambda box: self.spots[cell_spot(self.board.parts[box].cell)].name, said)

    def _after(self, marks: Marks, change: Callable[[], upkeep.Change]) -> Outcome:
        ship, events = change()
        (log := self._log([])).tell(events)
        return Outcome(self.settled(marks, changed(marks, changes_for(ship))), " ".join(log.said))

    def orders(self, marks: Marks) -> list[Order]:
        ship = ship_of(self.board, marks)
        spendable, counters = upkeep.expendable(ship), self.board.where(lambda part: part.system.drops_counters)
        boarders = self.board.where(lambda part: part.system.effect == "boarding")
        offered = (
            ("Fire", upkeep.expend, spendable & ~counters & ~boarders),
            ("Drop the last of", upkeep.expend, spendable & counters),
            ("Send", upkeep.expend, spendable & boarders & ~counters),
            ("Damage Control: repair", upkeep.repair, upkeep.repairable(ship) & ~ship.wear.used_up),
            ("Damage Control: reload", upkeep.repair, upkeep.repairable(ship) & ship.wear.used_up),
            ("Vent", upkeep.vent, upkeep.ventable(ship)),
            ("Shut down", upkeep.shut_down, upkeep.stoppable(ship)),
        )
        return [
            Order(f"{verb} {self.spots[spot].name}", partial(self._after, marks, partial(action, ship, box)))
            for verb, action, boxes in offered
            for box, spot in zip(members(boxes), self._spots(boxes), strict=True)
        ]

    def end_turn(self, marks: Marks, turn: int) -> Outcome:
        return self._after(marks, partial(upkeep.end_turn, ship_of(self.board, marks))) if marks else Outcome(marks)

    @cached_property
    def _parts(self) -> dict[str, Part]:
        return {cell_spot(part.cell): part for part in self.board.parts}

    def repair_price(self, marks: Marks, spot: str) -> Decimal | None:
        return replacement_millions(self.facts, self._parts[spot].system) if spot in self._parts else None

    def repair_terms(self, marks: Marks) -> str:
        whole = number(self.facts.credits_millions)
        return f"Each box that is lost, used up or shut down is replaced. A new ship costs {whole} million credits."

    def refit(self, marks: Marks, new: Ship) -> Quote:
        old, whole = self.facts, f"Built new, it costs {self.price_text(new.credits_millions)}."
        if (len(old.body), old.level, old.design.role) != (len(new.body), new.level, new.design.role):
            return Quote(None, f"The rules price replacing a system, but no change of boxes, tech or role. {whole}")
        kept = Counter(_alike(part) for spot, part in self._parts.items() if spot not in marks)
        bought = Counter(map(_alike, new.parts)) - kept
        price = sum((count * replacement_millions(new, new.systems[code]) for (code, *_), count in bought.items()), 0)
        names = listed(f"{count} × {new.systems[code].name}" for (code, *_), count in bought.items())
        return Quote(Decimal(price), f"It needs {names or 'no new system'}. {whole}")


def _alike(part: Part) -> tuple[str, str, str]:
    return part.system.code, part.level.id, part.box.mount


TRACKER = SlagTracker
