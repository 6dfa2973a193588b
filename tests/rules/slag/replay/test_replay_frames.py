import pickle
import re
from collections import Counter
from functools import cache

import pytest

from rules.slag.battle import events
from rules.slag.battle.setup import Setup
from rules.slag.combat.gunnery import HitSum
from rules.slag.replay import sums
from rules.slag.replay.frames import replay_of
from rules.slag.verdict.match import Bout, Match, fight
from tests.rules.slag.battle.staging import HERE, N, Orders, S, Table, north, ship, strip
from tests.rules.slag.targets import design, sized, weapon
from tests.ships import stock

MINER = sized(2, "SM", "SM", "SD", "LP", "DC", "S", "B", "PD", "PD", name="Miner")
BOARDER = sized(2, "BP", "BP", "LP", "S", "B", "AM", "AM", "AM", name="Boarder")
MATCHES = {
    "fleets": Match((stock("Battle Line"), stock("Carrier Group"))),
    "terrain": Match((stock("Halberd"), stock("Michael")), (2, 2), Setup("one page", ("alien base", "gas giant"))),
    "twins": Match((stock("No See-um"), stock("No See-um")), setup=Setup(dice="2d6")),
    "mines": Match((MINER, BOARDER), (3, 2)),
    "blank": Match((design(""), stock("Gnat"))),
}


@cache
def played(name):
    match = MATCHES[name]
    battle = fight(match.forces, match.setup, Bout(("close in", "close in"), "seed"))
    return battle, pickle.loads(pickle.dumps(replay_of(battle)))


@pytest.mark.parametrize("name", MATCHES)
def test_the_last_frame_is_the_table_as_the_battle_left_it(name):
    battle, replay = played(name)
    last = replay.frames[-1]
    assert len(replay.frames) == battle.turn + 1
    assert last.points_lost == replay.score.points_lost
    for unit in battle.units:
        marker = last.markers[unit.id]
        assert (marker.dark, marker.lost) == (set(unit.board.cells(unit.ship.lost)), unit.status == "lost")
        if unit.afloat:
            assert (marker.sector, marker.facing, marker.aboard) == (unit.sector, unit.facing, False)
    lying = Counter({("drones", side, at): count for side in (0, 1) for at, count in battle.drones[side].items()})
    lying.update(("lifepods", pods.wreck.side, pods.sector) for pods in battle.lifepods)
    for at, fields in battle.mines.items():
        for field in fields:
            lying["mines", field.layer.side, at] += field.counters
    assert last.counters == lying


@pytest.mark.parametrize("name", MATCHES)
def test_every_shot_is_told_once_and_every_sum_adds_up(name):
    battle, replay = played(name)
    for happened, frame in zip(battle.log, replay.frames, strict=True):
        struck = sum(event.boxes.bit_count() for event in happened if isinstance(event, events.Struck))
        assert sum(passage.blow.boxes for passage in frame.passages if passage.blow) == struck
        shots = [passage for passage in frame.passages if re.search("(?<!base) fires? .* at ", passage.text)]
        assert len(shots) == sum(isinstance(event, events.Fired) for event in happened)
        for shot in shots:
            if found := re.match(r"(.*?) = (−?\d+)", shot.working):
                terms, total = (text.replace("−", "-") for text in found.groups())
                assert sum(int(term.replace(" ", "")) for term in re.findall(r"[-+]? ?\d+", terms)) == int(total)
    assert replay.frames[-1].passages[-1].text.startswith(("You win", "You lose", "A draw", "A stand-off"))


def test_lifepods_are_shown_where_they_have_got_to_until_mines_take_them():
    table = Table()
    gunner, victim = table.ours(ship("L SM", size=4)), table.theirs(ship("LP"), north(2), N)
    strip(victim, "LP")
    table.play({gunner: Orders(first=("L", victim), drop=[("SM", HERE, 2)])})
    for orders in (Orders(face=S), Orders(go=[S]), Orders(go=[S])):
        table.play({victim: orders})
    frames = replay_of(table.battle).frames[1:]
    shown = [[pile.sector for pile in frame.counters if pile.kind == "lifepods"] for frame in frames]
    assert shown == [[north(2)], [north(2)], [north(1)], []]
    assert any("loses its lifepods to mines" in passage.text for passage in frames[-1].passages)


def test_twins_are_told_apart():
    assert [actor.name for actor in played("twins")[1].cast.values()] == ["your No See-um", "the enemy No See-um"]


@pytest.mark.parametrize(
    ("distance", "weapons", "hits", "ending"),
    [
        (-4, 1, 3, "target’s Size − 4 range = 3 hits."),
        (-4, 3, 5, "target’s Size + 2 firing as one − 4 range = 5 hits."),
        (-4, 1, 1, "target’s Size − 4 range = 3, and the dice make it 1 hit."),
        (-9, 1, 0, "target’s Size − 9 range = −2, so no hits."),
    ],
)
def test_the_sum_behind_the_hits(distance, weapons, hits, ending):
    fired = events.Fired(2, "A1", "B1", 1, hits, HitSum(5, 0, 0, size=2, distance=distance), "ahead", "front")
    assert sums.hit_working(fired, weapons) == f"5 sensors + 2 {ending}"


def test_what_became_of_the_hits():
    def told(**fates):
        return sums.outcome(events.Struck("B1", "A1", "M", weapon("M"), 4, **fates))

    assert told(shot_down=4) == "4 hits, all shot down"
    assert (
        told(shot_down=2, screened=1, boxes=0b101) == "4 hits, 2 shot down and 1 stopped by screens, 2 boxes destroyed"
    )
