"""Places where the loss of one box does far more harm than one box should."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.slag.model import Cell
from rules.slag.proving.attacks import Attack
from rules.slag.proving.board import Board, members
from rules.slag.proving.condition import Condition, Wear
from rules.slag.proving.hit import Hit, State, picks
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
    condition = Condition(board, "none")
    found = [*_explosions(condition), *_linchpins(condition), *_spine_groups(condition), *_pods(condition)]
    merged: dict[str, Chain] = {}
    for chain in sorted(found, key=lambda chain: not chain.fatal):
        if alike := merged.get(chain.text):
            chain = chain._replace(cells=alike.cells + chain.cells, victims=alike.victims + chain.victims)
        merged[chain.text] = chain
    return list(merged.values())


def _names(board: Board, boxes: int, joiner: str = "and") -> str:
    labels = Counter(board.label(box) for box in members(boxes))
    return listed(
        (f"{count} {label}" if count > 1 and joiner == "and" else label for label, count in labels.items()), joiner
    )


def _endings(hit: Hit, start: State) -> tuple[set[int], bool]:
    """Every way in which an explosion can end, and whether there were few enough to try them all."""
    endings, waiting = set(), [start]
    for _ in range(STEPS_PER_EXPLOSION):
        if not waiting:
            break
        state = waiting.pop()
        if state.steps:
            waiting.extend(hit.choose(state, pick) for pick in picks(state.offer))
        else:
            endings.add(state.dead)
    return endings, not waiting


def _explosions(condition: Condition) -> Iterator[Chain]:
    board, whole = condition.board, Wear()
    hit = Hit(condition, Attack("M", "Explosion", "missile"), "side")
    harms: dict[str, Callable[[int], bool]] = {
        "take the last Hull": lambda dead: condition.lost(dead, whole),
        "leave the ship unable to move": lambda dead: not condition.can_move(dead, whole),
        "leave the ship unable to fire": lambda dead: not condition.can_fire(dead),
        "set off another explosion": lambda dead: (dead & board.explosive).bit_count() > 1,
        "take a Hull": lambda dead: bool(dead & board.hull),
        "take the Bridge": lambda dead: bool(dead & board.having("B")),
    }
    for box in list(members(board.explosive))[:MOST_EXPLOSIVES]:
        part, alone = board.parts[box], 1 << box
        endings, complete = _endings(hit, hit.settle(alone, whole, (hit.explosion(box, "attacker"),)))
        for harm, done in harms.items():
            harmful = sorted(dead for dead in endings if done(dead))
            if harmful and not done(alone):
                victims = min(harmful, key=int.bit_count) & ~alone
                certain = complete and len(harmful) == len(endings)
                text = (
                    f"One hit on an {part.code} {'will' if certain else 'can'} {harm}: "
                    f"it explodes into {_names(board, victims)}."
                )
                fatal = condition.lost(harmful[0], whole)
                yield Chain(text, (part.cell,), tuple(board.cells(victims)), fatal)
                break


def _linchpins(condition: Condition) -> Iterator[Chain]:
    board, whole = condition.board, Wear()
    if board.hull.bit_count() == 1:
        yield Chain("The ship dies with its only Hull.", tuple(board.cells(board.hull)), fatal=True)
    if condition.can_move(0, whole):
        stops = sum(1 << box for box in members(condition.drive_boxes) if not condition.can_move(1 << box, whole))
        if engines := stops & condition.engines:
            text = f"Losing one engine ({_names(board, engines, 'or')}) leaves the ship unable to move."
            yield Chain(text, tuple(board.cells(engines)))
        if feeds := stops & ~condition.engines:
            text = f"Losing one {_names(board, feeds, 'or')} starves an engine, and the ship cannot move."
            yield Chain(text, tuple(board.cells(feeds)), tuple(board.cells(condition.engines)))
    if condition.lone_guns.bit_count() == 1 and not condition.gun_groups:
        text = f"{_names(board, condition.lone_guns)} is the only weapon that can fire."
        yield Chain(text, tuple(board.cells(condition.lone_guns)))


def _spine_groups(condition: Condition) -> Iterator[Chain]:
    board = condition.board
    for group in condition.gun_groups:
        power = group & board.having("AP")
        only = "" if condition.can_fire(group) else ", and the ship cannot fire"
        text = f"Losing any one of {counted(group.bit_count(), 'box', 'boxes')} silences "
        text += f"{_names(board, group & ~power)}{only}."
        yield Chain(text, tuple(board.cells(power)), tuple(board.cells(group & ~power)))


def _pods(condition: Condition) -> Iterator[Chain]:
    board = condition.board
    if condition.can_move(0, Wear()):
        for count in range(1, len(board.pods) + 1):
            if not condition.can_move(0, Wear(pods_lost=count)):
                text = (
                    f"Every hit takes a Fuel Pod, even one that armor stops: after {counted(count, 'hit')} "
                    "the torches are short of fuel and the ship cannot move."
                )
                torches = tuple(board.cells(board.having("FT")))
                yield Chain(text, tuple(pod.cell for pod in board.pods), torches)
                return
