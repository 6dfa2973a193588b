"""The choices that make up a hit. Each step says who may pick what, and what follows from a pick."""

from typing import Literal, NamedTuple, Protocol

from rules.slag.proving.board import Board, members

Player = Literal["owner", "attacker"]
OTHER: dict[Player, Player] = {"owner": "attacker", "attacker": "owner"}
# The pick that declines: the owner lets the attacker pick, or keeps a box that could have been given up.
PASS = -1
FULL_SPLASH = 3


class Offer(NamedTuple):
    """With no boxes on offer, the step is skipped."""

    player: Player
    boxes: int
    may_pass: bool = False


class Result(NamedTuple):
    """The box that a pick strikes, if any, and the steps that come next."""

    struck: int | None
    then: "tuple[Step, ...]" = ()


class Step(Protocol):
    def offer(self, board: Board, dead: int) -> Offer: ...

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result: ...


class Shot(NamedTuple):
    """How a hit goes on from its first box. `length` is the most boxes that a chain may take."""

    path: Literal["beam", "ram", "boarding", "blast"]
    length: int = 1
    strikes_twice: bool = False
    antimatter: bool = False

    @property
    def one_box(self) -> bool:
        return self.length == 1 and self.path != "blast" and not self.antimatter

    def land(self, board: Board, dead: int, box: int, player: Player) -> Result:
        then: tuple[Step, ...] = ()
        if self.path == "blast":
            then = (splash(board, box, player),)
            return Result(box, (*then, SecondStrike(box, dead)) if self.strikes_twice else then)
        if self.length > 1:
            chain = Boarders if self.path == "boarding" else Beam
            then = (chain(OTHER[player], box, self.length - 1, 1 << box),)
        if self.antimatter:
            then = (*then, RammerExplodes(box))
        return Result(None if board.armor >> box & 1 else box, then)


def _offer(player: Player, boxes: int, dead: int, passable: int) -> Offer:
    """The owner picks an intact box. The attacker may also go through a destroyed one that leads on."""
    if player == "owner" and boxes & ~dead:
        return Offer(player, boxes & ~dead)
    return Offer("attacker", boxes & (~dead | passable))


class FirstBox(NamedTuple):
    player: Player
    shot: Shot
    half: int

    def offer(self, board: Board, dead: int) -> Offer:
        boxes = board.exposed(dead)
        if boxes & self.half & ~dead & ~board.armor:
            boxes &= self.half
        if self.shot.path not in ("blast", "ram"):
            soft = board.external & ~board.armor & ~dead
            for plate in members(boxes & board.armor & ~dead):
                if not board.adjacent[plate] & soft:
                    boxes ^= 1 << plate
        if self.player == "owner" and boxes & ~dead:
            return Offer("owner", boxes & ~dead, True)
        return Offer("attacker", boxes & ~dead if self.shot.one_box else boxes)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        if pick == PASS:
            return Result(None, (FirstBox("attacker", self.shot, self.half),))
        if (board.armor & ~dead) >> pick & 1 and self.shot.path not in ("blast", "ram"):
            return Result(None, (BesideArmor(OTHER[player], self.shot, pick),))
        return self.shot.land(board, dead, pick, player)


class BesideArmor(NamedTuple):
    player: Player
    shot: Shot
    plate: int

    def offer(self, board: Board, dead: int) -> Offer:
        boxes = board.adjacent[self.plate] & board.external & ~board.armor
        return _offer(self.player, boxes, dead, 0 if self.shot.one_box else boxes)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        return self.shot.land(board, dead, pick, player)


class Beam(NamedTuple):
    player: Player
    last: int
    left: int
    path: int
    leaving: bool = False

    def offer(self, board: Board, dead: int) -> Offer:
        depth = board.depth[self.last]
        layers = board.layers[max(0, depth - 1)]
        if depth < 2 and not self.leaving:
            layers |= board.layers[depth + 1]
        boxes = board.adjacent[self.last] & layers & ~self.path & ~(board.armor & ~dead)
        return _offer(self.player, boxes, dead, ~board.external if self.left > 1 else 0)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        # A second box on the surface ends the beam, and so does coming back out to it.
        if self.left == 1 or not board.depth[pick]:
            return Result(pick)
        leaving = board.depth[pick] < board.depth[self.last]
        return Result(pick, (Beam(OTHER[player], pick, self.left - 1, self.path | 1 << pick, leaving),))


