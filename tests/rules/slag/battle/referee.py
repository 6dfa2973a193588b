"""An independent referee. It reads a battle's log and the designs, and raises `Foul` at the first illegal event.

It is written from the rules, and shares no code with the engine, the captains or the combat core.
"""

from itertools import groupby

from tests.rules.slag.battle import referee_aliens as aliens
from tests.rules.slag.battle import referee_chores as chores
from tests.rules.slag.battle import referee_edges as edges
from tests.rules.slag.battle import referee_fire as fire
from tests.rules.slag.battle import referee_harm as harm
from tests.rules.slag.battle import referee_lifepods as lifepods
from tests.rules.slag.battle import referee_moves as moves
from tests.rules.slag.battle.referee_map import Foul, require
from tests.rules.slag.battle.referee_table import Table

# Each event's judge, and its phase if it has only one.
JUDGES = {
    "placed": (moves.placed, "set-up"),
    "move": (moves.move, "move"),
    "drop": (chores.drop, "move"),
    "launch": (chores.launch, "move"),
    "recover": (chores.recover, "move"),
    "shut-down": (chores.shut_down, "move"),
    "leave": (edges.leave, "move"),
    "fire": (fire.fire, None),
    "lifepods-fire": (fire.fire, None),
    "screens": (fire.screens, None),
    "point-defence": (fire.point_defence, None),
    "clear": (fire.clear, None),
    "hits": (harm.hits, None),
    "destroyed": (harm.destroyed, None),
    "used": (harm.used, None),
    "lost": (harm.lost, None),
    "lifepods": (lifepods.away, None),
    "lifepods-move": (lifepods.move, "before moving"),
    "lifepods-lost": (lifepods.lost, None),
    "lifepods-leave": (lifepods.leave, "before moving"),
    "rescue": (lifepods.rescue, None),
    "ram": (harm.ram, "rams"),
    "board": (harm.board, "boarding"),
    "repaired": (harm.repaired, "repairs"),
}
# Events that begin something new, so that all hits due before them must have been told.
ACTIONS = ("move", "drop", "launch", "recover", "shut-down", "fire", "lifepods-fire", "ram", "board", "repaired")


def review(log, designs):
    """`designs` gives each ship's design by its id."""
    setup, *events, end = log
    table = Table(setup, designs)
    for entry in setup["ships"]:
        if "carrier" in entry:
            chores.berth(table, entry)
    for turn, happened in groupby(events, key=lambda event: event["turn"]):
        _review_turn(table, turn, list(happened))
    _review_score(table, end)


def _review_turn(table, turn, events):
    if turn:
        require(turn == table.turn + 1 <= table.setup["turns"], "turns follow in order, to the agreed length")
        require(len({ship.side for ship in table.in_play}) == 2, "the battle ends when one side is gone")
        require(events[0]["event"] == "initiative", "a turn begins with the initiative")
        table.begin_turn(events.pop(0)["side"])
    table.to_come = events
    while events:
        event = events[0]
        try:
            judge, phase = JUDGES[event["event"]]
            _enter(table, phase or _phase_of(event) or table.phase)
            if event["event"] in ACTIONS:
                _settle(table)
            if event["event"] == "hits" and "by" not in event:
                aliens.fire(table, event)
            if event.get("attack") == "mine":
                moves.next_minefield(table, event)
            judge(table, events.pop(0))
            if table.phase == "move" and table.latest:
                table.latest.turn.dodge = table.latest.present_dodge
        except Foul as foul:
            raise Foul(f"{foul}: {event}") from None
    if turn:
        _enter(table, "repairs")
        _settle(table)
        lifepods.end_turn(table)


def _phase_of(event):
    match event:
        case {"event": "fire" | "lifepods-fire", "volley": volley}:
            return "first volley" if volley == 1 else "second volley"
        case {"use": "burnt"}:
            return "first volley"
        case {"event": "hits"} if "by" not in event:
            return "first volley"
        case {"attack": "missile"} | {"against": "missiles"}:
            return "missiles"
    return None


def _enter(table, phase):
    if phase == table.phase:
        return
    require(not table.reached(phase), f"{phase} cannot follow {table.phase}")
    was_moving = not table.reached("first volley")
    table.phase = phase
    if was_moving and table.reached("first volley"):
        _settle(table)
        moves.end_movement(table)
    if table.reached("second volley") and table.after_first_volley is None:
        aliens.have_fired(table)
        table.after_first_volley = {ship.name: ship.snapshot() for ship in table.in_play}
    if table.reached("rams"):
        require(all(blow.target.lost for blow in table.in_flight), "missiles land in the turn of their firing")
        table.in_flight.clear()


def _settle(table):
    moves.next_minefield(table, None)
    require(all(blow.target.lost for blow in table.due), f"hits that are due must land: {table.due}")
    table.due.clear()
    diver, table.diving = table.diving, None
    require(not diver or diver.lost or not harm.entry_toll(diver), "entering an atmosphere is paid for")
    for ship in table.ships.values():
        doomed = (
            (ship.is_wreck and ship.gone)
            or ship.turn.crushed
            or ship.turn.stranded
            or (ship.carrier and ship.carrier.lost)
        )
        require(ship.lost or not doomed, "a ship is lost with its last Hull, and its craft with it")


def _review_score(table, end):
    over = len({ship.side for ship in table.in_play}) < 2
    require(end["turn"] == table.turn and (over or table.turn == table.setup["turns"]), "the battle runs its length")
    losses = [sum(ship.points_lost for ship in table.ships.values() if ship.side == side) for side in "AB"]
    rescued = [sum(points for ship, points in table.rescues if ship.side == side and not ship.lost) for side in "AB"]
    require(end["points_lost"] == [float(loss) for loss in losses], f"the points lost are {list(map(float, losses))}")
    require(end["rescued"] == rescued, f"the points for rescues are {rescued}")
    stand_off = table.turn > 0 and not table.harmed
    require(end["stand_off"] == stand_off, "a battle in which neither harmed the other is a stand-off")
    lead = (losses[1] - rescued[1]) - (losses[0] - rescued[0])
    winner = None if not lead or stand_off else "A" if lead > 0 else "B"
    require(end["winner"] == winner, "the side that has lost fewer points wins")
