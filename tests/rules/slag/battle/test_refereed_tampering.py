"""The referee earns its keep: a legal log with one thing changed is refused, and for that reason."""

from copy import deepcopy

import pytest

from tests.rules.slag.battle.random_battles import SAMPLE, charge, seeded
from tests.rules.slag.battle.referee import review
from tests.rules.slag.battle.referee_map import Foul
from tests.ships import stock

TAMPERINGS = []


def refused_because(rule):
    """A tampering gets a log and the place of one event. It returns true if that suited it, and it changed the log."""

    def note(tamper):
        TAMPERINGS.append(pytest.param(tamper, rule, id=tamper.__name__))
        return tamper

    return note


def is_a(event, kind, **fields):
    return event["event"] == kind and all(event.get(name) == value for name, value in fields.items())


def changed(event, **fields):
    event.update(fields)
    return True


def swapped(log, first, second):
    log[first], log[second] = log[second], log[first]
    return True


def inserted(log, at, event):
    log.insert(at, event)
    return True


def at_full_thrust(event):
    return is_a(event, "move", mode=None, atmosphere=None) and len(event["path"]) - 1 == event["thrust"] > 1


def without_dice(log):
    return log[0]["dice"] == "none"


def next_shot(log, at):
    """The place of the shot that follows this one in its turn."""
    later = range(at + 1, len(log))
    return next((it for it in later if is_a(log[it], "fire", turn=log[at]["turn"])), None)


@refused_because("no further than its thrust")
def a_move_too_long(log, at):
    move = log[at]
    return at_full_thrust(move) and changed(move, path=[*move["path"], move["path"][-2]])


@refused_because("does not turn after its last point")
def a_turn_after_the_last_point(log, at):
    return at_full_thrust(move := log[at]) and changed(move, facing=[-part for part in move["facing"]])


@refused_because("sector by sector")
def a_sector_skipped(log, at):
    return at_full_thrust(move := log[at]) and len(move["path"]) > 3 and changed(move, path=move["path"][::3])


@refused_because("starts where the ship stood")
def a_move_from_elsewhere(log, at):
    return at_full_thrust(move := log[at]) and changed(move, path=move["path"][1:])


@refused_because("into the sector that it faces")
def a_start_to_one_side(log, at):
    if at_full_thrust(move := log[at]) and move["turn"] == 1 and move["ship"][0] == "B":
        column, row = move["path"][0]
        return changed(move, path=[[column, row], [column + 1, row]]) if column % 2 else False
    return False


@refused_because("the thrust of its working engines")
def thrust_that_it_lacks(log, at):
    return at_full_thrust(move := log[at]) and changed(move, thrust=move["thrust"] + 1)


@refused_because("has a move each turn")
def a_move_left_out(log, at):
    return is_a(log[at], "move", mode=None) and is_a(log[at + 1], "initiative") and log.pop(at)


@refused_because("then the slowest")
def the_faster_moves_first(log, at):
    both = at_full_thrust(log[at]) and at_full_thrust(log[at + 1])
    return both and log[at]["thrust"] < log[at + 1]["thrust"] and swapped(log, at, at + 1)


@refused_because("declared by the faster")
def close_combat_declared_by_the_slower(log, at):
    slower, faster = log[at - 1], log[at]
    met = is_a(faster, "move") and is_a(slower, "move", ship=faster.get("close"), mode=None)
    waited = met and slower["ship"][0] != faster["ship"][0] and faster["path"][0] == slower["path"][-1]
    return waited and changed(slower, close=faster["ship"])


@refused_because("owes 1 Fuel")
def fuel_not_burnt(log, at):
    return is_a(log[at], "used", use="burnt") and len(log[at]["boxes"]) == 1 and log.pop(at)


@refused_because("a weapon is used once a turn")
def a_weapon_fired_twice(log, at):
    if is_a(shot := log[at], "fire", volley=1) and (later := next_shot(log, at)):
        again = is_a(log[later], "fire", volley=2, ship=shot["ship"]) and not is_a(log[at + 1], "used")
        return again and changed(log[later], weapons=shot["weapons"])
    return False


@refused_because("one weapon in the first volley")
def two_shots_in_the_first_volley(log, at):
    if is_a(shot := log[at], "fire", volley=1) and (later := next_shot(log, at)):
        again = is_a(log[later], "fire", volley=2, ship=shot["ship"]) and len(log[later]["weapons"]) == 1
        return again and changed(log[later], volley=1)
    return False