class Boarders(NamedTuple):
    player: Player
    last: int
    left: int
    path: int

    def offer(self, board: Board, dead: int) -> Offer:
        depth = board.depth[self.last]
        layers = sum(board.layers[depth : depth + 2])
        boxes = board.adjacent[self.last] & layers & ~self.path & ~(board.armor & ~dead)
        return _offer(self.player, boxes, dead, boxes if self.left > 1 else 0)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        if self.left == 1:
            return Result(pick)
        return Result(pick, (Boarders(OTHER[player], pick, self.left - 1, self.path | 1 << pick),))


class Splash(NamedTuple):
    player: Player
    centre: int
    left: int
    within: int

    def offer(self, board: Board, dead: int) -> Offer:
        return Offer(self.player, self.within & ~dead if self.left > 0 else 0)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        rest = Splash(player, self.centre, self.left - 1, self.within ^ 1 << pick)
        return Result(None if board.armor >> pick & 1 else pick, (rest,) if self.left > 1 else ())


def splash(board: Board, centre: int, player: Player, *, unmodified: bool = False) -> Splash:
    count = FULL_SPLASH + (0 if unmodified else board.ship.damage_modifier)
    layer = board.everything if count == FULL_SPLASH else board.layers[board.depth[centre]]
    return Splash(player, centre, count, board.edges[centre] & layer)


class SecondStrike(NamedTuple):
    first: int
    dead_before: int

    def offer(self, board: Board, dead: int) -> Offer:
        bared = 0
        for box in members((dead & ~self.dead_before | 1 << self.first) & board.everything):
            bared |= board.adjacent[box] & sum(board.layers[board.depth[box] + 1 :])
        row, col = board.parts[self.first].cell
        by_distance: dict[int, int] = {}
        for box in members(bared & ~(1 << self.first)):
            cell = board.parts[box].cell
            distance = (cell[0] - row) ** 2 + (cell[1] - col) ** 2
            by_distance[distance] = by_distance.get(distance, 0) | 1 << box
        return Offer("attacker", by_distance[min(by_distance)] if by_distance else 1 << self.first)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        return Result(pick, (splash(board, pick, player),))


class RammerExplodes(NamedTuple):
    spot: int

    def offer(self, board: Board, dead: int) -> Offer:
        return Offer("attacker", 1 << self.spot)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        return Result(pick, (splash(board, pick, player),))


class Ablate(NamedTuple):
    """The owner gives up an Ablative Armor: after a breach, or if they wish in place of a missile hit."""

    instead_of: Step | None = None

    def offer(self, board: Board, dead: int) -> Offer:
        return Offer("owner", board.having("AA") & ~dead, self.instead_of is not None)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        return Result(None, (self.instead_of,)) if self.instead_of and pick == PASS else Result(pick)


class FieldBursts(NamedTuple):
    player: Player
    field: int
    left: int

    def offer(self, board: Board, dead: int) -> Offer:
        boxes = (board.external | board.adjacent[self.field]) & ~board.armor & ~dead
        return Offer(self.player, boxes if self.left > 0 else 0)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        return Result(pick, (FieldBursts(OTHER[player], self.field, self.left - 1),))


class StandIn(NamedTuple):
    """The owner may lose Redundant Systems in place of the box that `picker` struck."""

    box: int
    picker: Player

    def offer(self, board: Board, dead: int) -> Offer:
        return Offer("owner", board.redundant & ~dead, True)

    def take(self, board: Board, dead: int, pick: int, player: Player) -> Result:
        return Result(self.box if pick == PASS else pick)
