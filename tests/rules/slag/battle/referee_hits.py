"""The referee's view of one hit: what stops it, its strength, and whether it could take the boxes that it did."""

from functools import partial
from typing import NamedTuple

from tests.rules.slag.battle.referee_map import require
from tests.rules.slag.battle.referee_picks import Picks
from tests.rules.slag.battle.referee_ships import COASTING, Account, Box

# The Size of a nuclear missile that dampers turn into a ram.
DUD = -1
LEGAL_PICKS = "a hit takes the boxes that the players may pick, and as many as its weapon does"


class Blow(NamedTuple):
    """Hits that the rules call for. `kind` is how they arrive. With no `arc`, the faster of two ships picks it."""

    by: Account | None
    target: Account
    kind: str
    hits: int
    weapon: Box | None = None
    arc: str | None = None
    damage: int | None = None
    coup_de_grace: bool = False
    # A rammer with a working Antimatter drive, and a rammer that is itself struck by a smaller ship.
    antimatter: bool = False
    recoil: bool = False
    dud: bool = False

    @property
    def effect(self):
        if self.dud:
            return "ram"
        return self.weapon.system.effect if self.weapon else {"gun": "graser"}.get(self.kind, self.kind)

    def is_told_by(self, event):
        told = event["ship"], event.get("by"), event["attack"], event["hits"]
        return told == (self.target.name, self.by and self.by.name, self.kind, self.hits)


def _damage(blow, ship):
    if blow.effect != "ram":
        return blow.damage
    body = DUD if blow.dud else blow.weapon.system.body_size if blow.weapon else blow.by.size
    return 10 + body - abs(body - ship.size)


def strength_of(blow, ship):
    effect, damage = blow.effect, _damage(blow, ship)
    if effect == "boarding":
        return damage
    armor = ship.armor(blow.arc) + 2 * (ship.turn.vented and effect in ("laser", "particle"))
    if effect == "ram":
        return damage - armor
    screens = 0 if effect == "railgun" else ship.screen_rating
    return damage - ship.size // 2 - (armor // 2 + screens // 2 if effect == "graser" else armor + screens)


class Hit:
    """`ship` is the target as this hit finds it, and `named` the boxes that the log says it took."""

    def __init__(self, blow, ship, named, craft_drives):
        self.blow, self.ship, self.named, self.craft_drives = blow, ship, set(named), craft_drives
        self.is_missile = blow.kind in ("missile", "mine")
        # Until it meets armor.
        self.strength = None

    def land(self):
        """What becomes of it, in the log's words."""
        require(not self.ship.is_wreck, "no hit lands on a wreck")
        require(not self.named & self.ship.gone, "a box is destroyed once")
        end = self._intercepted() or self._absorbed() or self._on_the_hull()
        require(end == "through" or not self.named, "a hit that is stopped takes no box")
        return end

    def _intercepted(self):
        blow, ship, turn = self.blow, self.ship, self.ship.turn
        under_way = turn.mode not in (*COASTING, "still") and (turn.mined or ship.can_move)
        bombs = under_way and any(box.code == "OD" for box in ship.running_engines)
        if self.is_missile and blow.arc == "rear" and bombs:
            return "warded"
        if self.is_missile and turn.screened < ship.missile_screens * (ship.size + 1):
            turn.screened += 1
            return "screened"
        if blow.weapon and blow.weapon.system.nuclear and ship.damped:
            if blow.kind == "mine" or turn.footing[0]:
                return "warded"
            self.blow = blow._replace(dud=True)
        return None

    def _absorbed(self):
        blow, ship = self.blow, self.ship
        fields = ship.layout.having("AF") - ship.gone
        if not fields or ship.running != "field" or ship.silent or blow.effect == "boarding":
            return None
        if blow.effect != "blast" and _damage(blow, ship) <= ship.size:
            return "warded"
        ship.field_load += 1 + self.is_missile
        if ship.field_load <= (capacity := 2 * (ship.size + 1)):
            return "warded"
        ship.field_load, picks = 0, Picks(ship, self.named, self.craft_drives)
        bursts = (partial(picks.burst, field=field, count=capacity - ship.armor("front")) for field in fields)
        require(any(map(picks.explain, bursts)), LEGAL_PICKS)
        return "through"

    def _on_the_hull(self):
        blow, ship = self.blow, self.ship
        pods = {box for box in self.named if ship.boxes[box].code == "FP"}
        require(len(pods) == (ship.count("FP") > 0 and blow.effect != "boarding"), "a hit takes one pod")
        self.named -= pods
        picks = Picks(ship, self.named, self.craft_drives)
        if blow.effect == "blast":
            twice = blow.kind == "missile" and not ship.turn.footing[1]
            self._breach(picks, partial(picks.blast, arc=blow.arc, picker=self._picker, twice=twice))
            return "through"
        self.strength = strength_of(blow, ship)
        if blow.weapon and blow.weapon.code == "PA" and blow.damage > ship.screen_rating > 0:
            ship.turn.screens_dropped.add((blow.by.name, blow.weapon.pointer))
        if self.strength < 1 and not blow.antimatter:
            return "blocked"
        if blow.kind == "ram" and blow.by.size > ship.size and self.strength > 0:
            require(not self.named, "a larger rammer kills outright")
            ship.turn.crushed = True
        elif blow.effect == "boarding":
            require(picks.explain(partial(picks.boarders, arc=blow.arc, strength=self.strength)), LEGAL_PICKS)
        else:
            self._breach(picks, self._chain(picks))
        return "through"

    @property
    def _picker(self):
        blow = self.blow
        if blow.coup_de_grace:
            return "coup de grace"
        sitting = blow.kind == "missile" and not self.ship.turn.footing[0]
        return "attacker" if sitting or (blow.effect == "ram" and not blow.recoil) else "owner"

    def _chain(self, picks):
        blow, aimed = self.blow, {"arc": self.blow.arc, "picker": self._picker}
        if self.strength < 1:
            return partial(picks.blast, **aimed)
        if blow.effect == "ram":
            return partial(picks.ram, **aimed, length=self.strength, antimatter=blow.antimatter)
        most = {"laser": 1, "railgun": 1, "graser": 2}.get(blow.effect, self.strength)
        return partial(picks.beam, **aimed, length=min(most, self.strength))

    def _breach(self, picks, damage):
        """The turn's first costs an Ablative Armor, unless it took one itself, or one soaked a whole explosion."""
        turn, plates = self.ship.turn, self.ship.layout.having("AA") - self.ship.gone

        def ablate(wreckage):
            return [wreckage] if plates & wreckage.gone else picks.give_up(wreckage, plates)

        ablated = set()
        for before in turn.ablated:
            if picks.explain(damage, *[ablate] * bool(plates and not before)):
                ablated.add(before or bool(plates))
            if self.blow.effect == "blast" and picks.explain(partial(picks.give_up, boxes=plates)):
                ablated.add(before)
        require(ablated, LEGAL_PICKS)
        turn.ablated = ablated