@refused_because("the hits are those counted")
def one_hit_too_many(log, at):
    return (
        without_dice(log) and is_a(log[at], "fire", coup_de_grace=None) and changed(log[at], hits=log[at]["hits"] + 1)
    )


@refused_because("the hits are those counted")
def more_hits_than_two_dice_give(log, at):
    return log[0]["dice"] == "2d6" and is_a(log[at], "fire", coup_de_grace=None) and changed(log[at], hits=5)


@refused_because("the count of hits has distance")
def the_range_left_out(log, at):
    if without_dice(log) and is_a(shot := log[at], "fire") and "distance" in shot["sum"]:
        return changed(shot, hits=shot["hits"] - shot["sum"].pop("distance"))
    return False


@refused_because("arcs follow from facings")
def a_shot_from_the_wrong_arc(log, at):
    return is_a(log[at], "fire", arc="front") and "distance" in log[at]["sum"] and changed(log[at], arc="rear")


@refused_because("the higher sensor rating fires first")
def the_lower_rating_fires_first(log, at):
    def rating(shot):
        return sum(shot["sum"].get(term, 0) for term in ("sensors", "arc", "close_combat", "terrain"))

    if is_a(log[at], "fire", volley=1) and (later := next_shot(log, at)) and is_a(log[later], "fire", volley=1):
        return rating(log[later]) < rating(log[at]) and inserted(log, at, log.pop(later))
    return False


@refused_because("only a working weapon")
def a_shot_by_a_lost_box(log, at):
    if is_a(shot := log[at], "fire"):
        lost = [event for event in log[:at] if is_a(event, "used", use="fired", ship=shot["ship"])]
        return lost and changed(shot, weapons=lost[0]["boxes"])
    return False


@refused_because("only a ship on the map acts")
def a_move_by_a_lost_ship(log, at):
    if is_a(log[at], "initiative") and (lost := [event for event in log[:at] if is_a(event, "lost")]):
        moves = [event for event in log[:at] if is_a(event, "move", ship=lost[0]["ship"])]
        return moves and inserted(log, at + 1, moves[-1] | {"turn": log[at]["turn"]})
    return False


@refused_because("a rack that fires is used up")
def a_rack_that_stays_loaded(log, at):
    return is_a(log[at], "used", use="fired") and log.pop(at)


@refused_because("hits that are due must land")
def hits_that_never_land(log, at):
    landed = is_a(log[at], "fire") and is_a(log[at + 1], "hits") and is_a(log[at + 2], "destroyed")
    return landed and is_a(log[at + 3], "fire") and log.pop(at + 1) and log.pop(at + 1)


@refused_because("mines strike a ship that moves among them")
def mines_ignored(log, at):
    lone = without_dice(log) and is_a(log[at], "hits", attack="mine") and is_a(log[at - 1], "move")
    if lone and is_a(log[at + 1], "destroyed") and is_a(log[at + 2], "move"):
        return log.pop(at) and log.pop(at)
    return False


@refused_because("shot down by point defence")
def missiles_shot_down_by_nobody(log, at):
    unopposed = not any(is_a(event, "point-defence", turn=log[at]["turn"]) for event in log[:at])
    if is_a(told := log[at], "hits", attack="missile") and told["through"] and unopposed:
        return changed(told, through=told["through"] - 1, shot_down=1)
    return False


@refused_because("stops no more than its count")
def point_defence_too_good(log, at):
    return is_a(log[at], "point-defence") and changed(log[at], stopped=30)


@refused_because("the strength of the hit is")
def armor_ignored(log, at):
    return is_a(told := log[at], "hits", attack="gun") and told["through"] and changed(told, strength=40)


def retaken(log, at, change):
    """Changes the boxes of an attack of one hit, in both the events that name them."""
    if is_a(told := log[at], "hits") and len(told.get("taken", ())) == 1 and not is_a(log[at + 2], "lost"):
        boxes = change(told)
        return boxes and changed(told, taken=[boxes]) and changed(log[at + 1], boxes=boxes)
    return False


@refused_because("as many as its weapon does")
def a_beam_that_stops_short(log, at):
    unharmed = not any(is_a(event, "destroyed", ship=log[at].get("ship")) for event in log[:at])
    return unharmed and retaken(log, at, lambda told: told["label"][0] == "P" and told["taken"][0][1:])


@refused_because("those that the hits took")
def a_box_that_no_hit_took(log, at):
    return (
        is_a(log[at], "hits")
        and len(log[at].get("taken", ())) > 1
        and log[at]["taken"][-1]
        and log[at + 1]["boxes"].pop()
    )


