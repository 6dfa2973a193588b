"""What many Terajoule fights come to."""

import pytest

from rules.errors import DesignError
from rules.terajoule.battle.score import score
from rules.terajoule.battle.setup import Setup
from rules.terajoule.verdict.judge import judge, replay, win_interval
from rules.terajoule.verdict.match import Match
from tests.ships import craft, munition, stock


def verdict(first, second, runs=40, seed=0, **terms):
    return judge(Match((stock(first), stock(second)), Setup(**terms)), runs, seed)


@pytest.mark.parametrize(("name", "runs"), [("Lighthouse", 800), ("Mastiff", 500), ("Trebuchet", 400)])
def test_identical_craft_win_equally_often(name, runs):
    first, second = verdict(name, name, runs).tally.wins
    assert first + second > runs / 10
    assert abs(first - second) <= 3 * (first + second) ** 0.5


def test_swapping_sides_changes_nothing_beyond_noise():
    ours, theirs = verdict("Lighthouse", "Mastiff", 400).tally, verdict("Mastiff", "Lighthouse", 400).tally
    assert ours.wins == pytest.approx(theirs.wins[::-1], abs=40)
    assert ours.points_lost == pytest.approx(theirs.points_lost[::-1], abs=3)


def test_a_seed_repeats_in_any_order_of_work_and_any_run_can_be_replayed():
    def backward(work, tasks):
        return [work(task) for task in tasks[::-1]][::-1]

    match = Match((stock("Lighthouse"), stock("Mastiff")))
    found = judge(match, 120, 5)
    assert judge(match, 120, 5, backward) == found != judge(match, 120, 6)
    assert score(replay(match, 5, 77)) == found.outcomes[77]


def test_a_laser_ship_and_a_torpedo_carrier_are_told_apart():
    lasers = verdict("Lighthouse", "Quiver")
    assert lasers.tally.result == "loses"
    assert "nukes" in lasers.reasons[0] and "you are out before your lasers can reach it" in lasers.reasons
    # Two torpedoes are too few to get past a laser of nine hits, but for a near miss now and then.
    light = craft("destroyer", "", [(2, munition("torpedo-1", "nuke:1"))])
    held_off = judge(Match((stock("Lighthouse"), light)), 40)
    assert held_off.tally.shares.losses < 20 and "you stop all that it launches, with lasers" in held_off.reasons


def test_reasons_name_what_a_loser_lacks():
    assert "you have nothing to attack with" in verdict("Mercury", "Mastiff").reasons
    assert (
        "it keeps out of your lasers’ reach, with acceleration 4 against 3" in verdict("Lighthouse", "Buckler").reasons
    )
    cold = judge(Match((craft("destroyer", "laser:4"), stock("Mastiff"))), 10)
    assert "you cannot fire a laser, for want of capacitors or cooling" in cold.reasons


def test_losses_are_mass_and_the_chance_comes_with_its_error():
    found = verdict("Quiver", "Mercury", 100)
    assert "mass lost 0 against 100" in found.lines()[2]
    assert "96% to 100%" in found.notes[0]
    assert win_interval(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)


def test_a_side_that_is_too_large_is_refused_by_name():
    swarm = craft("destroyer", "", [(600, munition("missile"))])
    with pytest.raises(DesignError, match="601 craft and munitions"):
        judge(Match((swarm, swarm)))
