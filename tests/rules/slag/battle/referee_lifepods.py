"""The referee's view of lifepods."""

from tests.rules.slag.battle.referee_map import STEPS, require, rolls, step


class Pods:
    def __init__(self, ship, event, turn):
        self.sector, self.facing = tuple(event["sector"]), tuple(event["facing"])
        self.thrust = 0 if ship.design.tech == "very-low" else 1
        self.away_in = self.moved_in = turn
        # What the mines that have just struck them may have scored.
        self.struck = set()


def away(table, event):
    ship = table.ships[event["ship"]]
    require(
        ship.lost and ship.count("LP") and ship.name not in table.lifepods, "a lost ship's intact Lifepods get away"
    )
    table.lifepods[ship.name] = Pods(ship, event, table.turn)


def move(table, event):
    pods, path, facing = table.lifepods.get(event["ship"]), list(map(tuple, event["path"])), tuple(event["facing"])
    require(pods and pods.thrust and pods.moved_in < table.turn, "lifepods with thrust move once a turn")
    require(path[0] == pods.sector and len(path) <= 2 and facing in STEPS, "lifepods have thrust 1")
    if len(path) == 2:
        require(step(*path) == pods.facing == facing and table.holds(path[1]), "lifepods go ahead, or else turn")
        fields = [rolls(table.setup["dice"], len(laid) - pods.thrust) for laid in table.mines[path[1]].values()]
        pods.struck = {hits for field in fields for hits in field if hits}
        spared = all(0 in field for field in fields)
        require(spared or table.coming("lifepods-lost", ship=event["ship"]), "all mines strike lifepods")
    else:
        pods.struck = set()
    pods.sector, pods.facing, pods.moved_in = path[-1], facing, table.turn


def lost(table, event):
    pods = table.lifepods.pop(event["ship"], None)
    struck = pods and pods.moved_in == table.turn and event["hits"] in pods.struck
    require(struck and tuple(event["sector"]) == pods.sector, "lifepods are lost only to mines that they move among")


def rescue(table, event):
    ship, pods = table.acting(event), table.lifepods.pop(event["survivors_of"], None)
    waited = pods and pods.sector == ship.sector and ship.turn.stayed and pods.away_in < table.turn
    require(waited, "a rescuer waits at the lifepods")
    require(ship.size > 0 and event["points"] == table.ships[event["survivors_of"]].size, "a rescue is worth the Size")
    table.rescues.append((ship, event["points"]))