@refused_because("what hits take is destroyed")
def damage_that_is_forgotten(log, at):
    return is_a(log[at], "destroyed") and is_a(log[at - 1], "hits") and log.pop(at)


@refused_because("an alien base does not hold its fire")
def an_alien_base_that_holds_its_fire(log, at):
    fired = without_dice(log) and is_a(log[at], "hits", by=None) and is_a(log[at + 1], "destroyed")
    return fired and not is_a(log[at + 2], "lost") and log.pop(at) and log.pop(at)


@refused_because("a box is destroyed once")
def a_box_destroyed_twice(log, at):
    return is_a(log[at], "destroyed") and inserted(log, at, log[at])


@refused_because("a ship is lost with its last Hull")
def a_wreck_that_fights_on(log, at):
    last = is_a(log[at], "lost", fate="destroyed") and is_a(log[at + 1], "end") and is_a(log[at - 2], "hits")
    return last and log[at - 2]["through"] == log[at - 2]["hits"] and log.pop(at)


@refused_because("lost only for cause")
def a_ship_lost_for_nothing(log, at):
    told = log[at]
    return is_a(told, "move", turn=1) and inserted(log, at, told | {"event": "lost", "fate": "destroyed"})


@refused_because("a rack holds so many counters")
def too_many_counters(log, at):
    return is_a(log[at], "drop") and changed(log[at], count=9)


@refused_because("the points lost are")
def a_wrong_score(log, at):
    return is_a(end := log[at], "end") and changed(
        end, points_lost=[end["points_lost"][0] + 0.1, end["points_lost"][1]]
    )


@refused_because("lifepods have thrust 1")
def lifepods_that_go_two_sectors(log, at):
    moves = is_a(move := log[at], "lifepods-move") and len(move["path"]) == 2
    return moves and changed(move, path=[*move["path"], move["path"][0]])


@refused_because("lifepods are lost only to mines")
def lifepods_lost_to_more_hits_than_the_mines_can_score(log, at):
    return is_a(log[at], "lifepods-lost", by=None) and changed(log[at], hits=99)


@refused_because("one hit destroys lifepods")
def lifepods_that_outlive_a_hit(log, at):
    last = is_a(log[at], "lifepods-lost") and "by" in log[at] and log[at + 1]["event"] in ("initiative", "end")
    return last and log.pop(at)


@refused_because("nobody retreats")
def a_retreat(log, at):
    move = log[at]
    return at_full_thrust(move) and inserted(log, at + 1, move | {"event": "leave", "sector": move["path"][-1]})


@refused_because("safe only by its own edge")
def a_hulk_that_is_called_safe(log, at):
    return is_a(log[at], "leave", safe=None) and changed(log[at], safe=True)


@refused_because("a hulk drifts off the map")
def a_hulk_that_stays_on_the_map(log, at):
    return is_a(log[at], "leave") and log.pop(at)


@refused_because("a drifting ship does not turn")
def a_turn_while_coasting_at_speed(log, at):
    coasts = is_a(move := log[at], "move", mode="drift") and len(move["path"]) > 2
    return coasts and changed(move, facing=[-part for part in move["facing"]])


@refused_because("lost fewer points wins")
def the_wrong_winner(log, at):
    return is_a(log[at], "end", winner="A") and changed(log[at], winner="B")


@refused_because("the battle runs its length")
def a_battle_cut_short(log, at):
    return is_a(log[at], "end", stand_off=True) and changed(log[0], turns=log[0]["turns"] + 1)


@pytest.mark.parametrize(("tamper", "rule"), TAMPERINGS)
def test_a_log_with_one_illegal_thing_is_refused(tamper, rule):
    for battle in SAMPLE:
        legal, designs = seeded(*battle)
        log = deepcopy(legal)
        if any(tamper(log, at) for at in range(len(log))):
            with pytest.raises(Foul, match=rule):
                review(log, designs)
            return
    pytest.fail("No battle of the sample has an event to tamper with in this way.")


def test_tied_ships_that_move_in_the_wrong_order_are_refused():
    log, designs = charge(stock("Sensor God"), stock("Sensor God"))
    review(log, designs)
    coin = next(event for event in log if is_a(event, "initiative"))
    coin["side"] = "A" if coin["side"] == "B" else "B"
    with pytest.raises(Foul, match="tied movers alternate"):
        review(log, designs)
