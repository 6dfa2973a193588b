"""The referee's view of lifepods."""

from tests.rules.slag.battle.referee_map import STEPS, ahead_of, require, rolls, step
from tests.rules.slag.battle.referee_ships import Orders


class Pods:
    """As a target: Size 0, with nothing aboard to hide it."""

    target_size, silent, atmosphere, in_play, arrived = 0, False, False, True, 0

    def __init__(self, ship, event, turn):
        self.name, self.side, self.came_from = f"the lifepods of {ship.name}", ship.side, None
        self.sector, self.facing = tuple(event["sector"]), tuple(event["facing"])
        self.turn = Orders()
        self.thrust = self.turn.dodge = 0 if ship.design.tech == "very-low" else 1
        self.away_in = self.moved_in = turn
        # What the mines that have just struck them may have scored.
        self.struck = set()
        # The ship, the hits and the delivery of each shot that will destroy them.
        self.fatal = []

    def countermeasures(self, attacker):
        return 0


def away(table, event):
    ship = table.ships[event["ship"]]
    require(
        ship.lost and ship.count("LP") and ship.name not in table.lifepods, "a lost ship's intact Lifepods get away"
    )
    table.lifepods[ship.name] = Pods(ship, event, table.turn)


def _moving(table, event):
    pods = table.lifepods.get(event["ship"])
    require(pods and pods.thrust and pods.moved_in < table.turn, "lifepods with thrust move once a turn")
    return pods


def move(table, event):
    pods, path, facing = _moving(table, event), list(map(tuple, event["path"])), tuple(event["facing"])
    require(path[0] == pods.sector and len(path) <= 2 and facing in STEPS, "lifepods have thrust 1")
    if len(path) == 2:
        require(step(*path) == pods.facing == facing and table.holds(path[1]), "lifepods go ahead, or else turn")
        fields = [rolls(table.setup["dice"], len(laid) - pods.thrust) for laid in table.mines[path[1]].values()]
        pods.struck = {hits for field in fields for hits in field if hits}
        spared = all(0 in field for field in fields)
        require(spared or table.coming("lifepods-lost", ship=event["ship"]), "all mines strike lifepods")
        # After any ship that stays where it is, and before any that moves.
        pods.came_from, pods.arrived = path[0], 0.5
    else:
        pods.struck = set()
    pods.sector, pods.facing, pods.moved_in = path[-1], facing, table.turn


def leave(table, event):
    pods, beyond = _moving(table, event), tuple(event["sector"])
    require(beyond == ahead_of(pods) and not table.holds(beyond), "lifepods leave from the edge that they face")
    del table.lifepods[event["ship"]]
    if table.is_home(pods.side, beyond):
        table.waiting.add(event["ship"])


def target(table, event):
    pods = table.lifepods.get(event["target"])
    require(pods and pods.away_in < table.turn, "lifepods are fired on from the turn after they get away")
    return pods


def lost(table, event):
    pods = table.lifepods.pop(event["ship"], None)
    require(pods and tuple(event["sector"]) == pods.sector, "lifepods are lost where they are")
    if "by" in event:
        shots = [kind for *shot, kind in pods.fatal if shot == [event["by"], event["hits"]]]
        require(shots, "lifepods are lost only to fire that hits them")
        require("gun" in shots or not table.shots_to_come(), "missiles land when fire is over")
    else:
        struck = table.phase == "before moving" and pods.moved_in == table.turn and event["hits"] in pods.struck
        require(struck, "lifepods are lost only to mines that they move among")


def rescue(table, event):
    ship, wreck = table.ships[event["ship"]], table.ships[event["survivors_of"]]
    if ship.left:
        require(wreck.name in table.waiting and wreck.side == ship.side, "lifepods are saved by a friend at their edge")
        table.waiting.remove(wreck.name)
    else:
        pods = table.lifepods.pop(wreck.name, None)
        waited = pods and pods.sector == table.acting(event).sector and ship.turn.stayed and pods.away_in < table.turn
        require(waited and ship.size > 0 and not pods.fatal, "a rescuer of Size 1 up waits at the lifepods")
    require(event["points"] == wreck.size, "a rescue is worth the Size")
    table.rescues.append((ship, event["points"]))


def end_turn(table):
    for pods in table.lifepods.values():
        require(not pods.fatal, "one hit destroys lifepods")
        pods.came_from, pods.arrived = None, 0
    saved = {ship.side for ship in table.ships.values() if ship.left}
    require(all(name[0] not in saved for name in table.waiting), "a friend that jumps saves the lifepods at its edge")
