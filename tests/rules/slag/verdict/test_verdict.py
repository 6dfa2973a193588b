import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from designer import api, cores
from rules.fleet.model import Fleet
from rules.slag.battle.score import score
from rules.slag.battle.setup import Setup
from rules.slag.verdict.judge import judge, replay
from rules.slag.verdict.match import Match
from rules.slag.verdict.notes import hinge
from rules.slag.verdict.strategy import Strategy, _equilibrium, find_strategy
from rules.verdict import Outcome, Tally
from tests.ships import SPINE_BEAM, SPINE_GRASER, sized, slag, stock


def match(first, second, **terms):
    return Match(tuple(stock(it) if isinstance(it, str) else it for it in (first, second)), **terms)


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from([(0, False), (1, False), (None, False), (None, True)]), min_size=1, max_size=60))
def test_shares_add_up_to_100_and_each_is_within_a_point(ends):
    tally = Tally.of([Outcome(winner, (0, 0), 1, stand_off) for winner, stand_off in ends])
    assert sum(tally.shares) == 100 and sum(tally.wins) + tally.draws == len(ends)
    assert abs(tally.shares.wins - 100 * ends.count((0, False)) / len(ends)) < 1


@pytest.mark.parametrize(
    ("first", "second", "copies"),
    [
        ("Space Brick", "No See-um", (1, 3)),
        ("No See-um", "Space Brick", (3, 1)),
        ("Space Brick", "Sensor God", (1, 1)),
        ("Halberd", "Space Brick", (3, 2)),
        ("Battle Line", "Space Brick", (1, 4)),
        ("Sovereign", "Gnat", (1, 40)),
    ],
)
def test_equal_points(first, second, copies):
    assert match(first, second).at_equal_points().copies == copies


def test_a_ship_that_cannot_scratch_space_brick_is_in_a_stand_off_and_is_told_why():
    # P8s less 2 for Size is 6, against 5 armor and 3 screens.
    # With no missiles and no more thrust than it has, there is no other way in.
    harmless = slag(SPINE_BEAM.replace("M L (AP:a) L M", "C L (AP:a) L C").replace("PD", "C"))
    verdict = judge(match(harmless, "Space Brick"), 10)
    assert verdict.tally.stand_offs == 10
    assert any(reason.startswith("its 5 armor and 3 screens stop your P8s") for reason in verdict.reasons)


def test_twins_that_cannot_hurt_each_other_draw_every_battle():
    # L6 less 2 is under the armor of 5, and the screens alone stop 15 missile hits.
    tally = judge(match("Space Brick", "Space Brick"), 10).tally
    assert (tally.result, tally.headline, tally.draws) == ("stand-off", "stand-off", 10)


def test_a_graser_beats_space_brick():
    # G7s less 2 is 5, against half the armor and half the screens: 3.
    verdict = judge(match(slag(SPINE_GRASER), "Space Brick"), 20)
    assert verdict.tally.result == "wins" and "G7s" in verdict.reasons[0]


def test_a_captain_that_is_level_tries_even_against_the_odds():
    assert judge(match("Halberd", "Silent Runner", setup=Setup("one page")), 10).tally.stand_offs == 0


def test_runs_differ_without_dice_and_a_seed_repeats():
    duel = match("Halberd", "Halberd")
    verdict = judge(duel, 12, seed=3)
    assert len(set(verdict.outcomes)) > 4
    assert verdict == judge(duel, 12, seed=3) != judge(duel, 12, seed=4)


def test_a_seed_repeats_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(cores, "WORTH_SHARING_SECONDS", 0)
    duel = match("Halberd", "No See-um", copies=(1, 2))
    with cores.sharing(3) as spread:
        shared = judge(duel, 150, 1, spread)
    assert shared == judge(duel, 150, 1)


def test_swapping_sides_changes_nothing_beyond_noise():
    duel = match("Halberd", slag(SPINE_BEAM), setup=Setup("one page"))
    assert find_strategy(duel, 0) == find_strategy(duel.swapped, 0).swapped
    one_way, other_way = judge(duel, 150).tally, judge(duel.swapped, 150).tally
    # Three standard errors of the difference of two counts out of 150.
    assert abs(one_way.wins[0] - other_way.wins[1]) <= 26


def test_twins_win_equally_often():
    first, second = judge(match("Halberd", "Halberd"), 200).tally.wins
    assert abs(first - second) <= 3 * (first + second) ** 0.5 and first + second > 100


def test_any_run_can_be_played_again():
    duel = match("Halberd", "Kestrel", copies=(1, 4))
    verdict = judge(duel, 5, seed=2)
    assert [score(replay(duel, verdict, 2, run)).points_lost for run in range(5)] == [
        outcome.points_lost for outcome in verdict.outcomes
    ]


def test_progress_reaches_its_total_and_brings_early_verdicts():
    calls = []
    judge(match("Kestrel", "Gnat"), 40, progress=lambda *call: calls.append(call))
    assert calls[-1][0] == calls[-1][1]
    assert 0 < next(so_far for _, _, so_far in calls if so_far).tally.runs < 40


def test_each_side_replies_to_the_other():
    saddle = {("a", "x"): 1, ("a", "y"): 0.2, ("b", "x"): -1, ("b", "y"): 0}
    assert _equilibrium(saddle) == ({"a": 1}, {"y": 1})
    pennies = {("a", "x"): 1, ("a", "y"): -1, ("b", "x"): -1, ("b", "y"): 1}
    assert all(0.4 < share < 0.6 for mix in _equilibrium(pennies) for share in mix.values())


def test_a_verdict_that_hangs_on_the_doctrine_says_so():
    leads = {("stand off", "close in"): 1.0, ("close in", "close in"): -1.0}
    strategy = Strategy(({"stand off": 1}, {"close in": 1}), leads)
    assert "if you choose to close in instead, you lose" in hinge(strategy, "wins")
    assert "if it chooses to close in instead, you win" in hinge(strategy.swapped, "loses")
    assert hinge(strategy._replace(leads=dict.fromkeys(leads, 1.0)), "wins") is None


def test_an_illegal_draft_fights_and_what_is_not_used_is_named():
    draft = sized(1, "H B S L TB BD AM", tech="high")
    data = json.loads(json.dumps(judge(match(draft, "Kestrel"), 3).to_data()))
    assert data["legal"] == [False, True] and data["unused"] == [["Burp Drive", "Tractor Beam"], []]
    assert "Test is not legal." in data["notes"] and any("Burp Drive and Tractor Beam" in it for it in data["notes"])


@pytest.mark.parametrize("grid", [".", "L", "H"])
def test_the_least_of_ships_gets_a_verdict(grid):
    ship = slag("H").but(boxes=[]) if grid == "." else slag(grid)
    verdict = judge(match(ship, "Needle").at_equal_points(), 3)
    assert verdict.tally.wins[0] == 0 and verdict.lines()


def test_an_empty_fleet_is_refused_by_name():
    with pytest.raises(api.DesignError, match="“Nobody” has no ships"):
        judge(match(Fleet(name="Nobody"), "Gnat"), 1)


def test_a_ship_with_no_hull_is_told_so():
    verdict = judge(match(slag("L AM"), "Kestrel"), 2)
    assert (verdict.tally.headline, verdict.reasons) == ("loses 100%", ("you have no Hull",))
