"""The closed forms for stopping a salvo and for a munition's flight, against counting and against play."""

from functools import cache

import pytest

from rules.terajoule.analysis.defence import defence_against, defences_of
from rules.terajoule.analysis.reach import flights
from rules.terajoule.battle import events, fire
from rules.terajoule.battle.forces import force_of
from rules.terajoule.battle.setup import Setup
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat.dice import SeededDice
from rules.terajoule.combat.flight import outlasts
from rules.terajoule.combat.unit import Unit
from rules.terajoule.craft import Craft
from tests.ships import craft, munition, stock
from tests.terajoule_play import in_play

TRIALS = 600


def stopped(design, threat, ecm_turns=1):
    return defence_against(in_play(design).layout, in_play(stock(threat)).layout, ecm_turns).stopped


def test_ecm_dice_are_shared_evenly_and_each_needs_a_six():
    def any_six(dice):
        return 1 - (5 / 6) ** dice

    jammer = craft("destroyer", "ecm:7")
    assert stopped(jammer, "Spark") == pytest.approx(
        [any_six(7), any_six(4) * any_six(3), any_six(3) * any_six(2) ** 2]
    )
    assert stopped(jammer, "Spark", 3)[0] == pytest.approx(any_six(21))
    assert stopped(jammer, "Pike") == [0]


def test_point_defense_stops_a_rammer_but_fires_too_late_for_a_nuke():
    escort = craft("destroyer", "point-defense:3")
    assert stopped(escort, "Slug") == pytest.approx([7 / 8, 3 / 4 * 1 / 2, 1 / 8, 0])
    assert stopped(escort.but(options=["point-defense-on-6"]), "Slug")[0] == pytest.approx(1 - (5 / 6) ** 3)
    assert stopped(escort, "Spark") == [0]


def test_the_overwhelming_salvo_is_the_first_to_get_through_nine_times_in_ten():
    # A 1-point laser has 3 hits. One hit takes a Spark's nuke 11 times in 12, so three are stopped and four never.
    ship = in_play(craft("destroyer", "laser:1"))
    spark = next(defence for defence in defences_of(ship.layout) if defence.name == "Spark")
    assert (spark.stopped, spark.overwhelming) == (pytest.approx([1, 11 / 12, (11 / 12) ** 3, 0]), 4)


@pytest.mark.parametrize(
    ("systems", "threat", "size"),
    [
        ("laser:2 laser:1 capacitor:5 heat-sink:4 ecm:5", stock("Spark"), 8),
        ("laser:3 capacitor:5 heat-sink:4 point-defense:4", stock("Maul"), 2),
        ("laser:1 ecm:4 point-defense:7", craft("missile", "armor:2 fuel:1"), 4),
        ("laser:1 point-defense:4", craft("torpedo-1", "fuel:3"), 4),
    ],
)
def test_salvos_played_by_the_steps_of_a_fight_agree(systems, threat, size):
    defender, round, dice = craft("destroyer", systems), in_play(threat), SeededDice(size)
    forces = force_of(defender), force_of(craft("destroyer"))

    def is_stopped():
        fight = Fight(forces, Setup(range=100), dice)
        (ship,), (carrier,) = fight.fielded
        for number in range(size):
            fight.add(Unit(str(number), "", 1, round.layout.kind, round, 0, -9, carrier, ship))
        for step in (fire.jam, fire.jam, fire.fire_lasers, fire.detonate, fire.defend, fire.ram):
            step(fight)
        strike = events.Detonated if round.nukes else events.Rammed
        return not any(type(event) is strike for event in fight.log[-1])

    exact = defence_against(in_play(defender).layout, round.layout, 2).stopped[size - 1]
    assert 0.1 < exact < 0.9
    assert sum(is_stopped() for _ in range(TRIALS)) / TRIALS == pytest.approx(exact, abs=0.06)


def test_a_torpedo_speeds_up_until_its_fuel_is_gone_and_a_railgun_adds_ten():
    released, thrown = flights(Craft(craft("destroyer", "railgun:2", [(1, munition("torpedo-1"))])))
    assert [leg.distance for leg in released.legs[:7]] == [4, 12, 24, 40, 60, 80, 100]
    assert [(leg.distance, leg.speed) for leg in thrown.legs[4:6]] == [(110, 30), (140, 30)]


def test_munitions_inside_munitions_and_bare_nukes_have_flights_too():
    assert ("Spark", "Hive", 0) in [flight[:3] for flight in flights(Craft(stock("Quiver")))]
    (nuke,) = flights(Craft(craft("destroyer", "railgun:3 nuke:1", options=["undermass-railgun"])))
    assert nuke.legs[1][1:] == (60, 30, 0)


@pytest.mark.parametrize(("acceleration", "burns"), [(8, 1), (8, 2), (4, 2), (4, 3), (4, 5)])
def test_what_a_munition_outlasts_agrees_with_playing_out_every_dodge(acceleration, burns):
    @cache
    def meets(dodge, turns, burns, miss):
        """`miss` is where the target would end up from the munition, if both coasted from here."""
        if not turns:
            return miss == 0
        answers = range(-acceleration, acceleration + 1) if burns else [0]
        return all(
            any(meets(dodge, turns - 1, burns - bool(answer), miss + (swerve - answer) * turns) for answer in answers)
            for swerve in range(-dodge, dodge + 1)
        )

    for turns in range(1, 5):
        assert meets(outlasts(acceleration, burns, turns), turns, burns, 0)
        assert not meets(outlasts(acceleration, burns, turns) + 1, turns, burns, 0), turns
