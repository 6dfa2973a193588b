"""What marks mean on a Slag! ship: they are a `ShipInPlay`, written down."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, reduce
from operator import or_

from rules.play.marks import LOST, THIS_TURN, Marks, Spot, amount, box, cell_spot, choice, number_at, run_of, tick
from rules.slag.combat import upkeep
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import Defence, Footing, Motion, ShipInPlay, ThisTurn, Wear, defences_of
from rules.slag.combat.numbering import first, members
from rules.slag.geometry import bounds
from rules.slag.narration.condition import MOTIONS, defence_name
from rules.slag.places import place_words

MOST = 9_999
LOG = {
    "thrust": "Thrust",
    "screens": "Screens as armor",
    "field": "Field holds",
    "point-defence": "Point defence",
    "missiles": "Missile hits due",
    "points": "Points lost",
}
# The tracks. A mark on one overrules the figure that follows from the boxes.
TRACKS = {
    "thrust": "Thrust",
    "thrust-without-pods": "Thrust without pods",
    "sensors": "Sensors",
    "armor": "Armor",
    "screens": "Screens",
    "jamming": "Jamming",
}
FOOTINGS = {
    "moving": Footing(True, True),
    "stalled": Footing(False, True),
    "engineless": Footing(False, False),
}
_STOPPED, _DROPPED, _ABLATED, _VENTING, _FOOTING = (
    f"{THIS_TURN}{name}" for name in ("missiles-stopped", "screens-dropped", "ablated", "venting", "footing")
)


@lru_cache(maxsize=64)
def defences(board: Board) -> Mapping[str, Defence]:
    """By the value that marks each. The number after "screens" is how many are set against missiles."""
    return {
        f"screens-{it.against_missiles.bit_count()}" if it.running == "screens" else it.running: it
        for it in defences_of(board)
    }


def driving_boxes(board: Board) -> int:
    """The boxes whose loss can change its thrust."""
    return reduce(or_, board.drives.sets, board.pods | board.dampers | (board.screens if board.having("AG") else 0))


def since_moving(spot: str) -> str:
    """The spot which says that a box was lost only after this turn's move."""
    return f"{THIS_TURN}{spot}"


def _boxes(board: Board) -> Iterator[tuple[str, Spot]]:
    fresh = ShipInPlay(board)
    top, left, bottom, right = bounds([part.cell for part in board.parts] or [(0, 0)])
    fuel, driving = board.having("F", "FP"), driving_boxes(board)
    others = (
        ("used", "used up", upkeep.expendable(fresh) | fuel | board.having("DC", "BP")),
        ("vented", "vented", fuel),
        ("shut-down", "shut down", upkeep.stoppable(fresh)),
    )
    for number, part in enumerate(board.parts):
        name = f"{part.system.name} ({place_words(part.cell, [(top, left), (bottom, right)])})"
        states = {"": "destroyed"} | {state: word for state, word, boxes in others if boxes >> number & 1}
        yield cell_spot(part.cell), box(name, states)
        if driving >> number & 1:
            yield since_moving(cell_spot(part.cell)), tick(name, "lost after this turn's move")
        store = store_of(part.cell)
        if berths := board.ship.berths_of(part.system):
            yield from run_of(store, berths, tick(f"{name}: craft", "launched")).items()
        elif part.system.drops_counters:
            yield from run_of(store, board.ship.counters_dropped, box(f"{name}: counter", {"": "dropped"})).items()


def store_of(cell: tuple[int, int]) -> str:
    return f"store/{cell[0]},{cell[1]}"


def spots_of(board: Board) -> dict[str, Spot]:
    spots = dict(_boxes(board))
    spots |= {key: amount(name, MOST, -MOST) for key, name in TRACKS.items()}
    spots["motion"] = choice("Moving", {str(motion): name for motion, name in MOTIONS.items()})
    if len(running := defences(board)) > 1:
        spots["defence"] = choice("Defence", {key: defence_name(board, it) for key, it in running.items()})
    if board.field:
        spots["field-load"] = amount("Field holds", MOST, gauge=True)
    if board.where(lambda part: part.system.berths is not None):
        spots["antimatter-aboard"] = tick("Craft with Antimatter drives", "aboard")
    return spots | {
        "rescued": amount("Points for lifepods", MOST),
        _STOPPED: amount("Missile hits stopped this turn", MOST),
        _DROPPED: amount("Screens dropped this turn", MOST),
        _ABLATED: tick("Ablative Armor", "worn this turn"),
        _VENTING: tick("Fuel", "clouding this turn"),
        _FOOTING: choice("At this turn's first missile", {key: key for key in FOOTINGS}, gauge=False),
    }


@lru_cache(maxsize=64)
def _boxes_by_spot(board: Board) -> dict[str, int]:
    return {cell_spot(part.cell): 1 << number for number, part in enumerate(board.parts)}


def ship_of(board: Board, marks: Marks) -> ShipInPlay:
    states = dict.fromkeys(("", "used", "vented", "shut-down"), 0)
    boxes = _boxes_by_spot(board)
    for spot in boxes.keys() & marks.keys():
        states[marks[spot]] |= boxes[spot]
    wear = Wear(states["used"], states["vented"], states["shut-down"], number_at(marks, "field-load"), LOST in marks)
    turn = ThisTurn(
        missiles_stopped=number_at(marks, _STOPPED),
        screens_dropped_by=("earlier",) * number_at(marks, _DROPPED),
        ablated=_ABLATED in marks,
        venting=_VENTING in marks,
        footing=FOOTINGS.get(marks.get(_FOOTING, "")),
    )
    running = defences(board)
    defence = running.get(marks.get("defence", "")) or next(iter(running.values()))
    lost = states[""] | wear.used_up | wear.vented
    if defence.against_missiles:
        defence = Defence("screens", first(defence.against_missiles.bit_count(), board.screens & ~lost))
    motion: Motion = next((it for it in MOTIONS if it == marks.get("motion")), "manoeuvring")
    bays = board.where(lambda part: part.system.berths is not None) if "antimatter-aboard" in marks else 0
    return ShipInPlay(board, lost, wear, turn, defence, motion, bays)


def changes_for(ship: ShipInPlay) -> dict[str, object]:
    """The value of every spot that combat can change, with None for those that it leaves clear."""
    board, wear, turn = ship.board, ship.wear, ship.turn
    changes: dict[str, object] = {cell_spot(part.cell): None for part in board.parts}
    layers = (("shut-down", wear.shut_down), ("", ship.lost), ("used", wear.used_up), ("vented", wear.vented))
    for state, boxes in layers:
        changes |= {cell_spot(board.parts[number].cell): state for number in members(boxes)}
    return changes | {
        LOST: "" if wear.crushed else None,
        "field-load": wear.field_load or None,
        _STOPPED: turn.missiles_stopped or None,
        _DROPPED: len(turn.screens_dropped_by) or None,
        _ABLATED: "" if turn.ablated else None,
        _VENTING: "" if turn.venting else None,
        _FOOTING: next((key for key, footing in FOOTINGS.items() if footing == turn.footing), None),
    }
