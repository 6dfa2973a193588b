"""The choices that make up a hit. Each step says who may pick what, and what follows from a pick."""

from typing import Literal, NamedTuple, Protocol

from rules.slag.combat.board import Board
from rules.slag.combat.numbering import members

Player = Literal["owner", "attacker"]
OTHER: dict[Player, Player] = {"owner": "attacker", "attacker": "owner"}
# The pick that declines: the owner lets the attacker pick, or keeps a box that could have been given up.
PASS = -1
FULL_SPLASH = 3


class Prompt(NamedTuple):
    """Who must pick, and among which boxes. With none, the step is skipped."""

    player: Player
    boxes: int
    may_pass: bool = False

    @property
    def picks(self) -> list[int]:
        return [*members(self.boxes), PASS] if self.may_pass else list(members(self.boxes))


class Outcome(NamedTuple):
    """The box that a pick strikes, if any, and the steps that come next."""

    struck: int | None
    then: "tuple[Step, ...]" = ()


class Step(Protocol):
    def prompt(self, board: Board, lost: int) -> Prompt: ...

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome: ...


class Shot(NamedTuple):
    """How a hit goes on from its first box. `length` is the most boxes that a chain may take."""

    path: Literal["beam", "ram", "boarding", "blast"]
    length: int = 1
    strikes_twice: bool = False
    antimatter: bool = False

    @property
    def one_box(self) -> bool:
        return self.length == 1 and self.path != "blast" and not self.antimatter

    def land(self, board: Board, lost: int, box: int, player: Player) -> Outcome:
        then: tuple[Step, ...] = ()
        if self.path == "blast":
            then = (splash(board, box, player),)
            return Outcome(box, (*then, SecondStrike(box, lost)) if self.strikes_twice else then)
        if self.length > 1:
            left, path = self.length - 1, 1 << box
            then = (Boarders(box, left, path) if self.path == "boarding" else Beam(OTHER[player], box, left, path),)
        if self.antimatter:
            then = (*then, RammerExplodes(box))
        return Outcome(None if board.plates >> box & 1 else box, then)


def _prompt(player: Player, boxes: int, lost: int, passable: int) -> Prompt:
    """The owner picks an intact box. The attacker may also go through a lost one that leads on."""
    if player == "owner" and boxes & ~lost:
        return Prompt(player, boxes & ~lost)
    return Prompt("attacker", boxes & (~lost | passable))


class FirstBox(NamedTuple):
    player: Player
    shot: Shot
    half: int
    # A coup de grace, which may start on any external box, destroyed or not.
    anywhere: bool = False

    def prompt(self, board: Board, lost: int) -> Prompt:
        path, plates = self.shot.path, board.plates & ~lost
        if self.anywhere:
            return Prompt("attacker", board.external if path == "blast" else board.external & ~plates)
        boxes = board.exposed(lost if path == "blast" else lost | plates)
        if boxes & self.half & ~lost & ~plates:
            boxes &= self.half
        if path == "boarding":
            boxes &= ~plates
        elif path == "beam":
            soft = board.external & ~board.plates & ~lost
            for plate in members(boxes & plates):
                if not board.adjacent[plate] & soft:
                    boxes ^= 1 << plate
        if self.player == "owner":
            return Prompt("owner", boxes & ~lost, may_pass=True)
        return Prompt("attacker", boxes & ~lost if self.shot.one_box else boxes)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        if pick == PASS:
            return Outcome(None, (FirstBox("attacker", self.shot, self.half),))
        if self.shot.path == "beam" and (board.plates & ~lost) >> pick & 1:
            return Outcome(None, (BesideArmor(OTHER[player], self.shot, pick),))
        return self.shot.land(board, lost, pick, player)


class BesideArmor(NamedTuple):
    player: Player
    shot: Shot
    plate: int

    def prompt(self, board: Board, lost: int) -> Prompt:
        boxes = board.adjacent[self.plate] & board.external & ~board.plates
        return _prompt(self.player, boxes, lost, 0 if self.shot.one_box else boxes)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return self.shot.land(board, lost, pick, player)


