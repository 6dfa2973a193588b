"""What thrust, sensors and defences become as boxes are lost, in stages with words for each."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate, groupby, product
from math import prod
from operator import or_
from typing import NamedTuple

from rules.slag import reckoning
from rules.slag.combat.in_play import ShipInPlay, ThisTurn, Throttle
from rules.slag.combat.numbering import members
from rules.wording import counted

AS_BUILT = "as built"
# Past this many ways to lose engines, or to come to one thrust, stages go by engine points.
MOST_ENGINE_LOSSES = 100
MOST_WAYS = 2


class Stage(NamedTuple):
    """The ship after some loss, and the words for that loss."""

    when: str
    ship: ShipInPlay


def _runs(ship: ShipInPlay, boxes: int, figure: Callable[[ShipInPlay], object]) -> list[tuple[int, int, ShipInPlay]]:
    """Losing alike boxes one by one: the least and most lost for each value of a figure."""
    damaged = [ship.losing(lost) for lost in accumulate((1 << box for box in members(boxes)), or_, initial=0)]
    runs = [list(run) for _, run in groupby(enumerate(damaged), lambda stage: figure(stage[1]))]
    return [(run[0][0], run[-1][0], run[0][1]) for run in runs]


def one_by_one(ship: ShipInPlay, boxes: int, figure: Callable[[ShipInPlay], object], code: str = "") -> list[Stage]:
    """A stage for each change in a figure, as these boxes are lost."""
    stages = []
    for least, most, damaged in _runs(ship, boxes, figure):
        lost = str(least) if least == most else f"{least}–{most}"
        stages.append(Stage(" ".join(filter(None, (lost, code, "lost"))) if most else AS_BUILT, damaged))
    return stages


def _each_outcome(ship: ShipInPlay, boxes: int, figure: Callable[[ShipInPlay], int]) -> dict[int, ShipInPlay]:
    """Each value that losing some of these boxes can give a figure, highest first, with a ship that has it."""
    left = {figure(ship): ship}
    for box in members(boxes):
        for damaged in [it.losing(1 << box) for it in left.values()]:
            left.setdefault(figure(damaged), damaged)
    return {value: left[value] for value in sorted(left, reverse=True)}


def armor_stages(ship: ShipInPlay) -> list[Stage]:
    """Where plates differ, the words go by the rating lost."""
    board = ship.board
    if len(board.plating) < 2:
        return one_by_one(ship, board.armor, ShipInPlay.armor)
    left = _each_outcome(ship, board.armor, ShipInPlay.armor)
    return [Stage(AS_BUILT if it is ship else f"{ship.armor() - armor} armor lost", it) for armor, it in left.items()]


def armor_outcomes(ship: ShipInPlay) -> dict[int, ShipInPlay]:
    """Each armor rating that it can have in any arc, highest first, with a ship that has it to the side."""
    return _each_outcome(ship, ship.board.armor | ship.intact("OD"), lambda it: it.armor("side"))


def sizes_as_pods_go(ship: ShipInPlay) -> dict[int, int]:
    """Each lesser Size at which it can be hit, by the pods that must be gone for it."""
    return {least: it.size_with_pods for least, _, it in _runs(ship, ship.board.pods, lambda it: it.size_with_pods)[1:]}


def jamming_stages(ship: ShipInPlay) -> dict[str, list[Stage]]:
    """The stages of losing EC: as the ship is (""), and without the point that an AI adds."""
    jammers, minds = ship.intact("EC"), ship.intact("AI")
    if not jammers | minds:
        return {}
    stages = one_by_one(ship, jammers, reckoning.jamming, "EC")
    mindless = {"No AI or thrust": [Stage(when, it.losing(minds)) for when, it in stages]} if minds else {}
    return {"": stages, **mindless}


def sensor_stages(ship: ShipInPlay) -> dict[str, list[Stage]]:
    """The stages of losing Sensors: with the ship's command whole (""), and after each loss of it that matters."""
    bridges, controls = ship.intact("B"), ship.intact("AC")
    commands = {"": 0}
    if ship.size and bridges:
        commands["Bridge or AI lost" if ship.intact("AI") else "Bridge lost"] = bridges
    if ship.size and controls:
        commands["Bridge and AC lost" if bridges else "AC lost"] = bridges | controls

    def ratings(damaged: ShipInPlay) -> tuple[int, int]:
        return damaged.sensors(), damaged.sensors(spine=True)

    stages = one_by_one(ship, ship.intact("S"), ratings, "S")
    return {name: [Stage(when, it.losing(lost)) for when, it in stages] for name, lost in commands.items()}


def _thrusts(ship: ShipInPlay) -> tuple[int, int]:
    return ship.thrust, thrust_without_pods(ship)


def thrust_without_pods(ship: ShipInPlay) -> int:
    """Once its pods are gone, for as long as its engines are still fed."""
    return ship.board.ship.thrust_from(ship.engine_points)


def without_pods(ship: ShipInPlay) -> ShipInPlay:
    """As it is on the turn that it burns the last of them."""
    pods = ship.board.pods
    return ship.losing(pods)._replace(turn=ThisTurn(throttle=Throttle(burnt=pods)))


def _engine_kinds(ship: ShipInPlay) -> list[tuple[str, list[int]]]:
    built, kinds = ship.board.ship, dict[tuple[str, int], list[int]]()
    for engine in built.engines:
        kinds.setdefault((engine.system.code, built.points_of(engine)), []).append(ship.board.boxes([engine.cell]))
    codes = Counter(code for code, _ in kinds)
    return [(code if codes[code] == 1 else f"{points}-point {code}", boxes) for (code, points), boxes in kinds.items()]


def _loss_words(names: Iterable[str], counts: Iterable[int]) -> str:
    return " + ".join(f"{count} {name}" for name, count in zip(names, counts, strict=True) if count)


def thrust_stages(ship: ShipInPlay) -> list[Stage]:
    """Each thrust that losing engines can leave, with the least that must be lost for it."""
    kinds = _engine_kinds(ship)
    if prod(len(boxes) + 1 for _, boxes in kinds) > MOST_ENGINE_LOSSES:
        return _stages_by_points(ship)
    ways: dict[tuple[int, int], dict[tuple[int, ...], ShipInPlay]] = {}
    for counts in product(*(range(len(boxes) + 1) for _, boxes in kinds)):
        damaged = ship.losing(sum(sum(boxes[:count]) for (_, boxes), count in zip(kinds, counts, strict=True)))
        known = ways.setdefault(_thrusts(damaged), {})
        if not any(all(a <= b for a, b in zip(lesser, counts, strict=True)) for lesser in known):
            known[counts] = damaged
    stages = []
    for thrusts, known in sorted(ways.items(), reverse=True):
        words = " or ".join(_loss_words((name for name, _ in kinds), counts) for counts in known)
        when = AS_BUILT if not words else "any other loss" if len(known) > MOST_WAYS else f"{words} lost"
        if len(known) > MOST_WAYS and any(thrusts):
            return _stages_by_points(ship)
        stages.append(Stage(when, next(iter(known.values()))))
    return stages


def _stages_by_points(ship: ShipInPlay) -> list[Stage]:
    left = _each_outcome(ship, ship.board.drives.engines, lambda it: it.engine_points)
    stages = []
    for _, run in groupby(left, lambda points: _thrusts(left[points])):
        most, *fewer = run
        points = f"{fewer[-1]}–{most} engine points" if fewer else counted(most, "engine point")
        stages.append(Stage(points, left[most]))
    return stages
