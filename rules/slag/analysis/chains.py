"""Places where the loss of one box does far more harm than one box should."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.slag.combat import hit
from rules.slag.combat.board import Board
from rules.slag.combat.hit import HitState
from rules.slag.combat.in_play import Defence, ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.model import Cell
from rules.wording import counted, listed

MOST_EXPLOSIVES = 24
STEPS_PER_EXPLOSION = 3_000


class Chain(NamedTuple):
    """`cells` start it, and `victims` go with them. A fatal one destroys the ship."""

    text: str
    cells: tuple[Cell, ...]
    victims: tuple[Cell, ...] = ()
    fatal: bool = False


def find_chains(board: Board) -> list[Chain]:
    if not board.hull:
        return []
    whole = ShipInPlay(board, defence=Defence("none"))
    found = [*_explosions(whole), *_linchpins(whole), *_spine_groups(whole), *_pods(whole)]
    merged: dict[str, Chain] = {}
    for chain in sorted(found, key=lambda chain: not chain.fatal):
        if alike := merged.get(chain.text):
            chain = chain._replace(cells=alike.cells + chain.cells, victims=alike.victims + chain.victims)
        merged[chain.text] = chain
    return list(merged.values())


def box_names(board: Board, boxes: int, joiner: str = "and") -> str:
    labels = Counter(board.label(box) for box in members(boxes))
    return listed(
        (f"{count} {label}" if count > 1 and joiner == "and" else label for label, count in labels.items()), joiner
    )


def _endings(start: HitState) -> tuple[set[ShipInPlay], bool]:
    """Every way in which an explosion can end, and whether there were few enough to try them all."""
    endings, waiting = set(), [start]
    for _ in range(STEPS_PER_EXPLOSION):
        if not waiting:
            break
        state = waiting.pop()
        if state.steps:
            waiting.extend(hit.choose(state, pick) for pick in state.prompt.picks)
        else:
            endings.add(state.ship)
    return endings, not waiting


def _explosions(whole: ShipInPlay) -> Iterator[Chain]:
    board = whole.board
    harms: dict[str, Callable[[ShipInPlay], bool]] = {
        "take the last Hull": lambda ship: ship.destroyed,
        "leave the ship unable to move": lambda ship: not ship.can_move,
        "leave the ship unable to fire": lambda ship: not ship.can_fire,
        "set off another explosion": lambda ship: (ship.lost & board.explosive).bit_count() > 1,
        "take a Hull": lambda ship: bool(ship.lost & board.hull),
        "take the Bridge": lambda ship: bool(ship.lost & board.having("B")),
    }
    for box in list(members(board.explosive))[:MOST_EXPLOSIVES]:
        part, struck = board.parts[box], whole.losing(1 << box)
        endings, complete = _endings(hit.settle(struck, (hit.explosion(whole, box, "attacker"),)))
        for harm, done in harms.items():
            harmful = sorted(filter(done, endings), key=lambda ship: (ship.lost.bit_count(), ship.lost))
            if harmful and not done(struck):
                victims = harmful[0].lost & ~struck.lost
                certain = complete and len(harmful) == len(endings)
                text = (
                    f"One hit on an {part.system.code} {'will' if certain else 'can'} {harm}: "
                    f"it explodes into {box_names(board, victims)}."
                )
                yield Chain(text, (part.cell,), tuple(board.cells(victims)), harmful[0].destroyed)
                break


def _linchpins(whole: ShipInPlay) -> Iterator[Chain]:
    board, drives = whole.board, whole.board.drives
    if board.hull.bit_count() == 1:
        yield Chain("The ship dies with its only Hull.", tuple(board.cells(board.hull)), fatal=True)
    if whole.can_move:
        stops = sum(1 << box for box in members(drives.boxes & board.body) if not whole.losing(1 << box).can_move)
        if engines := stops & drives.engines:
            text = f"Losing one engine ({box_names(board, engines, 'or')}) leaves the ship unable to move."
            yield Chain(text, tuple(board.cells(engines)))
        if feeds := stops & ~drives.engines:
            text = f"Losing one {box_names(board, feeds, 'or')} starves an engine, and the ship cannot move."
            yield Chain(text, tuple(board.cells(feeds)), tuple(board.cells(drives.engines)))
    if board.lone_guns.bit_count() == 1 and not board.gun_groups:
        text = f"{box_names(board, board.lone_guns)} is the only weapon that can fire."
        yield Chain(text, tuple(board.cells(board.lone_guns)))


def _spine_groups(whole: ShipInPlay) -> Iterator[Chain]:
    board = whole.board
    for group in board.gun_groups:
        power = group & board.having("AP")
        only = "" if whole.losing(group).can_fire else ", and the ship cannot fire"
        text = f"Losing any one of {counted(group.bit_count(), 'box', 'boxes')} silences "
        text += f"{box_names(board, group & ~power)}{only}."
        yield Chain(text, tuple(board.cells(power)), tuple(board.cells(group & ~power)))


def _pods(whole: ShipInPlay) -> Iterator[Chain]:
    board, ship = whole.board, whole
    for count, pod in enumerate(members(board.pods if whole.can_move else 0), 1):
        ship = ship.losing(1 << pod)
        if not ship.can_move:
            text = (
                f"Every hit takes a Fuel Pod, even one that armor stops: after {counted(count, 'hit')} "
                "the torches are short of fuel and the ship cannot move."
            )
            yield Chain(text, tuple(board.cells(board.pods)), tuple(board.cells(board.having("FT"))))
            return