class Beam(NamedTuple):
    player: Player
    last: int
    left: int
    path: int
    leaving: bool = False

    def prompt(self, board: Board, lost: int) -> Prompt:
        depth = board.depth[self.last]
        layers = board.layers[max(0, depth - 1)]
        if not self.leaving:
            layers |= sum(board.layers[depth + 1 : depth + 2])
        boxes = board.adjacent[self.last] & layers & ~self.path & ~board.plates
        return _prompt(self.player, boxes, lost, ~board.external if self.left > 1 else 0)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        # A second box on the surface ends the beam, and so does coming back out to it.
        if self.left == 1 or not board.depth[pick]:
            return Outcome(pick)
        leaving = board.depth[pick] < board.depth[self.last]
        return Outcome(pick, (Beam(OTHER[player], pick, self.left - 1, self.path | 1 << pick, leaving),))


class Boarders(NamedTuple):
    last: int
    left: int
    path: int

    def prompt(self, board: Board, lost: int) -> Prompt:
        depth = board.depth[self.last]
        layers = sum(board.layers[depth : depth + 2])
        boxes = board.adjacent[self.last] & layers & ~self.path & ~(board.plates & ~lost)
        return Prompt("attacker", boxes if self.left > 1 else boxes & ~lost)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return Outcome(pick, (Boarders(pick, self.left - 1, self.path | 1 << pick),) if self.left > 1 else ())


class Splash(NamedTuple):
    player: Player
    left: int
    within: int

    def prompt(self, board: Board, lost: int) -> Prompt:
        return Prompt(self.player, self.within & ~lost if self.left > 0 else 0)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        rest = Splash(player, self.left - 1, self.within ^ 1 << pick)
        return Outcome(None if board.plates >> pick & 1 else pick, (rest,))


def splash(board: Board, centre: int, player: Player, *, unmodified: bool = False) -> Splash:
    count = FULL_SPLASH + (0 if unmodified else board.ship.damage_modifier)
    within = board.in_line[centre]
    return Splash(player, count, within if count == FULL_SPLASH else within & board.layers[board.depth[centre]])


class SecondStrike(NamedTuple):
    first: int
    lost_before: int

    def prompt(self, board: Board, lost: int) -> Prompt:
        bared = 0
        for box in members(lost & ~self.lost_before | 1 << self.first):
            bared |= board.adjacent[box] & sum(board.layers[board.depth[box] + 1 :])
        row, col = board.parts[self.first].cell
        by_distance: dict[int, int] = {}
        for box in members(bared):
            cell = board.parts[box].cell
            distance = (cell[0] - row) ** 2 + (cell[1] - col) ** 2
            by_distance[distance] = by_distance.get(distance, 0) | 1 << box
        return Prompt("attacker", by_distance[min(by_distance)] if by_distance else 1 << self.first)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return Outcome(pick, (splash(board, pick, player),))


class RammerExplodes(NamedTuple):
    spot: int

    def prompt(self, board: Board, lost: int) -> Prompt:
        return Prompt("attacker", 1 << self.spot)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return Outcome(pick, (splash(board, pick, player),))


class Soak(NamedTuple):
    """The owner may give up an Ablative Armor in place of a whole missile hit."""

    otherwise: tuple[Step, ...]

    def prompt(self, board: Board, lost: int) -> Prompt:
        return Prompt("owner", board.ablative & ~lost, may_pass=True)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return Outcome(None, self.otherwise) if pick == PASS else Outcome(pick)


class Ablate(NamedTuple):
    """After a breach the owner gives up one of the `plates` that it found, unless it has taken one itself."""

    plates: int

    def prompt(self, board: Board, lost: int) -> Prompt:
        return Prompt("owner", self.plates & lost or self.plates)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return Outcome(pick)


class FieldBursts(NamedTuple):
    player: Player
    field: int
    left: int

    def prompt(self, board: Board, lost: int) -> Prompt:
        boxes = (board.external | board.adjacent[self.field]) & ~board.plates & ~lost
        return Prompt(self.player, boxes if self.left > 0 else 0)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return Outcome(pick, (FieldBursts(OTHER[player], self.field, self.left - 1),))


class StandIn(NamedTuple):
    """The owner may lose Redundant Systems in place of the box that `picker` struck."""

    box: int
    picker: Player

    def prompt(self, board: Board, lost: int) -> Prompt:
        return Prompt("owner", board.redundant & ~lost, may_pass=True)

    def take(self, board: Board, lost: int, pick: int, player: Player) -> Outcome:
        return Outcome(self.box if pick == PASS else pick)
